//! Finding a piece's way, by what its lord knows.

use super::movement::Access;
use super::{Direction, Game, Kind, Order, Path, Piece, Square};

/// The search keeps to a window, large enough for any two squares and the room to go round.
const COLUMNS: i32 = 72;
const ROWS: i32 = 48;
const UNREACHED: u8 = u8::MAX;
const QUEUE: usize = 256;
/// A search gives up after so many squares, and takes the way that came nearest.
const PATIENCE: u16 = 500;
/// What a way gives to keep out of a fire.
const FIRE_DETOUR: u8 = 4;

/// Asked now and then during a search. True cuts it short, and what it gives is then of no use.
pub type Stop<'a> = &'a mut dyn FnMut() -> bool;

/// A way to a goal, or as near as one can get.
pub struct Route {
    /// From the last step to the first.
    steps: [Direction; Route::LONGEST],
    length: usize,
    pub arrives: bool,
    pub turns: u8,
    /// How many steps fall in the first turn.
    pub first_leg: u8,
}

impl Route {
    const LONGEST: usize = 128;

    pub fn steps(&self) -> impl Iterator<Item = Direction> {
        self.steps.iter().take(self.length).rev().copied()
    }

    pub fn path(&self) -> Path {
        self.steps().take(usize::from(Path::LONGEST)).fold(Path::STAY, Path::then)
    }
}

/// The squares that a piece can reach this turn.
pub struct Survey {
    pub(super) centre: Square,
    rows: [u32; 2 * Path::LONGEST as usize + 1],
}

impl Survey {
    pub fn squares(&self, grid: super::Grid) -> impl Iterator<Item = Square> {
        let (mut rows, mut row, reach) = (self.rows, 0, i32::from(Path::LONGEST));
        core::iter::from_fn(move || {
            while *rows.get(row)? == 0 {
                row += 1;
            }
            let column = rows[row].trailing_zeros() as i32;
            rows[row] &= rows[row] - 1;
            Some(grid.shift(self.centre, column - reach, row as i32 - reach))
        })
    }

    pub fn reaches(&self, grid: super::Grid, square: Square) -> bool {
        let (dx, dy) = grid.offset(self.centre, square);
        let reach = i32::from(Path::LONGEST);
        dx.abs() <= reach
            && self.rows.get((dy + reach) as usize).is_some_and(|row| row >> (dx + reach) & 1 != 0)
    }
}

struct Search<'a> {
    game: &'a Game,
    piece: &'a Piece,
    middle: Square,
    /// The movement spent to reach each square of the window.
    spent: [u8; (COLUMNS * ROWS) as usize],
    /// A heap: the estimate in the high half of each entry, the square in the low.
    queue: [u32; QUEUE],
    queued: usize,
}

impl<'a> Search<'a> {
    #[inline(always)]
    fn new(game: &'a Game, piece: &'a Piece, middle: Square) -> Search<'a> {
        let spent = [UNREACHED; (COLUMNS * ROWS) as usize];
        Search { game, piece, middle, spent, queue: [0; QUEUE], queued: 0 }
    }

    #[inline(never)]
    fn cell(&mut self, square: Square) -> Option<&mut u8> {
        let (dx, dy) = self.game.map.grid.offset(self.middle, square);
        let (column, row) = (dx + COLUMNS / 2, dy + ROWS / 2);
        let index = if (0..COLUMNS).contains(&column) { row * COLUMNS + column } else { -1 };
        self.spent.get_mut(index as usize)
    }

    fn push(&mut self, estimate: u32, square: Square) {
        let entry = estimate << 16 | u32::from(square.y) << 8 | u32::from(square.x);
        // When it is full, a leaf gives way: one of the worse half.
        let mut at = self.queued.min(QUEUE - 1);
        self.queued = at + 1;
        while at > 0 && self.queue[(at - 1) / 2] > entry {
            self.queue[at] = self.queue[(at - 1) / 2];
            at = (at - 1) / 2;
        }
        self.queue[at] = entry;
    }

    fn pop(&mut self) -> Option<Square> {
        self.queued = self.queued.checked_sub(1)?;
        let (first, last) = (self.queue[0], self.queue[self.queued % QUEUE]);
        let mut at = 0;
        loop {
            let mut child = 2 * at + 1;
            if child + 1 < self.queued
                && self.queue[(child + 1) % QUEUE] < self.queue[child % QUEUE]
            {
                child += 1;
            }
            if child >= self.queued || self.queue[child % QUEUE] >= last {
                break;
            }
            self.queue[at % QUEUE] = self.queue[child % QUEUE];
            at = child;
        }
        self.queue[at % QUEUE] = last;
        Some(Square::new(first as u8, (first >> 8) as u8))
    }

    /// What a step adds to a way to `goal`.
    #[inline(never)]
    fn toll(&self, from: Square, to: Square, goal: Option<Square>) -> Option<u8> {
        let cost = self.game.known_cost(self.piece, from, to)?;
        if goal.is_none_or(|goal| goal == to) {
            return Some(cost);
        }
        let detour = if self.game.map.tile(to).is_burning() { FIRE_DETOUR } else { 0 };
        (!self.game.ends_way(self.piece, to)).then_some(cost + detour)
    }

    /// Searches toward a goal, or all round to the piece's allowance. Returns the nearest it came.
    #[inline(never)]
    fn run(&mut self, goal: Option<Square>, stop: Stop) -> Square {
        let (grid, start) = (self.game.map.grid, self.piece.square);
        let allowance = self.piece.kind.movement();
        // A far goal is worth a quick way more than a perfect one.
        let haste =
            goal.map_or(0, |goal| if grid.distance(start, goal) > allowance { 2 } else { 1 });
        let target = goal.unwrap_or(start);
        // Beside a goal that cannot be entered is as near as it will come, so it looks no further.
        let shut = self.game.known_cost(self.piece, start, target).is_none()
            && !self.game.touches(self.piece.lord, target, false);
        let mut nearest = (u8::MAX, start);
        if let Some(cell) = self.cell(start) {
            *cell = 0;
        }
        self.push(0, start);
        for round in 1..=PATIENCE {
            let Some(from) = self.pop().filter(|_| round % 4 != 0 || !stop()) else { break };
            if grid.distance(from, target) < nearest.0 {
                nearest = (grid.distance(from, target), from);
            }
            if Some(from) == goal || shut && nearest.0 == 1 {
                break;
            }
            let spent = self.cell(from).map_or(UNREACHED, |cell| *cell);
            let last = spent >= allowance || from != start && self.game.ends_way(self.piece, from);
            if goal.is_none() && last {
                continue;
            }
            for to in grid.around(from) {
                let known = self.cell(to).map_or(0, |cell| *cell);
                // Without a goal squares come in order of cost, so the first way is the best.
                if known <= spent.saturating_add(1) || goal.is_none() && known != UNREACHED {
                    continue;
                }
                let Some(toll) = self.toll(from, to, goal) else { continue };
                let total = spent.saturating_add(toll);
                if total >= known || goal.is_none() && total > allowance && from != start {
                    continue;
                }
                if let Some(cell) = self.cell(to) {
                    *cell = total;
                }
                let (dx, dy) = grid.offset(to, target);
                let (dx, dy) = (dx.unsigned_abs(), dy.unsigned_abs());
                // Of equal ways, the straighter looks right.
                self.push((u32::from(total) + haste * dx.max(dy)) << 7 | (dx + dy), to);
            }
        }
        nearest.1
    }
}

impl Game {
    /// What a step would take by all that the piece's lord knows, if it can be made.
    #[inline(never)]
    pub(super) fn known_cost(&self, piece: &Piece, from: Square, to: Square) -> Option<u8> {
        let tile = self.map.tile(to);
        if !tile.is_vacant() && self.access(piece, from, tile) == Access::Barred {
            return None;
        }
        let footing = self.footing(piece, to, tile);
        // Beyond this turn's reach, pieces will have moved.
        if self.map.grid.distance(piece.square, to) > piece.kind.movement() {
            return Some(footing);
        }
        if let Some(other) = self.known_piece(piece.lord, to).filter(|_| to != piece.square) {
            let leaves = other.lord == piece.lord
                && (!other.path.is_empty() || matches!(other.order, Order::Flank(_)));
            let foe = self.rivals(piece.lord).has(other.lord) && piece.kind != Kind::Wizard;
            if !leaves && !foe {
                return None;
            }
        }
        Some(footing + self.hindrance(piece.lord, &self.neighbours(to), true))
    }

    /// Whether entering means a fight, which a way seeks only at its goal.
    #[inline(never)]
    pub(super) fn ends_way(&self, piece: &Piece, square: Square) -> bool {
        let foe =
            self.known_piece(piece.lord, square).is_some_and(|other| other.lord != piece.lord);
        foe || piece.kind == Kind::Tower && self.is_walled(piece.lord, self.map.tile(square))
    }

    #[inline(never)]
    pub(super) fn survey(&self, piece: &Piece, stop: Stop) -> Survey {
        let mut search = Search::new(self, piece, piece.square);
        search.run(None, stop);
        let mut survey = Survey { centre: piece.square, rows: [0; _] };
        if stop() {
            return survey;
        }
        let side = survey.rows.len();
        for (at, square) in self.map.grid.within(piece.square, Path::LONGEST).enumerate() {
            let reached = search.cell(square).is_some_and(|cell| *cell != UNREACHED);
            survey.rows[at / side % side] |= u32::from(reached) << (at % side);
        }
        survey
    }

    #[inline(never)]
    pub(super) fn route(&self, piece: &Piece, goal: Square, stop: Stop) -> Route {
        let grid = self.map.grid;
        let (dx, dy) = grid.offset(piece.square, goal);
        let mut search = Search::new(self, piece, grid.shift(piece.square, dx / 2, dy / 2));
        let mut at = search.run(Some(goal), stop);
        let steps = [Direction::North; Route::LONGEST];
        let mut route = Route { steps, length: 0, arrives: at == goal, turns: 0, first_leg: 0 };
        while at != piece.square && !stop() {
            // Back through the cheapest neighbour; of equals, the one most in line.
            let mut best = (u32::MAX, at, Direction::North);
            for (direction, from) in Direction::ALL.into_iter().zip(grid.around(at)) {
                let spent = search.cell(from).map_or(UNREACHED, |cell| *cell);
                let (dx, dy) = grid.offset(piece.square, from);
                let rank = u32::from(spent) << 16 | (dx * dx + dy * dy) as u32;
                if spent != UNREACHED
                    && rank < best.0
                    && search.toll(from, at, Some(goal)).is_some()
                {
                    best = (rank, from, direction.turned(4));
                }
            }
            let Some(step) = route.steps.get_mut(route.length) else {
                (route.length, route.arrives) = (0, false);
                break;
            };
            (at, *step) = (best.1, best.2);
            route.length += 1;
        }
        (route.turns, route.first_leg) = self.pace(piece, &mut route.steps());
        route
    }

    /// The turns that some steps would take, and how many of them fall in the first.
    #[inline(never)]
    pub(super) fn pace(
        &self,
        piece: &Piece,
        steps: &mut dyn Iterator<Item = Direction>,
    ) -> (u8, u8) {
        let (mut at, mut left, mut turns, mut first_leg) = (piece.square, 0u8, 0, 0);
        for direction in steps {
            let to = self.map.grid.step(at, direction);
            let Some(cost) = self.known_cost(piece, at, to) else { break };
            if cost > left {
                (turns, left) = (turns + 1, piece.kind.movement());
            }
            (at, left) = (to, left.saturating_sub(cost));
            first_leg += u8::from(turns == 1);
        }
        (turns, first_leg)
    }
}
