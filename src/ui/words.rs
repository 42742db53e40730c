//! The names of things.

use crate::base::text::{KEY_MARK, Line, Word};
use crate::rules::{Kind, Lord, Seen, Square, Terrain, View};
use crate::say;

impl Word for Kind {
    #[inline(never)]
    fn fill(self, line: &mut Line) {
        let names = ["duke", "baron", "knight", "yeoman", "archer", "siege tower", "wizard"];
        line.text(names[self as usize].as_bytes());
    }
}

impl Word for Terrain {
    #[inline(never)]
    fn fill(self, line: &mut Line) {
        let names =
            ["clear", "forest", "mountain", "stumps", "village", "town", "chateau", "rampart"];
        line.text(names[self as usize].as_bytes());
    }
}

impl Word for Square {
    #[inline(never)]
    fn fill(self, line: &mut Line) {
        line.text(&say!("{},{}", self.x, self.y));
    }
}

/// A character, shown as a key.
pub struct Hot(pub u8);

impl Word for Hot {
    #[inline(never)]
    fn fill(self, line: &mut Line) {
        line.text(&[KEY_MARK, self.0, KEY_MARK]);
    }
}

/// A number and its noun: "1 ducat", "2 ducats".
pub struct Count(pub i32, pub &'static str);

impl Word for Count {
    #[inline(never)]
    fn fill(self, line: &mut Line) {
        line.text(&say!("{} {}{}", self.0, self.1, if self.0 == 1 { "" } else { "s" }));
    }
}

/// "your" or "Anne's".
#[inline(never)]
pub fn whose(view: &View, lord: Lord) -> Line {
    if view.lord() == Some(lord) { say!("your") } else { say!("{}'s", view.name(lord)) }
}

/// "your knight" or "Anne's knight".
#[inline(never)]
pub fn piece(view: &View, seen: Seen) -> Line {
    say!("{} {}", &whose(view, seen.lord), seen.kind)
}

/// A fief as a percentage of what wins.
#[inline(never)]
pub fn percent(view: &View, squares: u16) -> u32 {
    u32::from(squares) * 100 / u32::from(view.winning_fief(view.turn()).max(1))
}
