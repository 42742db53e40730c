//! The briefing, and what is said when an event comes about.

use super::prose::{self, MARGIN, Prose};
use crate::machine::Key;
use crate::rules::{Link, Origin, Status, View};
use crate::say;
use crate::storage::scenario::words::{self, Lines, Topic};
use crate::ui::toolkit::ink::{BRIGHT, Ink, NOTICE, PLAIN};
use crate::ui::toolkit::screen::{BAR_ROW, LAST_ROW, MESSAGE_ROW};
use crate::ui::toolkit::{Console, Flow, Tune};

/// Waits until what is on the screen has been read.
pub(super) fn await_reading(console: &mut Console) -> Flow {
    console.screen.line(MESSAGE_ROW, PLAIN, &say!("`ENTER` goes on"));
    console.screen.clear_rows(LAST_ROW, 1);
    console.considered_key(&[Key::Enter, Key::Char(b' ')]).map(drop)
}

/// The rows above the bar from `top` down, which are written in turn and cleared when full.
pub(super) struct Page {
    pub top: usize,
    pub row: usize,
}

impl Page {
    pub fn line(&mut self, console: &mut Console, ink: Ink, text: &[u8]) -> Flow {
        if self.row >= BAR_ROW {
            await_reading(console)?;
            console.screen.clear_rows(self.top, BAR_ROW - self.top);
            self.row = self.top;
        }
        console.screen.print(MARGIN, self.row, ink, text);
        self.row += 1;
        Ok(())
    }

    pub fn prose(&mut self, console: &mut Console, view: &View, topic: Topic, ink: Ink) -> Flow {
        let mut prose = Prose::on(view, topic);
        while let Some(row) = prose.next_row(console) {
            self.line(console, ink, &row)?;
        }
        Ok(())
    }
}

pub(super) fn sheet(console: &mut Console, view: &View) -> Page {
    let mut title = prose::title(console, view);
    if let Origin::Chapter(number) = view.plot().origin {
        title = say!("Chapter {}: {}", number, &title);
    }
    console.screen.sheet(&title);
    Page { top: 2, row: 2 }
}

/// Shows the briefing and the goals, if the game has any.
pub fn show(console: &mut Console, view: &View) -> Flow {
    let plot = view.plot();
    let mut goals = Lines::on(plot, words::GOAL);
    let mut goal = goals.next(&mut console.banks());
    if goal.is_none() && Prose::rows(console, view, words::BRIEFING) == 0 {
        return Ok(());
    }
    let mut page = sheet(console, view);
    page.prose(console, view, words::BRIEFING, PLAIN)?;
    page.row += 1;
    while let Some(line) = goal {
        page.line(console, BRIGHT, &line)?;
        goal = goals.next(&mut console.banks());
    }
    let mut foot = say!("");
    if plot.par > 0 {
        foot.then("Par is {} turns.  ").unsigned(plot.par.into());
    }
    page.line(console, NOTICE, foot.then("On the map, D brings this page back."))?;
    await_reading(console)
}

/// The next event from a clause on that came about in this turn, and how many rows it has to say.
pub fn next_event(console: &mut Console, view: &View, from: usize) -> Option<(usize, usize)> {
    for (at, clause) in view.plot().clauses().iter().enumerate().skip(from) {
        if matches!(clause.link, Link::When | Link::Whenever) && clause.status == Status::Fresh {
            let rows = Prose::rows(console, view, at as Topic);
            if rows > 0 {
                return Some((at, rows));
            }
        }
    }
    None
}

/// Shows an event's words in a panel at the foot of the map, which is on the screen.
pub fn tell(console: &mut Console, view: &View, event: usize, rows: usize) -> Flow {
    const MOST_ROWS: usize = 10;
    let top = BAR_ROW - rows.min(MOST_ROWS);
    console.screen.clear_rows(top, BAR_ROW - top);
    let title = prose::title(console, view);
    console.screen.rule(top - 1, &title);
    console.play(Tune::FANFARE);
    Page { top, row: top }.prose(console, view, event as Topic, BRIGHT)?;
    await_reading(console)
}
