//! What the chronicle is drawn from: fiefs and small maps of past turns, on `Shelf::History`.
//!
//! Each series has a fixed room. When it fills, every second entry goes and the step between
//! entries doubles, so the count follows from the turn and a save stays small.

use crate::machine::{Platform, Shelf};
use crate::rules::{Archive, Lord, MAX_LORDS, Phase, Square, View};

/// A kept map has as many squares as the screen shows.
const WIDTH: u8 = 40;
const HEIGHT: u8 = 22;
pub const SQUARES: usize = WIDTH as usize * HEIGHT as usize;
/// An owner takes three bits, in three planes.
pub type Frame = [u8; SQUARES / 8 * 3];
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
    #[inline(never)]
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

    #[inline(never)]
    pub fn read(&self, platform: &mut dyn Platform, nth: usize, entry: &mut [u8]) {
        platform.unshelve(Shelf::History, self.at + nth * self.entry, entry);
    }

    #[inline(never)]
    fn write(&self, platform: &mut dyn Platform, nth: usize, entry: &[u8]) {
        platform.shelve(Shelf::History, self.at + nth * self.entry, entry);
    }

    /// Thins the series if it must, and returns the place for this turn's entry if it has one.
    #[inline(never)]
    fn make_room(&self, platform: &mut dyn Platform, turn: u16) -> Option<usize> {
        if self.step(turn) != self.step(turn - 1) {
            let mut entry: Frame = [0; _];
            for nth in 0..usize::from(self.room / 2) {
                self.read(platform, 2 * nth + 1, &mut entry[..self.entry]);
                self.write(platform, nth, &entry[..self.entry]);
            }
        }
        turn.is_multiple_of(self.step(turn)).then(|| self.count(turn) - 1)
    }
}

/// Each lord's share of the map.
pub fn fiefs(view: &View) -> [u8; MAX_LORDS] {
    Lord::ALL.map(|lord| (u32::from(view.fief(lord)) * WHOLE / view.grid().area() as u32) as u8)
}

#[inline(never)]
pub fn frame(view: &View) -> Frame {
    let (mut frame, span): (Frame, _) = ([0; _], usize::from(view.setup().size) + 1);
    for at in 0..SQUARES {
        let (x, y) = (at % usize::from(WIDTH) * span / 2, at / usize::from(WIDTH) * span / 2);
        let code =
            view.tile(Square::new(x as u8, y as u8)).owner().map_or(0, |lord| lord as u8 + 1);
        for plane in 0..3 {
            frame[at / 8 * 3 + plane] |= (code >> plane & 1) << (at % 8);
        }
    }
    frame
}

pub fn owner(frame: &Frame, at: usize) -> Option<Lord> {
    let code =
        (0..3).fold(0u8, |code, plane| code | (frame[at / 8 * 3 + plane] >> (at % 8) & 1) << plane);
    Lord::at(code.wrapping_sub(1))
}

/// Notes a turn that has just ended.
#[inline(never)]
pub fn record(platform: &mut dyn Platform, view: &View) {
    if let Some(nth) = FIEFS.make_room(platform, view.turn()) {
        FIEFS.write(platform, nth, &fiefs(view));
    }
    if let Some(nth) = MAPS.make_room(platform, view.turn()) {
        MAPS.write(platform, nth, &frame(view));
    }
}

/// The turns that have ended.
pub fn turns(view: &View) -> u16 {
    view.turn() - u16::from(!matches!(view.phase(), Phase::Status | Phase::Over))
}

/// The bytes that the history takes in a save.
pub fn length(turns: u16) -> usize {
    FIEFS.count(turns) * FIEFS.entry + MAPS.count(turns) * MAPS.entry
}

/// Saves or loads them. Any bytes are sound. `archive` is lent the platform for each entry.
#[inline(never)]
pub fn archive<A: Archive>(archive: &mut A, platform: fn(&mut A) -> &mut dyn Platform, turns: u16) {
    for series in [&FIEFS, &MAPS] {
        for nth in 0..series.count(turns) {
            let mut entry: Frame = [0; _];
            let entry = &mut entry[..series.entry];
            series.read(platform(archive), nth, entry);
            archive.bytes(entry);
            series.write(platform(archive), nth, entry);
        }
    }
}
