//! Fixing what the lords know: which pieces each sees, and how the others stand.

use crate::rules::query::economy::standing;
use crate::rules::query::sight::{informed_of, is_novice, range};
use crate::rules::state::{Id, NOBODY, State, ids};
use crate::rules::tables::MAX_PIECES;
use crate::rules::terms::{Lord, Lords, MAX_HEIGHT, MAX_LORDS, MAX_WIDTH, Terrain};

/// Shows every lord how the others stand now.
pub fn publish_standings(state: &mut State) {
    for lord in state.seated() {
        state.estates[lord].standing = standing(state, lord);
    }
}

/// Fixes what each lord sees for the Seneschal's phase.
pub fn look(state: &mut State) {
    let novices = state.living.those(|lord| is_novice(state, lord));
    // The pieces that can be seen from afar.
    let mut exposed = [NOBODY; MAX_LORDS * MAX_PIECES];
    let mut count = 0;
    for id in state.ids() {
        let piece = &state.army[id];
        if !piece.is_on_map() {
            continue;
        }
        let mut seen_by = novices;
        if state.setup.figures {
            seen_by = informed_of(state, piece.square).or(novices);
        }
        if piece.is_in_ambush() {
            seen_by = Lords::NONE;
        } else if state.map.tile(piece.square).terrain() == Terrain::Forest {
            for &other in state.neighbours(piece.lord, piece.square).ids() {
                seen_by = seen_by.with(state.army[other].lord);
            }
        } else {
            exposed[count] = id;
            count += 1;
        }
        state.army.set_sight(id, range(state, piece));
        state.army.show_only(id, seen_by);
    }
    for lord in state.living.except(novices) {
        look_for(state, lord, &exposed[..count]);
    }
}

/// Each watcher has a bit, set in the columns and rows that it sees. A square is in sight
/// if its column and its row share a bit, which spares comparing every pair of pieces.
fn look_for(state: &mut State, lord: Lord, exposed: &[Id]) {
    let grid = state.grid();
    let mut watchers = ids(lord);
    while !watchers.is_empty() {
        let mut columns = [0; MAX_WIDTH];
        let mut rows = [0; MAX_HEIGHT];
        let mut bit = 1u16;
        while bit != 0
            && let Some(id) = watchers.next()
        {
            let piece = &state.army[id];
            if piece.is_on_map() {
                mark(&mut columns[..usize::from(grid.width)], piece.square.x, piece.sight, bit);
                mark(&mut rows[..usize::from(grid.height)], piece.square.y, piece.sight, bit);
                bit <<= 1;
            }
        }
        for &id in exposed {
            let square = state.army[id].square;
            if columns[usize::from(square.x)] & rows[usize::from(square.y)] != 0 {
                state.army.reveal(id, lord);
            }
        }
    }
}

/// Sets `bit` in the `2 * radius + 1` lines around `centre`, across the seam too.
fn mark(lines: &mut [u16], centre: u8, radius: u8, bit: u16) {
    let (centre, radius) = (usize::from(centre), usize::from(radius));
    let first = if centre < radius { centre + lines.len() } else { centre } - radius;
    let side = (2 * radius + 1).min(lines.len());
    let end = (first + side).min(lines.len());
    for line in &mut lines[first..end] {
        *line |= bit;
    }
    for line in &mut lines[..first + side - end] {
        *line |= bit;
    }
}
