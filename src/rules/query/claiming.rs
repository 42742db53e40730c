//! The path of a piece that claims land by itself.

use super::movement::{ends_way, known_cost};
use crate::rules::state::{Piece, State};
use crate::rules::terms::{Direction, Path, Square};

/// Whether a piece would gain a square by entering it.
fn would_claim(state: &State, piece: &Piece, square: Square) -> bool {
    let tile = state.map.tile(square);
    let rivals = tile.owner().is_some_and(|owner| state.rivals(piece.lord).has(owner));
    let takes = piece.kind.is_commoner() && rivals && !tile.terrain().is_urban();
    (tile.is_vacant() || takes) && !tile.is_burning()
}

/// A near square that the piece could claim. Far rings are only sampled.
fn nearest_claim(state: &State, piece: &Piece, from: Square) -> Option<Square> {
    let grid = state.grid();
    for radius in 2..=i16::from(grid.width / 2) {
        let across = radius.min(i16::from(grid.height / 2));
        let mut along = 0;
        while along <= radius {
            for (dx, dy) in [(radius, along.min(across)), (along, across)] {
                for (dx, dy) in [(dx, dy), (-dx, -dy), (dx, -dy), (-dx, dy)] {
                    let square = grid.moved(from, dx, dy);
                    if would_claim(state, piece, square) {
                        return Some(square);
                    }
                }
            }
            along += 1 + radius / 5;
        }
    }
    None
}

/// A path that takes land that no friend is about to, and picks no fight.
pub fn claiming_path(state: &State, piece: &Piece) -> Option<Path> {
    let grid = state.grid();
    // The squares that are spoken for, by their offset from the piece.
    let mut taken = [0u32; 32];
    let place = |square: Square| {
        let (dx, dy) = grid.delta(piece.square, square);
        ((dy & 31) as usize, 1u32 << (dx & 31))
    };
    for friend in state.army.ranks(piece.lord) {
        if friend.square != piece.square && grid.distance(friend.square, piece.square) < 16 {
            let mut at = friend.square;
            for direction in friend.path {
                at = grid.step(at, direction);
                let (row, bit) = place(at);
                taken[row] |= bit;
            }
        }
    }
    let mut path = Path::STAY;
    let mut at = piece.square;
    let mut left = piece.kind.movement();
    let mut goal = None;
    // Setting out from home, so that claimers fan out.
    let mut heading = grid.toward(state.estates[piece.lord].start, at).unwrap_or(Direction::East);
    while left > 0 {
        let (row, bit) = place(at);
        taken[row] |= bit;
        let mut best: Option<(i16, Direction, u8)> = None;
        let around = grid.around(at);
        if goal.is_none() && !around.iter().any(|&to| would_claim(state, piece, to)) {
            goal = nearest_claim(state, piece, at);
            if goal.is_none() {
                return (!path.is_empty()).then_some(path);
            }
        }
        heading = goal.and_then(|goal| grid.toward(at, goal)).unwrap_or(heading);
        for swerve in [0, 1, -1, 2, -2, 3, -3, 4] {
            let direction = heading.turned(swerve);
            let to = around[direction as usize];
            let Some(cost) = known_cost(state, piece, at, to) else { continue };
            let shunned = ends_way(state, piece, to) || state.map.tile(to).is_burning();
            if shunned || cost > left && !path.is_empty() {
                continue;
            }
            let (row, bit) = place(to);
            let gain = match taken[row] & bit {
                0 => 16 * i16::from(would_claim(state, piece, to)),
                _ => -2,
            };
            let worth = gain - 3 * i16::from(cost) - 2 * i16::from(swerve.abs());
            if best.is_none_or(|(most, ..)| worth > most) {
                best = Some((worth, direction, cost));
            }
        }
        let Some((_, direction, cost)) = best else { break };
        path = path.then(direction);
        at = grid.step(at, direction);
        heading = direction;
        goal = goal.filter(|_| !would_claim(state, piece, at));
        left = left.saturating_sub(cost);
    }
    Some(path)
}
