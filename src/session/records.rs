//! The preferences and the hall of fame, between their screens and their files.

use super::Session;
use crate::base::text::Line;
use crate::storage::{Feat, Hall};
use crate::ui::screens::fame::Honours;
use crate::ui::screens::settings;
use crate::ui::toolkit::Flow;

impl Session<'_, '_> {
    pub(super) fn write_preferences(&mut self) -> Result<(), Line> {
        let settings = &mut self.console.settings;
        if !core::mem::take(&mut settings.unwritten) {
            return Ok(());
        }
        settings.stored.save(self.console.platform)
    }

    /// Shows the settings, and returns why they could not be written, if they could not.
    pub(super) fn change_settings(&mut self) -> Flow<Option<Line>> {
        settings::show(self.console)?;
        Ok(self.write_preferences().err())
    }

    /// Reads the hall, and enters a new victory in it if there is one.
    pub(super) fn enter_fame(&mut self, feat: Option<Feat>) -> Honours {
        self.console.hush();
        let (mut hall, mut complaint) = Hall::load(self.console.platform);
        // The same victory can be played again from a save.
        let known = hall.feats.iter().position(|old| feat.is_some() && *old == feat);
        let rank = known.or_else(|| hall.insert(feat?));
        if rank != known {
            complaint = hall.save(self.console.platform).err().or(complaint);
        }
        Honours { hall, rank, complaint }
    }
}
