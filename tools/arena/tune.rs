//! Tuning by simultaneous perturbation: in each game every weight is nudged up or down at random,
//! and afterwards each moves toward the side that won more.

use crate::parallel::in_parallel;
use crate::targets::FIRST_SEED;
use crate::tournament::Tournament;
use fire_and_sword::ai::Knob;
use fire_and_sword::rules::Dice;

/// How far a weight is nudged.
fn nudge(weight: f64) -> f64 {
    (weight / 4.0).max(1.0)
}

pub fn run(mut tournament: Tournament, rounds: u32, keep: &[Knob]) -> Result<(), String> {
    tournament.check()?;
    let last = u64::from(tournament.seed) + u64::from(rounds) * u64::from(tournament.games);
    if last > FIRST_SEED.into() {
        return Err(format!("seeds from {FIRST_SEED} on are kept for measuring"));
    }
    let first = tournament.contenders[0].style.weights;
    let mut weights = first.map(f64::from);
    for round in 1..=rounds {
        let games = in_parallel(tournament.games, |nth| {
            let mut dice = Dice::new(tournament.seed + nth);
            let signs = Knob::ALL.map(|knob| match dice.chance(50) {
                _ if keep.contains(&knob) => 0.0,
                up => f64::from(up) * 2.0 - 1.0,
            });
            let mut contenders = tournament.contenders.clone();
            contenders[0].style.weights = std::array::from_fn(|at| {
                (weights[at] + signs[at] * nudge(weights[at])).round() as u8
            });
            let (seating, record) = tournament.play_one(nth, &contenders);
            (signs, f64::from(record.winner.is_some_and(|lord| seating[lord as usize] == 0)))
        });
        let count = games.len() as f64;
        let share = games.iter().map(|(_, won)| won).sum::<f64>() / count;
        let noise = (share * (1.0 - share) * count).sqrt().max(1.0);
        for (at, weight) in weights.iter_mut().enumerate() {
            // In standard errors, of which the first is taken for luck.
            let lead =
                games.iter().map(|(signs, won)| signs[at] * (won - share)).sum::<f64>() / noise;
            let stride = lead.signum() * (lead.abs() - 1.0).clamp(0.0, 3.0) / 3.0;
            *weight = (*weight + stride * nudge(*weight)).clamp(0.0, 255.0);
        }
        println!("Round {round}: won {:.1}%", 100.0 * share);
        tournament.seed += tournament.games;
    }
    let moved = Knob::ALL.into_iter().zip(weights.map(|weight| weight.round() as u8));
    let moved = moved.filter(|&(knob, weight)| weight != first[knob as usize]);
    let changes: String = moved.map(|(knob, weight)| format!(",{knob:?}={weight}")).collect();
    println!("{}{changes}", tournament.contenders[0].name);
    Ok(())
}
