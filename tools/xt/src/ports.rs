//! The timer, the speaker's gate and the CGA's status.

use crate::clock::{CLOCK, COUNT, TICK, Time};
use rsemu::core::space::{AddressSpace, MemAttrs, MemOps, MemResult, Region};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

const INTERRUPT_CONTROLLER: u16 = 0x20;
const CLOCK_COUNT: u16 = 0x40;
const SPEAKER_COUNT: u16 = 0x42;
const TIMER_MODE: u16 = 0x43;
const SPEAKER_GATE: u16 = 0x61;
const CGA_FIRST: u16 = 0x3D4;
const CGA_LAST: u16 = 0x3D9;
const CGA_STATUS: u16 = 0x3DA;

// The CGA's frame.
const LINE: Time = 304 * CLOCK;
const LIT_PART_OF_LINE: Time = 213 * CLOCK;
const LINES: u64 = 262;
const LIT_LINES: u64 = 200;
const RETRACE_LINES: std::ops::Range<u64> = 224..240;

#[derive(Debug, Default)]
struct Latches {
    /// The bytes of the timer's count that are still to be read, the next one last.
    count: Vec<u8>,
    speaker_gate: u8,
}

#[derive(Debug, Default)]
pub struct Ports {
    /// The time, as the devices know it.
    pub now: AtomicU64,
    latches: Mutex<Latches>,
}

impl Ports {
    pub fn space(self: &Arc<Ports>) -> Arc<AddressSpace> {
        let space = AddressSpace::new("ports", 16);
        space.topology().map(Region::io("ports", 0x1_0000, self.clone()), 0).unwrap();
        Arc::new(space)
    }

    pub fn input(&self, port: u16) -> u8 {
        let mut latches = self.latches.lock().unwrap();
        match port {
            CLOCK_COUNT => latches.count.pop().expect("the timer is read without a latch"),
            SPEAKER_GATE => latches.speaker_gate,
            CGA_STATUS => cga_status(self.now.load(Relaxed)),
            _ => panic!("this XT has no port {port:X}h to read"),
        }
    }

    fn output(&self, port: u16, value: u8) {
        let mut latches = self.latches.lock().unwrap();
        match port {
            TIMER_MODE if value == 0 => {
                let counted = (self.now.load(Relaxed) % TICK / COUNT) as u16;
                latches.count = counted.wrapping_neg().to_be_bytes().into();
            }
            TIMER_MODE => assert!(value >> 6 != 3, "an XT's timer has no read-back command"),
            CLOCK_COUNT => assert!(value == 0, "this XT's timer ticks only 18.2 times a second"),
            SPEAKER_GATE => latches.speaker_gate = value,
            INTERRUPT_CONTROLLER | SPEAKER_COUNT | CGA_FIRST..=CGA_LAST => {}
            _ => panic!("this XT has no port {port:X}h to write"),
        }
    }
}

fn cga_status(now: Time) -> u8 {
    let line = now / LINE % LINES;
    let is_dark = line >= LIT_LINES || now % LINE >= LIT_PART_OF_LINE;
    u8::from(is_dark) | u8::from(RETRACE_LINES.contains(&line)) << 3
}

impl MemOps for Ports {
    fn read(&self, first: u64, bytes: &mut [u8], _: MemAttrs) -> MemResult {
        for (port, byte) in (first as u16..).zip(bytes) {
            *byte = self.input(port);
        }
        Ok(())
    }

    fn write(&self, first: u64, bytes: &[u8], _: MemAttrs) -> MemResult {
        for (port, &byte) in (first as u16..).zip(bytes) {
            self.output(port, byte);
        }
        Ok(())
    }
}
