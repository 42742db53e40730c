//! The whole map on one screen.

use super::spot::{Overlay, POINTS_EAST, POINTS_WEST, Side, Style};
use super::viewport::{HEIGHT, Viewport};
use super::{lords, status};
use crate::machine::{COLUMNS, Key};
use crate::rules::{Grid, Lord, Square, View};
use crate::say;
use crate::ui::toolkit::ink::{self, CURSOR, Ink, KEY, PLAIN};
use crate::ui::toolkit::screen::{LAST_ROW, MESSAGE_ROW, Screen};
use crate::ui::toolkit::{Console, Flow, compass};

const ROWS: usize = HEIGHT as usize;
const LOWER_HALF: u8 = 0xDC;

/// The column and the row of a square.
fn position(grid: Grid, square: Square) -> (usize, usize) {
    let column = usize::from(square.x) * COLUMNS / usize::from(grid.width);
    let row = usize::from(square.y) * ROWS / usize::from(grid.height);
    (column, row)
}

/// The square at a column and a row.
fn square_at(grid: Grid, column: usize, row: usize) -> Square {
    let x = column.min(COLUMNS - 1) * usize::from(grid.width) / COLUMNS;
    let y = row * usize::from(grid.height) / ROWS;
    Square::new(x as u8, y as u8)
}

/// One cell of a condensed map: the owners of its upper and lower halves.
pub fn cell(view: &View, mono: bool, upper: Option<Lord>, lower: Option<Lord>) -> u16 {
    let colour = |owner: Option<Lord>| owner.map_or(0, ink::colour);
    let (glyph, ink): (u8, Ink) = match upper.or(lower) {
        None => (b' ', PLAIN),
        Some(lord) if mono => (view.name(lord).initial().to_ascii_lowercase(), PLAIN),
        _ if upper == lower => (b' ', colour(upper) << 4),
        _ => (LOWER_HALF, colour(upper) << 4 | colour(lower)),
    };
    u16::from_le_bytes([glyph, ink])
}

fn draw_land(screen: &mut Screen, view: &View) {
    let (grid, mono) = (view.grid(), screen.mono);
    // In 256ths of a square.
    let stride = (usize::from(grid.width) << 8) / COLUMNS;
    let start = |half_row: usize| {
        half_row * usize::from(grid.height) / (2 * ROWS) * usize::from(grid.width)
    };
    let mut last_owners = (None, None);
    let mut last_cell = cell(view, mono, None, None);
    for row in 0..ROWS {
        let (upper, lower) = (start(2 * row), start(2 * row + 1));
        let mut x = 0;
        for at in screen.row_mut(row) {
            let owners =
                (view.tile_at(upper + (x >> 8)).owner(), view.tile_at(lower + (x >> 8)).owner());
            if owners != last_owners {
                last_owners = owners;
                last_cell = cell(view, mono, owners.0, owners.1);
            }
            *at = last_cell;
            x += stride;
        }
    }
}

pub fn draw(console: &mut Console, view: &View) {
    let style = Style::of(console, view, Overlay::None);
    draw_land(&mut console.screen, view);
    for lord in view.living() {
        let (glyph, ink) = match style.side(lord) {
            Side::Own => (style.initials[lord], CURSOR),
            Side::Ally => (b'+', ink::light_colour(lord)),
            Side::Enemy => (style.initials[lord], ink::banner(lord)),
        };
        for seen in view.seen(lord) {
            let (column, row) = position(view.grid(), seen.square);
            console.screen.put(column, row, glyph, ink);
        }
    }
}

/// Shows the cursor until a key is pressed, and then takes it off again.
fn key_at(console: &mut Console, grid: Grid, cursor: Square) -> Flow<Key> {
    let screen = &mut console.screen;
    let (column, row) = position(grid, cursor);
    let covered = *screen.row_mut(row);
    screen.cursor = Some(row * COLUMNS + column);
    screen.put((column + COLUMNS - 1) % COLUMNS, row, POINTS_EAST, KEY);
    screen.put((column + 1) % COLUMNS, row, POINTS_WEST, KEY);
    let keys = say!("Arrows move the cursor  `ENTER` looks at {}  `ESC` goes back", cursor);
    screen.line(MESSAGE_ROW, PLAIN, &keys);
    let key = console.typed();
    *console.screen.row_mut(row) = covered;
    key
}

/// Shows it, and lets the cursor travel far and fast.
pub fn show(console: &mut Console, view: &View, viewport: &mut Viewport) -> Flow {
    let grid = view.grid();
    let stride = i32::from(view.setup().size) + 1;
    draw(console, view);
    status::bar(&mut console.screen, view, b"Worldview");
    lords::draw(console, view, LAST_ROW);
    let mut cursor = viewport.cursor;
    let chosen = loop {
        let key = key_at(console, grid, cursor)?;
        match (key, compass::direction(key, console.settings.c64)) {
            (Key::Enter | Key::Insert, _) => break cursor,
            (Key::Click(column, row), _) if row < HEIGHT => {
                break square_at(grid, column.into(), row.into());
            }
            (_, Some(way)) => cursor = grid.shift(cursor, way.dx() * stride, way.dy() * stride),
            (_, None) => return Ok(()),
        }
    };
    viewport.jump(grid, chosen);
    Ok(())
}
