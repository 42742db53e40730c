//! Writing a letter, and telling the player where to send it.

use crate::base::text::Line;
use crate::rules::Viewer;
use crate::say;
use crate::session::catalogue;
use crate::session::play::Play;
use crate::session::saver::Saver;
use crate::storage::save::{Envelope, Occupant, file, format};
use crate::storage::{Directory, Fault};
use crate::ui::screens::mail::posting::{self, Choice};
use crate::ui::toolkit::Flow;

/// Writes the game as a letter, until it is on a disk and the player has heard whom it is for.
/// Returns those words.
pub fn post(play: &mut Play, saver: &mut Saver, letter: &Envelope) -> Flow<Line> {
    let name = play.game.setup().seats[letter.holder].name;
    let file_name = letter.file_name(&name);
    let errand = say!("Send {} to {}.", &file_name, &name);
    // The autosave comes first: the disk may be taken out as soon as the letter is on it.
    play.touch();
    saver.end_part(play)?;
    let mut refused_directory = None;
    loop {
        let shown = catalogue::name_of(&mut play.disk(), &saver.directory);
        posting::draw(play.console, &play.game.view(Viewer::Public), letter.holder, &shown);
        let written = match refused_directory.take() {
            Some(why) => Err(why),
            None => write(play, &saver.directory, &file_name, letter)?,
        };
        if written.is_ok() && !letter.is_last {
            // The letter holds all that an autosave would.
            play.state.is_under_way = false;
            play.state.parting = Some(errand.clone());
            play.show_safety();
        }
        let outcome = written.as_ref().map(|()| &*errand).map_err(|failure| &**failure);
        match posting::ask(play.console, outcome, letter.is_last)? {
            Choice::Done => return Ok(errand),
            Choice::WriteAgain => {}
            Choice::Directory => {
                refused_directory =
                    catalogue::change_directory(play.console, &mut saver.directory)?.err();
            }
        }
    }
}

fn write(
    play: &mut Play,
    directory: &Directory,
    file_name: &[u8],
    letter: &Envelope,
) -> Flow<Result<(), Line>> {
    let path = directory.join(file_name);
    let found = match file::look_at(&mut play.disk(), &path) {
        Ok(found) => found,
        Err(fault) => return Ok(Err(fault.writing(&path))),
    };
    if !supersedes(letter, &found)
        && catalogue::consent(play.console, found, say!("Overwrite {}?", file_name))?.is_none()
    {
        return Ok(Err(Fault::Taken.writing(&path)));
    }
    play.console.announce(b"Writing the letter...");
    let header = format::pack(&mut play.console.banks(), play.game, play.minds, Some(*letter));
    let written = file::replace(&mut play.disk(), &path, &header, &found);
    if written.is_ok() {
        play.disk().export(&path);
    }
    Ok(written.map_err(|fault| fault.writing(&path)))
}

/// Whether a file is a letter of the same game, from this turn or an earlier one.
fn supersedes(letter: &Envelope, found: &Occupant) -> bool {
    let Occupant::Game(header) = found else { return false };
    header
        .envelope
        .is_some_and(|old| old.identity == letter.identity && old.serial <= letter.serial)
}
