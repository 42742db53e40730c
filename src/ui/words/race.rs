//! The race for victory: who leads, and what each lord lacks.

use super::names::{self as words, Count};
use crate::base::text::Line;
use crate::machine::COLUMNS;
use crate::rules::{Kind, Lord, MAX_LORDS, View};
use crate::say;

/// A rival with so much of a winning fief is close.
const CLOSE: u32 = 80;

/// By the last report, or because one is in sight now.
pub fn has_duke(view: &View, lord: Lord) -> bool {
    view.standing(lord).duke || view.seen(lord).any(|seen| seen.kind == Kind::Duke)
}

/// "a duke, 12 squares", or nothing if he would win.
pub fn lacks(view: &View, lord: Lord, article: &str) -> Line {
    let standing = view.standing(lord);
    let squares = view.winning_fief(view.turn()).saturating_sub(standing.squares);
    let mut line = if has_duke(view, lord) { say!("") } else { say!("{}duke, ", article) };
    if view.chateau(lord).is_none() && view.setup().urban() {
        line.then("{}chateau, ").text(article.as_bytes());
    }
    line.then(if standing.ducats < 0 { "ducats, " } else { "" });
    if squares > 0 {
        line.text(&say!("{}, ", Count(squares.into(), "square")));
    }
    line.pop();
    line.pop();
    line
}

/// What the viewer should know of the race for victory. A want that he can mend comes first.
pub fn warning(view: &View) -> Option<Line> {
    let own = view.lord().filter(|&lord| words::percent(view, view.fief(lord)) >= CLOSE);
    let Some(lord) = own else { return threat(view) };
    let lacks = lacks(view, lord, "a ");
    if lacks.is_empty() {
        Some(say!("You lack nothing: hold it all to the end of the turn, and you win."))
    } else if lacks.starts_with(b"a ") || lacks.starts_with(b"ducats") {
        Some(say!("You are close to victory, but lack {}.", &lacks))
    } else {
        threat(view)
    }
}

/// A warning, if a lord other than the viewer is close to victory.
fn threat(view: &View) -> Option<Line> {
    let is_close =
        |&lord: &Lord| view.lord() != Some(lord) && words::percent(view, view.fief(lord)) >= CLOSE;
    let mut close = view.living().filter(is_close);
    let leader = close.clone().max_by_key(|&lord| (has_duke(view, lord), view.fief(lord)))?;
    let lacks = lacks(view, leader, "a ");
    let lacks = if lacks.is_empty() { b"only the turn's end" } else { &*lacks };
    let mut line = say!("Beware: {} is close to victory, and lacks {}.", view.name(leader), lacks);
    if let Some(other) = close.find(|&lord| lord != leader) {
        let more = say!(" {} is close too.", view.name(other));
        line.text(if line.len() + more.len() < COLUMNS { &more } else { &[] });
    }
    Some(line)
}

/// The lord in a place, counted from 0, by points. A winner comes first, and those who are out last.
pub fn ranked(view: &View, place: usize) -> Option<Lord> {
    let rank = |lord: Lord| {
        let points = if view.living().has(lord) { view.standing(lord).points } else { -1 };
        if view.winner() == Some(lord) {
            i32::MAX
        } else {
            points.clamp(-1, 1 << 24) * 8 - lord as i32
        }
    };
    let mut ranks = [i32::MIN; MAX_LORDS];
    view.seated().for_each(|lord| ranks[lord] = rank(lord));
    view.seated().find(|&lord| ranks.iter().filter(|&&other| other > ranks[lord]).count() == place)
}
