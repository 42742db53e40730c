//! A raid on a rival's town: a knight and some yeomen go to the wall, and raise towers there.

use crate::bots::board::{Board, Cell};
use crate::bots::character::{Character, Leaning::*};
use crate::bots::hand::Hand;
use fire_and_sword::rules::{Command, Kind, Piece, Square, Terrain};

/// Yeomen further than this from the wall stay at their work.
const CALL: u8 = 10;

pub struct Raid {
    /// The building that it makes for.
    target: Square,
    /// Falls by one for each point of movement away from the walls.
    pub approach: Vec<f32>,
}

impl Raid {
    /// Picks the rival's building that is nearest to one of its nobles.
    pub fn plan(hand: &Hand, board: &Board, character: &Character) -> Option<Raid> {
        let nobles = hand.pieces(|kind| kind.is_noble() || kind == Kind::Tower);
        let is_prize =
            |&cell: &Cell| board.is_walled(cell) && board.tiles[cell].terrain() != Terrain::Rampart;
        let prizes = (0..board.tiles.len()).filter(is_prize).map(|cell| board.grid.square(cell));
        let distance = |&square: &Square| {
            nobles.iter().map(|noble| board.grid.distance(noble.square, square)).min()
        };
        let target = prizes.min_by_key(distance)?;
        if distance(&target)? > character[Reach] {
            return None;
        }
        let mut approach = vec![-1000.0; board.tiles.len()];
        approach[board.cell(target)] = 0.0;
        for cell in board.around(board.cell(target)) {
            approach[cell] = -1.0;
        }
        board.spread(&mut approach, 1.0);
        Some(Raid { target, approach })
    }

    /// Where its members stand: every tower, the nearest knight and the nearest yeomen.
    pub fn party(&self, hand: &Hand, board: &Board, character: &Character) -> Vec<Square> {
        let distance = |piece: &Piece| board.grid.distance(piece.square, self.target);
        let mut party = hand.pieces(|kind| kind == Kind::Tower);
        let mut yeomen = hand.pieces(|kind| kind == Kind::Yeoman);
        yeomen.retain(|yeoman| distance(yeoman) <= CALL);
        yeomen.sort_by_key(distance);
        yeomen.truncate(usize::from(character[Besiegers]).saturating_sub(party.len()));
        party.extend(yeomen);
        party.extend(hand.pieces(|kind| kind == Kind::Knight).into_iter().min_by_key(distance));
        party.iter().map(|piece| piece.square).collect()
    }

    /// Makes towers of distant yeomen, and sends them to the wall by a flank march.
    pub fn send_sappers(&self, hand: &mut Hand, board: &Board, character: &Character) {
        if !hand.view().setup().figures || hand.count(Kind::Tower) > 0 {
            return;
        }
        let is_outside = |&square: &Square| !board.tiles[board.cell(square)].terrain().is_urban();
        let Some(wall) = board.grid.around(self.target).into_iter().find(is_outside) else {
            return;
        };
        let mut yeomen = hand.pieces(|kind| kind == Kind::Yeoman);
        yeomen.retain(|yeoman| board.grid.distance(yeoman.square, wall) > CALL);
        for yeoman in yeomen {
            let march = Command::Flank(yeoman.square, wall);
            if hand.count(Kind::Tower) < character[Sappers]
                && hand.may(march)
                && hand.give(Command::Siege(yeoman.square))
            {
                hand.give(march);
            }
        }
    }

    /// Turns yeomen at the wall into towers, and has a noble there add more.
    pub fn raise_towers(&self, hand: &mut Hand, board: &Board, character: &Character) {
        let is_short = |hand: &Hand| hand.count(Kind::Tower) < character[Besiegers];
        for reach in 1..=2 {
            for square in board.grid.within(self.target, reach) {
                let cell = board.cell(square);
                let is_at_wall = board.around(cell).iter().any(|&next| board.is_walled(next));
                // From inside a town, a yeoman needs no tower.
                if !is_at_wall || !is_short(hand) || board.is_urban(cell) {
                    continue;
                }
                if hand.view().own_at(square).is_some_and(|piece| piece.kind == Kind::Yeoman) {
                    hand.give(Command::Siege(square));
                } else {
                    hand.give(Command::Add(square, Kind::Tower));
                }
            }
        }
    }
}

/// Turns towers that are far from any wall back into yeomen.
pub fn strike_idle_towers(hand: &mut Hand, board: &Board) {
    for tower in hand.pieces(|kind| kind == Kind::Tower) {
        if !board.grid.within(tower.square, 3).any(|square| board.is_walled(board.cell(square))) {
            hand.give(Command::Siege(tower.square));
        }
    }
}
