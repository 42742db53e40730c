//! Tournaments between computer lords, on the host. docs/arena.md describes them.

mod bots;
mod bout;
mod contender;
mod history;
mod keys;
mod measures;
mod parallel;
mod player;
mod soak;
mod sparring;
mod tally;
mod tournament;
mod tune;
mod watch;

use clap::{Parser, Subcommand};
use measures::survey::Survey;
use measures::{shape, targets};
use std::process::ExitCode;
use tournament::Tournament;

#[derive(Parser)]
#[command(
    name = "cargo arena",
    bin_name = "cargo arena",
    about = "Tournaments between computer lords"
)]
#[command(args_conflicts_with_subcommands = true, after_help = contender::HELP)]
struct Arena {
    #[command(subcommand)]
    task: Option<Task>,
    #[command(flatten)]
    tournament: Tournament,
    /// How many games to play at once [default: one for each core]
    #[arg(long, global = true, value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
}

#[derive(Subcommand)]
enum Task {
    /// Measure every target, on seeds that tuning cannot use
    Targets {
        #[command(flatten)]
        survey: Survey,
        /// Print only these tables
        #[arg(long, value_delimiter = ',')]
        only: Vec<targets::Table>,
    },
    /// Measure how games between four lords unfold, with and without homage
    Shape {
        #[command(flatten)]
        survey: Survey,
        #[command(flatten)]
        worlds: shape::Worlds,
    },
    /// Play games over all settings, checking and reloading each as it goes; then type random keys
    Soak {
        #[arg(long, default_value_t = 10_000, value_parser = tournament::games())]
        games: u32,
        /// About how many random keys to type
        #[arg(long, default_value_t = 1_000_000)]
        keys: u32,
        /// The seed of the first game
        #[arg(long, default_value_t = 0)]
        seed: u32,
    },
    /// Show one game turn by turn
    Watch {
        #[command(flatten)]
        tournament: Tournament,
        /// Draw the map on every so many turns
        #[arg(long, default_value_t = 10)]
        maps: u16,
    },
    /// Improve the first contender's weights by play against the others
    Tune {
        #[command(flatten)]
        tournament: Tournament,
        /// How many times to play the tournament and move the weights
        #[arg(long, default_value_t = 8)]
        rounds: u32,
        /// The weights to leave alone
        #[arg(long, value_delimiter = ',')]
        keep: Vec<String>,
    },
}

fn run(arena: Arena) -> Result<(), String> {
    if let Some(threads) = arena.threads {
        parallel::limit_threads(threads)?;
    }
    match arena.task {
        None => arena.tournament.report(),
        Some(Task::Soak { games, keys, seed }) => soak::run(seed, games).and(keys::run(seed, keys)),
        Some(Task::Targets { survey, only }) => targets::measure(survey, &only),
        Some(Task::Shape { survey, worlds }) => shape::measure(survey, &worlds),
        Some(Task::Watch { tournament, maps }) => watch::run(&tournament, maps),
        Some(Task::Tune { tournament, rounds, keep }) => tune::run(tournament, rounds, &keep),
    }
}

fn main() -> ExitCode {
    match run(Arena::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(fault) => {
            eprintln!("error: {fault}");
            ExitCode::FAILURE
        }
    }
}
