//! A series of tournaments on fresh seeds, whose figures are held against targets.

use crate::tournament::Tournament;
use clap::{Args, value_parser};
use std::fmt::Display;

/// Tuning stays below this seed.
pub const FIRST_SEED: u32 = 3_000_000_000;

#[derive(Args)]
pub struct Survey {
    /// Play this percentage of each target's games
    #[arg(long, default_value_t = 100, value_parser = value_parser!(u32).range(1..=10_000))]
    percent: u32,
    /// The seed of the first game. While tuning, give a lower one
    #[arg(long, default_value_t = FIRST_SEED)]
    seed: u32,
    #[arg(skip)]
    missed: u32,
}

impl Survey {
    /// Seeds that no other figure uses, for the chosen percentage of so many games.
    pub fn seeds(&mut self, games: u32) -> Vec<u32> {
        let games = (games * self.percent).div_ceil(100);
        let first = self.seed;
        self.seed = first.wrapping_add(games);
        (0..games).map(|nth| first.wrapping_add(nth)).collect()
    }

    /// A tournament on seeds of its own.
    pub fn between(&mut self, contenders: &[&str], games: u32) -> Tournament {
        let seeds = self.seeds(games);
        Tournament::between(contenders, seeds.len() as u32, seeds[0])
    }

    /// A figure for a table, in bold if it misses its target.
    pub fn judge(&mut self, figure: impl Display, met: bool) -> String {
        self.missed += u32::from(!met);
        if met { figure.to_string() } else { format!("**{figure}**") }
    }

    pub fn judge_percent(&mut self, percent: f64, met: bool) -> String {
        self.judge(format!("{percent:.0}%"), met)
    }

    pub fn conclude(self) -> Result<(), String> {
        match self.missed {
            0 => Ok(()),
            missed => Err(format!("targets missed, in bold above: {missed}")),
        }
    }
}

/// Starts a table in Markdown.
pub fn heading(columns: &[&str]) {
    println!("\n| {} |\n|{}", columns.join(" | "), "---|".repeat(columns.len()));
}

pub fn row(cells: &[String]) {
    println!("| {} |", cells.join(" | "));
}

#[test]
fn a_missed_target_is_bold_and_fails_the_survey() {
    let mut survey = Survey { percent: 100, seed: 0, missed: 0 };
    assert_eq!(survey.judge_percent(50.2, true), "50%");
    assert_eq!(survey.judge_percent(9.0, false), "**9%**");
    assert!(survey.conclude().is_err());
}
