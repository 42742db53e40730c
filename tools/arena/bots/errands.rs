//! Work that a piece does in passing.

use crate::bots::board::{Board, Cell};
use crate::bots::character::{Character, Leaning::*};
use crate::bots::hand::Hand;
use fire_and_sword::rules::{Command, Kind, Terrain, tables};

/// How far a fire is expected to run, in squares burnt.
const BLAZE: usize = 60;
/// A village or a town counts as this many squares.
const SETTLEMENT: i32 = 15;

/// Lights the woods beside its pieces that are mostly a rival's.
pub fn set_fires(hand: &mut Hand, board: &Board, character: &Character) {
    let mut is_weighed = vec![false; board.tiles.len()];
    for piece in hand.pieces(|_| true) {
        for cell in board.around(board.cell(piece.square)) {
            let is_fuel = board.tiles[cell].terrain() == Terrain::Forest && board.is_rivals(cell);
            if is_fuel
                && !is_weighed[cell]
                && harm(board, cell, &mut is_weighed) >= character[Arson].into()
            {
                hand.give(Command::Fire(board.grid.square(cell)));
            }
        }
    }
}

/// Has a noble who stands by a rival's town plant a wood against it, and light that.
pub fn burn_towns(hand: &mut Hand, board: &Board, character: &Character) {
    let is_settlement = |cell: Cell| board.tiles[cell].terrain().is_settlement();
    for noble in hand.pieces(Kind::is_noble) {
        let near: Vec<Cell> = board
            .grid
            .within(noble.square, 2)
            .map(|at| board.cell(at))
            .filter(|&cell| is_settlement(cell))
            .collect();
        if near.len() < character[Kindling].into()
            || !near.iter().all(|&cell| board.is_rivals(cell))
        {
            continue;
        }
        let mut kindling = board.around(board.cell(noble.square)).to_vec();
        kindling.retain(|&cell| board.around(cell).into_iter().any(is_settlement));
        let open = kindling.iter().filter(|&&cell| board.tiles[cell].terrain().is_open()).count();
        let view = hand.view();
        let cost = view.price(tables::PLANT_COST) + 2 * view.price(tables::FIRE_COST);
        if open >= 2 && view.ducats() >= cost {
            hand.give(Command::Plant(noble.square));
        }
        for cell in kindling {
            hand.give(Command::Fire(board.grid.square(cell)));
        }
    }
}

/// The squares that a fire would cost the rivals, less those that it would cost the bot.
fn harm(board: &Board, spark: Cell, is_weighed: &mut [bool]) -> i32 {
    let mut wood = vec![spark];
    is_weighed[spark] = true;
    let mut harm = 0;
    let mut burnt = 0;
    while burnt < wood.len().min(BLAZE) {
        let cell = wood[burnt];
        burnt += 1;
        let tile = board.tiles[cell];
        if tile.is_burning() {
            return 0;
        }
        let worth = if tile.terrain().is_settlement() { SETTLEMENT } else { 1 };
        harm += worth * (i32::from(board.is_rivals(cell)) - i32::from(tile.is_held_by(board.lord)));
        for next in board.around(cell) {
            let terrain = board.tiles[next].terrain();
            if (terrain == Terrain::Forest || terrain.is_settlement()) && !is_weighed[next] {
                is_weighed[next] = true;
                wood.push(next);
            }
        }
    }
    harm
}
