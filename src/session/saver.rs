//! Keeps the game in play safe: its autosave, the slots, and the questions on the way out.

use super::catalogue;
use super::play::{Play, State};
use crate::base::codepage;
use crate::base::text::Line;
use crate::machine::Bank;
use crate::say;
use crate::storage::save::{Autosave, Envelope, Header, Occupant, autosave, file, format};
use crate::storage::{Directory, Fault, SaveName, snapshot};
use crate::ui::screens::slots::{List, Purpose};
use crate::ui::screens::unsaved::{self, Answer};
use crate::ui::toolkit::Flow;

const SAVING: &[u8] = b"Saving...";

/// When an autosave is made, which decides what it may ask.
#[derive(Clone, Copy, PartialEq)]
enum Occasion {
    TurnEnd,
    Leaving,
    /// Nobody can be asked anything.
    Unattended,
}

pub struct Saver {
    /// Where the player keeps his saves.
    pub directory: Directory,
    autosave: Autosave,
    /// Whether the last autosave went to `directory`, because the current one would not take it.
    has_moved: bool,
    /// Whether the player has been stopped by a failing autosave since the last good one.
    has_warned: bool,
}

impl Saver {
    pub fn new() -> Saver {
        Saver {
            directory: Directory::here(),
            autosave: Autosave::default(),
            has_moved: false,
            has_warned: false,
        }
    }

    /// For a game that no save holds yet.
    pub fn begin_game(&mut self) {
        self.autosave = Autosave::default();
        self.has_moved = false;
        self.has_warned = false;
    }

    /// Asks for room before any order is given, as there may be nobody to ask when it is needed.
    // Not inlined, so that the saves that it looks at are off the stack while a game is played.
    #[inline(never)]
    pub fn seek_room(&mut self, play: &mut Play) -> Flow {
        let here = Directory::here();
        if play.has_an_autosave() && self.autosave.is_crowded_out(&mut play.disk(), &here) {
            catalogue::make_room(play.console, &here)?;
        }
        Ok(())
    }

    /// Opens a save in the current directory.
    pub fn open_here(&mut self, play: &mut Play, name: SaveName) -> Result<(), Line> {
        self.open(play, &Directory::here(), name)
    }

    /// Asks for a save and opens it. None if the player opens nothing.
    pub fn ask_and_open(
        &mut self,
        play: &mut Play,
        is_of_autosaves: bool,
    ) -> Flow<Option<Result<(), Line>>> {
        let list = &mut List { purpose: Purpose::Open, is_of_autosaves };
        let name = catalogue::choose(play.console, &mut self.directory, list, None)?;
        let directory = self.directory.clone();
        Ok(name.map(|name| self.open(play, &directory, name)))
    }

    /// If it fails, the game in play is as it was.
    fn open(&mut self, play: &mut Play, directory: &Directory, name: SaveName) -> Result<(), Line> {
        play.console.announce(b"Opening the game...");
        let is_latest = name == SaveName::LATEST;
        let name = if is_latest { autosave::latest(&mut play.disk(), directory) } else { name };
        let path = directory.path_of(name);
        file::fetch(&mut play.disk(), &path)
            .and_then(|header| self.take_up(play, &header, &header))
            .map_err(|fault| fault.reading(&path))
    }

    /// Puts a save that has been fetched in play. Its autosave will replace the save `kept`.
    pub fn take_up(&mut self, play: &mut Play, save: &Header, kept: &Header) -> Result<(), Fault> {
        unpack(play, save)?;
        self.begin_game();
        self.autosave = Autosave::opened(kept);
        play.reset(State { is_under_way: true, ..State::default() });
        play.state.has_replay = save.replay_length() > 0;
        play.state.mail = save.envelope.map(Envelope::under_these_rules);
        Ok(())
    }

    /// Asks for a slot until the game is saved, and returns the good news; none if he gives up.
    pub fn ask_and_save(&mut self, play: &mut Play) -> Flow<Option<Line>> {
        let list = &mut List { purpose: Purpose::Save, is_of_autosaves: false };
        let mut complaint = None;
        while let Some(name) =
            catalogue::choose(play.console, &mut self.directory, list, complaint.take())?
        {
            let path = self.directory.path_of(name);
            match self.save(play, name)? {
                Ok(true) => return Ok(Some(say!("Saved as {}.", &codepage::for_screen(&path)))),
                Ok(false) => {}
                Err(fault) => {
                    complaint
                        .insert(fault.writing(&path))
                        .then(" Try again, or try another drive.");
                }
            }
        }
        Ok(None)
    }

    /// Saves in a slot, unless the player would rather keep what it holds.
    fn save(&mut self, play: &mut Play, name: SaveName) -> Flow<Result<bool, Fault>> {
        let found = match file::look(&mut play.disk(), &self.directory, name) {
            Ok(found) => found,
            Err(fault) => return Ok(Err(fault)),
        };
        let (SaveName::Slot(number) | SaveName::Autosave(number)) = name;
        let question = say!("Overwrite slot {}?", number);
        let Some(agreed) = catalogue::consent(play.console, found, question)? else {
            return Ok(Ok(false));
        };
        play.console.busy(SAVING);
        let header = pack(play);
        let saved =
            file::replace(&mut play.disk(), &self.directory.path_of(name), &header, &agreed);
        play.state.safety.is_past_slot &= saved.is_err();
        play.show_safety();
        Ok(saved.map(|()| true))
    }

    /// Makes the autosave if it is due, and returns why the game is not on the disk if it is not.
    pub fn end_turn(&mut self, play: &mut Play) -> Flow<Option<Line>> {
        let was_failing = play.state.safety.is_failing;
        if !play.is_worth_keeping() || !play.state.safety.is_past_autosave {
            return Ok(None);
        }
        let period = play.console.settings.stored.autosave;
        if !was_failing && !play.game.turn().is_multiple_of(period.into()) {
            return Ok(Some(say!("The autosave is made every {} turns, and on leaving.", period)));
        }
        // A player who has heard once is not stopped again.
        let occasion = if self.has_warned { Occasion::Unattended } else { Occasion::TurnEnd };
        play.console.announce(SAVING);
        let Err(failure) = self.keep(play, occasion)? else { return Ok(None) };
        if !core::mem::replace(&mut self.has_warned, true) {
            unsaved::warn(play.console, &failure)?;
        }
        Ok(Some(failure))
    }

    /// Makes the autosave before a letter is written. A failure puts up the warning on the screen.
    pub fn end_part(&mut self, play: &mut Play) -> Flow {
        play.console.announce(SAVING);
        self.keep(play, Occasion::TurnEnd).map(drop)
    }

    /// Saves every change at once, on a machine that may end the program without warning.
    pub fn keep_up(&mut self, play: &mut Play) {
        let is_due = play.is_worth_keeping() && play.state.safety.is_past_autosave;
        if is_due && play.console.devices().may_vanish() {
            // A failure puts up the warning on the screen.
            let _ = self.keep(play, Occasion::Unattended);
        }
    }

    /// Keeps the game before it is left, or asks what to do. Returns the last words on where it
    /// is, or none if the player would rather play on.
    pub fn leave(&mut self, play: &mut Play) -> Flow<Option<Line>> {
        loop {
            let failure = match self.keep_for_good(play, Occasion::Leaving)? {
                Ok(words) => return Ok(Some(words)),
                Err(failure) => failure,
            };
            match unsaved::ask(play.console, &play.summary(), &failure)? {
                Answer::TryAgain => {}
                Answer::Stay => return Ok(None),
                Answer::Leave => return Ok(Some(say!("The game was not saved. {}", &failure))),
                Answer::SaveElsewhere => {
                    if let Some(news) = self.ask_and_save(play)? {
                        return Ok(Some(news));
                    }
                }
            }
        }
    }

    /// Keeps the game without a question, and returns the last words or why it could not.
    pub fn leave_unasked(&mut self, play: &mut Play) -> Result<Line, Line> {
        self.keep_for_good(play, Occasion::Unattended).unwrap_or_else(|_| Err(say!("")))
    }

    /// For a game that has no autosave and nobody to ask: any empty slot here, or else at home.
    pub fn rescue(&mut self, play: &mut Play) -> Option<Line> {
        let header = pack(play);
        let disk = &mut play.disk();
        let places: &[&[u8]] = if disk.is_dos() { &[b""] } else { &[b"", b"~"] };
        for place in places {
            let directory = Directory::parse(place, disk.is_dos()).ok()?;
            for name in (0..SaveName::COUNT).map(SaveName::Slot) {
                match file::replace(disk, &directory.path_of(name), &header, &Occupant::Nothing) {
                    Ok(()) => return Some(say!("Saved as {}.", &directory.path_of(name))),
                    Err(Fault::Changed) => {}
                    Err(_) => break,
                }
            }
        }
        None
    }

    /// Deletes the autosave of a game that has ended. If it cannot be, it does no harm.
    pub fn end_game(&mut self, play: &mut Play) {
        let _ = self.autosave.delete(&mut play.disk(), &Directory::here());
        if !self.directory.is_here() {
            let _ = self.autosave.delete(&mut play.disk(), &self.directory);
        }
    }

    /// Makes sure that the game is on a disk, and returns the words that say where, if any.
    fn keep_for_good(&mut self, play: &mut Play, occasion: Occasion) -> Flow<Result<Line, Line>> {
        if !play.is_worth_keeping() {
            return Ok(Ok(say!("")));
        }
        let last_used = if self.has_moved { self.directory.clone() } else { Directory::here() };
        if play.state.safety.is_past_autosave
            || !self.autosave.is_latest(&mut play.disk(), &last_used)
        {
            if occasion == Occasion::Leaving {
                play.console.announce(SAVING);
            }
            if let Err(failure) = self.keep(play, occasion)? {
                let is_in_a_slot = !play.state.safety.is_past_slot;
                return Ok(if is_in_a_slot { Ok(say!("")) } else { Err(failure) });
            }
        }
        Ok(Ok(if self.has_moved {
            let place = self.directory.prefix();
            say!("The game is kept in {}. To open it, press S, then D, and name that place.", place)
        } else {
            say!("The game is kept: choose continue on the title screen.")
        }))
    }

    /// Makes the autosave. If the current directory will not take it, it follows the player to
    /// the one that he named.
    fn keep(&mut self, play: &mut Play, occasion: Occasion) -> Flow<Result<(), Line>> {
        let mut outcome = self.keep_in(play, &Directory::here(), occasion)?;
        self.has_moved = outcome.is_err() && !self.directory.is_here();
        if self.has_moved {
            outcome = self.keep_in(play, &self.directory.clone(), occasion)?;
        }
        self.has_warned &= outcome.is_err();
        play.state.safety.is_failing = outcome.is_err();
        play.state.safety.is_past_autosave = outcome.is_err();
        play.show_safety();
        play.console.keyboard.was_busy();
        Ok(outcome)
    }

    fn keep_in(
        &mut self,
        play: &mut Play,
        directory: &Directory,
        occasion: Occasion,
    ) -> Flow<Result<(), Line>> {
        loop {
            let header = pack(play);
            let is_urgent = occasion != Occasion::TurnEnd;
            let written = self.autosave.write(&mut play.disk(), directory, &header, is_urgent);
            let may_ask = written == Err(Fault::Crowded) && occasion != Occasion::Unattended;
            if !may_ask || !catalogue::make_room(play.console, directory)? {
                let path = directory.path_of(SaveName::LATEST);
                return Ok(written.map_err(|fault| fault.writing(&path)));
            }
        }
    }
}

fn pack(play: &mut Play) -> Header {
    play.console.hush();
    format::pack(&mut play.console.banks(), play.game, play.minds, play.state.mail)
}

fn unpack(play: &mut Play, header: &Header) -> Result<(), Fault> {
    let banks = &mut play.console.banks();
    if play.state.is_under_way {
        snapshot::take(banks, Bank::Present, play.game);
    }
    let unpacked = format::unpack(banks, header, play.game, play.minds);
    if unpacked.is_err() && play.state.is_under_way {
        snapshot::restore(banks, Bank::Present, play.game);
    }
    unpacked
}
