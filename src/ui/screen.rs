//! The 80x25 cells, and writing on them.

use super::theme::{self, CURSOR, FRAME, HEADING, Ink, KEY, PLAIN};
use crate::base::text::{KEY_MARK, Line};
use crate::machine::{COLUMNS, Cells, Key, ROWS};

/// The three lines below the map.
pub const BAR_ROW: usize = 22;
pub const MESSAGE_ROW: usize = 23;
pub const LAST_ROW: usize = 24;

/// Set in the cells that spell a key.
const HOT: u16 = 0x8000;

pub struct Screen {
    pub cells: Cells,
    pub mono: bool,
}

/// The columns that a text takes.
#[inline(never)]
pub fn width(text: &[u8]) -> usize {
    text.iter().filter(|&&byte| byte != KEY_MARK).count()
}

impl Screen {
    #[inline(never)]
    fn cell(&self, glyph: u8, ink: Ink) -> u16 {
        let ink = if self.mono { theme::without_colour(ink) } else { ink };
        u16::from(ink) << 8 | u16::from(glyph)
    }

    /// Repeats a glyph from a place on, into the next rows too.
    #[inline(never)]
    pub fn fill(&mut self, column: usize, row: usize, count: usize, glyph: u8, ink: Ink) {
        let cell = self.cell(glyph, ink);
        self.cells.iter_mut().skip(row * COLUMNS + column).take(count).for_each(|at| *at = cell);
    }

    #[inline(never)]
    pub fn clear_rows(&mut self, row: usize, rows: usize) {
        self.fill(0, row, rows * COLUMNS, b' ', PLAIN);
    }

    /// Writes as much as fits the row, and returns the column after it.
    #[inline(never)]
    pub fn print(&mut self, mut column: usize, row: usize, ink: Ink, text: &[u8]) -> usize {
        let mut pens = [self.cell(0, ink), self.cell(0, ink & 0xF0 | KEY) | HOT];
        if ink == CURSOR {
            pens[1] = pens[0] | HOT;
        } else if self.mono && text.contains(&KEY_MARK) {
            // Keys stand out only if the rest is not bright too.
            pens[0] = self.cell(0, PLAIN);
        }
        for &byte in text {
            if byte == KEY_MARK {
                pens.swap(0, 1);
            } else if let (..COLUMNS, Some(cell)) =
                (column, self.cells.get_mut(row * COLUMNS + column))
            {
                *cell = pens[0] | u16::from(byte);
                column += 1;
            }
        }
        column
    }

    /// Writes so that the text ends before a column.
    #[inline(never)]
    pub fn right(&mut self, end: usize, row: usize, ink: Ink, text: &[u8]) {
        self.print(end.saturating_sub(width(text)), row, ink, text);
    }

    #[inline(never)]
    pub fn figure(&mut self, end: usize, row: usize, ink: Ink, number: i32) {
        self.right(end, row, ink, Line::new("").number(number));
    }

    #[inline(never)]
    pub fn centre(&mut self, row: usize, ink: Ink, text: &[u8]) {
        self.right((COLUMNS + width(text)) / 2, row, ink, text);
    }

    /// Replaces a row. A text too long for it goes on in the next, and then this returns true.
    #[inline(never)]
    pub fn line(&mut self, row: usize, ink: Ink, text: &[u8]) -> bool {
        let long = width(text) >= COLUMNS;
        let space = text.iter().take(COLUMNS).rposition(|&byte| byte == b' ');
        let cut = space.filter(|&at| text.len() - at <= COLUMNS).unwrap_or(COLUMNS - 1);
        let (first, rest) = text.split_at_checked(cut).filter(|_| long).unwrap_or((text, &[]));
        self.clear_rows(row, 1 + usize::from(long));
        self.print(1, row, ink, first);
        self.print(usize::from(!rest.starts_with(b" ")), row + 1, ink, rest);
        long
    }

    /// A double line across the screen, with a title set in it.
    #[inline(never)]
    pub fn rule(&mut self, row: usize, title: &[u8]) {
        self.fill(0, row, COLUMNS, 0xCD, FRAME);
        if !title.is_empty() {
            let length = width(title) + 2;
            self.fill(COLUMNS.saturating_sub(length) / 2, row, length, b' ', PLAIN);
            self.centre(row, HEADING, title);
        }
    }

    /// An empty page under a title, with two lines at its foot for prompts.
    #[inline(never)]
    pub fn sheet(&mut self, title: &[u8]) {
        self.clear_rows(0, ROWS);
        self.rule(0, title);
        self.rule(BAR_ROW, b"");
    }

    /// The key whose name, or whose label, is at a place.
    pub fn key_at(&self, column: usize, row: usize) -> Option<Key> {
        let cells = self.cells.as_chunks::<COLUMNS>().0.get(row)?;
        let is_hot = |cell: &u16| cell & HOT != 0;
        let before = cells.get(..=column)?;
        let last = before.iter().rposition(is_hot)?;
        // A label ends at two spaces.
        if before[last..].windows(2).any(|pair| pair[0] as u8 == b' ' && pair[1] as u8 == b' ') {
            return None;
        }
        let first = before[..last].iter().rposition(|cell| !is_hot(cell)).map_or(0, |at| at + 1);
        let second = cells.get(first + 1).copied().filter(is_hot).unwrap_or(0);
        Some(match (cells[first] as u8, second as u8) {
            (b'E', b'N') => Key::Enter,
            (b'E', b'S') => Key::Escape,
            (b'I', b'N') | (b'C', b'T') => Key::Insert,
            (b'D', b'E') => Key::Delete,
            (b'S', b'P') => Key::Char(b' '),
            (b'F', digit @ b'1'..=b'9') => Key::Function(digit - b'0'),
            (arrow @ 0x18..=0x1B, _) => Key::Arrow(crate::rules::Direction::from_eighths(
                [0, 4, 2, 6][usize::from(arrow & 3)],
            )),
            (letter, _) => Key::Char(letter),
        })
    }
}
