//! Passing the one screen among the humans, so that none sees another's secrets.

use super::Session;
use crate::rules::{Lord, Lords, Phase, Viewer};
use crate::ui::orders::report;
use crate::ui::screens::{hand_over, parley};
use crate::ui::toolkit::Flow;

impl Session<'_, '_> {
    /// The humans who are still playing.
    pub(super) fn humans(&self) -> Lords {
        if self.table.watching { Lords::NONE } else { self.game.humans().and(self.game.living()) }
    }

    /// Who is looking at the screen between the lords' own parts.
    #[inline(never)]
    pub(super) fn audience(&self) -> Viewer {
        let mut humans = self.humans();
        match (humans.next(), humans.next()) {
            (Some(lord), None) => Viewer::Lord(lord),
            (None, _) if self.table.watching => Viewer::Spectator,
            _ => Viewer::Public,
        }
    }

    #[inline(never)]
    pub(super) fn human_part(&mut self, lord: Lord) -> Flow {
        let answering =
            self.game.phase() == Phase::Answers && self.game.view(Viewer::Public).max_allies() > 0;
        if answering {
            self.call_the_uncourted(Lords::first(lord as u8))?;
            self.table.called = self.table.called.with(lord);
        }
        let (view, shared) = (self.game.view(Viewer::Lord(lord)), self.humans().len() > 1);
        let on_map = matches!(view.phase(), Phase::Informers | Phase::Seneschal);
        if on_map || parley::has_business(&view, lord) {
            if on_map || shared && self.table.holder != Some(lord) {
                hand_over::show(self.console, &view, lord, shared)?;
            }
            self.table.holder = Some(lord);
            if on_map {
                self.take_orders(lord)?;
            } else {
                self.hold_parley(lord)?;
            }
            if shared {
                self.console.busy(b"");
            }
        }
        self.touch();
        self.advance();
        let next = self.game.acting().filter(|_| self.game.phase() == Phase::Answers);
        if answering && !next.is_some_and(|next| self.humans().has(next)) {
            self.call_the_uncourted(self.humans())?;
        }
        Ok(())
    }

    /// When one human has offers to answer, the others are called too, so that none can tell who.
    #[inline(never)]
    fn call_the_uncourted(&mut self, lords: Lords) -> Flow {
        for lord in lords.and(self.humans()).except(self.table.called) {
            let (view, epithets) = (self.game.view(Viewer::Lord(lord)), self.epithets());
            if self.table.holder.replace(lord) != Some(lord) {
                hand_over::show(self.console, &view, lord, true)?;
            }
            parley::no_offers(self.console, &view, &epithets)?;
            self.table.called = self.table.called.with(lord);
            self.console.busy(b"");
        }
        Ok(())
    }

    /// Gives each human who went out this turn his last report.
    #[inline(never)]
    pub(super) fn tell_the_fallen(&mut self) -> Flow {
        let (before, now) = (self.table.playing, self.humans());
        for lord in before.except(now).filter(|_| self.game.phase() != Phase::Over) {
            let view = self.game.view(Viewer::Lord(lord));
            if before.len() > 1 {
                hand_over::show(self.console, &view, lord, true)?;
            }
            report::farewell(self.console, &view, lord)?;
        }
        Ok(())
    }
}
