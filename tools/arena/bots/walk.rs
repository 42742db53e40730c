//! A beam search for each piece's best walk, given the walks that its friends have already chosen.

use crate::bots::board::{Board, Cell};
use crate::bots::character::{Character, Leaning::*};
use crate::bots::influence::Influence;
use fire_and_sword::rules::{Direction, Kind, Path, Piece, Terrain};

/// The walks of each length that are followed further.
const BEAM: usize = 7;
/// How far friends keep from each other.
const ELBOW_ROOM: u8 = 2;
/// The worth lost by stepping into fire.
const SCORCH: f32 = 4.0;
/// Under homage, the odds of keeping a square, by how many of its neighbours are a rival's.
const KEPT: [f32; 9] = [1.0, 1.0, 0.98, 0.94, 0.8, 0.2, 0.12, 0.06, 0.0];
/// And of being given one, by how many are the bot's own.
const GIVEN: [f32; 9] = [0.0, 0.0, 0.02, 0.06, 0.2, 0.8, 0.88, 0.94, 1.0];

#[derive(Clone, Copy)]
struct Walk {
    at: Cell,
    left: u8,
    path: Path,
    gain: f32,
    /// The gain, and a guess at what the rest of the move will bring.
    promise: f32,
    /// Only its first attack counts, or it would circle back to the same rival.
    has_fought: bool,
    /// The cells that it takes.
    taken: [u16; Path::LONGEST as usize],
    taken_count: usize,
}

impl Walk {
    fn taken(&self) -> &[u16] {
        &self.taken[..self.taken_count]
    }
}

/// The map as it will be once the chosen walks are made.
pub struct Walker<'a> {
    board: &'a Board,
    influence: &'a Influence,
    character: &'a Character,
    is_ours: Vec<bool>,
    /// How many of each cell's neighbours are the bot's, and how many a rival's.
    ours_around: Vec<u8>,
    theirs_around: Vec<u8>,
    /// Where a friend stands or will stop.
    is_blocked: Vec<bool>,
    /// How many friends attack the piece on each cell.
    attackers: Vec<u8>,
    crowd: Vec<f32>,
}

impl<'a> Walker<'a> {
    pub fn new(
        board: &'a Board,
        influence: &'a Influence,
        character: &'a Character,
        friends: &[Piece],
    ) -> Walker<'a> {
        let area = board.tiles.len();
        let count_around = |is_counted: &dyn Fn(Cell) -> bool| {
            let marks: Vec<f32> = (0..area).map(|cell| f32::from(is_counted(cell))).collect();
            let means = board.blur(&marks, 1);
            means.iter().zip(&marks).map(|(mean, mark)| (mean * 9.0 - mark + 0.5) as u8).collect()
        };
        let is_ours: Vec<bool> =
            board.tiles.iter().map(|tile| tile.is_held_by(board.lord)).collect();
        let mut is_blocked = vec![false; area];
        for friend in friends {
            is_blocked[board.cell(friend.square)] = true;
        }
        Walker {
            board,
            influence,
            character,
            ours_around: count_around(&|cell| is_ours[cell]),
            theirs_around: count_around(&|cell| board.is_rivals(cell)),
            is_ours,
            is_blocked,
            attackers: vec![0; area],
            crowd: vec![0.0; area],
        }
    }

    /// Finds a piece's best walk and books it. `lure` is the worth of ending on each cell.
    pub fn choose(&mut self, piece: &Piece, lure: &dyn Fn(Cell) -> f32) -> Path {
        let start = self.board.cell(piece.square);
        let stay = Walk {
            at: start,
            left: piece.kind.movement(),
            path: Path::STAY,
            gain: 0.0,
            promise: 0.0,
            has_fought: false,
            taken: Default::default(),
            taken_count: 0,
        };
        // A piece that stays is where its hunters expect it.
        let exposure = 3.0 * self.fear(piece.kind) * self.influence.danger[start];
        let mut best = (lure(start) + self.ending(piece.kind, &stay) - exposure, stay);
        let mut beam = vec![stay];
        let mut longer = Vec::with_capacity(8 * BEAM);
        while !beam.is_empty() {
            for walk in &beam {
                self.extend(piece.kind, walk, &mut longer);
            }
            for walk in &mut longer {
                walk.promise = walk.gain + lure(walk.at);
                let score = walk.promise + self.ending(piece.kind, walk);
                if score > best.0 && walk.at != start {
                    best = (score, *walk);
                }
                walk.promise += 0.8 * f32::from(walk.left);
            }
            longer.retain(|walk| walk.left > 0);
            if longer.len() > BEAM {
                longer.select_nth_unstable_by(BEAM, |a, b| b.promise.total_cmp(&a.promise));
                longer.truncate(BEAM);
            }
            std::mem::swap(&mut beam, &mut longer);
            longer.clear();
        }
        self.book(piece, &best.1);
        best.1.path
    }

    /// Adds each walk that is one step longer, keeping only the best to any cell.
    fn extend(&mut self, kind: Kind, walk: &Walk, longer: &mut Vec<Walk>) {
        if self.board.homage {
            walk.taken().iter().for_each(|&cell| self.set_ours(cell.into(), true));
        }
        for (direction, to) in Direction::ALL.into_iter().zip(self.board.around(walk.at)) {
            let cost = if kind == Kind::Wizard { 1 } else { self.board.costs[to] };
            if (cost > walk.left && !walk.path.is_empty()) || !self.is_open(kind, walk.at, to) {
                continue;
            }
            let mut next = Walk { at: to, left: walk.left.saturating_sub(cost), ..*walk };
            next.path = walk.path.then(direction);
            next.gain += self.hazards(kind, walk, to);
            next.has_fought |= self.board.foe_at[to].is_some();
            if self.takes(kind, to) && !walk.taken().contains(&(to as u16)) {
                next.gain += self.gain(to);
                next.taken[next.taken_count] = to as u16;
                next.taken_count += 1;
            }
            match longer.iter_mut().find(|other| other.at == to) {
                None => longer.push(next),
                Some(other)
                    if next.gain + f32::from(next.left) > other.gain + f32::from(other.left) =>
                {
                    *other = next
                }
                Some(_) => {}
            }
        }
        if self.board.homage {
            walk.taken().iter().for_each(|&cell| self.set_ours(cell.into(), false));
        }
    }

    fn is_open(&self, kind: Kind, from: Cell, to: Cell) -> bool {
        let board = self.board;
        let (here, there) = (board.tiles[from], board.tiles[to]);
        if self.is_blocked[to] || (kind == Kind::Wizard && board.foe_at[to].is_some()) {
            return false;
        }
        if board.is_allys(to) {
            return here.owner() == there.owner() && !there.terrain().is_urban();
        }
        if !board.is_walled(to) {
            return true;
        }
        let is_inside = here.terrain().is_settlement() && there.terrain() != Terrain::Rampart;
        is_inside || kind == Kind::Tower
    }

    fn takes(&self, kind: Kind, cell: Cell) -> bool {
        let board = self.board;
        let takes_any = kind.is_commoner() || board.is_urban(cell);
        !self.is_ours[cell] && (board.is_vacant(cell) || (takes_any && board.is_rivals(cell)))
    }

    /// The worth of taking a cell, with the homage that would follow.
    fn gain(&self, cell: Cell) -> f32 {
        let worth = &self.influence.worth;
        let ours = usize::from(self.ours_around[cell]);
        if !self.board.homage || self.board.is_urban(cell) {
            return worth[cell] * (1.0 + self.character.hundredths(Cohesion) * ours as f32 / 8.0);
        }
        let mut gain = worth[cell] * (KEPT[usize::from(self.theirs_around[cell])] - GIVEN[ours]);
        let was_theirs = self.board.is_rivals(cell);
        for next in self.board.around(cell) {
            if self.board.is_urban(next) || self.board.is_allys(next) {
                continue;
            }
            if !self.is_ours[next] {
                let ours = usize::from(self.ours_around[next]);
                gain += worth[next] * (GIVEN[ours + 1] - GIVEN[ours]);
            } else if was_theirs {
                let theirs = usize::from(self.theirs_around[next]);
                gain += worth[next] * (KEPT[theirs - 1] - KEPT[theirs]);
            }
        }
        gain
    }

    /// The worth of what a step may run into: fire, arrows, or a rival who has not yet moved off.
    fn hazards(&self, kind: Kind, walk: &Walk, to: Cell) -> f32 {
        let scorch = if self.board.tiles[to].is_burning() { SCORCH } else { 0.0 };
        let harm = scorch
            + self.fear(kind) * self.influence.arrows[to] * self.character.hundredths(Wariness);
        let Some(foe) = self.board.foe_at[to] else { return -harm };
        let is_there = match walk.path.len() {
            _ if foe.is_still || foe.seen.kind == Kind::Tower => 0.8,
            0 => 0.55,
            _ => 0.08,
        };
        let odds = f32::from(kind.odds(foe.seen.kind)) / 100.0;
        let mut prize = f32::from(foe.seen.kind.cost()) * self.character.hundredths(Blood);
        if foe.seen.kind == Kind::Tower {
            prize += f32::from(self.character[Plunder]);
        }
        let share = if walk.has_fought { 0.0 } else { 1.0 / f32::from(1 + 2 * self.attackers[to]) };
        is_there * (odds * prize * share - (1.0 - odds) * f32::from(walk.left)) - harm
    }

    fn fear(&self, kind: Kind) -> f32 {
        let caution = if kind.is_commoner() { 1.0 } else { self.character.tenths(Caution) };
        f32::from(kind.cost()) * self.character.hundredths(Fear) * caution
    }

    /// The worth of stopping where a walk has come to.
    fn ending(&self, kind: Kind, walk: &Walk) -> f32 {
        let mut worth = -self.fear(kind) * self.influence.danger[walk.at] - self.crowd[walk.at];
        if kind.is_noble() {
            let claimed = self.claimed_around(walk.at);
            let fresh = claimed.filter(|&cell| !walk.taken().contains(&(cell as u16)));
            worth += fresh.map(|cell| self.influence.worth[cell]).sum::<f32>();
            let room = 8 - self.theirs_around[walk.at];
            worth += self.character.tenths(Muster) * f32::from(room.saturating_sub(2).min(3));
        }
        worth
    }

    /// The cells that a noble takes by stopping on one.
    fn claimed_around(&self, centre: Cell) -> impl Iterator<Item = Cell> {
        let vacant =
            self.board.around(centre).into_iter().filter(|&cell| self.board.is_vacant(cell));
        let underfoot = self.board.is_rivals(centre).then_some(centre);
        vacant.chain(underfoot).filter(|&cell| !self.is_ours[cell])
    }

    fn book(&mut self, piece: &Piece, walk: &Walk) {
        for &cell in walk.taken() {
            self.set_ours(cell.into(), true);
        }
        if piece.kind.is_noble() {
            for cell in self.claimed_around(walk.at).collect::<Vec<_>>() {
                self.set_ours(cell, true);
            }
        }
        let mut at = self.board.cell(piece.square);
        self.is_blocked[at] = false;
        for direction in walk.path {
            at = self.board.around(at)[direction as usize];
            self.attackers[at] += u8::from(self.board.foe_at[at].is_some());
        }
        self.is_blocked[at] = true;
        let end = self.board.grid.square(at);
        self.board.stamp(&mut self.crowd, end, ELBOW_ROOM, self.character.hundredths(Elbow) * 3.0);
    }

    fn set_ours(&mut self, cell: Cell, is_ours: bool) {
        self.is_ours[cell] = is_ours;
        let change = if is_ours { 1 } else { -1 };
        let was_theirs = self.board.is_rivals(cell);
        for next in self.board.around(cell) {
            self.ours_around[next] = self.ours_around[next].wrapping_add_signed(change);
            if was_theirs {
                self.theirs_around[next] = self.theirs_around[next].wrapping_add_signed(-change);
            }
        }
    }
}
