//! What a human waits for, as the lord with the largest army in a crowded game on size 5.

use crate::{MOMENT, TICK, Table, worst};
use dosbox_tests::scene::{self, ANNE, Scene};
use dosbox_tests::{Dos, GAME, Pc};
use fire_and_sword::rules::{Game, Grid, Level, Role, Square, Viewer};

const WORLD: Grid = Grid::of_size(5);
/// Late enough for towns and wars, with some turns left to play.
const LATE: std::ops::Range<u16> = 25..35;
const ARROWS: [&str; 8] = ["UP", "PGUP", "RIGHT", "PGDN", "DOWN", "END", "LEFT", "HOME"];

/// Once round the world each way.
fn laps() -> impl Iterator<Item = &'static str> {
    let laps = [("RIGHT", WORLD.width), ("DOWN", WORLD.height), ("HOME", WORLD.height)];
    laps.into_iter().flat_map(|(key, steps)| std::iter::repeat_n(key, steps.into()))
}

/// Steers to a square, and gives each key's time.
fn walk(dos: &mut Dos, to: Square) -> Vec<f64> {
    let step = || {
        let direction = WORLD.toward(dos.cursor().unwrap(), to)?;
        Some(dos.time_key(ARROWS[direction as usize]))
    };
    std::iter::from_fn(step).collect()
}

fn scroll(dos: &mut Dos, army: &[Square]) -> f64 {
    let mut times: Vec<_> = laps().map(|key| dos.time_key(key)).collect();
    times.extend(army.iter().flat_map(|&piece| walk(dos, piece)));
    worst(times)
}

/// The worst times for a key while aiming: once the path is shown, and in the middle of its search.
fn aim(dos: &mut Dos) -> (f64, f64) {
    let has_path =
        |dos: &Dos| ["ESC cancels", "closed to you"].iter().any(|end| dos.message().contains(end));
    let step = |dos: &mut Dos, key| {
        let from = dos.cursor();
        dos.time_key(key) + dos.time_until(|dos| dos.cursor() != from)
    };
    let (mut calm, mut hasty) = (Vec::new(), Vec::new());
    dos.keys("G ~9").sees("Go to where?");
    for key in laps() {
        calm.push(step(dos, key));
        dos.wait_for("the path", has_path);
    }
    for key in laps() {
        let start = dos.milliseconds();
        dos.time_until(|dos| has_path(dos) || dos.milliseconds() > start + 20.0);
        hasty.push(step(dos, key));
    }
    dos.keys("ESC");
    (worst(calm), worst(hasty))
}

/// The worst time for an order, and for undoing one.
fn order_and_undo(dos: &mut Dos, army: &[Square]) -> (f64, f64) {
    let orders = army.iter().map(|&piece| {
        walk(dos, piece);
        dos.time_key("X")
    });
    let order = worst(orders);
    (order, worst([dos.time_key("U"), dos.sees("Undone").time_key("U")]))
}

/// Visits every screen, and then lets the game run to its end.
fn tour(dos: &mut Dos) {
    dos.keys("H RIGHT*8 ESC D ESC $ ESC W ESC = ESC G W ESC ESC V").end_turn();
    dos.keys("J R").wait("Marshall's phase").pass_to("state of the realm");
    dos.keys("C ENTER L Y 1").reach_orders();
    dos.keys("= A A ENTER").pass_to("Victory!").pass_to("(n)ew").keys("F ENTER");
}

/// Guides' patches are drawn on the map, and are gone before it gets crowded.
fn among_guides(table: &mut Table) {
    let guides = |game: &Game| {
        let figures = game.view(Viewer::Public).figures().iter();
        figures.filter(|figure| figure.role == Role::Guide).count() as i32
    };
    let scene = Scene::best_of(scene::crowd(5, 1), guides).taken_over(ANNE, Level::Master);
    let method = format!("worst of three laps, with {} guides on the map", guides(&scene.game));
    let time = scroll(&mut scene.open(Pc::new(), ""), &[]);
    table.time("A cursor key among guides", time, TICK, &method);
}

pub fn measure(table: &mut Table) {
    let crowded = Scene::best_of(scene::crowd(5, 1), |game| {
        scene::pieces(game).iter().sum::<i32>() * i32::from(LATE.contains(&game.turn()))
    });
    let (lord, pieces) = (crowded.strongest(), scene::pieces(&crowded.game).iter().sum::<i32>());
    let view = crowded.game.view(Viewer::Lord(lord));
    let army: Vec<_> = view.pieces().filter(|it| !it.is_away()).map(|it| it.square).collect();
    let open = |level| crowded.clone().taken_over(lord, level).open(Pc::new(), "");
    let (mut novice, mut master) = (open(Level::Novice), open(Level::Master));

    let method = format!(
        "worst of three laps of the world and a visit to {} pieces; turn {}, {pieces} pieces in all",
        army.len(),
        view.turn() + 1
    );
    table.time("A cursor key, as a novice", scroll(&mut novice, &army), TICK, &method);
    table.time("A cursor key, as a master", scroll(&mut master, &army), TICK, "the same");
    let noble = view.pieces().min_by_key(|piece| piece.kind as u8).unwrap().square;
    let aims = [&mut novice, &mut master].map(|dos| {
        walk(dos, noble);
        aim(dos)
    });
    let (cursor, hasty) = (worst(aims.map(|aim| aim.0)), worst(aims.map(|aim| aim.1)));
    table.time("A cursor key while aiming a go-to", cursor, TICK, "worst of three laps, as both");
    let method = "the same, pressed 20 ms into the search";
    table.time("A cursor key while the go-to's path is sought", hasty, TICK, method);
    novice.keys("W");
    let overview = worst(ARROWS.map(|key| novice.time_key(key)));
    table.time("A cursor key in the view of the world", overview, TICK, "worst of 8 directions");
    novice.keys("ESC");
    among_guides(table);

    let (order, undo) = order_and_undo(&mut master, &army);
    table.time("An order", order, MOMENT, "worst of telling each piece to claim land");
    table.row("Undo", undo, "ms", None, "after all those orders; it shows progress");
    let save = novice.keys("F2 1 F2 1").sees("Overwrite").time_key("Y");
    let method = "over an old one, as the autosave does; without the drive's own time";
    table.time("Saving", save, MOMENT, method);
    tour(novice.sees("Saved as"));
    let stack = novice.deepest_stack(&GAME).max(master.deepest_stack(&GAME));
    table.stack("with a human", stack, "that game through every screen, to the hall of fame");
}
