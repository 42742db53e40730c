//! Finding a letter, and judging whether it may be played.

use crate::base::parse::bare;
use crate::base::text::Line;
use crate::machine::Cause;
use crate::session::catalogue;
use crate::session::play::Play;
use crate::session::saver::Saver;
use crate::storage::save::envelope::{EXTENSION, RULES};
use crate::storage::save::{Envelope, Occupant, autosave, file};
use crate::storage::{Directory, Fault};
use crate::ui::screens::mail::letters::{self, Request};
use crate::ui::toolkit::Flow;

pub const FEWEST_HUMANS: u8 = 2;

/// What came of the list of letters.
pub enum Errand {
    Opened,
    NewGame,
    Nothing,
}

/// Makes a game that has just begun a game by mail, in the hands of its first human.
pub fn begin(play: &mut Play) {
    let identity = play.console.devices().entropy();
    play.state.mail = play.game.humans().next().map(|lord| Envelope::new(identity, lord));
    play.game.set_by_mail(true);
}

/// Lists the letters, until one is open or the player wants something else.
pub fn ask(play: &mut Play, saver: &mut Saver) -> Flow<Errand> {
    let mut complaint = None;
    loop {
        let listed = list(play, &saver.directory, complaint.take());
        let outcome = match letters::ask(play.console, listed)? {
            Request::Back => return Ok(Errand::Nothing),
            Request::New => return Ok(Errand::NewGame),
            Request::Directory => {
                catalogue::change_directory(play.console, &mut saver.directory)?.map(|()| false)
            }
            Request::File if play.disk().pick_file() => Ok(false),
            Request::File => open_typed(play, saver)?,
            Request::Open(nth) => match nth_letter(play, &saver.directory, nth) {
                Ok(name) => open(play, saver, &saver.directory.join(&name))?,
                Err(_) => Ok(false),
            },
        };
        match outcome {
            Ok(true) => return Ok(Errand::Opened),
            outcome => complaint = outcome.err(),
        }
    }
}

fn nth_letter(play: &mut Play, directory: &Directory, nth: u8) -> Result<Line, Cause> {
    play.disk().nth_file(directory.prefix(), EXTENSION, nth)
}

/// Draws the list, and returns how many letters it has.
fn list(play: &mut Play, directory: &Directory, mut complaint: Option<Line>) -> u8 {
    let shown = catalogue::name_of(&mut play.disk(), directory);
    if let Err(cause) = nth_letter(play, directory, 0)
        && cause != Cause::Missing
    {
        letters::draw(play.console, &shown, Some(Fault::Disk(cause).reading(&shown)));
        return 0;
    }
    letters::draw(play.console, &shown, complaint.take());
    for nth in 0..letters::MOST {
        let Ok(name) = nth_letter(play, directory, nth) else { return nth };
        let found = file::look_at(&mut play.disk(), &directory.join(&name));
        let summary = if let Ok(Occupant::Game(it)) = &found { Some(&it.summary) } else { None };
        letters::add(&mut play.console.screen, nth, &name, summary);
    }
    letters::MOST
}

/// A name without a directory is looked for in the one that is listed.
fn open_typed(play: &mut Play, saver: &mut Saver) -> Flow<Result<bool, Line>> {
    let is_dos = play.disk().is_dos();
    let typed = letters::ask_path(play.console, is_dos)?;
    let path = typed.as_deref().map_or(&[][..], bare);
    if path.is_empty() {
        Ok(Ok(false))
    } else if Directory::of(path, is_dos).is_ok_and(|directory| directory.is_here()) {
        open(play, saver, &saver.directory.join(path))
    } else {
        open_path(play, saver, path)
    }
}

/// Opens a letter, beside which the next will be written. False if the player thinks better of it.
pub fn open_path(play: &mut Play, saver: &mut Saver, path: &[u8]) -> Flow<Result<bool, Line>> {
    match Directory::of(path, play.disk().is_dos()) {
        Ok(directory) => saver.directory = directory,
        Err(why) => return Ok(Err(why)),
    }
    open(play, saver, path)
}

fn open(play: &mut Play, saver: &mut Saver, path: &[u8]) -> Flow<Result<bool, Line>> {
    Ok(judge_and_open(play, saver, path)?.map_err(|fault| fault.reading(path)))
}

fn judge_and_open(play: &mut Play, saver: &mut Saver, path: &[u8]) -> Flow<Result<bool, Fault>> {
    play.console.announce(b"Opening the letter...");
    let header = match file::fetch(&mut play.disk(), path) {
        Ok(header) => header,
        Err(fault) => return Ok(Err(fault)),
    };
    let mut kept = None;
    if let Some(letter) = &header.envelope {
        if letter.rules != RULES {
            return Ok(Err(Fault::OtherRules));
        }
        kept = autosave::of_letter(&mut play.disk(), &Directory::here(), letter);
        if kept.is_none() && !saver.directory.is_here() {
            kept = autosave::of_letter(&mut play.disk(), &saver.directory, letter);
        }
        if let Some(kept) = &kept {
            let reached = kept.envelope.map_or(0, |envelope| envelope.serial);
            if reached > letter.serial {
                return Ok(Err(Fault::Stale));
            }
            if reached == letter.serial && !letters::may_play_again(play.console, &kept.summary)? {
                return Ok(Ok(false));
            }
        }
    }
    // The game keeps the one autosave from turn to turn.
    Ok(saver.take_up(play, &header, kept.as_ref().unwrap_or(&header)).map(|()| true))
}
