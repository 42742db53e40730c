//! The lists of saves: the ten slots, and the autosaves of unfinished games.

use crate::base::codepage;
use crate::base::text::Line;
use crate::machine::Key;
use crate::rules::Mix;
use crate::say;
use crate::storage::{Directory, SaveName, Summary};
use crate::ui::toolkit::ink::{BRIGHT, DIM, NOTICE, PLAIN, WARNING};
use crate::ui::toolkit::screen::{LAST_ROW, MESSAGE_ROW, Screen};
use crate::ui::toolkit::{Console, Flow, prompt};
use crate::ui::words::{Count, Hot};

pub(super) const MARGIN: usize = 2;
const DIRECTORY_ROW: usize = 2;
pub(super) const FIRST_ROW: usize = 4;
const AUTOSAVE_ROW: usize = 15;
pub(super) const COMPLAINT_ROW: usize = 19;
const LONGEST_DIRECTORY: usize = 70;

/// Why a list is shown.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Save,
    Open,
    /// To give up an unfinished game, whose name a new one needs.
    MakeRoom,
}

#[derive(Clone, Copy)]
pub struct List {
    pub purpose: Purpose,
    /// Whether it shows the autosaves, and not the slots.
    pub is_of_autosaves: bool,
}

pub enum Request {
    Choose(SaveName),
    Delete(SaveName),
    /// To see the other of the two lists.
    Turn,
    /// To list another drive or directory.
    Directory,
    Back,
}

/// A game in a few words, for a question.
pub fn mention(summary: &Summary) -> Line {
    let mut line = say!("{}", &summary.name);
    if summary.humans > 1 {
        line.then(" +").unsigned((summary.humans - 1).into());
    }
    line.then(", turn ").unsigned(summary.turn.into());
    line
}

fn describe(summary: &Summary) -> Line {
    let Summary { size, difficulty, .. } = *summary;
    let lords = Count(summary.lords.into(), "lord");
    let mix = Mix::NAMES[summary.mix as usize];
    say!("{}, {}, size {} {}, difficulty {}", &mention(summary), lords, size, mix, difficulty)
}

/// A path for the screen, without its beginning if that would not fit.
pub fn shortened(path: &[u8], most: usize) -> Line {
    const DOTS: &str = "...";
    let shown = codepage::for_screen(path);
    if shown.len() <= most {
        return shown;
    }
    say!("{}{}", DOTS, &shown[shown.len() + DOTS.len() - most..])
}

pub(super) fn draw_directory(screen: &mut Screen, directory: &[u8]) {
    if !directory.is_empty() {
        let line = say!("In {}", &shortened(directory, LONGEST_DIRECTORY));
        screen.print(MARGIN, DIRECTORY_ROW, PLAIN, &line);
    }
}

impl List {
    /// Begins it with no entries.
    pub fn draw(self, screen: &mut Screen, directory: &[u8], complaint: Option<&Line>) {
        screen.sheet(match self.purpose {
            _ if self.is_of_autosaves => b"Unfinished games",
            Purpose::Save => b"Save the game",
            _ => b"Saved games",
        });
        draw_directory(screen, directory);
        if self.purpose == Purpose::MakeRoom {
            let why = b"No more autosaves fit. Give up one of these games, so that yours is kept.";
            screen.print(MARGIN, AUTOSAVE_ROW + 1, NOTICE, why);
        }
        if let Some(complaint) = complaint {
            screen.line(COMPLAINT_ROW, WARNING, &codepage::for_screen(complaint));
        }
    }

    /// Adds its nth entry: a game, nothing, or why it cannot be read.
    pub fn add(
        self,
        screen: &mut Screen,
        nth: u8,
        name: SaveName,
        found: Result<Option<&Summary>, Line>,
    ) {
        let (ink, words) = match found {
            Ok(Some(summary)) => (BRIGHT, describe(summary)),
            Ok(None) => (DIM, say!("empty")),
            Err(failure) => (WARNING, codepage::for_screen(&failure)),
        };
        match name {
            SaveName::Autosave(_) if !self.is_of_autosaves => {
                screen.print(MARGIN, AUTOSAVE_ROW, ink, &say!("`A` Autosave: {}", &words))
            }
            SaveName::Slot(digit) | SaveName::Autosave(digit) => {
                let line = say!("{} {}", Hot(b'0' + digit), &words);
                screen.print(MARGIN, FIRST_ROW + usize::from(nth), ink, &line)
            }
        };
    }

    fn named(self, digit: u8) -> SaveName {
        let number = digit - b'0';
        if self.is_of_autosaves { SaveName::Autosave(number) } else { SaveName::Slot(number) }
    }

    pub fn ask(self, console: &mut Console) -> Flow<Request> {
        if self.purpose == Purpose::MakeRoom {
            return self
                .ask_to_delete(console)
                .map(|name| name.map_or(Request::Back, Request::Delete));
        }
        let may_choose = self.purpose == Purpose::Open || !self.is_of_autosaves;
        let mut question = say!(match self.purpose {
            _ if !may_choose => "",
            Purpose::Save => "Save in which slot (0-9)?  ",
            _ if self.is_of_autosaves => "Continue which game?  ",
            _ => "Open which slot (0-9)?  ",
        });
        question.then("`D` another drive or directory  `ESC` goes back");
        let other = if self.is_of_autosaves { "`S`lots" } else { "`U`nfinished games" };
        let mut more = say!(other);
        more.then("  `DEL` deletes a save");
        loop {
            console.screen.line(MESSAGE_ROW, PLAIN, &question);
            console.screen.line(LAST_ROW, PLAIN, &more);
            return Ok(match console.key()? {
                Key::Escape => Request::Back,
                Key::Char(b'A') if self.purpose == Purpose::Open => {
                    Request::Choose(SaveName::LATEST)
                }
                Key::Char(b'D') => Request::Directory,
                Key::Char(b'S') if self.is_of_autosaves => Request::Turn,
                Key::Char(b'U') if !self.is_of_autosaves => Request::Turn,
                Key::Char(digit @ b'0'..=b'9') if may_choose => Request::Choose(self.named(digit)),
                Key::Delete | Key::Backspace => match self.ask_to_delete(console)? {
                    Some(name) => Request::Delete(name),
                    None => continue,
                },
                _ => continue,
            });
        }
    }

    fn ask_to_delete(self, console: &mut Console) -> Flow<Option<SaveName>> {
        const DIGITS: &[u8] = b"0123456789";
        console.screen.clear_rows(LAST_ROW, 1);
        let picked =
            prompt::pick(console, &say!("Delete which one?  `ESC` keeps them all"), DIGITS)?;
        Ok(picked.map(|at| self.named(DIGITS[at])))
    }
}

/// Asks a question, and names what a yes would destroy. None is a file that is no game.
pub fn may_destroy(
    console: &mut Console,
    mut question: Line,
    lost: Option<&Summary>,
) -> Flow<bool> {
    console.screen.clear_rows(LAST_ROW, 1);
    match lost {
        Some(summary) => question.then(" It holds {}.").text(&mention(summary)),
        None => question.then(" It holds a file that cannot be read."),
    };
    prompt::confirm_loss(console, &question)
}

/// The drive or directory as it was typed; none for ESC.
pub fn ask_directory(console: &mut Console, is_dos: bool) -> Flow<Option<Line>> {
    let example = if is_dos { "B: or C:\\GAMES" } else { "~/games" };
    let hint = say!("Such as {}; nothing means the current one.  `ENTER`   `ESC`", example);
    console.screen.line(LAST_ROW, PLAIN, &hint);
    prompt::path(console, b"Drive or directory?", Directory::LONGEST, is_dos)
}
