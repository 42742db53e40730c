//! The preferences, the hall of fame and the report, between the game and their files.

use super::play::Play;
use crate::base::text::Line;
use crate::rules::Viewer;
use crate::storage::report::{Report, Row};
use crate::storage::{Feat, Roll, Terms};
use crate::ui::screens::fame::Honours;
use crate::ui::screens::settings;
use crate::ui::toolkit::{Console, Flow};

pub fn write_preferences(console: &mut Console) -> Result<(), Line> {
    if !core::mem::take(&mut console.settings.unwritten) {
        return Ok(());
    }
    console.hush();
    console.settings.stored.write(&mut console.machine.disk())
}

/// Shows the settings, and returns why they could not be written, if they could not.
pub fn change_settings(console: &mut Console) -> Flow<Option<Line>> {
    settings::show(console)?;
    Ok(write_preferences(console).err())
}

/// Reads the hall, and enters a new victory in it if there is one.
pub fn enter_fame(console: &mut Console, feat: Option<(Feat, Terms)>) -> Honours {
    console.hush();
    console.machine.disk().locked(b"FAME.TXT", |disk| {
        let (mut roll, mut complaint) = Roll::read(disk);
        // The same victory can be played again from a save.
        let known = feat.and_then(|(feat, _)| roll.rank_of(&feat));
        let rank = feat.and_then(|(feat, terms)| roll.insert(feat, terms));
        if rank != known {
            complaint = roll.write(disk).err().or(complaint);
        }
        Honours { roll, rank, complaint }
    })
}

/// The file of `/REPORT`, if there is one.
pub struct Reporter<'a> {
    pub report: Option<Report<'a>>,
    /// Whether the game never waits for a key, so that the file can stay open.
    pub is_unattended: bool,
    /// The first thing that went wrong with it.
    pub failure: Option<Line>,
}

impl Reporter<'_> {
    /// Adds the rows of a turn that has ended. Returns a failure, if it is the first.
    pub fn add_turn(&mut self, play: &mut Play, ms: u32) -> Option<&Line> {
        let report = self.report.as_mut()?;
        let mut outcome = write_rows(report, play, ms);
        if outcome.is_err() || !self.is_unattended {
            outcome = outcome.and(report.close(&mut play.disk()));
        }
        self.note(outcome)
    }

    pub fn close(&mut self, play: &mut Play) -> Option<&Line> {
        let outcome = self.report.as_mut()?.close(&mut play.disk());
        self.note(outcome)
    }

    fn note(&mut self, outcome: Result<(), Line>) -> Option<&Line> {
        let failure = outcome.err().filter(|_| self.failure.is_none())?;
        Some(self.failure.insert(failure))
    }
}

fn write_rows(report: &mut Report, play: &mut Play, ms: u32) -> Result<(), Line> {
    let hash = play.game.hash();
    let view = play.game.view(Viewer::Spectator);
    for lord in view.seated() {
        let standing = view.standing(lord);
        let row = Row {
            turn: view.turn(),
            lord: *view.name(lord),
            ducats: standing.ducats,
            squares: standing.squares,
            pieces: view.muster(lord).iter().sum::<u8>().into(),
            points: standing.points,
            won: view.winner() == Some(lord),
            hash,
            ms,
        };
        report.write(&mut play.console.machine.disk(), &row)?;
    }
    Ok(())
}
