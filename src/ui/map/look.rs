//! How a square looks. Map symbols are those that code pages 437 and 850 share.

use crate::rules::{Terrain, Tile, View};
use crate::ui::toolkit::ink::{BRIGHT, DIM, FRAME, Ink, KEY, PLAIN, colour};

pub const GUIDE: u8 = 0x01;
pub const INFORMER: u8 = 0x02;
pub const PATCH: u8 = b':';
pub const REACH: u8 = b'.';
pub const GOAL: u8 = 0x09;
/// By `Direction`.
pub const ARROWS: &[u8; 8] = b"\x18/\x1A\\\x19/\x1B\\";

/// How a square lies to the viewer's pieces.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Light {
    Unseen,
    /// Sight is not being shown.
    Even,
    Seen,
}

/// The two cells of a map square.
pub type Look = [u16; 2];

pub const fn look(glyphs: [u8; 2], ink: Ink) -> Look {
    [(ink as u16) << 8 | glyphs[0] as u16, (ink as u16) << 8 | glyphs[1] as u16]
}

/// How the land is being drawn.
#[derive(Clone, Copy)]
pub struct Style {
    pub mono: bool,
    /// Whether owned land bears its lord's initial.
    pub letters: bool,
    /// Which of the two frames of a flame.
    pub flicker: bool,
}

pub fn land(view: Option<&View>, tile: Tile, light: Light, style: Style) -> Look {
    const GLYPHS: [[u8; 2]; 8] = [
        *b"\xFA ",
        *b"\x06\x06",
        *b"\x1E\x1E",
        *b",.",
        *b"\x7F ",
        *b"\xFE\x7F",
        *b"\xCC\xB9",
        *b"\xCE\xCE",
    ];
    let terrain = tile.terrain();
    let mut glyphs = GLYPHS[terrain as usize];
    let ground = tile.owner().map_or(0, colour);
    let seen = light == Light::Seen;
    let mut ink = ground << 4
        | match terrain {
            _ if terrain.is_urban() => KEY,
            _ if ground != 0 => (ground | 8) * u8::from(seen),
            Terrain::Forest => 2 | u8::from(seen) << 3,
            Terrain::Stumps => FRAME,
            _ if seen || terrain == Terrain::Mountain && light == Light::Even => PLAIN,
            _ => DIM,
        };
    if terrain == Terrain::Clear
        && (light == Light::Unseen || !seen && style.letters && ground != 0)
    {
        glyphs[0] = b' ';
    }
    if tile.is_burning() {
        glyphs = if style.flicker { *b"\x1E\xB1" } else { *b"\xB1\x1E" };
        ink = 0x4E;
    } else if let (true, Some(owner), Some(view)) = (style.letters, tile.owner(), view) {
        glyphs[1] = view.name(owner).initial().to_ascii_lowercase();
    }
    if style.mono {
        ink = if terrain.is_urban() || tile.is_burning() { BRIGHT } else { PLAIN };
    }
    look(glyphs, ink)
}
