//! Drawing on the map.

use super::look::{self, Light, Look, Style};
use super::viewport::{HEIGHT, Viewport};
use crate::machine::COLUMNS;
use crate::rules::tables::PATCH_RADIUS;
use crate::rules::{Direction, Order, Role, Square, Survey, Terrain, Tile, View};
use crate::ui::toolkit::ink::{self, BRIGHT, CURSOR, Ink, KEY, PLAIN};
use crate::ui::toolkit::{Console, Screen};
use crate::ui::words;

/// Draws on the map, a layer at a time.
pub struct Painter<'a> {
    screen: &'a mut Screen,
    view: &'a View<'a>,
    viewport: &'a Viewport,
}

impl<'a> Painter<'a> {
    /// Begins with the land and the figures.
    pub fn new(
        console: &'a mut Console,
        view: &'a View<'a>,
        viewport: &'a Viewport,
    ) -> Painter<'a> {
        let mono = console.screen.mono;
        let style = Style {
            mono,
            letters: mono || viewport.letters,
            flicker: console.platform.ticks() & 4 != 0,
        };
        let fog = console.settings.stored.sight && view.lord().is_some() && !view.sees_all();
        let mut painter = Painter { screen: &mut console.screen, view, viewport };
        painter.land(style, fog);
        painter.figures();
        painter
    }

    fn land(&mut self, style: Style, fog: bool) {
        let (view, grid) = (self.view, self.view.grid());
        let (mut far, mut near) = ([0; HEIGHT as usize], [0; HEIGHT as usize]);
        for piece in view.pieces().filter(|piece| fog && piece.sight() > 0) {
            self.viewport.light(&mut far, grid, piece.square, piece.sight());
            self.viewport.light(&mut near, grid, piece.square, 1);
        }
        // Few kinds of square are on one screen, so each look is worked out once.
        let mut looks = [[0; 2]; 2 * Tile::CODES];
        let lights = [if fog { Light::Unseen } else { Light::Even }, Light::Seen];
        let mut square = self.viewport.origin;
        let rows = self.screen.cells.as_chunks_mut::<COLUMNS>().0;
        for ((cells, mut far), mut near) in rows.iter_mut().zip(far).zip(near) {
            for cells in cells.as_chunks_mut::<2>().0 {
                let tile = view.tile(square);
                let seen = if tile.terrain() == Terrain::Forest { near } else { far } as usize & 1;
                let look = &mut looks[2 * tile.code() + seen];
                if look[0] == 0 {
                    *look = look::land(Some(view), tile, lights[seen], style);
                }
                *cells = *look;
                // Neighbouring flames are out of step, or a fire would be stripes.
                if tile.is_burning() && (square.x ^ square.y) & 1 != 0 {
                    cells.swap(0, 1);
                }
                (far, near) = (far >> 1, near >> 1);
                square.x = if square.x + 1 == grid.width { 0 } else { square.x + 1 };
            }
            square = Square::new(self.viewport.origin.x, grid.step(square, Direction::South).y);
        }
    }

    fn figures(&mut self) {
        let (view, grid) = (self.view, self.view.grid());
        for guide in
            view.figures().iter().filter(|figure| figure.role == Role::Guide && !figure.cancelled)
        {
            for square in
                grid.within(guide.square, PATCH_RADIUS).filter(|&square| guide.covers(grid, square))
            {
                // An owner's letter stays, and only brightens.
                let under = self.cells(square).map_or(0, |cells| cells[1] as u8);
                let glyph = if under.is_ascii_lowercase() { under } else { look::PATCH };
                self.mark(square, 1, glyph, ink::colour(guide.lord) | 8);
            }
        }
        for figure in view.figures() {
            let symbol = if figure.role == Role::Guide { look::GUIDE } else { look::INFORMER };
            let ink = ink::banner(figure.lord);
            self.put(figure.square, [symbol, view.name(figure.lord).initial()], ink);
        }
    }

    fn cells(&mut self, square: Square) -> Option<&mut Look> {
        self.screen
            .cells
            .get_mut(self.viewport.cell(self.view.grid(), square)?..)?
            .first_chunk_mut()
    }

    fn put(&mut self, square: Square, glyphs: [u8; 2], ink: Ink) {
        let ink = if self.screen.mono { ink::without_colour(ink) } else { ink };
        if let Some(cells) = self.cells(square) {
            *cells = look::look(glyphs, ink);
        }
    }

    /// Draws a glyph in one half of a square, on the background that is there.
    pub fn mark(&mut self, square: Square, half: usize, glyph: u8, ink: Ink) {
        let ink = if self.screen.mono { ink::without_colour(ink) } else { ink };
        if let Some(cell) = self.cells(square).map(|cells| &mut cells[half & 1]) {
            *cell = *cell & 0x7000 | u16::from(ink) << 8 | u16::from(glyph);
        }
    }

    pub fn trail(
        &mut self,
        mut at: Square,
        steps: &mut dyn Iterator<Item = Direction>,
        ink: Ink,
    ) -> Square {
        for direction in steps {
            at = self.view.grid().step(at, direction);
            self.mark(at, 0, look::ARROWS[direction as usize], ink);
        }
        at
    }

    /// Marks the squares that a piece can reach.
    pub fn reach(&mut self, survey: &Survey) {
        for square in survey.squares(self.view.grid()) {
            self.mark(square, 1, look::REACH, BRIGHT);
        }
    }

    /// Where the viewer's pieces are going.
    pub fn orders(&mut self) {
        for piece in self.view.pieces() {
            self.trail(piece.square, &mut { piece.path }, BRIGHT);
            if let Order::GoTo(goal) | Order::Flank(goal) = piece.order {
                self.mark(goal, 0, look::GOAL, BRIGHT);
            }
        }
    }

    /// With `waiting`, the viewer's pieces that have no orders stand out.
    pub fn pieces(&mut self, waiting: bool) {
        let view = self.view;
        for lord in view.living() {
            let initial = view.name(lord).initial();
            for seen in view.seen(lord) {
                let own = view.own_at(seen.square).filter(|_| waiting);
                let ink = match own {
                    Some(piece) if piece.is_idle() => KEY,
                    Some(_) if self.screen.mono => PLAIN,
                    _ => ink::banner(lord),
                };
                self.put(seen.square, [words::symbol(seen.kind), initial], ink);
            }
        }
    }

    pub fn cursor(&mut self) {
        for cell in self.cells(self.viewport.cursor).into_iter().flatten() {
            *cell = *cell & 0xFF | u16::from(CURSOR) << 8;
        }
    }
}
