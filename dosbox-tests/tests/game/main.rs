//! The unmodified YINIT.EXE, played by keys from its floppy.

mod disks;
mod hashes;
mod keeping;
mod keyboard;
mod machines;
mod mail;
mod pictures;
mod saves;
mod start;
mod twin;
mod victory;
mod war;

use dosbox_tests::scene::{self, Scene};
use dosbox_tests::{Dos, Pc};
use fire_and_sword::rules::Square;

/// Anne's colour, as a background.
const BLUE: u8 = 1;
/// Where Anne's baron stands in a staged game.
const HOME: Square = scene::HOMES[0];

/// The square so many east and south of [`HOME`].
const fn near(east: i8, south: i8) -> Square {
    Square::new(HOME.x.wrapping_add_signed(east), HOME.y.wrapping_add_signed(south))
}

/// Anne alone on clear land, about to give her first orders.
fn alone(pc: Pc, options: &str) -> Dos {
    Scene::staged(&scene::humans(1, 1), |_| {}).open(pc, options)
}

/// Anne against three computer lords, about to give her first orders.
fn new_game(pc: Pc) -> Dos {
    let mut dos = pc.run("YINIT /PLAYER:Anne /SEED:1");
    dos.reach_orders();
    dos
}

/// Ends turns until a report tells of something, after `orders` each time, and gives that report.
#[track_caller]
fn until_reported(dos: &mut Dos, news: &str, mut orders: impl FnMut(&mut Dos)) -> String {
    let mut reports = (0..20).map(|_| {
        orders(dos);
        dos.end_turn()
    });
    let report = reports.find(|report| report.contains(news));
    report.unwrap_or_else(|| panic!("no report told {news:?}:\n{}", dos.text()))
}
