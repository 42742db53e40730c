//! Whole games of six hard lords.

use crate::{Table, worst};
use dosbox_tests::{Dos, GAME, Pc};
use std::cell::Cell;

const SEEDS: u32 = 5;

fn watch(size: u8, seed: u32, more: &str) -> Dos {
    let world = format!("/LORDS:6 /SIZE:{size} /DIFFICULTY:5 /SKILL:hard /FIGURES /SEED:{seed}");
    Pc::new().run(&format!("YINIT /WATCH /FAST {world} {more}"))
}

/// Each turn's computing time, as the game itself reports it.
fn reported(size: u8, seed: u32) -> Vec<f64> {
    let mut dos = watch(size, seed, "/REPORT:RUN.CSV");
    assert_eq!(dos.finish(), 0, "{}", dos.text());
    let report = String::from_utf8(dos.file("RUN.CSV").unwrap()).unwrap();
    let turns = report.lines().skip(1).step_by(6);
    turns.map(|row| row.rsplit(',').next().unwrap().parse().unwrap()).collect()
}

/// A game as someone who watches it finds it.
#[derive(Default)]
struct Watched {
    turns: Vec<f64>,
    /// The longest time between two looks at the keyboard.
    deafness: f64,
    stack: usize,
}

fn watched(size: u8, seed: u32) -> Watched {
    let (mut dos, mut game) = (watch(size, seed, ""), Watched::default());
    let (last, longest) = (Cell::new(dos.milliseconds()), Cell::new(0.0));
    while dos.is_running() {
        game.stack = dos.deepest_stack(&GAME);
        let bar = dos.bar();
        game.turns.push(dos.time_until(|dos| {
            let now = dos.milliseconds();
            longest.set(worst([longest.get(), now - last.replace(now)]));
            dos.bar() != bar || !dos.is_running()
        }));
    }
    dos.sees("won on turn");
    Watched { deafness: longest.get(), ..game }
}

fn mean(turns: &[f64]) -> f64 {
    turns.iter().sum::<f64>() / turns.len() as f64
}

pub fn measure(table: &mut Table) {
    let (mut deafness, mut stack) = (Vec::new(), 0);
    for (size, mean_target, worst_target) in [(5, 2000.0, Some(4000.0)), (1, 500.0, None)] {
        let (games, shown): (Vec<_>, Vec<_>) = std::thread::scope(|scope| {
            let games = scope.spawn(|| (1..=SEEDS).map(|seed| reported(size, seed)).collect());
            let shown = (1..=SEEDS).map(|seed| watched(size, seed)).collect();
            (games.join().unwrap(), shown)
        });
        let (turns, what) = (games.concat(), format!("A turn on size {size}"));
        let method = format!("the report's `ms`, over all {} turns of {SEEDS} games", turns.len());
        table.time(&format!("{what}, mean"), mean(&turns), mean_target, &method);
        let slowest = worst(games.iter().map(|game| mean(game)));
        table.time(&format!("{what}, mean of the slowest game"), slowest, mean_target, "the same");
        table.row(&format!("{what}, worst"), worst(turns), "ms", worst_target, "the same");
        let turns: Vec<_> = shown.iter().flat_map(|game| game.turns.clone()).collect();
        let method = "from one turn's map to the next, with drawing and the chronicle";
        table.row(&format!("{what}, mean as watched"), mean(&turns), "ms", None, method);
        stack = shown.iter().map(|game| game.stack).fold(stack, usize::max);
        deafness.extend(shown.iter().map(|game| game.deafness));
    }
    let method = "the longest time between two looks at the keyboard in those games";
    table.row("Waiting for ESC to be heard", worst(deafness), "ms", None, method);
    table.stack("with computer lords", stack, "those games");
}
