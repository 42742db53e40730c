//! Starting the program and making a world; and how large things are.

use crate::table::{Computer, NO_TARGET, Table, in_dosbox, on_xt, worst};
use crate::turns::PAUSE;
use dosbox_tests::scene::Scene;
use dosbox_tests::{GAME, Pauses, Pc};
use fire_and_sword::files::SAVE_BYTES;
use fire_and_sword::rules::Mix;
use xtask::dist;

const KB: usize = 1024;

pub fn starting(table: &mut Table) {
    let unpacking = table.measure(|computer| computer.pc().run("YINIT /NONSENSE").milliseconds());
    let method = "from being loaded until it has refused a bad option";
    table.time("Unpacking", unpacking, on_xt(2000.0), method);
    let title = table.measure(|computer| computer.pc().run("YINIT").wait("(n)ew").milliseconds());
    table.time("The title screen", title, NO_TARGET, "from being loaded until it takes a key");
}

fn make_world(computer: Computer, options: &str) -> (f64, Pauses) {
    let mut dos = computer.pc().boot();
    dos.start_within(&format!("YINIT /PLAYER:Anne {options}"), 1).watch(|dos| dos.shows("heralds"));
    let start = dos.milliseconds();
    let pauses = dos.watch(|dos| dos.shows("awaits orders"));
    (dos.sees("awaits orders").milliseconds() - start, pauses)
}

pub fn worlds(table: &mut Table) {
    let terrains = if table.is_quick { &Mix::NAMES[..1] } else { &Mix::NAMES[..] };
    for (size, lords, targets) in [
        (1, "/LORDS:4", on_xt(3000.0)),
        (5, "/LORDS:6 /DIFFICULTY:5", in_dosbox(2000.0).and_on_xt(15_000.0)),
    ] {
        let worlds = table.measure(|computer| {
            let options = |terrain| format!("{lords} /SIZE:{size} /TERRAIN:{terrain} /SEED:1");
            terrains.iter().map(|it| make_world(computer, &options(it))).collect::<Vec<_>>()
        });
        let worst_of =
            |figure: fn(&(f64, Pauses)) -> f64| worlds.map(|all| worst(all.iter().map(figure)));
        let method = format!(
            "from the first screen to the first summons; worst of {} terrains",
            terrains.len()
        );
        table.time(&format!("Making a size {size} world"), worst_of(|it| it.0), targets, &method);
        table.time(
            "ESC goes unheard",
            worst_of(|it| it.1.deaf),
            PAUSE,
            "the longest time meanwhile",
        );
        table.time("The screen stands still", worst_of(|it| it.1.still), PAUSE, "the same");
    }
}

/// The least free memory in which the game starts, in KB.
fn memory_needed() -> usize {
    const PARAGRAPHS: u16 = 64;
    let mut dos = Pc::new().cycles(50_000).boot();
    let [_, free, ..] = dos.interrupt(0x21, [0x4800, 0xFFFF, 0, 0]);
    let mut kilobytes = 500;
    dos.interrupt(0x21, [0x4800, free - kilobytes * PARAGRAPHS, 0, 0]);
    while dos.start("YINIT").is_running() {
        dos.wait("(n)ew").keys("Q").finish();
        // DOS takes a paragraph more, for the block's header.
        dos.interrupt(0x21, [0x4800, PARAGRAPHS - 1, 0, 0]);
        kilobytes -= 1;
    }
    usize::from(kilobytes) + 1
}

pub fn sizes(table: &mut Table) {
    table.size("YINIT.EXE", GAME.file.len(), dist::LARGEST_EXE, "bytes", "the file's length");
    let method = "the least in which it starts, taking 1 KB away at a time";
    table.size("Free memory", memory_needed(), dist::FREE_MEMORY / KB, "KB", method);
    let method = "size 5, with every army filled to 40 pieces";
    table.size("The largest save", Scene::largest().save().len(), SAVE_BYTES, "bytes", method);
}
