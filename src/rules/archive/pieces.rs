//! A lord's pieces in an archive.

use super::audit::MAX_SIGHT;
use super::fields::Way;
use crate::base::archive::Archive;
use crate::rules::state::{Flags, Piece, State, ids};
use crate::rules::terms::{Grid, Kind, Lord, Lords, Order, Path, Square};

/// A piece after its flags. It is one block, as a field at a time is slow for 240 pieces.
type Block = [u8; 13];

/// The numbers that saves hold for the orders.
const IDLE: u8 = 0;
const MOVE: u8 = 1;
const GO_TO: u8 = 2;
const CLAIM: u8 = 3;
const GUARD: u8 = 4;
const AMBUSH: u8 = 5;
const FLANK: u8 = 6;

pub fn walk(state: &mut State, archive: &mut dyn Archive, lord: Lord, way: Way) {
    for id in ids(lord) {
        let mut flags = [state.army[id].flags.bits()];
        archive.bytes(&mut flags);
        let Some(flags) = Flags::from_bits(flags[0]) else {
            archive.reject();
            continue;
        };
        if !flags.contains(Flags::ALIVE) {
            continue;
        }
        let mut block = encode(&state.army[id]);
        archive.bytes(&mut block);
        if way == Way::Loading {
            let piece = decode(&block, lord, flags, state.grid());
            if !piece.is_some_and(|piece| state.reinstate(id, &piece)) {
                archive.reject();
            }
        }
    }
}

fn encode(piece: &Piece) -> Block {
    let nowhere = Square::default();
    let (order, goal) = match piece.order {
        Order::Idle => (IDLE, nowhere),
        Order::Move => (MOVE, nowhere),
        Order::GoTo(goal) => (GO_TO, goal),
        Order::Claim => (CLAIM, nowhere),
        Order::Guard => (GUARD, nowhere),
        Order::Ambush => (AMBUSH, nowhere),
        Order::Flank(goal) => (FLANK, goal),
    };
    let Piece { kind, square: Square { x, y }, seen_by, sight, rivals_near, .. } = *piece;
    let [a, b, c, steps] = piece.path.to_bytes();
    [kind as u8, x, y, order, goal.x, goal.y, seen_by.0, sight, rivals_near, a, b, c, steps]
}

/// None if no piece can be so.
fn decode(block: &Block, lord: Lord, flags: Flags, grid: Grid) -> Option<Piece> {
    let [kind, x, y, order, goal_x, goal_y, seen_by, sight, rivals_near, path @ ..] = *block;
    let goal = Square::new(goal_x, goal_y);
    let mut piece = Piece::NONE;
    piece.lord = lord;
    piece.flags = flags;
    piece.kind = *Kind::ALL.get(usize::from(kind))?;
    piece.square = Square::new(x, y);
    piece.order = match order {
        IDLE => Order::Idle,
        MOVE => Order::Move,
        GO_TO => Order::GoTo(goal),
        CLAIM => Order::Claim,
        GUARD => Order::Guard,
        AMBUSH => Order::Ambush,
        FLANK => Order::Flank(goal),
        _ => return None,
    };
    piece.seen_by = Lords(seen_by);
    piece.sight = sight;
    piece.rivals_near = rivals_near;
    piece.path = Path::from_bytes(path);
    let on_grid = grid.contains(piece.square) && grid.contains(goal);
    (on_grid && sight <= MAX_SIGHT && piece.path.is_valid()).then_some(piece)
}
