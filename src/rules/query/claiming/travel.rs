//! Finding farther land for a claimer that has none beside it.

use super::taste::{Lot, RIVALS, Taste};
use crate::rules::query::movement::step_toward;
use crate::rules::query::route::Stop;
use crate::rules::state::State;
use crate::rules::terms::Square;

/// So many squares are tried for a plain way, before it settles for the first that it met.
const TRIES: u8 = 10;
/// Rings are looked at in full up to this radius, and ever more thinly beyond it.
const IN_FULL: i16 = 8;
/// Land must be worth so much more to draw a piece one square farther.
const WORTH_A_STEP: i16 = 6;
/// The most that a square and the land behind it can be worth.
const RICHEST: i16 = 2 * RIVALS as i16;

pub enum Destination {
    /// It can be reached by stepping toward it, so every turn brings the piece nearer.
    InPlainReach(Square),
    /// Something is in the way of all the land that was tried.
    Beyond(Square),
}

/// Of the land that the piece would take and that `is_wanted`, the best for the journey to it.
pub fn destination(
    state: &State,
    taste: &Taste,
    from: Square,
    is_wanted: &dyn Fn(Square) -> bool,
    stop: Stop,
) -> Option<Destination> {
    let grid = state.grid();
    let mut first = None;
    let mut best = None;
    let mut most = i16::MIN;
    let mut tries = 0;
    for radius in 1..=i16::from(grid.width / 2) {
        let journey = radius * WORTH_A_STEP;
        if RICHEST - journey <= most || tries == TRIES || stop() {
            break;
        }
        let Some((square, worth)) = best_in_ring(state, taste, from, radius, is_wanted) else {
            continue;
        };
        if worth - journey <= most {
            continue;
        }
        if has_plain_way(state, taste, from, square) {
            most = worth - journey;
            best = Some(Destination::InPlainReach(square));
        } else {
            first = first.or(Some(Destination::Beyond(square)));
            tries += 1;
        }
    }
    best.or(first)
}

/// Of the squares that are sampled at a distance, the one that is worth most with the land behind it.
fn best_in_ring(
    state: &State,
    taste: &Taste,
    centre: Square,
    radius: i16,
    is_wanted: &dyn Fn(Square) -> bool,
) -> Option<(Square, i16)> {
    let grid = state.grid();
    let worth = |square| taste.appeal(state.map.tile(square));
    let down = radius.min(i16::from(grid.height / 2));
    let mut most = 0;
    let mut best = None;
    let stride = if radius <= IN_FULL { 1 } else { radius >> 2 };
    let mut along = 0;
    while along <= radius {
        for &(east, south) in &[(radius, along.min(down)), (along, down)] {
            for &(dx, dy) in &[(east, south), (-east, -south), (east, -south), (-east, south)] {
                let square = grid.moved(centre, dx, dy);
                let here = worth(square);
                if here == 0 {
                    continue;
                }
                let whole = here + worth(grid.moved(square, 2 * dx.signum(), 2 * dy.signum()));
                if whole > most && is_wanted(square) {
                    most = whole;
                    best = Some((square, whole));
                }
            }
        }
        along += stride;
    }
    best
}

/// Whether stepping toward a goal arrives there, by the map alone.
fn has_plain_way(state: &State, taste: &Taste, mut at: Square, goal: Square) -> bool {
    let grid = state.grid();
    let mut cost = |square| {
        let tile = state.map.tile(square);
        let is_open = !matches!(taste.value(tile).lot, Lot::Shut | Lot::Walled);
        is_open.then(|| tile.terrain().entry())
    };
    while let Some(direction) = step_toward(grid, at, goal, &mut cost) {
        at = grid.step(at, direction);
    }
    at == goal
}
