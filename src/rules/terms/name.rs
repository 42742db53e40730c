//! A lord's name, and the initial that marks his pieces.

use crate::base::text::{Line, Word};

/// Up to [`Name::LONGEST`] characters of code page 437, the first of them a letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Name(pub(in crate::rules) [u8; Name::LONGEST]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameError {
    Empty,
    TooLong,
    NoInitial,
    Unprintable,
    /// The lord who has this initial already.
    Clash(Name),
}

/// The plain capital of each accented letter from 80h on. Those past A5h are code page 850's.
const PLAIN: &[u8; 128] = b"CUEAAAACEEEIIIAAEAAOOOUUYOUO.O..AIOUNN...............AAA........\
    ......AA........DDEEEIIII.....I.OSOOOO...UUUYY..................";

impl Name {
    pub const LONGEST: usize = 12;
    pub const NONE: Name = Name([0; Name::LONGEST]);

    /// Takes a name as typed; spaces around it do not count.
    pub fn new(typed: &[u8]) -> Result<Name, NameError> {
        let typed = typed.trim_ascii();
        let first = *typed.first().ok_or(NameError::Empty)?;
        let mut name = Name::NONE;
        name.0.get_mut(..typed.len()).ok_or(NameError::TooLong)?.copy_from_slice(typed);
        if typed.iter().any(|&byte| byte < b' ' || byte == 0x7F || byte == 0xFF) {
            return Err(NameError::Unprintable);
        }
        Name::initial_of(first).map(|_| name).ok_or(NameError::NoInitial)
    }

    /// The capital, A to Z, that a typed letter stands for.
    pub fn initial_of(letter: u8) -> Option<u8> {
        let plain = letter.checked_sub(0x80).map_or(letter, |at| PLAIN[usize::from(at)]);
        plain.is_ascii_alphabetic().then(|| plain.to_ascii_uppercase())
    }

    pub fn initial(&self) -> u8 {
        Name::initial_of(self.0[0]).unwrap_or(b'?')
    }

    pub fn as_bytes(&self) -> &[u8] {
        self.0.split(|&byte| byte == 0).next().unwrap_or(&[])
    }
}

impl Word for &Name {
    fn fill(self, line: &mut Line) {
        line.text(self.as_bytes());
    }
}
