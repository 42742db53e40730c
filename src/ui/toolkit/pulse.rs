//! A sign of life while the game works: a turning stick, and an ear for ESC.

use super::console::Console;
use super::ink::BRIGHT;
use super::keyboard::{Flow, Leave};
use super::screen::MESSAGE_ROW;
use crate::machine::COLUMNS;
use crate::rules::Observer;

/// The ticks from one beat to the next.
const PERIOD: u8 = 2;
const FRAMES: &[u8; 4] = b"|/-\\";

#[derive(Default)]
pub struct Pulse {
    /// The low byte of the clock when the screen last moved.
    last: u8,
    frame: u8,
    /// The work goes on to its end even if the player is leaving, so that the game can be saved.
    leave: Option<Leave>,
}

impl Pulse {
    /// Notes that the screen has just moved, so that no beat is due for a while.
    pub fn rest(&mut self, console: &mut Console) {
        self.last = console.devices().ticks() as u8;
    }

    /// To be called often. It does nothing until a beat is due.
    pub fn beat(&mut self, console: &mut Console) {
        let now = console.devices().ticks() as u8;
        if now.wrapping_sub(self.last) < PERIOD {
            return;
        }
        self.last = now;
        if self.leave.is_none() {
            self.leave = console.listen().err();
        }
        if self.leave.is_some() {
            console.screen.line(MESSAGE_ROW, BRIGHT, b"Leaving...");
        }
        self.frame = (self.frame + 1) % FRAMES.len() as u8;
        console.screen.put(COLUMNS - 1, MESSAGE_ROW, FRAMES[usize::from(self.frame)], BRIGHT);
        console.show();
    }

    /// Leaves now, if the player asked to during the work.
    pub fn heed(&mut self) -> Flow {
        self.leave.take().map_or(Ok(()), Err)
    }
}

/// Waits on the rules with nothing but a pulse to show.
pub struct Waiting<'a, 'b> {
    pub console: &'a mut Console<'b>,
    pub pulse: &'a mut Pulse,
}

impl Observer for Waiting<'_, '_> {
    fn pulse(&mut self) {
        self.pulse.beat(self.console);
    }
}
