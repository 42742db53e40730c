//! Attacks, sieges and arrows.

use super::march::March;
use crate::rules::effects::context::Context;
use crate::rules::state::{Flags, Id, NOBODY, State};
use crate::rules::tables::{
    ARROW_CAPTURES, ARROW_CAPTURES_NOBLE, ARROW_STOPS, BEST_ODDS, BREACH, SURPRISE,
};
use crate::rules::terms::{Fact, Kind, Lord, Order, Seen, Square};

fn note_blow(state: &mut State, by: Lord, on: Lord) {
    let blows = &mut state.estates[on].blows[by];
    *blows = blows.saturating_add(1);
}

/// One roll on the battle table. If it is won, the defender's square is free.
pub fn attack(context: &mut Context, march: &mut March, id: Id, other: Id) -> bool {
    let army = &mut context.state.army;
    let attacker = army[id].party();
    let defender = army[other].seen();
    let mut odds = attacker.kind.odds(defender.kind);
    if army[id].is_in_ambush() {
        odds = (odds + SURPRISE).min(BEST_ODDS);
    }
    for fighter in [id, other] {
        army.unmark(fighter, Flags::HIDDEN);
        march.of(fighter).quarry = NOBODY;
        // After a fight a piece wants fresh orders, rather than trying again each turn.
        if matches!(army[fighter].order, Order::GoTo(_) | Order::Ambush) {
            army.set_order(fighter, Order::Move);
        }
    }
    note_blow(context.state, attacker.lord, defender.lord);
    if !context.dice.chance(odds) {
        march.halt(context, id);
        march.halt(context, other);
        context.tell(Fact::Repelled { attacker, defender });
        return false;
    }
    context.tell(Fact::Captured { attacker, defender });
    context.state.discharge(other);
    if attacker.kind.is_commoner() && defender.kind.is_noble() {
        context.state.army.set_kind(id, Kind::Knight);
        let piece = Seen { lord: attacker.lord, kind: attacker.kind, square: defender.square };
        context.tell(Fact::Knighted { piece });
    }
    true
}

/// A tower's assault on a rival's walls. If it is won, the square is free.
pub fn besiege(context: &mut Context, march: &mut March, id: Id, square: Square) -> bool {
    let tower = context.state.army[id].party();
    let tile = context.state.map.tile(square);
    let terrain = tile.terrain();
    let Some(owner) = tile.owner() else { return false };
    note_blow(context.state, tower.lord, owner);
    if !context.dice.chance(BREACH[terrain as usize]) {
        march.halt(context, id);
        context.tell(Fact::WallHeld { tower, owner, square, terrain });
        return false;
    }
    let Some(defender) = context.state.id_at(square) else {
        context.state.army.set_kind(id, Kind::Yeoman);
        return true;
    };
    let won = attack(context, march, id, defender);
    if !won {
        context.tell(Fact::TowerLost { tower, owner, square });
        context.state.discharge(id);
    }
    won
}

/// An archer's arrow at a piece that has stepped beside it.
pub fn shoot(context: &mut Context, march: &mut March, archer: Id, id: Id) {
    let archer = context.state.army[archer].party();
    let target = context.state.army[id].seen();
    let captures = if target.kind.is_noble() { ARROW_CAPTURES_NOBLE } else { ARROW_CAPTURES };
    let percentile = context.dice.under(100) as u8;
    if percentile < captures {
        note_blow(context.state, archer.lord, target.lord);
        context.tell(Fact::Shot { archer, target });
        context.state.discharge(id);
    } else if percentile < captures + ARROW_STOPS {
        march.halt(context, id);
        context.tell(Fact::Pinned { archer, target });
    }
}
