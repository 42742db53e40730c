//! The BIOS tick, and the timer's count between two ticks.

use super::cpu::{self, Port};
use super::memory::low;

/// The BIOS's count. Asking INT 1Ah instead would swallow the midnight that DOS waits to see.
const TICKS: u16 = 0x46C;
const TICKS_A_DAY: u32 = 0x18_00B0;
const COUNTS_A_MILLISECOND: u16 = 1193;

// Modes of channel 0. Both tick at the same rate, but the BIOS's counts down twice in a tick.
const LATCH: u8 = 0x00;
const RATE_GENERATOR: u8 = 0x34;
const SQUARE_WAVE: u8 = 0x36;

pub struct Timer {
    last_seen: u32,
    ticks: u32,
    milliseconds: u32,
}

impl Timer {
    pub fn start() -> Timer {
        set_mode(RATE_GENERATOR);
        Timer { last_seen: low(TICKS), ticks: 0, milliseconds: 0 }
    }

    pub fn ticks(&mut self) -> u32 {
        let now = low(TICKS);
        let today = if now < self.last_seen { now + TICKS_A_DAY } else { now };
        self.ticks += today.saturating_sub(self.last_seen);
        self.last_seen = now;
        self.ticks
    }

    pub fn milliseconds(&mut self) -> u32 {
        loop {
            let (ticks, counted) = (self.ticks(), counted());
            if ticks == self.ticks() {
                // A tick is 54.925 ms.
                let whole = ticks.wrapping_mul(55).wrapping_sub(ticks * 3 / 40);
                let now = whole.wrapping_add((counted / COUNTS_A_MILLISECOND).into());
                // The count starts again a moment before the tick is noted.
                if now.wrapping_sub(self.milliseconds) as i32 > 0 {
                    self.milliseconds = now;
                }
                return self.milliseconds;
            }
        }
    }
}

pub fn stop() {
    set_mode(SQUARE_WAVE);
}

/// A number that depends on the time of day, to a microsecond.
pub fn entropy() -> u32 {
    low(TICKS) ^ (u32::from(counted()) << 16)
}

fn set_mode(mode: u8) {
    cpu::without_interrupts(|| {
        Port::TimerMode.write(mode);
        Port::ClockCount.write(0);
        Port::ClockCount.write(0);
    });
}

/// How far the timer has counted since the last tick.
fn counted() -> u16 {
    cpu::without_interrupts(|| {
        Port::TimerMode.write(LATCH);
        u16::from_le_bytes([Port::ClockCount.read(), Port::ClockCount.read()]).wrapping_neg()
    })
}
