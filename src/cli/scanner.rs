//! Cuts a command line into options and their values.

use crate::base::parse::bare;

pub(super) struct Scanner<'a> {
    pub(super) rest: &'a [u8],
    /// Whether a shell has split the words already, and ended each with a zero.
    pub(super) split: bool,
    /// Whether the last option began with a slash, so that another may run on from it.
    pub(super) slashed: bool,
}

impl<'a> Scanner<'a> {
    pub(super) fn tail(rest: &'a [u8]) -> Scanner<'a> {
        Scanner { rest, split: false, slashed: false }
    }

    pub(super) fn arguments(rest: &'a [u8]) -> Scanner<'a> {
        Scanner { rest, split: true, slashed: false }
    }

    fn is_blank(&self, byte: u8) -> bool {
        byte == 0 || byte <= b' ' && !self.split
    }

    pub(super) fn skip_blanks(&mut self) {
        while let [0..=b' ', rest @ ..] = self.rest {
            self.rest = rest;
        }
    }

    /// Takes the next byte if it is one of `these`.
    pub(super) fn eat(&mut self, these: &[u8]) -> bool {
        let found = self.rest.first().is_some_and(|first| these.iter().any(|byte| byte == first));
        self.take(found.into());
        found
    }

    fn take(&mut self, length: usize) -> &'a [u8] {
        let (taken, rest) = self.rest.split_at_checked(length).unwrap_or((self.rest, &[]));
        self.rest = rest;
        taken
    }

    /// The letters and digits that name an option.
    pub(super) fn keyword(&mut self) -> &'a [u8] {
        let letters = self.rest.iter().take_while(|&&b| b.is_ascii_alphanumeric() || b == b'?');
        self.take(letters.count())
    }

    /// Whether a word ends here, or another option runs on.
    pub(super) fn at_break(&self) -> bool {
        matches!(self.rest, [] | [0..=b' ' | b'/', ..])
    }

    /// The text up to a blank, or a slash if `slash_ends`. A blank in quotes or after a comma
    /// does not end it.
    pub(super) fn value(&mut self, slash_ends: bool) -> &'a [u8] {
        let mut length = 0;
        let mut quoted = false;
        let mut last = 0;
        for &byte in self.rest {
            if self.is_blank(byte) {
                if !quoted && last != b',' {
                    break;
                }
            } else if byte == b'/' && slash_ends && !quoted && length > 0 {
                break;
            } else {
                last = byte;
                quoted ^= byte == b'"' && !self.split;
            }
            length += 1;
        }
        self.take(length)
    }

    /// Opens a DOS word that is quoted whole, as in `"/PLAYER:Anne Marie"`.
    pub(super) fn quoted_word(&mut self) -> Option<Scanner<'a>> {
        if self.split || self.rest.first() != Some(&b'"') {
            return None;
        }
        Some(Scanner::arguments(bare(self.value(true))))
    }
}
