//! The search for the path that takes most land.
//!
//! It goes a step at a time, and keeps only the best few paths of each length. Most of a lord's
//! time is spent here.

use super::glance::{self, CROSSING, GENTLE_TURNS, HINDRANCE, LATE_HINDRANCE, TURNS};
use super::homage::{self, Homage};
use super::resting::{self, Crowd};
use super::walk::{Walk, Wish, steps_between};
use crate::ai::assess::chart::{
    BLOCKED, BUILDING, CLOSED, CONTESTED, Chart, SPOKEN, Spot, Strides, UNDER_FIRE, VACANT, WALLED,
};
use crate::ai::assess::situation::Situation;
use crate::ai::style::Weight;
use crate::rules::{Path, Terrain, Tile, View};

/// The most steps that are kept in mind at once.
const MOST_NODES: usize = 64;
/// With gentle turns, a path cannot cross itself in fewer steps.
const SHORTEST_LOOP: u8 = 4;
/// What each square that a path ends from its start is worth. It leaves its own trail behind.
const OUTWARD: i16 = 8;
/// With time for so many paths, he works homage out square by square, for half as many.
const LEISURE: u8 = 3;
/// The steps of work that counting the squares round a piece then takes.
const COUNTING: u8 = 10;
/// Lower than any path's score.
const HOPELESS: i16 = -10_000;

/// The steps of the paths in mind, a column for each thing that is known of one.
/// The first is where the piece stands.
pub struct Nodes {
    indexes: [usize; MOST_NODES],
    scores: [i16; MOST_NODES],
    ways: [u8; MOST_NODES],
    /// The movement that is left after it.
    left: [u8; MOST_NODES],
    /// The step before.
    parents: [u8; MOST_NODES],
    /// Filled in only for those that are kept.
    spots: [Spot; MOST_NODES],
}

impl Nodes {
    pub const BLANK: Nodes = Nodes {
        indexes: [0; _],
        scores: [0; _],
        ways: [0; _],
        left: [0; _],
        parents: [0; _],
        spots: [Spot { x: 0, y: 0 }; _],
    };

    /// Whether a path has been on a square before.
    fn has_trodden(&self, mut nth: usize, index: usize) -> bool {
        while nth != 0 {
            nth = usize::from(self.parents[nth % MOST_NODES]) % MOST_NODES;
            if self.indexes[nth] == index {
                return true;
            }
        }
        false
    }

    fn retrace(&self, mut nth: usize, walk: &mut Walk) {
        let mut ways = [0; Path::LONGEST as usize];
        let mut first = ways.len();
        while nth != 0 {
            first -= 1;
            ways[first] = self.ways[nth % MOST_NODES];
            nth = self.parents[nth % MOST_NODES].into();
        }
        for &way in &ways[first..] {
            walk.step(way, 0);
        }
    }
}

/// The end of the path that is being made longer.
struct Tip {
    nth: u8,
    index: usize,
    score: i16,
    left: u8,
    is_in_town: bool,
}

struct Search<'a> {
    view: View<'a>,
    chart: &'a Chart,
    nodes: &'a mut Nodes,
    gains: &'a [i8; Tile::CODES],
    /// What a step in each direction gains besides land.
    leanings: [i8; 8],
    wariness: u8,
    situation: &'a Situation,
    heeds_homage: bool,
    homage: Option<Homage<'a>>,
    /// About the most that the squares around a step add to it.
    most_added: i16,
    width: usize,
    tip: Tip,
    /// The nodes of the newest paths are `first..end`.
    first: usize,
    end: usize,
    /// The one that the next good path would replace, and the score to beat.
    worst: usize,
    floor: i16,
    /// The steps that come before the newest.
    depth: u8,
}

/// Spends what is left of a walk. Returns the steps of work that it took.
// Not inlined, so that its counts are off the stack while the order is given.
#[inline(never)]
pub fn roam(
    view: &View,
    situation: &Situation,
    nodes: &mut Nodes,
    walk: &mut Walk,
    wish: &Wish,
    width: u8,
) -> u8 {
    let chart = &situation.chart;
    let goal = walk.spot_of(situation, wish.goal);
    let is_commoner = walk.kind.is_commoner();
    let heeds_homage = glance::heeds_homage(view, situation, walk);
    let is_exact = heeds_homage && width >= LEISURE;
    let width = if is_exact { width / 2 } else { width };
    let width = width.clamp(1, (MOST_NODES as u8 - 1) / walk.left.max(1));
    nodes.indexes[0] = chart.index(walk.at);
    nodes.spots[0] = walk.at;
    nodes.left[0] = walk.left;
    let (toward, leanings) = wish.leanings(walk.at, goal);
    nodes.ways[0] = walk.ways().last().copied().unwrap_or(toward);
    let mut search = Search {
        view: *view,
        chart,
        nodes,
        gains: chart.gains(walk.kind),
        leanings,
        wariness: situation.weight(Weight::Wariness),
        situation,
        heeds_homage,
        homage: is_exact.then(|| Homage::new(*view, chart, situation.me)),
        most_added: if is_exact { homage::MOST_ADDED } else { 0 },
        width: width.into(),
        tip: Tip { nth: 0, index: 0, score: 0, left: 0, is_in_town: false },
        first: 0,
        end: 1,
        worst: 0,
        floor: 0,
        depth: walk.ways().len() as u8,
    };
    // A goal that is within reach draws a piece only until it could be there.
    let distance = steps_between(walk.at, goal);
    let arrival = search.depth.saturating_add(distance);
    let straying = if distance < walk.left { i16::from(wish.urge) } else { 0 };

    let crowd = Crowd::near(situation, walk);
    let mut most = i16::MIN;
    let mut best = 0;
    while search.first < search.end {
        if search.depth == arrival {
            search.leanings = wish.lean;
        }
        let parents = search.first..search.end;
        let is_stuck = !search.deepen();
        let nodes = &*search.nodes;
        for nth in parents.map(|nth| nth % MOST_NODES) {
            if nodes.left[nth] > 0 && !is_stuck {
                continue;
            }
            let spot = nodes.spots[nth];
            let mut score = nodes.scores[nth] - i16::from(chart.toil) * i16::from(nodes.left[nth]);
            if straying > 0 {
                score -= straying * i16::from(steps_between(spot, goal));
            }
            score += OUTWARD * i16::from(steps_between(spot, walk.at));
            score -= crowd.cost(spot);
            if is_commoner {
                score += resting::for_commoner(view, situation, spot, nodes.ways[nth]);
            } else {
                score += resting::for_noble(view, situation, spot, nodes.ways[nth], wish.is_wary);
            }
            if score > most {
                most = score;
                best = nth;
            }
        }
    }
    search.nodes.retrace(best, walk);
    walk.left = search.nodes.left[best];
    if is_exact { 2 * search.end as u8 + COUNTING } else { search.end as u8 }
}

impl Search<'_> {
    /// Makes the newest paths a step longer, and says whether any could be.
    fn deepen(&mut self) -> bool {
        let parents = self.first..self.end;
        self.first = self.end;
        self.floor = HOPELESS;
        if self.depth < Path::LONGEST {
            for parent in parents {
                if self.nodes.left[parent % MOST_NODES] > 0 {
                    self.extend(parent % MOST_NODES);
                }
            }
        }
        let nodes = &mut *self.nodes;
        for nth in (self.first..self.end).map(|nth| nth % MOST_NODES) {
            let from = nodes.spots[usize::from(nodes.parents[nth]) % MOST_NODES];
            nodes.spots[nth] = from.step(nodes.ways[nth]);
        }
        self.depth += 1;
        self.first < self.end
    }

    /// Glances at each step that could follow a path. Most are dropped at once.
    #[inline(always)]
    fn extend(&mut self, parent: usize) {
        let nodes = &*self.nodes;
        let (from, score) = (nodes.indexes[parent], nodes.scores[parent]);
        let heading = nodes.ways[parent];
        let is_in_town = self.view.tile_at(from).terrain().is_settlement();
        self.tip =
            Tip { nth: parent as u8, index: from, score, left: nodes.left[parent], is_in_town };
        let strides = self.chart.strides(nodes.spots[parent]);
        let turns = if self.depth == 0 || is_in_town { TURNS.len() } else { GENTLE_TURNS };
        // From a town of his, even a walled square may be entered.
        let hope = if is_in_town { -HOPELESS } else { score + self.most_added };
        for turn in &TURNS[..turns] {
            let way = usize::from(heading.wrapping_add(*turn)) % 8;
            let tile = self.view.tile_at(from.wrapping_add(strides[way]));
            let gain = i16::from(self.gains[tile.code()]) + i16::from(self.leanings[way]);
            if hope + gain > self.floor {
                self.weigh(strides, way, tile, gain);
            }
        }
    }

    /// Looks closely at a step that would gain so much if nothing stood in its way.
    fn weigh(&mut self, strides: &Strides, way: usize, tile: Tile, gain: i16) {
        let tip = &self.tip;
        let cost = tile.terrain().entry();
        if cost > tip.left && self.depth > 0 {
            return;
        }
        let index = tip.index.wrapping_add(strides[way % 8]);
        let mut score = tip.score + gain;
        let mut worth = self.gains[tile.code()];
        if worth <= WALLED {
            let Some(inside) = worth_inside(self.view.tile_at(tip.index), tile, worth) else {
                return;
            };
            score += i16::from(inside) - i16::from(worth) - i16::from(self.chart.toil);
            worth = inside;
        } else {
            worth += self.chart.toil * cost as i8;
        }
        let marks = self.chart.marks(index);
        if marks & BLOCKED != 0 {
            return;
        }
        let may_loop = self.depth >= SHORTEST_LOOP || tip.is_in_town;
        if marks & SPOKEN != 0 || may_loop && self.nodes.has_trodden(tip.nth.into(), index) {
            score -= i16::from(worth.max(0)) + CROSSING;
        } else if worth > 0 && self.homage.is_some() {
            score += self.worth_of_homage(way as u8, worth);
        } else if worth > 0 && self.heeds_homage {
            score -= glance::fading(&self.view, self.situation, tip.index, strides, way, worth);
        }
        if marks & CONTESTED != 0 {
            score -= if self.depth < 2 { HINDRANCE } else { LATE_HINDRANCE };
            if marks & UNDER_FIRE != 0 {
                score -= i16::from(self.wariness);
            }
        }
        if score > self.floor {
            self.keep(index, score, way as u8, cost);
        }
    }

    fn worth_of_homage(&mut self, way: u8, worth: i8) -> i16 {
        let nodes = &*self.nodes;
        let mut nth = usize::from(self.tip.nth) % MOST_NODES;
        let spot = nodes.spots[nth].step(way);
        let mut taken = [spot; homage::RECALLED];
        let mut count = 0;
        for _ in 0..homage::RECALLED {
            if nth != 0 && self.chart.worth(self.view.tile_at(nodes.indexes[nth])) > 0 {
                taken[count] = nodes.spots[nth];
                count += 1;
            }
            nth = usize::from(nodes.parents[nth]) % MOST_NODES;
        }
        self.homage.as_mut().map_or(0, |homage| homage.worth(spot, worth, &taken[..count]))
    }

    /// Keeps a path, in place of a worse one to the same square, or of the worst.
    #[inline(always)]
    fn keep(&mut self, index: usize, score: i16, way: u8, cost: u8) {
        let nodes = &mut *self.nodes;
        let mut place = self.first;
        while place < self.end && nodes.indexes[place % MOST_NODES] != index {
            place += 1;
        }
        let full = self.first + self.width;
        if place == full {
            place = self.worst;
        } else if place == self.end {
            self.end += 1;
        } else if nodes.scores[place % MOST_NODES] >= score {
            return;
        }
        let place = place % MOST_NODES;
        nodes.indexes[place] = index;
        nodes.scores[place] = score;
        nodes.ways[place] = way;
        nodes.left[place] = self.tip.left.saturating_sub(cost);
        nodes.parents[place] = self.tip.nth;
        if self.end == full {
            let (mut worst, mut floor) = (place, score);
            for nth in self.first..full {
                if nodes.scores[nth % MOST_NODES] < floor {
                    floor = nodes.scores[nth % MOST_NODES];
                    worst = nth;
                }
            }
            (self.worst, self.floor) = (worst, floor);
        }
    }
}

/// The worth of a step behind walls or an ally's border, to a piece that is already within them.
fn worth_inside(from: Tile, to: Tile, barrier: i8) -> Option<i8> {
    if barrier == CLOSED {
        (from.owner() == to.owner() && !to.terrain().is_urban()).then_some(0)
    } else {
        let worth = if to.terrain() == Terrain::Rampart { VACANT } else { BUILDING };
        from.terrain().is_settlement().then_some(worth)
    }
}
