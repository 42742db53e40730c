//! `cargo pictures`: writes docs/pictures from the screens of YINIT.EXE.

#![forbid(unsafe_code)]

use dosbox_tests::scene::{self, ANNE, Scene};
use dosbox_tests::{Card, Dos, Pc};
use fire_and_sword::rules::{Game, Kind, Setup, Square, Terrain, View, Viewer};

/// Anne and three computer lords. Until the picture is taken, the computer plays her too.
fn world() -> Setup {
    Setup { lords: 4, size: 2, ..scene::humans(1, 3) }
}

fn shoot(dos: &mut Dos, name: &str) {
    let directory = xtask::root().join("docs/pictures");
    std::fs::create_dir_all(&directory).unwrap();
    dos.png(directory.join(format!("{name}.png")));
    println!("Wrote docs/pictures/{name}.png");
}

/// A good picture has buildings, some wild land still, and news of fights for Anne.
fn interest(game: &Game) -> i32 {
    let view = game.view(Viewer::Lord(ANNE));
    let urban = Terrain::ALL.into_iter().filter(|terrain| terrain.is_urban());
    let buildings: u16 = urban.map(|terrain| view.held(ANNE, terrain)).sum();
    let held: u16 = game.living().map(|lord| view.fief(lord)).sum();
    let wild = 100 - 100 * usize::from(held) / view.grid().area();
    let news = (0..8).filter_map(|nth| view.report(nth)?.other_kind).count();
    let score = usize::from(buildings.min(10)) + wild.min(15) + 2 * news;
    let score = score + 5 * usize::from(view.chateau(ANNE).is_some());
    attack(&view).map_or(0, |_| score as i32)
}

/// A knight of Anne's and a rival some way off, as near to her home as may be.
fn attack(view: &View) -> Option<(Square, Square)> {
    let (grid, home) = (view.grid(), view.start(ANNE));
    let rivals = || view.rivals(ANNE).flat_map(|lord| view.seen(lord));
    let knights = view.pieces().filter(|piece| piece.kind == Kind::Knight);
    let pairs = knights.flat_map(|knight| rivals().map(move |rival| (knight, rival.square)));
    let attacks = pairs.filter(|&(knight, goal)| {
        let away = knight.square.x.abs_diff(goal.x).max(knight.square.y.abs_diff(goal.y));
        (6..12).contains(&away) && view.route(knight, goal).arrives
    });
    let squares = attacks.map(|(knight, goal)| (knight.square, goal));
    squares.min_by_key(|&(from, to)| grid.distance(home, from) + grid.distance(home, to))
}

fn main() {
    let mut dos = Pc::new().run("YINIT");
    shoot(&mut dos, "title");
    shoot(dos.keys("H RIGHT RIGHT").sees("The land"), "legend");

    let scenes = (1..=12).map(|seed| Scene::best_of(Setup { seed, ..world() }, interest));
    let scene = scenes.max_by_key(|scene| interest(&scene.game)).unwrap();
    let (knight, goal) = attack(&scene.game.view(Viewer::Lord(ANNE))).unwrap();
    let mut dos = Pc::new().file("GAME1.SAV", scene.save()).run("YINIT /LOAD:1");
    shoot(dos.sees("state of the realm"), "castle");
    shoot(dos.pass_to("awaits orders").keys("J").sees("Your report"), "report");
    dos.keys("SPACE");
    shoot(dos.point(knight).keys("G").point(goal).wait("ENTER goes").sees("Attacks"), "map");
    shoot(&mut scene.open(Pc::new().card(Card::Hercules), ""), "mono");
    shoot(&mut scene.open(Pc::new().card(Card::Vga), ""), "vga");

    let Setup { lords, size, difficulty, seed, .. } = *scene.game.setup();
    let world = format!("/LORDS:{lords} /SIZE:{size} /DIFFICULTY:{difficulty} /SEED:{seed}");
    let mut dos = Pc::new().file("FIRE.CFG", "animation=off").run(&format!("YINIT /WATCH {world}"));
    shoot(dos.pass_to("wins the realm"), "victory");
    shoot(dos.keys("ENTER").sees("The chronicle"), "chronicle");
}
