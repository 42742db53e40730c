//! The game's bytes as Unicode, and back.

use crate::base::codepage::{self, glyph};
use std::string::String;

/// The byte for a printable character, if code page 437 has it.
pub fn typed_byte(typed: char) -> Option<u8> {
    codepage::from_unicode(typed.into()).filter(|byte| !byte.is_ascii_control())
}

/// A message or a path, which may mix code page 437 with UTF-8 from the command line.
pub fn printable(text: &[u8]) -> String {
    let mut string = String::new();
    for chunk in text.utf8_chunks() {
        string.extend(chunk.valid().chars().map(|c| if c.is_control() { '?' } else { c }));
        string.extend(chunk.invalid().iter().map(|&byte| glyph(byte)));
    }
    string
}
