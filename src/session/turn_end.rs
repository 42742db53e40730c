//! The end of a turn: the records, the status report and its choices, and the end of the game.

use super::{Session, tutorial};
use crate::ai::Mind;
use crate::rules::{Lords, Viewer};
use crate::say;
use crate::storage::history;
use crate::storage::{Feat, Place, Row, Slot};
use crate::ui::map::Animation;
use crate::ui::screens::standings::{self, Choice};
use crate::ui::screens::{chronicle, fame, players};
use crate::ui::toolkit::{Flow, Leave, prompt};

/// How long a status report stays up when nobody is there to press a key.
const GLANCE: u32 = 36;

impl Session<'_, '_> {
    /// Writes a turn that has ended into the history and the report.
    #[inline(never)]
    pub(super) fn close_turn(&mut self) -> Flow {
        #[cfg(not(target_os = "none"))]
        assert_eq!(self.game.audit(), Ok(()), "the game contradicts itself");
        (self.table.holder, self.table.called) = (None, Lords::NONE);
        self.touch();
        history::record(self.console.platform, &self.game.view(Viewer::Public));
        let ms = core::mem::take(&mut self.table.milliseconds);
        let Some(report) = &self.report else { return Ok(()) };
        let hash = self.game.hash();
        let view = self.game.view(Viewer::Spectator);
        for lord in view.seated() {
            let (standing, pieces) =
                (view.standing(lord), view.muster(lord).iter().sum::<u8>().into());
            let (ducats, squares, points) = (standing.ducats, standing.squares, standing.points);
            let (turn, won) = (view.turn(), view.winner() == Some(lord));
            let row = Row {
                turn,
                lord: *view.name(lord),
                ducats,
                squares,
                pieces,
                points,
                won,
                hash,
                ms,
            };
            let Err(failure) = report.write(self.console.platform, &row) else { continue };
            if let Some(report) = self.report.take() {
                // The first failure is the one to tell.
                let _ = report.close(self.console.platform);
            }
            // A game that people are playing matters more than its report.
            return if self.options.watch {
                Err(self.fail(failure))
            } else {
                prompt::tell(self.console, &failure)
            };
        }
        Ok(())
    }

    #[inline(never)]
    pub(super) fn status(&mut self) -> Flow {
        if self.table.watching {
            let view = self.game.view(Viewer::Spectator);
            if self.console.settings.fast {
                Animation::scene(self.console, &view, b"ESC ESC leaves");
            } else {
                standings::draw(self.console, &view, self.table.prices);
            }
            self.console.pause(GLANCE)?;
        } else if !self.hold_court()? {
            return Ok(());
        }
        if !self.table.watching {
            self.console.busy(b"");
        }
        self.table.watching |= self.humans().is_empty();
        self.note_turn_start();
        self.advance();
        if self.table.lesson.is_some() {
            tutorial::pay_allowance(self.game);
        }
        Ok(())
    }

    /// The status report and its choices. Says whether this game goes on, and not another.
    fn hold_court(&mut self) -> Flow<bool> {
        let beaten =
            say!("Your cause is lost. Go on to watch the rest, or change players to take a lord.");
        let mut notice = self.humans().is_empty().then_some(beaten);
        standings::draw(self.console, &self.game.view(self.audience()), self.table.prices);
        self.autosave()?;
        loop {
            standings::draw(self.console, &self.game.view(self.audience()), self.table.prices);
            let choice = standings::ask(self.console, notice.take())?;
            let abandons =
                matches!(choice, Choice::Load | Choice::Quit) && self.table.lesson.is_none();
            if abandons && self.table.unsaved {
                let kept =
                    if self.table.behind { "is not saved" } else { "is only in the autosave" };
                if !prompt::confirm(
                    self.console,
                    &say!("This game {}. Leave it all the same?", kept),
                )? {
                    continue;
                }
            }
            match choice {
                Choice::GoOn => return Ok(true),
                Choice::Quit => return Err(Leave::Asked),
                Choice::Save => notice = self.ask_and_save()?,
                Choice::Load => match self.ask_and_load()? {
                    Some(Ok(())) => {
                        self.note_turn_start();
                        return Ok(false);
                    }
                    Some(Err(failure)) => prompt::tell(self.console, &failure)?,
                    None => {}
                },
                Choice::ChangePlayers if self.table.lesson.is_some() => {
                    notice = Some(say!("Players can be changed in any game but the tutorial."));
                }
                Choice::ChangePlayers => self.change_players()?,
            }
        }
    }

    #[inline(never)]
    fn change_players(&mut self) -> Flow {
        let epithets = self.epithets();
        while let Some((lord, seat)) =
            players::ask(self.console, &self.game.view(Viewer::Public), &epithets)?
        {
            self.game.reseat(lord, seat);
            self.minds[lord] = Mind::new(self.game.setup(), lord);
            // The last Marshall's phase was kept with the old seats, and so with the old sight.
            self.table.replayable = false;
            self.touch();
        }
        Ok(())
    }

    #[inline(never)]
    pub(super) fn finish(&mut self) -> Flow {
        self.table.in_play = false;
        if self.table.owns_autosave && !self.options.watch {
            // There is nothing to continue. If it cannot be removed, it does no harm.
            let _ = self.console.platform.remove(&Place::here().path(Slot::Auto));
        }
        let view = self.game.view(Viewer::Public);
        let (setup, turns) = (view.setup(), view.turn());
        let winner = view.winner().map_or(&b"Nobody"[..], |lord| view.name(lord).as_bytes());
        self.ending.message = say!("{} won on turn {}; seed {}.", winner, turns, setup.seed);
        if self.options.watch && self.console.settings.fast {
            return Ok(());
        }
        let earned = !self.table.watching && self.table.lesson.is_none();
        let feat = view.winner().filter(|&lord| earned && setup.seats[lord].human).map(|lord| {
            let (name, points) = (*view.name(lord), view.standing(lord).points as u32);
            Feat {
                name,
                points,
                turns,
                lords: setup.lords,
                size: setup.size,
                difficulty: setup.difficulty,
                seed: setup.seed,
            }
        });
        // Entered at once, so that leaving from the victory screen does not lose it.
        let honours = feat.map(|feat| self.enter_fame(Some(feat)));
        let view = self.game.view(Viewer::Public);
        chronicle::victory(self.console, &view)?;
        chronicle::show(self.console, &view)?;
        honours.map_or(Ok(()), |honours| fame::show(self.console, &honours))
    }
}
