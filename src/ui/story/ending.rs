//! How a scenario ended: its last words, and the result against par.

use super::briefing::{self, await_reading};
use super::prose;
use crate::base::date::Date;
use crate::base::text::Line;
use crate::rules::{Link, Lord, Origin, Status, View};
use crate::say;
use crate::storage::scenario::words::Topic;
use crate::ui::content;
use crate::ui::screens::standings;
use crate::ui::toolkit::ink::{self, BRIGHT, DIM, GOOD, NOTICE, PLAIN, WARNING};
use crate::ui::toolkit::{Console, Flow, Tune, pages, prompt};
use crate::ui::words::race;

const HERO: Lord = Lord::First;
/// The first row beneath the crown.
const BELOW_CROWN: usize = 13;

/// The result in one line. That of the realm of the day is for sharing.
pub fn result(console: &mut Console, view: &View) -> Line {
    let plot = view.plot();
    let mut line = match plot.origin {
        Origin::Day => say!("By Fire & Sword {}", &Date::from_number(view.setup().seed).line()),
        _ => prose::title(console, view),
    };
    let outcome =
        if view.winner() == Some(HERO) { ": won on turn {}" } else { ": lost on turn {}" };
    line.then(outcome).unsigned(view.turn().into());
    if plot.origin == Origin::Day {
        let standing = view.standing(HERO);
        line.then(", {} squares, {} points")
            .unsigned(standing.squares.into())
            .number(standing.points);
    } else if plot.par > 0 {
        line.then(", par {}").unsigned(plot.par.into());
    }
    line.push(b'.');
    line
}

/// `best` is the best result before this one.
pub fn show(console: &mut Console, view: &View, best: Option<u16>) -> Flow {
    let plot = view.plot();
    let is_won = view.winner() == Some(HERO);
    let mut page = briefing::sheet(console, view);
    if plot.origin == Origin::Day {
        console.screen.print(20, page.row, NOTICE, standings::HEADINGS);
        for lord in race::ranked(view) {
            page.row += 2;
            standings::lord_row(&mut console.screen, view, lord, 20, page.row);
        }
        page.row = BELOW_CROWN;
    } else if is_won {
        let livery = if console.screen.mono { DIM } else { ink::colour(HERO) };
        pages::paint(console, const { content::page("crown") }, 0, 1, livery);
        page.row = BELOW_CROWN + 1;
    }
    console.play(if is_won { Tune::VICTORY } else { Tune::DEFEAT });
    for (at, clause) in plot.clauses().iter().enumerate() {
        if matches!(clause.link, Link::Win | Link::Lose) && clause.status == Status::Fresh {
            page.prose(console, view, at as Topic, PLAIN)?;
            page.row += 1;
        }
    }
    let result = result(console, view);
    page.line(console, if is_won { BRIGHT } else { WARNING }, &result)?;
    match best {
        Some(best) if is_won && view.turn() < best => {
            page.line(console, GOOD, b"That is your best yet.")?
        }
        Some(best) => page.line(console, PLAIN, &say!("Your best is {} turns.", best))?,
        None => {}
    }
    await_reading(console)
}

/// Says why a victory could not be recorded, and asks whether to try again.
pub fn may_try_again(console: &mut Console, failure: &[u8]) -> Flow<bool> {
    console.screen.sheet(b"You have won, but the victory is not recorded");
    console.screen.line(9, WARNING, failure);
    loop {
        let question = say!("`T`ry again, with this disk or another   `G`o on without it");
        if let Some(answer) = prompt::pick(console, &question, b"TG")? {
            return Ok(answer == 0);
        }
    }
}
