//! `cargo pictures`: writes docs/pictures from the screens of YINIT.EXE.

#![forbid(unsafe_code)]

use dosbox_tests::scene::{self, Scene};
use dosbox_tests::{Card, Dos, Pc};
use fire_and_sword::rules::{Game, Kind, Level, Setup, Terrain, Viewer};

const WORLD: Setup = Setup { lords: 5, figures: false, ..scene::crowd(1, 3) };

fn shoot(dos: &Dos, name: &str) {
    let directory = linker::root().join("docs/pictures");
    std::fs::create_dir_all(&directory).unwrap();
    dos.png(directory.join(format!("{name}.png")));
    println!("Wrote docs/pictures/{name}.png");
}

/// A good picture has many lords, pieces and buildings.
fn bustle(game: &Game) -> i32 {
    let view = game.view(Viewer::Public);
    let urban = Terrain::ALL.into_iter().filter(|terrain| terrain.is_urban());
    let buildings: u16 =
        urban.flat_map(|terrain| game.living().map(move |lord| view.held(lord, terrain))).sum();
    scene::pieces(game).iter().sum::<i32>() + i32::from(buildings + 20 * game.living().len() as u16)
}

/// Aims a knight at the nearest rival who is some way off.
fn aim(dos: &mut Dos, scene: &Scene) {
    let view = scene.game.view(Viewer::Lord(scene.strongest()));
    let rivals = || view.rivals(scene.strongest()).flat_map(|lord| view.seen(lord));
    let knights = view.pieces().filter(|piece| piece.kind == Kind::Knight);
    let attacks = knights.flat_map(|knight| rivals().map(move |rival| (knight, rival.square)));
    let (knight, goal) = attacks
        .filter(|&(knight, goal)| view.route(knight, goal).arrives)
        .min_by_key(|&(knight, goal)| view.grid().distance(knight.square, goal).abs_diff(7))
        .expect("a knight can reach a rival");
    dos.point(knight.square).keys("G").point(goal).sees("Attacks");
}

fn main() {
    let mut dos = Pc::new().run("YINIT");
    shoot(&dos, "title");
    shoot(dos.keys("H RIGHT RIGHT").sees("The land"), "legend");

    let scene = Scene::best_of(WORLD, bustle);
    let scene = scene.clone().taken_over(scene.strongest(), Level::Novice);
    let mut dos = Pc::new().file("GAME1.SAV", scene.save()).run("YINIT /LOAD:1");
    shoot(dos.sees("state of the realm"), "castle");
    shoot(dos.pass_to("Your report"), "report");
    dos.reach_orders();
    aim(&mut dos, &scene);
    shoot(&dos, "map");
    shoot(&scene.open(Pc::new().card(Card::Hercules), ""), "mono");

    let Setup { lords, size, difficulty, seed, .. } = WORLD;
    let world = format!("/LORDS:{lords} /SIZE:{size} /DIFFICULTY:{difficulty} /SEED:{seed}");
    let mut dos = Pc::new().file("FIRE.CFG", "animation=off").run(&format!("YINIT /WATCH {world}"));
    shoot(dos.pass_to("Victory!"), "victory");
    shoot(dos.keys("ENTER").sees("The chronicle"), "chronicle");
}
