//! The names of things.

use crate::base::text::{KEY_MARK, Line, Word};
use crate::machine::Key;
use crate::rules::{Kind, Level, Lord, Lords, Mix, Name, Seen, Skill, Square, Terrain, View};
use crate::say;

impl Word for Kind {
    fn fill(self, line: &mut Line) {
        let names = ["duke", "baron", "knight", "yeoman", "archer", "siege tower", "wizard"];
        line.text(names[self as usize].as_bytes());
    }
}

impl Word for Terrain {
    fn fill(self, line: &mut Line) {
        let names =
            ["clear", "forest", "mountain", "stumps", "village", "town", "chateau", "rampart"];
        line.text(names[self as usize].as_bytes());
    }
}

impl Word for Square {
    fn fill(self, line: &mut Line) {
        line.text(&say!("{},{}", self.x, self.y));
    }
}

/// A character, shown as a key.
pub struct Hot(pub u8);

impl Word for Hot {
    fn fill(self, line: &mut Line) {
        line.text(&[KEY_MARK, self.0, KEY_MARK]);
    }
}

/// A number and its noun: "1 ducat", "2 ducats".
pub struct Count(pub i32, pub &'static str);

impl Word for Count {
    fn fill(self, line: &mut Line) {
        line.text(&say!("{} {}{}", self.0, self.1, if self.0 == 1 { "" } else { "s" }));
    }
}

/// "you" or "Anne".
pub fn who<'a>(view: &View<'a>, lord: Lord) -> &'a [u8] {
    if view.lord() == Some(lord) { b"you" } else { view.name(lord).as_bytes() }
}

/// "your" or "Anne's".
pub fn whose(view: &View, lord: Lord) -> Line {
    if view.lord() == Some(lord) { say!("your") } else { say!("{}'s", view.name(lord)) }
}

/// "your knight" or "Anne's knight".
pub fn piece(view: &View, seen: Seen) -> Line {
    say!("{} {}", &whose(view, seen.lord), seen.kind)
}

/// A fief as a percentage of what wins.
pub fn percent(view: &View, squares: u16) -> u32 {
    u32::from(squares) * 100 / u32::from(view.winning_fief(view.turn()).max(1))
}

/// The sign of a kind of piece. Code pages 437 and 850 share these.
pub fn symbol(kind: Kind) -> u8 {
    b"\x0F\x03\x04\x0C\x0B\x08\x15"[kind as usize]
}

/// Lords' names, each with its initial as a key.
pub fn roll_call(view: &View, lords: Lords) -> Line {
    let mut line = say!("");
    for name in lords.map(|lord| view.name(lord)) {
        line.text(&say!("{}{}  ", Hot(name.as_bytes()[0]), &name.as_bytes()[1..]));
    }
    line
}

/// The lord whose initial a key is.
pub fn named(view: &View, key: Key) -> Option<Lord> {
    let Key::Char(letter) = key else { return None };
    view.seated().find(|&lord| Some(view.name(lord).initial()) == Name::initial_of(letter))
}

/// "human, novice" or "computer, hard raider".
pub fn player(view: &View, lord: Lord, temperament: &str) -> Line {
    let seat = &view.setup().seats[lord];
    if seat.human {
        say!("human, {}", Level::NAMES[seat.level as usize])
    } else {
        say!("computer, {} {}", Skill::NAMES[view.setup().skill as usize], temperament)
    }
}

/// What it takes to make this world again.
pub fn world(view: &View) -> Line {
    let setup = view.setup();
    let mix = Mix::NAMES[setup.mix as usize];
    say!(
        "Seed {}, {}, size {}, {}, difficulty {}{}",
        setup.seed,
        Count(setup.lords.into(), "lord"),
        setup.size,
        mix,
        setup.difficulty,
        if view.homage() { ", homage" } else { "" }
    )
}

/// A fief as a share of what wins; or its squares, where a scenario's goals replace that.
pub fn fief(view: &View, squares: u16) -> Line {
    if view.plot().is_race() { say!("{}%", percent(view, squares)) } else { say!("{}", squares) }
}
