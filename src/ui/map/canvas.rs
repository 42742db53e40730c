//! The map as it stands on the screen. A slow machine has time to paint only what has changed.

use super::notes::{self, Area};
use super::painter::Painter;
use super::spot::{Cells, FLICKER, Mark, Overlay, Style};
use super::viewport::{Viewport, WIDTH};
use crate::machine::COLUMNS;
use crate::rules::{Direction, Grid, Order, Piece, Square, Survey, View};
use crate::ui::toolkit::{Console, Screen};
use core::ops::Range;

/// So many marks can be lifted off again, which is a way across the screen.
/// After more, the whole map is painted afresh.
const LIFTABLE: usize = 48;

/// The cells that a mark has covered.
#[derive(Clone, Copy, Default)]
struct Covered {
    column: u8,
    row: u8,
    cells: Cells,
}

pub struct Canvas {
    pub viewport: Viewport,
    pub overlay: Overlay,
    /// The origin of the map that is on the screen, unless something has spoilt it.
    painted: Option<Square>,
    /// A part of that map that is out of date.
    stale: Option<Area>,
    /// The enemy whose reach alone it shows.
    singled_out: Option<Square>,
    /// Whether that map is in pictures.
    drawn: bool,
    covered: [Covered; LIFTABLE],
    marks: usize,
    /// The frame that the flames are in, unless none is on the screen.
    flames: Option<bool>,
    /// Whether there is time to let them flicker. There is none while keys are coming.
    pub is_idle: bool,
}

/// One frame of a canvas, to which marks can be added. They last until the next.
pub struct Frame<'a> {
    painter: Painter<'a>,
    covered: &'a mut [Covered; LIFTABLE],
    marks: &'a mut usize,
}

impl Canvas {
    pub fn new(viewport: Viewport, overlay: Overlay) -> Canvas {
        Canvas {
            viewport,
            overlay,
            painted: None,
            stale: None,
            singled_out: None,
            drawn: false,
            covered: [Covered::default(); LIFTABLE],
            marks: 0,
            flames: None,
            is_idle: false,
        }
    }

    /// Notes that the game has changed, or that something else has been drawn over the map.
    pub fn spoil(&mut self) {
        self.painted = None;
    }

    /// Notes that the squares within a radius of one have changed.
    pub fn spoil_around(&mut self, grid: Grid, square: Square, radius: u8) {
        let rows = self.viewport.rows();
        let span = |middle: u8, within: Range<u8>| {
            // Near an edge, a small world shows the rest at the other one.
            let fits = middle >= within.start + radius && middle + radius < within.end;
            if fits { middle - radius..middle + radius + 1 } else { within }
        };
        match self.viewport.position(grid, square) {
            Some((x, y)) => {
                self.spoil_area(Area { columns: span(x, 0..WIDTH), rows: span(y, rows) })
            }
            None => self.spoil(),
        }
    }

    /// Leaves so many rows at the foot of the map to a panel.
    pub fn cover(&mut self, rows: u8) {
        let before = self.viewport.rows();
        self.viewport.hidden_below = rows;
        match self.viewport.rows().end {
            end if end > before.end => {
                self.spoil_area(Area { columns: 0..WIDTH, rows: before.end..end })
            }
            _ => self.spoil(),
        }
    }

    fn spoil_area(&mut self, mut area: Area) {
        if let Some(Area { columns, rows }) = &self.stale {
            area.columns = area.columns.start.min(columns.start)..area.columns.end.max(columns.end);
            area.rows = area.rows.start.min(rows.start)..area.rows.end.max(rows.end);
        }
        self.stale = Some(area);
        // The arrows of all orders cross the whole map, and an area is a place on the screen.
        if self.overlay == Overlay::Orders || self.painted != Some(self.viewport.origin) {
            self.spoil();
        }
    }

    pub fn is_spoilt(&self) -> bool {
        self.painted.is_none()
    }

    /// How many ticks may pass before the next frame.
    pub fn patience(&self) -> u32 {
        if self.flames.is_some() { FLICKER } else { u32::MAX }
    }

    /// Brings the map up to date, without marks. A change of `reach` must spoil its squares.
    pub fn frame<'a>(
        &'a mut self,
        console: &'a mut Console,
        view: &'a View<'a>,
        reach: Option<&Survey>,
    ) -> Frame<'a> {
        if self.overlay == Overlay::Danger {
            let enemy = notes::enemy_at(view, self.viewport.cursor);
            if core::mem::replace(&mut self.singled_out, enemy) != enemy {
                self.spoil();
            }
        }
        let stale = self.stale.take();
        if stale.is_some() && self.painted != Some(self.viewport.origin) {
            self.spoil();
        }
        let mut style = Style::of(console, view, self.overlay);
        if !core::mem::take(&mut self.is_idle) && !self.is_spoilt() {
            style.flicker = self.flames.unwrap_or(style.flicker);
        }
        let (viewport, screen) = (&self.viewport, &mut console.screen);
        screen.cursor = None;
        let painted = self.painted.filter(|_| self.marks <= LIFTABLE && self.drawn == style.drawn);
        if painted.is_some() {
            for Covered { column, row, cells } in self.covered[..self.marks].iter().rev() {
                screen.row_mut((*row).into()).as_chunks_mut().0[usize::from(*column)] = *cells;
            }
        }
        let mut painter = Painter { screen, view, viewport, style };
        let moved = painted != Some(viewport.origin);
        if moved {
            let offset = painted.map(|old| view.grid().offset(old, viewport.origin));
            for area in scroll(painter.screen, viewport, offset) {
                if !area.columns.is_empty() && !area.rows.is_empty() {
                    painter.paint(&area, reach);
                }
            }
            if self.overlay == Overlay::Orders {
                view.pieces()
                    .for_each(|piece| way(view, piece, &mut |at, mark| painter.mark(at, mark)));
            }
            self.flames = (view.fires() > 0).then_some(style.flicker);
        } else if let Some(area) = stale {
            painter.paint(&area, reach);
            self.flames = (view.fires() > 0).then_some(style.flicker);
        } else if self.flames == Some(!style.flicker) {
            self.flames = painter.flames().then_some(style.flicker);
        }
        self.painted = Some(viewport.origin);
        self.drawn = style.drawn;
        self.marks = 0;
        Frame { painter, covered: &mut self.covered, marks: &mut self.marks }
    }
}

/// Moves what can be kept of the map, whose origin has moved by `offset`, and gives the rest.
fn scroll(screen: &mut Screen, viewport: &Viewport, offset: Option<(i32, i32)>) -> [Area; 2] {
    let rows = viewport.rows();
    let whole = Area { columns: 0..WIDTH, rows: rows.clone() };
    let (dx, dy) = match offset {
        Some((dx, dy)) if dx.abs() < WIDTH.into() && dy.abs() < rows.len() as i32 => (dx, dy),
        _ => return [whole, Area { columns: 0..0, rows }],
    };
    // The rows lie end to end, so one move does for both directions.
    let cells = screen.rows_mut(rows.start.into()..rows.end.into());
    let shift = (dy * COLUMNS as i32 + 2 * dx) as isize;
    let distance = shift.unsigned_abs();
    if shift > 0 {
        cells.copy_within(distance.., 0);
    } else {
        cells.copy_within(..cells.len() - distance, distance);
    }
    let (across, down) = (dx.unsigned_abs() as u8, dy.unsigned_abs() as u8);
    let new_columns = if dx > 0 { WIDTH - across..WIDTH } else { 0..across };
    let new_rows = if dy > 0 { rows.end - down..rows.end } else { rows.start..rows.start + down };
    [Area { columns: new_columns, rows }, Area { rows: new_rows, ..whole }]
}

/// Gives the marks of where a piece is going.
fn way(view: &View, piece: &Piece, mark: &mut dyn FnMut(Square, Mark)) {
    let mut at = piece.square;
    for direction in piece.path {
        at = view.grid().step(at, direction);
        mark(at, Mark::Step(direction));
    }
    if let Order::GoTo(goal) | Order::Flank(goal) = piece.order {
        mark(goal, Mark::Goal);
    }
}

impl Frame<'_> {
    pub fn mark(&mut self, square: Square, mark: Mark) {
        let painter = &mut self.painter;
        let Some((column, row)) = painter.viewport.position(painter.view.grid(), square) else {
            return;
        };
        if let (Some(covered), Some(cells)) =
            (self.covered.get_mut(*self.marks), painter.cells(square))
        {
            *covered = Covered { column, row, cells: *cells };
        }
        *self.marks += 1;
        painter.mark(square, mark);
    }

    /// Shows where a piece is going.
    pub fn way(&mut self, piece: &Piece) {
        way(self.painter.view, piece, &mut |square, mark| self.mark(square, mark));
    }

    /// Sets a pointer on each side of the cursor, where that hides nothing that matters.
    pub fn cursor(&mut self) {
        let (grid, at) = (self.painter.view.grid(), self.painter.viewport.cursor);
        let (west, east) = (grid.step(at, Direction::West), grid.step(at, Direction::East));
        let place = self.painter.viewport.position(grid, at);
        self.painter.screen.cursor =
            place.map(|(column, row)| usize::from(row) * COLUMNS + usize::from(column) * 2);
        self.mark(at, Mark::Cursor);
        self.mark(west, Mark::WestOfCursor);
        let neighbour = self.painter.spot(east);
        if neighbour.figure.is_some() || neighbour.ground.terrain().is_urban() {
            self.mark(at, Mark::Crowded);
        } else {
            self.mark(east, Mark::EastOfCursor);
        }
    }
}
