//! A PC that is still switched off.

use crate::game::GAME;
use std::path::PathBuf;
use xtask::floppy;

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
    pub(crate) card: Card,
    pub(crate) cycles: u32,
    disk: Option<Vec<u8>>,
    files: Vec<floppy::File>,
    room: Option<usize>,
    pub(crate) commands: Vec<String>,
    pub(crate) boot_image: Option<PathBuf>,
    pub(crate) is_write_protected: bool,
    pub(crate) has_empty_drive: bool,
    pub(crate) has_one_drive: bool,
    pub(crate) is_xt: bool,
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
            has_one_drive: false,
            is_xt: false,
        }
    }

    /// A VGA PC in Bochs that boots the floppy named by `DOS_BOOT_IMAGE`, with the game in B:.
    /// A test that uses it is marked `#[cfg_attr(not(real_dos), ignore = "needs DOS_BOOT_IMAGE")]`.
    pub fn bochs() -> Pc {
        Pc::real_dos().expect("DOS_BOOT_IMAGE names no DOS floppy")
    }

    /// As [`Pc::bochs`], or `None` without that variable.
    pub fn real_dos() -> Option<Pc> {
        let image = std::env::var_os("DOS_BOOT_IMAGE").filter(|name| !name.is_empty())?;
        Some(Pc { card: Card::Vga, boot_image: Some(xtask::root().join(image)), ..Pc::new() })
    }

    /// An IBM PC/XT: an 8088 at 4.77 MHz and a CGA. It has no shell and no other drive.
    pub fn xt() -> Pc {
        Pc { is_xt: true, ..Pc::new() }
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

    /// As [`Pc::empty_drive`], but there is no second drive, so that A: also answers to B:.
    pub fn one_drive(self) -> Pc {
        Pc { has_one_drive: true, ..self.empty_drive() }
    }

    /// A command for the shell, before anything else runs.
    pub fn first(mut self, command: &str) -> Pc {
        self.commands.push(command.to_owned());
        self
    }

    /// The image of the floppy that it starts with.
    pub(crate) fn floppy(&self) -> Vec<u8> {
        let game = || floppy::K360.image(&xtask::dist::disk_files(&GAME).unwrap()).unwrap();
        let mut disk = self.disk.clone().unwrap_or_else(game);
        floppy::add(&mut disk, &self.files).unwrap();
        if let Some(room) = self.room {
            let filler = vec![0; floppy::free_bytes(&disk).unwrap() - room];
            floppy::add(&mut disk, &[("FILLER".to_owned(), filler)]).unwrap();
        }
        disk
    }
}
