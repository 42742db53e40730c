//! A scenario's goal as the map and the status report keep it in sight.

use crate::base::text::Line;
use crate::machine::COLUMNS;
use crate::rules::{Area, Clause, Link, Measure, Square, Verb, View};
use crate::say;
use crate::storage::scenario::words::{self, Lines};
use crate::ui::toolkit::Console;

/// The tests of the passages for winning and for losing, each with whether it is for winning.
fn each_test(view: &View, visit: &mut dyn FnMut(&Clause, bool)) {
    let mut passage = Link::When;
    for clause in view.plot().clauses() {
        if clause.link.opens() {
            passage = clause.link;
        }
        if matches!(passage, Link::Win | Link::Lose) {
            visit(clause, passage == Link::Win);
        }
    }
}

/// The goal's first line, and how far the first thing to be amassed or undone has come. None in a game
/// that has no goals.
pub fn reminder(console: &mut Console, view: &View) -> Option<Line> {
    let mut line = Lines::on(view.plot(), words::GOAL).next(&mut console.banks())?;
    let mut progress = say!("");
    each_test(view, &mut |test, wins| {
        let is_amassed = matches!(test.verb, Verb::AtLeast(measure) if measure != Measure::Turn);
        let Some(count) = view.count(test).filter(|_| wins && progress.is_empty()) else { return };
        if is_amassed && test.amount > 1 {
            progress = say!(" ({} of {})", count, test.amount);
        } else if test.verb == Verb::Under(Measure::Land) && test.amount == 1 {
            progress = say!(" ({} left)", count);
        }
    });
    if line.len() + progress.len() < COLUMNS {
        line.text(&progress);
    }
    Some(line)
}

/// The corners of the places that the goals name, unless a piece or a building shows there.
pub fn places(view: &View, mark: &mut dyn FnMut(Square)) {
    each_test(view, &mut |test, _| {
        if test.area == Area::EVERYWHERE {
            return;
        }
        // The marks go just outside, as what is to be held or taken must stay in sight.
        let Area { first, last } = test.area;
        let east = Square::new(last.x, first.y);
        let west = Square::new(first.x, last.y);
        for (corner, dx, dy) in [(first, -1, -1), (east, 1, -1), (west, -1, 1), (last, 1, 1)] {
            let square = view.grid().moved(corner, dx, dy);
            if view.seen_at(square).is_none() && !view.tile(square).terrain().is_urban() {
                mark(square);
            }
        }
    });
}
