//! The whole map on one screen.

use super::look::{POINTS_EAST, POINTS_WEST};
use super::spot::{Overlay, Side, Style};
use super::viewport::{HEIGHT, Viewport};
use super::{lords, status};
use crate::machine::{COLUMNS, Key};
use crate::rules::{Grid, Lord, Square, View};
use crate::say;
use crate::ui::toolkit::ink::{self, CURSOR, KEY, PLAIN};
use crate::ui::toolkit::screen::{LAST_ROW, MESSAGE_ROW, Screen};
use crate::ui::toolkit::{Console, Flow, compass};

const ROWS: usize = HEIGHT as usize;

/// The column and the row of a square.
fn position(grid: Grid, square: Square) -> (usize, usize) {
    let Grid { width, height } = grid;
    (
        usize::from(square.x) * COLUMNS / usize::from(width),
        usize::from(square.y) * ROWS / usize::from(height),
    )
}

/// One cell of a condensed map: the owners of its upper and lower halves.
pub fn cell(view: &View, mono: bool, upper: Option<Lord>, lower: Option<Lord>) -> u16 {
    match upper.or(lower) {
        None => 0x0720,
        Some(lord) if mono => 0x0700 | u16::from(view.name(lord).initial().to_ascii_lowercase()),
        _ if upper == lower => u16::from(upper.map_or(0, ink::colour)) << 12 | 0x0020,
        _ => {
            u16::from(upper.map_or(0, ink::colour) << 4 | lower.map_or(0, ink::colour)) << 8 | 0xDC
        }
    }
}

pub fn draw(console: &mut Console, view: &View) {
    let style = Style::of(console, view, Overlay::None);
    let screen = &mut console.screen;
    let grid = view.grid();
    let stride = (usize::from(grid.width) << 8) / COLUMNS;
    let mut last = (None, None, cell(view, style.mono, None, None));
    for row in 0..ROWS {
        let y = |half: usize| ((2 * row + half) * usize::from(grid.height) / (2 * ROWS)) as u8;
        let (upper, lower, mut x) = (y(0), y(1), 0);
        for at in screen.row_mut(row) {
            let owner = |y: u8| view.tile(Square::new((x >> 8) as u8, y)).owner();
            let (upper, lower) = (owner(upper), owner(lower));
            if (upper, lower) != (last.0, last.1) {
                last = (upper, lower, cell(view, style.mono, upper, lower));
            }
            (*at, x) = (last.2, x + stride);
        }
    }
    for lord in view.living() {
        for seen in view.seen(lord) {
            let (column, row) = position(grid, seen.square);
            let (glyph, ink) = match style.side(lord) {
                Side::Own => (style.initials[lord], CURSOR),
                Side::Ally => (b'+', ink::light_colour(lord)),
                Side::Enemy => (style.initials[lord], ink::banner(lord)),
            };
            screen.put(column, row, glyph, ink);
        }
    }
}

/// The lords' names in their colours.
pub fn legend(screen: &mut Screen, view: &View, row: usize) {
    screen.clear_rows(row, 1);
    let mut column = 1;
    for lord in view.seated() {
        column = screen.print(column, row, ink::banner(lord), view.name(lord).as_bytes()) + 1;
    }
}

/// Shows it, and lets the cursor travel far and fast.
pub fn show(console: &mut Console, view: &View, viewport: &mut Viewport) -> Flow {
    let (grid, mut at) = (view.grid(), viewport.cursor);
    let stride = i32::from(view.setup().size) + 1;
    loop {
        draw(console, view);
        let screen = &mut console.screen;
        let (column, row) = position(grid, at);
        if !(screen.row_mut(row)[column] as u8).is_ascii_uppercase() {
            screen.put(column, row, b'+', KEY);
        }
        screen.put(column.wrapping_sub(1), row, POINTS_EAST, KEY);
        screen.put(column + 1, row, POINTS_WEST, KEY);
        status::bar(screen, view, b"Worldview");
        screen.line(
            MESSAGE_ROW,
            PLAIN,
            &say!("Arrows move the cursor  `ENTER` looks at {}  `ESC` goes back", at),
        );
        lords::draw(console, view, LAST_ROW);
        match console.typed()? {
            Key::Enter | Key::Insert => break,
            Key::Click(column, row) if row < HEIGHT => {
                let x = usize::from(column).min(COLUMNS - 1) * usize::from(grid.width) / COLUMNS;
                at = Square::new(
                    x as u8,
                    (usize::from(row) * usize::from(grid.height) / ROWS) as u8,
                );
                break;
            }
            key => match compass::direction(key, console.settings.c64) {
                Some(direction) => {
                    at = grid.shift(at, direction.dx() * stride, direction.dy() * stride)
                }
                None => return Ok(()),
            },
        }
    }
    viewport.jump(grid, at);
    Ok(())
}
