//! Reads a scenario's statements, a line at a time, and sets the game's scene as it goes.

use super::clauses;
use super::drawing::{self, Drawing};
use super::heading::{self, Heading, Statement};
use super::mistake::{Slip, need};
use super::passages::{OPENING, OPENINGS, Passages, TEXT, TEXTS};
use super::scanner::Scanner;
use crate::ai::Mind;
use crate::machine::Banks;
use crate::rules::tables::{FIGURES, MAX_PIECES};
use crate::rules::{
    Act, Area, Clause, Game, Grid, Kind, Link, Lord, Lords, MAX_LORDS, Origin, Role, Status, Verb,
    Viewer,
};

/// The words that begin a line. Each list is in the order of the table after it.
const PLACINGS: &str = "fief home guide informer figure";
const PLACING: [Placing; 5] = {
    use Placing::*;
    [Fiefs, Home, Figure(Role::Guide), Figure(Role::Informer), FiguresLeft]
};
const ACTS: &str = "add grant ducat pay price fire ally break favour";
const ACT: [Act; 9] = {
    use Act::*;
    [Add, Grant, Ducats, Pay, Prices, Fire, Ally, Break, Favour]
};
/// The statements that come between the map and the passages.
#[derive(Clone, Copy)]
enum Placing {
    Fiefs,
    Home,
    Figure(Role),
    FiguresLeft,
}

pub struct Reader<'a> {
    game: &'a mut Game,
    minds: &'a mut [Mind; MAX_LORDS],
    heading: Heading,
    passages: Passages,
    /// Whether the game has its world, on which the rest is set.
    has_world: bool,
    /// The drawing whose rows are being read, and the next row.
    drawing: Option<(Drawing, u8)>,
    /// The lords whose first fief has its middle.
    housed: Lords,
}

impl<'a> Reader<'a> {
    /// With `has_world` the game has begun, and only a plot is to be read.
    pub fn new(game: &'a mut Game, minds: &'a mut [Mind; MAX_LORDS], has_world: bool) -> Self {
        let mut heading = Heading::BLANK;
        if has_world {
            heading.setup = *game.setup();
            heading.keeps_race = true;
        }
        let passages = Passages::default();
        Reader { game, minds, heading, passages, has_world, drawing: None, housed: Lords::NONE }
    }

    fn grid(&self) -> Grid {
        Grid::of_size(self.heading.setup.size)
    }

    /// Takes a line that is neither blank nor a comment.
    pub fn take(&mut self, banks: &mut Banks, scanner: &mut Scanner) -> Result<(), Slip> {
        if let Some((drawing, y)) = self.drawing {
            if !self.has_world {
                self.make_world(scanner)?;
            }
            self.drawing = (y + 1 < self.grid().height).then_some((drawing, y + 1));
            return drawing::lay(self.game, drawing, y, scanner);
        }
        if let Some(place) = scanner.take(TEXTS) {
            self.passages.text(banks, scanner, TEXT[place])?;
        } else if let Some(place) = scanner.take(heading::WORDS) {
            need(!self.has_world, Slip::BeforeMap)?;
            self.heading.take(scanner, heading::STATEMENTS[place])?;
            if heading::STATEMENTS[place] == Statement::Map {
                self.drawing = Some((Drawing::Ground, 0));
            }
        } else if let Some(place) = scanner.take(PLACINGS) {
            need(self.has_world, Slip::AfterMap)?;
            need(self.passages.open_link().is_none(), Slip::BeforePassages)?;
            self.placing(scanner, PLACING[place])?;
        } else if let Some(place) = scanner.take(OPENINGS) {
            need(self.has_world, Slip::AfterMap)?;
            self.passages.open(
                banks,
                self.game.restage().plot(),
                &self.heading.setup,
                scanner,
                OPENING[place],
            )?;
        } else {
            self.act(scanner)?;
        }
        need(scanner.is_done(), Slip::Surplus)
    }

    /// Checks that nothing is lacking, and begins the game.
    pub fn finish(&mut self, origin: Origin, scanner: &mut Scanner) -> Result<(), Slip> {
        need(self.has_world, Slip::NoMap)?;
        if self.drawing.is_some() {
            return Err(scanner.past(self.grid().height.into(), Slip::FewRows));
        }
        for lord in self.game.seated() {
            if self.pieces(lord) == 0 {
                return Err(scanner.past(lord as usize + 1, Slip::NoPiece));
            }
        }
        let mut stage = self.game.restage();
        let plot = stage.plot();
        plot.origin = origin;
        plot.par = self.heading.par;
        plot.keeps_race = self.heading.keeps_race;
        plot.words = self.passages.words;
        stage.open();
        Ok(())
    }

    /// The map's first row tells the world's size.
    fn make_world(&mut self, scanner: &mut Scanner) -> Result<(), Slip> {
        let Heading { setup, natures, variants, .. } = &mut self.heading;
        let width = scanner.peek().len();
        let size = (1..6).find(|&size| usize::from(Grid::of_size(size).width) == width);
        setup.size = size.ok_or_else(|| scanner.past(width, Slip::MapWidth))?;
        self.passages.size = setup.size;
        self.passages.spend(scanner, 0)?;
        self.game.stage(setup).variants(*variants);
        for lord in self.game.seated() {
            let (skill, temperament) = natures[lord];
            self.minds[lord] = Mind::with_nature(setup, lord, skill, temperament);
        }
        self.has_world = true;
        Ok(())
    }

    fn pieces(&self, lord: Lord) -> usize {
        self.game.view(Viewer::Spectator).muster(lord).iter().sum::<u8>().into()
    }
}

/// What is set on the map, now or by an event.
impl Reader<'_> {
    fn placing(&mut self, scanner: &mut Scanner, placing: Placing) -> Result<(), Slip> {
        if let Placing::Fiefs = placing {
            self.drawing = Some((Drawing::Fiefs, 0));
            return Ok(());
        }
        need(self.heading.setup.figures || matches!(placing, Placing::Home), Slip::Figures)?;
        let lord = scanner.lord(&self.heading.setup)?;
        let view = self.game.view(Viewer::Lord(lord));
        let placed = view.figures().iter().filter(|figure| figure.lord == lord).count() as u8;
        let room = FIGURES[FIGURES.len() - 1] - placed;
        match placing {
            Placing::Fiefs => {}
            Placing::Home => {
                let square = scanner.square(self.grid())?;
                self.game.restage().start(lord, square);
                self.housed = self.housed.with(lord);
            }
            Placing::Figure(role) => {
                need(room > 0, Slip::Figures)?;
                let square = scanner.square(self.grid())?;
                self.game.restage().figure(lord, role, square);
            }
            Placing::FiguresLeft => {
                let count = scanner.number(0, room.into())?;
                self.game.restage().figures_left(lord, count as u8);
            }
        }
        Ok(())
    }

    fn act(&mut self, scanner: &mut Scanner) -> Result<(), Slip> {
        let act = scanner.take(ACTS).map(|place| ACT[place]);
        need(act.is_some() || scanner.eat("aim"), Slip::Statement)?;
        need(self.has_world, Slip::AfterMap)?;
        let is_now = self.passages.open_link().is_none();
        let is_event = |link| matches!(link, Link::When | Link::Whenever);
        need(self.passages.open_link().is_none_or(is_event), Slip::OutsideEvent)?;
        let status = if is_now { Status::Past } else { Status::Waiting };
        let clause = &mut Clause { status, ..Clause::BLANK };
        match act {
            Some(act) => clauses::act(scanner, &self.heading.setup, act, clause)?,
            None => clauses::aim(scanner, &self.heading.setup, clause)?,
        }
        match act {
            Some(Act::Add) => self.add_pieces(scanner, clause),
            Some(act) if is_now && act != Act::Favour => self.perform(clause),
            _ => self.push(scanner, clause),
        }
    }

    /// Without a number, one piece stands on each square. With one, so many gather around each.
    fn add_pieces(&mut self, scanner: &mut Scanner, clause: &mut Clause) -> Result<(), Slip> {
        let is_exact = clause.amount == 0;
        clause.amount = clause.amount.max(1);
        let lord = clause.lord;
        loop {
            scanner.peek();
            let start = scanner.start;
            let square = scanner.square(self.grid())?;
            scanner.start = start;
            clause.area = Area::of(square);
            if self.passages.open_link().is_some() {
                self.push(scanner, clause)?;
            } else if self.pieces(lord) + usize::from(clause.amount) > MAX_PIECES {
                return Err(scanner.past(MAX_PIECES, Slip::ManyPieces));
            } else if is_exact {
                need(self.game.view(Viewer::Spectator).seen_at(square).is_none(), Slip::Occupied)?;
                let kind = Kind::ALL[clause.set.trailing_zeros() as usize];
                self.game.restage().piece(lord, kind, square);
            } else {
                self.perform(clause)?;
            }
            if self.passages.open_link().is_none() && !self.housed.has(lord) {
                self.game.restage().start(lord, square);
                self.housed = self.housed.with(lord);
            }
            if scanner.is_done() {
                return Ok(());
            }
        }
    }

    fn perform(&mut self, clause: &Clause) -> Result<(), Slip> {
        self.game.restage().perform(clause);
        let allies = self.game.view(Viewer::Public).allies(clause.lord);
        let has_failed =
            clause.verb == Verb::Do(Act::Ally) && !clause.lords().except(allies).is_empty();
        need(!has_failed, Slip::Allies)
    }

    fn push(&mut self, scanner: &mut Scanner, clause: &Clause) -> Result<(), Slip> {
        self.passages.push(self.game.restage().plot(), scanner, clause)
    }
}
