//! Text and pictures from the content.

use super::console::Console;
use super::ink::{BRIGHT, DIM, Ink, NOTICE, PLAIN};
use crate::base::text::Line;
use crate::ui::content::{BOOK_BYTES, Page};
use core::cmp::Ordering;

/// No line of the content is longer.
const LONGEST_LINE: usize = 128;

const FULL_BLOCK: u8 = 0xDB;
const LOWER_HALF: u8 = 0xDC;
const UPPER_HALF: u8 = 0xDF;

/// The line at `*page`, which it moves to the next; none at the end of the page.
pub fn line(console: &mut Console, page: &mut Page) -> Option<Line> {
    let at = usize::from(page.0);
    let mut bytes = [0; LONGEST_LINE];
    let bytes = &mut bytes[..(BOOK_BYTES - at).min(LONGEST_LINE)];
    console.banks().read_content(at, bytes);
    let text = bytes.split(|&byte| byte == b'\n').next()?;
    if text.starts_with(b"@") {
        return None;
    }
    page.0 += text.len() as u16 + 1;
    let mut line = Line::new("");
    line.text(text);
    Some(line)
}

/// Prints a page, and returns the row after it. A line that begins with `#` is a heading.
pub fn print(console: &mut Console, mut page: Page, column: usize, mut row: usize) -> usize {
    while let Some(line) = line(console, &mut page) {
        match line.strip_prefix(b"#") {
            Some(heading) => console.screen.print(column, row, NOTICE, heading),
            None => console.screen.print(column, row, PLAIN, &line),
        };
        row += 1;
    }
    row
}

/// The colour of a picture's dot: a hexadecimal digit, `L` for a lord's, or a space for black.
fn dot(line: &Line, at: usize, livery: Ink) -> Ink {
    match line.get(at) {
        Some(digit @ b'1'..=b'9') => digit - b'0',
        Some(digit @ b'A'..=b'F') => digit - b'A' + 10,
        Some(b'L') => livery,
        _ => 0,
    }
}

/// A dot on a screen without colour, where blue, red and dark grey are the shadows.
fn brightness(dot: Ink) -> Ink {
    match dot {
        0 | 1 | 4 | DIM => 0,
        ..DIM => PLAIN,
        _ => BRIGHT,
    }
}

/// The cell that shows two dots. Only the dark colours can be a background.
fn two_dots(upper: Ink, lower: Ink) -> u16 {
    let (glyph, ink) = match upper.cmp(&lower) {
        Ordering::Equal if upper == 0 => (b' ', PLAIN),
        Ordering::Equal => (FULL_BLOCK, upper),
        Ordering::Greater => (UPPER_HALF, (lower & 7) << 4 | upper),
        Ordering::Less => (LOWER_HALF, (upper & 7) << 4 | lower),
    };
    u16::from(ink) << 8 | u16::from(glyph)
}

/// Draws a picture, two of its lines to a row of the screen.
pub fn paint(console: &mut Console, mut page: Page, column: usize, mut row: usize, livery: Ink) {
    while let (Some(above), Some(below)) = (line(console, &mut page), line(console, &mut page)) {
        let mono = console.screen.mono;
        let cells = console.screen.row_mut(row).iter_mut().skip(column);
        for (at, cell) in cells.take(above.len().max(below.len())).enumerate() {
            let mut upper = dot(&above, at, livery);
            let mut lower = dot(&below, at, livery);
            if mono {
                upper = brightness(upper);
                lower = brightness(lower);
                // Two lit dots can have only one brightness.
                if upper != 0 && lower != 0 {
                    lower = upper;
                }
            }
            *cell = two_dots(upper, lower);
        }
        row += 1;
    }
}
