//! The list of scenarios, between its screen and the disk.

use super::begin::{self, EXTENSION};
use crate::base::text::Line;
use crate::rules::Origin;
use crate::say;
use crate::session::play::Play;
use crate::storage::scenario::progress::{CHAPTERS, Progress};
use crate::storage::scenario::{self, Label};
use crate::ui::story::list::{self, FILES, Place, Request};
use crate::ui::toolkit::{Console, Flow};

/// Asks for a scenario and begins it. Says whether a game is then ready.
// Not inlined, so that its lines of text are off the stack while a game is played.
#[inline(never)]
pub fn choose(play: &mut Play) -> Flow<bool> {
    let (progress, mut complaint) = Progress::read(&mut play.disk());
    let unwon = (0..CHAPTERS).find(|&row| progress.best(row + 1).is_none());
    let mut place = Place { is_file: false, row: unwon.unwrap_or(0) };
    let mut first_file = 0u8;
    loop {
        list::draw(play.console, complaint.take().as_ref());
        add_chapters(play.console, &progress);
        let found = add_files(play.console, first_file);
        let has_more = found > FILES || first_file > 0;
        let path = match list::ask(play.console, &mut place, found.min(FILES), has_more)? {
            Request::Back => return Ok(false),
            Request::Play if !place.is_file => {
                begin::built_in(play, Origin::Chapter(place.row + 1));
                return Ok(true);
            }
            Request::Play => file_name(play.console, first_file.saturating_add(place.row)),
            Request::More => {
                first_file = if found > FILES { first_file.wrapping_add(FILES) } else { 0 };
                None
            }
            Request::Other => ask_for_file(play)?,
        };
        match path.map(|path| begin::file(play, &path)) {
            Some(Ok(())) => {
                begin::seat_a_player(play);
                return Ok(true);
            }
            failed => complaint = failed.and_then(Result::err),
        }
    }
}

fn add_chapters(console: &mut Console, progress: &Progress) {
    for number in 1..CHAPTERS + 1 {
        let label = &mut Label { title: say!(""), par: 0 };
        begin::with_text(
            &mut console.machine.disk(),
            Origin::Chapter(number),
            &mut |disk, supply| {
                scenario::label(disk, supply, label);
            },
        );
        list::add_chapter(
            &mut console.screen,
            number,
            &label.title,
            label.par,
            progress.best(number),
        );
    }
}

fn file_name(console: &mut Console, nth: u8) -> Option<Line> {
    console.machine.disk().nth_file(b"", EXTENSION, nth).ok()
}

/// Lists files from one on, and returns how many it found: one more than fit, if there are more.
fn add_files(console: &mut Console, first: u8) -> u8 {
    for row in 0..FILES + 1 {
        let name = first.checked_add(row).and_then(|nth| file_name(console, nth));
        let Some(name) = name else { return row };
        if row < FILES {
            list::add_file(&mut console.screen, row, &name);
        }
    }
    FILES + 1
}

/// A machine with a picker of its own starts the game afresh with the file that is picked.
fn ask_for_file(play: &mut Play) -> Flow<Option<Line>> {
    if play.disk().pick_file() {
        return Ok(None);
    }
    let is_dos = play.disk().is_dos();
    Ok(list::ask_path(play.console, is_dos)?.filter(|path| !path.is_empty()))
}
