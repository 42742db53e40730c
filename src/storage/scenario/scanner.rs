//! Cuts a line of a scenario into words, numbers and squares, and knows where the last began.

use super::mistake::{Hint, Slip};
use crate::base::parse::{Allowed, same};
use crate::rules::{Area, Grid, Lord, Lords, Name, Setup, Square};

pub struct Scanner<'a> {
    line: &'a [u8],
    at: usize,
    /// Where a mistake would be: the start of what was last taken.
    pub start: usize,
    pub hint: Hint,
}

/// A comma is as good as a blank, so that 3,4 and 3, 4 are the same square.
fn is_gap(byte: u8) -> bool {
    matches!(byte, b' ' | b',')
}

/// The place of a word in a list of them. It may have an s more than the list's.
pub fn place_in(list: &str, word: &[u8]) -> Option<usize> {
    let stem = match word {
        [stem @ .., b's' | b'S'] => stem,
        _ => word,
    };
    let mut known = list.as_bytes().split(|&byte| byte == b' ');
    known.position(|known| same(known, word) || same(known, stem))
}

/// The nth word of a list.
pub fn word_at(list: &'static str, place: usize) -> &'static [u8] {
    list.as_bytes().split(|&byte| byte == b' ').nth(place).unwrap_or(&[])
}

/// Whether a word is a name's first word or its initial, whatever the case and the accents.
fn calls(word: &[u8], name: &Name) -> bool {
    let first = name.as_bytes().split(|&byte| is_gap(byte)).next().unwrap_or(&[]);
    let plain = |byte: u8| Name::initial_of(byte).unwrap_or(byte);
    (word.len() == 1 || word.len() == first.len())
        && word.iter().zip(first).all(|(&typed, &own)| plain(typed) == plain(own))
}

impl<'a> Scanner<'a> {
    pub fn new(line: &'a [u8]) -> Scanner<'a> {
        Scanner { line, at: 0, start: 0, hint: Hint::NONE }
    }

    /// The next word, or nothing at the line's end.
    pub fn word(&mut self) -> &'a [u8] {
        while self.line.get(self.at).is_some_and(|&byte| is_gap(byte)) {
            self.at += 1;
        }
        self.start = self.at;
        while self.line.get(self.at).is_some_and(|&byte| !is_gap(byte)) {
            self.at += 1;
        }
        self.line.get(self.start..self.at).unwrap_or(&[])
    }

    /// The next word, which is left to be taken.
    pub fn peek(&mut self) -> &'a [u8] {
        let word = self.word();
        self.at = self.start;
        word
    }

    pub fn is_done(&mut self) -> bool {
        self.peek().is_empty()
    }

    /// All that is left of the line.
    pub fn rest(&mut self) -> &'a [u8] {
        while self.line.get(self.at) == Some(&b' ') {
            self.at += 1;
        }
        self.start = core::mem::replace(&mut self.at, self.line.len());
        self.line.get(self.start..).unwrap_or(&[])
    }

    pub fn whole(&self) -> &'a [u8] {
        self.line.trim_ascii_start()
    }

    /// Takes the last word off the line, if a comma comes before it.
    pub fn after_last_comma(&mut self) -> Option<Scanner<'a>> {
        let comma = self.line.iter().rposition(|&byte| byte == b',').filter(|&at| at >= self.at)?;
        let last = Scanner { line: self.line, at: comma, start: comma, hint: Hint::NONE };
        self.line = &self.line[..comma];
        Some(last)
    }

    /// Takes the next word if it is in a list, and gives its place there.
    pub fn take(&mut self, list: &str) -> Option<usize> {
        let place = place_in(list, self.peek())?;
        self.word();
        Some(place)
    }

    pub fn eat(&mut self, word: &str) -> bool {
        self.take(word).is_some()
    }

    /// As [`Scanner::take`], where no other word will do.
    pub fn choice(&mut self, list: &'static str) -> Result<usize, Slip> {
        self.hint.words = list;
        self.take(list).ok_or(Slip::Choice)
    }

    /// A mistake whose words tell a limit.
    pub fn past(&mut self, limit: usize, slip: Slip) -> Slip {
        self.hint.numbers[0] = limit as u32;
        slip
    }

    pub fn long(&mut self, least: u8, most: u32) -> Result<u32, Slip> {
        self.hint.numbers = [least.into(), most];
        Allowed::Range(least, most).read(self.word()).ok_or(Slip::Number)
    }

    pub fn number(&mut self, least: u8, most: u16) -> Result<u16, Slip> {
        self.long(least, most.into()).map(|number| number as u16)
    }

    pub fn has_number(&mut self) -> bool {
        self.peek().first().is_some_and(u8::is_ascii_digit)
    }

    pub fn square(&mut self, grid: Grid) -> Result<Square, Slip> {
        let last = Square::new(grid.width - 1, grid.height - 1);
        let mut part = |most: u8| {
            let number = self.number(0, most.into());
            self.hint.numbers = [last.x.into(), last.y.into()];
            number.map(|number| number as u8).map_err(|_| Slip::Square)
        };
        Ok(Square::new(part(last.x)?, part(last.y)?))
    }

    /// A square, or two corners with "to" between them.
    pub fn area(&mut self, grid: Grid) -> Result<Area, Slip> {
        let mut area = Area::of(self.square(grid)?);
        if self.eat("to") {
            self.peek();
            let start = self.start;
            area.last = self.square(grid)?;
            if area.last.x < area.first.x || area.last.y < area.first.y {
                self.start = start;
                return Err(Slip::Corners);
            }
        }
        Ok(area)
    }

    pub fn lord(&mut self, setup: &Setup) -> Result<Lord, Slip> {
        let word = self.word();
        let named = Lords::first(setup.lords).find(|&lord| calls(word, &setup.seats[lord].name));
        named.or(same(word, b"you").then_some(Lord::First)).ok_or(Slip::Lord)
    }

    /// One lord or more, up to the line's end, as a clause's set.
    pub fn lords(&mut self, setup: &Setup) -> Result<u8, Slip> {
        let mut set = 0;
        while set == 0 || !self.is_done() {
            set |= 1 << self.lord(setup)? as u8;
        }
        Ok(set)
    }
}
