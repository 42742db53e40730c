//! A scenario's words, flowed into lines of the screen's width.

use crate::base::text::Line;
use crate::rules::View;
use crate::say;
use crate::storage::scenario::words::{self, Lines, Topic, WIDTH};
use crate::ui::toolkit::Console;

/// Where prose begins on the screen.
pub const MARGIN: usize = 4;

/// Lines that follow one another run on, and an empty one parts two paragraphs.
pub struct Prose {
    lines: Lines,
    /// The line that is being taken apart, and how much of it has gone.
    source: Line,
    taken: usize,
    owes_gap: bool,
}

impl Prose {
    pub fn on(view: &View, topic: Topic) -> Prose {
        Prose { lines: Lines::on(view.plot(), topic), source: say!(""), taken: 0, owes_gap: false }
    }

    /// How many rows the words on a topic take.
    pub fn rows(console: &mut Console, view: &View, topic: Topic) -> usize {
        let mut prose = Prose::on(view, topic);
        let mut rows = 0;
        while prose.next_row(console).is_some() {
            rows += 1;
        }
        rows
    }

    pub fn next_row(&mut self, console: &mut Console) -> Option<Line> {
        let mut row = say!("");
        if core::mem::take(&mut self.owes_gap) {
            return Some(row);
        }
        loop {
            if self.taken >= self.source.len() {
                let Some(line) = self.lines.next(&mut console.banks()) else {
                    return (!row.is_empty()).then_some(row);
                };
                (self.source, self.taken) = (line, 0);
                if self.source.is_empty() {
                    self.owes_gap = !row.is_empty();
                    return Some(row);
                }
            }
            let rest = &self.source[self.taken..];
            let length = rest.iter().position(|&byte| byte == b' ').unwrap_or(rest.len());
            if !row.is_empty() {
                if row.len() + 1 + length > WIDTH {
                    return Some(row);
                }
                row.push(b' ');
            }
            row.text(&rest[..length.min(WIDTH)]);
            self.taken += if length > WIDTH { WIDTH } else { length + 1 };
        }
    }
}

pub fn title(console: &mut Console, view: &View) -> Line {
    let title = Lines::on(view.plot(), words::TITLE).next(&mut console.banks());
    title.unwrap_or_else(|| say!("A scenario"))
}
