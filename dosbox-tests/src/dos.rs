//! A running PC.

use crate::keys;
use crate::link::{Emulated, Link, Original, Registers, Report, State};
use crate::pc::{Card, Pc};
use fire_and_sword::host::{Machine, script, typed_byte};
use fire_and_sword::platform::{Cells, Key};

/// The ticks that a program may take to show a text, or to look for a key: two minutes.
const PATIENCE: u16 = 2184;
const BIOS_DATA: u16 = 0x40;
const SHIFTS: u16 = 0x17;
const CONTROL: u8 = 0x04;

pub struct Dos {
    link: Box<dyn Link>,
    pub(crate) report: Report,
    pub(crate) card: Card,
    /// Timer counts since the program was started, without the time that the agent took.
    pub(crate) counts: u64,
    /// Only its screen is used.
    screen: Machine,
}

impl Pc {
    /// Switches on, and runs nothing yet.
    pub fn boot(&self) -> Dos {
        let (link, report): (Box<dyn Link>, _) = if self.is_xt {
            let (link, report) = Original::boot(self);
            (Box::new(link), report)
        } else {
            let (link, report) = Emulated::boot(self);
            (Box::new(link), report)
        };
        let mut dos = Dos { link, report, card: self.card, counts: 0, screen: Machine::default() };
        dos.look();
        dos
    }

    /// Switches on, and runs a command until it first looks for a key.
    pub fn run(&self, command: &str) -> Dos {
        let mut dos = self.boot();
        dos.start(command);
        dos
    }
}

impl Dos {
    /// The machine itself, if this is [`Pc::xt`].
    pub fn xt(&mut self) -> &mut xt::Xt {
        self.link.as_xt().expect("this PC is no XT")
    }

    fn look(&mut self) {
        let segment = if self.card == Card::Hercules { 0xB000 } else { 0xB800 };
        let bytes = self.link.read(segment, 0, size_of::<Cells>() as u16);
        self.screen.cells = bytes.as_chunks().0.iter().copied().map(u16::from_le_bytes).collect();
    }

    #[track_caller]
    fn take(&mut self, report: Report) {
        self.report = report;
        self.counts += u64::from(self.report.ran_for);
        self.look();
        let Report { state, code, .. } = self.report;
        assert!(state != State::Fault, "a processor fault at {code:08X}:\n{}", self.text());
        assert!(
            state != State::Ended || code < 0xFF00,
            "DOS could not run it: error {}",
            code as u8
        );
    }

    /// Runs until the program finds no key after `least` ticks, or for `most`.
    #[track_caller]
    pub(crate) fn go(&mut self, least: u16, most: u16) {
        assert!(self.is_running(), "the program has ended:\n{}", self.text());
        let report = self.link.go(least, most);
        self.take(report);
    }

    /// Runs a command, such as `YINIT /FAST`, until it first looks for a key, or ends.
    #[track_caller]
    pub fn start(&mut self, command: &str) -> &mut Dos {
        self.start_within(command, PATIENCE)
    }

    /// As [`Dos::start`], but stops after so many ticks whatever the program is doing.
    #[track_caller]
    pub fn start_within(&mut self, command: &str, ticks: u16) -> &mut Dos {
        assert!(!self.is_running(), "a program is still running:\n{}", self.text());
        let (name, tail) = command.split_at(command.find(' ').unwrap_or(command.len()));
        let program = format!("{name}{}", if name.contains('.') { "" } else { ".EXE" });
        let encode = |letter| typed_byte(letter).expect("DOS lacks that letter");
        let tail: Vec<u8> = tail.chars().map(encode).collect();
        self.counts = 0;
        let report = self.link.start(&program, &tail, ticks);
        self.take(report);
        self
    }

    pub fn is_running(&self) -> bool {
        self.report.state != State::Ended
    }

    /// Presses keys, written as for [`script`]. Each gets at least a tick, and is done with when
    /// the program looks for the next.
    #[track_caller]
    pub fn keys(&mut self, keys: &str) -> &mut Dos {
        for key in script(keys) {
            if let Some(key) = key {
                self.press(key);
                self.settle();
            } else {
                self.go(1, PATIENCE);
            }
        }
        self
    }

    /// As [`Dos::keys`], for any word that a BIOS can put in its buffer.
    #[track_caller]
    pub fn bios_key(&mut self, word: u16) -> &mut Dos {
        self.link.type_key(word);
        self.settle();
        self
    }

    /// A program may look for more keys before it draws, so the first look is not the end.
    #[track_caller]
    fn settle(&mut self) {
        self.go(0, PATIENCE);
        if self.is_running() {
            self.go(1, PATIENCE);
        }
    }

    #[track_caller]
    pub(crate) fn press(&mut self, key: Key) {
        match key {
            Key::ControlAlone => {
                self.poke(BIOS_DATA, SHIFTS, &[CONTROL]);
                self.go(1, PATIENCE);
                self.poke(BIOS_DATA, SHIFTS, &[0]);
            }
            Key::Click(column, row) => self.link.click(0, column, row),
            Key::RightClick(column, row) => self.link.click(1, column, row),
            _ => self.link.type_key(keys::bios_word(key)),
        }
    }

    /// Runs until `text` is on the screen, for up to two emulated minutes.
    #[track_caller]
    pub fn wait(&mut self, text: &str) -> &mut Dos {
        self.wait_for(&format!("{text:?}"), |dos| dos.shows(text))
    }

    /// As [`Dos::wait`], for any condition. `what` names it in a failure.
    #[track_caller]
    pub fn wait_for(&mut self, what: &str, is_done: impl Fn(&Dos) -> bool) -> &mut Dos {
        let deadline = self.ticks() + u32::from(PATIENCE);
        while !is_done(self) {
            assert!(
                self.is_running() && self.ticks() < deadline,
                "{what} never came:\n{}",
                self.text()
            );
            self.go(1, 9);
        }
        if self.report.state == State::Busy {
            // The screen may be half drawn.
            self.go(0, 1);
        }
        self
    }

    /// Runs undisturbed until the program ends, for up to an emulated hour, and gives its
    /// exit code.
    #[track_caller]
    pub fn finish(&mut self) -> u8 {
        if self.is_running() {
            self.go(u16::MAX, u16::MAX);
        }
        assert!(!self.is_running(), "the program did not end:\n{}", self.text());
        self.report.code as u8
    }

    /// Timer ticks since the PC was switched on.
    pub fn ticks(&self) -> u32 {
        self.report.ticks
    }

    pub fn cells(&self) -> &[u16] {
        &self.screen.cells
    }

    pub fn text(&self) -> String {
        self.screen.text()
    }

    pub fn row(&self, row: usize) -> String {
        self.screen.row(row)
    }

    pub fn shows(&self, text: &str) -> bool {
        self.screen.shows(text)
    }

    /// The column and the row at which a text first begins.
    pub fn find(&self, text: &str) -> Option<(usize, usize)> {
        self.screen.find(text)
    }

    pub fn attribute(&self, column: usize, row: usize) -> u8 {
        self.screen.attribute(column, row)
    }

    /// A file, as DOS reads it now.
    pub fn file(&mut self, name: &str) -> Option<Vec<u8>> {
        self.link.file(name)
    }

    /// Switches off, as a power cut would if a program is running, and gives the floppy's image.
    pub fn eject(mut self) -> Vec<u8> {
        self.link.eject()
    }

    /// As [`Dos::eject`], but the emulator is killed, and loses what it has not yet written.
    pub fn kill(mut self) -> Vec<u8> {
        self.link.kill()
    }

    pub fn peek(&mut self, segment: u16, offset: u16, length: u16) -> Vec<u8> {
        self.link.read(segment, offset, length)
    }

    pub fn peek_word(&mut self, segment: u16, offset: u16) -> u16 {
        u16::from_le_bytes(self.peek(segment, offset, 2).try_into().unwrap())
    }

    pub fn poke(&mut self, segment: u16, offset: u16, bytes: &[u8]) {
        self.link.write(segment, offset, bytes);
    }

    pub fn port(&mut self, port: u16) -> u8 {
        self.link.input(port)
    }

    pub fn set_port(&mut self, port: u16, byte: u8) {
        self.link.output(port, byte);
    }

    /// Calls the BIOS or DOS with AX, BX, CX and DX.
    pub fn interrupt(&mut self, number: u8, registers: Registers) -> Registers {
        self.link.interrupt(number, registers)
    }
}
