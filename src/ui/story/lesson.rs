//! The lesson that is due, which stands above the map.

use super::prose;
use crate::rules::View;
use crate::storage::scenario::words::{LESSON_LINES, Lines, TASK_MARK, Topic};
use crate::ui::toolkit::Console;
use crate::ui::toolkit::ink::{NOTICE, PLAIN};

/// The rows that it takes, with the rule beneath it.
pub const ROWS: u8 = LESSON_LINES + 1;

pub fn draw(console: &mut Console, view: &View) {
    console.screen.clear_rows(0, ROWS.into());
    let title = prose::title(console, view);
    console.screen.rule(LESSON_LINES.into(), &title);
    let Some(lesson) = view.lesson() else { return };
    let mut lines = Lines::on(view.plot(), lesson as Topic);
    for row in 0..LESSON_LINES {
        let Some(line) = lines.next(&mut console.banks()) else { return };
        match line.strip_prefix(&[TASK_MARK]) {
            Some(task) => console.screen.print(1, row.into(), NOTICE, task),
            None => console.screen.print(1, row.into(), PLAIN, &line),
        };
    }
}
