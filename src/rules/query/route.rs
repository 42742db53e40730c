//! A piece's way to a goal, and the squares that it can reach this turn.

use super::movement::pace;
use super::search::Search;
use crate::rules::state::{Piece, State};
use crate::rules::terms::{Direction, Grid, Path, Square};

pub use super::search::Stop;

/// A way to a goal, or as near as one can get.
pub struct Route {
    /// From the last step to the first.
    steps: [Direction; Route::LONGEST],
    length: usize,
    pub arrives: bool,
    pub turns: u8,
    /// How many steps fall in the first turn.
    pub first_leg: u8,
}

impl Route {
    const LONGEST: usize = 128;

    pub fn steps(&self) -> impl Iterator<Item = Direction> {
        self.steps.iter().take(self.length).rev().copied()
    }

    pub fn path(&self) -> Path {
        self.steps().take(usize::from(Path::LONGEST)).fold(Path::STAY, Path::then)
    }
}

// Not inlined, so that the search's window is on the stack only while it is used.
#[inline(never)]
pub fn route(state: &State, piece: &Piece, goal: Square, stop: Stop) -> Route {
    let mut search = Search::new(state, piece, Some(goal));
    let mut at = search.run(stop);
    let steps = [Direction::North; Route::LONGEST];
    let mut route = Route { steps, length: 0, arrives: at == goal, turns: 0, first_leg: 0 };
    while at != piece.square && !stop() {
        let back = step_back(&search, state.grid(), piece.square, at);
        let (Some(back), Some(step)) = (back, route.steps.get_mut(route.length)) else {
            route.length = 0;
            route.arrives = false;
            break;
        };
        *step = back.turned(4);
        route.length += 1;
        at = state.grid().step(at, back);
    }
    let pace = pace(state, piece, &mut route.steps());
    route.turns = pace.turns;
    route.first_leg = pace.first_leg;
    route
}

/// The way back from a square through its cheapest neighbour; of equals, the one most in line.
fn step_back(search: &Search, grid: Grid, start: Square, at: Square) -> Option<Direction> {
    let mut least = (u8::MAX, i16::MAX);
    let mut best = None;
    for (direction, from) in Direction::ALL.into_iter().zip(grid.around(at)) {
        let Some(spent) = search.spent(from) else { continue };
        let (dx, dy) = grid.delta(start, from);
        let rank = (spent, dx * dx + dy * dy);
        if rank < least && search.toll(from, at).is_some() {
            least = rank;
            best = Some(direction);
        }
    }
    best
}

const REACH: i16 = Path::LONGEST as i16;
const SIDE: usize = 2 * Path::LONGEST as usize + 1;

/// The squares that a piece can reach this turn.
pub struct Survey {
    centre: Square,
    /// A bit a square, with the piece in the middle.
    rows: [u32; SIDE],
}

impl Survey {
    pub fn squares(&self, grid: Grid) -> impl Iterator<Item = Square> {
        let mut rows = self.rows;
        let mut row = 0;
        core::iter::from_fn(move || {
            while *rows.get(row)? == 0 {
                row += 1;
            }
            let column = rows[row].trailing_zeros() as i16;
            rows[row] &= rows[row] - 1;
            Some(grid.moved(self.centre, column - REACH, row as i16 - REACH))
        })
    }

    pub fn reaches(&self, grid: Grid, square: Square) -> bool {
        let (dx, dy) = grid.delta(self.centre, square);
        let row = self.rows.get((dy + REACH) as usize);
        dx.abs() <= REACH && row.is_some_and(|row| row >> (dx + REACH) & 1 != 0)
    }
}

// Not inlined, so that the search's window is on the stack only while it is used.
#[inline(never)]
pub fn survey(state: &State, piece: &Piece, stop: Stop) -> Survey {
    let mut search = Search::new(state, piece, None);
    search.run(stop);
    let mut survey = Survey { centre: piece.square, rows: [0; SIDE] };
    if stop() {
        return survey;
    }
    let mut squares = state.grid().within(piece.square, Path::LONGEST);
    for row in &mut survey.rows {
        for (column, square) in (0..SIDE).zip(&mut squares) {
            if search.spent(square).is_some() {
                *row |= 1 << column;
            }
        }
    }
    survey
}
