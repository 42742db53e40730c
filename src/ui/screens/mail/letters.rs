//! The list of the letters in a directory, and the question about one that was opened before.

use crate::base::codepage;
use crate::base::text::Line;
use crate::machine::Key;
use crate::say;
use crate::storage::{Directory, Summary};
use crate::ui::content::page;
use crate::ui::screens::slots::{self, COMPLAINT_ROW, FIRST_ROW, MARGIN};
use crate::ui::toolkit::ink::{BRIGHT, DIM, PLAIN, WARNING};
use crate::ui::toolkit::screen::{LAST_ROW, MESSAGE_ROW};
use crate::ui::toolkit::{Console, Flow, Screen, pages, prompt};
use crate::ui::words::Hot;

/// How many are listed.
pub const MOST: u8 = 9;
const NOTE_ROW: usize = 15;
const LONGEST_NAME: usize = 30;

pub enum Request {
    /// By its place in the list.
    Open(u8),
    /// To open a file that is not listed.
    File,
    Directory,
    New,
    Back,
}

/// Begins the list with no entries.
pub fn draw(console: &mut Console, directory: &[u8], complaint: Option<Line>) {
    console.screen.sheet(b"Play by mail");
    pages::print(console, const { page("mail") }, MARGIN, NOTE_ROW);
    let screen = &mut console.screen;
    slots::draw_directory(screen, directory);
    screen.print(MARGIN, FIRST_ROW, DIM, b"There is no letter (*.FSM) here.");
    if let Some(complaint) = complaint {
        screen.line(COMPLAINT_ROW, WARNING, &codepage::for_screen(&complaint));
    }
}

/// Adds the nth entry. None is a file that cannot be read.
pub fn add(screen: &mut Screen, nth: u8, file_name: &[u8], letter: Option<&Summary>) {
    let mut line = say!("{} {}  ", Hot(b'1' + nth), &slots::shortened(file_name, LONGEST_NAME));
    if let Some(summary) = letter {
        line.then("for {}, turn {}").text(summary.name.as_bytes()).unsigned(summary.turn.into());
    }
    let row = FIRST_ROW + usize::from(nth);
    screen.clear_rows(row, 1);
    screen.print(MARGIN, row, if letter.is_some() { BRIGHT } else { WARNING }, &line);
}

pub fn ask(console: &mut Console, listed: u8) -> Flow<Request> {
    let question = say!("A number opens that letter.  `N`ew game by mail");
    console.screen.line(MESSAGE_ROW, PLAIN, &question);
    let more = say!("`F`ile to open  `D` another drive or directory  `ESC` goes back");
    console.screen.line(LAST_ROW, PLAIN, &more);
    loop {
        return Ok(match console.key()? {
            Key::Char(digit @ b'1'..=b'9') if digit - b'1' < listed => Request::Open(digit - b'1'),
            Key::Char(b'F') => Request::File,
            Key::Char(b'D') => Request::Directory,
            Key::Char(b'N') => Request::New,
            Key::Escape => Request::Back,
            _ => continue,
        });
    }
}

/// A letter's path as it was typed; none for ESC.
pub fn ask_path(console: &mut Console, is_dos: bool) -> Flow<Option<Line>> {
    console.screen.line(LAST_ROW, PLAIN, &say!("Its name, or its whole path.  `ENTER`   `ESC`"));
    prompt::path(console, b"Which file?", Directory::LONGEST, is_dos)
}

/// Asks whether the orders that an autosave holds may be given afresh.
pub fn may_play_again(console: &mut Console, kept: &Summary) -> Flow<bool> {
    console.screen.sheet(b"You have had this letter");
    pages::print(console, const { page("mail again") }, MARGIN, FIRST_ROW);
    slots::may_destroy(console, say!("Play again, in place of the autosave?"), Some(kept))
}
