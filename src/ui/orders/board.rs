//! The map as it stands during orders, with its cursor, its lines and the tutorial's lesson.

use crate::base::text::Line;
use crate::machine::Key;
use crate::rules::{Phase, Square, Survey, View};
use crate::say;
use crate::ui::content::Page;
use crate::ui::map::spot::Overlay;
use crate::ui::map::{Canvas, Frame, Viewport, lords, status};
use crate::ui::toolkit::ink::{Ink, NOTICE};
use crate::ui::toolkit::{Console, Flow, compass, pages};
use crate::ui::words::Count;

/// The rows that a lesson takes.
const LESSON_ROWS: u8 = 4;

pub struct Board {
    pub canvas: Canvas,
    pub message: Option<(Ink, Line)>,
    /// The tutorial's lesson, shown above the map.
    pub lesson: Option<Page>,
    /// Keys that may come next only by habit, such as the answer to a question that was refused.
    pub muffled: &'static [u8],
}

impl Board {
    /// Opens on the lord's realm, with the cursor on the highest of his pieces there.
    /// A panel covers so many rows at first.
    pub fn new(view: &View, overlay: Overlay, lesson: Option<Page>, panel: u8) -> Board {
        let mut viewport = Viewport::default();
        viewport.hidden_above = if lesson.is_some() { LESSON_ROWS + 1 } else { 1 };
        let grid = view.grid();
        let middle = view.lord().map(|lord| viewport.centre_on_realm(view, lord));
        viewport.hidden_below = panel;
        let chief = view
            .pieces()
            .min_by_key(|piece| (!viewport.shows(grid, piece.square), piece.kind as u8));
        viewport.jump(grid, chief.map(|piece| piece.square).or(middle).unwrap_or_default());
        Board { canvas: Canvas::new(viewport, overlay), message: None, lesson, muffled: b"" }
    }

    pub fn cursor(&self) -> Square {
        self.canvas.viewport.cursor
    }

    /// Moves the cursor, and the map too if it must.
    pub fn jump(&mut self, view: &View, square: Square) {
        self.canvas.viewport.jump(view.grid(), square);
    }

    /// Shows the lord's realm. The cursor comes to its middle if it would be left behind.
    pub fn centre(&mut self, view: &View) {
        let (Some(lord), viewport) = (view.lord(), &mut self.canvas.viewport) else { return };
        let middle = viewport.centre_on_realm(view, lord);
        let mut pointed = *viewport;
        pointed.point(view.grid(), viewport.cursor);
        if pointed != *viewport {
            viewport.cursor = middle;
        }
    }

    /// Leaves so many rows at the foot of the map to a panel.
    pub fn cover(&mut self, rows: u8) {
        self.canvas.viewport.hidden_below = rows;
        self.canvas.spoil();
    }

    pub fn set_overlay(&mut self, overlay: Overlay) {
        if self.canvas.overlay != overlay {
            self.canvas.overlay = overlay;
            self.canvas.spoil();
        }
    }

    pub fn notify(&mut self, message: Line) {
        self.message = Some((NOTICE, message));
    }

    /// Draws all but the message line, with the way of the piece under the cursor.
    pub fn draw(&mut self, console: &mut Console, view: &View) {
        let piece = view.own_at(self.cursor());
        self.draw_marked(console, view, None, &mut |frame| {
            if let Some(piece) = piece {
                frame.way(piece);
            }
        });
    }

    /// As [`Board::draw`], with a piece's reach and other marks.
    pub fn draw_marked(
        &mut self,
        console: &mut Console,
        view: &View,
        reach: Option<&Survey>,
        marks: &mut dyn FnMut(&mut Frame),
    ) {
        if self.canvas.is_spoilt() {
            self.draw_surround(console, view);
        }
        let mut frame = self.canvas.frame(console, view, reach);
        frame.cursor();
        marks(&mut frame);
        let keys = match view.phase() {
            Phase::Informers => "`H`elp",
            _ => "`H`elp  `Q` ends orders",
        };
        status::square(console, view, self.cursor(), keys);
    }

    /// What changes only with the game: the lesson, the lords and the bar.
    fn draw_surround(&self, console: &mut Console, view: &View) {
        if let Some(lesson) = self.lesson {
            console.screen.clear_rows(0, usize::from(LESSON_ROWS));
            pages::print(console, lesson, 1, 0);
            console.screen.rule(usize::from(LESSON_ROWS) - 1, b"Tutorial");
        }
        lords::draw(console, view, usize::from(self.canvas.viewport.hidden_above) - 1);
        let note = match view.pieces().filter(|piece| piece.is_idle()).count() {
            _ if view.phase() == Phase::Informers => {
                say!("{} left", Count(view.figures_left().into(), "figure"))
            }
            0 => say!("All have orders"),
            idle => say!("{} without orders", idle),
        };
        status::bar(&mut console.screen, view, &note);
    }

    /// The next key; none when it is time to draw a fire's next frame.
    pub fn key(&self, console: &mut Console) -> Flow<Option<Key>> {
        console.wait(self.canvas.patience())
    }

    /// Moves the cursor or the map, if the key is for that.
    pub fn steer(&mut self, console: &Console, view: &View, key: Key) -> bool {
        let (grid, viewport) = (view.grid(), &mut self.canvas.viewport);
        let square = match key {
            Key::Click(column, row) | Key::RightClick(column, row) => {
                viewport.square_at(grid, column, row)
            }
            _ => compass::direction(key, console.settings.c64)
                .map(|direction| grid.step(viewport.cursor, direction)),
        };
        let Some(square) = square else { return false };
        if let Key::RightClick(..) = key {
            viewport.centre(grid, square);
        }
        viewport.point(grid, square);
        true
    }
}
