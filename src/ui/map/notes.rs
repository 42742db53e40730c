//! What is known of each square on the screen besides its tile: sight, and an overlay's marks.

use super::spot::{Mark, Overlay, Style};
use super::viewport::{HEIGHT, Viewport, WIDTH, beyond};
use crate::rules::tables::SPELL_RANGE;
use crate::rules::{Grid, Kind, Square, Survey, View};
use core::ops::Range;

/// Part of the screen, in squares.
#[derive(Clone)]
pub struct Area {
    pub columns: Range<u8>,
    pub rows: Range<u8>,
}

/// A piece of the viewer's sees the square, unless it is forest.
pub const IN_SIGHT: u8 = 0x01;
/// One is next to it, and sees into forest too.
pub const BESIDE: u8 = 0x02;
const REACH: u8 = 0x04;
const DANGER: u8 = 0x08;
const SPELL: u8 = 0x10;
const WON: u8 = 0x20;
const LOST: u8 = 0x40;
/// The notes that become a mark.
pub const MARKS: u8 = REACH | DANGER | SPELL | WON | LOST;

/// The mark that a square's notes call for most.
pub fn mark(notes: u8) -> Option<Mark> {
    const BY_RANK: [(u8, Mark); 5] = [
        (DANGER, Mark::Danger),
        (REACH, Mark::Reach),
        (SPELL, Mark::Spell),
        (WON, Mark::Won),
        (LOST, Mark::Lost),
    ];
    BY_RANK.iter().find(|(note, _)| notes & note != 0).map(|&(_, mark)| mark)
}

/// The square, if the viewer sees an enemy on it. The overlay of danger then shows him alone.
pub fn enemy_at(view: &View, square: Square) -> Option<Square> {
    let (lord, seen) = (view.lord()?, view.seen_at(square)?);
    view.rivals(lord).has(seen.lord).then_some(square)
}

/// The notes on an area. Outside it they are not kept up.
pub struct Notes<'a> {
    pub rows: [[u8; WIDTH as usize]; HEIGHT as usize],
    area: &'a Area,
    viewport: &'a Viewport,
    grid: Grid,
}

/// The parts of `within` that lie at most `radius` from `middle`, on a ring of `length` lines.
fn spans(middle: u8, radius: u8, length: u8, within: &Range<u8>) -> [Range<usize>; 2] {
    let radius = radius.min(length / 2);
    let start = beyond(middle, radius, length);
    let end = start + 2 * radius + 1;
    let clip = |start: u8, end: u8| {
        let end = end.min(within.end);
        usize::from(start.max(within.start).min(end))..usize::from(end)
    };
    [clip(start, end.min(length)), clip(0, end.saturating_sub(length))]
}

impl<'a> Notes<'a> {
    pub fn new(area: &'a Area, viewport: &'a Viewport, grid: Grid) -> Notes<'a> {
        Notes { rows: [[0; WIDTH as usize]; HEIGHT as usize], area, viewport, grid }
    }

    pub fn take(&mut self, view: &View, style: &Style, reach: Option<&Survey>) {
        if style.fog {
            for piece in view.pieces().filter(|piece| piece.sight() > 0) {
                if self.around(piece.square, piece.sight(), IN_SIGHT) {
                    self.around(piece.square, 1, BESIDE);
                }
            }
        }
        if let Some(survey) = reach {
            self.reach(survey);
        }
        let Some(lord) = view.lord() else { return };
        match style.overlay {
            Overlay::Danger => {
                let singled_out = enemy_at(view, self.viewport.cursor);
                for enemy in view.rivals(lord).flat_map(|rival| view.seen(rival)) {
                    if singled_out.is_some_and(|square| square != enemy.square) {
                        continue;
                    }
                    let steps = enemy.kind.movement();
                    if enemy.kind == Kind::Wizard {
                        self.around(enemy.square, steps + SPELL_RANGE, SPELL);
                    } else {
                        self.around(enemy.square, steps, DANGER);
                    }
                }
            }
            Overlay::Changes => {
                for change in view.land_changes() {
                    if change.to == Some(lord) {
                        self.at(change.square, WON);
                    } else if change.from == Some(lord) {
                        self.at(change.square, LOST);
                    }
                }
            }
            Overlay::None | Overlay::Owners | Overlay::Orders => {}
        }
    }

    /// A strip that has scrolled in has far fewer squares than a piece can reach.
    fn reach(&mut self, survey: &Survey) {
        let (Area { columns, rows }, grid) = (self.area, self.grid);
        if columns.len() > 1 && rows.len() > 1 {
            return survey.squares(grid).for_each(|square| self.at(square, REACH));
        }
        for row in rows.clone() {
            for column in columns.clone() {
                let square = grid.shift(self.viewport.origin, column.into(), row.into());
                if survey.reaches(grid, square) {
                    self.rows[usize::from(row)][usize::from(column)] |= REACH;
                }
            }
        }
    }

    fn at(&mut self, square: Square, note: u8) {
        if let Some((column, row)) = self.viewport.position(self.grid, square) {
            self.rows[usize::from(row)][usize::from(column)] |= note;
        }
    }

    /// Notes every square within a radius of one. Says whether any of them is in the area.
    fn around(&mut self, centre: Square, radius: u8, note: u8) -> bool {
        let Grid { width, height } = self.grid;
        let origin = self.viewport.origin;
        let mut touched = false;
        for columns in spans(beyond(centre.x, origin.x, width), radius, width, &self.area.columns) {
            if columns.is_empty() {
                continue;
            }
            for rows in spans(beyond(centre.y, origin.y, height), radius, height, &self.area.rows) {
                for row in &mut self.rows[rows] {
                    row[columns.clone()].iter_mut().for_each(|notes| *notes |= note);
                    touched = true;
                }
            }
        }
        touched
    }
}
