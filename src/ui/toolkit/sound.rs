//! Tunes for the PC speaker. They play a note at a time while the game waits for keys.

use crate::machine::Devices;

/// Notes, each its hertz times 16 plus its length in ticks.
#[derive(Clone, Copy)]
pub struct Tune(&'static [u16]);

macro_rules! tune {
    ($($hertz:literal / $ticks:literal)*) => { Tune(&[$($hertz << 4 | $ticks),*]) };
}

impl Tune {
    pub const SILENCE: Tune = Tune(&[]);
    /// In the Dorian mode.
    pub const TITLE: Tune = tune!(294/6 440/3 0/1 440/4 392/2 349/2 392/4 440/8 523/4 494/2 440/2
        392/4 349/2 330/2 349/4 330/4 294/10);
    pub const VICTORY: Tune =
        tune!(392/2 0/1 392/2 523/6 659/3 523/3 659/3 784/9 659/3 784/3 1047/14);
    pub const DEFEAT: Tune = tune!(440/6 415/6 392/6 349/4 330/4 294/14);
    pub const SUMMONS: Tune = tune!(392/2 523/2 659/3);
    pub const ORDER: Tune = tune!(880 / 1);
    pub const COINS: Tune = tune!(1568/1 2093/2);
    pub const REFUSAL: Tune = tune!(147 / 3);
    pub const FANFARE: Tune = tune!(523/1 659/1 784/1 1047/4);
    pub const CLASH: Tune = tune!(1760/1 196/1 1397/1 165/1);
    pub const LOSS: Tune = tune!(330/2 262/2 196/4);
    pub const ARROW: Tune = tune!(2637/1 1976/1 1319/1);
    pub const SPELL: Tune = tune!(1047/1 1480/1 1175/1 1661/1 1319/1 1865/2);
    pub const FIRE: Tune = tune!(82/1 123/1 73/1 110/1 87/2);
}

/// Plays one tune at a time.
pub struct Speaker {
    /// The notes that have not begun.
    rest: Tune,
    /// The tick on which the present note ends, unless all is quiet.
    note_ends: Option<u32>,
}

impl Speaker {
    pub const QUIET: Speaker = Speaker { rest: Tune::SILENCE, note_ends: None };

    /// Begins a tune, in place of any other, when time is next kept.
    pub fn start(&mut self, tune: Tune) {
        self.rest = tune;
        self.note_ends = Some(0);
    }

    /// Ends the note that is sounding, when time is next kept.
    pub fn stop(&mut self) {
        if self.note_ends.is_some() {
            self.start(Tune::SILENCE);
        }
    }

    /// Goes on to the next note, if it is due.
    pub fn keep_time(&mut self, devices: &mut Devices, now: u32) {
        if self.note_ends.is_none_or(|end| now < end) {
            return;
        }
        let Some((&note, rest)) = self.rest.0.split_first() else {
            devices.tone(0);
            self.note_ends = None;
            return;
        };
        devices.tone(note >> 4);
        self.rest = Tune(rest);
        self.note_ends = Some(now + u32::from(note & 0x0F));
    }
}
