//! Code page 437, which the game speaks, and Unicode, which editors and terminals speak.

use crate::base::text::Line;

/// The characters from 80h on.
const UPPER: [u16; 128] = code_points(
    "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐\
     └┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u{A0}",
);

/// Decodes a table while compiling.
const fn code_points<const N: usize>(text: &str) -> [u16; N] {
    let mut points = [0; N];
    let mut rest = text.as_bytes();
    let mut at = 0;
    while let Some((point, after)) = first_point(rest) {
        points[at] = point as u16;
        rest = after;
        at += 1;
    }
    assert!(at == N);
    points
}

/// Splits off a UTF-8 sequence of more than one byte.
const fn first_point(text: &[u8]) -> Option<(u32, &[u8])> {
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

/// The byte for a Unicode character, if the code page has one.
#[inline(never)]
pub(crate) fn from_unicode(point: u32) -> Option<u8> {
    match point {
        ..0x80 => Some(point as u8),
        // Word processors and phones put in no-break spaces and curled apostrophes unasked.
        0xA0 => Some(b' '),
        0x2019 => Some(b'\''),
        _ => UPPER.iter().position(|&upper| u32::from(upper) == point).map(|at| at as u8 | 0x80),
    }
}

/// Reads text that is UTF-8 or code page 437. Its accented letters cannot begin a UTF-8 sequence,
/// so the two are told apart. `None` means a character that the code page lacks.
pub(crate) fn decode(mut text: &[u8]) -> Option<Line> {
    let mut line = Line::new("");
    while let Some((&byte, rest)) = text.split_first() {
        let (byte, rest) = match first_point(text) {
            Some((point, rest)) => (from_unicode(point)?, rest),
            None => (byte, rest),
        };
        line.push(byte);
        text = rest;
    }
    Some(line)
}

#[inline(never)]
pub(crate) fn to_unicode(byte: u8) -> u16 {
    if byte < 0x80 { byte.into() } else { UPPER[usize::from(byte & 0x7F)] }
}

#[inline(never)]
pub(crate) fn push_utf8(line: &mut Line, point: u16) {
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
pub(crate) fn encode(text: &[u8]) -> Line {
    let mut line = Line::new("");
    for &byte in text {
        push_utf8(&mut line, to_unicode(byte));
    }
    line
}
