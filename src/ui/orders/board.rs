//! The map as it stands during orders, with its cursor, its lines and the tutorial's lesson.

use crate::base::text::Line;
use crate::machine::Key;
use crate::rules::{Phase, View};
use crate::say;
use crate::ui::content::Page;
use crate::ui::map::{Painter, Viewport, status};
use crate::ui::toolkit::ink::{Ink, NOTICE};
use crate::ui::toolkit::{Console, Flow, compass, pages};
use crate::ui::words::Count;

/// The rows that a lesson takes.
pub const LESSON_ROWS: u8 = 4;
/// Ticks between the frames of a fire.
const FLICKER: u32 = 4;

pub struct Board {
    pub viewport: Viewport,
    pub message: Option<(Ink, Line)>,
    /// The tutorial's lesson, shown above the map.
    pub lesson: Option<Page>,
    /// Keys that may come next only by habit, such as the answer to a question that was refused.
    pub muffled: &'static [u8],
}

impl Board {
    pub fn notify(&mut self, message: Line) {
        self.message = Some((NOTICE, message));
    }

    /// Draws all but the message line. `overlay` draws between the land and the pieces.
    pub fn draw(&self, console: &mut Console, view: &View, overlay: &mut dyn FnMut(&mut Painter)) {
        let mut painter = Painter::new(console, view, &self.viewport);
        overlay(&mut painter);
        painter.pieces(true);
        painter.cursor();
        if let Some(lesson) = self.lesson {
            console.screen.clear_rows(0, usize::from(LESSON_ROWS));
            pages::print(console, lesson, 1, 0);
            console.screen.rule(usize::from(LESSON_ROWS) - 1, b"Tutorial");
        }
        let note = match view.pieces().filter(|piece| piece.is_idle()).count() {
            _ if view.phase() == Phase::Informers => {
                say!("{} left", Count(view.figures_left().into(), "figure"))
            }
            0 => say!("All have orders"),
            idle => say!("{} without orders", idle),
        };
        status::bar(&mut console.screen, view, &note);
        let keys =
            if view.phase() == Phase::Informers { "`H`elp" } else { "`H`elp  `Q` ends orders" };
        status::square(&mut console.screen, view, self.viewport.cursor, &say!(keys));
    }

    /// The next key; none when it is time to draw a fire's next frame.
    pub fn key(console: &mut Console, view: &View) -> Flow<Option<Key>> {
        console.wait(if view.fires() > 0 { FLICKER } else { u32::MAX })
    }

    /// Moves the cursor or the map, if the key is for that.
    pub fn steer(&mut self, console: &Console, view: &View, key: Key) -> bool {
        let grid = view.grid();
        let square = match key {
            Key::Click(column, row) | Key::RightClick(column, row) => {
                self.viewport.square_at(grid, column, row)
            }
            _ => compass::direction(key, console.settings.c64)
                .map(|direction| grid.step(self.viewport.cursor, direction)),
        };
        let Some(square) = square else { return false };
        if let Key::RightClick(..) = key {
            self.viewport.centre(grid, square);
        }
        self.viewport.point(grid, square);
        true
    }
}
