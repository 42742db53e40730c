//! The rival pieces in sight, and what a lord learns from them.

use super::Knob;
use super::chart::{BLOCKED, CONTESTED, UNDER_FIRE};
use super::council::Council;
use super::memory::{NOWHERE, SIGHTINGS};
use crate::rules::{Kind, Lord, MAX_LORDS, Seen, Square};

/// More than so many are still avoided, but not attacked.
const ROOM: usize = 48;
/// The turns for which a noble's trail is followed.
const SCENT: u8 = 3;
/// A rival this near the middle of the town threatens it.
pub const OUTSKIRTS: i32 = 4;

#[derive(Clone, Copy)]
pub struct Foe {
    pub kind: Kind,
    pub at: Square,
    /// What capturing it is worth in ducats, less the chance that an attack already planned does.
    pub prize: u8,
    /// The chance in percent that it is still there after the first round.
    pub stays: u8,
}

pub struct Foes {
    count: usize,
    all: [Foe; ROOM],
}

impl Foes {
    #[inline(always)]
    pub const fn none() -> Foes {
        Foes { count: 0, all: [Foe { kind: Kind::Duke, at: NOWHERE, prize: 0, stays: 0 }; ROOM] }
    }

    #[inline(always)]
    pub fn all(&self) -> &[Foe] {
        self.all.get(..self.count).unwrap_or(&[])
    }

    #[inline(always)]
    pub fn at(&mut self, nth: usize) -> &mut Foe {
        &mut self.all[nth]
    }
}

impl Council<'_, '_> {
    #[inline(never)]
    pub fn watch_rivals(&mut self) {
        for lord in self.view().living() {
            self.note_seat(lord);
            let blows = self.view().blows_from(lord);
            let dossier = &mut self.memory.dossiers[lord];

            dossier.scent = dossier.scent.saturating_sub(1);
            dossier.grudge =
                (dossier.grudge - dossier.grudge.div_ceil(4) + 6 * blows.min(4)).min(100);
        }
        for nth in 1..MAX_LORDS {
            let lord = self.round_table(nth);
            if self.view().living().has(lord) {
                self.watch(lord);
            }
        }
        self.memory.sightings = [NOWHERE; SIGHTINGS];
        for (sighting, foe) in self.memory.sightings.iter_mut().zip(self.foes.all()) {
            *sighting = foe.at;
        }
    }

    #[inline(never)]
    pub fn note_seat(&mut self, lord: Lord) {
        let Some(chateau) = self.view().chateau(lord) else { return };
        let dossier = &mut self.memory.dossiers[lord];
        let seat = core::mem::replace(&mut dossier.seat, chateau);
        if self.grid.distance(seat, chateau) > 2 {
            dossier.old_seat = seat;
        }
    }

    fn watch(&mut self, lord: Lord) {
        let mut seen = [Seen { lord, kind: Kind::Duke, square: NOWHERE }; ROOM];
        let mut count = 0;
        for piece in self.view().seen(lord) {
            seen[count % ROOM] = piece;
            count += 1;
        }
        let allied = self.view().allies(self.me).has(lord);
        for &Seen { kind, square, .. } in seen.iter().take(count) {
            if allied {
                self.mark(square, BLOCKED);
            } else {
                self.note(lord, kind, square);
            }
        }
    }

    #[inline(never)]
    fn note(&mut self, lord: Lord, kind: Kind, at: Square) {
        let marks = if kind == Kind::Archer { CONTESTED | UNDER_FIRE } else { CONTESTED };
        self.mark_around(at, marks);
        if kind == Kind::Tower {
            // Too strong to walk into on the way to somewhere else.
            self.mark(at, BLOCKED);
        }
        let still = self.memory.sightings.contains(&at);
        let dossier = &mut self.memory.dossiers[lord];
        dossier.stillness =
            dossier.stillness - dossier.stillness.div_ceil(8) + 12 * u8::from(still);
        let mut stays = if still { 40 + dossier.stillness / 2 } else { 4 + dossier.stillness / 2 };
        let mut prize = i32::from(kind.cost()) + 4;
        if kind.is_noble() {
            if dossier.scent < SCENT || kind != Kind::Knight {
                (dossier.trail, dossier.scent) = (at, SCENT);
            }
            prize = prize * self.knob(Knob::Regicide) / 100;
        }
        if kind.is_noble() && self.progress[lord] > 90 {
            // Until victory is near, a noble is soon replaced.
            prize += i32::from(kind.cost()) * self.knob(Knob::Spite) / (50 + 50 * self.rivals);
        } else if self.villages(self.me) > 0 && self.distance(at, self.seat(self.me)) <= OUTSKIRTS {
            prize += 8;
            let is_wall = |&square: &Square| {
                let tile = self.tile(square);
                tile.terrain().is_urban() && tile.is_held_by(self.me)
            };
            if matches!(kind, Kind::Yeoman | Kind::Tower)
                && self.grid.around(at).iter().any(is_wall)
            {
                // It will try the wall, and most tries fail.
                (prize, stays) = (prize + 30, 70);
            }
        }
        if let Some(foe) = self.foes.all.get_mut(self.foes.count) {
            *foe = Foe { kind, at, prize: prize.min(255) as u8, stays };
            self.foes.count += 1;
        }
    }

    /// The nearest rival in sight, if one is within reach.
    #[inline(never)]
    pub fn nearest_foe(&self, to: Square, mut reach: i32) -> Option<Foe> {
        let mut nearest = None;
        for foe in self.foes.all() {
            let distance = i32::from(self.grid.distance(foe.at, to));
            if distance <= reach {
                (reach, nearest) = (distance - 1, Some(*foe));
            }
        }
        nearest
    }
}
