//! Small scenes, and seeded games, for the computer lords.

mod fog;
mod games;
mod land;
mod parley;
mod realm;
mod war;

use super::memory::Aim;
use super::*;
use crate::rules::Command::*;
use crate::rules::Kind::*;
use crate::rules::tables::*;
use crate::rules::{Game, Grid, Kind, Mix, Square, Stage, Terrain, View, Viewer};
use std::boxed::Box;
use std::vec::Vec;

const ME: Lord = Lord::First;
const RIVAL: Lord = Lord::Second;
const THIRD: Lord = Lord::Third;
const GRID: Grid = Grid::of_size(3);
const HOME: Square = Square::new(20, 20);

/// The square at an offset from home.
fn at(dx: i32, dy: i32) -> Square {
    GRID.shift(HOME, dx, dy)
}

fn setup(lords: u8, difficulty: u8) -> Setup {
    Setup { lords, difficulty, size: 3, skill: Skill::Hard, ..Setup::DEFAULT }
}

#[derive(Clone)]
struct Table {
    game: Box<Game>,
    minds: [Mind; 6],
    /// Whether temperaments count.
    tempered: bool,
}

impl Table {
    fn with(mut setup: Setup, begin: impl FnOnce(&mut Game, &Setup)) -> Table {
        name_lords(&mut setup);
        let mut game = Box::new(Game::blank());
        begin(&mut game, &setup);
        Table { game, tempered: true, minds: Lord::ALL.map(|lord| Mind::new(&setup, lord)) }
    }

    fn new(setup: Setup) -> Table {
        Table::with(setup, Game::begin)
    }

    /// Bare land, where every lord is penniless and all but the first have a baron far away.
    fn scene(setup: Setup, set: impl FnOnce(&mut Stage)) -> Table {
        let table = Table::with(setup, |game, setup| {
            let mut stage = game.stage(setup);
            stage.start(ME, HOME);
            stage.ducats(ME, 0);
            for nth in 1..setup.lords {
                let (lord, start) = (Lord::ALL[usize::from(nth)], Square::new(60, 7 * nth));
                stage.start(lord, start);
                stage.ducats(lord, 0);
                stage.piece(lord, Baron, start);
            }
            set(&mut stage);
            stage.open();
        });
        Table { tempered: false, ..table }
    }

    fn view(&self) -> View<'_> {
        self.game.view(Viewer::Lord(ME))
    }

    /// Plays the next part of a phase, and returns its commands.
    fn advance(&mut self) -> Vec<Command> {
        let mut given = Vec::new();
        if let Some(mut court) = self.game.court() {
            let mind = &mut self.minds[court.lord()];
            let style = if self.tempered { mind.style(mind.skill) } else { Style::of(mind.skill) };
            mind.act_as(&mut court, &style, &mut |command| given.push(command));
        }
        self.game.advance(None);
        given
    }

    /// The first lord's commands in his next part of a phase. Nobody does a thing until then.
    fn part(&mut self, phase: Phase) -> Vec<Command> {
        let last = self.game.turn() + 20;
        while (self.game.phase(), self.game.acting()) != (phase, Some(ME)) {
            assert!(self.game.turn() < last && self.game.phase() != Phase::Over, "no {phase:?}");
            self.game.advance(None);
        }
        self.advance()
    }

    /// Lets turns pass in which nobody does a thing, and then sets the first lord's treasury.
    fn idle_until(&mut self, turn: u16, ducats: i32) {
        while self.game.turn() < turn {
            self.game.advance(None);
        }
        let mut stage = self.game.restage();
        stage.ducats(ME, ducats);
        stage.open();
    }

    fn aim(&self) -> Aim {
        self.minds[ME].memory.plan.aim
    }

    fn orders(&mut self) -> Vec<Command> {
        self.part(Phase::Seneschal)
    }

    /// Plays to the end of a turn, or of the game, and returns all the commands.
    fn play_to(&mut self, turn: u16) -> Vec<Command> {
        let mut given = Vec::new();
        while self.game.phase() != Phase::Over && self.game.turn() <= turn {
            given.extend(self.advance());
        }
        given
    }
}

fn fill(stage: &mut Stage, centre: Square, radius: u8, terrain: Terrain, owner: Lord) {
    GRID.within(centre, radius).for_each(|square| stage.land(square, terrain, Some(owner)));
}

/// Gives a lord the first so many hundredths of the world.
fn endow(stage: &mut Stage, owner: Lord, hundredths: usize) {
    for index in 0..GRID.area() * hundredths / 100 {
        stage.land(GRID.square(index), Terrain::Clear, Some(owner));
    }
}

/// A chateau with eight villages round it.
fn town(stage: &mut Stage, centre: Square, owner: Lord) {
    fill(stage, centre, 5, Terrain::Clear, owner);
    fill(stage, centre, 1, Terrain::Village, owner);
    stage.land(centre, Terrain::Chateau, Some(owner));
}

/// The squares that the piece on one was told to enter.
fn way(orders: &[Command], from: Square) -> Vec<Square> {
    let path = orders.iter().find_map(|&order| match order {
        Move(square, path) if square == from => Some(path),
        _ => None,
    });
    let step = |here: &mut Square, direction| {
        *here = GRID.step(*here, direction);
        Some(*here)
    };
    path.into_iter().flatten().scan(from, step).collect()
}

/// Whether the piece on a square was sent at another, by a path or in a chase.
fn attacks(orders: &[Command], from: Square, rival: Square) -> bool {
    orders.contains(&GoTo(from, rival)) || way(orders, from).contains(&rival)
}

fn count(orders: &[Command], means: Means) -> usize {
    orders.iter().filter(|&&order| Means::of(order) == means).count()
}
