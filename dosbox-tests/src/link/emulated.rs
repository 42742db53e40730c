//! DOSBox or Bochs, through the agent inside it.

use super::agent::{Agent, BUFFER, BUFFER_BYTES, CLICK, PAYLOAD};
use super::emulator::Emulator;
use super::protocol::{Link, Registers, Report};
use crate::pc::Pc;

/// The room for a program's name in the agent's request.
const NAME_BYTES: usize = 80;
/// The mouse's driver counts eight to a cell both ways.
const CELL: u16 = 8;

pub struct Emulated {
    emulator: Emulator,
    agent: Agent,
}

impl Emulated {
    pub fn boot(pc: &Pc) -> (Emulated, Report) {
        let (emulator, mut agent) = Emulator::start(pc, &pc.floppy());
        let report = agent.report(0);
        agent.write(agent.segment, CLICK, &[0, 0]);
        (Emulated { emulator, agent }, report)
    }
}

impl Link for Emulated {
    fn start(&mut self, program: &str, tail: &[u8], most: u16) -> Report {
        let mut launch = program.as_bytes().to_vec();
        launch.resize(NAME_BYTES, 0);
        launch.push(tail.len() as u8);
        launch.extend(tail);
        launch.push(b'\r');
        self.agent.go(0, most, &launch)
    }

    fn go(&mut self, least: u16, most: u16) -> Report {
        self.agent.go(least, most, &[])
    }

    fn type_key(&mut self, word: u16) {
        self.interrupt(0x16, [0x0500, 0, word, 0]);
    }

    fn click(&mut self, button: u8, column: u8, row: u8) {
        self.interrupt(0x33, [4, 0, u16::from(column) * CELL, u16::from(row) * CELL]);
        self.write(self.agent.segment, CLICK, &[button + 1]);
    }

    fn read(&mut self, segment: u16, offset: u16, length: u16) -> Vec<u8> {
        self.agent.read(segment, offset, length)
    }

    fn write(&mut self, segment: u16, offset: u16, bytes: &[u8]) {
        self.agent.write(segment, offset, bytes);
    }

    fn input(&mut self, port: u16) -> u8 {
        self.agent.input(port)
    }

    fn output(&mut self, port: u16, byte: u8) {
        self.agent.output(port, byte);
    }

    fn interrupt(&mut self, number: u8, registers: Registers) -> Registers {
        self.agent.interrupt(number, registers, &[]).0
    }

    fn file(&mut self, name: &str) -> Option<Vec<u8>> {
        let path = format!("{name}\0");
        let open = [0x3D00, 0, 0, PAYLOAD];
        let ([handle, ..], failed) = self.agent.interrupt(0x21, open, path.as_bytes());
        if failed {
            return None;
        }
        let mut bytes = Vec::new();
        loop {
            let read = [0x3F00, handle, BUFFER_BYTES, BUFFER];
            let ([count, ..], failed) = self.agent.interrupt(0x21, read, &[]);
            assert!(!failed, "DOS cannot read the file: error {count}");
            if count == 0 {
                break;
            }
            bytes.extend(self.read(self.agent.segment, BUFFER, count));
        }
        self.interrupt(0x21, [0x3E00, handle, 0, 0]);
        Some(bytes)
    }

    fn eject(&mut self) -> Vec<u8> {
        self.agent.hang_up();
        self.emulator.eject()
    }

    fn kill(&mut self) -> Vec<u8> {
        self.emulator.kill()
    }
}
