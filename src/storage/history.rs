//! What the chronicle is drawn from: fiefs and small maps of past turns, on `Bank::History`.
//!
//! Each series has a fixed room. When it fills, every second entry goes and the step between
//! entries doubles, so the count follows from the turn and a save stays small.

use crate::machine::{Bank, Banks};
use crate::rules::{Lord, MAX_LORDS, Phase, Square, View};
use core::ops::Range;

/// A kept map has as many squares as the screen shows.
const WIDTH: u8 = 40;
const HEIGHT: u8 = 22;
pub const SQUARES: usize = WIDTH as usize * HEIGHT as usize;
/// An owner takes three bits, each in a byte that it shares with seven other squares.
const PLANES: usize = 3;
pub type Frame = [u8; SQUARES / 8 * PLANES];
/// A fief that is the whole map.
pub const WHOLE: u32 = 250;

pub struct Series {
    at: usize,
    entry: usize,
    room: u16,
}

pub const FIEFS: Series = Series { at: 0, entry: MAX_LORDS, room: 64 };
pub const MAPS: Series = Series { at: MAX_LORDS * 64, entry: size_of::<Frame>(), room: 10 };

impl Series {
    /// The turns between entries, once so many turns have ended.
    pub fn step(&self, turns: u16) -> u16 {
        let mut step = 1;
        while turns / step > self.room {
            step *= 2;
        }
        step
    }

    pub fn count(&self, turns: u16) -> usize {
        usize::from(turns / self.step(turns))
    }

    pub fn read(&self, banks: &mut Banks, nth: usize, entry: &mut [u8]) {
        banks.read(Bank::History, self.at + nth * self.entry, entry);
    }

    fn write(&self, banks: &mut Banks, nth: usize, entry: &[u8]) {
        banks.write(Bank::History, self.at + nth * self.entry, entry);
    }

    /// Thins the series if it must, and returns the place for this turn's entry if it has one.
    fn make_room(&self, banks: &mut Banks, turn: u16) -> Option<usize> {
        if self.step(turn) != self.step(turn - 1) {
            let mut entry: Frame = [0; _];
            for nth in 0..usize::from(self.room / 2) {
                self.read(banks, 2 * nth + 1, &mut entry[..self.entry]);
                self.write(banks, nth, &entry[..self.entry]);
            }
        }
        turn.is_multiple_of(self.step(turn)).then(|| self.count(turn) - 1)
    }
}

/// Each lord's share of the map.
pub fn fiefs(view: &View) -> [u8; MAX_LORDS] {
    Lord::ALL.map(|lord| (u32::from(view.fief(lord)) * WHOLE / view.grid().area() as u32) as u8)
}

/// The owners of evenly spaced squares of the world.
pub fn frame(view: &View) -> Frame {
    // A world of size n is (n + 1) / 2 screens across and down.
    let half_steps = usize::from(view.setup().size) + 1;
    let mut frame: Frame = [0; _];
    let mut groups = frame.as_chunks_mut::<PLANES>().0.iter_mut();
    for y in 0..usize::from(HEIGHT) {
        // It counts half squares, so that no square needs a multiplication.
        let mut place = 2 * view.grid().index(Square::new(0, (y * half_steps / 2) as u8));
        for group in groups.by_ref().take(usize::from(WIDTH) / 8) {
            let [mut low, mut middle, mut high] = [0; PLANES];
            let mut bit = 1_u8;
            while bit != 0 {
                let code = view.tile_at(place / 2).owner().map_or(0, |lord| lord as u8 + 1);
                if code & 1 != 0 {
                    low |= bit;
                }
                if code & 2 != 0 {
                    middle |= bit;
                }
                if code & 4 != 0 {
                    high |= bit;
                }
                bit <<= 1;
                place += half_steps;
            }
            *group = [low, middle, high];
        }
    }
    frame
}

pub fn owner(frame: &Frame, at: usize) -> Option<Lord> {
    let bit = 1 << (at % 8);
    let mut code = 0u8;
    for plane in frame[at / 8 * PLANES..][..PLANES].iter().rev() {
        code = code * 2 + u8::from(plane & bit != 0);
    }
    Lord::at(code.checked_sub(1)?)
}

pub fn clear_maps(banks: &mut Banks) {
    let blank: Frame = [0; _];
    for nth in 0..MAPS.room {
        MAPS.write(banks, nth.into(), &blank);
    }
}

/// Notes a turn that has just ended.
pub fn record(banks: &mut Banks, view: &View) {
    if let Some(nth) = FIEFS.make_room(banks, view.turn()) {
        FIEFS.write(banks, nth, &fiefs(view));
    }
    if let Some(nth) = MAPS.make_room(banks, view.turn()) {
        MAPS.write(banks, nth, &frame(view));
    }
}

/// The turns that have ended.
pub fn turns(view: &View) -> u16 {
    view.turn() - u16::from(!matches!(view.phase(), Phase::Status | Phase::Over))
}

/// The parts of the bank that are in use once so many turns have ended, in a save's order.
pub fn parts(turns: u16) -> [Range<usize>; 2] {
    [&FIEFS, &MAPS].map(|series| series.at..series.at + series.count(turns) * series.entry)
}
