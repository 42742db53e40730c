//! What must hold in every game.

use super::piece::State;
use super::tables::*;
use super::{Game, Lord, MAX_LORDS, Order, Path, Phase, Terrain};

/// The widest radius that fits the smallest world without meeting itself.
pub(super) const MAX_SIGHT: u8 = 10;

// The limits within which the tables can be tuned.
const _: () = {
    assert!(MAX_LORDS * MAX_PIECES < 256);
    assert!(CHATEAU_SPACING <= MAX_SIGHT + 1 && SPELL_FADES <= u8::MAX / SPELL_RANGE);
    let mut kind = 0;
    while kind < SIGHT.len() {
        assert!(SIGHT[kind] + MOUNTAIN_SIGHT <= MAX_SIGHT && MOVEMENT[kind] <= Path::LONGEST);
        kind += 1;
    }
};

/// A way in which a game contradicts itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    Phase,
    Names,
    Land,
    Pieces,
    Ties,
    Totals,
}

impl Game {
    /// What a loaded game is checked for, besides each field's range.
    pub(super) fn flaw(&self) -> Option<Flaw> {
        let acts = self.acting.is_some_and(|lord| self.living.has(lord));
        let over = self.phase == Phase::Over;
        if acts != self.phase.has_parts()
            || acts != self.acting.is_some()
            || self.turn == 0
            || over != self.winner.is_some_and(|lord| self.living.has(lord))
            || over != self.winner.is_some()
            || self.living.is_empty()
        {
            return Some(Flaw::Phase);
        }
        if self.map.totals[56..].iter().any(|&count| count > 0) {
            return Some(Flaw::Land);
        }
        Lord::ALL.into_iter().find_map(|lord| self.flaw_of(lord))
    }

    fn flaw_of(&self, lord: Lord) -> Option<Flaw> {
        let (estate, living) = (&self.estates[lord], self.living.has(lord));
        let name = self.setup.seats[lord].name;
        let is_odd = |piece: &super::Piece| {
            let flanks = matches!(piece.order, Order::Flank(_));
            let stray =
                piece.is(State::AWAY) && !flanks || piece.is(State::JUST_LEFT) && !piece.is_away();
            let restless = (flanks || piece.order == Order::Ambush) && !piece.path.is_empty();
            piece.is(State::ALIVE) && (stray || restless || !piece.seen_by.has(lord))
        };
        let others = if living { self.living.without(lord) } else { super::Lords::NONE };
        let ties = super::Lords(estate.allies.0 | estate.suitors.0 | estate.suppliants.0);
        if self.seated().has(lord) && self.setup.admit(name, lord as usize).is_err() {
            Some(Flaw::Names)
        } else if self.map.held(lord, Terrain::Chateau) > 1 || !living && self.map.fief(lord) > 0 {
            Some(Flaw::Land)
        } else if living != (self.army.size(lord) > 0) || self.army.ranks(lord).iter().any(is_odd) {
            Some(Flaw::Pieces)
        } else if !ties.except(others).is_empty() || { estate.allies }
            .any(|ally| !self.estates[ally].allies.has(lord))
        {
            Some(Flaw::Ties)
        } else {
            None
        }
    }

    /// Checks all that must hold between phases, running totals against a recount too.
    #[cfg(not(target_os = "none"))]
    pub fn audit(&self) -> Result<(), Flaw> {
        let mut map = self.map.clone();
        map.recount();
        for id in self.ids().filter(|&id| self.army[id].is_on_map()) {
            let square = self.army[id].square;
            if map.is_occupied(square) || self.id_at(square) != Some(id) {
                return Err(Flaw::Pieces);
            }
            map.set_occupied(square, true);
        }
        let kept = &self.map;
        if (map.totals, map.fires, map.chateaux) != (kept.totals, kept.fires, kept.chateaux)
            || map.bytes != kept.bytes
        {
            return Err(Flaw::Totals);
        }
        if self.seated().any(|lord| self.estates[lord].allies.len() > self.max_allies()) {
            return Err(Flaw::Ties);
        }
        self.flaw().map_or(Ok(()), Err)
    }
}
