//! Whole games between computer lords.

use crate::table::{Both, Computer, NO_TARGET, Table, Targets, in_dosbox, mean, on_xt, worst};
use dosbox_tests::{Dos, GAME, Pauses};

const HARD_LORDS: &str = "/LORDS:6 /DIFFICULTY:5 /SKILL:hard /FIGURES";
const REPORT: &str = "RUN.CSV";
/// For hearing ESC, and for showing that the game is alive.
pub const PAUSE: Targets = on_xt(500.0);

/// What was measured in one game or several.
#[derive(Default)]
struct Games {
    /// Each turn's computing time, as the game itself reports it.
    reported: Vec<f64>,
    /// From one turn's number on the screen to the next.
    watched: Vec<f64>,
    pauses: Vec<Pauses>,
    stack: usize,
}

fn reported_turns(dos: &mut Dos) -> Vec<f64> {
    let report = String::from_utf8_lossy(&dos.file(REPORT).unwrap()).into_owned();
    let mut rows: Vec<Vec<&str>> = report.lines().map(|row| row.split(',').collect()).collect();
    let column = rows.remove(0).iter().position(|&heading| heading == "ms").unwrap();
    rows.dedup_by_key(|row| row[0]);
    rows.iter().map(|row| row[column].parse().unwrap()).collect()
}

impl Games {
    fn watch(&mut self, dos: &mut Dos) {
        dos.wait_for("the first turn", |dos| dos.turn().is_some());
        let (mut turn, mut began) = (dos.turn(), dos.milliseconds());
        let pauses = dos.watch(|dos| {
            if dos.turn() > turn {
                self.watched.push(dos.milliseconds() - began);
                self.stack = self.stack.max(dos.deepest_stack(&GAME));
                (turn, began) = (dos.turn(), dos.milliseconds());
            }
            false
        });
        self.pauses.push(pauses);
        dos.sees("won on turn");
    }

    fn play(&mut self, computer: Computer, options: &str) {
        let command = format!("YINIT /WATCH /FAST {options}");
        self.watch(&mut computer.pc().run(&command));
        // A report takes time of its own, and the agent that watches would count in its figures.
        if computer == Computer::Dosbox {
            let mut dos = computer.pc().run(&format!("{command} /REPORT:{REPORT}"));
            assert_eq!(dos.finish(), 0, "{}", dos.text());
            self.reported.extend(reported_turns(&mut dos));
        }
    }
}

/// Plays three games in DOSBox, and so many on the 8088, which takes longer to emulate.
fn play(table: &Table, options: &str, games_on_xt: u32) -> (Both<Games>, String) {
    let (in_dosbox, on_xt) = if table.is_quick { (1, 1) } else { (3, games_on_xt) };
    let games = table.measure(|computer| {
        let mut games = Games::default();
        for seed in 1..=if computer == Computer::Xt { on_xt } else { in_dosbox } {
            games.play(computer, &format!("{options} /SEED:{seed}"));
        }
        games
    });
    (games, format!("whole games, {in_dosbox} in DOSBox and {on_xt} on the 8088"))
}

/// The targets are for the mean and the worst computing time, and for the mean as watched.
fn measure(table: &mut Table, name: &str, options: &str, games_on_xt: u32, targets: [Targets; 3]) {
    let (games, method) = play(table, options, games_on_xt);
    let means = games.map(|games| mean(&games.watched));
    table.time(&format!("A turn of {name}, mean as watched"), means, targets[2], &method);
    let means = games.map(|games| mean(&games.reported)).without_the_8088();
    table.time("The same, mean of the computing", means, targets[0], "the report's `ms`");
    let worsts = games.map(|games| games.reported.iter().copied().fold(0.0, f64::max));
    table.time("The same, worst", worsts.without_the_8088(), targets[1], "the same");
    let deaf = games.map(|games| worst(games.pauses.iter().map(|pauses| pauses.deaf)));
    table.time("ESC goes unheard", deaf, PAUSE, "the longest time in those games");
    let still = games.map(|games| worst(games.pauses.iter().map(|pauses| pauses.still)));
    table.time("The screen stands still", still, PAUSE, "the same");
    let stack = games.iter().map(|games| games.stack).max().unwrap();
    table.stack(&format!("with {name}"), stack, "those games");
}

pub fn default_game(table: &mut Table) {
    measure(table, "four easy lords on size 1", "", 2, [NO_TARGET, NO_TARGET, on_xt(3000.0)]);
}

pub fn small(table: &mut Table) {
    let options = format!("{HARD_LORDS} /SIZE:1");
    let targets = [in_dosbox(600.0), NO_TARGET, NO_TARGET];
    measure(table, "six hard lords on size 1", &options, 1, targets);
}

pub fn large(table: &mut Table) {
    let options = format!("{HARD_LORDS} /SIZE:5");
    let targets = [in_dosbox(1250.0), in_dosbox(2000.0), NO_TARGET];
    measure(table, "six hard lords on size 5", &options, 1, targets);
}
