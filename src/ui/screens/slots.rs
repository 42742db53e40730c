//! The list of saved games, for saving and for loading.

use crate::base::text::Line;
use crate::machine::Key;
use crate::rules::Mix;
use crate::say;
use crate::storage::{Place, Slot, Summary};
use crate::ui::toolkit::ink::{BRIGHT, DIM, PLAIN, WARNING};
use crate::ui::toolkit::screen::{LAST_ROW, MESSAGE_ROW, Screen};
use crate::ui::toolkit::{Console, Flow, prompt};
use crate::ui::words::{Count, Hot};

const FIRST_ROW: usize = 4;
const AUTOSAVE_ROW: usize = 15;
const COMPLAINT_ROW: usize = 19;

pub enum Request {
    Slot(Slot),
    /// To list another drive or directory.
    Directory,
    Back,
}

fn describe(summary: &Summary) -> Line {
    let others = if summary.humans > 1 { say!(" +{}", summary.humans - 1) } else { say!("") };
    let (lords, mix) = (Count(summary.lords.into(), "lord"), Mix::NAMES[summary.mix as usize]);
    let Summary { name, turn, size, difficulty, .. } = *summary;
    say!(
        "{}{}, turn {}, {}, size {} {}, difficulty {}",
        &name,
        &others,
        turn,
        lords,
        size,
        mix,
        difficulty
    )
}

/// Begins an empty list. `first_path` is that of slot 0.
pub fn draw(screen: &mut Screen, saving: bool, first_path: &[u8], complaint: Option<&Line>) {
    screen.sheet(if saving { b"Save the game" } else { b"Saved games" });
    screen.print(2, 2, PLAIN, &say!("Slot 0 is {}", first_path));
    if let Some(complaint) = complaint {
        screen.line(COMPLAINT_ROW, WARNING, complaint);
    }
}

/// Adds a slot to the list: its game, nothing, or why it cannot be read.
pub fn list(screen: &mut Screen, slot: Slot, found: Result<Option<Summary>, Line>) {
    let (ink, line) = match found {
        Ok(Some(summary)) => (BRIGHT, describe(&summary)),
        Ok(None) => (DIM, say!("empty")),
        Err(failure) => (WARNING, failure),
    };
    let (row, line) = match slot {
        Slot::Game(number) => {
            (FIRST_ROW + usize::from(number), say!("{} {}", Hot(b'0' + number), &line))
        }
        Slot::Auto => (AUTOSAVE_ROW, say!("`A` Autosave: {}", &line)),
    };
    screen.print(2, row, ink, &line);
}

pub fn ask(console: &mut Console, saving: bool) -> Flow<Request> {
    let verb = if saving { "Save in" } else { "Open" };
    let question =
        say!("{} which slot (0-9)?  `D` another drive or directory  `ESC` goes back", verb);
    console.screen.line(MESSAGE_ROW, PLAIN, &question);
    loop {
        return Ok(match console.key()? {
            Key::Escape => Request::Back,
            Key::Char(b'A') if !saving => Request::Slot(Slot::Auto),
            Key::Char(b'D') => Request::Directory,
            Key::Char(digit @ b'0'..=b'9') => Request::Slot(Slot::Game(digit - b'0')),
            _ => continue,
        });
    }
}

pub fn may_overwrite(console: &mut Console, number: u8) -> Flow<bool> {
    prompt::confirm(console, &say!("Overwrite slot {}?", number))
}

/// The drive or directory as it was typed; none for ESC.
pub fn ask_directory(console: &mut Console) -> Flow<Option<Line>> {
    let hint = say!("Such as B: or C:\\GAMES; nothing means the current one.  `ENTER`   `ESC`");
    console.screen.line(LAST_ROW, PLAIN, &hint);
    prompt::text(console, b"Drive or directory?", Place::LONGEST)
}
