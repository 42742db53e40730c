//! Which region each piece is assigned to, and where the nobles and wizards are wanted.

use super::walk::{TOWARD, Walk, Wish, way_toward};
use crate::ai::assess::chart::{Spot, WAYS};
use crate::ai::assess::regions::{Place, Region, Regions, WIDTH, part};
use crate::ai::assess::roster::Man;
use crate::ai::assess::situation::Situation;
use crate::ai::memory::Memory;
use crate::ai::style::{Abilities, Weight};
use crate::rules::tables::SPELL_RANGE;
use crate::rules::{Kind, Square, View};

/// What is left of a region's worth, in 256ths, after a walk of 0, 2, 4 and more squares.
const NEARNESS: [u8; 16] = [255, 235, 205, 180, 158, 140, 124, 110, 98, 88, 79, 71, 64, 58, 52, 47];
/// With a region this good close by, no far one is looked for.
const GOOD_ENOUGH: u8 = 55;
const GOOD_ENOUGH_IN_A_HURRY: u8 = 25;
/// In a hurry, a piece keeps to a region this good without a look around.
const WORTH_KEEPING_TO: u8 = 32;
/// How far a noble fears a rival.
const DREAD: u8 = 7;

/// What a piece looks for in a region.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Taste {
    /// Any land that is not his.
    Work,
    /// Vacant land, and work for the recruits that a noble raises.
    Range,
    /// His own land, with no rival in it.
    Refuge,
}

#[derive(Clone, Copy)]
pub struct Goal {
    pub place: Place,
    /// The worth of the region, less the walk to it.
    pub promise: u8,
    /// How much better it is than the one that the piece is in.
    pub advantage: u8,
    pub distance: u8,
}

#[inline(always)]
fn appeal(region: &Region, taste: Taste) -> u8 {
    match taste {
        Taste::Work => region.work,
        Taste::Range => {
            // Recruits cannot be raised on a rival's land.
            let work = (region.work / 2).min(2 * (region.own + region.vacant));
            (2 * region.vacant + work).saturating_sub(region.danger / 4)
        }
        Taste::Refuge => (region.own + region.work / 4).saturating_sub(region.danger),
    }
}

/// The best region for a piece: one of those around it, or else the best in a far block.
/// In a hurry, he keeps to the one that it was making for while that is good enough.
pub fn choose(
    situation: &Situation,
    from: Square,
    taste: Taste,
    errand: Square,
    is_hurried: bool,
) -> Goal {
    let regions = &situation.regions;
    let here = Place::of(from);
    let appeal_here = appeal(regions.at(here), taste);
    let mut choice = Choice { place: here, promise: 0, distance: 0 };
    let errand = Place::of(errand);
    let worth = appeal(regions.at(errand), taste);
    // He leans toward the region that the piece was making for, so that it does not dither.
    choice.weigh(
        errand,
        worth.saturating_add(worth / 8),
        situation.distance(from, errand.centre()),
    );
    if !is_hurried || choice.promise < WORTH_KEEPING_TO {
        choice.look_around(regions, from, here, 1, taste);
    }
    let enough = if is_hurried { GOOD_ENOUGH_IN_A_HURRY } else { GOOD_ENOUGH };
    if choice.promise < enough {
        choice.look_around(regions, from, here, 2, taste);
    }
    if choice.promise < enough {
        for &place in regions.landmarks() {
            let worth = appeal(regions.at(place), taste);
            if worth > choice.promise {
                choice.weigh(place, worth, situation.distance(from, place.centre()));
            }
        }
    }
    let Choice { place, promise, distance } = choice;
    let advantage = appeal(regions.at(place), taste).saturating_sub(appeal_here);
    Goal { place, promise, advantage, distance }
}

/// The best region so far.
struct Choice {
    place: Place,
    promise: u8,
    distance: u8,
}

impl Choice {
    #[inline(always)]
    fn weigh(&mut self, place: Place, worth: u8, distance: u8) {
        let promise = part(worth, NEARNESS[usize::from(distance / 2).min(NEARNESS.len() - 1)]);
        if promise > self.promise {
            *self = Choice { place, promise, distance };
        }
    }

    /// Weighs the regions within 1 of the one that a piece is in, or else the ring at 2.
    fn look_around(
        &mut self,
        regions: &Regions,
        from: Square,
        here: Place,
        reach: i8,
        taste: Taste,
    ) {
        const SIDE: i8 = WIDTH as i8;
        let corner = regions.beside(here, -reach, -reach);
        let centre = here.centre();
        let west = centre.x.wrapping_sub(from.x).cast_signed() - SIDE * reach;
        let mut south = centre.y.wrapping_sub(from.y).cast_signed() - SIDE * reach;
        let mut place = corner;
        let last = 2 * reach;
        for down in 0..last + 1 {
            let row = regions.row(place.row);
            let stride = if reach == 1 || down == 0 || down == last { 1 } else { last };
            let (mut east, east_end) = (west, west + SIDE * last);
            place.column = corner.column;
            while east <= east_end {
                let worth = appeal(&row[usize::from(place.column)], taste);
                if worth > self.promise {
                    self.weigh(place, worth, east.unsigned_abs().max(south.unsigned_abs()));
                }
                east += SIDE * stride;
                place.column += stride.cast_unsigned();
                if place.column >= regions.columns {
                    place.column -= regions.columns;
                }
            }
            south += SIDE;
            place.row = if place.row + 1 == regions.rows { 0 } else { place.row + 1 };
        }
    }
}

/// Takes from a region what a piece will, so that the next piece goes elsewhere.
pub fn assign(regions: &mut Regions, goal: &Goal, kind: Kind) {
    /// The share of a region, in 256ths, that each point of a piece's movement uses up.
    const APPETITE: u8 = 16;
    let region = regions.at_mut(goal.place);
    if kind.is_commoner() {
        region.work -= part(region.work, APPETITE * kind.movement());
        region.vacant -= part(region.vacant, APPETITE * kind.movement());
    } else {
        let taken = region.vacant - region.vacant / 4;
        region.vacant -= taken;
        region.work = region.work.saturating_sub(taken / 2);
    }
}

/// Each step toward a better region is a step more of work there, and one less here.
pub fn wish_for(situation: &Situation, goal: &Goal) -> Wish {
    const LEAST_ADVANTAGE: u16 = 6;
    let mut urge = 0;
    if goal.advantage > 0 {
        let advantage = u16::from(goal.advantage) + LEAST_ADVANTAGE;
        urge = (advantage / 2 * u16::from(situation.weight(Weight::Urge)) / 32).min(100) as u8;
    }
    Wish::toward(goal.place.centre(), urge)
}

/// Makes a noble lean away from the rivals who could capture him.
pub fn shun_rivals(situation: &Situation, man: Man, wish: &mut Wish) {
    const MOST_LEAN: i16 = 30;
    let walk = Walk::of(man);
    let mut lean = [0i16; 8];
    for foe in situation.foes.all() {
        let Some(distance) = situation.grid.distance_within(foe.at, man.at, DREAD) else {
            continue;
        };
        wish.is_wary = true;
        let Some(away) = way_toward(walk.spot_of(situation, foe.at), Spot::of(man.at)) else {
            continue;
        };
        // A noble is the worse threat, as he can raise more attackers.
        let odds = foe.kind.odds(man.kind) / if foe.kind.is_noble() { 8 } else { 16 };
        let fear =
            part(odds * (DREAD + 1 - distance), situation.weight(Weight::Caution).min(31) * 8);
        for &turn in WAYS {
            let toward = TOWARD[usize::from(turn) % 8];
            lean[usize::from(away + turn) % 8] += (i16::from(toward) * i16::from(fear)) >> 4;
        }
    }
    for (way, lean) in lean.iter().enumerate() {
        wish.lean[way] = (*lean).clamp(-MOST_LEAN, MOST_LEAN) as i8;
    }
}

/// The middle of the rivals who are nearest a wizard, and have no other wizard coming.
pub fn throng(situation: &Situation, from: Square) -> Option<Square> {
    let grid = situation.grid;
    let free = || situation.foes.all().iter().filter(|foe| !foe.is_bewitched);
    let nearest = free().min_by_key(|foe| grid.distance(from, foe.at))?.at;
    let (mut east, mut south, mut count) = (0, 0, 0);
    for foe in free() {
        if grid.distance(nearest, foe.at) < SPELL_RANGE {
            let offset = grid.delta(nearest, foe.at);
            east += offset.0;
            south += offset.1;
            count += 1;
        }
    }
    Some(grid.moved(nearest, east / count, south / count))
}

/// The rival noble whom a knight should ride down, if it is a time for that.
pub fn quarry(view: &View, situation: &Situation, memory: &Memory, from: Square) -> Option<Square> {
    const RIDE: u8 = 14;
    if !situation.may(Abilities::ATTACK) {
        return None;
    }
    let always = situation.weight(Weight::Vanguard) > 0;
    let mut least = if always { u8::MAX } else { RIDE };
    let mut quarry = None;
    for lord in view.rivals(situation.me) {
        let dossier = &memory.dossiers[lord];
        let is_wanted = situation.is_about_to_win(lord) && situation.weight(Weight::Spite) > 0;
        let place = match dossier.scent {
            0 if always => view.start(lord),
            1.. if always || is_wanted => dossier.trail,
            _ => continue,
        };
        let distance = situation.distance(from, place);
        if distance < least && (dossier.scent > 0 || distance > DREAD) {
            least = distance;
            quarry = Some(place);
        }
    }
    quarry
}
