//! The screen that says which file goes to whom.

use crate::base::codepage;
use crate::machine::Key;
use crate::rules::{Lord, View};
use crate::say;
use crate::ui::content::page;
use crate::ui::screens::hand_over;
use crate::ui::screens::slots::{self, MARGIN};
use crate::ui::toolkit::ink::{BRIGHT, PLAIN, WARNING};
use crate::ui::toolkit::screen::{LAST_ROW, MESSAGE_ROW};
use crate::ui::toolkit::{Console, Flow, Tune, pages};

const HEADLINE_ROW: usize = 16;
const NOTE_ROW: usize = 19;

pub enum Choice {
    Done,
    WriteAgain,
    Directory,
}

pub fn draw(console: &mut Console, view: &View, to: Lord, directory: &[u8]) {
    hand_over::draw_shield(console, view, to);
    slots::draw_directory(&mut console.screen, directory);
}

/// `outcome` is what to do with the letter, or why it could not be written.
pub fn ask(console: &mut Console, outcome: Result<&[u8], &[u8]>, is_last: bool) -> Flow<Choice> {
    match outcome {
        Ok(errand) => {
            console.screen.centre(HEADLINE_ROW, BRIGHT, errand);
            if is_last {
                let why = b"It tells him how the game ended for him, and needs no answer.";
                console.screen.centre(HEADLINE_ROW + 1, PLAIN, why);
            }
            pages::print(console, const { page("mail send") }, MARGIN, NOTE_ROW);
            console.screen.line(MESSAGE_ROW, PLAIN, &say!("`ENTER` goes on"));
        }
        Err(failure) => {
            console.screen.line(HEADLINE_ROW, WARNING, &codepage::for_screen(failure));
            console.screen.clear_rows(MESSAGE_ROW, 1);
            console.play(Tune::REFUSAL);
        }
    }
    let more = say!("`W`rite it again  `D` another drive or directory");
    console.screen.line(LAST_ROW, PLAIN, &more);
    loop {
        return Ok(match console.acknowledgement(Key::Enter, Console::key_or_leave)? {
            Key::Enter if outcome.is_ok() => Choice::Done,
            Key::Char(b'W') => Choice::WriteAgain,
            Key::Char(b'D') => Choice::Directory,
            _ => continue,
        });
    }
}
