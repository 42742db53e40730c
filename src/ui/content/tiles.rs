//! The map's pictures for an EGA or a VGA, which `build.rs` makes from `tiles.txt`.
//!
//! A picture is the codes of its left and right cells. The tables of pieces go by `Kind`, the
//! arrows by `Direction`, and the walls by whether they go on to the south.

/// One cell of a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub struct Glyph {
    /// The character whose place it takes.
    pub code: u8,
    /// From the top, with the leftmost dot in the top bit.
    pub rows: [u8; 16],
}

/// Whether a picture takes the place of this character.
pub fn borrows(code: u8) -> bool {
    BORROWED[usize::from(code / 8)] & (1 << (code % 8)) != 0
}

include!(concat!(env!("OUT_DIR"), "/tiles.rs"));
