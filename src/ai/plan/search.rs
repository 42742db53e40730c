//! The search for the path that takes most land.
//!
//! It goes a step at a time, and keeps only the best few paths of each length.

use super::walk::{TOWARD, Walk, Wish, way_toward};
use crate::ai::assess::chart::{
    BLOCKED, BUILDING, CLOSED, CONTESTED, Chart, SPOKEN, Spot, UNDER_FIRE, VACANT, WALLED,
};
use crate::ai::assess::situation::Situation;
use crate::ai::style::Weight;
use crate::rules::{Kind, Lord, Path, Terrain, Tile, View};

/// The most paths that are kept in mind at once.
const MOST_NODES: usize = 64;
/// The turns that a path may take, in eighths. Only its first step, or one in a town, takes all.
const TURNS: [u8; 8] = [0, 1, 7, 2, 6, 3, 5, 4];
const GENTLE_TURNS: usize = 5;
/// The cost of treading on a friend's path.
const CROSSING: i16 = 2;
/// The cost of stepping beside a rival: at first, and once he has had time to move on.
const HINDRANCE: i16 = 18;
const LATE_HINDRANCE: i16 = 5;
/// What a noble gains from each square beside him that recruits could stand on, up to a few.
const CAMP_GROUND: i16 = 8;
const ENOUGH_GROUND: i16 = 3;

/// The last step of a path.
#[derive(Clone, Copy)]
struct Node {
    spot: Spot,
    way: u8,
    /// The movement that is left after it.
    left: u8,
    /// The step before.
    parent: u8,
    tile: Tile,
    score: i16,
}

struct Search<'a> {
    view: View<'a>,
    situation: &'a Situation,
    chart: &'a Chart,
    wish: &'a Wish,
    me: Lord,
    kind: Kind,
    worths: &'a [i8; Tile::CODES],
    /// By terrain: the movement that entering takes, and what that is worth.
    costs: [(u8, i16); 8],
    /// What a step gains by its angle to the goal.
    draws: [i8; 8],
    goal: Spot,
    /// What a square gains for each of his own beside it.
    cohesion: i16,
    width: usize,
    nodes: [Node; MOST_NODES],
    /// The nodes of the newest paths are `first..end`.
    first: usize,
    end: usize,
    /// The one that the next good path would replace, and the score to beat.
    worst: usize,
    floor: i16,
    /// The steps so far in the newest paths, less one.
    depth: usize,
}

/// Spends what is left of a walk. Returns how many paths were extended, as a measure of the work.
pub fn roam(view: &View, situation: &Situation, walk: &mut Walk, wish: &Wish, width: u8) -> u8 {
    if walk.left == 0 {
        return 0;
    }
    let chart = &situation.chart;
    let toil = i16::from(situation.weight(Weight::Toil));
    let tile = view.tile_at(chart.index(walk.at));
    let way = walk.ways().last().copied().unwrap_or(0);
    let root = Node { spot: walk.at, way, left: walk.left, parent: 0, tile, score: 0 };
    let mut search = Search {
        view: *view,
        situation,
        chart,
        wish,
        me: situation.me,
        kind: walk.kind,
        worths: chart.worths(walk.kind),
        costs: Terrain::ALL.map(|terrain| {
            let cost = if walk.kind == Kind::Wizard { 1 } else { terrain.entry() };
            (cost, toil * i16::from(cost))
        }),
        draws: TOWARD.map(|toward| (i16::from(toward) * i16::from(wish.urge.min(100)) / 16) as i8),
        goal: walk.spot_of(situation, wish.goal),
        cohesion: i16::from(situation.weight(Weight::Homing) / 16),
        width: width.clamp(1, (MOST_NODES as u8 - 1) / walk.left).into(),
        nodes: [root; MOST_NODES],
        first: 0,
        end: 1,
        worst: 0,
        floor: 0,
        depth: walk.ways().len(),
    };
    let best = search.run(toil);
    search.retrace(best, walk);
    search.end as u8
}

impl Search<'_> {
    /// Returns the last node of the best path.
    fn run(&mut self, toil: i16) -> usize {
        let mut most = i16::MIN;
        let mut best = 0;
        while self.first < self.end {
            let parents = self.first..self.end;
            self.first = self.end;
            self.floor = i16::MIN;
            for parent in parents.clone() {
                if self.node(parent).left > 0 && self.depth < Path::LONGEST.into() {
                    self.extend(parent);
                }
            }
            let is_stuck = self.first == self.end;
            for parent in parents {
                let node = self.node(parent);
                if node.left == 0 || is_stuck {
                    let score = node.score - toil * i16::from(node.left) + self.resting_worth(node);
                    if score > most {
                        most = score;
                        best = parent;
                    }
                }
            }
            self.depth += 1;
        }
        best
    }

    #[inline(always)]
    fn node(&self, nth: usize) -> &Node {
        &self.nodes[nth % MOST_NODES]
    }

    /// Tries each step that could follow a path.
    fn extend(&mut self, parent: usize) {
        let from = *self.node(parent);
        let is_in_town = from.tile.terrain().is_settlement();
        let toward = way_toward(from.spot, self.goal);
        let is_free = self.depth == 0 || is_in_town;
        let turns = if is_free { &TURNS[..] } else { &TURNS[..GENTLE_TURNS] };
        // Trying the likeliest first lets most of the others be dropped at a glance.
        let heading = if self.depth == 0 { toward.unwrap_or(0) } else { from.way };
        for turn in turns {
            let way = (heading + turn) & 7;
            let spot = from.spot.step(way);
            let index = self.chart.index(spot);
            let tile = self.view.tile_at(index);
            let (cost, toil) = self.costs[tile.terrain() as usize];
            let mut worth = self.worths[tile.code()];
            if worth <= WALLED {
                let Some(inside) = worth_inside(from.tile, tile, worth) else { continue };
                worth = inside;
            }
            let mut score = from.score - toil + i16::from(self.wish.lean[usize::from(way)]);
            if let Some(toward) = toward {
                score += i16::from(self.draws[usize::from(way.wrapping_sub(toward) & 7)]);
            }
            let hope = score + i16::from(worth) + 2 * self.cohesion;
            if hope <= self.floor || cost > from.left && self.depth > 0 {
                continue;
            }
            let marks = self.chart.marks(index);
            if marks & BLOCKED != 0 {
                continue;
            }
            if marks & SPOKEN != 0 || worth > 0 && self.has_trodden(parent, spot) {
                score += i16::from(worth.min(0)) - CROSSING;
            } else if worth > 0 {
                score += i16::from(worth) + self.joining_worth(spot, way);
            } else {
                score += i16::from(worth);
            }
            if marks & CONTESTED != 0 {
                score -= if self.depth < 2 { HINDRANCE } else { LATE_HINDRANCE };
                if marks & UNDER_FIRE != 0 {
                    score -= i16::from(self.situation.weight(Weight::Wariness));
                }
            }
            if score > self.floor {
                let left = from.left.saturating_sub(cost);
                self.keep(Node { spot, way, left, parent: parent as u8, tile, score });
            }
        }
    }

    /// Whether a path has been on a spot before.
    fn has_trodden(&self, mut nth: usize, spot: Spot) -> bool {
        while nth != 0 {
            nth = self.node(nth).parent.into();
            if self.node(nth).spot == spot {
                return true;
            }
        }
        false
    }

    /// What a square gains by lying along his own land. Such a path leaves no scraps behind.
    fn joining_worth(&self, spot: Spot, way: u8) -> i16 {
        let mut worth = 0;
        for side in [way + 2, way + 6] {
            let index = self.chart.index(spot.step(side));
            if self.view.tile_at(index).is_held_by(self.me) || self.chart.marks(index) & SPOKEN != 0
            {
                worth += self.cohesion;
            }
        }
        worth
    }

    /// Keeps a path, in place of a worse one to the same spot, or of the worst.
    fn keep(&mut self, node: Node) {
        let is_full = self.end - self.first == self.width;
        let rival = (self.first..self.end).find(|&nth| self.node(nth).spot == node.spot);
        let place = match rival {
            Some(nth) if self.node(nth).score >= node.score => return,
            Some(nth) => nth,
            None if is_full => self.worst,
            None => {
                self.end += 1;
                self.end - 1
            }
        };
        self.nodes[place % MOST_NODES] = node;
        if self.end - self.first == self.width {
            self.floor = i16::MAX;
            for nth in self.first..self.end {
                if self.node(nth).score < self.floor {
                    self.floor = self.node(nth).score;
                    self.worst = nth;
                }
            }
        }
    }

    /// What it is worth to end a move on a node.
    fn resting_worth(&self, node: &Node) -> i16 {
        if self.width == 1 {
            return 0;
        }
        if self.kind.is_noble() {
            return self.nobles_resting_worth(node);
        }
        let mut pickings = 0;
        for turn in &TURNS[..GENTLE_TURNS] {
            let index = self.chart.index(node.spot.step(node.way + turn));
            if self.chart.marks(index) & SPOKEN == 0 {
                pickings += u16::from(self.chart.rates[self.view.tile_at(index).code()]);
            }
        }
        let drift = self.situation.weight(Weight::Drift);
        (u16::from((pickings / 2) as u8) * u16::from(drift) / 32) as i16
    }

    /// A noble claims around him, raises recruits there next turn, and may be set upon.
    fn nobles_resting_worth(&self, node: &Node) -> i16 {
        let came_from = self.node(node.parent.into());
        let before_that = self.node(came_from.parent.into());
        let mut worth = 0;
        let mut ground = 0;
        for way in 0..8 {
            let spot = node.spot.step(way);
            let index = self.chart.index(spot);
            let tile = self.view.tile_at(index);
            let is_spoken = self.chart.marks(index) & SPOKEN != 0;
            let is_trodden = spot == came_from.spot || spot == before_that.spot;
            if self.worths[tile.code()] == VACANT && !is_spoken && !is_trodden {
                worth += i16::from(VACANT);
            }
            let is_his = is_spoken || tile.is_vacant() || tile.is_held_by(self.me);
            ground += i16::from(is_his && is_camp_ground(tile));
        }
        worth += CAMP_GROUND * ground.min(ENOUGH_GROUND);
        if !node.tile.is_vacant() {
            worth += i16::from(self.chart.worth(node.tile).max(0));
        }
        let terrain = node.tile.terrain();
        if self.wish.is_wary && (terrain == Terrain::Forest || terrain.is_urban()) {
            worth += i16::from(self.situation.weight(Weight::Cover));
        }
        worth
    }

    fn retrace(&self, mut nth: usize, walk: &mut Walk) {
        let mut ways = [0; Path::LONGEST as usize];
        let mut length = 0;
        let left = self.node(nth).left;
        while nth != 0 {
            ways[length] = self.node(nth).way;
            length += 1;
            nth = self.node(nth).parent.into();
        }
        for &way in ways[..length].iter().rev() {
            walk.step(way, 0);
        }
        walk.left = left;
    }
}

/// Whether a tile looks fit for a recruit to stand on.
#[inline(always)]
pub fn is_camp_ground(tile: Tile) -> bool {
    tile.terrain().is_open() || tile.terrain() == Terrain::Forest
}

/// The worth of a step behind walls or an ally's border, to a piece that is already within them.
fn worth_inside(from: Tile, to: Tile, barrier: i8) -> Option<i8> {
    if barrier == CLOSED {
        (from.owner() == to.owner() && !to.terrain().is_urban()).then_some(0)
    } else {
        (from.terrain().is_settlement() && to.terrain() != Terrain::Rampart).then_some(BUILDING)
    }
}
