//! Asking for the date, on a machine that does not know it.

use crate::base::date::Date;
use crate::say;
use crate::ui::content::page;
use crate::ui::toolkit::ink::PLAIN;
use crate::ui::toolkit::screen::LAST_ROW;
use crate::ui::toolkit::{Console, Flow, pages, prompt};

/// None for ESC.
pub fn ask(console: &mut Console) -> Flow<Option<Date>> {
    const LONGEST: usize = 14;
    console.screen.sheet(b"The realm of the day");
    pages::print(console, const { page("no clock") }, 4, 9);
    console.screen.line(LAST_ROW, PLAIN, &say!("`ENTER` begins   `ESC` goes back"));
    while let Some(typed) = prompt::text(console, b"Today's date?", LONGEST)? {
        if let Some(date) = Date::parse(&typed) {
            return Ok(Some(date));
        }
        prompt::complain(
            console,
            b"That is no date. Give the year, month and day, as in 1985-12-31.",
        );
    }
    Ok(None)
}
