//! A scenario's plot: its goals, events and lessons, as one list of clauses.
//!
//! A passage is a clause that opens it, the tests that are joined to that one, and then its acts.

use crate::rules::terms::{Lord, Lords, Square};

/// A rectangle that does not cross the world's edge. Both corners belong to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub first: Square,
    pub last: Square,
}

impl Area {
    pub const EVERYWHERE: Area =
        Area { first: Square::new(0, 0), last: Square::new(u8::MAX, u8::MAX) };

    pub const fn of(square: Square) -> Area {
        Area { first: square, last: square }
    }

    pub fn contains(self, square: Square) -> bool {
        self.nearest(square) == square
    }

    /// Its square that is nearest to another, leaving aside ways across the edge.
    pub fn nearest(self, to: Square) -> Square {
        let Area { first, last } = self;
        Square::new(to.x.max(first.x).min(last.x), to.y.max(first.y).min(last.y))
    }

    /// Row by row. It must not be [`Area::EVERYWHERE`].
    pub fn each(self, visit: &mut dyn FnMut(Square)) {
        for y in self.first.y..self.last.y + 1 {
            for x in self.first.x..self.last.x + 1 {
                visit(Square::new(x, y));
            }
        }
    }
}

/// A clause's place in its passage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Link {
    /// The first lord wins if the passage holds at the end of a turn.
    Win,
    Lose,
    /// An event, which comes about on the first turn that begins with the passage holding.
    When,
    /// One that comes about on every such turn.
    Whenever,
    /// It is taught until the passage holds.
    Lesson,
    And,
    /// It binds less tightly than `And`.
    Or,
    /// An act.
    Then,
}

impl Link {
    pub const ALL: [Link; 8] = {
        use Link::*;
        [Win, Lose, When, Whenever, Lesson, And, Or, Then]
    };

    pub fn opens(self) -> bool {
        !matches!(self, Link::And | Link::Or | Link::Then)
    }
}

/// What a test counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Turn,
    /// The lessons that have been learnt.
    Lessons,
    Prices,
    /// 1 if the lord has more land than any other.
    Lead,
    Ducats,
    /// His allies among a set of lords.
    Allies,
    /// His squares of a set of terrains, in an area.
    Land,
    /// His pieces of a set of kinds, in an area.
    Pieces,
    /// Those of them that have somewhere to go.
    Marchers,
    /// Those that claim land by themselves.
    Claimers,
    /// Those that lie in ambush.
    Ambushers,
}

/// What an act does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    /// Gives the lord so many pieces of a kind, as near a square as there is room.
    Add,
    /// Gives him an area.
    Grant,
    /// Sets his treasury.
    Ducats,
    Pay,
    Prices,
    /// Lights whatever can burn in an area.
    Fire,
    /// Allies him with a set of lords.
    Ally,
    Break,
    /// From now on he accepts their offers of alliance.
    Favour,
}

/// What a computer lord is set to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// To play as in any other game.
    Rule,
    Wait,
    /// To march on an area and take it.
    Take,
    /// To stay in an area, and fight those who enter it.
    Guard,
    /// To ride down the pieces of a set of lords.
    Hunt,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    AtLeast(Measure),
    Under(Measure),
    Do(Act),
    Aim(Task),
}

/// Whether an event, or an act in it, has come about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Waiting,
    /// It did in this turn.
    Fresh,
    Past,
}

/// One test or one act. Its verb says which of the last three fields it needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clause {
    pub link: Link,
    pub status: Status,
    pub verb: Verb,
    pub lord: Lord,
    /// A bit for each of the kinds, terrains or lords that it concerns.
    pub set: u8,
    pub amount: u16,
    pub area: Area,
}

impl Clause {
    pub const BLANK: Clause = Clause {
        link: Link::Then,
        status: Status::Waiting,
        verb: Verb::Aim(Task::Rule),
        lord: Lord::First,
        set: u8::MAX,
        amount: 1,
        area: Area::EVERYWHERE,
    };

    /// Whether a kind, a terrain or a lord is in its set, by its place among its like.
    pub fn concerns(&self, place: u8) -> bool {
        self.set >> place & 1 != 0
    }

    pub fn lords(&self) -> Lords {
        Lords(self.set).and(Lords::ALL).without(self.lord)
    }
}

/// Where a game comes from, which decides where its result is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// It is no scenario.
    Ordinary,
    File,
    /// The campaign's chapter of this number, from 1.
    Chapter(u8),
    Tutorial,
    /// The realm of the day that the seed names.
    Day,
}

#[derive(Clone)]
pub struct Plot {
    pub origin: Origin,
    /// The turns in which a good player wins, or 0.
    pub par: u8,
    /// Whether any lord can win in the ordinary way, even if there are goals.
    pub keeps_race: bool,
    /// The lessons that were learnt when orders last ended.
    pub lessons: u8,
    /// How many bytes its words take. They are kept outside the game.
    pub words: u16,
    length: u8,
    clauses: [Clause; Plot::ROOM],
}

impl Plot {
    pub const ROOM: usize = 80;
    /// The most that `words` can be.
    pub const MOST_WORDS: u16 = 4000;

    // Inlined, so that the plot is made in place and no second one is on the stack.
    #[inline(always)]
    pub(super) const fn blank() -> Plot {
        Plot {
            origin: Origin::Ordinary,
            par: 0,
            keeps_race: false,
            lessons: 0,
            words: 0,
            length: 0,
            clauses: [Clause::BLANK; _],
        }
    }

    pub(super) fn clear(&mut self) {
        self.origin = Origin::Ordinary;
        self.par = 0;
        self.keeps_race = false;
        self.lessons = 0;
        self.words = 0;
        self.length = 0;
    }

    pub fn clauses(&self) -> &[Clause] {
        self.clauses.get(..usize::from(self.length)).unwrap_or(&[])
    }

    /// Says whether there was room.
    pub fn push(&mut self, clause: &Clause) -> bool {
        let Some(place) = self.clauses.get_mut(usize::from(self.length)) else { return false };
        *place = *clause;
        self.length += 1;
        true
    }

    pub(in crate::rules) fn set_status(&mut self, at: usize, status: Status) {
        self.clauses[at].status = status;
    }

    pub fn has(&self, link: Link) -> bool {
        self.clauses().iter().any(|clause| clause.link == link)
    }

    pub fn has_goals(&self) -> bool {
        self.has(Link::Win) || self.has(Link::Lose)
    }

    /// Whether a duke and a fief win, as in any other game.
    pub fn is_race(&self) -> bool {
        self.keeps_race || !self.has(Link::Win)
    }
}
