//! Values as people type them, on the command line or in a file.

use super::text::Line;
use crate::say;

/// What a setting allows.
#[derive(Clone, Copy)]
pub enum Allowed {
    /// A whole number from the first to the second.
    Range(u8, u32),
    /// One of these words, or enough of its beginning to tell it from the others.
    Words(&'static [&'static str]),
}

impl Allowed {
    pub const ANY: Allowed = Allowed::Range(0, u32::MAX);
    pub const ONE_TO_FIVE: Allowed = Allowed::Range(1, 5);

    /// The number typed, or the place of the word in the list.
    pub fn read(self, typed: &[u8]) -> Option<u32> {
        if typed.is_empty() {
            return None;
        }
        match self {
            Allowed::Range(least, most) => {
                whole_number(typed).filter(|number| (u32::from(least)..=most).contains(number))
            }
            Allowed::Words(words) => only_word_begun(words, typed),
        }
    }

    /// As [`Allowed::read`], with a complaint that names the setting and what it allows.
    pub fn demand(self, setting: &[u8], typed: &[u8]) -> Result<u32, Line> {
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

fn whole_number(typed: &[u8]) -> Option<u32> {
    let mut number = 0u32;
    for byte in typed {
        let digit = byte.checked_sub(b'0').filter(|&digit| digit < 10)?;
        number = number.checked_mul(10)?.checked_add(digit.into())?;
    }
    Some(number)
}

/// The place of the one word that begins with `typed`.
fn only_word_begun(words: &[&str], typed: &[u8]) -> Option<u32> {
    let mut found = None;
    for (at, word) in words.iter().enumerate() {
        if begins(word.as_bytes(), typed) {
            if found.is_some() {
                return None;
            }
            found = Some(at as u32);
        }
    }
    found
}

/// Whether a text begins with another, in any letter case.
pub fn begins(text: &[u8], start: &[u8]) -> bool {
    text.get(..start.len()).is_some_and(|first| same(first, start))
}

/// Ends a complaint with what was typed, if anything was.
pub fn refuse(line: &mut Line, typed: &[u8]) {
    if !typed.is_empty() {
        line.then(", not ");
        quote(line, typed);
    }
    line.push(b'.');
}

/// Echoes what was typed, cut so that the rest of the message fits, and with no control character.
pub fn quote(line: &mut Line, typed: &[u8]) {
    const LONGEST: usize = 24;
    line.push(b'"');
    for &byte in typed.iter().take(LONGEST) {
        line.push(if byte.is_ascii_control() { b'?' } else { byte });
    }
    line.then(if typed.len() > LONGEST { "...\"" } else { "\"" });
}

/// Whether two texts are the same but for letter case.
pub fn same(one: &[u8], other: &[u8]) -> bool {
    one.len() == other.len() && one.iter().zip(other).all(|(a, b)| a.eq_ignore_ascii_case(b))
}

pub fn trim(mut text: &[u8]) -> &[u8] {
    while let [0..=b' ', rest @ ..] | [rest @ .., 0..=b' '] = text {
        text = rest;
    }
    text
}

/// Takes off the blanks around a value, and the quotes within them.
pub fn bare(text: &[u8]) -> &[u8] {
    match trim(text) {
        [b'"', inner @ .., b'"'] => inner,
        text => text,
    }
}

/// Splits at the last of any of `marks`.
pub fn split_last<'a>(text: &'a [u8], marks: &[u8]) -> Option<(&'a [u8], &'a [u8])> {
    let at = text.iter().rposition(|byte| marks.iter().any(|mark| mark == byte))?;
    Some((text.get(..at)?, bare(text.get(at + 1..)?)))
}
