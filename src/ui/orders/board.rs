//! The map as it stands during orders, with its cursor, its lines and a scenario's lesson.

use crate::base::text::Line;
use crate::machine::Key;
use crate::rules::{Command, Link, Origin, Phase, Square, Survey, View};
use crate::say;
use crate::ui::map::spot::{Mark, Overlay};
use crate::ui::map::{Canvas, Frame, Viewport, lords, status};
use crate::ui::story::lesson;
use crate::ui::toolkit::ink::{Ink, NOTICE};
use crate::ui::toolkit::{Console, Flow, compass};
use crate::ui::words::Count;
use crate::ui::words::goal;

/// How much of the lines around the map must be written again. Each takes in those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Outdated {
    Nothing,
    Bar,
    Lords,
}

pub struct Board {
    pub canvas: Canvas,
    pub message: Option<(Ink, Line)>,
    /// Keys that may come next only by habit, such as the answer to a question that was refused.
    /// A `#` at the start stands for one digit before them.
    pub muffled: &'static [u8],
    outdated: Outdated,
}

impl Board {
    /// Opens on the lord's realm, with the cursor on the highest of his pieces there, or on a
    /// higher noble who awaits orders elsewhere. A panel covers so many rows at first.
    pub fn new(view: &View, overlay: Overlay, panel: u8) -> Board {
        let mut viewport = Viewport::default();
        viewport.hidden_above = if view.plot().has(Link::Lesson) { lesson::ROWS + 1 } else { 1 };
        let grid = view.grid();
        let middle = view.lord().map(|lord| viewport.centre_on_realm(view, lord));
        // A scenario that fits the screen is shown as it was drawn, so that no goal is cut in two.
        if view.setup().size == 1 && matches!(view.plot().origin, Origin::Chapter(_) | Origin::File)
        {
            viewport.centre(grid, Square::new(grid.width / 2, grid.height / 2));
        }
        viewport.hidden_below = panel;
        let chief = view.pieces().min_by_key(|piece| {
            let is_waiting = piece.kind.is_noble() && piece.is_idle();
            (!is_waiting && !viewport.shows(grid, piece.square), piece.kind as u8)
        });
        viewport.jump(grid, chief.map(|piece| piece.square).or(middle).unwrap_or_default());
        Board {
            canvas: Canvas::new(viewport, overlay),
            message: None,
            muffled: b"",
            outdated: Outdated::Nothing,
        }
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

    /// Notes what a command that was carried out may have changed on the screen.
    pub fn note(&mut self, view: &View, command: Command, square: Square) {
        use Command::*;
        let (radius, outdated) = match command {
            Move(..) | GoTo(..) | Claim(_) | Guard(_) | Ambush(_) | Flank(..) | Cancel(_) => {
                (0, Outdated::Bar)
            }
            Add(..) | Siege(_) => (0, Outdated::Bar),
            // A wood is planted all round, and a wall joins the buildings beside it.
            Chateau(_) | Village | Ramparts(_) | Raze(_) | Fire(_) | Plant(_) | Trees(_) => {
                (1, Outdated::Lords)
            }
            // These change what is in sight, or are given on another screen.
            Elevate(_) | Dismiss(_) | Place(..) | Yield => return self.canvas.spoil(),
            Offer(_) | Break(_) | Accept(_) | AcceptYield(_) | Send(..) => {
                return self.canvas.spoil();
            }
        };
        self.canvas.spoil_around(view.grid(), square, radius);
        // Any order may be the one that a lesson waits for.
        let has_lesson = self.canvas.viewport.hidden_above > 1;
        self.outdated = if has_lesson { Outdated::Lords } else { self.outdated.max(outdated) };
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

    /// As [`Board::draw`], on a screen that has shown something else.
    pub fn draw_afresh(&mut self, console: &mut Console, view: &View) {
        let panel = self.canvas.viewport.hidden_below;
        self.canvas.cover(0);
        self.canvas.spoil();
        self.draw(console, view);
        self.canvas.cover(panel);
        self.canvas.spoil();
    }

    /// As [`Board::draw`], with a piece's reach and other marks.
    pub fn draw_marked(
        &mut self,
        console: &mut Console,
        view: &View,
        reach: Option<&Survey>,
        marks: &mut dyn FnMut(&mut Frame),
    ) {
        let outdated = if self.canvas.is_spoilt() { Outdated::Lords } else { self.outdated };
        self.outdated = Outdated::Nothing;
        if outdated >= Outdated::Lords {
            self.draw_head(console, view);
        }
        if outdated >= Outdated::Bar {
            draw_bar(console, view);
        }
        let mut frame = self.canvas.frame(console, view, reach);
        goal::places(view, &mut |square| frame.mark(square, Mark::Goal));
        frame.cursor();
        marks(&mut frame);
        let keys = match view.phase() {
            Phase::Informers => "`H`elp",
            _ => "`H`elp  `Q` ends orders",
        };
        status::square(console, view, self.cursor(), keys);
    }

    /// What is above the map: the lesson and the lords.
    fn draw_head(&self, console: &mut Console, view: &View) {
        if view.plot().has(Link::Lesson) {
            lesson::draw(console, view);
        }
        lords::draw(console, view, usize::from(self.canvas.viewport.hidden_above) - 1);
    }

    /// The next key; none when it is time to draw a fire's next frame.
    pub fn key(&mut self, console: &mut Console) -> Flow<Option<Key>> {
        let key = console.wait(self.canvas.patience())?;
        self.canvas.is_idle = key.is_none();
        Ok(key)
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

fn draw_bar(console: &mut Console, view: &View) {
    let note = match view.pieces().filter(|piece| piece.is_idle()).count() {
        _ if view.phase() == Phase::Informers => {
            say!("{} left", Count(view.figures_left().into(), "figure"))
        }
        0 => say!("All have orders"),
        idle => say!("{} without orders", idle),
    };
    status::bar(&mut console.screen, view, &note);
}
