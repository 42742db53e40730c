//! The Marshall's phase, acted out on the timer.

use super::painter::Painter;
use super::viewport::Viewport;
use super::{status, worldview};
use crate::machine::COLUMNS;
use crate::rules::{Event, View, Viewer, What, Witness};
use crate::say;
use crate::storage::Speed;
use crate::ui::toolkit::ink::{BRIGHT, NOTICE, PLAIN, WARNING};
use crate::ui::toolkit::screen::{LAST_ROW, MESSAGE_ROW};
use crate::ui::toolkit::{Console, Flow};
use crate::ui::words::news;

/// So many of a lord's own events stay up for the whole time.
const LINGER: u32 = 5;

pub struct Animation<'a, 'b> {
    console: &'a mut Console<'b>,
    viewer: Viewer,
    viewport: Viewport,
    /// Ticks for a round of steps, and for a message.
    pace: (u32, u32),
    /// How many of the viewer's own events have been shown.
    told: u32,
    skipped: bool,
    /// A sum of the last frame, so that a round which shows nothing new takes no time.
    shown: u32,
    /// The milliseconds that the show took.
    pub spent: u32,
    pub flow: Flow,
}

impl<'a, 'b> Animation<'a, 'b> {
    pub fn new(
        console: &'a mut Console<'b>,
        viewer: Viewer,
        mut viewport: Viewport,
    ) -> Animation<'a, 'b> {
        let pace = match console.settings.stored.speed {
            Speed::Slow => (7, 40),
            Speed::Fast => (1, 9),
            _ => (3, 22),
        };
        viewport.hidden = (0, 0);
        Animation {
            console,
            viewer,
            viewport,
            pace,
            told: 0,
            skipped: false,
            shown: 0,
            spent: 0,
            flow: Ok(()),
        }
    }

    /// Draws the world with `title` on the bar. With no one lord's place to look at, it shows it all.
    pub fn scene(console: &mut Console, view: &View, viewport: &Viewport, title: &[u8]) {
        if view.lord().is_none() && view.setup().size > 1 {
            worldview::draw(&mut console.screen, view);
        } else {
            Painter::new(console, view, viewport).pieces(false);
        }
        status::bar(&mut console.screen, view, title);
        console.screen.clear_rows(MESSAGE_ROW, 1);
        worldview::legend(&mut console.screen, view, LAST_ROW);
    }

    fn act(&mut self, view: &View, event: &Event) -> Flow {
        let grid = view.grid();
        let own = view.lord().is_some_and(|lord| event.involves(lord));
        if let Some(square) = event.square.filter(|_| own) {
            self.viewport.jump(grid, square);
        }
        let cell = event.square.and_then(|square| self.viewport.cell(grid, square));
        let announced =
            matches!(event.what, What::Round | What::Stormed | What::Fallen | What::Ablaze)
                || event.what == What::Spell && (view.lord().is_none() || event.square.is_some());
        if !own && !announced && cell.is_none() && view.lord().is_some() {
            return Ok(());
        }
        let console = &mut *self.console;
        Animation::scene(console, view, &self.viewport, b"Marshall's phase");
        let screen = &mut console.screen;
        let ticks = if event.what == What::Round {
            let map = screen.cells.iter().take(22 * COLUMNS);
            let sum = map.fold(0u32, |sum, &cell| sum.rotate_left(3).wrapping_add(cell.into()));
            if core::mem::replace(&mut self.shown, sum) == sum {
                return Ok(());
            }
            screen.line(MESSAGE_ROW, PLAIN, &say!("`SPACE` skips"));
            self.pace.0
        } else {
            if let Some(cell) = cell.filter(|_| view.lord().is_some() || view.setup().size == 1) {
                for cell in screen.cells.iter_mut().skip(cell).take(2) {
                    *cell = *cell & 0xFF | 0x7000;
                }
            }
            let ink = if news::hurts(view, event) {
                WARNING
            } else if own {
                BRIGHT
            } else {
                NOTICE
            };
            screen.line(MESSAGE_ROW, ink, &news::describe(view, event));
            console.play(news::sound(view, event));
            // In a great war the report is the place to read it all.
            self.told += u32::from(own);
            self.pace.1
                / if !own {
                    4
                } else if self.told > LINGER {
                    2
                } else {
                    1
                }
        };
        // A replay is paced even with /FAST, as it was asked for.
        let key = console.wait(ticks)?;
        self.skipped = key.is_some();
        if key == Some(crate::machine::Key::Escape) { console.keyboard.escape() } else { Ok(()) }
    }
}

impl Witness for Animation<'_, '_> {
    fn viewer(&self) -> Viewer {
        self.viewer
    }

    fn witness(&mut self, view: &View, event: Event) {
        if !self.skipped && self.flow.is_ok() {
            let start = self.console.platform.milliseconds();
            self.flow = self.act(view, &event);
            self.spent += self.console.platform.milliseconds().wrapping_sub(start);
            if self.skipped {
                self.console.hush();
            }
        }
    }
}
