//! Random games and random commands, legal and not.

use crate::scene::*;

pub struct Chaos {
    pub dice: Dice,
    /// Whether its games have homage.
    pub homage: bool,
}

impl Chaos {
    pub fn new(seed: u32) -> Chaos {
        Chaos { dice: Dice::new(seed), homage: false }
    }

    pub fn below(&mut self, limit: usize) -> usize {
        self.dice.below(limit as u32) as usize
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// A new game on any settings, most often rich and crowded so that much happens.
    pub fn game(&mut self) -> Game {
        let mut setup = Setup {
            seed: self.dice.roll(),
            size: self.pick(&[1, 1, 1, 1, 1, 2, 2, 3, 4, 5]),
            mix: self.pick(&Mix::ALL),
            difficulty: self.pick(&[1, 2, 3, 4, 5]),
            figures: self.dice.chance(60),
            ..setup(self.pick(&[1, 2, 3, 4, 5, 6]))
        };
        for seat in &mut setup.seats {
            (seat.human, seat.level) = (self.dice.chance(50), self.pick(&Level::ALL));
        }
        let mut game = Game::blank();
        game.begin_with(&setup, Variants::NONE.with_homage(self.homage), &mut |_| {});
        for lord in game.seated() {
            game.restage().ducats(lord, self.pick(&[0, 100, 1000, 5000]));
        }
        if self.dice.chance(60) {
            self.crowd(&mut game);
        }
        game.restage().open();
        game
    }

    /// Throws walls and armies together around the map's corner, so that war comes at once.
    fn crowd(&mut self, game: &mut Game) {
        let grid = game.view(Viewer::Public).grid();
        for lord in game.seated().cycle().take(40) {
            let square = self.near(grid, Square::default(), 7);
            let view = game.view(Viewer::Spectator);
            if view.seen_at(square).is_some() || view.tile(square).terrain().is_urban() {
                continue;
            }
            if self.dice.chance(40) {
                game.restage().land(
                    square,
                    self.pick(&[Land::Village, Land::Town, Land::Rampart]),
                    Some(lord),
                );
            }
            if self.dice.chance(75) {
                let any = self.pick(&Kind::ALL);
                game.restage().piece(lord, self.pick(&[any, any, Tower]), square);
            }
        }
    }

    pub fn near(&mut self, grid: Grid, square: Square, radius: i32) -> Square {
        let mut offset = || self.below(2 * radius as usize + 1) as i32 - radius;
        grid.shift(square, offset(), offset())
    }

    /// A command that is chosen by the view alone.
    pub fn command(&mut self, view: &View) -> Command {
        let (grid, lord) = (view.grid(), self.pick(&Lord::ALL));
        // Ambushes are mostly left alone, or none would ever be sprung.
        let free =
            view.pieces().filter(|piece| piece.order != Order::Ambush || self.dice.chance(5));
        let own: Vec<Square> = free.map(|piece| piece.square).collect();
        let from = if own.is_empty() { Square::default() } else { self.pick(&own) };
        let (beside, far) = (self.near(grid, from, 1), self.near(grid, from, 10));
        let wild = Square::new(self.dice.roll() as u8, self.dice.roll() as u8);
        let is_prey = |&at: &Square| {
            let walls = view.tile(at).owner().filter(|_| view.tile(at).terrain().is_urban());
            walls
                .or(view.seen_at(at).map(|seen| seen.lord))
                .is_some_and(|lord| Some(lord) != view.lord())
        };
        let target = grid.within(beside, 3).find(is_prey).unwrap_or(view.start(lord));
        let path =
            (0..self.below(9)).fold(Path::STAY, |path, _| path.then(self.pick(&Direction::ALL)));
        let (kind, sum) = (self.pick(&Kind::ALL), self.pick(&[0, 1, 40, 41, u16::MAX]));
        let parleys = [
            Do::Offer(lord),
            Do::Break(lord),
            Do::Accept(lord),
            Do::Send(lord, sum),
            Do::Place(Role::Informer, far),
        ];
        let rare = [
            Do::Yield,
            Do::AcceptYield(lord),
            Do::Dismiss(from),
            Do::Raze(beside),
            Do::Add(wild, kind),
            Do::GoTo(from, wild),
            Do::Flank(from, wild),
        ];
        let orders = [
            Do::Move(from, path),
            Do::GoTo(from, far),
            Do::GoTo(from, target),
            Do::GoTo(from, target),
            Do::Claim(from),
            Do::Guard(from),
            Do::Ambush(from),
            Do::Flank(from, far),
            Do::Cancel(from),
            Do::Add(beside, kind),
            Do::Add(beside, kind),
            Do::Add(beside, Knight),
            Do::Chateau(beside),
            Do::Elevate(from),
            Do::Fire(beside),
            Do::Plant(beside),
            Do::Ramparts(beside),
            Do::Siege(from),
            Do::Trees(beside),
            Do::Village,
            Do::Place(Role::Guide, far),
        ];
        if let Some(suppliant) = view.suppliants().next().filter(|_| self.dice.chance(5)) {
            Do::AcceptYield(suppliant)
        } else if let Some(seat) =
            view.lord().and_then(|lord| view.chateau(lord)).filter(|_| self.dice.chance(5))
        {
            let square = self.near(grid, seat, 1);
            self.pick(&[Do::Ramparts(square), Do::Ramparts(square), Do::Raze(square)])
        } else if self.dice.chance(6) {
            self.pick(&rare)
        } else if (view.phase() == Phase::Seneschal) == self.dice.chance(95) {
            self.pick(&orders)
        } else {
            self.pick(&parleys)
        }
    }

    /// One of the decrees that are not commands.
    pub fn decree(&mut self, view: &View) -> Decree {
        let lord = self.pick(&Lord::ALL);
        let chateau = view.lord().and_then(|lord| view.chateau(lord)).unwrap_or_default();
        let decrees = [
            Decree::VillageAt(self.near(view.grid(), chateau, 2)),
            Decree::Parley(Some(Parley::Offer(lord))),
            Decree::Parley(Some(Parley::Break(lord))),
            Decree::Trade(lord, self.pick(&[0, 5, 40, u16::MAX])),
        ];
        self.pick(&decrees)
    }

    /// Lets the acting lord, if there is one, try so many commands.
    pub fn act(&mut self, game: &mut Game, commands: usize) {
        if let Some(mut court) = game.court() {
            for _ in 0..commands {
                let _ = court.command(self.command(&court.view()));
            }
        }
    }

    /// Plays so many parts and phases.
    pub fn play(&mut self, game: &mut Game, steps: usize) {
        for _ in 0..steps {
            self.act(game, 12);
            game.advance(None);
        }
    }
}

/// All that a view shows, and its answers to some questions that a seed picks.
pub fn portrait(view: &View, seed: u32) -> Vec<String> {
    let (grid, mut chaos) = (view.grid(), Chaos::new(seed));
    let tiles = (0..grid.height).flat_map(|y| view.row(y));
    let mut lines = vec![tiles.map(|tile| char::from(tile.code() as u8)).collect()];
    let mut note = |fact: &dyn std::fmt::Debug| lines.push(format!("{fact:?}"));
    note(&(view.accounts(), view.budget(), view.suitors(), view.suppliants(), view.figures()));
    note(&view.facts().collect::<Vec<_>>());
    for lord in view.seated() {
        let mut seen: Vec<_> = view.seen(lord).collect();
        seen.sort_by_key(|seen| grid.index(seen.square));
        note(&(
            seen,
            view.standing(lord),
            view.muster(lord),
            view.allies(lord),
            view.chateau(lord),
        ));
    }
    for piece in view.pieces().take(3) {
        let (survey, route) =
            (view.survey(piece), view.route(piece, chaos.near(grid, piece.square, 9)));
        note(&grid.within(piece.square, 8).filter(|&at| survey.reaches(grid, at)).count());
        note(&(route.steps().collect::<Vec<_>>(), route.turns, route.arrives));
    }
    for piece in view.pieces() {
        note(&(
            piece.order,
            piece.path,
            Direction::ALL.map(|way| view.step_cost(piece, piece.square, way)),
        ));
    }
    for _ in 0..30 {
        note(&view.check(chaos.command(view)));
        note(&view.consider(chaos.decree(view)));
    }
    lines
}
