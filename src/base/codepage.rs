//! Code page 437, which the game speaks, and Unicode, which editors and terminals speak.

use super::text::Line;

/// What a PC's screen shows for each byte.
const CHARACTERS: [u16; 256] = code_points(concat!(
    " ☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼",
    " !\"#$%&'()*+,-./0123456789:;<=>?",
    "@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_",
    "`abcdefghijklmnopqrstuvwxyz{|}~⌂",
    "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒ",
    "áíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐",
    "└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀",
    "αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u{A0}",
));

/// The half from 80h on, which is all that DOS needs in its data segment.
const UPPER: [u16; 128] = *CHARACTERS.last_chunk().unwrap();

const NO_BREAK_SPACE: u32 = 0xA0;
const CURLED_APOSTROPHE: u32 = 0x2019;

/// Decodes a table while compiling.
const fn code_points<const N: usize>(text: &str) -> [u16; N] {
    let mut points = [0; N];
    let mut rest = text.as_bytes();
    let mut at = 0;
    while let [first, after @ ..] = rest {
        let (point, after) = match split_sequence(rest) {
            Some(sequence) => sequence,
            None => (*first as u32, after),
        };
        points[at] = point as u16;
        rest = after;
        at += 1;
    }
    assert!(at == N);
    points
}

/// Splits off a UTF-8 sequence of more than one byte, as its code point and the rest.
pub const fn split_sequence(text: &[u8]) -> Option<(u32, &[u8])> {
    let [lead @ 0xC2..=0xF4, rest @ ..] = text else { return None };
    let mut rest = rest;
    let mut length = (!*lead).leading_zeros();
    let mut point = *lead as u32 & (0x7F >> length);
    while length > 1 {
        let [next @ 0x80..=0xBF, after @ ..] = rest else { return None };
        point = point << 6 | (*next as u32 & 0x3F);
        rest = after;
        length -= 1;
    }
    Some((point, rest))
}

/// The byte that shows as a character, pictures included. It is for constants, where a character
/// that the code page lacks stops the build.
pub const fn sign(point: u32) -> u8 {
    let mut byte = CHARACTERS.len() - 1;
    while CHARACTERS[byte] as u32 != point {
        byte -= 1;
    }
    byte as u8
}

/// The character that a PC shows for a byte. It is never a control character.
#[cfg(any(not(target_os = "none"), target_family = "wasm"))]
pub fn glyph(byte: u8) -> char {
    char::from_u32(CHARACTERS[usize::from(byte)].into()).unwrap_or(' ')
}

/// The byte for a character of text, if the code page has one.
pub fn from_unicode(point: u32) -> Option<u8> {
    match point {
        0..0x80 => Some(point as u8),
        // Word processors and phones put these in unasked.
        NO_BREAK_SPACE => Some(b' '),
        CURLED_APOSTROPHE => Some(b'\''),
        _ => UPPER.iter().position(|&upper| u32::from(upper) == point).map(|at| at as u8 | 0x80),
    }
}

/// The code point of a byte of text.
pub fn to_unicode(byte: u8) -> u16 {
    if byte < 0x80 { byte.into() } else { UPPER[usize::from(byte & 0x7F)] }
}

/// Reads text that is UTF-8 or code page 437. Its accented letters cannot begin a UTF-8 sequence,
/// so the two are told apart. A character that the code page lacks becomes a question mark.
fn decode_lossily(mut text: &[u8]) -> (Line, bool) {
    let mut line = Line::new("");
    let mut is_whole = true;
    while let Some((&first, rest)) = text.split_first() {
        let (byte, rest) = match split_sequence(text) {
            Some((point, rest)) => (from_unicode(point), rest),
            None => (Some(first), rest),
        };
        is_whole &= byte.is_some();
        line.push(byte.unwrap_or(b'?'));
        text = rest;
    }
    (line, is_whole)
}

/// A message that may hold a path in UTF-8, as nearly as the screen can show it.
pub fn for_screen(text: &[u8]) -> Line {
    decode_lossily(text).0
}

/// As [`decode_lossily`], but `None` if the code page lacks a character.
pub fn decode(text: &[u8]) -> Option<Line> {
    let (line, is_whole) = decode_lossily(text);
    is_whole.then_some(line)
}

pub fn push_utf8(line: &mut Line, point: u16) {
    if point < 0x80 {
        return line.push(point as u8);
    }
    if point < 0x800 {
        line.push(0xC0 | (point >> 6) as u8);
    } else {
        line.push(0xE0 | (point >> 12) as u8);
        line.push(0x80 | (point >> 6) as u8 & 0x3F);
    }
    line.push(0x80 | point as u8 & 0x3F);
}

/// Turns code page 437 into UTF-8.
pub fn encode(text: &[u8]) -> Line {
    let mut line = Line::new("");
    for &byte in text {
        push_utf8(&mut line, to_unicode(byte));
    }
    line
}
