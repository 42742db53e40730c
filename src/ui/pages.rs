//! Text and pictures from the book.

use super::console::Console;
use super::theme::{BRIGHT, Ink, NOTICE, PLAIN};
use crate::base::text::Line;
use crate::machine::COLUMNS;
use crate::ui::content::{BOOK_BYTES, Page};

/// The line at `*page`, which it moves to the next; none at the end of the page.
#[inline(never)]
pub fn line(console: &mut Console, page: &mut Page) -> Option<Line> {
    let (mut bytes, at) = ([0; 128], usize::from(page.0));
    let bytes = bytes.get_mut(..(BOOK_BYTES - at).min(128))?;
    console.platform.read_book(at, bytes);
    let text = bytes.split(|&byte| byte == b'\n').next().filter(|text| !text.starts_with(b"@"))?;
    page.0 += text.len() as u16 + 1;
    let mut line = Line::new("");
    line.text(text);
    Some(line)
}

/// Prints a page. A line that begins with `#` is a heading.
#[inline(never)]
pub fn print(console: &mut Console, mut page: Page, column: usize, mut row: usize) -> usize {
    while let Some(line) = line(console, &mut page) {
        let (ink, text) =
            line.strip_prefix(b"#").map_or((PLAIN, &*line), |heading| (NOTICE, heading));
        console.screen.print(column, row, ink, text);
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

/// Draws a picture, two of its lines to a row of the screen.
#[inline(never)]
pub fn paint(console: &mut Console, mut page: Page, column: usize, mut row: usize, livery: Ink) {
    while let (Some(above), Some(below)) = (line(console, &mut page), line(console, &mut page)) {
        let cells = console.screen.cells.iter_mut().skip(row * COLUMNS + column);
        for (at, cell) in cells.take(above.len().max(below.len())).enumerate() {
            let (mut upper, mut lower) = (dot(&above, at, livery), dot(&below, at, livery));
            if console.screen.mono {
                // Blue, red and dark grey are the shadows. Two lit dots can have only one brightness.
                let lit = |dot: Ink| {
                    if matches!(dot, 0 | 1 | 4 | 8) {
                        0
                    } else if dot > 8 {
                        BRIGHT
                    } else {
                        PLAIN
                    }
                };
                (upper, lower) = (lit(upper), lit(lower));
                if upper != 0 && lower != 0 {
                    lower = upper;
                }
            }
            // Only the dark colours can be a background.
            let (glyph, ink) = match upper.cmp(&lower) {
                core::cmp::Ordering::Equal if upper == 0 => (b' ', PLAIN),
                core::cmp::Ordering::Equal => (0xDB, upper),
                core::cmp::Ordering::Greater => (0xDF, (lower & 7) << 4 | upper),
                core::cmp::Ordering::Less => (0xDC, (upper & 7) << 4 | lower),
            };
            *cell = u16::from(ink) << 8 | u16::from(glyph);
        }
        row += 1;
    }
}
