//! A commoner's steps under homage. What a step wins depends on those before it, so he weighs
//! whole paths, and keeps the best few of each length.

use super::ground::{GENTLE, Ground, SHARP, Tip};
use super::homage::Homage;
use super::prospect::{MIDDLE, Place, beside};
use super::taste::{Cell, Lot};
use crate::rules::terms::Path;

/// So many paths are kept in mind.
const WIDTH: usize = 3;
/// The eighths of its leanings that count: the shape of what is taken matters more than where
/// there is most.
const LEAN: i16 = 6;
/// What each step takes from a whole path's worth. One over rough ground has paid for its toil
/// twice: in each square's worth, and in the steps that it lacks.
const A_STEP: i16 = 13;
const HOPELESS: i16 = i16::MIN;

#[derive(Clone, Copy)]
struct Trail {
    tip: Tip,
    score: i16,
}

/// The best paths of one length. An empty seat is hopeless.
struct Beam([Trail; WIDTH]);

impl Beam {
    fn empty(tip: Tip) -> Beam {
        Beam([Trail { tip, score: HOPELESS }; _])
    }

    /// The path that one to a place must beat: another to the same place, or else the worst.
    fn rival_for(&mut self, place: Place) -> &mut Trail {
        let mut worst = 0;
        for nth in 0..WIDTH {
            if self.0[nth].tip.place == place {
                return &mut self.0[nth];
            }
            if self.0[nth].score < self.0[worst].score {
                worst = nth;
            }
        }
        &mut self.0[worst]
    }
}

/// The best way to go on from a tip, for as long as steps gain land, lead to some soon, or lead out
/// of danger.
pub fn best_path(ground: &mut Ground, homage: &mut Homage, start: Tip) -> Tip {
    let mut best = Trail { tip: start, score: HOPELESS };
    let mut beam = Beam::empty(start);
    beam.0[0].score = 0;
    while beam.0.iter().any(|trail| trail.score > HOPELESS) {
        let mut longer = Beam::empty(start);
        for trail in beam.0.iter().filter(|trail| trail.score > HOPELESS) {
            let tip = &trail.tip;
            if tip.left > 0 && extend(ground, homage, trail, &mut longer) {
                continue;
            }
            let ahead = ground.ahead(tip.place, tip.heading) >> 1;
            let score = trail.score + ahead - A_STEP * i16::from(tip.path.len());
            if score > best.score {
                best = Trail { tip: *tip, score };
            }
        }
        beam = longer;
    }
    best.tip
}

/// Tries each step that could follow a path, and says whether there is one.
fn extend(ground: &mut Ground, homage: &mut Homage, trail: &Trail, longer: &mut Beam) -> bool {
    let mut trodden = [(MIDDLE, Cell::SHUT); Path::LONGEST as usize];
    let trodden = &mut trodden[..trail.tip.path.len().into()];
    let mut place = MIDDLE;
    for (before, direction) in trodden.iter_mut().zip(trail.tip.path) {
        place = beside(place, direction as u8);
        *before = (place, ground.prospect.at(place));
        homage.change(place, before.1.lot, Lot::Held);
        ground.prospect.shut(place, Lot::Held);
    }
    let mut goes_on = weigh(ground, homage, trail, &GENTLE, longer);
    if !goes_on || ground.may_turn_back(&trail.tip) {
        goes_on |= weigh(ground, homage, trail, &SHARP, longer);
    }
    for &(place, cell) in trodden.iter().rev() {
        homage.change(place, Lot::Held, cell.lot);
        ground.prospect.put(place, cell);
    }
    goes_on
}

fn weigh(
    ground: &Ground,
    homage: &Homage,
    trail: &Trail,
    swerves: &[i8],
    longer: &mut Beam,
) -> bool {
    let tip = &trail.tip;
    let mut goes_on = false;
    for &swerve in swerves {
        let direction = tip.heading.turned(swerve);
        let place = beside(tip.place, direction as u8);
        let Some(step) = ground.glance(tip, direction) else { continue };
        if !step.gains && ground.ahead(place, direction) <= 0 {
            continue;
        }
        let mut worth = step.worth;
        if ground.prospect.at(place).lot.is_prize() {
            worth += homage.worth(ground.prospect, place);
        }
        let lean = (LEAN * ground.leanings[direction as usize]) >> 3;
        let score = trail.score + 2 * worth + lean;
        let rival = longer.rival_for(place);
        if score <= rival.score {
            goes_on = true;
        } else if let Some(cost) = ground.cost(tip, direction) {
            *rival = Trail { tip: ground.after(tip, direction, cost), score };
            goes_on = true;
        }
    }
    goes_on
}
