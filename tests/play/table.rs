//! Scenes set by hand and opened as saves, and ways to read the screen.

pub use fire_and_sword::ai::Mind;
pub use fire_and_sword::files::{HEADER_BYTES, Slot, Summary, VERSION};
pub use fire_and_sword::host::{Machine, Player};
pub use fire_and_sword::rules::{Kind::*, *};

pub const A: Lord = Lord::First;
pub const B: Lord = Lord::Second;
pub const C: Lord = Lord::Third;
/// Where the first lord's baron stands. On the screen it is at column 40 of row 11.
pub const HOME: Square = Square::new(10, 10);

pub fn at(dx: i32, dy: i32) -> Square {
    Grid::of_size(1).shift(HOME, dx, dy)
}

/// Masters on size 1, of whom the first `humans` are human.
pub fn lords(lords: u8, humans: u8, difficulty: u8) -> Setup {
    let mut setup = Setup { lords, difficulty, ..Setup::DEFAULT };
    for (seat, name) in (0..).zip(["Anne", "Bors", "Cleo"]) {
        let name = Name::new(name.as_bytes()).unwrap();
        setup.seats[usize::from(seat)] = Seat { name, human: seat < humans, level: Level::Master };
    }
    setup
}

/// Puts a body in slot 1 with good checksums.
pub fn put(machine: &mut Machine, setup: &Setup, body: &[u8]) {
    machine.put_body(Slot::Game(1), &Summary::new(setup, 1), VERSION, body);
}

/// A disk with a scene in slot 1. Each lord has a baron, 13 squares east of the last.
pub fn staged(setup: Setup, scene: impl FnOnce(&mut Stage)) -> Machine {
    let mut game = Game::blank();
    let mut stage = game.stage(&setup);
    for lord in Lords::first(setup.lords) {
        let start = at(13 * lord as i32, 0);
        stage.start(lord, start);
        stage.piece(lord, Baron, start);
        stage.land(start, Terrain::Clear, Some(lord));
    }
    scene(&mut stage);
    stage.open();
    let mut machine = Machine::default();
    machine.put_game(Slot::Game(1), &mut game, &mut Lord::ALL.map(|lord| Mind::new(&setup, lord)));
    machine
}

/// Opens slot 1, and goes to the first human's map.
pub fn open(machine: Machine, options: &str) -> Player {
    let mut game = Player::start(machine, &format!("/LOAD:1 {options}"));
    game.wait("await").keys("SPACE");
    game
}

/// Anne alone, at a difficulty.
pub fn alone(difficulty: u8, scene: impl FnOnce(&mut Stage)) -> Player {
    open(staged(lords(1, 1, difficulty), scene), "/FAST")
}

/// Anne and Bors at one keyboard.
pub fn duel(difficulty: u8, scene: impl FnOnce(&mut Stage)) -> Player {
    open(staged(lords(2, 2, difficulty), scene), "/FAST")
}

pub trait Reading {
    /// Types keys, and requires a text on the screen after them.
    fn then(&mut self, keys: &str, text: &str) -> &mut Self;
    /// Ends each lord's orders until the status report shows.
    fn end_turn(&mut self) -> &mut Self;
    /// Goes from the status report to the next lord's report or map.
    fn next_turn(&mut self) -> &mut Self;
    /// Passes whatever comes before the next lord's map.
    fn reach_map(&mut self) -> &mut Self;
    /// The two characters of a square, by its offset from [`HOME`].
    fn square(&self, dx: i32, dy: i32) -> String;
    fn ink(&self, dx: i32, dy: i32) -> u8;
}

impl Reading for Player {
    #[track_caller]
    fn then(&mut self, keys: &str, text: &str) -> &mut Player {
        self.keys(keys);
        assert!(self.shows(text), "no {text:?} after {keys:?}:\n{}", self.text());
        self
    }

    #[track_caller]
    fn end_turn(&mut self) -> &mut Player {
        for _ in 0..500 {
            let keys = [
                ("state of the realm", ""),
                ("wins the realm", ""),
                ("End your orders?", "y"),
                ("Chamberlain's phase", "ENTER"),
                ("Marshall's phase", "~1"),
                ("Press SPACE", "SPACE"),
                ("Fief", "q"),
            ];
            match keys.iter().find(|(text, _)| self.shows(text)).map_or("~1", |found| found.1) {
                "" => return self,
                keys => self.keys(keys),
            };
        }
        panic!("the turn does not end:\n{}", self.text());
    }

    #[track_caller]
    fn next_turn(&mut self) -> &mut Player {
        self.end_turn().keys("ENTER").wait("awaits orders").keys("SPACE")
    }

    #[track_caller]
    fn reach_map(&mut self) -> &mut Player {
        for _ in 0..500 {
            let keys = [
                ("state of the realm", "ENTER"),
                ("Press SPACE", "SPACE"),
                ("Your report", "SPACE"),
                ("Fief", ""),
            ];
            match keys.iter().find(|(text, _)| self.shows(text)).map_or("~1", |found| found.1) {
                "" => return self,
                keys => self.keys(keys),
            };
        }
        panic!("the map does not come:\n{}", self.text());
    }

    fn square(&self, dx: i32, dy: i32) -> String {
        format!("{:80}", self.row((11 + dy) as usize))
            .chars()
            .skip((40 + 2 * dx) as usize)
            .take(2)
            .collect()
    }

    fn ink(&self, dx: i32, dy: i32) -> u8 {
        self.attribute((40 + 2 * dx) as usize, (11 + dy) as usize)
    }
}

/// The script word that clicks the first character of a text.
#[track_caller]
pub fn click(game: &Player, text: &str) -> String {
    let (column, row) = game.find(text).unwrap_or_else(|| panic!("no {text:?}:\n{}", game.text()));
    format!("CLICK:{column},{row}")
}
