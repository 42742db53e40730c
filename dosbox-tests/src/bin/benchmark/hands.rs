//! What a human waits for, as the lord with the largest army in a crowded game on size 5.

use crate::table::{Both, NO_TARGET, Table, Targets, in_dosbox, mean, worst};
use dosbox_tests::scene::{self, ANNE, Scene};
use dosbox_tests::{Dos, GAME, Pc};
use fire_and_sword::rules::{Game, Grid, Level, Role, Square, Viewer};
use std::sync::LazyLock;

const WORLD: Grid = Grid::of_size(5);
const ARROWS: [&str; 8] = ["UP", "PGUP", "RIGHT", "PGDN", "DOWN", "END", "LEFT", "HOME"];
/// A key that changes so many cells above the prompt lines has scrolled the map.
const CELLS_OF_A_SCROLL: usize = 300;
const MAP_CELLS: usize = 80 * 22;
const ORDERS_BEFORE_UNDO: usize = 260;

const STEP: Targets = in_dosbox(20.0).and_on_xt(80.0);
const SCROLL: Targets = in_dosbox(55.0).and_on_xt(200.0);
const TICK: Targets = in_dosbox(55.0);
const MOMENT: Targets = in_dosbox(500.0);

static CROWDED: LazyLock<Scene> = LazyLock::new(Scene::crowded);

fn open(pc: Pc, level: Level) -> Dos {
    CROWDED.clone().taken_over(CROWDED.strongest(), level).open(pc, "")
}

/// The squares of the human's pieces, his highest noble's first.
fn army() -> Vec<Square> {
    let view = CROWDED.game.view(Viewer::Lord(CROWDED.strongest()));
    let mut pieces: Vec<_> = view.pieces().filter(|it| !it.is_away() && !it.is_shaken()).collect();
    pieces.sort_by_key(|piece| piece.kind as u8);
    pieces.iter().map(|piece| piece.square).collect()
}

/// Once round the world each way.
fn laps() -> impl Iterator<Item = &'static str> {
    let laps = [("RIGHT", WORLD.width), ("DOWN", WORLD.height), ("HOME", WORLD.height)];
    laps.into_iter().flat_map(|(key, steps)| std::iter::repeat_n(key, steps.into()))
}

/// The times of cursor keys.
#[derive(Default)]
struct Keys {
    steps: Vec<f64>,
    scrolls: Vec<f64>,
}

impl Keys {
    fn press(&mut self, dos: &mut Dos, key: &str) {
        let (from, before) = (dos.cursor(), dos.cells()[..MAP_CELLS].to_vec());
        let time = dos.time_key(key) + dos.time_until(|dos| dos.cursor() != from);
        let changed = before.iter().zip(dos.cells()).filter(|(old, new)| old != new).count();
        if changed < CELLS_OF_A_SCROLL { self.steps.push(time) } else { self.scrolls.push(time) }
    }

    fn walk(&mut self, dos: &mut Dos, to: Square) {
        while let Some(direction) = WORLD.toward(dos.cursor().expect("there is a cursor"), to) {
            self.press(dos, ARROWS[direction as usize]);
        }
    }

    fn roam(&mut self, dos: &mut Dos, squares: &[Square]) {
        for key in laps() {
            self.press(dos, key);
        }
        for &square in squares {
            self.walk(dos, square);
        }
    }

    fn worst(&self) -> f64 {
        worst(self.steps.iter().chain(&self.scrolls).copied())
    }
}

pub fn cursor(table: &mut Table) {
    let levels =
        if table.is_quick { &[Level::Novice][..] } else { &[Level::Novice, Level::Master] };
    let army = army();
    let keys: Both<Keys> = table.measure(|computer| {
        let mut keys = Keys::default();
        for &level in levels {
            keys.roam(&mut open(computer.pc(), level), &army);
        }
        keys
    });
    let method = format!(
        "three laps of the world and a visit to {} pieces; turn {}, {} pieces in all",
        army.len(),
        CROWDED.game.turn() + 1,
        scene::pieces(&CROWDED.game).iter().sum::<i32>()
    );
    table.time("A cursor key, mean", keys.map(|keys| mean(&keys.steps)), STEP, &method);
    table.time("The same, worst", keys.map(|keys| worst(keys.steps.clone())), STEP, "the same");
    table.time("One that scrolls, mean", keys.map(|it| mean(&it.scrolls)), SCROLL, "the same");
    table.time("The same, worst", keys.map(|it| worst(it.scrolls.clone())), SCROLL, "the same");
    if !table.is_quick {
        among_guides(table);
    }
}

/// Guides' patches are drawn on the map, and are gone before it gets crowded.
fn among_guides(table: &mut Table) {
    let guides = |game: &Game| {
        let figures = game.view(Viewer::Public).figures().iter();
        figures.filter(|figure| figure.role == Role::Guide).count() as i32
    };
    let scene = Scene::best_of(scene::crowd(5, 1), guides).taken_over(ANNE, Level::Master);
    let times = table.measure(|computer| {
        let mut keys = Keys::default();
        keys.roam(&mut scene.open(computer.pc(), ""), &[]);
        keys.worst()
    });
    let method = format!("worst of three laps, with {} guides on the map", guides(&scene.game));
    table.time("A cursor key among guides", times, SCROLL, &method);
}

/// The worst times for a key while aiming: once the path is shown, and in the middle of its search.
fn aim(dos: &mut Dos) -> (f64, f64) {
    let has_path =
        |dos: &Dos| ["ENTER goes", "ESC cancels", "closed to you"].iter().any(|end| dos.shows(end));
    let (mut calm, mut hasty) = (Keys::default(), Keys::default());
    Keys::default().walk(dos, army()[0]);
    dos.keys("G ~9").sees("Go to where?");
    for key in laps() {
        calm.press(dos, key);
        dos.wait_for("the path", has_path);
    }
    for key in laps() {
        let start = dos.milliseconds();
        dos.time_until(|dos| has_path(dos) || dos.milliseconds() > start + 20.0);
        hasty.press(dos, key);
    }
    dos.keys("ESC");
    (calm.worst(), hasty.worst())
}

pub fn aiming(table: &mut Table) {
    let times = table.measure(|computer| {
        let mut dos = open(computer.pc(), Level::Novice);
        let (calm, hasty) = aim(&mut dos);
        dos.keys("W");
        [calm, hasty, worst(ARROWS.map(|key| dos.time_key(key)))]
    });
    table.time("A key while aiming a go-to", times.map(|it| it[0]), TICK, "worst of three laps");
    let method = "the same, pressed 20 ms into the search";
    table.time("A key while its path is sought", times.map(|it| it[1]), TICK, method);
    table.time(
        "A key in the view of the world",
        times.map(|it| it[2]),
        TICK,
        "worst of 8 directions",
    );
}

/// The worst times for an order, for undo and for saving.
fn order_undo_and_save(dos: &mut Dos) -> [f64; 3] {
    let army = army();
    let mut orders = Vec::new();
    for &piece in &army {
        for key in ["X", "Z"].iter().cycle().take(ORDERS_BEFORE_UNDO.div_ceil(army.len())) {
            if orders.len() < ORDERS_BEFORE_UNDO {
                Keys::default().walk(dos, piece);
                orders.push(dos.time_key(key));
            }
        }
    }
    let undo =
        worst([(); 8].map(|()| dos.time_key("U") + dos.time_until(|dos| dos.shows("Undone"))));
    dos.keys("F2 1").wait("Saved as").keys("F2 1").sees("Overwrite");
    let save = dos.time_key("Y") + dos.time_until(|dos| dos.shows("Saved as"));
    [worst(orders), undo, save]
}

pub fn orders(table: &mut Table) {
    let times = table.measure(|it| order_undo_and_save(&mut open(it.pc(), Level::Master)));
    let method = format!("worst of {ORDERS_BEFORE_UNDO} standing orders");
    table.time("An order", times.map(|it| it[0]), MOMENT, &method);
    table.time("Undo", times.map(|it| it[1]), MOMENT, "worst of 8, after all those orders");
    let method = "over an old save, as the autosave does; without the drive's own time";
    table.time("Saving", times.map(|it| it[2]), MOMENT, method);
}

pub fn claiming(table: &mut Table) {
    for (what, options) in [("Eight yeomen set to claim", ""), ("The same, with homage", "/HOMAGE")]
    {
        let times = table.measure(|computer| {
            let mut dos = computer.pc().run(&format!("YINIT /PLAYER:Anne /SEED:1 {options}"));
            dos.wait("awaits orders").keys("A 8");
            dos.time_key("Y")
        });
        table.time(what, times, NO_TARGET, "`A` `8` `Y` on the first turn of the default game");
    }
}

/// Visits every screen, and then lets the game run to its end.
pub fn stack(table: &mut Table) {
    let mut dos = open(Pc::new().cycles(20_000), Level::Novice);
    Keys::default().walk(&mut dos, army()[0]);
    dos.keys("X U F2 1").wait("Saved as");
    dos.keys("H RIGHT*8 ESC D ESC $ ESC W ESC = ESC G RIGHT*9 ~9 W ESC ESC V ENTER").end_turn();
    dos.keys("J R").wait("Marshall's phase").pass_to("state of the realm");
    dos.keys("C ENTER L Y 1").reach_orders();
    dos.keys("= A A ENTER").pass_to("wins the realm").pass_to("(n)ew").keys("F ENTER");
    let method = "that game through every screen, to the hall of fame";
    table.stack("with a human", dos.deepest_stack(&GAME), method);
}
