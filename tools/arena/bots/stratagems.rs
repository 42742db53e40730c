//! The special figures, and the ambushes and flank marches that come with them.

use crate::bots::board::Board;
use crate::bots::character::{Character, Leaning::*};
use crate::bots::hand::Hand;
use crate::bots::influence::Influence;
use fire_and_sword::rules::{Command, Kind, Piece, Role, Square, Terrain, tables};

/// Flankers of one turn keep this far apart.
const APART: u8 = 4;

/// Posts informers round the start, where its town will stand.
pub fn post_informers(hand: &mut Hand, character: &Character) {
    let start = hand.view().start(hand.lord());
    for (dx, dy) in [(0, 0), (5, 0), (-5, 0), (0, 5)].into_iter().take(character[Informers].into())
    {
        let post = hand.view().grid().shift(start, dx, dy);
        hand.give(Command::Place(Role::Informer, post));
    }
}

/// Puts its other figures in the woods nearest to its start.
pub fn post_guides(hand: &mut Hand) {
    let view = hand.view();
    let (grid, start) = (view.grid(), view.start(hand.lord()));
    let mut woods: Vec<Square> =
        grid.within(start, 8).filter(|&at| view.tile(at).terrain() == Terrain::Forest).collect();
    woods.sort_by_key(|&wood| grid.distance(start, wood));
    for wood in woods {
        if hand.view().guidance(wood) == 0 {
            hand.give(Command::Place(Role::Guide, wood));
        }
    }
}

pub struct Stratagems<'a> {
    pub board: &'a Board,
    pub influence: &'a Influence,
    pub character: &'a Character,
    /// Where this turn's flankers are bound.
    pub landings: Vec<Square>,
}

impl Stratagems<'_> {
    /// Gives a commoner an ambush or a flank march, if that is better than a walk.
    pub fn employ(&mut self, hand: &mut Hand, piece: &Piece) -> bool {
        piece.kind.is_commoner() && (self.lie_in_wait(hand, piece) || self.flank(hand, piece))
    }

    fn is_clear_of_foes(&self, square: Square, radius: u8) -> bool {
        self.board.foes.iter().all(|foe| self.board.grid.distance(foe.seen.square, square) > radius)
    }

    fn lie_in_wait(&self, hand: &mut Hand, piece: &Piece) -> bool {
        let cell = self.board.cell(piece.square);
        let is_busy_road = self.influence.presence[cell] >= self.character.tenths(Prey);
        let may_hide =
            piece.is_in_ambush() || self.is_clear_of_foes(piece.square, tables::BAN_RADIUS);
        piece.kind == Kind::Yeoman
            && is_busy_road
            && may_hide
            && hand.give(Command::Ambush(piece.square))
    }

    fn flank(&mut self, hand: &mut Hand, piece: &Piece) -> bool {
        /// Only every so many squares are looked at.
        const STRIDE: usize = 3;
        let Board { grid, .. } = self.board;
        let work = |square| self.influence.work[self.board.cell(square)];
        let range = i32::from(tables::FLANK_RANGE);
        let across = range.min(i32::from(grid.width / 2));
        let down = range.min(i32::from(grid.height / 2));
        let mut best = (work(piece.square) + self.character.hundredths(Flanking), None);
        for dy in (-down..=down).step_by(STRIDE) {
            for dx in (-across..=across).step_by(STRIDE) {
                let goal = grid.shift(piece.square, dx, dy);
                if work(goal) > best.0
                    && self.is_clear_of_foes(goal, tables::BAN_RADIUS)
                    && self.landings.iter().all(|&other| grid.distance(other, goal) >= APART)
                {
                    best = (work(goal), Some(goal));
                }
            }
        }
        let Some(goal) = best.1 else { return false };
        self.landings.push(goal);
        hand.give(Command::Flank(piece.square, goal))
    }
}
