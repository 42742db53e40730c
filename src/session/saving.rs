//! Saves: the game, the computer lords' minds and the history, in that order.

use super::tape::{self, Tape};
use super::{Session, Table};
use crate::base::text::Line;
use crate::machine::Shelf;
use crate::rules::Viewer;
use crate::say;
use crate::storage::history;
use crate::storage::{self, HEADER_BYTES, Place, Slot, Summary};
use crate::ui::screens::slots::{self, Request};
use crate::ui::toolkit::{Flow, Leave, prompt};

impl Session<'_, '_> {
    #[inline(never)]
    fn save(&mut self, place: &Place, slot: Slot) -> Result<(), Line> {
        self.console.hush();
        let mut tape = Tape::new(self.console.platform, Shelf::File, HEADER_BYTES, None);
        self.game.save(&mut tape);
        for lord in self.game.seated() {
            self.minds[lord].archive(&mut tape, self.game.setup());
        }
        history::archive(
            &mut tape,
            Tape::platform,
            history::turns(&self.game.view(Viewer::Public)),
        );
        let (summary, end) = (Summary::new(self.game.setup(), self.game.turn()), tape.at);
        storage::save_as(
            self.console.platform,
            place,
            slot,
            &summary,
            end,
            crate::base::archive::FORMAT,
        )
    }

    /// Draws the list of slots, and returns a bit for each that holds a file.
    fn list_slots(&mut self, saving: bool, complaint: Option<Line>) -> u16 {
        self.console.hush();
        let first_path = self.place.path(Slot::Game(0));
        slots::draw(&mut self.console.screen, saving, &first_path, complaint.as_ref());
        // An empty drive is slow to say so, and need not do it for every slot.
        let absent = self.console.platform.free_space(&first_path).is_err();
        let count = if absent {
            1
        } else if saving {
            10
        } else {
            11
        };
        let mut taken = 0;
        for number in 0..count {
            let slot = if number < 10 { Slot::Game(number) } else { Slot::Auto };
            let found = storage::peek(self.console.platform, &self.place, slot);
            if !absent && !matches!(found, Ok(None)) {
                taken |= 1 << number;
            }
            slots::list(&mut self.console.screen, slot, found);
        }
        taken
    }

    /// Asks for a slot, under a complaint about the last try if there is one.
    fn ask_for_slot(&mut self, saving: bool, complaint: Option<Line>) -> Flow<Option<Slot>> {
        let mut taken = self.list_slots(saving, complaint);
        loop {
            match slots::ask(self.console, saving)? {
                Request::Back => return Ok(None),
                Request::Slot(Slot::Game(number)) if saving && taken >> number & 1 != 0 => {
                    if slots::may_overwrite(self.console, number)? {
                        return Ok(Some(Slot::Game(number)));
                    }
                }
                Request::Slot(slot) => return Ok(Some(slot)),
                Request::Directory => {
                    let mut complaint = None;
                    match slots::ask_directory(self.console)?.map(|typed| Place::new(&typed)) {
                        Some(Ok(place)) => self.place = place,
                        Some(Err(why)) => complaint = Some(why),
                        None => {}
                    }
                    taken = self.list_slots(saving, complaint);
                }
            }
        }
    }

    /// Asks for a slot until the game is saved, and returns the good news; none if he gives up.
    #[inline(never)]
    pub(super) fn ask_and_save(&mut self) -> Flow<Option<Line>> {
        if self.table.lesson.is_some() {
            return Ok(Some(say!("The tutorial is too short to save.")));
        }
        let mut complaint = None;
        while let Some(slot) = self.ask_for_slot(true, complaint)? {
            let place = self.place.clone();
            self.console.busy(b"Saving...");
            let Err(mut failure) = self.save(&place, slot) else {
                self.table.unsaved = false;
                return Ok(Some(say!("Saved as {}.", &place.path(slot))));
            };
            failure.then(" Try again, or try another drive.");
            complaint = Some(failure);
        }
        Ok(None)
    }

    /// If this disk will not take it, the autosave follows the player to the place that he named.
    #[inline(never)]
    fn save_auto(&mut self) -> Result<(), Line> {
        let (here, named) = (Place::here(), self.place.clone());

        let outcome = self.save(&here, Slot::Auto);
        self.table.owns_autosave |= outcome.is_ok();
        if outcome.is_err() && !named.is_here() { self.save(&named, Slot::Auto) } else { outcome }
    }

    fn keeps_autosave(&self) -> bool {
        self.table.in_play
            && self.table.behind
            && !self.table.watching
            && self.table.lesson.is_none()
    }

    #[inline(never)]
    pub(super) fn autosave(&mut self) -> Flow {
        if !self.keeps_autosave() {
            return Ok(());
        }
        self.console.show();
        match self.save_auto() {
            Ok(()) => (self.table.behind, self.warned) = (false, false),
            Err(failure) if !core::mem::replace(&mut self.warned, true) => {
                prompt::tell(
                    self.console,
                    &say!(
                        "The autosave failed. {} You can play on, and save to another drive.",
                        &failure
                    ),
                )?;
            }
            Err(_) => {}
        }
        Ok(())
    }

    /// Keeps the orders given so far, unless that would cost another game its autosave.
    #[inline(never)]
    pub(super) fn save_on_leaving(&mut self, leave: Leave) {
        let here = Place::here();
        if !self.keeps_autosave() || self.ending.code != 0 {
            return;
        }
        let vacant = matches!(storage::peek(self.console.platform, &here, Slot::Auto), Ok(None));
        if self.table.owns_autosave || vacant || leave == Leave::Hangup && self.table.unsaved {
            let kept = say!("The game is kept: choose continue on the title screen.");
            self.ending.message = self.save_auto().err().unwrap_or(kept);
        }
    }

    /// None if the player opens nothing.
    #[inline(never)]
    pub(super) fn ask_and_load(&mut self) -> Flow<Option<Result<(), Line>>> {
        let slot = self.ask_for_slot(false, None)?;
        let place = self.place.clone();
        Ok(slot.map(|slot| self.load(&place, slot)))
    }

    /// If it fails, the game on the table is as it was.
    #[inline(never)]
    pub(super) fn load(&mut self, place: &Place, slot: Slot) -> Result<(), Line> {
        self.console.hush();
        let storage::Loaded { version, end } = storage::load(self.console.platform, place, slot)?;
        if self.table.in_play {
            tape::shelve(self.console.platform, Shelf::Present, self.game);
        }
        let mut tape = Tape::new(self.console.platform, Shelf::File, HEADER_BYTES, Some(end));
        tape.version = version;
        self.game.load(&mut tape);
        let mut minds = *self.minds;
        for lord in self.game.seated() {
            minds[lord] = crate::ai::Mind::new(self.game.setup(), lord);
            minds[lord].archive(&mut tape, self.game.setup());
        }
        let turns = if tape.rejected { 0 } else { history::turns(&self.game.view(Viewer::Public)) };
        if tape.rejected || tape.at + history::length(turns) != end {
            if self.table.in_play {
                tape::unshelve(self.console.platform, Shelf::Present, self.game);
            }
            return Err(storage::damaged(place, slot));
        }
        history::archive(&mut tape, Tape::platform, turns);
        *self.minds = minds;
        self.table = Table {
            in_play: true,
            owns_autosave: slot == Slot::Auto && place.is_here(),
            ..Table::default()
        };
        Ok(())
    }
}
