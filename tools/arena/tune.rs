//! Tuning by simultaneous perturbation: in each game every weight is nudged up or down at random,
//! and afterwards each moves toward the side that did better.

use crate::bout::Record;
use crate::measures::survey::FIRST_SEED;
use crate::parallel::in_parallel;
use crate::tournament::Tournament;
use fire_and_sword::rules::Dice;

/// One game: which way each weight was nudged, and what came of it.
struct Trial {
    signs: Vec<f64>,
    won: bool,
    score: f64,
}

/// How far a weight is nudged.
fn nudge(weight: f64) -> f64 {
    (weight / 4.0).max(1.0)
}

/// A win, and the margin of land as well, which tells more when one side nearly always wins.
fn score(record: &Record, seat: usize, won: bool) -> f64 {
    let mut fiefs = record.history.fiefs.last().copied().unwrap_or_default().map(f64::from);
    let own = std::mem::take(&mut fiefs[seat]);
    let best_other = fiefs.into_iter().fold(1.0, f64::max);
    f64::from(won) + 2.0 * own / (own + best_other)
}

fn try_nudges(tournament: &Tournament, nth: u32, weights: &[f64], kept: &[usize]) -> Trial {
    let mut dice = Dice::new(tournament.seed + nth);
    let mut contenders = tournament.contenders.clone();
    let mut signs = Vec::new();
    for (at, weight) in contenders[0].brain.weights().iter_mut().enumerate() {
        let sign = match dice.chance(50) {
            _ if kept.contains(&at) => 0.0,
            true => 1.0,
            false => -1.0,
        };
        *weight = (weights[at] + sign * nudge(weights[at])).round() as u8;
        signs.push(sign);
    }
    let (seating, record) = tournament.play_one(nth, &contenders);
    let seat = seating.iter().position(|&contender| contender == 0).unwrap_or(0);
    let won = record.winner.is_some_and(|lord| seating[lord as usize] == 0);
    Trial { signs, won, score: score(&record, seat, won) }
}

fn move_weights(weights: &mut [f64], trials: &[Trial]) {
    let mean = trials.iter().map(|trial| trial.score).sum::<f64>() / trials.len() as f64;
    let squares: f64 = trials.iter().map(|trial| (trial.score - mean).powi(2)).sum();
    let noise = squares.sqrt().max(f64::EPSILON);
    for (at, weight) in weights.iter_mut().enumerate() {
        // In standard errors, of which the first is taken for luck.
        let lead =
            trials.iter().map(|trial| trial.signs[at] * (trial.score - mean)).sum::<f64>() / noise;
        let stride = lead.signum() * (lead.abs() - 1.0).clamp(0.0, 3.0) / 2.0;
        *weight = (*weight + stride * nudge(*weight)).clamp(0.0, 255.0);
    }
}

pub fn run(mut tournament: Tournament, rounds: u32, keep: &[String]) -> Result<(), String> {
    tournament.check()?;
    let last = u64::from(tournament.seed) + u64::from(rounds) * u64::from(tournament.games);
    if last > FIRST_SEED.into() {
        return Err(format!("seeds from {FIRST_SEED} on are kept for measuring"));
    }
    let mut brain = tournament.contenders[0].brain.clone();
    let kept = keep.iter().map(|name| brain.find_weight(name)).collect::<Result<Vec<_>, _>>()?;
    let mut weights: Vec<f64> = brain.weights().iter().map(|&weight| weight.into()).collect();
    for round in 1..=rounds {
        let trials =
            in_parallel(tournament.games, |nth| try_nudges(&tournament, nth, &weights, &kept));
        move_weights(&mut weights, &trials);
        let wins = trials.iter().filter(|trial| trial.won).count();
        println!("Round {round}: won {:.1}%", 100.0 * wins as f64 / trials.len() as f64);
        tournament.seed += tournament.games;
    }
    let mut tuned = tournament.contenders[0].name.clone();
    for (at, name) in brain.weight_names().iter().enumerate() {
        let weight = weights[at].round() as u8;
        if weight != brain.weights()[at] {
            tuned += &format!(",{name}={weight}");
        }
    }
    println!("{tuned}");
    Ok(())
}
