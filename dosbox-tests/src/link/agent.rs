//! The host's half of `agent.asm`.

use super::protocol::{Registers, Report, State};
use std::io::{Read, Write};
use std::path::Path;
use std::process::Command;
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

// Places in the agent's segment.
pub const CLICK: u16 = 0xFE;
const REQUEST: u16 = 0x600;
pub const PAYLOAD: u16 = REQUEST + 10;
const REQUEST_BYTES: u16 = 224;
pub const BUFFER: u16 = 0x700;
pub const BUFFER_BYTES: u16 = 0x1000;
const REPORT_BYTES: u16 = 16;

// Verbs.
const GO: u16 = 0;
const READ: u16 = 1;
const WRITE: u16 = 2;
const INPUT: u16 = 3;
const OUTPUT: u16 = 4;
const INTERRUPT: u16 = 5;

/// Real time, beyond the emulated time that was asked for.
const PATIENCE: Duration = Duration::from_secs(60);

pub fn assemble(directory: &Path, is_serial: bool) -> Vec<u8> {
    use State::*;
    macro_rules! named {
        ($($name:ident),*) => { [$(format!("-D{}={}", stringify!($name).to_uppercase(), $name as u16)),*] };
    }
    let output = directory.join("AGENT.COM");
    let mut nasm = Command::new("nasm");
    nasm.args(named![CLICK, REQUEST, PAYLOAD, REQUEST_BYTES, BUFFER, BUFFER_BYTES, REPORT_BYTES]);
    nasm.args(named![GO, READ, WRITE, INPUT, OUTPUT, Ended, Idle, Busy, Fault]);
    nasm.args(is_serial.then_some("-DSERIAL")).arg("-o").arg(&output);
    nasm.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/src/link/agent.asm"));
    xtask::tools::run(&mut nasm).expect("nasm is needed; `cargo verify` installs it");
    let agent = std::fs::read(output).unwrap();
    assert!(0x100 + agent.len() <= REQUEST.into(), "the agent has grown into its buffers");
    agent
}

pub struct Agent {
    requests: Box<dyn Write + Send>,
    replies: Receiver<Vec<u8>>,
    /// Where the agent is, once it has reported.
    pub segment: u16,
}

impl Agent {
    /// A thread reads the replies, so that a dead emulator is a failure and not a hang.
    pub fn new(
        requests: impl Write + Send + 'static,
        mut replies: impl Read + Send + 'static,
    ) -> Agent {
        let (sender, receiver) = channel();
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = replies.read(&mut bytes) {
                if sender.send(bytes[..count].to_vec()).is_err() {
                    break;
                }
            }
        });
        Agent { requests: Box::new(requests), replies: receiver, segment: 0 }
    }

    pub fn hang_up(&mut self) {
        self.requests = Box::new(std::io::sink());
    }

    fn send(&mut self, verb: u16, words: Registers, payload: &[u8]) {
        let mut request: Vec<_> =
            [verb].iter().chain(&words).flat_map(|it| it.to_le_bytes()).collect();
        request.extend(payload);
        assert!(request.len() <= REQUEST_BYTES.into());
        request.resize(REQUEST_BYTES.into(), 0);
        self.requests.write_all(&request).expect("the emulator has gone");
    }

    fn receive(&mut self, length: u16, ticks: u16) -> Vec<u8> {
        let deadline = Instant::now() + PATIENCE + Duration::from_millis(55) * ticks.into();
        let mut reply = Vec::new();
        while reply.len() < length.into() {
            let more =
                self.replies.recv_timeout(deadline.saturating_duration_since(Instant::now()));
            reply.extend(more.expect("the emulator does not answer"));
        }
        reply
    }

    fn exchange(&mut self, verb: u16, words: Registers, payload: &[u8]) -> (Registers, bool) {
        self.send(verb, words, payload);
        let reply = self.receive(PAYLOAD - REQUEST, 0);
        ([2, 4, 6, 8].map(|at| u16::from_le_bytes([reply[at], reply[at + 1]])), reply[0] == 1)
    }

    pub fn report(&mut self, ticks: u16) -> Report {
        let reply = self.receive(REPORT_BYTES, ticks);
        let long = |at: usize| u32::from_le_bytes(*reply[at..].first_chunk().unwrap());
        self.segment = (long(0) >> 16) as u16;
        Report {
            state: [State::Ended, State::Idle, State::Busy, State::Fault][usize::from(reply[0])],
            code: long(4),
            ran_for: long(8),
            ticks: long(12),
        }
    }

    /// Runs until the first idle moment after `least` ticks, or for `most`. If no program is
    /// running, `launch` names one.
    pub fn go(&mut self, least: u16, most: u16, launch: &[u8]) -> Report {
        self.send(GO, [0, least, most, 0], launch);
        self.report(most)
    }

    pub fn read(&mut self, segment: u16, offset: u16, length: u16) -> Vec<u8> {
        self.send(READ, [segment, offset, length, 0], &[]);
        self.receive(length, 0)
    }

    pub fn write(&mut self, segment: u16, offset: u16, bytes: &[u8]) {
        self.exchange(WRITE, [segment, offset, bytes.len() as u16, 0], bytes);
    }

    pub fn input(&mut self, port: u16) -> u8 {
        self.exchange(INPUT, [0, port, 0, 0], &[]).0[0] as u8
    }

    pub fn output(&mut self, port: u16, byte: u8) {
        self.exchange(OUTPUT, [byte.into(), port, 0, 0], &[]);
    }

    /// The registers and the carry after an interrupt. DS and ES are the agent's.
    pub fn interrupt(
        &mut self,
        number: u8,
        registers: Registers,
        payload: &[u8],
    ) -> (Registers, bool) {
        self.exchange(u16::from(number) << 8 | INTERRUPT, registers, payload)
    }
}
