//! The shape of a game between four equal lords: whether it is won by conquest or by waiting.

use crate::bout::Record;
use crate::contender::Contender;
use crate::history::History;
use crate::measures::survey::{Survey, heading, row};
use crate::parallel::in_parallel;
use crate::tally::{Lengths, Share};
use crate::tournament::Tournament;
use clap::{Args, value_parser};
use fire_and_sword::rules::Lord;
use std::ops::RangeInclusive;

const LORDS: u8 = 4;
const GAMES: u32 = 500;

const MEDIAN_TURNS: RangeInclusive<u16> = 20..=50;
const HALF_TIME_LEADER_WINS: RangeInclusive<f64> = 45.0..=80.0;
const MOST_LATE_LEADS: f64 = 40.0;
const MOST_STAGNANT_WINNERS: f64 = 35.0;
const LEAST_FROM_LAND: f64 = 45.0;
const MOST_FROM_TRADE: f64 = 20.0;
const MOST_RAGGED_UNDER_HOMAGE: f64 = 12.0;
pub const SEAT_WINS: RangeInclusive<f64> = 22.0..=28.0;

#[derive(Args)]
pub struct Worlds {
    /// Who takes all four seats
    #[arg(default_value = "hard")]
    contender: Contender,
    #[arg(long, value_delimiter = ',', default_value = "1,3,5", value_parser = value_parser!(u8).range(1..=5))]
    size: Vec<u8>,
    #[arg(long, value_delimiter = ',', default_value = "1,2,4", value_parser = value_parser!(u8).range(1..=5))]
    difficulty: Vec<u8>,
    /// Whether homage is in play
    #[arg(long, value_delimiter = ',', default_value = "false,true")]
    homage: Vec<bool>,
}

/// The percentage of games for which something holds of the winner.
fn percent_of(records: &[Record], holds: impl Fn(&Record, Lord) -> bool) -> f64 {
    let mut share = Share::default();
    for record in records {
        share.add(record.winner.is_some_and(|winner| holds(record, winner)));
    }
    share.percent()
}

fn cells(survey: &mut Survey, records: &[Record], homage: bool) -> Vec<String> {
    let total =
        |part: fn(&History) -> f64| records.iter().map(|record| part(&record.history)).sum::<f64>();
    let income = total(|history| history.land + history.settlements + history.trade);
    let median = Lengths::new(records.iter().map(|record| record.turns).collect()).percentile(50);
    let leader = percent_of(records, |record, winner| record.history.led_at_half_time(winner));
    let late = percent_of(records, |record, winner| record.history.took_lead_within(winner, 5));
    let stagnant = percent_of(records, |record, winner| record.history.growth(winner, 10) < 1.1);
    let land = 100.0 * total(|history| history.land) / income;
    let trade = 100.0 * total(|history| history.trade) / income;
    let ragged =
        100.0 * total(|history| history.ragged.into()) / total(|history| history.held.into());
    vec![
        survey.judge(median, MEDIAN_TURNS.contains(&median)),
        survey.judge_percent(leader, HALF_TIME_LEADER_WINS.contains(&leader)),
        survey.judge_percent(late, late <= MOST_LATE_LEADS),
        survey.judge_percent(stagnant, stagnant <= MOST_STAGNANT_WINNERS),
        survey.judge_percent(land, land >= LEAST_FROM_LAND),
        survey.judge_percent(trade, trade <= MOST_FROM_TRADE),
        survey.judge_percent(ragged, !homage || ragged < MOST_RAGGED_UNDER_HOMAGE),
    ]
}

fn table(survey: &mut Survey, worlds: &Worlds, homage: bool) {
    let title = if homage { "With homage: size" } else { "1985 rules: size" };
    heading(&[
        title,
        "Difficulty",
        "Median turns",
        "Half-time leader wins",
        "Late lead",
        "Stagnant winner",
        "Land",
        "Trade",
        "Ragged",
        "Seats",
    ]);
    let mut all_seats = [Share::default(); LORDS as usize];
    for &size in &worlds.size {
        for &difficulty in &worlds.difficulty {
            let games = Tournament {
                lords: vec![LORDS],
                size: vec![size],
                difficulty: vec![difficulty],
                homage,
                ..survey.between(&[&worlds.contender.name], GAMES)
            };
            let records = in_parallel(games.games, |nth| games.play_one(nth, &games.contenders).1);
            let mut seats = [Share::default(); LORDS as usize];
            for record in &records {
                for (seat, lord) in Lord::ALL.into_iter().take(seats.len()).enumerate() {
                    seats[seat].add(record.winner == Some(lord));
                    all_seats[seat].add(record.winner == Some(lord));
                }
            }
            let mut line = vec![size.to_string(), difficulty.to_string()];
            line.extend(cells(survey, &records, homage));
            line.push(seats.map(|wins| format!("{:.0}", wins.percent())).join(" "));
            row(&line);
        }
    }
    // One row has too few games to tell 22% from 28%, so the seats are judged on all together.
    let seats = all_seats.map(|wins| {
        survey.judge(format!("{:.1}%", wins.percent()), SEAT_WINS.contains(&wins.percent()))
    });
    println!("\nOver these {} games the seats win {}.", all_seats[0].trials, seats.join(", "));
}

pub fn measure(mut survey: Survey, worlds: &Worlds) -> Result<(), String> {
    for &homage in &worlds.homage {
        table(&mut survey, worlds, homage);
    }
    survey.conclude()
}
