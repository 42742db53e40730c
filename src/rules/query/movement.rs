//! Where a piece may step, and what the step takes.

use super::figures::guidance;
use super::sight::known_piece;
use crate::rules::state::{Id, Piece, State};
use crate::rules::tables::MAX_HINDRANCE;
use crate::rules::terms::{Direction, Grid, Kind, Lord, Order, Square, Terrain, Tile};

/// The movement that the easiest and the hardest ground take, whatever guides do.
const OPEN_GROUND: u8 = Terrain::Clear.entry();
const HARDEST_GROUND: u8 = Terrain::Mountain.entry();

/// How a piece could get into a square, were it empty.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    Open,
    Siege,
    Barred,
}

#[inline(always)]
pub fn is_allys(state: &State, lord: Lord, tile: Tile) -> bool {
    let allies = state.estates[lord].allies;
    !allies.is_empty() && tile.owner().is_some_and(|owner| allies.has(owner))
}

/// Whether another lord's walls stand on a tile.
pub fn is_walled(lord: Lord, tile: Tile) -> bool {
    tile.terrain().is_urban() && !tile.is_vacant() && !tile.is_held_by(lord)
}

pub fn access(state: &State, piece: &Piece, from: Square, tile: Tile) -> Access {
    let terrain = tile.terrain();
    if is_allys(state, piece.lord, tile) {
        let inside = state.map.tile(from).owner() == tile.owner();
        return if inside && !terrain.is_urban() { Access::Open } else { Access::Barred };
    }
    if !is_walled(piece.lord, tile) {
        return Access::Open;
    }
    let foothold = state.map.tile(from);
    if foothold.terrain().is_settlement() && foothold.is_held_by(piece.lord) {
        Access::Open
    } else if piece.kind == Kind::Tower {
        Access::Siege
    } else {
        Access::Barred
    }
}

/// The movement that the ground takes, guides counted.
pub fn footing(state: &State, piece: &Piece, square: Square, tile: Tile) -> u8 {
    let entry = tile.terrain().entry();
    if piece.kind == Kind::Wizard {
        OPEN_GROUND
    } else if state.figures.is_guided() {
        let grades = guidance(state, piece.lord, square);
        entry.saturating_add_signed(grades).clamp(OPEN_GROUND, HARDEST_GROUND)
    } else {
        entry
    }
}

/// Whose zones of control count.
#[derive(Clone, Copy)]
pub enum Zones {
    /// Those of all rivals who are not in ambush, as a step really feels them.
    All,
    /// Those of the rivals whom the lord knows of, as he plans it.
    Known,
}

/// The movement that zones of control take from a step that has these neighbours.
pub fn hindrance(state: &State, lord: Lord, neighbours: &[Id], zones: Zones) -> u8 {
    let mut count = 0;
    for &id in neighbours {
        let other = &state.army[id];
        let felt = match zones {
            Zones::All => !other.is_in_ambush(),
            Zones::Known => other.seen_by.has(lord),
        };
        if felt && state.rivals(lord).has(other.lord) {
            count += 1;
        }
    }
    count.min(MAX_HINDRANCE)
}

/// What a step would take by all that the piece's lord knows, if it can be made.
pub fn known_cost(state: &State, piece: &Piece, from: Square, to: Square) -> Option<u8> {
    let tile = state.map.tile(to);
    if !tile.is_vacant() && access(state, piece, from, tile) == Access::Barred {
        return None;
    }
    let footing = footing(state, piece, to, tile);
    // Beyond this turn's reach, pieces will have moved.
    if state.grid().distance(piece.square, to) > piece.kind.movement() {
        return Some(footing);
    }
    if let Some(other) = known_piece(state, piece.lord, to).filter(|_| to != piece.square) {
        let leaves = other.lord == piece.lord
            && (!other.path.is_empty() || matches!(other.order, Order::Flank(_)));
        let foe = state.rivals(piece.lord).has(other.lord) && piece.kind != Kind::Wizard;
        if !leaves && !foe {
            return None;
        }
    }
    Some(
        footing
            + hindrance(state, piece.lord, state.neighbours(piece.lord, to).ids(), Zones::Known),
    )
}

/// Whether entering means a fight, which a way seeks only at its goal.
pub fn ends_way(state: &State, piece: &Piece, square: Square) -> bool {
    known_piece(state, piece.lord, square).is_some_and(|other| other.lord != piece.lord)
        || piece.kind == Kind::Tower && is_walled(piece.lord, state.map.tile(square))
}

/// How long some steps would take.
pub struct Pace {
    pub turns: u8,
    /// How many of the steps fall in the first turn.
    pub first_leg: u8,
}

pub fn pace(state: &State, piece: &Piece, steps: &mut dyn Iterator<Item = Direction>) -> Pace {
    let mut pace = Pace { turns: 0, first_leg: 0 };
    let mut at = piece.square;
    let mut left = 0u8;
    for direction in steps {
        let to = state.grid().step(at, direction);
        let Some(cost) = known_cost(state, piece, at, to) else { break };
        if cost > left {
            pace.turns += 1;
            left = piece.kind.movement();
        }
        at = to;
        left = left.saturating_sub(cost);
        if pace.turns == 1 {
            pace.first_leg += 1;
        }
    }
    pace
}

/// A step that brings a piece nearer to a goal as the crow flies, by a glance and with no search.
/// `cost` gives the movement to enter a square, or `None` for one to keep out of.
pub fn step_toward(
    grid: Grid,
    from: Square,
    goal: Square,
    cost: &mut dyn FnMut(Square) -> Option<u8>,
) -> Option<Direction> {
    /// What a point of movement weighs against a square of the distance left.
    const WEIGHT: u8 = 3;
    let straight = grid.toward(from, goal)?;
    let span = |square| {
        let (dx, dy) = grid.delta(square, goal);
        let (dx, dy) = (dx.unsigned_abs() as u8, dy.unsigned_abs() as u8);
        // The longer side counts in full, and the shorter breaks ties.
        u16::from(dx.max(dy)) * u16::from(WEIGHT) + u16::from(dx.min(dy))
    };
    let before = span(from);
    let mut least = u16::MAX;
    let mut best = None;
    for &swerve in &[0, 1, -1] {
        let direction = straight.turned(swerve);
        let to = grid.step(from, direction);
        let after = span(to);
        if after >= before {
            continue;
        }
        let Some(cost) = cost(to) else { continue };
        if to == goal {
            return Some(direction);
        }
        let whole = after + u16::from(cost * WEIGHT);
        if whole < least {
            least = whole;
            best = Some(direction);
        }
    }
    best
}

/// The rival whom a go-to is aimed at, if it is aimed at one and not at a place, or on whom a
/// claimer's path ends.
pub fn quarry(state: &State, piece: &Piece) -> Option<Id> {
    let goal = match piece.order {
        Order::GoTo(goal) => goal,
        Order::Claim => piece.path.fold(piece.square, |at, way| state.grid().step(at, way)),
        Order::Idle | Order::Move | Order::Guard | Order::Ambush | Order::Flank(_) => return None,
    };
    let id = state.id_at(goal)?;
    let other = &state.army[id];
    let is_prey = other.seen_by.has(piece.lord) && state.rivals(piece.lord).has(other.lord);
    // An order to enter a building means the building, whoever is in it.
    let in_the_open = !state.map.tile(goal).terrain().is_urban();
    (is_prey && in_the_open && piece.kind != Kind::Wizard).then_some(id)
}
