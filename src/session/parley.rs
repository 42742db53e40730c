//! A human's part in the Chamberlain's phase.

use super::Session;
use crate::rules::{Command, Lord, Phase, Viewer};
use crate::ui::screens::parley::Parley;
use crate::ui::toolkit::Flow;

impl Session<'_, '_> {
    pub(super) fn hold_parley(&mut self, lord: Lord) -> Flow {
        let viewer = Viewer::Lord(lord);
        let epithets = self.epithets();
        let parley = &mut Parley::new(&epithets);
        match self.game.phase() {
            Phase::Offers => {
                while let Some(offer) = parley.offer(self.console, &self.game.view(viewer), lord)? {
                    if self.give(parley, viewer, offer)? {
                        break;
                    }
                }
            }
            Phase::Answers => {
                for other in self.game.view(viewer).suppliants() {
                    let view = self.game.view(viewer);
                    if let Some(answer) = parley.quarter(self.console, &view, other)? {
                        self.give(parley, viewer, answer)?;
                    }
                }
                while let Some(answer) =
                    parley.answer(self.console, &self.game.view(viewer), lord)?
                {
                    self.give(parley, viewer, answer)?;
                }
            }
            _ => {
                for ally in self.game.view(viewer).allies(lord) {
                    while let Some(trade) =
                        parley.trade(self.console, &self.game.view(viewer), ally)?
                    {
                        if self.give(parley, viewer, trade)? {
                            break;
                        }
                    }
                }
            }
        }
        Ok(())
    }

    /// Gives a command and shows what came of it. Says whether it was done.
    fn give(&mut self, parley: &mut Parley, viewer: Viewer, command: Command) -> Flow<bool> {
        let result = self.game.command(command);
        parley.tell(self.console, &self.game.view(viewer), command, result)?;
        Ok(result.is_ok())
    }
}
