//! The list of scenarios: the campaign's chapters, and beside them the player's own files.

use crate::base::codepage;
use crate::base::text::Line;
use crate::machine::Key;
use crate::rules::Direction;
use crate::say;
use crate::storage::Directory;
use crate::storage::scenario::progress::CHAPTERS;
use crate::ui::content::page;
use crate::ui::toolkit::ink::{BRIGHT, CURSOR, DIM, GOOD, NOTICE, PLAIN, WARNING};
use crate::ui::toolkit::screen::{LAST_ROW, MESSAGE_ROW, Screen};
use crate::ui::toolkit::{Console, Flow, compass, pages, prompt};

/// The files that are listed at once.
pub const FILES: u8 = CHAPTERS;

const FIRST_ROW: usize = 4;
const COMPLAINT_ROW: usize = 20;
const CHAPTER_COLUMN: usize = 3;
const PAR_END: usize = 38;
const BEST_END: usize = 44;
const FILE_COLUMN: usize = 50;

/// Where the pointer is.
#[derive(Clone, Copy)]
pub struct Place {
    pub is_file: bool,
    pub row: u8,
}

pub enum Request {
    Play,
    /// To name a file that is not listed.
    Other,
    /// To list the next files.
    More,
    Back,
}

/// Begins it with no entries.
pub fn draw(console: &mut Console, complaint: Option<&Line>) {
    console.screen.sheet(b"The campaign, and your own scenarios");
    pages::print(console, const { page("scenario list") }, CHAPTER_COLUMN, FIRST_ROW - 2);
    pages::print(console, const { page("scenario help") }, CHAPTER_COLUMN, COMPLAINT_ROW - 3);
    if let Some(complaint) = complaint {
        console.screen.line(COMPLAINT_ROW, WARNING, &codepage::for_screen(complaint));
    }
}

pub fn add_chapter(screen: &mut Screen, number: u8, title: &[u8], par: u8, best: Option<u16>) {
    let row = FIRST_ROW + usize::from(number - 1);
    screen.number(CHAPTER_COLUMN + 2, row, PLAIN, number.into());
    screen.print(CHAPTER_COLUMN + 4, row, BRIGHT, title);
    screen.number(PAR_END, row, PLAIN, par.into());
    match best {
        Some(best) if best <= par.into() => {
            screen.right(BEST_END + 1, row, GOOD, &say!("{}*", best))
        }
        Some(best) => screen.number(BEST_END, row, NOTICE, best.into()),
        None => screen.right(BEST_END, row, DIM, b"-"),
    }
}

pub fn add_file(screen: &mut Screen, nth: u8, name: &[u8]) {
    screen.print(FILE_COLUMN, FIRST_ROW + usize::from(nth), BRIGHT, &codepage::for_screen(name));
}

fn point(screen: &mut Screen, place: Place, is_shown: bool) {
    let column = if place.is_file { FILE_COLUMN } else { CHAPTER_COLUMN } - 2;
    let (glyph, ink) = if is_shown { (b'>', CURSOR) } else { (b' ', PLAIN) };
    screen.put(column, FIRST_ROW + usize::from(place.row), glyph, ink);
}

/// Moves the pointer until something is asked for. So many files are listed.
pub fn ask(console: &mut Console, place: &mut Place, files: u8, has_more: bool) -> Flow<Request> {
    let keys =
        say!("`\x18` `\x19` `\x1B` `\x1A` choose   `ENTER` plays   `O`ther file   `ESC` goes back");
    console.screen.line(MESSAGE_ROW, PLAIN, &keys);
    console.screen.line(LAST_ROW, PLAIN, &say!(if has_more { "`M`ore files" } else { "" }));
    loop {
        place.is_file &= files > 0;
        let rows = if place.is_file { files } else { CHAPTERS };
        place.row = place.row.min(rows - 1);
        point(&mut console.screen, *place, true);
        let key = console.key()?;
        point(&mut console.screen, *place, false);
        match (key, compass::direction(key, console.settings.c64)) {
            (Key::Enter | Key::Char(b' '), _) => return Ok(Request::Play),
            (Key::Escape, _) => return Ok(Request::Back),
            (Key::Char(b'O'), _) => return Ok(Request::Other),
            (Key::Char(b'M'), _) if has_more => return Ok(Request::More),
            (Key::Click(column, row), _) => {
                let is_file = usize::from(column) >= FILE_COLUMN - 2;
                let row = row.wrapping_sub(FIRST_ROW as u8);
                if row < if is_file { files } else { CHAPTERS } {
                    *place = Place { is_file, row };
                    return Ok(Request::Play);
                }
            }
            (_, Some(Direction::North)) => place.row = place.row.checked_sub(1).unwrap_or(rows - 1),
            (_, Some(Direction::South)) => place.row = (place.row + 1) % rows,
            (_, Some(Direction::East | Direction::West)) => place.is_file ^= true,
            _ => {}
        }
    }
}

/// The path as it was typed; none for ESC.
pub fn ask_path(console: &mut Console, is_dos: bool) -> Flow<Option<Line>> {
    console.screen.line(LAST_ROW, PLAIN, &say!("`ENTER` plays it   `ESC` goes back"));
    prompt::path(console, b"Scenario file?", Directory::LONGEST, is_dos)
}
