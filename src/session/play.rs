//! One game, phase by phase.

use super::{Session, tape, tutorial};
use crate::ai::Mind;
use crate::files::{Feat, Place, Row, Slot, Speed};
use crate::platform::Shelf;
use crate::rules::{Lord, Lords, Phase, Viewer};
use crate::say;
use crate::ui::castle::{self, Choice};
use crate::ui::demesne::Epithets;
use crate::ui::{Flow, Leave, Theatre, annals, chronicle, fame, parley, players, prompt, title};

/// How long a status report stays up when nobody is there to press a key.
const GLANCE: u32 = 36;

impl Session<'_, '_> {
    #[inline(never)]
    pub(super) fn play(&mut self) -> Flow {
        (self.table.in_play, self.table.watching) = (true, self.options.watch);
        self.table.prices = self.game.view(Viewer::Public).price_index();
        self.ending.message = say!(super::FAREWELL);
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

    /// The humans who are still playing.
    fn humans(&self) -> Lords {
        if self.table.watching { Lords::NONE } else { self.game.humans().and(self.game.living()) }
    }

    /// Who is looking at the screen between the lords' own parts.
    #[inline(never)]
    fn audience(&self) -> Viewer {
        let mut humans = self.humans();
        match (humans.next(), humans.next()) {
            (Some(lord), None) => Viewer::Lord(lord),
            (None, _) if self.table.watching => Viewer::Spectator,
            _ => Viewer::Public,
        }
    }

    pub(super) fn epithets(&self) -> Epithets {
        Lord::ALL.map(|lord| self.minds[lord].temperament())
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
    fn advance(&mut self) {
        self.work(&mut |session| session.game.advance(None));
    }

    #[inline(never)]
    fn human_part(&mut self, lord: Lord) -> Flow {
        let (view, shared) = (self.game.view(Viewer::Lord(lord)), self.humans().len() > 1);
        let on_map = matches!(view.phase(), Phase::Informers | Phase::Seneschal);
        if on_map || parley::has_business(&view, lord) {
            if on_map || shared && self.table.holder != Some(lord) {
                title::hand_over(self.console, &view, lord, shared)?;
            }
            self.table.holder = Some(lord);
            let epithets = self.epithets();
            if on_map {
                self.take_orders(lord)?;
            } else if let Some(mut court) = self.game.court() {
                parley::hold(self.console, &mut court, &epithets)?;
            }
            if shared {
                self.console.busy(b"");
            }
        }
        self.touch();
        self.advance();
        Ok(())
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
        let lens =
            if let Viewer::Lord(_) = audience { self.table.lens } else { Default::default() };
        if self.console.fast || self.console.preferences.speed == Speed::Off {
            self.console.progress(b"The Marshall carries out the orders...")?;
            self.advance();
            return Ok(());
        }
        let mut flow = Ok(());
        self.work(&mut |session| {
            let mut theatre = Theatre::new(session.console, audience, lens);
            session.game.advance(Some(&mut theatre));
            flow = theatre.flow;
            session.table.milliseconds = session.table.milliseconds.wrapping_sub(theatre.spent);
        });
        flow
    }

    /// Writes a turn that has ended into the annals and the report.
    #[inline(never)]
    fn close_turn(&mut self) -> Flow {
        #[cfg(not(target_os = "none"))]
        assert_eq!(self.game.audit(), Ok(()), "the game contradicts itself");
        self.table.holder = None;
        self.touch();
        annals::record(self.console.platform, &self.game.view(Viewer::Public));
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
    fn status(&mut self) -> Flow {
        if self.table.watching {
            let view = self.game.view(Viewer::Spectator);
            if self.console.fast {
                Theatre::scene(self.console, &view, &Default::default(), b"ESC ESC leaves");
            } else {
                castle::draw(self.console, &view, self.table.prices);
            }
            self.console.pause(GLANCE)?;
        } else if !self.hold_court()? {
            return Ok(());
        }
        if !self.table.watching {
            self.console.busy(b"");
        }
        self.table.watching |= self.humans().is_empty();
        self.table.prices = self.game.view(Viewer::Public).price_index();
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
        castle::draw(self.console, &self.game.view(self.audience()), self.table.prices);
        self.autosave()?;
        loop {
            castle::draw(self.console, &self.game.view(self.audience()), self.table.prices);
            let choice = castle::ask(self.console, notice.take())?;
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
                    Some(Ok(())) => return Ok(false),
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
    fn finish(&mut self) -> Flow {
        self.table.in_play = false;
        if self.table.owns_autosave && !self.options.watch {
            // There is nothing to continue. If it cannot be removed, it does no harm.
            let _ = self.console.platform.remove(&Place::here().path(Slot::Auto));
        }
        let view = self.game.view(Viewer::Public);
        let (setup, turns) = (view.setup(), view.turn());
        let winner = view.winner().map_or(&b"Nobody"[..], |lord| view.name(lord).as_bytes());
        self.ending.message = say!("{} won on turn {}; seed {}.", winner, turns, setup.seed);
        if self.options.watch && self.console.fast {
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
        let honours = feat.map(|feat| fame::enter(self.console, Some(feat)));
        chronicle::victory(self.console, &view)?;
        chronicle::show(self.console, &view)?;
        honours.map_or(Ok(()), |honours| fame::show(self.console, &honours))
    }
}
