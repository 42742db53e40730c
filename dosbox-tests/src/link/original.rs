//! The IBM PC/XT of the `xt` crate.

use super::protocol::{Link, Registers, Report, State};
use crate::keys;
use crate::pc::{Card, Pc};
use xt::{Event, Xt, linear};
use xtask::floppy;

const COUNTS_A_MILLISECOND: f64 = 1193.182;

pub struct Original {
    xt: Xt,
    ticks: u32,
}

impl Original {
    pub fn boot(pc: &Pc) -> (Original, Report) {
        assert!(pc.card == Card::Cga && pc.commands.is_empty(), "the XT has a CGA, and no shell");
        assert!(!pc.is_write_protected && !pc.has_empty_drive, "the XT's floppy never fails");
        let mut xt = Xt::new();
        xt.disk().files.extend(floppy::files(&pc.floppy()).unwrap());
        (Original { xt, ticks: 0 }, Report::default())
    }
}

impl Link for Original {
    fn start(&mut self, program: &str, tail: &[u8], most: u16) -> Report {
        let exe = self.file(program).unwrap_or_else(|| panic!("the floppy has no {program}"));
        assert!(self.xt.load(&exe, tail), "{program} does not fit in memory");
        self.go(0, most)
    }

    fn go(&mut self, least: u16, most: u16) -> Report {
        let start = self.xt.milliseconds();
        let mut waited = 0;
        let (state, code) = loop {
            match self.xt.run() {
                Event::Ended(code) => break (State::Ended, code),
                Event::NoKey if waited >= least => break (State::Idle, 0),
                Event::Tick => waited += 1,
                Event::NoKey | Event::Halt => {}
            }
            if waited >= most {
                break (State::Busy, 0);
            }
        };
        self.ticks += u32::from(waited);
        let ran_for = ((self.xt.milliseconds() - start) * COUNTS_A_MILLISECOND).round() as u32;
        Report { state, code: code.into(), ran_for, ticks: self.ticks }
    }

    fn type_key(&mut self, word: u16) {
        self.xt.type_key(keys::on_83_keys(word));
    }

    fn click(&mut self, button: u8, column: u8, row: u8) {
        self.xt.click(button.into(), column, row);
    }

    fn read(&mut self, segment: u16, offset: u16, length: u16) -> Vec<u8> {
        self.xt.memory.read(linear(segment, offset), length.into())
    }

    fn write(&mut self, segment: u16, offset: u16, bytes: &[u8]) {
        self.xt.memory.write(linear(segment, offset), bytes);
    }

    fn input(&mut self, port: u16) -> u8 {
        self.xt.port(port)
    }

    fn output(&mut self, port: u16, _byte: u8) {
        panic!("the XT has no card whose port {port:X}h a test would write");
    }

    fn interrupt(&mut self, number: u8, [ax, bx, cx, dx]: Registers) -> Registers {
        let mut registers = xt::Registers { ax, bx, cx, dx, ..Default::default() };
        assert!(self.xt.interrupt(number, &mut registers), "the XT has no INT {number:02X}h");
        [registers.ax, registers.bx, registers.cx, registers.dx]
    }

    fn file(&mut self, name: &str) -> Option<Vec<u8>> {
        self.xt.disk().files.get(&name.to_uppercase()).cloned()
    }

    fn eject(&mut self) -> Vec<u8> {
        let files: Vec<_> = self.xt.disk().files.clone().into_iter().collect();
        floppy::K360.image(&files).unwrap()
    }

    fn as_xt(&mut self) -> Option<&mut Xt> {
        Some(&mut self.xt)
    }
}
