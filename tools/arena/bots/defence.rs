//! Keeping the town: walls toward whoever threatens it, and pieces called home.

use crate::bots::board::{Board, Cell};
use crate::bots::character::{Character, Leaning::*};
use crate::bots::hand::Hand;
use fire_and_sword::rules::{Command, Kind, Square, Terrain};

/// Pieces further than this from a threat are not called.
const CALL: u8 = 8;

pub struct Defence {
    /// Its chateau, villages and towns.
    buildings: Vec<Cell>,
    /// The rivals near them who are towers or could raise some.
    threats: Vec<Square>,
    /// Whether a rival holds a building that touches one of them.
    pub is_breached: bool,
}

impl Defence {
    pub fn plan(board: &Board, character: &Character) -> Defence {
        let is_building = |&cell: &Cell| {
            let terrain = board.tiles[cell].terrain();
            terrain.is_urban() && terrain != Terrain::Rampart
        };
        let buildings: Vec<Cell> = (0..board.tiles.len())
            .filter(|&cell| board.is_urban(cell) && board.tiles[cell].is_held_by(board.lord))
            .filter(is_building)
            .collect();
        let mut threats = Vec::new();
        for foe in &board.foes {
            let reach = match foe.seen.kind {
                Kind::Yeoman if foe.is_still => 1,
                Kind::Yeoman | Kind::Archer | Kind::Wizard => 0,
                _ => character[Walls],
            };
            let distance =
                |&cell: &Cell| board.grid.distance(board.grid.square(cell), foe.seen.square);
            if buildings.iter().any(|cell| distance(cell) <= reach) {
                threats.push(foe.seen.square);
            }
        }
        let mut neighbours = buildings.iter().flat_map(|&cell| board.around(cell));
        let is_breached = neighbours.any(|cell| is_building(&cell) && board.is_rivals(cell));
        Defence { buildings, threats, is_breached }
    }

    pub fn raise_walls(&self, hand: &mut Hand, board: &Board) {
        for &threat in &self.threats {
            let distance = |cell: Cell| board.grid.distance(board.grid.square(cell), threat);
            let nearest = self.buildings.iter().map(|&cell| distance(cell)).min().unwrap_or(0);
            for cell in self.buildings.iter().flat_map(|&cell| board.around(cell)) {
                if distance(cell) <= nearest + 1 {
                    hand.give(Command::Ramparts(board.grid.square(cell)));
                }
            }
        }
    }

    /// Where each piece that is called home stands, and the rival that it goes for.
    pub fn relief(
        &self,
        hand: &Hand,
        board: &Board,
        character: &Character,
    ) -> Vec<(Square, Square)> {
        let mut free = hand.pieces(|kind| kind.is_commoner());
        let mut relief = Vec::new();
        for &threat in &self.threats {
            let distance = |square| board.grid.distance(square, threat);
            free.sort_by_key(|piece| distance(piece.square));
            let near = free.iter().take_while(|piece| distance(piece.square) <= CALL).count();
            let called = free.drain(..near.min(character[Relief].into()));
            relief.extend(called.map(|piece| (piece.square, threat)));
        }
        relief
    }
}
