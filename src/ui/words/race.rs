//! The race for victory: who leads, and what each lord lacks.

use super::names::{self as words, Count};
use crate::base::text::Line;
use crate::machine::COLUMNS;
use crate::rules::{Kind, Lord, View};
use crate::say;
use core::cmp::Reverse;

/// A lord with so much of a winning fief is told what else he lacks.
const CLOSE: u32 = 80;
/// A rival is a threat if he could win within so many turns.
const FEW_TURNS: u16 = 3;
/// What a fief may grow by in those turns, in percent.
const GROWTH: u32 = 8;

/// By the last report, or because one is in sight now.
pub fn has_duke(view: &View, lord: Lord) -> bool {
    view.standing(lord).duke || view.seen(lord).any(|seen| seen.kind == Kind::Duke)
}

/// What stands between a lord and victory.
struct Wants {
    duke: bool,
    chateau: bool,
    ducats: bool,
    squares: u16,
}

impl Wants {
    fn of(view: &View, lord: Lord) -> Wants {
        let standing = view.standing(lord);
        Wants {
            duke: !has_duke(view, lord),
            chateau: view.setup().urban() && view.chateau(lord).is_none(),
            ducats: standing.ducats < 0,
            squares: view.winning_fief(view.turn()).saturating_sub(standing.squares),
        }
    }

    fn more_than_land(&self) -> bool {
        self.duke || self.chateau || self.ducats
    }

    /// "a duke, 12 squares", or nothing if he would win.
    fn list(&self, article: &str) -> Line {
        let mut line = say!("");
        let mut add = |wanted: bool, words: Line| {
            if wanted {
                line.then(if line.is_empty() { "" } else { ", " }).text(&words);
            }
        };
        add(self.duke, say!("{}duke", article));
        add(self.chateau, say!("{}chateau", article));
        add(self.ducats, say!("ducats"));
        add(self.squares > 0, say!("{}", Count(self.squares.into(), "square")));
        line
    }
}

/// "duke, 12 squares", or nothing if he would win.
pub fn lacks(view: &View, lord: Lord) -> Line {
    Wants::of(view, lord).list("")
}

/// What the viewer should know of the race for victory. A want that he can mend comes first.
pub fn warning(view: &View) -> Option<Line> {
    if !view.plot().is_race() {
        return None;
    }
    let own = view.lord().filter(|&lord| words::percent(view, view.fief(lord)) >= CLOSE);
    let Some(wants) = own.map(|lord| Wants::of(view, lord)) else { return threat(view) };
    if wants.more_than_land() {
        Some(say!("You are close to victory, but lack {}.", &wants.list("a ")))
    } else if wants.squares == 0 {
        Some(say!("You lack nothing: hold it all to the end of the turn, and you win."))
    } else {
        threat(view)
    }
}

/// A lord who must still raise a duke spends those turns on that, and not on land.
fn could_win_soon(view: &View, lord: Lord) -> bool {
    let needed = u32::from(view.winning_fief(view.turn().saturating_add(FEW_TURNS)));
    let fief = u32::from(view.fief(lord));
    let is_within_reach = fief * (100 + GROWTH) >= needed * 100;
    fief >= needed || is_within_reach && has_duke(view, lord)
}

/// A warning, if a lord other than the viewer could win within a few turns.
fn threat(view: &View) -> Option<Line> {
    let threats =
        view.living().those(|lord| view.lord() != Some(lord) && could_win_soon(view, lord));
    let leader = threats.max_by_key(|&lord| (has_duke(view, lord), view.fief(lord)))?;
    let mut wants = Wants::of(view, leader).list("a ");
    if wants.is_empty() {
        wants.then("only the turn's end");
    }
    let mut line = say!("Beware: {} is close to victory, and lacks {}.", view.name(leader), &wants);
    if let Some(other) = threats.without(leader).next() {
        let more = say!(" {} is close too.", view.name(other));
        if line.len() + more.len() < COLUMNS {
            line.text(&more);
        }
    }
    Some(line)
}

/// The lords by points. A winner comes first, and those who are out last.
pub fn ranked<'a>(view: &'a View) -> impl Iterator<Item = Lord> + 'a {
    let mut rest = view.seated();
    core::iter::from_fn(move || {
        let best = rest.min_by_key(|&lord| {
            Reverse(match view.winner() {
                Some(winner) if winner == lord => i32::MAX,
                _ if view.living().has(lord) => view.standing(lord).points,
                _ => -1,
            })
        })?;
        rest = rest.without(best);
        Some(best)
    })
}
