//! The 80x25 cells, and writing on them.

use super::ink::{self, CURSOR, FRAME, HEADING, Ink, KEY, PLAIN};
use crate::base::text::{KEY_MARK, Line};
use crate::machine::{COLUMNS, Cells, Devices, Key, ROWS};
use crate::rules::Direction;
use crate::ui::content::tiles;
use core::ops::Range;

/// The three lines below the map.
pub const BAR_ROW: usize = 22;
pub const MESSAGE_ROW: usize = 23;
pub const LAST_ROW: usize = 24;

/// Set in the cells that spell a key.
const HOT: u16 = 0x8000;

const DOUBLE_LINE: u8 = 0xCD;

pub struct Screen {
    cells: Cells,
    /// The rows that have been written on since they were shown.
    changed: [bool; ROWS],
    pub mono: bool,
    /// Whether the pictures' glyphs are in use. Writing a character that they borrow ends that.
    pub drawn: bool,
    /// The cell of the map's cursor, while one is on the screen.
    pub cursor: Option<usize>,
}

/// The columns that a text takes.
pub fn width(text: &[u8]) -> usize {
    text.iter().filter(|&&byte| byte != KEY_MARK).count()
}

impl Screen {
    // Inlined, so that the cells are made in place and not copied across the stack.
    #[inline(always)]
    pub const fn new() -> Screen {
        Screen {
            cells: [0; COLUMNS * ROWS],
            changed: [true; ROWS],
            mono: false,
            drawn: false,
            cursor: None,
        }
    }

    pub fn show(&mut self, devices: &mut Devices) {
        let mut first = 0;
        for run in self.changed.chunk_by(|above, below| above == below) {
            if run[0] {
                devices.show_rows(&self.cells, first..first + run.len());
            }
            first += run.len();
        }
        // Even then a terminal may have a window to redraw.
        if !self.changed.contains(&true) {
            devices.show_rows(&self.cells, 0..0);
        }
        self.changed.fill(false);
    }

    pub fn rows_mut(&mut self, rows: Range<usize>) -> &mut [u16] {
        self.changed[rows.clone()].fill(true);
        self.cells.as_chunks_mut::<COLUMNS>().0[rows].as_flattened_mut()
    }

    pub fn row_mut(&mut self, row: usize) -> &mut [u16; COLUMNS] {
        self.changed[row] = true;
        &mut self.cells.as_chunks_mut().0[row]
    }

    /// A number that differs when some rows do.
    pub fn checksum(&self, rows: Range<usize>) -> u16 {
        let cells = self.cells.as_chunks::<COLUMNS>().0[rows].as_flattened();
        cells.iter().fold(0, |sum, &cell| sum.rotate_left(1).wrapping_add(cell))
    }

    /// Shows the screen with a line in place of its last, which is kept for the next showing.
    pub fn show_under_banner(&mut self, devices: &mut Devices, banner: &[u8]) {
        let covered = *self.row_mut(LAST_ROW);
        self.fill(0, LAST_ROW, COLUMNS, b' ', CURSOR);
        self.centre(LAST_ROW, CURSOR, banner);
        self.show(devices);
        *self.row_mut(LAST_ROW) = covered;
    }

    /// Gives up the pictures if they would spoil this text.
    pub fn make_legible(&mut self, text: &[u8]) {
        let is_borrowed = |&byte: &u8| !(b' '..=b'~').contains(&byte) && tiles::borrows(byte);
        if self.drawn && text.iter().any(is_borrowed) {
            self.drawn = false;
        }
    }

    fn cell(&self, glyph: u8, ink: Ink) -> u16 {
        let ink = if self.mono { ink::without_colour(ink) } else { ink };
        u16::from(ink) << 8 | u16::from(glyph)
    }

    /// Repeats a glyph along a row, as far as it fits.
    pub fn fill(&mut self, column: usize, row: usize, count: usize, glyph: u8, ink: Ink) {
        self.make_legible(&[glyph]);
        let cell = self.cell(glyph, ink);
        if row < ROWS && column < COLUMNS {
            self.row_mut(row)[column..(column + count).min(COLUMNS)].fill(cell);
        }
    }

    pub fn put(&mut self, column: usize, row: usize, glyph: u8, ink: Ink) {
        self.fill(column, row, 1, glyph, ink);
    }

    pub fn clear_rows(&mut self, row: usize, rows: usize) {
        if rows > ROWS / 2 {
            self.cursor = None;
        }
        for row in row..row + rows {
            self.fill(0, row, COLUMNS, b' ', PLAIN);
        }
    }

    /// Writes as much as fits the row, and returns the column after it.
    pub fn print(&mut self, mut column: usize, row: usize, ink: Ink, text: &[u8]) -> usize {
        self.make_legible(text);
        let mut pen = self.cell(0, ink);
        let mut other_pen = self.cell(0, ink & 0xF0 | KEY) | HOT;
        if ink == CURSOR {
            other_pen = pen | HOT;
        } else if self.mono && text.contains(&KEY_MARK) {
            // Keys stand out only if the rest is not bright too.
            pen = self.cell(0, PLAIN);
        }
        if row >= ROWS {
            return column;
        }
        let cells = self.row_mut(row);
        for &byte in text {
            if byte == KEY_MARK {
                core::mem::swap(&mut pen, &mut other_pen);
            } else if let Some(cell) = cells.get_mut(column) {
                *cell = pen | u16::from(byte);
                column += 1;
            }
        }
        column
    }

    /// Writes so that the text ends before a column.
    pub fn right(&mut self, end: usize, row: usize, ink: Ink, text: &[u8]) {
        self.print(end.saturating_sub(width(text)), row, ink, text);
    }

    /// Writes a number so that it ends before a column.
    pub fn number(&mut self, end: usize, row: usize, ink: Ink, number: i32) {
        self.right(end, row, ink, Line::new("").number(number));
    }

    pub fn centre(&mut self, row: usize, ink: Ink, text: &[u8]) {
        self.right((COLUMNS + width(text)) / 2, row, ink, text);
    }

    /// Replaces a row. A text too long for it goes on in the next, and then this returns true.
    pub fn line(&mut self, row: usize, ink: Ink, text: &[u8]) -> bool {
        self.clear_rows(row, 1);
        if text.len() < COLUMNS || width(text) < COLUMNS {
            self.print(1, row, ink, text);
            return false;
        }
        let space = text[..COLUMNS].iter().rposition(|&byte| byte == b' ');
        let cut = space.filter(|&at| text.len() - at <= COLUMNS).unwrap_or(COLUMNS - 1);
        let (first, rest) = text.split_at(cut);
        self.print(1, row, ink, first);
        self.clear_rows(row + 1, 1);
        let margin = if rest.starts_with(b" ") { 0 } else { 1 };
        self.print(margin, row + 1, ink, rest);
        true
    }

    /// A double line across the screen, with a title set in it.
    pub fn rule(&mut self, row: usize, title: &[u8]) {
        self.fill(0, row, COLUMNS, DOUBLE_LINE, FRAME);
        if !title.is_empty() {
            let length = width(title) + 2;
            self.fill(COLUMNS.saturating_sub(length) / 2, row, length, b' ', PLAIN);
            self.centre(row, HEADING, title);
        }
    }

    /// An empty page under a title, with two lines at its foot for prompts.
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
        Some(key_named(cells[first] as u8, second as u8))
    }
}

/// The key whose name begins with two characters. The second is 0 in a name of one.
fn key_named(first: u8, second: u8) -> Key {
    match (first, second) {
        (b'E', b'N') => Key::Enter,
        (b'E', b'S') => Key::Escape,
        (b'I', b'N') | (b'C', b'T') => Key::Insert,
        (b'D', b'E') => Key::Delete,
        (b'S', b'P') => Key::Char(b' '),
        (b'F', digit @ b'1'..=b'9') => Key::Function(digit - b'0'),
        (0x18, _) => Key::Arrow(Direction::North),
        (0x19, _) => Key::Arrow(Direction::South),
        (0x1A, _) => Key::Arrow(Direction::East),
        (0x1B, _) => Key::Arrow(Direction::West),
        (letter, _) => Key::Char(letter),
    }
}
