//! What a phase works with: the state, the dice, and whoever is watching.

use crate::rules::query::sight::sees_now;
use crate::rules::query::view::{View, Viewer};
use crate::rules::state::State;
use crate::rules::terms::{Audience, Dice, Fact, Record};

/// Someone who waits on the game while it works. By default he is shown nothing.
pub trait Observer {
    /// Whose knowledge he has, if he watches at all.
    fn viewer(&self) -> Option<Viewer> {
        None
    }

    /// Told each fact that his viewer may know, with the world as it then stands.
    fn observe(&mut self, _view: &View, _fact: Fact) {}

    /// Called after each small piece of long work, so that he can read keys and show life.
    /// It comes hundreds of times in a phase, and must be quick.
    fn pulse(&mut self) {}
}

pub struct Unobserved;

impl Observer for Unobserved {}

pub struct Context<'a> {
    pub state: &'a mut State,
    pub dice: Dice,
    pub observer: &'a mut dyn Observer,
}

impl Context<'_> {
    /// Keeps a fact for the reports, and shows it to the observer if he may know it.
    pub fn tell(&mut self, mut fact: Fact) {
        if !matches!(fact, Fact::Round) {
            self.state.record(&fact);
        }
        let Some(viewer) = self.observer.viewer() else { return };
        let state = &*self.state;
        let (party, in_sight) = match viewer {
            Viewer::Spectator => (true, true),
            Viewer::Public => (false, false),
            Viewer::Lord(lord) => {
                let in_sight = Record::of(&fact).square.is_some_and(|square| {
                    let lurks = state.piece_at(square).is_some_and(|piece| piece.is_in_ambush());
                    !lurks && sees_now(state, lord, square)
                });
                (fact.involves(lord), in_sight)
            }
        };
        if let (Fact::Spell { square, .. }, false) = (&mut fact, in_sight) {
            *square = None;
        }
        let known = match fact.audience() {
            Audience::Parties => party,
            Audience::Onlookers => party || in_sight,
            Audience::Watchers | Audience::Realm => true,
        };
        if known {
            self.observer.observe(&View::new(state, viewer), fact);
        }
    }
}
