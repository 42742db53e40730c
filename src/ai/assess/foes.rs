//! The rival pieces in sight, and what a lord learns from them.

use super::chart::{BLOCKED, CONTESTED, Chart, Spot, UNDER_FIRE};
use crate::ai::memory::{MOST, Memory};
use crate::rules::{Grid, Kind, Lord, Square, View};

/// More than so many are still avoided, but not attacked.
const ROOM: usize = 40;
const COLUMNS: usize = 64;
/// The turns for which a noble's trail is followed.
const SCENT: u8 = 3;
/// What each attack adds to a grudge, and how many count in a turn.
const BLOW: u8 = 6;
const MOST_BLOWS: u8 = 4;

#[derive(Clone, Copy)]
pub struct Foe {
    pub lord: Lord,
    pub kind: Kind,
    pub at: Square,
    /// What capturing it is worth in ducats, less the chance that an attack already planned does.
    pub prize: u8,
    /// The chance in percent that it does not move.
    pub stays: u8,
    /// In a forest, a chaser soon loses sight of it.
    pub is_sheltered: bool,
    /// A wizard has been sent at it. A second spell would add nothing.
    pub is_bewitched: bool,
}

pub struct Foes {
    all: [Foe; ROOM],
    length: usize,
    /// For each column, the rows of last turn's sightings, folded into a byte. It spares most searches.
    old_places: [u8; COLUMNS],
}

impl Foes {
    pub const BLANK: Foes = Foes {
        all: [Foe {
            lord: Lord::First,
            kind: Kind::Duke,
            at: Square::new(0, 0),
            prize: 0,
            stays: 0,
            is_sheltered: false,
            is_bewitched: false,
        }; _],
        length: 0,
        old_places: [0; _],
    };

    #[inline(always)]
    pub fn all(&self) -> &[Foe] {
        &self.all[..self.length]
    }

    pub fn all_mut(&mut self) -> &mut [Foe] {
        &mut self.all[..self.length]
    }

    /// Lists the rivals in sight, marks the ground around them, and remembers where they stood.
    pub fn watch(&mut self, view: &View, me: Lord, chart: &mut Chart, memory: &mut Memory) {
        for seen in &memory.sightings {
            self.old_places[usize::from(seen.x) % COLUMNS] |= 1 << (seen.y % 8);
        }
        // From his own seat on, so that no seat is everyone's first concern.
        let earlier = crate::rules::Lords::first(me as u8);
        let others = view.living().without(me);
        for lord in others.except(earlier).chain(others.and(earlier)) {
            let dossier = &mut memory.dossiers[lord];
            let blows = BLOW * view.blows_from(lord).min(MOST_BLOWS);
            dossier.grudge = (dossier.grudge - dossier.grudge.div_ceil(4) + blows).min(MOST);
            dossier.scent = dossier.scent.saturating_sub(1);
            let is_ally = view.allies(me).has(lord);
            view.for_each_known(lord, |piece| {
                if is_ally {
                    chart.mark(Spot::of(piece.square), BLOCKED);
                } else {
                    self.note(lord, piece.kind, piece.square, chart, memory);
                }
            });
        }
        // The rest are filled with a square of his own, on which no rival stood.
        let own = view.pieces().next().map_or(view.start(me), |piece| piece.square);
        for (nth, sighting) in memory.sightings.iter_mut().enumerate() {
            *sighting = self.all().get(nth).map_or(own, |foe| foe.at);
        }
    }

    fn note(&mut self, lord: Lord, kind: Kind, at: Square, chart: &mut Chart, memory: &mut Memory) {
        let marks = if kind == Kind::Archer { CONTESTED | UNDER_FIRE } else { CONTESTED };
        chart.mark_around(at, marks);
        if kind == Kind::Tower {
            // Too strong to walk into on the way to somewhere else.
            chart.mark(Spot::of(at), BLOCKED);
        }
        let Some(foe) = self.all.get_mut(self.length) else { return };
        self.length += 1;
        let stood_there = self.old_places[usize::from(at.x) % COLUMNS] >> (at.y % 8) & 1 != 0
            && memory.sightings.iter().any(|seen| seen.x == at.x && seen.y == at.y);
        let dossier = &mut memory.dossiers[lord];
        dossier.stillness -= dossier.stillness.div_ceil(8);
        let mut stays = 4;
        if stood_there {
            dossier.stillness += MOST / 8;
            stays = 45;
        }
        stays += dossier.stillness / 2;
        if kind.is_noble() && (dossier.scent < SCENT || kind != Kind::Knight) {
            dossier.trail = at;
            dossier.scent = SCENT;
        }
        *foe = Foe { lord, kind, at, prize: 0, stays, is_sheltered: false, is_bewitched: false };
    }

    /// The nearest rival that passes a test, if one is within reach.
    pub fn nearest(
        &self,
        grid: Grid,
        to: Square,
        reach: u8,
        test: fn(Kind) -> bool,
    ) -> Option<Foe> {
        let mut least = reach + 1;
        let mut nearest = None;
        for foe in self.all() {
            if let Some(distance) = grid.distance_within(foe.at, to, reach)
                && distance < least
                && test(foe.kind)
            {
                least = distance;
                nearest = Some(*foe);
            }
        }
        nearest
    }
}
