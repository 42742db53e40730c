//! Steering one piece, a step at a time. There is no search: each step takes the best neighbour.

use super::Knob;
use super::chart::{BLOCKED, BUILDING, CLOSED, CONTESTED, SPOKEN, UNDER_FIRE, WALLED};
use super::council::{Council, Man};
use super::orders::OPEN_COUNTRY;
use crate::rules::{Command, Direction, Kind, Path, Square, Terrain};

/// A leaning east and south, in sixteenths of a step's worth.
pub type Pull = (i32, i32);

/// Each direction as a vector of length about 4.
pub const BEARINGS: [(i8, i8); 8] =
    [(0, -4), (3, -3), (4, 0), (3, 3), (0, 4), (-3, 3), (-4, 0), (-3, -3)];

/// A path in the making.
#[derive(Clone, Copy)]
pub struct Walk {
    pub kind: Kind,
    pub from: Square,
    pub at: Square,
    pub left: i32,
    pub path: Path,
}

impl Walk {
    #[inline(never)]
    pub fn of(man: Man) -> Walk {
        let left = i32::from(man.kind.movement());
        Walk { kind: man.kind, from: man.at, at: man.at, left, path: Path::STAY }
    }
}

impl Council<'_, '_> {
    /// A pull of a given strength toward a square.
    #[inline(never)]
    pub fn pull(&self, from: Square, to: Square, strength: i32) -> Pull {
        let (dx, dy) = self.grid.offset(from, to);
        let length = dx.abs().max(dy.abs()).max(1);
        (dx * 16 * strength / length, dy * 16 * strength / length)
    }

    /// The best next step among `count` directions clockwise from `first`.
    #[inline(never)]
    fn best_step(&mut self, walk: &Walk, pull: Pull, first: u8, count: u8) -> Option<Direction> {
        self.noise = self.noise.wrapping_mul(0x2C92_77B5).wrapping_add(1);
        let mut noise = self.noise;
        let (view, worths) = (self.view(), self.chart.worth(walk.kind));
        let spot = self.spot(walk.at);
        let here = view.tile_at(spot.index);

        // Rivals will have moved on by the third step.
        let wariness = if walk.path.len() < 2 { self.knob(Knob::Wariness) } else { 0 };
        let claims = walk.kind.is_commoner() || self.room > OPEN_COUNTRY;
        let foresight = if claims && walk.left > 1 { self.knob(Knob::Foresight) } else { 0 };
        let (mut most, mut best) = (i32::MIN, None);
        for eighths in first..first + count {
            let way = usize::from(eighths & 7);
            let index = self.beside(spot, way);
            let (tile, marks) = (view.tile_at(index), self.chart.marks(index));
            let cost = if walk.kind == Kind::Wizard { 1 } else { tile.terrain().entry().into() };
            if marks & BLOCKED != 0 || cost > walk.left && !walk.path.is_empty() {
                continue;
            }
            let worth = match worths[tile.code()] {
                WALLED if here.terrain().is_settlement() && tile.terrain() != Terrain::Rampart => {
                    BUILDING
                }
                CLOSED if here.owner() == tile.owner() && !tile.terrain().is_urban() => 0,
                WALLED | CLOSED => continue,
                worth => worth,
            };
            let mut score = if marks & SPOKEN != 0 { worth.min(-3) } else { worth }.into();
            score +=
                (pull.0 * i32::from(BEARINGS[way].0) + pull.1 * i32::from(BEARINGS[way].1)) >> 6;
            score -= self.knob(Knob::Toil) * (cost - 1);
            if marks & UNDER_FIRE != 0 {
                score -= wariness;
            }
            if walk.kind.is_noble() && cost == walk.left {
                if tile.terrain() == Terrain::Forest {
                    score += self.knob(Knob::Cover);
                } else if tile.terrain().is_urban() {
                    // Among buildings there is no ground to recruit on.
                    score -= 60;
                }
            }
            noise = noise.rotate_left(4);
            score += ((noise & 15) as i32 * self.knob(Knob::Whim)) >> 3;
            if foresight > 0 && (score + 3 * foresight / 2 > most || tile.terrain().is_urban()) {
                let (mut ahead, inside) = (0, tile.terrain().is_settlement());
                for way in [way + 7, way, way + 1] {
                    let index = index.wrapping_add_signed(self.chart.strides[way & 7]);
                    let tile = view.tile_at(index);
                    let worth = match worths[tile.code()] {
                        WALLED if inside && tile.terrain() != Terrain::Rampart => BUILDING,
                        worth => worth >> (tile.terrain().entry() - 1),
                    };
                    if worth > ahead && self.chart.marks(index) & SPOKEN == 0 {
                        ahead = worth;
                    }
                }
                score += (i32::from(ahead) * foresight) >> 4;
            }
            if score > most {
                (most, best) = (score, Some(Direction::from_eighths(eighths)));
            }
        }
        best
    }

    #[inline(never)]
    pub fn step(&self, walk: &mut Walk, direction: Direction) {
        walk.at = self.grid.step(walk.at, direction);
        walk.path = walk.path.then(direction);
        let mut cost = i32::from(self.view().tile(walk.at).terrain().entry());
        if self.chart.guided {
            cost = (cost + i32::from(self.view().guidance(walk.at))).clamp(1, 3);
        }
        walk.left -= if walk.kind == Kind::Wizard { 1 } else { cost };
    }

    /// Walks straight at a square, and says whether the piece can enter it this turn.
    #[inline(never)]
    pub fn close_on(&mut self, walk: &mut Walk, goal: Square) -> bool {
        while let Some(toward) = self.grid.toward(walk.at, goal) {
            let direction = if self.distance(walk.at, goal) == 1 {
                Some(toward)
            } else {
                self.best_step(walk, self.pull(walk.at, goal, 60), toward as u8 + 7, 3)
            };
            let Some(direction) = direction.filter(|_| walk.left > 0) else { return false };
            self.step(walk, direction);
            walk.left -= i32::from(self.is_marked(walk.at, CONTESTED));
        }
        walk.left >= 0 || walk.path.len() == 1
    }

    /// Spends what is left of a walk on the best land, leaning one way and drawn to any goal.
    #[inline(never)]
    pub fn roam(&mut self, walk: &mut Walk, lean: Pull, goal: Option<(Square, i32)>) {
        self.roam_until(walk, lean, goal, &|_, _| false);
    }

    #[inline(never)]
    pub fn roam_until(
        &mut self,
        walk: &mut Walk,
        lean: Pull,
        goal: Option<(Square, i32)>,
        is_far_enough: &dyn Fn(&Council, Square) -> bool,
    ) {
        // Turning back is seldom best, so it is looked at only when nothing else will do.
        let mut ways = (0, 8);
        while walk.left > 0 && !is_far_enough(self, walk.at) {
            self.mark(walk.at, SPOKEN);
            let draw = goal.map_or((0, 0), |(goal, urge)| self.pull(walk.at, goal, urge));
            let pull = (lean.0 + draw.0, lean.1 + draw.1);
            let ahead = self.best_step(walk, pull, ways.0, ways.1);
            let Some(direction) =
                ahead.or_else(|| self.best_step(walk, pull, ways.0 + ways.1, 8 - ways.1))
            else {
                return;
            };
            self.step(walk, direction);
            let ahead = self.worth(walk.kind, self.grid.step(walk.at, direction));
            let looks_aside = walk.kind.is_commoner() && ahead <= 0;
            ways = if self.view().tile(walk.at).terrain().is_settlement() {
                (0, 8)
            } else if looks_aside {
                (direction as u8 + 6, 5)
            } else {
                (direction as u8 + 7, 3)
            };
        }
    }

    /// Gives the order for a walk, and keeps friends out of its way.
    #[inline(never)]
    pub fn set_out(&mut self, walk: &Walk) {
        self.order(Command::Move(walk.from, walk.path));
        self.mark(walk.at, SPOKEN | BLOCKED);
        if walk.kind.is_noble() && self.room > 8 {
            for square in self.grid.around(walk.at) {
                if self.tile(square).is_vacant() {
                    self.mark(square, SPOKEN);
                }
            }
        }
    }

    /// Sends a piece to stand on a square, if it can get there this turn.
    #[inline(never)]
    pub fn post(&mut self, man: Man, square: Square) -> bool {
        let mut walk = Walk::of(man);
        let open = self.worth(man.kind, square) >= 0 && !self.is_marked(square, BLOCKED);
        let arrives = open && self.close_on(&mut walk, square);
        if arrives {
            self.set_out(&walk);
        }
        arrives
    }
}
