//! Values as people type them, on the command line or in a file.

use crate::base::codepage;
use crate::base::text::Line;
use crate::rules::{Level, MAX_LORDS, Name, NameError, Seat};
use crate::say;

/// What a setting allows.
#[derive(Clone, Copy)]
pub(crate) enum Allowed {
    /// A whole number from the first to the second.
    Range(u8, u32),
    /// One of these words, or enough of its beginning to tell it from the others.
    Words(&'static [&'static str]),
}

impl Allowed {
    pub(crate) const ANY: Allowed = Allowed::Range(0, u32::MAX);
    pub(crate) const LORDS: Allowed = Allowed::Range(1, MAX_LORDS as u32);
    pub(crate) const ONE_TO_FIVE: Allowed = Allowed::Range(1, 5);

    /// The number typed, or the place of the word in the list.
    #[inline(never)]
    pub(crate) fn read(self, typed: &[u8]) -> Option<u32> {
        if typed.is_empty() {
            return None;
        }
        let mut found = None;
        match self {
            Allowed::Range(least, most) => {
                let mut number = 0u32;
                for byte in typed {
                    let digit = byte.checked_sub(b'0').filter(|&digit| digit < 10)?;
                    number = number.checked_mul(10)?.checked_add(digit.into())?;
                }
                found = (u32::from(least)..=most).contains(&number).then_some(number);
            }
            Allowed::Words(words) => {
                for (at, word) in words.iter().enumerate() {
                    let begins = word.as_bytes().get(..typed.len()).is_some_and(|w| same(w, typed));
                    if begins && found.replace(at as u32).is_some() {
                        return None;
                    }
                }
            }
        }
        found
    }

    /// As [`Allowed::read`], with a complaint that names the setting and what it allows.
    #[inline(never)]
    pub(crate) fn demand(self, setting: &[u8], typed: &[u8]) -> Result<u32, Line> {
        self.read(typed).ok_or_else(|| {
            let mut line = say!("{} takes ", setting);
            match self {
                Allowed::Range(least, most) => {
                    line.then("a number from {} to {}").unsigned(least.into()).unsigned(most);
                }
                Allowed::Words(words) => {
                    for (at, word) in words.iter().enumerate() {
                        if at > 0 {
                            line.then(if at + 1 == words.len() { " or " } else { ", " });
                        }
                        line.then(word);
                    }
                }
            }
            refuse(&mut line, typed);
            line
        })
    }
}

/// Ends a complaint with what was typed, if anything was.
#[inline(never)]
pub(crate) fn refuse(line: &mut Line, typed: &[u8]) {
    if !typed.is_empty() {
        line.then(", not ");
        quote(line, typed);
    }
    line.push(b'.');
}

/// Echoes what was typed, cut so that the rest of the message fits, and with no control character.
#[inline(never)]
pub(crate) fn quote(line: &mut Line, typed: &[u8]) {
    const LONGEST: usize = 24;
    line.push(b'"');
    for &byte in typed.iter().take(LONGEST) {
        line.push(if byte.is_ascii_control() { b'?' } else { byte });
    }
    line.then(if typed.len() > LONGEST { "...\"" } else { "\"" });
}

/// Whether two texts are the same but for letter case.
#[inline(never)]
pub(crate) fn same(one: &[u8], other: &[u8]) -> bool {
    one.len() == other.len() && one.iter().zip(other).all(|(a, b)| a.eq_ignore_ascii_case(b))
}

#[inline(never)]
pub(super) fn trim(mut text: &[u8]) -> &[u8] {
    while let [..=b' ', rest @ ..] | [rest @ .., ..=b' '] = text {
        text = rest;
    }
    text
}

/// Takes off the blanks around a value, and the quotes within them.
#[inline(never)]
pub(crate) fn bare(text: &[u8]) -> &[u8] {
    match trim(text) {
        [b'"', inner @ .., b'"'] => inner,
        text => text,
    }
}

/// Splits at the last of any of `marks`.
#[inline(never)]
pub(super) fn split_last<'a>(text: &'a [u8], marks: &[u8]) -> Option<(&'a [u8], &'a [u8])> {
    let at = text.iter().rposition(|byte| marks.iter().any(|mark| mark == byte))?;
    Some((text.get(..at)?, bare(text.get(at + 1..)?)))
}

#[inline(never)]
pub(super) fn name(typed: &[u8]) -> Result<Name, Line> {
    match codepage::decode(typed) {
        Some(text) => Name::new(&text).map_err(|error| error.explain()),
        None => Err(say!("A name holds only the characters of code page 437.")),
    }
}

/// Reads `name[,level]`, and gives that human the first free seat.
#[inline(never)]
pub(crate) fn sit(seats: &mut [Option<Seat>; MAX_LORDS], typed: &[u8]) -> Result<(), Line> {
    let mut seat = Seat { human: true, ..Seat::EMPTY };
    let mut called = typed;
    if let Some((before, level)) = split_last(typed, b",") {
        let level = Allowed::Words(&Level::NAMES).demand(b"A level", level)?;
        seat.level = Level::ALL[level as usize];
        called = before;
    }
    seat.name = name(bare(called))?;
    for place in seats {
        let Some(other) = place else {
            *place = Some(seat);
            return Ok(());
        };
        if other.name.initial() == seat.name.initial() {
            return Err(NameError::Clash(other.name).explain());
        }
    }
    Err(say!("A game has at most six lords."))
}
