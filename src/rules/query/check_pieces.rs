//! The checks of the commands that raise, change and order pieces, and that place figures.
//! Each returns its price from the tables.

use super::movement::{is_allys, is_walled};
use super::sight::known_piece;
use super::sites::{Worker, mustering_ground, own_piece, worker};
use crate::rules::state::{Figures, Piece, State};
use crate::rules::tables::*;
use crate::rules::terms::Refusal::*;
use crate::rules::terms::{Kind, Lord, Refusal, Role, Square, Terrain, need};

pub fn add(state: &State, lord: Lord, square: Square, kind: Kind) -> Result<u8, Refusal> {
    need(!matches!(kind, Kind::Duke | Kind::Baron), NotForSale)?;
    need(known_piece(state, lord, square).is_none(), Occupied)?;
    worker(state, lord, square, Worker::Noble)?;
    mustering_ground(state, lord, square)?;
    need(usize::from(state.army.size(lord)) < MAX_PIECES, ArmyFull)?;
    Ok(kind.cost())
}

pub fn elevate(state: &State, lord: Lord, square: Square) -> Result<u8, Refusal> {
    let piece = own_piece(state, lord, square)?;
    let count = |kind| state.army.count(lord, kind);
    let leaderless = count(Kind::Duke) + count(Kind::Baron) + count(Kind::Knight) == 0;
    let (needed, cost) = match piece.kind {
        Kind::Knight => (SUPPORTERS * (count(Kind::Baron) + 1), FREE),
        Kind::Baron => (SUPPORTERS * (count(Kind::Duke) + 1), FREE),
        Kind::Yeoman | Kind::Archer if leaderless => (0, Kind::Knight.cost()),
        Kind::Duke | Kind::Yeoman | Kind::Archer | Kind::Tower | Kind::Wizard => {
            return Err(CannotRise);
        }
    };
    need(!piece.is_recruit(), Recruit)?;
    need(!state.estates[lord].has_elevated, ElevatedAlready)?;
    need(count(piece.kind) >= needed, Unsupported(needed, piece.kind))?;
    Ok(cost)
}

pub fn dismiss(state: &State, lord: Lord, square: Square) -> Result<u8, Refusal> {
    let kind = own_piece(state, lord, square)?.kind;
    need(state.army.size(lord) > 1, LastPiece)?;
    let titles = match kind {
        Kind::Knight => state.army.count(lord, Kind::Baron),
        Kind::Baron => state.army.count(lord, Kind::Duke),
        Kind::Duke | Kind::Yeoman | Kind::Archer | Kind::Tower | Kind::Wizard => 0,
    };
    let needed = SUPPORTERS * titles;
    need(state.army.count(lord, kind) > needed, Unsupported(needed, kind))?;
    Ok(FREE)
}

/// The lord's piece on a square, if it can take an order.
pub fn ready(state: &State, lord: Lord, square: Square) -> Result<&Piece, Refusal> {
    let piece = own_piece(state, lord, square)?;
    need(!piece.is_shaken(), Shaken)?;
    Ok(piece)
}

/// The same for an order that must be carried out this turn, and cannot wait for a tower.
pub fn ready_now(state: &State, lord: Lord, square: Square) -> Result<&Piece, Refusal> {
    let piece = ready(state, lord, square)?;
    need(!piece.is_being_built(), Recruit)?;
    Ok(piece)
}

pub fn go_to(state: &State, lord: Lord, square: Square, goal: Square) -> Result<u8, Refusal> {
    ready(state, lord, square)?;
    need(state.grid().contains(goal), OffMap)?;
    need(goal == square || !is_allys(state, lord, state.map.tile(goal)), AllysLand)?;
    Ok(FREE)
}

pub fn flank(state: &State, lord: Lord, square: Square, goal: Square) -> Result<u8, Refusal> {
    ready_now(state, lord, square)?;
    go_to(state, lord, square, goal)?;
    need(state.grid().distance(square, goal) <= FLANK_RANGE, TooFar)?;
    need(!is_walled(lord, state.map.tile(goal)), Walled)?;
    Ok(FREE)
}

pub fn ambush(state: &State, lord: Lord, square: Square) -> Result<u8, Refusal> {
    let tile = state.map.tile(square);
    need(ready_now(state, lord, square)?.kind != Kind::Wizard, WizardsDoNotAttack)?;
    need(tile.terrain() == Terrain::Forest, NotForest)?;
    need(!tile.is_burning(), Burning)?;
    Ok(FREE)
}

pub fn place(state: &State, lord: Lord, role: Role, square: Square) -> Result<u8, Refusal> {
    need(state.estates[lord].figures > 0 && state.figures.len() < Figures::ROOM, NoFiguresLeft)?;
    match role {
        Role::Guide => need(!state.map.tile(square).terrain().is_urban(), GuideNeedsCountry)?,
        Role::Informer => {
            for rival in state.seated().without(lord) {
                let distance = state.grid().distance(state.estates[rival].start, square);
                need(distance > DEPLOYMENT_RADIUS, NearRivalStart)?;
            }
        }
    }
    Ok(FREE)
}
