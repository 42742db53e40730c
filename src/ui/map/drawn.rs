//! The two cells that show a square as one picture, on an EGA or a VGA.
//!
//! Land is dark ink on its lord's tint. Pieces differ in shape as well as colour: the viewer's
//! are round tokens, an enemy's are spiked, and an ally's stand bare.

use super::spot::{Cells, Figure, Mark, Overlay, Side, Sign, Spot, Style, Walls};
use super::spot::{POINTS_EAST, POINTS_WEST};
use crate::rules::{Lord, Role, Terrain};
use crate::ui::content::tiles;
use crate::ui::toolkit::ink::{self, BRIGHT, CURSOR, DIM, Ink, KEY, PLAIN};

const BLACK: Ink = 0x00;
const GREEN: Ink = 0x02;
const EMBER: Ink = 0x0C;
const SORCERY: Ink = 0x0D;
const ON_RED: Ink = 0x40;
const WON: Ink = 0x2F;
const LOST: Ink = 0x4F;
const BLANK: [u8; 2] = *b"  ";

/// The bits of a cell that hold its background.
const PAPER: u16 = 0x7000;

fn pair(codes: [u8; 2], ink: Ink) -> Cells {
    [u16::from_le_bytes([codes[0], ink]), u16::from_le_bytes([codes[1], ink])]
}

fn codes(cells: Cells) -> [u8; 2] {
    [cells[0] as u8, cells[1] as u8]
}

fn paper(cells: Cells) -> Ink {
    ((cells[0] & PAPER) >> 8) as Ink
}

/// A square without its mark.
pub fn square(spot: &Spot, style: &Style) -> Cells {
    let tint = match spot.ground.owner() {
        Some(owner) if !style.is_muted() || style.viewer == Some(owner) => ink::colour(owner) << 4,
        _ => BLACK,
    };
    match spot.figure {
        Some(figure) => self::figure(figure, tint, style),
        None if spot.ground.is_burning() && spot.odd == style.flicker => pair(tiles::FLAME, KEY),
        None if spot.ground.is_burning() => pair(tiles::FLICKER, EMBER),
        None => ground(spot, tint, style),
    }
}

fn figure(figure: Figure, tint: Ink, style: &Style) -> Cells {
    let side = style.side(figure.lord);
    let ink = if side == Side::Enemy { ink::light_colour(figure.lord) } else { BRIGHT };
    match (figure.sign, side) {
        (Sign::Special(Role::Guide), _) => pair(tiles::GUIDE, tint | ink),
        (Sign::Special(Role::Informer), _) => pair(tiles::INFORMER, tint | ink),
        (Sign::Piece(kind), Side::Own) if figure.idle => pair(tiles::TOKENS[kind as usize], ink),
        (Sign::Piece(kind), Side::Own) => pair(tiles::TOKENS[kind as usize], PLAIN),
        (Sign::Piece(kind), Side::Ally) => pair(tiles::BARE_PIECES[kind as usize], tint | ink),
        (Sign::Piece(kind), Side::Enemy) => pair(tiles::SPIKED_TOKENS[kind as usize], ink),
    }
}

fn wall(walls: Walls) -> [u8; 2] {
    let south = usize::from(walls.south);
    let half =
        |goes_on: bool| if goes_on { tiles::WALL_RUNS[south] } else { tiles::WALL_ENDS[south] };
    [half(walls.west)[0], half(walls.east)[1]]
}

fn ground(spot: &Spot, tint: Ink, style: &Style) -> Cells {
    let terrain = spot.ground.terrain();
    let is_lit = spot.seen || !style.fog;
    let picture = match terrain {
        Terrain::Clear if is_lit => tiles::FIELD,
        Terrain::Clear => BLANK,
        Terrain::Forest => tiles::WOODS,
        Terrain::Mountain => tiles::MOUNTAIN,
        Terrain::Stumps => tiles::STUMPS,
        Terrain::Village => tiles::VILLAGE,
        Terrain::Town => tiles::TOWN,
        Terrain::Chateau => tiles::CHATEAU,
        Terrain::Rampart => wall(spot.walls),
    };
    let owner = spot.ground.owner();
    let ink = match owner {
        Some(owner) if terrain.is_urban() => ink::light_colour(owner),
        None if terrain.is_urban() => PLAIN,
        None if terrain == Terrain::Forest && !style.is_muted() => GREEN,
        _ if tint == BLACK => DIM,
        _ => BLACK,
    };
    // A rival's initial is written here and there, for those who cannot tell the tints apart.
    match owner.filter(|_| !terrain.is_urban()) {
        Some(lord) if style.overlay == Overlay::Owners => {
            pair(initial(lord, style), tint | ink::light_colour(lord))
        }
        Some(lord) if spot.labelled && terrain == Terrain::Clear && style.viewer != Some(lord) => {
            pair(initial(lord, style), tint | ink)
        }
        _ => pair(picture, tint | ink),
    }
}

fn initial(lord: Lord, style: &Style) -> [u8; 2] {
    [b' ', style.initials[lord].to_ascii_lowercase()]
}

/// A square's cells with a mark added. No mark hides a figure, and only a way hides the ground.
pub fn marked(cells: Cells, spot: &Spot, mark: Mark, style: &Style) -> Cells {
    if let Some(figure) = spot.figure {
        let ink = (cells[0] >> 8) as Ink & BRIGHT;
        return match mark {
            Mark::Event => pair(codes(cells), ON_RED | KEY),
            Mark::Danger if style.viewer == Some(figure.lord) => pair(codes(cells), ON_RED | ink),
            _ => cells,
        };
    }
    let over = |picture: [u8; 2], ink: Ink| pair(picture, paper(cells) | ink);
    // Woods, hills and buildings take the mark's colour in place of its picture.
    let is_open = spot.ground.terrain() == Terrain::Clear && !spot.ground.is_burning();
    let shade =
        |picture: [u8; 2], ink: Ink| over(if is_open { picture } else { codes(cells) }, ink);
    match mark {
        Mark::Event => pair(codes(cells), ON_RED | KEY),
        Mark::Cursor => pair(codes(cells), CURSOR),
        Mark::Crowded => cells,
        Mark::Won => pair(*b"++", WON),
        Mark::Lost => {
            let taker = spot.ground.owner().map_or(b'-', |lord| style.initials[lord]);
            pair([b'-', taker], LOST)
        }
        Mark::Danger => shade(*b" !", EMBER),
        Mark::Spell => shade(*b" ~", SORCERY),
        Mark::Patch(lord) => shade(tiles::DOT, ink::light_colour(lord)),
        Mark::Reach => shade(tiles::DOT, PLAIN),
        Mark::Step(direction) => over(tiles::ARROWS[direction as usize], KEY),
        Mark::LaterStep(direction) => over(tiles::ARROWS[direction as usize], PLAIN),
        Mark::Goal => over(tiles::GOAL, KEY),
        Mark::WestOfCursor => [cells[0], over([POINTS_EAST; 2], KEY)[1]],
        Mark::EastOfCursor => [over([POINTS_WEST; 2], KEY)[0], cells[1]],
    }
}
