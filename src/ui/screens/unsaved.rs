//! What the player is told and asked about a game that is not safe on the disk.

use super::slots::mention;
use crate::base::codepage;
use crate::machine::Key;
use crate::say;
use crate::storage::Summary;
use crate::ui::toolkit::ink::{BRIGHT, NOTICE, WARNING};
use crate::ui::toolkit::screen::MESSAGE_ROW;
use crate::ui::toolkit::{Console, Flow, Tune, prompt};

const HEADLINE_ROW: usize = 8;
const CAUSE_ROW: usize = 10;
const QUESTION_ROW: usize = 13;
/// Two rows of the status report, above its own messages.
const REMINDER_ROW: usize = MESSAGE_ROW - 3;

pub enum Answer {
    SaveElsewhere,
    TryAgain,
    Leave,
    Stay,
}

/// Stops the game to say that the autosave has begun to fail.
pub fn warn(console: &mut Console, failure: &[u8]) -> Flow {
    console.play(Tune::REFUSAL);
    let warning = say!(
        "The autosave failed. {} You can play on, and save to another drive.",
        &codepage::for_screen(failure)
    );
    prompt::tell(console, &warning)
}

/// Adds to the status report why the game is not saved.
pub fn remind(console: &mut Console, why: &[u8]) {
    console.screen.line(REMINDER_ROW, WARNING, &say!("Not saved. {}", &codepage::for_screen(why)));
}

/// For a game that has an autosave but no slot.
pub fn may_leave_to_autosave(console: &mut Console) -> Flow<bool> {
    prompt::confirm(console, b"This game is only in the autosave. Leave it all the same?")
}

/// For a game that is being left, and whose autosave has just failed.
pub fn ask(console: &mut Console, game: &Summary, failure: &[u8]) -> Flow<Answer> {
    let screen = &mut console.screen;
    screen.sheet(b"Your game would be lost");
    screen.line(HEADLINE_ROW, BRIGHT, &say!("The game of {}, is not saved.", &mention(game)));
    screen.line(CAUSE_ROW, WARNING, &codepage::for_screen(failure));
    screen.line(QUESTION_ROW, NOTICE, b"Leave it all the same?");
    let choices = say!("`S`ave elsewhere   `T`ry again   `N`o, play on   `Y`es, lose it");
    screen.line(MESSAGE_ROW, NOTICE, &choices);
    console.play(Tune::REFUSAL);
    console.forget_keys()?;
    loop {
        return Ok(match console.key()? {
            Key::Char(b'S') | Key::Function(2) => Answer::SaveElsewhere,
            Key::Char(b'T') => Answer::TryAgain,
            Key::Char(b'Y') => Answer::Leave,
            Key::Char(b'N') => Answer::Stay,
            // One more of the ESCs that led here is no answer.
            Key::Escape if console.keyboard.presses() == 1 => Answer::Stay,
            _ => continue,
        });
    }
}
