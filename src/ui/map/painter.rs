//! Painting an area of the map: the land, an overlay, and what stands on it.

use super::look;
use super::notes::{self, Area, BESIDE, IN_SIGHT, MARKS, Notes};
use super::spot::{Cells, Figure, Mark, Sign, Spot, Style, Walls};
use super::viewport::{Viewport, WIDTH};
use crate::rules::tables::PATCH_RADIUS;
use crate::rules::{Direction, Phase, Role, Square, Survey, Terrain, Tile, View};
use crate::ui::toolkit::Screen;

/// Takes the place of `BESIDE` among a square's notes, once its sight is settled.
const LABELLED: u8 = BESIDE;
/// So many looks are remembered while an area is painted.
const REMEMBERED: usize = 128;

pub struct Painter<'a> {
    pub screen: &'a mut Screen,
    pub view: &'a View<'a>,
    pub viewport: &'a Viewport,
    pub style: Style,
}

/// One square in eight, in staggered rows.
fn is_labelled(square: Square) -> bool {
    square.y & 1 == 0 && (square.x ^ square.y) & 3 == 0
}

/// Whether the square to the west or the east has another owner.
fn ends_stretch(view: &View, square: Square, tile: Tile) -> bool {
    let last = view.grid().width - 1;
    let west = if square.x == 0 { last } else { square.x - 1 };
    let east = if square.x == last { 0 } else { square.x + 1 };
    let differs = |x: u8| view.tile(Square::new(x, square.y)).owner() != tile.owner();
    differs(west) || differs(east)
}

fn walls_at(view: &View, square: Square, tile: Tile) -> Walls {
    if tile.terrain() != Terrain::Rampart {
        return Walls::NONE;
    }
    let joins = |direction: Direction| {
        let beside = view.tile(view.grid().step(square, direction));
        beside.terrain().is_urban() && beside.owner() == tile.owner()
    };
    Walls {
        west: joins(Direction::West),
        east: joins(Direction::East),
        south: joins(Direction::South),
    }
}

/// The viewer's piece, a piece in his sight, or a special figure.
fn figure_at(view: &View, square: Square) -> Option<Figure> {
    if let Some(seen) = view.seen_at(square) {
        let ordering = view.phase() == Phase::Seneschal && view.lord() == Some(seen.lord);
        let idle = ordering && view.own_at(square).is_some_and(|piece| piece.is_idle());
        return Some(Figure { sign: Sign::Piece(seen.kind), lord: seen.lord, idle });
    }
    let figure = view.figures().iter().rfind(|figure| figure.square == square)?;
    Some(Figure { sign: Sign::Special(figure.role), lord: figure.lord, idle: false })
}

impl Painter<'_> {
    /// A square as far as it can be told without notes.
    pub fn spot(&self, square: Square) -> Spot {
        Spot {
            odd: (square.x ^ square.y) & 1 != 0,
            figure: figure_at(self.view, square),
            ..Spot::of(self.view.tile(square))
        }
    }

    /// A square's cells on the screen, if it is there.
    pub fn cells(&mut self, square: Square) -> Option<&mut Cells> {
        let (column, row) = self.viewport.position(self.view.grid(), square)?;
        self.screen.row_mut(row.into()).as_chunks_mut().0.get_mut(usize::from(column))
    }

    /// Adds a mark to what the screen shows of a square.
    pub fn mark(&mut self, square: Square, mark: Mark) {
        let (spot, style) = (self.spot(square), self.style);
        if let Some(cells) = self.cells(square) {
            *cells = look::marked(*cells, &spot, mark, &style);
        }
    }

    // Out of line, so that its notes are on the stack only while it runs.
    #[inline(never)]
    pub fn paint(&mut self, area: &Area, reach: Option<&Survey>) {
        let (view, grid) = (self.view, self.view.grid());
        let mut notes = Notes::new(area, self.viewport, grid);
        notes.take(view, &self.style, reach);
        // Few kinds of bare land are on one screen, so each look is worked out once.
        let mut known = [(u16::MAX, [0; 2]); REMEMBERED];
        let columns = usize::from(area.columns.start)..usize::from(area.columns.end);
        for row in area.rows.clone() {
            let mut square =
                grid.shift(self.viewport.origin, area.columns.start.into(), row.into());
            let row_start = grid.index(Square::new(0, square.y));
            let cells = &mut self.screen.row_mut(row.into()).as_chunks_mut().0[columns.clone()];
            let notes = &notes.rows[usize::from(row)][columns.clone()];
            for (cells, &notes) in cells.iter_mut().zip(notes) {
                let index = row_start + usize::from(square.x);
                let tile = view.tile_at(index);
                let mut notes = settle(notes, tile, square);
                if self.style.mono && ends_stretch(view, square, tile) {
                    notes |= LABELLED;
                }
                if tile.is_burning() || tile.terrain().is_urban() || view.sees_any_at(square, index)
                {
                    *cells = look_of(view, square, notes, figure_at(view, square), &self.style);
                } else {
                    let key = u16::from_le_bytes([tile.code() as u8, notes]);
                    let slot = (tile.code() as u8).wrapping_add(spread(notes));
                    let look = &mut known[usize::from(slot) % REMEMBERED];
                    if look.0 != key {
                        *look = (key, look_of(view, square, notes, None, &self.style));
                    }
                    *cells = look.1;
                }
                square.x = if square.x + 1 == grid.width { 0 } else { square.x + 1 };
            }
        }
        self.special_figures(area);
    }

    fn special_figures(&mut self, area: &Area) {
        let (view, grid, viewport) = (self.view, self.view.grid(), self.viewport);
        let is_inside = |square: Square| {
            let position = viewport.position(grid, square);
            position.is_some_and(|(x, y)| area.columns.contains(&x) && area.rows.contains(&y))
        };
        for figure in view.figures() {
            if figure.role == Role::Guide && !figure.cancelled {
                for square in grid.within(figure.square, PATCH_RADIUS) {
                    if is_inside(square) && figure.covers(grid, square) {
                        self.mark(square, Mark::Patch(figure.lord));
                    }
                }
            }
            if is_inside(figure.square) && view.seen_at(figure.square).is_none() {
                self.repaint(figure.square);
            }
        }
    }

    /// Paints one square whose look needs no notes.
    fn repaint(&mut self, square: Square) {
        let look = look::square(&self.spot(square), &self.style);
        if let Some(cells) = self.cells(square) {
            *cells = look;
        }
    }

    /// Paints the present frame of each flame on the screen. Says whether there is any.
    pub fn flames(&mut self) -> bool {
        let (view, grid) = (self.view, self.view.grid());
        let mut any = false;
        for row in self.viewport.rows() {
            let mut square = grid.shift(self.viewport.origin, 0, row.into());
            let row_start = grid.index(Square::new(0, square.y));
            for _ in 0..WIDTH {
                let is_burning = view.tile_at(row_start + usize::from(square.x)).is_burning();
                if is_burning && figure_at(view, square).is_none() {
                    self.repaint(square);
                    any = true;
                }
                square.x = if square.x + 1 == grid.width { 0 } else { square.x + 1 };
            }
        }
        any
    }
}

/// Keeps only the notes that bear on a square's look.
fn settle(notes: u8, tile: Tile, square: Square) -> u8 {
    let needed = if tile.terrain() == Terrain::Forest { BESIDE } else { IN_SIGHT };
    let mut settled = notes & MARKS;
    if notes & needed != 0 {
        settled |= IN_SIGHT;
    }
    if is_labelled(square) {
        settled |= LABELLED;
    }
    settled
}

/// Sets the looks of one tile apart among those remembered. Bare land leaves these bits clear.
fn spread(notes: u8) -> u8 {
    const BY_SIGHT_AND_LABEL: [u8; 4] = [0x00, 0x04, 0x40, 0x44];
    BY_SIGHT_AND_LABEL[usize::from(notes & (IN_SIGHT | LABELLED))].wrapping_add(notes & MARKS)
}

fn look_of(view: &View, square: Square, notes: u8, figure: Option<Figure>, style: &Style) -> Cells {
    let ground = view.tile(square);
    let spot = Spot {
        ground,
        seen: notes & IN_SIGHT != 0,
        labelled: notes & LABELLED != 0,
        // Bare land is remembered by its tile and notes alone.
        odd: ground.is_burning() && (square.x ^ square.y) & 1 != 0,
        walls: walls_at(view, square, ground),
        figure,
        mark: if notes & MARKS == 0 { None } else { notes::mark(notes) },
    };
    look::square(&spot, style)
}
