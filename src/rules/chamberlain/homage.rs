//! Homage, an optional rule: a square that one lord's fief nearly surrounds comes over to him.

use crate::rules::effects::context::Context;
use crate::rules::state::{STRETCH, State};
use crate::rules::tables::HOMAGE_NEIGHBOURS;
use crate::rules::terms::{Fact, Lord, MAX_LORDS, MAX_WIDTH, Square, Tile};

// So only one lord can have enough, and he must hold one of any four of the neighbours.
const _: () = assert!(HOMAGE_NEIGHBOURS > 4);

/// The squares of one row that go over, each as its column and its new lord.
struct Row {
    y: u8,
    vassals: [(u8, Lord); MAX_WIDTH],
    count: usize,
}

impl Row {
    const EMPTY: Row = Row { y: 0, vassals: [(0, Lord::First); _], count: 0 };
}

#[derive(Default)]
struct Tally {
    won: [u16; MAX_LORDS],
    lost: [u16; MAX_LORDS],
}

/// Every square is judged by the map as it was before any went over. So a row is changed only
/// once the row below it is judged, and the first row last, as the last one lies above it.
// Not inlined, so that the rows are on the stack only here.
#[inline(never)]
pub fn do_homage(context: &mut Context) {
    let grid = context.state.grid();
    let stirred = context.state.map.take_stirred();
    let mut tally = Tally::default();
    let mut rows = [Row::EMPTY; 3];
    let [first, above, current] = &mut rows;
    let (mut above, mut current) = (above, current);
    judge(context.state, first, 0, stirred.near(grid, 0));
    for y in 1..grid.height {
        judge(context.state, current, y, stirred.near(grid, y));
        hand_over(context.state, above, &mut tally);
        core::mem::swap(&mut above, &mut current);
        context.observer.pulse();
    }
    hand_over(context.state, above, &mut tally);
    hand_over(context.state, first, &mut tally);
    for lord in context.state.living {
        if tally.won[lord] > 0 {
            context.tell(Fact::HomageWon { lord, squares: tally.won[lord] });
        }
        if tally.lost[lord] > 0 {
            context.tell(Fact::HomageLost { lord, squares: tally.lost[lord] });
        }
    }
}

/// Finds the squares that go over in some stretches of a row.
fn judge(state: &mut State, row: &mut Row, y: u8, mut stretches: u16) {
    let width = state.grid().width;
    row.y = y;
    row.count = 0;
    let mut west = 0;
    while stretches != 0 && west < width {
        if stretches & 1 != 0 {
            judge_stretch(state, row, west, width.min(west + STRETCH));
        }
        stretches >>= 1;
        west += STRETCH;
    }
}

/// A stretch with a square more at each end, under the row above it and over the one below.
type Strip = [Tile; 3 * STRIP];
const STRIP: usize = STRETCH as usize + 2;

fn judge_stretch(state: &mut State, row: &mut Row, from: u8, to: u8) {
    let grid = state.grid();
    let mut strip: Strip = [Tile::from_code(0); _];
    let mut west = grid.moved(Square::new(from, row.y), -1, -1);
    for tiles in strip.as_chunks_mut::<STRIP>().0 {
        state.map.read_east(west, tiles);
        west = grid.moved(west, 0, 1);
    }
    for along in 0..usize::from((to - from).min(STRETCH)) {
        let Some(lord) = overlord(&strip, STRIP + 1 + along) else { continue };
        let square = Square::new(from + along as u8, row.y);
        if is_free_to_go(state, square, lord) {
            row.vassals[row.count] = (square.x, lord);
            row.count += 1;
        } else {
            // What holds it back can end with no change to the map.
            state.map.stir(square);
        }
    }
}

/// The lord, other than its owner, who holds enough of the squares around one in a strip.
// Inlined, as it is asked about thousands of squares in a turn.
#[inline(always)]
fn overlord(strip: &Strip, at: usize) -> Option<Lord> {
    let tile = strip[at];
    let sides = [strip[at - STRIP], strip[at - 1], strip[at + 1], strip[at + STRIP]];
    for side in &sides {
        if side.is_vacant() || side.is_of_one_fief(tile) {
            continue;
        }
        let corners = [at - STRIP - 1, at - STRIP + 1, at + STRIP - 1, at + STRIP + 1];
        let mut held = 0;
        for nth in 0..4 {
            held += u8::from(side.is_of_one_fief(sides[nth]));
            held += u8::from(side.is_of_one_fief(strip[corners[nth]]));
        }
        if held >= HOMAGE_NEIGHBOURS {
            return side.owner().filter(|_| !tile.terrain().is_urban());
        }
        // With half of them his, nobody has enough.
        if 8 - held < HOMAGE_NEIGHBOURS {
            break;
        }
    }
    None
}

/// A piece in ambush does not hold its square, which would give it away.
fn is_free_to_go(state: &State, square: Square, lord: Lord) -> bool {
    let tile = state.map.tile(square);
    let is_allys = tile.owner().is_some_and(|owner| state.estates[lord].allies.has(owner));
    let is_held = state.piece_at(square).is_some_and(|piece| !piece.is_in_ambush());
    !is_allys && !is_held && !tile.is_burning()
}

fn hand_over(state: &mut State, row: &Row, tally: &mut Tally) {
    for &(x, lord) in &row.vassals[..row.count] {
        let square = Square::new(x, row.y);
        if let Some(loser) = state.map.tile(square).owner() {
            tally.lost[loser] += 1;
        }
        tally.won[lord] += 1;
        state.map.set_owner(square, Some(lord));
    }
}
