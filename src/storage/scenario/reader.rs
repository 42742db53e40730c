//! Reads a scenario's statements, a line at a time, and sets the game's scene as it goes.

use super::clauses::{self, KINDS};
use super::drawing::{self, Drawing};
use super::mistake::Slip;
use super::scanner::{Scanner, place_in};
use super::words::{self, Topic};
use crate::ai::{Mind, Temperament};
use crate::base::text::{KEY_MARK, Line};
use crate::machine::{Banks, COLUMNS};
use crate::rules::tables::{FIGURES, MAX_PIECES};
use crate::rules::{
    Act, Area, Clause, Game, Grid, Kind, Level, Link, Lord, Lords, MAX_LORDS, Mix, Name, Origin,
    Plot, Role, Setup, Skill, Status, Variants, Verb, Viewer,
};

const LONGEST_TITLE: usize = 40;
pub const LEVELS: &str = "novice intermediate master";
pub const SKILLS: &str = "easy fair hard";
pub const TEMPERAMENTS: &str = "builder raider schemer";
pub const MIXES: &str = "steppes plains alpine forest";

/// The words that begin a line. Each list is in the order of the table after it.
const HEADINGS: &str = "difficulty seed terrain rule par player lord map";
const HEADING: [Heading; 8] = {
    use Heading::*;
    [Difficulty, Seed, Terrain, Rules, Par, Player, Lord, Map]
};
const TEXTS: &str = "title brief goal say task";
const TEXT: [Text; 5] = [Text::Title, Text::Brief, Text::Goal, Text::Say, Text::Task];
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
const OPENINGS: &str = "win lose when whenever lesson";
const OPENING: [Link; 5] = [Link::Win, Link::Lose, Link::When, Link::Whenever, Link::Lesson];

/// The statements that come before the map.
#[derive(Clone, Copy)]
enum Heading {
    Difficulty,
    Seed,
    Terrain,
    Rules,
    Par,
    Player,
    Lord,
    Map,
}

#[derive(Clone, Copy, PartialEq)]
enum Text {
    Title,
    Brief,
    Goal,
    Say,
    Task,
}

/// The statements that come between the map and the passages.
#[derive(Clone, Copy)]
enum Placing {
    Fiefs,
    Home,
    Figure(Role),
    FiguresLeft,
}

/// The last passage that was opened.
#[derive(Clone, Copy)]
struct Passage {
    link: Link,
    topic: Topic,
    lines: u8,
}

pub struct Reader<'a> {
    game: &'a mut Game,
    minds: &'a mut [Mind; MAX_LORDS],
    setup: Setup,
    natures: [(Skill, Temperament); MAX_LORDS],
    variants: Variants,
    par: u8,
    keeps_race: bool,
    /// Whether the game has its world, on which the rest is set.
    has_world: bool,
    /// The drawing whose rows are being read, and the next row.
    drawing: Option<(Drawing, u8)>,
    passage: Option<Passage>,
    /// The lords whose first fief has its middle.
    housed: Lords,
    words: u16,
    has_goal: bool,
}

impl<'a> Reader<'a> {
    /// With `has_world` the game has begun, and only a plot is to be read.
    pub fn new(game: &'a mut Game, minds: &'a mut [Mind; MAX_LORDS], has_world: bool) -> Self {
        let blank = Setup { lords: 0, difficulty: 2, skill: Skill::Easy, ..Setup::DEFAULT };
        Reader {
            setup: if has_world { *game.setup() } else { blank },
            game,
            minds,
            natures: [(Skill::Hard, Temperament::Builder); MAX_LORDS],
            variants: Variants::NONE,
            par: 0,
            keeps_race: has_world,
            has_world,
            drawing: None,
            passage: None,
            housed: Lords::NONE,
            words: 0,
            has_goal: false,
        }
    }

    fn grid(&self) -> Grid {
        Grid::of_size(self.setup.size)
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
            self.text(banks, scanner, TEXT[place])?;
        } else if let Some(place) = scanner.take(HEADINGS) {
            need(!self.has_world, Slip::BeforeMap)?;
            self.heading(scanner, HEADING[place])?;
        } else if let Some(place) = scanner.take(PLACINGS) {
            need(self.has_world, Slip::AfterMap)?;
            need(self.passage.is_none(), Slip::BeforePassages)?;
            self.placing(scanner, PLACING[place])?;
        } else if let Some(place) = scanner.take(OPENINGS) {
            need(self.has_world, Slip::AfterMap)?;
            self.open_passage(banks, scanner, OPENING[place])?;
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
        plot.par = self.par;
        plot.keeps_race = self.keeps_race;
        plot.words = self.words;
        stage.open();
        Ok(())
    }

    fn pieces(&self, lord: Lord) -> usize {
        self.game.view(Viewer::Spectator).muster(lord).iter().sum::<u8>().into()
    }
}

/// What comes before the map.
impl Reader<'_> {
    fn heading(&mut self, scanner: &mut Scanner, heading: Heading) -> Result<(), Slip> {
        match heading {
            Heading::Difficulty => self.setup.difficulty = scanner.number(1, 5)? as u8,
            Heading::Seed => self.setup.seed = scanner.long(0, u32::MAX)?,
            Heading::Terrain => self.setup.mix = Mix::ALL[scanner.choice(MIXES)?],
            Heading::Par => self.par = scanner.number(1, u8::MAX.into())? as u8,
            Heading::Rules => {
                while !scanner.is_done() {
                    match scanner.choice("homage figures race")? {
                        0 => self.variants = self.variants.with_homage(true),
                        1 => self.setup.figures = true,
                        _ => self.keeps_race = true,
                    }
                }
            }
            Heading::Player => self.seat(scanner, true)?,
            Heading::Lord => self.seat(scanner, false)?,
            Heading::Map => {
                need(self.setup.lords > 0, Slip::NoLords)?;
                self.drawing = Some((Drawing::Ground, 0));
            }
        }
        Ok(())
    }

    /// The name comes first and is read last, so that it may hold anything.
    fn seat(&mut self, scanner: &mut Scanner, is_human: bool) -> Result<(), Slip> {
        let lord = Lord::at(self.setup.lords).ok_or(Slip::ManyLords)?;
        let seat = &mut self.setup.seats[lord];
        seat.human = is_human;
        // The level of a lord whom a human may take over.
        seat.level = Level::Master;
        if is_human {
            seat.level = Level::ALL[last_choice(scanner, LEVELS)?];
        } else {
            let temperament = Temperament::ALL[last_choice(scanner, TEMPERAMENTS)?];
            let skill = Skill::ALL[last_choice(scanner, SKILLS)?];
            self.natures[lord] = (skill, temperament);
            if skill as u8 > self.setup.skill as u8 {
                self.setup.skill = skill;
            }
        }
        let name =
            Name::new(scanner.rest()).map_err(|_| scanner.past(Name::LONGEST, Slip::Name))?;
        self.setup.admit(name, lord as usize).map_err(|_| Slip::SameInitial)?;
        self.setup.seats[lord].name = name;
        self.setup.lords += 1;
        Ok(())
    }

    /// The map's first row tells the world's size.
    fn make_world(&mut self, scanner: &mut Scanner) -> Result<(), Slip> {
        let width = scanner.peek().len();
        let size = (1..6).find(|&size| usize::from(Grid::of_size(size).width) == width);
        self.setup.size = size.ok_or_else(|| scanner.past(width, Slip::MapWidth))?;
        let room = words::room(self.setup.size);
        if self.words > room {
            return Err(scanner.past(room.into(), Slip::ManyWords));
        }
        self.game.stage(&self.setup).variants(self.variants);
        for lord in self.game.seated() {
            let (skill, temperament) = self.natures[lord];
            self.minds[lord] = Mind::with_nature(&self.setup, lord, skill, temperament);
        }
        self.has_world = true;
        Ok(())
    }
}

/// What is set on the map, now or by an event.
impl Reader<'_> {
    fn placing(&mut self, scanner: &mut Scanner, placing: Placing) -> Result<(), Slip> {
        if let Placing::Fiefs = placing {
            self.drawing = Some((Drawing::Fiefs, 0));
            return Ok(());
        }
        need(self.setup.figures || matches!(placing, Placing::Home), Slip::Figures)?;
        let lord = scanner.lord(&self.setup)?;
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
        let is_now = self.passage.is_none();
        let is_event = |passage: Passage| matches!(passage.link, Link::When | Link::Whenever);
        need(self.passage.is_none_or(is_event), Slip::OutsideEvent)?;
        let status = if is_now { Status::Past } else { Status::Waiting };
        let clause = &mut Clause { status, ..Clause::BLANK };
        match act {
            Some(act) => clauses::act(scanner, &self.setup, act, clause)?,
            None => clauses::aim(scanner, &self.setup, clause)?,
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
            if self.passage.is_some() {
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
            if self.passage.is_none() && !self.housed.has(lord) {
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
        let has_room = self.game.restage().plot().push(clause);
        need(has_room, scanner.past(Plot::ROOM, Slip::ManyClauses))
    }
}

/// Passages and words.
impl Reader<'_> {
    fn open_passage(
        &mut self,
        banks: &mut Banks,
        scanner: &mut Scanner,
        mut link: Link,
    ) -> Result<(), Slip> {
        let topic = self.game.restage().plot().clauses().len() as Topic;
        self.passage = Some(Passage { link, topic, lines: 0 });
        // With no words for his goal and no lessons, the player is shown the scenario's own line.
        self.has_goal |= link == Link::Lesson;
        if !self.has_goal && matches!(link, Link::Win | Link::Lose) {
            let whole = scanner.whole();
            self.add_words(banks, scanner, words::GOAL, whole)?;
        }
        scanner.eat("if until at");
        loop {
            let clause = &mut Clause { link, ..Clause::BLANK };
            clauses::test(scanner, &self.setup, clause)?;
            self.push(scanner, clause)?;
            link = match scanner.take("and or") {
                Some(0) => Link::And,
                Some(_) => Link::Or,
                None => return Ok(()),
            };
        }
    }

    fn text(&mut self, banks: &mut Banks, scanner: &mut Scanner, text: Text) -> Result<(), Slip> {
        let topic = match text {
            Text::Title => words::TITLE,
            Text::Brief => words::BRIEFING,
            Text::Goal => words::GOAL,
            Text::Say | Text::Task => {
                let passage = self.passage.as_mut().ok_or(Slip::OutsidePassage)?;
                passage.lines = passage.lines.saturating_add(1);
                let Passage { link, topic, lines } = *passage;
                if link == Link::Lesson {
                    let line = lesson_line(scanner.rest(), text);
                    let shown =
                        line.iter().filter(|&&byte| !matches!(byte, KEY_MARK | words::TASK_MARK));
                    let fits = lines <= words::LESSON_LINES && shown.count() < COLUMNS;
                    need(fits, Slip::LongLesson)?;
                    return self.add_words(banks, scanner, topic, &line);
                }
                topic
            }
        };
        self.has_goal |= text == Text::Goal;
        let typed = scanner.rest();
        if text == Text::Title && typed.len() > LONGEST_TITLE {
            return Err(scanner.past(LONGEST_TITLE, Slip::LongTitle));
        }
        self.add_words(banks, scanner, topic, typed)
    }

    fn add_words(
        &mut self,
        banks: &mut Banks,
        scanner: &mut Scanner,
        topic: Topic,
        text: &[u8],
    ) -> Result<(), Slip> {
        let room = words::room(self.setup.size);
        let has_room = words::add(banks, &mut self.words, room, topic, text);
        need(has_room, scanner.past(room.into(), Slip::ManyWords))
    }
}

fn need(condition: bool, slip: Slip) -> Result<(), Slip> {
    if condition { Ok(()) } else { Err(slip) }
}

/// Takes a word of a list off the end of a line that seats a lord.
fn last_choice(scanner: &mut Scanner, list: &'static str) -> Result<usize, Slip> {
    let mut last = scanner.after_last_comma().ok_or(Slip::LordLine)?;
    let choice =
        last.choice(list).and_then(|place| need(last.is_done(), Slip::Surplus).map(|()| place));
    if choice.is_err() {
        *scanner = last;
    }
    choice
}

/// In a lesson alone, backticks mark a key, and a kind of piece in braces is its sign.
fn lesson_line(mut typed: &[u8], text: Text) -> Line {
    let mut line = Line::new("");
    if text == Text::Task {
        line.push(words::TASK_MARK);
    }
    while let [byte, rest @ ..] = typed {
        typed = rest;
        let name = rest.split(|&byte| byte == b'}').next().filter(|name| name.len() < rest.len());
        match name
            .filter(|_| *byte == b'{')
            .and_then(|name| Some((name.len(), place_in(KINDS, name)?)))
        {
            Some((length, kind)) => {
                line.push(words::FIRST_SIGN + kind as u8);
                typed = &rest[length + 1..];
            }
            None => line.push(if *byte == b'`' { KEY_MARK } else { *byte }),
        }
    }
    line
}
