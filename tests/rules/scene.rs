//! Small scenes. Each lies across the corner of the map, so that it tries both seams.

pub use fire_and_sword::rules::tables::*;
pub use fire_and_sword::rules::{Direction::*, Kind::*, Refusal::*, *};
pub use {Command as Do, Terrain as Land};

pub const A: Lord = Lord::First;
pub const B: Lord = Lord::Second;
pub const C: Lord = Lord::Third;
pub const D: Lord = Lord::Fourth;

pub const GRID: Grid = Grid::of_size(2);
/// The south-east corner: a step east or south crosses a seam.
pub const O: Square = Square::new(GRID.width - 1, GRID.height - 1);
const TRIALS: u32 = 4000;

/// The square at an offset from [`O`].
pub fn at(dx: i32, dy: i32) -> Square {
    GRID.shift(O, dx, dy)
}

/// The square so many steps from [`O`].
pub fn out(direction: Direction, steps: u8) -> Square {
    at(direction.dx() * i32::from(steps), direction.dy() * i32::from(steps))
}

/// Where a lord's yeoman stands, far from the scene, to keep him in the game.
pub fn camp(lord: Lord) -> Square {
    Square::new(24 + 2 * lord as u8, 16)
}

/// Human masters, with every rule in play.
pub fn setup(lords: u8) -> Setup {
    let seats = ["Anne", "Bors", "Cleo", "Drogo", "Emma", "Fulk"].map(|name| Seat {
        name: Name::new(name.as_bytes()).unwrap(),
        human: true,
        level: Level::Master,
    });
    Setup { lords, seats, size: 2, difficulty: 5, figures: true, ..Setup::DEFAULT }
}

pub struct Watcher(pub Viewer, pub Vec<Event>);

impl Witness for Watcher {
    fn viewer(&self) -> Viewer {
        self.0
    }

    fn witness(&mut self, _: &View, event: Event) {
        self.1.push(event);
    }
}

#[derive(Clone)]
pub struct Scene {
    pub game: Game,
    /// Who is told the `events`.
    pub viewer: Viewer,
    pub events: Vec<Event>,
    /// Trials are too many to audit.
    audited: bool,
}

/// Two lords, the first with a piece on [`O`].
pub fn duel(kind: Kind) -> Scene {
    let mut scene = Scene::new(&setup(2));
    scene.piece(A, kind, O);
    scene
}

/// Setting the scene.
impl Scene {
    /// The first lord is rich, and the others have enough to get by.
    pub fn new(setup: &Setup) -> Scene {
        let mut game = Game::blank();
        let mut stage = game.stage(setup);
        for lord in Lords::first(setup.lords) {
            stage.piece(lord, Yeoman, camp(lord));
            stage.start(lord, camp(lord));
            stage.ducats(lord, if lord == A { 2000 } else { 232 });
        }
        stage.open();
        Scene { game, viewer: Viewer::Spectator, events: Vec::new(), audited: true }
    }

    pub fn edit(&mut self, change: impl FnOnce(&mut Stage)) -> &mut Scene {
        let mut stage = self.game.restage();
        change(&mut stage);
        stage.open();
        self
    }

    pub fn piece(&mut self, lord: Lord, kind: Kind, square: Square) -> &mut Scene {
        self.edit(|stage| stage.piece(lord, kind, square))
    }

    pub fn land(&mut self, terrain: Terrain, square: Square) -> &mut Scene {
        self.edit(|stage| stage.land(square, terrain, None))
    }

    pub fn held(&mut self, lord: Lord, terrain: Terrain, square: Square) -> &mut Scene {
        self.edit(|stage| stage.land(square, terrain, Some(lord)))
    }

    /// Covers the squares within `radius` of [`O`].
    pub fn region(&mut self, owner: Option<Lord>, terrain: Terrain, radius: u8) -> &mut Scene {
        self.edit(|stage| GRID.within(O, radius).for_each(|at| stage.land(at, terrain, owner)))
    }

    pub fn purse(&mut self, lord: Lord, ducats: i32) -> &mut Scene {
        self.edit(|stage| stage.ducats(lord, ducats))
    }

    pub fn figure(&mut self, lord: Lord, role: Role, square: Square) -> &mut Scene {
        self.edit(|stage| stage.figure(lord, role, square))
    }

    pub fn ally(&mut self, one: Lord, other: Lord) -> &mut Scene {
        self.edit(|stage| stage.ally(one, other))
    }

    pub fn ablaze(&mut self, square: Square) -> &mut Scene {
        self.land(Land::Forest, square).edit(|stage| stage.fire(square))
    }
}

/// Playing it.
impl Scene {
    pub fn advance(&mut self) -> &mut Scene {
        let mut watcher = Watcher(self.viewer, std::mem::take(&mut self.events));
        self.game.advance(Some(&mut watcher));
        self.events = watcher.1;
        if self.audited {
            assert_eq!(self.game.audit(), Ok(()));
        }
        self
    }

    fn until(&mut self, reached: impl Fn(&Game) -> bool) -> &mut Scene {
        let turn = self.game.turn();
        while !reached(&self.game) {
            assert!(
                self.game.phase() != Phase::Over && self.game.turn() <= turn + 1,
                "not reached"
            );
            self.advance();
        }
        self
    }

    /// Plays on to a lord's next part in a phase.
    pub fn part(&mut self, lord: Lord, phase: Phase) -> &mut Scene {
        self.until(|game| game.phase() == phase && game.acting() == Some(lord))
    }

    /// Plays on through the next Marshall's phase.
    pub fn march(&mut self) -> &mut Scene {
        self.until(|game| game.phase() == Phase::Marshall).advance()
    }

    /// Plays on through the next Chamberlain's phase.
    pub fn end_turn(&mut self) -> &mut Scene {
        self.until(|game| game.phase() == Phase::Production).advance()
    }

    pub fn next_turn(&mut self) -> &mut Scene {
        self.end_turn().advance()
    }

    /// Gives a command at the lord's next chance.
    pub fn attempt(&mut self, lord: Lord, command: Command) -> Result<Outcome, Refusal> {
        let phase = match command {
            Do::Place(Role::Informer, _) => Phase::Informers,
            Do::Offer(_) | Do::Break(_) => Phase::Offers,
            Do::Accept(_) | Do::AcceptYield(_) => Phase::Answers,
            Do::Send(..) => Phase::Trade,
            _ => Phase::Seneschal,
        };
        self.part(lord, phase).game.court().unwrap().command(command)
    }

    #[track_caller]
    pub fn order(&mut self, lord: Lord, command: Command) -> &mut Scene {
        let outcome = self.attempt(lord, command);
        assert!(matches!(outcome, Ok(Outcome::Done(_))), "{command:?}: {outcome:?}");
        self
    }

    /// Gives a decree during the lord's next orders.
    pub fn decree(&mut self, lord: Lord, decree: Decree) -> Result<Outcome, Refusal> {
        self.part(lord, Phase::Seneschal).game.decree(decree)
    }

    #[track_caller]
    pub fn decrees(&mut self, lord: Lord, decree: Decree) -> &mut Scene {
        let outcome = self.decree(lord, decree);
        assert!(matches!(outcome, Ok(Outcome::Done(_))), "{decree:?}: {outcome:?}");
        self
    }

    #[track_caller]
    pub fn refuses(&mut self, lord: Lord, command: Command, why: Refusal) -> &mut Scene {
        assert_eq!(self.attempt(lord, command), Err(why), "{command:?}");
        self
    }

    /// Gives the first lord's command, and checks what it takes from his treasury.
    #[track_caller]
    pub fn buys(&mut self, command: Command, price: u8) -> &mut Scene {
        let before = self.part(A, Phase::Seneschal).ducats(A);
        assert_eq!(before - self.order(A, command).ducats(A), i32::from(price), "{command:?}");
        self
    }

    /// Orders the piece on a square along a straight path.
    #[track_caller]
    pub fn send(&mut self, from: Square, direction: Direction, squares: u8) -> &mut Scene {
        let lord = self.who(from).unwrap().0;
        self.order(lord, Do::Move(from, Path::straight(direction, squares)))
    }

    /// The same scene under other dice, played on by `play`.
    pub fn trials(&self, play: fn(&mut Scene) -> &mut Scene) -> impl Iterator<Item = Scene> {
        (0..TRIALS).map(move |seed| {
            let mut trial = self.clone();
            trial.audited = false;
            trial.events.clear();
            trial.game.restage().luck(seed);
            play(&mut trial);
            trial
        })
    }

    /// The first trial that turns out as wanted.
    #[track_caller]
    pub fn when(
        &self,
        play: fn(&mut Scene) -> &mut Scene,
        wanted: impl Fn(&Scene) -> bool,
    ) -> Scene {
        Scene { audited: true, ..self.trials(play).find(wanted).expect("it never happens") }
    }

    /// Checks how often something comes about, to within four standard deviations.
    #[track_caller]
    pub fn chance(
        &self,
        play: fn(&mut Scene) -> &mut Scene,
        percent: impl Into<f64>,
        happened: impl Fn(&Scene) -> bool,
    ) {
        let (expected, trials) = (percent.into() / 100.0, f64::from(TRIALS));
        let found = self.trials(play).filter(happened).count() as f64 / trials;
        let slack = 4.0 * (expected * (1.0 - expected) / trials).sqrt();
        assert!((found - expected).abs() <= slack, "a chance of {found}, not {expected}");
    }
}

/// Looking at it.
impl Scene {
    pub fn view(&self, lord: Lord) -> View<'_> {
        self.game.view(Viewer::Lord(lord))
    }

    pub fn all(&self) -> View<'_> {
        self.game.view(Viewer::Spectator)
    }

    pub fn who(&self, square: Square) -> Option<(Lord, Kind)> {
        self.all().seen_at(square).map(|seen| (seen.lord, seen.kind))
    }

    #[track_caller]
    pub fn on(&self, square: Square) -> &Piece {
        self.all().own_at(square).expect("no piece is there")
    }

    /// Where a lord's piece of a kind is, his camp aside.
    pub fn find(&self, lord: Lord, kind: Kind) -> Option<Square> {
        let mut pieces = self.view(lord).pieces();
        pieces
            .find(|piece| piece.kind == kind && piece.square != camp(lord))
            .map(|piece| piece.square)
    }

    pub fn sees(&self, lord: Lord, square: Square) -> bool {
        self.view(lord).seen_at(square).is_some()
    }

    pub fn ground(&self, square: Square) -> (Terrain, Option<Lord>) {
        (self.all().tile(square).terrain(), self.owner(square))
    }

    pub fn owner(&self, square: Square) -> Option<Lord> {
        self.all().tile(square).owner()
    }

    pub fn ducats(&self, lord: Lord) -> i32 {
        self.view(lord).ducats()
    }

    pub fn event(&self, what: What) -> Option<Event> {
        self.events.iter().find(|event| event.what == what).copied()
    }

    pub fn told(&self, what: What) -> bool {
        self.event(what).is_some()
    }

    pub fn report(&self, lord: Lord) -> Vec<Event> {
        (0..).map_while(|nth| self.view(lord).report(nth)).collect()
    }

    pub fn facts(&self, lord: Lord) -> Vec<Fact> {
        self.view(lord).facts().collect()
    }

    pub fn reported(&self, lord: Lord, what: What) -> bool {
        self.report(lord).iter().any(|event| event.what == what)
    }

    /// What a step from [`O`] takes for the piece there.
    pub fn step_cost(&self, direction: Direction) -> Option<u8> {
        self.view(self.on(O).lord).step_cost(self.on(O), O, direction)
    }
}
