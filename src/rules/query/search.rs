//! The search behind routes and reach, by what a piece's lord knows.

use super::movement::{ends_way, known_cost};
use super::sites::touches_settlement;
use crate::rules::state::{Piece, State};
use crate::rules::terms::Square;

/// The search keeps to a window, large enough for any two squares and the room to go round.
const COLUMNS: usize = 70;
const ROWS: usize = 44;
const UNREACHED: u8 = u8::MAX;
/// A search gives up after so many squares, and takes the way that came nearest.
const PATIENCE: u16 = 500;
/// It asks whether to stop after so many squares.
const BETWEEN_ASKING: u16 = 4;
/// What a way gives to keep out of a fire.
const FIRE_DETOUR: u8 = 4;

/// Asked now and then during a search. True cuts it short, and what it gives is then of no use.
pub type Stop<'a> = &'a mut dyn FnMut() -> bool;

/// A square to look at. The least is taken first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    estimate: u16,
    y: u8,
    x: u8,
}

/// A binary heap that forgets a poor entry when it is full.
struct Queue<'a> {
    /// Borrowed, as a copy made in building the queue would stay on the stack.
    entries: &'a mut [Entry; Queue::ROOM],
    length: usize,
}

impl Queue<'_> {
    const ROOM: usize = 256;

    fn push(&mut self, estimate: u16, square: Square) {
        let entry = Entry { estimate, y: square.y, x: square.x };
        // When it is full, a leaf gives way: one of the worse half.
        let mut at = self.length.min(Queue::ROOM - 1);
        self.length = at + 1;
        while at > 0 && self.entries[(at - 1) / 2] > entry {
            self.entries[at] = self.entries[(at - 1) / 2];
            at = (at - 1) / 2;
        }
        self.entries[at] = entry;
    }

    fn pop(&mut self) -> Option<Square> {
        let (&mut last, entries) = self.entries[..self.length].split_last_mut()?;
        self.length -= 1;
        let first = entries.first().copied().unwrap_or(last);
        let mut at = 0;
        while let Some(&left) = entries.get(2 * at + 1) {
            let (child, least) = match entries.get(2 * at + 2) {
                Some(&right) if right < left => (2 * at + 2, right),
                _ => (2 * at + 1, left),
            };
            if least >= last {
                break;
            }
            entries[at] = least;
            at = child;
        }
        self.entries[at] = last;
        Some(Square::new(first.x, first.y))
    }
}

pub struct Search<'a> {
    state: &'a State,
    piece: &'a Piece,
    /// With none, it looks all round as far as the piece can go this turn.
    goal: Option<Square>,
    middle: Square,
    /// The movement spent to reach each square of the window.
    spent: [u8; COLUMNS * ROWS],
}

impl<'a> Search<'a> {
    // Inlined, so that the window is made in place and no second one is on the stack.
    #[inline(always)]
    pub fn new(state: &'a State, piece: &'a Piece, goal: Option<Square>) -> Search<'a> {
        let (dx, dy) = state.grid().delta(piece.square, goal.unwrap_or(piece.square));
        Search {
            state,
            piece,
            goal,
            middle: state.grid().moved(piece.square, dx / 2, dy / 2),
            spent: [UNREACHED; _],
        }
    }

    /// A square's place in the window, if it is in it.
    fn cell(&self, square: Square) -> Option<usize> {
        let (dx, dy) = self.state.grid().delta(self.middle, square);
        let column = (dx + COLUMNS as i16 / 2) as usize;
        let row = (dy + ROWS as i16 / 2) as usize;
        (column < COLUMNS && row < ROWS).then(|| row * COLUMNS + column)
    }

    /// The movement spent to reach a square, if the search has reached it.
    pub fn spent(&self, square: Square) -> Option<u8> {
        self.cell(square).map(|cell| self.spent[cell]).filter(|&spent| spent != UNREACHED)
    }

    /// What a step adds to a way, if a way may take it.
    pub fn toll(&self, from: Square, to: Square) -> Option<u8> {
        let cost = known_cost(self.state, self.piece, from, to)?;
        if self.goal.is_none_or(|goal| goal == to) {
            Some(cost)
        } else if ends_way(self.state, self.piece, to) {
            None
        } else if self.state.map.tile(to).is_burning() {
            Some(cost + FIRE_DETOUR)
        } else {
            Some(cost)
        }
    }

    /// Searches, and returns the nearest that it came to the goal.
    pub fn run(&mut self, stop: Stop) -> Square {
        let (state, piece) = (self.state, self.piece);
        let start = piece.square;
        let target = self.goal.unwrap_or(start);
        // Beside a goal that cannot be entered is as near as it will come, so it looks no further.
        let shut = known_cost(state, piece, start, target).is_none()
            && !touches_settlement(state, piece.lord, target);
        let mut nearest = start;
        let mut least = u8::MAX;
        if let Some(cell) = self.cell(start) {
            self.spent[cell] = 0;
        }
        let entries = &mut [Entry { estimate: 0, y: 0, x: 0 }; _];
        let queue = &mut Queue { entries, length: 0 };
        queue.push(0, start);
        for round in 1..=PATIENCE {
            let Some(from) = queue.pop() else { break };
            if round % BETWEEN_ASKING == 0 && stop() {
                break;
            }
            let distance = state.grid().distance(from, target);
            if distance < least {
                least = distance;
                nearest = from;
            }
            if Some(from) == self.goal || shut && least == 1 {
                break;
            }
            self.spread(queue, from);
        }
        nearest
    }

    /// Queues the squares around one that it gives a better way to.
    fn spread(&mut self, queue: &mut Queue, from: Square) {
        let (state, piece) = (self.state, self.piece);
        let allowance = piece.kind.movement();
        let surveys = self.goal.is_none();
        let first_step = from == piece.square;
        let spent = self.spent(from).unwrap_or(UNREACHED);
        if surveys && (spent >= allowance || !first_step && ends_way(state, piece, from)) {
            return;
        }
        for &to in &state.grid().around(from) {
            let Some(cell) = self.cell(to) else { continue };
            let known = self.spent[cell];
            // Without a goal squares come in order of cost, so the first way is the best.
            if known <= spent.saturating_add(1) || surveys && known != UNREACHED {
                continue;
            }
            let Some(toll) = self.toll(from, to) else { continue };
            let total = spent.saturating_add(toll);
            if total >= known || surveys && total > allowance && !first_step {
                continue;
            }
            self.spent[cell] = total;
            queue.push(self.estimate(total, to), to);
        }
    }

    /// Ranks a square by the whole way through it. Of equal ways, the straighter looks right.
    fn estimate(&self, spent: u8, square: Square) -> u16 {
        const STRAIGHTNESS_BITS: u8 = 7;
        let (grid, start) = (self.state.grid(), self.piece.square);
        let (dx, dy) = grid.delta(square, self.goal.unwrap_or(start));
        let (dx, dy) = (dx.unsigned_abs(), dy.unsigned_abs());
        let to_come = match self.goal {
            None => 0,
            // A far goal is worth a quick way more than a perfect one.
            Some(goal) if grid.distance(start, goal) > self.piece.kind.movement() => 2 * dx.max(dy),
            Some(_) => dx.max(dy),
        };
        (u16::from(spent) + to_come) << STRAIGHTNESS_BITS | (dx + dy)
    }
}
