//! A picture of one map square, and the ways to make one from others.

pub const SIDE: usize = 16;

/// The rows of one cell, with the leftmost dot in the top bit.
pub type Glyph = [u8; SIDE];

#[derive(Clone, Copy)]
pub struct Picture([[bool; SIDE]; SIDE]);

impl Picture {
    fn from_fn(dot: impl Fn(usize, usize) -> bool) -> Picture {
        Picture(std::array::from_fn(|y| std::array::from_fn(|x| dot(x, y))))
    }

    /// Takes 16 rows of 16 dots, each `#` or `.`.
    pub fn parse(rows: &[&str]) -> Option<Picture> {
        let is_row = |row: &&str| row.len() == SIDE && row.chars().all(|dot| "#.".contains(dot));
        let is_whole = rows.len() == SIDE && rows.iter().all(is_row);
        is_whole.then(|| Picture::from_fn(|x, y| rows[y].as_bytes()[x] == b'#'))
    }

    pub fn with(self, other: Picture) -> Picture {
        Picture::from_fn(|x, y| self.0[y][x] || other.0[y][x])
    }

    pub fn without(self, other: Picture) -> Picture {
        Picture::from_fn(|x, y| self.0[y][x] && !other.0[y][x])
    }

    /// Turned a quarter clockwise.
    pub fn turned(self) -> Picture {
        Picture::from_fn(|x, y| self.0[SIDE - 1 - x][y])
    }

    /// The left cell and the right.
    pub fn halves(self) -> [Glyph; 2] {
        let byte = |dots: &[bool]| dots.iter().fold(0, |byte, &dot| byte << 1 | u8::from(dot));
        [self.0.map(|row| byte(&row[..SIDE / 2])), self.0.map(|row| byte(&row[SIDE / 2..]))]
    }
}
