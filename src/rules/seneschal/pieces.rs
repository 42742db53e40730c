//! Raising and changing pieces, and placing the special figures.

use super::orders::{Planning, replan};
use crate::rules::state::{Figure, Flags, Id, State};
use crate::rules::terms::{Kind, Lord, Order, Path, Refusal, Role, Square};

pub fn recruit(state: &mut State, lord: Lord, kind: Kind, square: Square) -> Result<(), Refusal> {
    let id = state.enlist(lord, kind, square).ok_or(Refusal::ArmyFull)?;
    state.army.mark(id, Flags::RECRUIT);
    Ok(())
}

pub fn elevate(state: &mut State, id: Id, planning: Planning) {
    let piece = state.army[id];
    let title = match piece.kind {
        Kind::Baron => Kind::Duke,
        Kind::Knight => Kind::Baron,
        Kind::Yeoman | Kind::Archer => Kind::Knight,
        Kind::Duke | Kind::Tower | Kind::Wizard => return,
    };
    state.estates[piece.lord].has_elevated = true;
    state.army.set_kind(id, title);
    replan(state, id, planning);
}

/// Turns a yeoman into a siege tower, which takes the turn to build, or back.
pub fn convert(state: &mut State, id: Id, planning: Planning) {
    if state.army[id].kind == Kind::Tower {
        state.army.set_kind(id, Kind::Yeoman);
        return replan(state, id, planning);
    }
    state.army.set_kind(id, Kind::Tower);
    state.army.mark(id, Flags::RECRUIT);
    state.army.set_path(id, Path::STAY);
    if matches!(state.army[id].order, Order::Move | Order::Ambush | Order::Flank(_)) {
        state.army.set_order(id, Order::Idle);
    }
}

pub fn place_figure(state: &mut State, lord: Lord, role: Role, square: Square) {
    state.estates[lord].figures = state.estates[lord].figures.saturating_sub(1);
    state.add_figure(Figure::new(lord, role, square));
}
