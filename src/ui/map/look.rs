//! The two cells that show a square, in whichever look the screen has.

use super::spot::{Cells, Mark, Spot, Style};
use super::{drawn, plain};
use crate::rules::{Lord, Tile};

pub fn square(spot: &Spot, style: &Style) -> Cells {
    let cells = if style.drawn { drawn::square(spot, style) } else { plain::square(spot, style) };
    match spot.mark {
        Some(mark) => marked(cells, spot, mark, style),
        None => cells,
    }
}

/// A square's cells with a mark added.
pub fn marked(cells: Cells, spot: &Spot, mark: Mark, style: &Style) -> Cells {
    if style.drawn {
        drawn::marked(cells, spot, mark, style)
    } else {
        plain::marked(cells, spot, mark, style)
    }
}

/// A sample of a lord's fief.
pub fn clear_land(lord: Lord) -> Tile {
    const OWNER_SHIFT: u8 = 3;
    Tile::from_code((lord as u8 + 1) << OWNER_SHIFT)
}
