//! The screen on which a lord shows that a letter is his.

use crate::base::text::Line;
use crate::rules::{Lord, View};
use crate::say;
use crate::ui::content::page;
use crate::ui::screens::hand_over;
use crate::ui::screens::slots::MARGIN;
use crate::ui::toolkit::ink::{BRIGHT, PLAIN};
use crate::ui::toolkit::screen::LAST_ROW;
use crate::ui::toolkit::{Console, Flow, Tune, pages, prompt};

const ADDRESS_ROW: usize = 16;
const NOTE_ROW: usize = 18;
const LONGEST: usize = 30;

/// Shows nothing that any other lord may not know.
pub fn draw(console: &mut Console, view: &View, lord: Lord) {
    hand_over::draw_shield(console, view, lord);
    let name = view.name(lord);
    console.screen.centre(ADDRESS_ROW, BRIGHT, &say!("This letter is for {}.", name));
    let hint = say!("Type it, then  `ENTER`   `ESC` if you are not {}", name);
    console.screen.line(LAST_ROW, PLAIN, &hint);
    console.play(Tune::SUMMONS);
}

/// Asks for a new password until it is typed twice alike; none for ESC.
pub fn choose(console: &mut Console) -> Flow<Option<Line>> {
    pages::print(console, const { page("mail password") }, MARGIN, NOTE_ROW);
    // An ENTER that was meant for the last screen would choose none.
    console.forget_keys()?;
    while let Some(first) = prompt::secret(console, b"New password?", LONGEST)? {
        match prompt::secret(console, b"The same again?", LONGEST)? {
            Some(second) if *second == *first => return Ok(Some(first)),
            _ => prompt::complain(console, &say!("The two differ.  `ESC` goes back")),
        }
    }
    Ok(None)
}

/// None for ESC.
pub fn ask(console: &mut Console) -> Flow<Option<Line>> {
    prompt::secret(console, b"Password?", LONGEST)
}

pub fn refuse(console: &mut Console, view: &View, lord: Lord) {
    let why = say!("That is not the password of {}.  `ESC` goes back", view.name(lord));
    prompt::complain(console, &why);
}
