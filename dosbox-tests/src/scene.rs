//! Games that are made on the host, and reach the PC as saves.

use crate::{Dos, Pc};
use fire_and_sword::ai::{self, Mind};
use fire_and_sword::files::Slot;
use fire_and_sword::host::Machine;
use fire_and_sword::rules::tables::MAX_PIECES;
use fire_and_sword::rules::{
    Game, Grid, Kind, Level, Lord, MAX_LORDS, Name, Phase, Seat, Setup, Skill, Square, Stage,
    Terrain, Viewer,
};

pub const ANNE: Lord = Lord::First;
pub const BOB: Lord = Lord::Second;
pub const CLEO: Lord = Lord::Third;
/// Where the barons of a staged game stand.
pub const HOMES: [Square; 3] = [Square::new(8, 10), Square::new(28, 10), Square::new(18, 20)];
/// Each lord's ducats in a staged game.
pub const PURSE: i32 = 200;

/// A game, and its computer lords.
#[derive(Clone)]
pub struct Scene {
    pub game: Game,
    minds: [Mind; MAX_LORDS],
}

fn human(name: &str, level: Level) -> Seat {
    Seat { name: Name::new(name.as_bytes()).unwrap(), human: true, level }
}

/// The smallest world for the first so many of Anne, Bob and Cleo, who are all novices.
pub fn humans(lords: u8, difficulty: u8) -> Setup {
    let mut setup = Setup { lords, difficulty, seed: 1, ..Setup::DEFAULT };
    for (seat, name) in setup.seats.iter_mut().zip(["Anne", "Bob", "Cleo"]).take(lords.into()) {
        *seat = human(name, Level::Novice);
    }
    setup
}

/// Six hard computer lords with every rule in play.
pub fn crowd(size: u8, seed: u32) -> Setup {
    let skill = Skill::Hard;
    Setup { lords: 6, size, seed, difficulty: 5, skill, figures: true, ..Setup::DEFAULT }
}

/// How many pieces each lord has.
pub fn pieces(game: &Game) -> [i32; MAX_LORDS] {
    Lord::ALL.map(|lord| game.view(Viewer::Lord(lord)).pieces().count() as i32)
}

/// The bytes that docs/saves.md gives to the chronicle once so many turns have ended.
fn chronicle_bytes(turns: u16) -> usize {
    let entries = |room| (0..).map(|halvings| turns >> halvings).find(|&count| count <= room);
    usize::from(6 * entries(64).unwrap() + 330 * entries(10).unwrap())
}

impl Scene {
    fn new(game: Game) -> Scene {
        Scene { minds: Lord::ALL.map(|lord| Mind::new(game.setup(), lord)), game }
    }

    /// Clear land with a baron and a small fief at each lord's home, and what `dress` adds.
    pub fn staged(setup: &Setup, dress: impl FnOnce(&mut Stage)) -> Scene {
        let mut game = Game::blank();
        let mut stage = game.stage(setup);
        for (lord, home) in Lord::ALL.into_iter().zip(HOMES).take(setup.lords.into()) {
            for square in Grid::of_size(setup.size).within(home, 1) {
                stage.land(square, Terrain::Clear, Some(lord));
            }
            stage.start(lord, home);
            stage.piece(lord, Kind::Baron, home);
            stage.ducats(lord, PURSE);
        }
        dress(&mut stage);
        stage.open();
        Scene::new(game)
    }

    /// Lets the computer play every lord to the end, and gives the status report of most merit.
    pub fn best_of(mut setup: Setup, merit: impl Fn(&Game) -> i32) -> Scene {
        ai::name_lords(&mut setup);
        let mut game = Game::blank();
        game.begin(&setup);
        let mut scene = Scene::new(game);
        let mut best = (i32::MIN, scene.clone());
        while scene.game.phase() != Phase::Over {
            if let Some(mut court) = scene.game.court() {
                scene.minds[court.lord()].act(&mut court);
            }
            scene.game.advance(None);
            if scene.game.phase() == Phase::Status && merit(&scene.game) > best.0 {
                best = (merit(&scene.game), scene.clone());
            }
        }
        best.1
    }

    /// Six hard lords on the largest world at their most crowded, with some turns left to play.
    pub fn crowded() -> Scene {
        const TURNS_LEFT: u16 = 4;
        let last = Scene::best_of(crowd(5, 1), |game| game.turn().into()).game.turn();
        Scene::best_of(crowd(5, 1), |game| {
            pieces(game).iter().sum::<i32>() * i32::from(game.turn() + TURNS_LEFT <= last)
        })
    }

    /// The largest world, with a long chronicle and every army full.
    pub fn largest() -> Scene {
        let mut scene = Scene::best_of(crowd(5, 1), |game| {
            chronicle_bytes(game.turn()) as i32 * i32::from(game.living().len() == 6)
        });
        let (lords, mut stage) = (scene.game.living(), scene.game.restage());
        for lord in lords {
            let row = (0..MAX_PIECES as u8).map(|x| Square::new(x, lord as u8));
            row.for_each(|square| stage.piece(lord, Kind::Yeoman, square));
        }
        stage.open();
        scene.taken_over(ANNE, Level::Novice)
    }

    /// The lord with the most pieces.
    pub fn strongest(&self) -> Lord {
        self.game.living().max_by_key(|&lord| pieces(&self.game)[lord]).unwrap()
    }

    /// Hands a computer lord to a human.
    pub fn taken_over(mut self, lord: Lord, level: Level) -> Scene {
        self.game.reseat(lord, Seat { human: true, level, ..self.game.setup().seats[lord] });
        self
    }

    /// The file of a save. Its chronicle is blank.
    pub fn save(&self) -> Vec<u8> {
        let Scene { mut game, mut minds } = self.clone();
        let mut host = Machine::default();
        host.put_game(Slot::Game(9), &mut game, &mut minds);
        host.disk.files["GAME9.SAV"].clone()
    }

    /// Opens it from slot 9, with more options, and goes on to the first orders.
    #[track_caller]
    pub fn open(&self, pc: Pc, options: &str) -> Dos {
        let mut dos = pc.file("GAME9.SAV", self.save()).run(&format!("YINIT /LOAD:9 {options}"));
        dos.reach_orders();
        dos
    }
}
