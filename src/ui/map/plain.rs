//! The two cells that show a square, in the signs that code pages 437 and 850 share.
//!
//! Land is a dim tint on black, and only pieces have a background. Whatever a colour tells, a
//! shape or a letter tells too.

use super::spot::{Cells, Figure, Mark, Overlay, Side, Sign, Spot, Style};
use super::spot::{POINTS_EAST, POINTS_WEST};
use crate::rules::{Lord, Role, Terrain};
use crate::ui::toolkit::ink::{self, BRIGHT, CURSOR, DIM, Ink, KEY, LIGHT, PLAIN};
use crate::ui::words;

const THIN_TINT: u8 = 0xB0;
const THICK_TINT: u8 = 0xB1;
const DOT: u8 = 0xFA;
const TREE: u8 = 0x06;
const PEAK: u8 = 0x1E;
const HOUSE: u8 = 0x7F;
const GUIDE: u8 = 0x01;
const INFORMER: u8 = 0x02;
const GOAL: u8 = 0x09;
/// By `Direction`.
const ARROWS: &[u8; 8] = b"\x18/\x1A\\\x19/\x1B\\";
const TONGUES: u8 = 0x13;
const GLARE: u8 = 0xB2;

const BLUE: Ink = 0x01;
const GREEN: Ink = 0x02;
const RED: Ink = 0x04;
const FLAME: Ink = 0x4E;
const SORCERY: Ink = 0x05;
const WON: Ink = 0x2F;
const LOST: Ink = 0x4F;
/// Red on grey, for the viewer's pieces that wait for orders or are in danger.
const URGENT: Ink = 0x74;

/// A square without its mark.
pub fn square(spot: &Spot, style: &Style) -> Cells {
    match spot.figure {
        Some(figure) => self::figure(figure, style),
        None => ground(spot, style),
    }
}

fn cell(glyph: u8, ink: Ink, style: &Style) -> u16 {
    let ink = if style.mono { ink::without_colour(ink) } else { ink };
    u16::from_le_bytes([glyph, ink])
}

fn pair(glyphs: [u8; 2], ink: Ink, style: &Style) -> Cells {
    [cell(glyphs[0], ink, style), cell(glyphs[1], ink, style)]
}

fn figure(figure: Figure, style: &Style) -> Cells {
    let sign = match figure.sign {
        Sign::Piece(kind) => words::symbol(kind),
        Sign::Special(Role::Guide) => GUIDE,
        Sign::Special(Role::Informer) => INFORMER,
    };
    let ink = style.livery(figure.lord);
    match style.side(figure.lord) {
        Side::Ally => [cell(sign, BRIGHT, style), cell(b'+', ink, style)],
        Side::Own if figure.idle => [cell(sign, ink, style), cell(b'?', URGENT, style)],
        Side::Own | Side::Enemy => pair([sign, style.initials[figure.lord]], ink, style),
    }
}

fn ground(spot: &Spot, style: &Style) -> Cells {
    if spot.ground.is_burning() {
        let glow = if style.mono { GLARE } else { THICK_TINT };
        let glyphs = if spot.odd == style.flicker { [TONGUES, glow] } else { [glow, TONGUES] };
        return pair(glyphs, FLAME, style);
    }
    let glyphs = match spot.ground.terrain() {
        Terrain::Clear if spot.seen || !style.fog => [DOT, b' '],
        Terrain::Clear => *b"  ",
        Terrain::Forest => [TREE, TREE],
        Terrain::Mountain => [PEAK, PEAK],
        Terrain::Stumps => *b",.",
        Terrain::Village => [HOUSE, b' '],
        Terrain::Town => [HOUSE, HOUSE],
        Terrain::Chateau => *b"\xCC\xB9",
        Terrain::Rampart => *b"\xCE\xCE",
    };
    match spot.ground.owner() {
        None => pair(glyphs, wild_ink(spot, style), style),
        Some(owner) if style.overlay == Overlay::Owners => {
            let initial = style.initials[owner].to_ascii_lowercase();
            let first = if glyphs[0] == DOT { b' ' } else { glyphs[0] };
            let ink = ink::colour(owner) << 4 | ink::light_colour(owner);
            pair([first, initial], if style.mono { PLAIN } else { ink }, style)
        }
        Some(owner) if style.mono => fief_without_colour(spot, owner, glyphs, style),
        Some(owner) => fief(spot, owner, glyphs, style),
    }
}

fn wild_ink(spot: &Spot, style: &Style) -> Ink {
    let lit = spot.seen || !style.fog;
    match spot.ground.terrain() {
        _ if style.is_muted() => DIM,
        Terrain::Forest if lit => GREEN,
        Terrain::Stumps if lit => ink::FRAME,
        terrain if terrain.is_urban() => PLAIN,
        _ => DIM,
    }
}

fn fief(spot: &Spot, owner: Lord, glyphs: [u8; 2], style: &Style) -> Cells {
    let own = style.viewer == Some(owner);
    let dark = if style.is_muted() && !own { DIM } else { ink::colour(owner) };
    // Dark blue cannot be read on black.
    let legible = if dark == BLUE { dark | LIGHT } else { dark };
    let tint = match (own, spot.seen || !style.fog) {
        (true, true) => cell(THICK_TINT, dark, style),
        (true, false) => cell(THIN_TINT, dark | LIGHT, style),
        (false, _) if spot.seen => cell(THIN_TINT, dark | LIGHT, style),
        (false, _) => cell(THIN_TINT, legible, style),
    };
    let mut cells = match spot.ground.terrain() {
        Terrain::Rampart => return pair(glyphs, legible, style),
        Terrain::Village | Terrain::Town | Terrain::Chateau => {
            return pair(glyphs, ink::light_colour(owner), style);
        }
        Terrain::Clear => [tint, tint],
        Terrain::Forest | Terrain::Mountain | Terrain::Stumps => {
            [cell(glyphs[0], legible, style), tint]
        }
    };
    if spot.labelled && !own {
        cells[1] = cell(style.initials[owner].to_ascii_lowercase(), legible, style);
    }
    cells
}

/// The viewer's land is shaded. Each stretch of another's is a dashed line between his initials.
fn fief_without_colour(spot: &Spot, owner: Lord, glyphs: [u8; 2], style: &Style) -> Cells {
    let terrain = spot.ground.terrain();
    let own = style.viewer == Some(owner);
    let second = match own {
        true if terrain.is_urban() => glyphs[1],
        true => THIN_TINT,
        false if style.is_muted() => b' ',
        false if spot.labelled => style.initials[owner].to_ascii_lowercase(),
        false if terrain.is_urban() => glyphs[1],
        false => b'-',
    };
    let first = if own && terrain == Terrain::Clear { THIN_TINT } else { glyphs[0] };
    let first = if first == DOT && !spot.seen { b' ' } else { first };
    let is_building = terrain.is_settlement() || terrain == Terrain::Chateau;
    [cell(first, if is_building { BRIGHT } else { PLAIN }, style), cell(second, PLAIN, style)]
}

/// A square's cells with a mark added. No mark hides a figure's sign.
pub fn marked(mut cells: Cells, spot: &Spot, mark: Mark, style: &Style) -> Cells {
    let own_figure = spot.figure.is_some_and(|figure| style.viewer == Some(figure.lord));
    let (half, glyph, ink) = match mark {
        Mark::Event => return cells.map(|old| cell(old as u8, event_ink(old), style)),
        Mark::Crowded => (1, POINTS_WEST, KEY),
        Mark::Danger if own_figure => (1, b'!', URGENT),
        _ if spot.figure.is_some() => return cells,
        Mark::Cursor => return under_cursor(cells, spot, style),
        Mark::Won => return pair(*b"++", WON, style),
        Mark::Lost => {
            let taker = spot.ground.owner().map_or(b'-', |lord| style.initials[lord]);
            return pair([b'-', taker], LOST, style);
        }
        Mark::Danger => (1, b'!', RED),
        Mark::Spell => (1, b'~', SORCERY),
        // An owner's letter stays, and only brightens.
        Mark::Patch(lord) if (cells[1] as u8).is_ascii_lowercase() => {
            (1, cells[1] as u8, ink::light_colour(lord))
        }
        Mark::Patch(lord) => (1, b':', ink::light_colour(lord)),
        Mark::Reach => (1, b'.', BRIGHT),
        Mark::Step(direction) => (1, ARROWS[direction as usize], KEY),
        Mark::LaterStep(direction) => (1, ARROWS[direction as usize], PLAIN),
        Mark::Goal => (1, GOAL, KEY),
        Mark::WestOfCursor => (1, POINTS_EAST, KEY),
        Mark::EastOfCursor => (0, POINTS_WEST, KEY),
    };
    cells[half] = cell(glyph, ink, style);
    cells
}

/// Something other than the colours that the cell has.
fn event_ink(cell: u16) -> Ink {
    if (cell >> 8) as Ink >= CURSOR { LOST } else { URGENT }
}

fn under_cursor(cells: Cells, spot: &Spot, style: &Style) -> Cells {
    if spot.ground.is_burning() {
        return cells;
    }
    cells.map(|old| cell(old as u8, KEY, style))
}
