//! The Marshall's phase, acted out by the clock. A machine that cannot keep up drops frames.

use super::canvas::Canvas;
use super::spot::{Mark, Overlay};
use super::viewport::Viewport;
use super::{lords, status, worldview};
use crate::machine::Key;
use crate::rules::{Fact, Observer, Square, View, Viewer};
use crate::storage::Speed;
use crate::ui::toolkit::ink::{BRIGHT, NOTICE, PLAIN, WARNING};
use crate::ui::toolkit::screen::{BAR_ROW, LAST_ROW, MESSAGE_ROW};
use crate::ui::toolkit::{Console, Flow, Pulse};
use crate::ui::words::news;

/// So many of a lord's own events stay up for the whole time.
const LINGER: u32 = 5;
/// However far behind the show is, it draws a frame after so many ticks.
const LONGEST_STILL: u32 = 5;

/// The ticks for which each thing stays up.
#[derive(Clone, Copy)]
struct Pace {
    round: u32,
    message: u32,
}

pub struct Animation<'a, 'b> {
    console: &'a mut Console<'b>,
    viewer: Viewer,
    canvas: Canvas,
    pace: Pace,
    /// How many of the viewer's own events have been shown.
    told: u32,
    skipped: bool,
    /// A sum of the last frame, so that a round which shows nothing new takes no time.
    shown: u16,
    /// The tick on which the last frame ended, and the ticks that it ran over its time.
    ended: u32,
    late: u32,
    /// The milliseconds that the show took.
    pub spent: u32,
    flow: Flow,
    pulse: Pulse,
}

/// With no one lord's place to look at, a large world is shown whole.
fn shows_whole_world(view: &View) -> bool {
    view.lord().is_none() && view.setup().size > 1
}

/// Draws the map, with a mark on the square of an event.
fn draw_map(console: &mut Console, view: &View, canvas: &mut Canvas, event: Option<Square>) {
    if shows_whole_world(view) {
        return worldview::draw(console, view);
    }
    canvas.spoil();
    let mut frame = canvas.frame(console, view, None);
    if let Some(square) = event {
        frame.mark(square, Mark::Event);
    }
}

fn draw_lines(console: &mut Console, view: &View, title: &[u8]) {
    status::bar(&mut console.screen, view, title);
    console.screen.clear_rows(MESSAGE_ROW, 1);
    lords::draw(console, view, LAST_ROW);
}

impl<'a, 'b> Animation<'a, 'b> {
    pub fn new(console: &'a mut Console<'b>, viewer: Viewer, mut viewport: Viewport) -> Self {
        let pace = match console.settings.stored.speed {
            Speed::Slow => Pace { round: 7, message: 40 },
            Speed::Normal | Speed::Off => Pace { round: 3, message: 22 },
            Speed::Fast => Pace { round: 1, message: 9 },
        };
        viewport.hidden_above = 0;
        viewport.hidden_below = 0;
        let mut pulse = Pulse::default();
        pulse.rest(console);
        Animation {
            pulse,
            ended: console.devices().ticks(),
            console,
            viewer,
            canvas: Canvas::new(viewport, Overlay::None),
            pace,
            told: 0,
            skipped: false,
            shown: 0,
            late: 0,
            spent: 0,
            flow: Ok(()),
        }
    }

    /// Leaves now, if the player asked to during the show.
    pub fn finish(&mut self) -> Flow {
        self.flow.and(self.pulse.heed())
    }

    /// Draws the world as it stands, with `title` on the bar.
    pub fn scene(console: &mut Console, view: &View, title: &[u8]) {
        draw_map(console, view, &mut Canvas::new(Viewport::default(), Overlay::None), None);
        draw_lines(console, view, title);
    }

    /// Whether an event of other lords' is worth showing.
    fn is_worth_showing(&self, view: &View, fact: &Fact) -> bool {
        let announced = matches!(
            fact,
            Fact::Round
                | Fact::Stormed { .. }
                | Fact::Fallen { .. }
                | Fact::Ablaze { .. }
                | Fact::Spell { square: Some(_), .. }
        );
        let viewport = &self.canvas.viewport;
        let on_screen = fact.square().is_some_and(|square| viewport.shows(view.grid(), square));
        announced || on_screen || view.lord().is_none()
    }

    /// How long a message stays up. In a great war the report is the place to read it all.
    fn reading_time(&mut self, own: bool) -> u32 {
        if !own {
            return self.pace.message / 4;
        }
        self.told += 1;
        if self.told > LINGER { self.pace.message / 2 } else { self.pace.message }
    }

    fn act(&mut self, view: &View, fact: &Fact) -> Flow {
        let own = view.lord().is_some_and(|lord| fact.involves(lord));
        let start = self.console.devices().ticks();
        let since = start - self.ended;
        let behind = since < self.late.min(LONGEST_STILL);
        if !own && (behind || !self.is_worth_showing(view, fact)) {
            return Ok(());
        }
        if let Some(square) = fact.square().filter(|_| own) {
            self.canvas.viewport.jump(view.grid(), square);
        }
        draw_map(self.console, view, &mut self.canvas, fact.square());
        let ticks = if *fact == Fact::Round {
            let sum = self.console.screen.checksum(0..BAR_ROW);
            let is_new = core::mem::replace(&mut self.shown, sum) != sum;
            // The rules' own work since the last frame has already taken some of the round.
            if is_new { self.pace.round.saturating_sub(since) } else { 0 }
        } else {
            self.reading_time(own)
        };
        let console = &mut *self.console;
        draw_lines(console, view, b"Marshall's phase");
        let ink = match fact {
            Fact::Round => PLAIN,
            _ if news::hurts(view, fact) => WARNING,
            _ if own => BRIGHT,
            _ => NOTICE,
        };
        let message = news::describe(console, view, fact);
        console.screen.line(MESSAGE_ROW, ink, &message);
        if *fact != Fact::Round {
            console.play(news::sound(view, fact));
        }
        let drawing = console.devices().ticks() - start;
        // A replay is paced even with /FAST, as it was asked for.
        let key = console.wait(ticks.saturating_sub(drawing))?;
        self.ended = console.devices().ticks();
        self.pulse.rest(console);
        self.late = drawing.saturating_sub(ticks);
        self.skipped = key.is_some();
        if key == Some(Key::Escape) {
            console.escape()?;
        }
        Ok(())
    }
}

impl Observer for Animation<'_, '_> {
    fn viewer(&self) -> Option<Viewer> {
        (!self.skipped).then_some(self.viewer)
    }

    fn observe(&mut self, view: &View, fact: Fact) {
        if self.skipped || self.flow.is_err() {
            return;
        }
        let start = self.console.devices().milliseconds();
        self.flow = self.act(view, &fact);
        self.spent += self.console.devices().milliseconds().wrapping_sub(start);
        if self.skipped {
            self.console.hush();
        }
    }

    fn pulse(&mut self) {
        self.pulse.beat(self.console);
    }
}
