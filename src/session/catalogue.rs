//! The lists of saves, between their screen and the disk. The disk may be changed at any key, so
//! a save is looked at again when it is chosen, and once more before it is destroyed.

use crate::base::text::Line;
use crate::machine::{Cause, Disk};
use crate::say;
use crate::storage::save::{Occupant, autosave, file};
use crate::storage::{Directory, Fault, SaveName};
use crate::ui::screens::slots::{self, List, Purpose, Request};
use crate::ui::screens::title::Kept;
use crate::ui::toolkit::{Console, Flow};

/// Asks for a save, under any complaint about the last try. It may change `directory`.
pub fn choose(
    console: &mut Console,
    directory: &mut Directory,
    list: &mut List,
    mut complaint: Option<Line>,
) -> Flow<Option<SaveName>> {
    loop {
        draw(console, directory, *list, complaint.take());
        match list.ask(console)? {
            Request::Back => return Ok(None),
            Request::Choose(name) => return Ok(Some(name)),
            Request::Turn => list.is_of_autosaves ^= true,
            Request::Delete(name) => complaint = delete(console, directory, name)?.err(),
            Request::Directory => complaint = change_directory(console, directory)?.err(),
        }
    }
}

/// Asks for another drive or directory.
pub fn change_directory(
    console: &mut Console,
    directory: &mut Directory,
) -> Flow<Result<(), Line>> {
    let is_dos = console.machine.disk().is_dos();
    let Some(typed) = slots::ask_directory(console, is_dos)? else { return Ok(Ok(())) };
    Ok(Directory::parse(&typed, is_dos).map(|new| *directory = new))
}

/// A directory as the player is shown it.
pub fn name_of(disk: &mut Disk, directory: &Directory) -> Line {
    if directory.is_here() { disk.directory() } else { directory.prefix().clone() }
}

/// Asks the player to give up an unfinished game, and says whether he did.
pub fn make_room(console: &mut Console, directory: &Directory) -> Flow<bool> {
    let list = List { purpose: Purpose::MakeRoom, is_of_autosaves: true };
    let mut complaint = None;
    loop {
        draw(console, directory, list, complaint.take());
        console.forget_keys()?;
        let Request::Delete(name) = list.ask(console)? else { return Ok(false) };
        match delete(console, directory, name)? {
            Ok(true) => return Ok(true),
            outcome => complaint = outcome.err(),
        }
    }
}

/// Asks a question about what a save holds, unless that is nothing. None is a no.
pub fn consent(console: &mut Console, found: Occupant, question: Line) -> Flow<Option<Occupant>> {
    let is_given = match &found {
        Occupant::Nothing => true,
        Occupant::Game(header) => slots::may_destroy(console, question, Some(&header.summary))?,
        Occupant::Unreadable(_) => slots::may_destroy(console, question, None)?,
    };
    Ok(is_given.then_some(found))
}

/// Deletes a save if the player agrees, and says whether he did.
fn delete(
    console: &mut Console,
    directory: &Directory,
    name: SaveName,
) -> Flow<Result<bool, Line>> {
    let outcome = match file::look(&mut console.machine.disk(), directory, name) {
        Ok(Occupant::Nothing) => Ok(false),
        Ok(found) => {
            let question = say!("Delete {}?", &Directory::here().path_of(name));
            let Some(agreed) = consent(console, found, question)? else { return Ok(Ok(false)) };
            autosave::give_up(&mut console.machine.disk(), directory, name, &agreed).map(|()| true)
        }
        Err(fault) => Err(fault),
    };
    Ok(outcome.map_err(|fault| fault.deleting(&directory.path_of(name))))
}

fn draw(console: &mut Console, directory: &Directory, list: List, complaint: Option<Line>) {
    console.hush();
    let disk = &mut console.machine.disk();
    let shown = name_of(disk, directory);
    list.draw(&mut console.screen, &shown, complaint.as_ref());
    let has_autosave = list.purpose == Purpose::Open && !list.is_of_autosaves;
    let mut autosaves = autosave::newest_first();
    let mut listed = 0;
    for nth in 0..SaveName::COUNT + u8::from(has_autosave) {
        let name = if list.is_of_autosaves {
            autosaves.next().unwrap_or(SaveName::LATEST)
        } else if nth < SaveName::COUNT {
            SaveName::Slot(nth)
        } else {
            autosave::latest(disk, directory)
        };
        let found = file::look(disk, directory, name);
        let entry = match &found {
            Ok(Occupant::Nothing) if list.is_of_autosaves && nth > 0 => continue,
            Ok(Occupant::Nothing) => Ok(None),
            Ok(Occupant::Game(header)) => Ok(Some(&header.summary)),
            Ok(Occupant::Unreadable(fault)) | Err(fault) => {
                Err(fault.reading(&directory.path_of(name)))
            }
        };
        list.add(&mut console.screen, listed, name, entry);
        listed += 1;
        if found.is_err_and(is_of_the_whole_disk) {
            break;
        }
    }
}

/// An empty drive is slow to say so, and need not do it for every save.
fn is_of_the_whole_disk(fault: Fault) -> bool {
    !matches!(fault, Fault::Disk(Cause::IsDirectory | Cause::Denied | Cause::Forbidden))
}

/// What the title screen offers, and why the latest autosave cannot be read if it cannot.
pub fn kept_games(console: &mut Console) -> (Kept, Option<Line>) {
    let here = Directory::here();
    let disk = &mut console.machine.disk();
    let mut kept = Kept { latest: None, others: 0, directory: disk.directory() };
    let mut complaint = None;
    for name in autosave::newest_first() {
        let found = file::look(disk, &here, name);
        match found {
            Ok(Occupant::Nothing) => {}
            Ok(_) if kept.latest.is_some() || complaint.is_some() => kept.others += 1,
            Ok(Occupant::Game(header)) => kept.latest = Some(header.summary),
            Ok(Occupant::Unreadable(fault)) | Err(fault) => {
                complaint = Some(fault.reading(&here.path_of(name)));
            }
        }
        if found.is_err_and(is_of_the_whole_disk) {
            break;
        }
    }
    (kept, complaint)
}
