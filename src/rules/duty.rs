//! Standing orders, which give a piece a new path each turn.

use super::army::{Id, ids};
use super::{Direction, Event, Game, Kind, Lord, Order, Path, Piece, Refusal, Square, What};

/// A guard wakes for a rival this near, and a traveller for one in its sight.
const WATCH: u8 = 4;

impl Game {
    /// Gives a piece its order, and the path that goes with it.
    #[inline(never)]
    pub(super) fn instruct(&mut self, id: Id, order: Order, path: Path) -> Result<(), Refusal> {
        let piece = &self.army[id];
        let path = match order {
            Order::GoTo(goal) => self.route(piece, goal, &mut || false).path(),
            Order::Claim => self.claiming_path(piece).ok_or(Refusal::NothingToClaim)?,
            _ => path,
        };
        if path.is_empty() && matches!(order, Order::GoTo(_)) {
            return Err(Refusal::NoWay);
        }
        let precious = order == Order::Claim && matches!(piece.kind, Kind::Duke | Kind::Baron);
        let wakes = precious || matches!(order, Order::GoTo(_) | Order::Guard);
        let rivals_near = if wakes { self.rivals_near(piece, order) } else { 0 };
        self.army[id] = Piece { order, path, rivals_near, ..*piece };
        Ok(())
    }

    #[inline(never)]
    fn rivals_near(&self, piece: &Piece, order: Order) -> u8 {
        let radius =
            if order == Order::Guard { WATCH } else { piece.sight.max(piece.kind.sight()) };
        let is_near = |other: &&Piece| {
            other.seen_by.has(piece.lord)
                && other.is_on_map()
                && self.map.grid.distance(piece.square, other.square) <= radius
        };
        let rivals = self.rivals(piece.lord).and(self.living);
        rivals.map(|rival| self.army.ranks(rival).iter().filter(is_near).count() as u8).sum()
    }

    /// Carries standing orders into a new turn.
    pub(super) fn resume_duties(&mut self, lord: Lord) {
        for id in ids(lord) {
            let piece = self.army[id];
            if !matches!(piece.order, Order::GoTo(_) | Order::Claim | Order::Guard)
                || piece.is_shaken()
            {
                continue;
            }
            let what = match self.instruct(id, piece.order, Path::STAY) {
                Ok(()) if self.army[id].rivals_near > piece.rivals_near => What::Alerted,
                Ok(()) => continue,
                Err(_) => What::Finished,
            };
            (self.army[id].order, self.army[id].path) = (Order::Idle, Path::STAY);
            self.record(Event::by(what, &piece));
        }
    }

    /// Finds a fresh path for a standing order. If there is none, the piece keeps the old one.
    #[inline(never)]
    pub(super) fn replan(&mut self, id: Id) {
        let piece = &self.army[id];
        if !piece.is_shaken() {
            let _ = self.instruct(id, piece.order, piece.path);
        }
    }

    /// Plans again for pieces whose way a later order has blocked.
    pub(super) fn clear_ways(&mut self, lord: Lord) {
        for id in ids(lord) {
            let piece = self.army[id];
            if matches!(piece.order, Order::GoTo(_) | Order::Claim) {
                let mut at = piece.square;
                let blocked = { piece.path }.any(|direction| {
                    let from = at;
                    at = self.map.grid.step(from, direction);
                    self.known_cost(&piece, from, at).is_none()
                });
                if blocked || piece.path.is_empty() {
                    self.replan(id);
                }
            }
        }
    }

    /// Whether a piece would gain a square by entering it.
    #[inline(never)]
    fn would_claim(&self, piece: &Piece, square: Square) -> bool {
        let tile = self.map.tile(square);
        let rivals = tile.owner().is_some_and(|owner| self.rivals(piece.lord).has(owner));
        let takes = piece.kind.is_commoner() && rivals && !tile.terrain().is_urban();
        (tile.is_vacant() || takes) && !tile.is_burning()
    }

    /// A near square that the piece could claim. Far rings are only sampled.
    fn nearest_claim(&self, piece: &Piece, from: Square) -> Option<Square> {
        let grid = self.map.grid;
        for radius in 2..=i32::from(grid.width / 2) {
            let across = radius.min(i32::from(grid.height / 2));
            let mut along = 0;
            while along <= radius {
                for (dx, dy) in [(radius, along.min(across)), (along, across)] {
                    for (dx, dy) in [(dx, dy), (-dx, -dy), (dx, -dy), (-dx, dy)] {
                        let square = grid.shift(from, dx, dy);
                        if self.would_claim(piece, square) {
                            return Some(square);
                        }
                    }
                }
                along += 1 + radius / 5;
            }
        }
        None
    }

    /// A path that takes land that no friend is about to, and picks no fight.
    fn claiming_path(&self, piece: &Piece) -> Option<Path> {
        let grid = self.map.grid;
        // The squares that are spoken for, by their offset from the piece.
        let mut taken = [0u32; 32];
        let place = |square: Square| {
            let (dx, dy) = grid.offset(piece.square, square);
            ((dy & 31) as usize, 1u32 << (dx & 31))
        };
        for friend in self.army.ranks(piece.lord) {
            if friend.square != piece.square && grid.distance(friend.square, piece.square) < 16 {
                let mut at = friend.square;
                for direction in friend.path {
                    at = grid.step(at, direction);
                    let (row, bit) = place(at);
                    taken[row] |= bit;
                }
            }
        }
        let (mut path, mut at, mut left) = (Path::STAY, piece.square, piece.kind.movement());
        let mut goal = None;
        // Setting out from home, so that claimers fan out.
        let mut heading =
            grid.toward(self.estates[piece.lord].start, at).unwrap_or(Direction::East);
        while left > 0 {
            let (row, bit) = place(at);
            taken[row] |= bit;
            let mut best: Option<(i32, Direction, u8)> = None;
            let around = grid.around(at);
            if goal.is_none() && !around.iter().any(|&to| self.would_claim(piece, to)) {
                goal = self.nearest_claim(piece, at);
                if goal.is_none() {
                    return (!path.is_empty()).then_some(path);
                }
            }
            heading = goal.and_then(|goal| grid.toward(at, goal)).unwrap_or(heading);
            for swerve in [0, 1, -1, 2, -2, 3, -3, 4] {
                let direction = heading.turned(swerve);
                let to = around[direction as usize];
                let shunned = self.ends_way(piece, to) || self.map.tile(to).is_burning();
                let cost =
                    self.known_cost(piece, at, to).filter(|&cost| cost <= left || path.is_empty());
                let (Some(cost), false) = (cost, shunned) else { continue };
                let (row, bit) = place(to);
                let gain = match taken[row] & bit {
                    0 => 16 * i32::from(self.would_claim(piece, to)),
                    _ => -2,
                };
                let worth = gain - 3 * i32::from(cost) - 2 * i32::from(swerve.abs());
                if best.is_none_or(|(most, ..)| worth > most) {
                    best = Some((worth, direction, cost));
                }
            }
            let Some((_, direction, cost)) = best else { break };
            (path, at, heading) = (path.then(direction), grid.step(at, direction), direction);
            goal = goal.filter(|_| !self.would_claim(piece, at));
            left = left.saturating_sub(cost);
        }
        Some(path)
    }
}
