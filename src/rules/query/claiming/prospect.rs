//! What each square about a claimer is worth to it.

use super::taste::{Cell, Lot, Taste};
use crate::rules::state::{Piece, State};
use crate::rules::terms::{Direction, Order, Path, Square, Tile};
use core::ops::Range;

/// What a square gains for each side on which it touches the fief.
const JOINS: i8 = 1;
/// The worth of a square that a friend will cross, or stands on and should leave.
const CROSSED: i8 = -5;

/// A walk looks so many squares beyond its last step.
const FORESIGHT: i16 = 2;
/// The window has room for the longest walk, with a shut rim around that.
const RADIUS: i16 = Path::LONGEST as i16 + FORESIGHT + 1;
const SIDE: i16 = 2 * RADIUS + 1;
pub const PLACES: usize = (SIDE * SIDE) as usize;

/// A square's place in the window.
pub type Place = usize;

/// The piece's own place.
pub const MIDDLE: Place = place(0, 0);

const fn place(dx: i16, dy: i16) -> Place {
    ((dy + RADIUS) * SIDE + dx + RADIUS) as Place
}

/// The place one step from another, so many eighths of a turn from north.
// Inlined, as a walk looks at hundreds of places.
#[inline(always)]
pub fn beside(place: Place, eighths: u8) -> Place {
    const STRIDES: [i16; 8] = [-SIDE, 1 - SIDE, 1, SIDE + 1, SIDE, SIDE - 1, -1, -SIDE - 1];
    place.wrapping_add_signed(STRIDES[usize::from(eighths & 7)].into())
}

pub struct Prospect {
    cells: [Cell; PLACES],
    centre: Square,
    /// How far from the piece the cells are filled in.
    reach: i16,
}

impl Prospect {
    // Inlined, so that the window is made in place and no second one is on the stack.
    #[inline(always)]
    pub fn blank(piece: &Piece) -> Prospect {
        let reach = i16::from(piece.kind.movement()) + FORESIGHT;
        Prospect { cells: [Cell::SHUT; _], centre: piece.square, reach }
    }

    // Inlined, as a walk looks at hundreds of places.
    #[inline(always)]
    pub fn at(&self, place: Place) -> Cell {
        self.cells.get(place).copied().unwrap_or(Cell::SHUT)
    }

    /// The rows of the places whose neighbours are all filled in.
    pub fn inner_rows(&self) -> impl Iterator<Item = Range<Place>> {
        (1 - self.reach..self.reach).map(|dy| place(1 - self.reach, dy)..place(self.reach, dy))
    }

    /// A square's place, if it is in the part that is filled in.
    pub fn place_of(&self, state: &State, square: Square) -> Option<Place> {
        let (dx, dy) = state.grid().delta(self.centre, square);
        (dx.abs() <= self.reach && dy.abs() <= self.reach).then(|| place(dx, dy))
    }

    pub fn put(&mut self, place: Place, new: Cell) {
        if let Some(cell) = self.cells.get_mut(place) {
            *cell = new;
        }
    }

    pub fn shut(&mut self, place: Place, lot: Lot) {
        self.put(place, Cell { lot, ..Cell::SHUT });
    }

    /// Leaves a square worth no more than this.
    pub fn cap(&mut self, place: Place, worth: i8) {
        if let Some(cell) = self.cells.get_mut(place) {
            cell.worth = cell.worth.min(worth);
        }
    }

    /// Notes that a friend will take a square, and leaves it at most this worth.
    fn cede(&mut self, place: Place, worth: i8) {
        self.cap(place, worth);
        if let Some(cell) = self.cells.get_mut(place).filter(|cell| cell.lot.is_prize()) {
            cell.lot = Lot::Home;
        }
    }

    /// Values the ground.
    pub fn survey(&mut self, state: &State, taste: &Taste) {
        let grid = state.grid();
        let mut corner = grid.moved(self.centre, -self.reach, -self.reach);
        let side = 2 * self.reach as usize + 1;
        let mut first = place(-self.reach, -self.reach);
        let mut tiles = [Tile::from_code(0); SIDE as usize];
        for _ in 0..side {
            state.map.read_east(corner, &mut tiles[..side]);
            let cells = &mut self.cells[first..first + side];
            for x in 0..side {
                cells[x] = taste.value(tiles[x]);
            }
            corner = grid.step(corner, Direction::South);
            first += SIDE as usize;
        }
    }

    /// What a square gains by lying along the fief.
    pub fn joining(&self, place: Place) -> i16 {
        let mut worth = 0;
        for &side in &[0, 2, 4, 6] {
            if self.at(beside(place, side)).lot == Lot::Home {
                worth += i16::from(JOINS);
            }
        }
        worth
    }

    /// Leaves to a friend the squares that he will take, and keeps out of his way.
    pub fn heed_friend(&mut self, state: &State, friend: &Piece) {
        let (mut dx, mut dy) = state.grid().delta(self.centre, friend.square);
        let within = |dx: i16, dy: i16| dx.abs() < RADIUS && dy.abs() < RADIUS;
        for direction in friend.path.take(friend.kind.movement().into()) {
            let (east, south) = (direction.dx() as i16, direction.dy() as i16);
            if (dx + east, dy + south) == (0, 0) {
                // If they met head on, each would wait for the other.
                self.shut(place(dx, dy), Lot::Held);
            } else if within(dx, dy) {
                self.cede(place(dx, dy), CROSSED);
            }
            dx += east;
            dy += south;
        }
        if !within(dx, dy) {
            return;
        }
        let end = place(dx, dy);
        // One whose standing order has no path yet is about to be given one.
        let unplanned = friend.path.is_empty()
            && matches!(friend.order, Order::Claim | Order::GoTo(_) | Order::Flank(_));
        if unplanned {
            return self.cede(end, CROSSED);
        }
        self.shut(end, Lot::Held);
        if friend.kind.is_noble() {
            let square = state.grid().moved(self.centre, dx, dy);
            for (way, square) in (0..).zip(state.grid().around(square)) {
                if state.map.tile(square).is_vacant() {
                    self.cede(beside(end, way), 0);
                }
            }
        }
    }
}
