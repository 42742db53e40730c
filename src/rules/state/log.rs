//! The facts since the last Marshall's phase began that are in some human's report.

use crate::rules::terms::{Audience, Fact, Lord, Phase};

#[derive(Clone)]
pub struct Log {
    facts: [Fact; Log::ROOM],
    length: u8,
    /// By mail, how many of them there were when this turn began.
    pub from_last_turn: u8,
}

/// In a great war, skirmishes leave room for losses, and losses for the Chamberlain's news.
const ROOM_FOR_SKIRMISHES: usize = Log::ROOM / 2;
const ROOM_FOR_LOSSES: usize = Log::ROOM - 20;

impl Log {
    pub const ROOM: usize = 100;

    // Inlined, so that the log is made in place and no second one is on the stack.
    #[inline(always)]
    pub(super) const fn blank() -> Log {
        Log { facts: [Fact::Round; Log::ROOM], length: 0, from_last_turn: 0 }
    }

    pub fn clear(&mut self) {
        self.length = 0;
        self.from_last_turn = 0;
    }

    /// Clears it but for this turn's answers to offers, which by mail a lord who gave his orders
    /// earlier has yet to read.
    pub fn keep_only_answers(&mut self) {
        use Fact::{Allied, Lapsed, NoQuarter, Refused, Yielded};
        let this_turn = usize::from(self.from_last_turn)..usize::from(self.length);
        self.clear();
        for at in this_turn {
            let fact = self.facts[at];
            if let Allied { .. }
            | Refused { .. }
            | Yielded { .. }
            | NoQuarter { .. }
            | Lapsed { .. } = fact
            {
                self.push(&fact);
            }
        }
    }

    pub fn as_slice(&self) -> &[Fact] {
        self.facts.get(..usize::from(self.length)).unwrap_or(&[])
    }

    pub fn push(&mut self, fact: &Fact) {
        if let Some(place) = self.facts.get_mut(usize::from(self.length)) {
            *place = *fact;
            self.length += 1;
        }
    }

    /// Whether a fact matters enough for the room that is left.
    pub(super) fn has_room_for(&self, fact: &Fact, phase: Phase) -> bool {
        use Fact::{Captured, Shot, Stormed, TowerLost};
        let room = if phase != Phase::Marshall || fact.audience() == Audience::Realm {
            Log::ROOM
        } else if matches!(fact, Captured { .. } | Shot { .. } | Stormed { .. } | TowerLost { .. })
        {
            ROOM_FOR_LOSSES
        } else {
            ROOM_FOR_SKIRMISHES
        };
        usize::from(self.length) < room
    }
}

/// A fact as it stands in a lord's report, if it does.
pub fn as_reported(fact: &Fact, lord: Lord) -> Option<Fact> {
    if fact.audience() != Audience::Realm && !fact.involves(lord) {
        return None;
    }
    let mut fact = *fact;
    if let Fact::Spell { caster, square, .. } = &mut fact
        && *caster != lord
    {
        *square = None;
    }
    Some(fact)
}
