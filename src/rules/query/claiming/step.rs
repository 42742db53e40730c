//! A claimer's next step, chosen by its square and the land just beyond.

use super::ground::{GENTLE, Ground, SHARP, Tip};
use super::prospect::beside;
use super::taste::VACANT;
use crate::rules::terms::Direction;

/// The eighths of the land ahead that count for a step.
const AHEAD: i16 = 6;
/// What a diagonal step gains: it passes more new squares than a straight one.
const ASLANT: i16 = 8;

/// The best step so far.
struct Choice {
    score: i16,
    direction: Option<Direction>,
}

/// The best step that gains land, leads to some soon, or leads out of danger.
pub fn best_step(ground: &Ground, tip: &Tip) -> Option<Direction> {
    let mut best = Choice { score: i16::MIN, direction: None };
    weigh(ground, tip, &GENTLE, &mut best);
    if best.direction.is_none() || ground.may_turn_back(tip) {
        weigh(ground, tip, &SHARP, &mut best);
    }
    best.direction
}

fn weigh(ground: &Ground, tip: &Tip, swerves: &[i8], best: &mut Choice) {
    for &swerve in swerves {
        let direction = tip.heading.turned(swerve);
        let Some(step) = ground.glance(tip, direction) else { continue };
        let ahead = outlook(ground, tip, direction);
        if !step.gains && ahead <= 0 {
            continue;
        }
        let lean = ground.leanings[direction as usize] + ASLANT * i16::from(direction as u8 % 2);
        let score = 2 * step.worth + lean + ((AHEAD * ahead) >> 3);
        if score > best.score && ground.cost(tip, direction).is_some() {
            *best = Choice { score, direction: Some(direction) };
        }
    }
}

/// What a step promises after it. A noble's last takes all the unclaimed land around him.
fn outlook(ground: &Ground, tip: &Tip, direction: Direction) -> i16 {
    let place = beside(tip.place, direction as u8);
    let is_noble = ground.piece.kind.is_noble();
    if is_noble && ground.cost(tip, direction).is_some_and(|cost| cost >= tip.left) {
        let is_prize = |&way: &u8| ground.prospect.at(beside(place, way)).lot.is_prize();
        return (0..8).filter(is_prize).count() as i16 * 2 * i16::from(VACANT);
    }
    ground.ahead(place, direction)
}
