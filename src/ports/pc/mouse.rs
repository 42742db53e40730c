//! The mouse, through its driver. The pointer stays hidden until it first moves.

use super::cpu::{self, Registers};
use super::memory::low;
use fire_and_sword::platform::{COLUMNS, Key, ROWS};

const VECTOR: u16 = 0x33 * 4;
const INSTALLED: u16 = 0xFFFF;
/// The driver counts eight to a cell both ways.
const CELL: u16 = 8;

// The driver's functions.
const RESET: u16 = 0x00;
const SHOW: u16 = 0x01;
const HIDE: u16 = 0x02;
const PRESSES: u16 = 0x05;
const MOTION: u16 = 0x0B;
const QUICK_RESET: u16 = 0x21;

pub struct Mouse {
    is_present: bool,
    is_shown: bool,
    is_hidden: bool,
}

fn driver(function: u16, button: u16) -> Registers {
    // SAFETY: these functions are given no address, and `reset` has seen that the vector is set.
    unsafe { cpu::service::<0x33>(function, button, 0, 0) }
}

/// Hides the pointer, and tells whether there is a mouse. A full reset can take seconds.
pub fn reset() -> bool {
    low(VECTOR) != 0 && (driver(QUICK_RESET, 0).ax == INSTALLED || driver(RESET, 0).ax == INSTALLED)
}

impl Mouse {
    pub fn start() -> Mouse {
        Mouse { is_present: reset(), is_shown: false, is_hidden: false }
    }

    pub fn click(&mut self) -> Option<Key> {
        if !self.is_present {
            return None;
        }
        if !self.is_shown {
            let motion = driver(MOTION, 0);
            self.is_shown = motion.cx | motion.dx != 0;
            if self.is_shown {
                driver(SHOW, 0);
            }
        }
        (0..2).find_map(|button| {
            let press = driver(PRESSES, button);
            let column = (press.cx / CELL).min(COLUMNS as u16 - 1) as u8;
            let row = (press.dx / CELL).min(ROWS as u16 - 1) as u8;
            let key =
                if button == 0 { Key::Click(column, row) } else { Key::RightClick(column, row) };
            (press.bx != 0).then_some(key)
        })
    }

    /// The driver remembers the cell under the pointer, so the pointer must be off while one draws.
    pub fn hide(&mut self) {
        if self.is_shown && !self.is_hidden {
            driver(HIDE, 0);
            self.is_hidden = true;
        }
    }

    /// Undoes [`Mouse::hide`].
    pub fn unhide(&mut self) {
        if core::mem::take(&mut self.is_hidden) {
            driver(SHOW, 0);
        }
    }
}
