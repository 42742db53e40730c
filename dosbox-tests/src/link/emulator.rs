//! Starts DOSBox or Bochs with the agent inside.

use super::agent::{self, Agent};
use crate::pc::{Card, Pc};
use std::fs::{self, File};
use std::net::TcpListener;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;
use std::time::{Duration, Instant};
use tempfile::TempDir;
use xtask::floppy;

const DISK: &str = "disk.img";

/// The library that speeds up DOSBox's wall clock, which changes nothing inside it.
static FAKETIME: LazyLock<Option<String>> = LazyLock::new(|| {
    let output =
        Command::new("faketime").args(["-m", "-f", "+0", "printenv", "LD_PRELOAD"]).output();
    Some(String::from_utf8(output.ok()?.stdout).ok()?.trim().to_owned())
});

pub struct Emulator {
    process: Child,
    directory: TempDir,
    is_bochs: bool,
}

/// Polls for up to half a minute.
fn soon<T>(mut poll: impl FnMut() -> Option<T>) -> Option<T> {
    let start = Instant::now();
    loop {
        let found = poll();
        if found.is_some() || start.elapsed() > Duration::from_secs(30) {
            return found;
        }
        std::thread::sleep(Duration::from_millis(2));
    }
}

impl Emulator {
    pub fn start(pc: &Pc, disk: &[u8]) -> (Emulator, Agent) {
        let directory = TempDir::new().unwrap();
        let path = directory.path();
        fs::write(path.join(DISK), disk).unwrap();
        let agent = agent::assemble(path, pc.boot_image.is_some());
        let listener = pc.boot_image.as_ref().map(|_| TcpListener::bind("127.0.0.1:0").unwrap());
        let mut command = match (&pc.boot_image, &listener) {
            (Some(boot), Some(listener)) => bochs(pc, path, boot, agent, listener),
            _ => dosbox(pc, path),
        };
        let log = File::create(path.join("log")).unwrap();
        command.current_dir(path).env("HOME", path);
        command.stdin(Stdio::null()).stdout(log.try_clone().unwrap()).stderr(log);
        let process = command.spawn().unwrap_or_else(|error| {
            panic!("cannot run {:?}: {error}; `cargo verify` installs it", command.get_program())
        });
        let emulator = Emulator { process, directory, is_bochs: listener.is_some() };
        let link = listener.map_or_else(|| emulator.open_pipes(), |it| emulator.accept(&it));
        (emulator, link)
    }

    fn log(&self) -> String {
        String::from_utf8_lossy(&fs::read(self.directory.path().join("log")).unwrap()).into()
    }

    /// Opened both ways, a pipe neither waits for its other end nor ends when that closes.
    fn open_pipes(&self) -> Agent {
        let open =
            |name| File::options().read(true).write(true).open(self.directory.path().join(name));
        Agent::new(open("REQUESTS").unwrap(), open("REPLIES").unwrap())
    }

    fn accept(&self, listener: &TcpListener) -> Agent {
        // Bochs draws on a terminal of its own, and stops when that is full.
        let screen =
            soon(|| Some(self.log().split_once("to screen \"")?.1.split_once('"')?.0.to_owned()));
        let screen = screen.unwrap_or_else(|| panic!("Bochs did not start:\n{}", self.log()));
        let mut screen = File::open(screen).unwrap();
        std::thread::spawn(move || std::io::copy(&mut screen, &mut std::io::sink()));
        listener.set_nonblocking(true).unwrap();
        let (stream, _) = soon(|| listener.accept().ok()).expect("Bochs did not connect");
        stream.set_nonblocking(false).unwrap();
        stream.set_nodelay(true).unwrap();
        Agent::new(stream.try_clone().unwrap(), stream)
    }

    /// The floppy, once the link is hung up. DOSBox writes the last sector only as it quits.
    pub fn eject(&mut self) -> Vec<u8> {
        if !self.is_bochs {
            // The agent may be about to open the pipe, which would then wait for a writer.
            let requests = self.directory.path().join("REQUESTS");
            let nudge = || drop(File::options().read(true).write(true).open(&requests));
            let ended = soon(|| self.process.try_wait().unwrap().or_else(|| (nudge(), None).1));
            ended.expect("DOSBox did not quit");
        }
        fs::read(self.directory.path().join(DISK)).unwrap()
    }

    /// The floppy as a killed emulator leaves it.
    pub fn kill(&mut self) -> Vec<u8> {
        self.process.kill().and(self.process.wait()).unwrap();
        fs::read(self.directory.path().join(DISK)).unwrap()
    }
}

impl Drop for Emulator {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

fn dosbox(pc: &Pc, directory: &Path) -> Command {
    assert!(!pc.is_write_protected && !pc.has_empty_drive, "DOSBox has no such floppy drive");
    xtask::tools::run(Command::new("mkfifo").args(["REQUESTS", "REPLIES"]).current_dir(directory))
        .unwrap();
    let machine = match pc.card {
        Card::Cga => "cga",
        Card::Tandy => "tandy",
        Card::Ega => "ega",
        Card::Vga => "vgaonly",
        Card::Hercules => "hercules",
    };
    let settings = format!(
        "[dosbox]\nmachine={machine}\nmemsize=1\n[cpu]\ncore=normal\ncputype=386\ncycles=fixed {}\n\
         [sdl]\nusescancodes=false\n[render]\nframeskip=10\nscaler=none\n\
         [mixer]\nnosound=true\nrate=8000\n[midi]\nmpu401=none\nmididevice=none\n\
         [sblaster]\nsbtype=none\noplmode=none\n[joystick]\njoysticktype=none\n\
         [dos]\nxms=false\nems=false\numb=false\nkeyboardlayout=none\n\
         [autoexec]\n@echo off\nmount y .\nimgmount a {DISK} -t floppy\na:\n{}\ncls\ny:\\agent\nexit\n",
        pc.cycles,
        pc.commands.join("\n"),
    );
    fs::write(directory.join("dosbox.conf"), settings).unwrap();
    let mut dosbox = Command::new(xtask::tools::DOSBOX.0);
    dosbox
        .args(["-conf", "dosbox.conf"])
        .env("SDL_VIDEODRIVER", "dummy")
        .env("SDL_AUDIODRIVER", "dummy");
    if let Some(library) = &*FAKETIME {
        dosbox.env("LD_PRELOAD", library).env("FAKETIME", "+0 x1000");
    }
    dosbox
}

/// A copy of the DOS floppy boots in A:, and the game's is in B:.
fn bochs(
    pc: &Pc,
    directory: &Path,
    boot: &Path,
    agent: Vec<u8>,
    listener: &TcpListener,
) -> Command {
    let mut boot = fs::read(boot).expect("DOS_BOOT_IMAGE names no file");
    let (letter, status) = if pc.has_empty_drive { ('A', "ejected") } else { ('B', "inserted") };
    if pc.has_empty_drive {
        let files = floppy::files(&fs::read(directory.join(DISK)).unwrap()).unwrap();
        floppy::add(&mut boot, &files).unwrap();
    }
    let batch =
        format!("@echo off\r\n{letter}:\r\n{}\r\ncls\r\nA:\\AGENT\r\n", pc.commands.join("\r\n"));
    let config = b"FILES=20\r\nBREAK=ON\r\nSHELL=A:\\COMMAND.COM /P\r\n".to_vec();
    let files = [("AGENT.COM", agent), ("AUTOEXEC.BAT", batch.into()), ("CONFIG.SYS", config)];
    floppy::add(&mut boot, &files.map(|(name, bytes)| (name.to_owned(), bytes))).unwrap();
    fs::write(directory.join("boot.img"), boot).unwrap();
    let drive = |name: &str| {
        let kind = match fs::metadata(directory.join(name)).unwrap().len() / 1024 {
            1200 => "1_2".to_owned(),
            1440 => "1_44".to_owned(),
            kilobytes => format!("{kilobytes}k"),
        };
        format!("{kind}={name}")
    };
    let second = if pc.has_one_drive {
        "type=none".to_owned()
    } else {
        let protected = u8::from(pc.is_write_protected);
        format!("{}, status={status}, write_protected={protected}", drive(DISK))
    };
    let settings = format!(
        "megs: 4\ncpu: ips={}\nclock: sync=none, time0=946728000\ndisplay_library: term\n\
         romimage: file=$BXSHARE/BIOS-bochs-legacy\nvgaromimage: file=$BXSHARE/VGABIOS-lgpl-latest\n\
         speaker: enabled=0\nsound: waveoutdrv=dummy, waveindrv=dummy, midioutdrv=dummy\n\
         floppya: {}, status=inserted\nfloppyb: {second}\nboot: floppy\npanic: action=fatal\n\
         com1: enabled=1, mode=socket-client, dev={}\n",
        pc.cycles.max(1000) * 1000,
        drive("boot.img"),
        listener.local_addr().unwrap(),
    );
    fs::write(directory.join("bochsrc"), settings).unwrap();
    // Debian's Bochs starts in its debugger.
    fs::write(directory.join("debugger"), "continue\nquit\n").unwrap();
    let mut bochs = Command::new("bochs");
    bochs.args(["-q", "-f", "bochsrc", "-rc", "debugger"]).env("TERM", "vt100");
    bochs
}
