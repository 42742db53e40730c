//! One game, phase by phase.

use super::{Session, tape, tutorial};
use crate::machine::Shelf;
use crate::rules::{Lord, Phase, Viewer};
use crate::say;
use crate::storage::Speed;
use crate::ui::map::Animation;
use crate::ui::screens::demesne::Epithets;
use crate::ui::toolkit::Flow;

impl Session<'_, '_> {
    #[inline(never)]
    pub(super) fn play(&mut self) -> Flow {
        (self.table.in_play, self.table.watching) = (true, self.options.watch);
        self.ending.message = say!(super::FAREWELL);
        self.note_turn_start();
        let mut played = 0u16;
        loop {
            match (self.game.phase(), self.game.acting()) {
                (_, Some(lord)) if self.humans().has(lord) => self.human_part(lord)?,
                (_, Some(lord)) => self.computer_part(lord)?,
                (Phase::Marshall, _) => self.marshall()?,
                (Phase::Status, _) => self.status()?,
                (Phase::Over, _) => return self.finish(),
                _ => {
                    self.advance();
                    self.close_turn()?;
                    self.tell_the_fallen()?;
                    played = played.saturating_add(1);
                    if self.options.turns == Some(played) && self.game.phase() != Phase::Over {
                        self.ending.message = say!(
                            "Stopped after turn {}; seed {}.",
                            self.game.turn(),
                            self.game.setup().seed
                        );
                        return Ok(());
                    }
                }
            }
        }
    }

    pub(super) fn epithets(&self) -> Epithets {
        Lord::ALL.map(|lord| self.minds[lord].temperament())
    }

    /// Notes what the turn's end will be compared with.
    pub(super) fn note_turn_start(&mut self) {
        self.table.prices = self.game.view(Viewer::Public).price_index();
        self.table.playing = self.humans();
    }

    pub(super) fn touch(&mut self) {
        (self.table.unsaved, self.table.behind) = (true, true);
    }

    /// Does some of the game's own work, and counts the time.
    #[inline(never)]
    fn work(&mut self, work: &mut dyn FnMut(&mut Self)) {
        self.console.hush();
        let start = self.console.platform.milliseconds();
        work(self);
        let spent = self.console.platform.milliseconds().wrapping_sub(start);
        self.table.milliseconds = self.table.milliseconds.wrapping_add(spent);
    }

    #[inline(never)]
    pub(super) fn advance(&mut self) {
        self.work(&mut |session| session.game.advance(None));
    }

    #[inline(never)]
    fn computer_part(&mut self, lord: Lord) -> Flow {
        if self.game.phase() == Phase::Seneschal {
            self.console
                .progress(&say!("{} gives orders...", &self.game.setup().seats[lord].name))?;
        }
        self.work(&mut |session| {
            if let Some(reached) = session.table.lesson {
                tutorial::play_rival(session.game, reached);
            } else if let Some(mut court) = session.game.court() {
                session.minds[lord].act(&mut court);
            }
            session.game.advance(None);
        });
        Ok(())
    }

    #[inline(never)]
    fn marshall(&mut self) -> Flow {
        (self.table.holder, self.table.replayable) = (None, !self.humans().is_empty());
        if self.table.replayable {
            tape::shelve(self.console.platform, Shelf::Replay, self.game);
        }
        if let Some(reached) = &mut self.table.lesson {
            *reached = tutorial::progress(self.game, *reached);
        }
        let audience = self.audience();
        // Where a lord was looking is his own affair.
        let viewport =
            if let Viewer::Lord(_) = audience { self.table.viewport } else { Default::default() };
        if self.console.settings.fast || self.console.settings.stored.speed == Speed::Off {
            self.console.progress(b"The Marshall carries out the orders...")?;
            self.advance();
            return Ok(());
        }
        let mut flow = Ok(());
        self.work(&mut |session| {
            let mut animation = Animation::new(session.console, audience, viewport);
            session.game.advance(Some(&mut animation));
            flow = animation.flow;
            session.table.milliseconds = session.table.milliseconds.wrapping_sub(animation.spent);
        });
        flow
    }
}
