//! Runs an unmodified DOS program headless and in lock step: the emulator stands still between
//! two calls. Whatever goes wrong is a panic that shows the screen.
//!
//! ```text
//! let mut dos = Pc::new().run("YINIT /PLAYER:Anne /SEED:1");
//! dos.wait("awaits orders").keys("SPACE INS RIGHT 3");
//! ```

#![forbid(unsafe_code)]

mod dos;
mod emulator;
mod keys;
mod link;
mod measure;
mod picture;
mod player;
pub mod scene;

pub use dos::Dos;
pub use xtask::floppy;

use linker::pack::Exe;
use std::io::Write;
use std::path::PathBuf;
use std::sync::LazyLock;

/// YINIT.EXE, built once from the checkout as it is.
pub static GAME: LazyLock<Exe> =
    LazyLock::new(|| xtask::compile::build(xtask::compile::GAME).unwrap());

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Card {
    Cga,
    Tandy,
    Ega,
    Vga,
    Hercules,
}

/// A PC that is still switched off. It starts as a 386SX-20 with a CGA and the game's 360K floppy.
#[derive(Clone)]
pub struct Pc {
    card: Card,
    cycles: u32,
    disk: Option<Vec<u8>>,
    files: Vec<floppy::File>,
    room: Option<usize>,
    commands: Vec<String>,
    boot_image: Option<PathBuf>,
    is_write_protected: bool,
    has_empty_drive: bool,
}

impl Default for Pc {
    fn default() -> Pc {
        Pc::new()
    }
}

impl Pc {
    pub fn new() -> Pc {
        Pc {
            card: Card::Cga,
            cycles: 3000,
            disk: None,
            files: Vec::new(),
            room: None,
            commands: Vec::new(),
            boot_image: None,
            is_write_protected: false,
            has_empty_drive: false,
        }
    }

    /// A VGA PC in Bochs that boots the floppy named by `DOS_BOOT_IMAGE`, with the game in B:.
    /// Without that variable it says that the test is skipped.
    pub fn real_dos() -> Option<Pc> {
        let Some(image) = std::env::var_os("DOS_BOOT_IMAGE").filter(|name| !name.is_empty()) else {
            let test = std::thread::current().name().unwrap_or_default().to_owned();
            // The test harness would hide what `eprintln!` prints.
            let notice = format!("SKIPPED {test}: DOS_BOOT_IMAGE names no DOS floppy\n");
            std::io::stderr().write_all(notice.as_bytes()).unwrap();
            return None;
        };
        Some(Pc { card: Card::Vga, boot_image: Some(xtask::root().join(image)), ..Pc::new() })
    }

    pub fn card(self, card: Card) -> Pc {
        Pc { card, ..self }
    }

    /// Instructions a millisecond.
    pub fn cycles(self, cycles: u32) -> Pc {
        Pc { cycles, ..self }
    }

    /// A floppy image in place of the game's.
    pub fn disk(self, image: Vec<u8>) -> Pc {
        Pc { disk: Some(image), ..self }
    }

    /// Puts a file on the floppy.
    pub fn file(mut self, name: &str, bytes: impl Into<Vec<u8>>) -> Pc {
        self.files.push((name.to_owned(), bytes.into()));
        self
    }

    /// Fills the floppy until only so many bytes are free.
    pub fn room(self, bytes: usize) -> Pc {
        Pc { room: Some(bytes), ..self }
    }

    /// Only on a real DOS.
    pub fn write_protected(self) -> Pc {
        Pc { is_write_protected: true, ..self }
    }

    /// Only on a real DOS: the floppy's files are in A:, which is current, and B: is empty.
    pub fn empty_drive(self) -> Pc {
        Pc { has_empty_drive: true, ..self }
    }

    /// A command for the shell, before anything else runs.
    pub fn first(mut self, command: &str) -> Pc {
        self.commands.push(command.to_owned());
        self
    }

    /// Switches on, and runs nothing yet.
    pub fn boot(&self) -> Dos {
        let game = || floppy::K360.image(&xtask::dist::disk_files(&GAME).unwrap()).unwrap();
        let mut disk = self.disk.clone().unwrap_or_else(game);
        floppy::add(&mut disk, &self.files).unwrap();
        if let Some(room) = self.room {
            let filler = vec![0; floppy::free_bytes(&disk).unwrap() - room];
            floppy::add(&mut disk, &[("FILLER".to_owned(), filler)]).unwrap();
        }
        Dos::boot(self, &disk)
    }

    /// Switches on, and runs a command until it first looks for a key.
    pub fn run(&self, command: &str) -> Dos {
        let mut dos = self.boot();
        dos.start(command);
        dos
    }
}
