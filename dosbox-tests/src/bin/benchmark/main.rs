//! `cargo benchmark`: the table of docs/performance.md. It fails if a target is missed.

#![forbid(unsafe_code)]

mod hands;
mod turns;

use dosbox_tests::scene::Scene;
use dosbox_tests::{GAME, Pc};
use fire_and_sword::files::SAVE_BYTES;
use fire_and_sword::rules::Mix;
use std::process::ExitCode;

/// The targets in milliseconds for a cursor key, and for any work that shows no progress.
const TICK: f64 = 55.0;
const MOMENT: f64 = 500.0;

/// Prints the rows as they are measured.
#[derive(Default)]
struct Table {
    misses: usize,
}

impl Table {
    fn row(&mut self, what: &str, figure: f64, unit: &str, target: Option<f64>, method: &str) {
        let is_missed = target.is_some_and(|target| figure > target);
        self.misses += usize::from(is_missed);
        let target = target.map_or("none".into(), |target| format!("{target:.0} {unit}"));
        let verdict = if is_missed { " **missed**" } else { "" };
        println!("| {what} | {figure:.0} {unit} | {target}{verdict} | {method} |");
    }

    fn time(&mut self, what: &str, milliseconds: f64, target: f64, method: &str) {
        self.row(what, milliseconds, "ms", Some(target), method);
    }

    fn bytes(&mut self, what: &str, bytes: usize, target: usize, method: &str) {
        self.row(what, bytes as f64, "bytes", Some(target as f64), method);
    }

    fn stack(&mut self, case: &str, bytes: usize, method: &str) {
        let method = format!("{method}; the target is 3/4 of its {} bytes", GAME.stack_room);
        self.bytes(&format!("The deepest stack, {case}"), bytes, GAME.stack_room * 3 / 4, &method);
    }
}

fn worst(figures: impl IntoIterator<Item = f64>) -> f64 {
    figures.into_iter().reduce(f64::max).expect("something was measured")
}

fn making_a_world(terrain: &str, seed: u32) -> f64 {
    let world = format!("/LORDS:6 /SIZE:5 /DIFFICULTY:5 /TERRAIN:{terrain} /SEED:{seed}");
    let mut dos = Pc::new().run(&format!("YINIT {world}"));
    let time = dos.keys("N ENTER Anne ENTER*3").sees("Special figures?").time_key("ENTER");
    time + dos.time_until(|dos| dos.shows("awaits orders"))
}

/// The least free memory in which the game starts, in KB.
fn memory_needed() -> u16 {
    const PARAGRAPHS: u16 = 64;
    let mut dos = Pc::new().boot();
    let [_, free, ..] = dos.interrupt(0x21, [0x4800, 0xFFFF, 0, 0]);
    let mut kilobytes = 500;
    dos.interrupt(0x21, [0x4800, free - kilobytes * PARAGRAPHS, 0, 0]);
    while dos.start("YINIT").is_running() {
        dos.keys("Q").finish();
        // DOS takes a paragraph more, for the block's header.
        dos.interrupt(0x21, [0x4800, PARAGRAPHS - 1, 0, 0]);
        kilobytes -= 1;
    }
    kilobytes + 1
}

fn main() -> ExitCode {
    let mut table = Table::default();
    println!("| Figure | Measured | Target | Method |\n|---|---|---|---|");
    turns::measure(&mut table);

    let worlds = Mix::NAMES.iter().flat_map(|mix| [1, 2].map(|seed| making_a_world(mix, seed)));
    let method = "from the last answer to the first lord's summons; worst of 4 terrains, 2 seeds";
    table.time("Making a size 5 world", worst(worlds), 2000.0, method);
    let title = Pc::new().run("YINIT").sees("(n)ew").milliseconds();
    table.time("The title screen", title, MOMENT, "from DOS's EXEC call until it takes a key");

    hands::measure(&mut table);

    table.bytes("YINIT.EXE", GAME.file.len(), 256 * 1024, "the file's length");
    let method = "the least in which it starts, taking 1 KB away at a time";
    table.row("Free memory", memory_needed().into(), "KB", Some(450.0), method);
    let method = "size 5, with every army filled to 40 pieces";
    table.bytes("The largest save", Scene::largest().save().len(), SAVE_BYTES, method);
    if table.misses == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
