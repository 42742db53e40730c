//! Values as people type them, on the command line or in a file.

use super::codepage;
use crate::rules::{Level, MAX_LORDS, Name, NameError, Seat};
use crate::say;
use crate::text::Line;

/// What a setting allows.
#[derive(Clone, Copy)]
pub(crate) enum Allowed {
    /// A whole number from the first to the second.
    Range(u8, u32),
    /// One of these words, or enough of its beginning to tell it from the others.
    Words(&'static [&'static str]),
}

impl Allowed {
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

/// Takes off the blanks around a value, and the quotes within them.
#[inline(never)]
pub(crate) fn bare(mut text: &[u8]) -> &[u8] {
    while let [..=b' ', rest @ ..] | [rest @ .., ..=b' '] = text {
        text = rest;
    }
    match text {
        [b'"', inner @ .., b'"'] => inner,
        _ => text,
    }
}

#[inline(never)]
pub(crate) fn name(typed: &[u8]) -> Result<Name, Line> {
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
    if let Some(comma) = typed.iter().rposition(|&byte| byte == b',') {
        let level = Allowed::Words(&Level::NAMES).demand(b"A level", bare(&typed[comma + 1..]))?;
        seat.level = Level::ALL[level as usize];
        called = &typed[..comma];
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
