//! The race for victory: who leads, and what each lord lacks.

use super::names::{self as words, Count};
use crate::base::text::Line;
use crate::machine::COLUMNS;
use crate::rules::{Kind, Lord, Lords, View};
use crate::say;
use core::cmp::Reverse;

/// A lord with so much of a winning fief is told what else he lacks.
const CLOSE: u32 = 80;
/// A rival is a threat if he could win within so many turns.
const FEW_TURNS: u16 = 3;
/// No fief is expected to grow in a turn by more than this part of a winning one.
const FASTEST_PACE: u16 = 12;

/// By the last report, or because one is in sight now.
pub fn has_duke(view: &View, lord: Lord) -> bool {
    if view.standing(lord).duke {
        return true;
    }
    // One who may know the army is spared a look at every piece.
    if view.is_privy(lord) {
        return view.muster(lord)[Kind::Duke as usize] > 0;
    }
    view.seen(lord).any(|seen| seen.kind == Kind::Duke)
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

    /// "a duke and 12 squares", or nothing if he would win. `last` joins the last two.
    fn list(&self, article: &str, last: &'static str) -> Line {
        let mut line = say!("");
        let mut left = u8::from(self.duke)
            + u8::from(self.chateau)
            + u8::from(self.ducats)
            + u8::from(self.squares > 0);
        let mut add = |wanted: bool, words: Line| {
            if wanted {
                left -= 1;
                line.text(&words).then(match left {
                    0 => "",
                    1 => last,
                    _ => ", ",
                });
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
    Wants::of(view, lord).list("", ", ")
}

/// What the viewer should know of the race for victory. If he is ahead, his own wants come first.
pub fn warning(view: &View) -> Option<Line> {
    if !view.plot().is_race() {
        return None;
    }
    let is_ahead = |lord: Lord| threats(view).all(|rival| view.fief(rival) < view.fief(lord));
    let is_close = |lord: Lord| words::percent(view, view.fief(lord)) >= CLOSE;
    let own = view.lord().filter(|&lord| is_close(lord) && is_ahead(lord));
    let Some(wants) = own.map(|lord| Wants::of(view, lord)) else { return threat(view) };
    if wants.more_than_land() {
        Some(say!("You are close to victory, but lack {}.", &wants.list("a ", " and ")))
    } else if wants.squares == 0 {
        Some(say!("You lack nothing: hold it all to the end of the turn, and you win."))
    } else {
        threat(view)
    }
}

/// The squares that a lord won last turn, less those that he lost.
fn gain(view: &View, lord: Lord) -> u16 {
    let (mut won, mut lost) = (view.taken(Some(lord), None), view.taken(None, Some(lord)));
    for other in view.seated() {
        won += view.taken(Some(lord), Some(other));
        lost += view.taken(Some(other), Some(lord));
    }
    won.saturating_sub(lost)
}

/// Whether he would have the land, growing as he last did. Raising a duke takes one of the turns.
fn could_win_soon(view: &View, lord: Lord) -> bool {
    let turns = if has_duke(view, lord) { FEW_TURNS } else { FEW_TURNS - 1 };
    let needed = view.winning_fief(view.turn().saturating_add(turns));
    // The free land of the opening runs out, and so does its pace.
    let pace = gain(view, lord).min(needed / FASTEST_PACE);
    view.fief(lord) + turns * pace >= needed
}

/// The lords other than the viewer who could win within a few turns.
fn threats(view: &View) -> Lords {
    view.living().those(|lord| view.lord() != Some(lord) && could_win_soon(view, lord))
}

/// A warning of the nearest of them.
fn threat(view: &View) -> Option<Line> {
    let threats = threats(view);
    let leader = threats.max_by_key(|&lord| (has_duke(view, lord), view.fief(lord)))?;
    let mut wants = Wants::of(view, leader).list("a ", " and ");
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
