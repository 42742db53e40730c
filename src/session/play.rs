//! The game in play, and what is known of it that no save holds.

use crate::ai::Mind;
use crate::base::text::Line;
use crate::machine::Disk;
use crate::rules::{Game, Lord, Lords, MAX_LORDS, Origin, Viewer};
use crate::storage::Summary;
use crate::storage::save::Envelope;
use crate::ui::map::Viewport;
use crate::ui::map::spot::Overlay;
use crate::ui::screens::demesne::Epithets;
use crate::ui::toolkit::{Console, Pulse, Waiting};

pub struct Play<'a, 'b> {
    pub console: &'a mut Console<'b>,
    pub game: &'a mut Game,
    pub minds: &'a mut [Mind; MAX_LORDS],
    pub state: State,
}

/// It begins afresh with each game that is started or opened.
#[derive(Default)]
pub struct State {
    /// Whether there is a game that has not yet ended.
    pub is_under_way: bool,
    /// No human takes part any longer, or ever did.
    pub is_watched: bool,
    /// The humans who have been shown a scenario's briefing.
    pub briefed: Lords,
    /// Whether the game has been played to its end.
    pub is_finished: bool,
    pub safety: Safety,
    /// For a game by mail.
    pub mail: Option<Envelope>,
    /// Whether its holder has given his password, and whether he has been shown the last turn.
    pub is_admitted: bool,
    pub is_up_to_date: bool,
    /// Why it cannot go on here.
    pub parting: Option<Line>,
    /// Whether `Bank::Replay` holds the last Marshall's phase.
    pub has_replay: bool,
    /// The humans who began the turn.
    pub playing: Lords,
    /// Those who ended their last orders with none given, and need not be asked if they mean it.
    pub passing: Lords,
    pub viewport: Viewport,
    pub overlays: [Overlay; MAX_LORDS],
    /// The price index as the turn began.
    pub prices: u8,
    /// This turn's computing time.
    pub milliseconds: u32,
    pub pulse: Pulse,
}

/// How far the disk has kept up with the game.
#[derive(Default)]
pub struct Safety {
    /// Whether the game has moved on since it was started or opened.
    pub has_changed: bool,
    /// Whether it has since the player saved it in a slot, and since the autosave.
    pub is_past_slot: bool,
    pub is_past_autosave: bool,
    /// Whether the last autosave failed.
    pub is_failing: bool,
}

impl Play<'_, '_> {
    pub fn disk(&mut self) -> Disk<'_> {
        // Nothing would end a note while the disk works.
        self.console.hush();
        self.console.machine.disk()
    }

    pub fn reset(&mut self, state: State) {
        self.state = state;
        self.show_safety();
    }

    /// The humans who are still playing.
    pub fn humans(&self) -> Lords {
        if self.state.is_watched { Lords::NONE } else { self.game.humans().and(self.game.living()) }
    }

    /// Who is looking at the screen between the lords' own parts.
    pub fn audience(&self) -> Viewer {
        let mut humans = self.humans();
        match (humans.next(), humans.next()) {
            (Some(lord), None) => Viewer::Lord(lord),
            (None, _) if self.state.is_watched => Viewer::Spectator,
            _ => Viewer::Public,
        }
    }

    pub fn origin(&self) -> Origin {
        self.game.view(Viewer::Public).plot().origin
    }

    pub fn epithets(&self) -> Epithets {
        Lord::ALL.map(|lord| self.minds[lord].temperament())
    }

    pub fn summary(&self) -> Summary {
        Summary::new(self.game.setup(), self.game.turn())
    }

    /// Gives each lord of a new game his mind.
    pub fn make_minds(&mut self) {
        for lord in self.game.seated() {
            self.minds[lord] = Mind::new(self.game.setup(), lord);
        }
    }

    /// Settles the map's look before it is first painted, as the lords' names are written round it.
    pub fn choose_look(&mut self) {
        self.console.choose_look();
        for seat in &self.game.setup().seats {
            self.console.screen.make_legible(seat.name.as_bytes());
        }
    }

    /// Notes what the turn's end will be compared with.
    pub fn note_turn_start(&mut self) {
        self.state.prices = self.game.view(Viewer::Public).price_index();
        self.state.playing = self.humans();
    }

    /// Notes that the game differs from every save of it.
    pub fn touch(&mut self) {
        let safety = &mut self.state.safety;
        safety.has_changed = true;
        safety.is_past_slot = true;
        safety.is_past_autosave = true;
        self.show_safety();
    }

    /// Whether anybody would miss this game.
    pub fn is_worth_keeping(&self) -> bool {
        self.state.is_under_way && self.state.safety.has_changed && self.has_an_autosave()
    }

    /// Whether it is of a kind that is saved by itself.
    pub fn has_an_autosave(&self) -> bool {
        !self.state.is_watched && self.origin() != Origin::Tutorial
    }

    /// Puts up the warning on every screen, or takes it down.
    pub fn show_safety(&mut self) {
        let Safety { is_failing, is_past_slot, .. } = self.state.safety;
        self.console.is_unsaved = is_failing && is_past_slot && self.is_worth_keeping();
    }

    /// Does some of the game's own work, and counts the time.
    pub fn work(&mut self, work: &mut dyn FnMut(&mut Self)) {
        self.console.hush();
        let start = self.console.devices().milliseconds();
        work(self);
        let spent = self.console.devices().milliseconds().wrapping_sub(start);
        self.state.milliseconds = self.state.milliseconds.wrapping_add(spent);
    }

    pub fn advance(&mut self) {
        self.work(&mut |play| {
            let waiting = &mut Waiting { console: play.console, pulse: &mut play.state.pulse };
            play.game.advance_observed(waiting);
        });
    }
}
