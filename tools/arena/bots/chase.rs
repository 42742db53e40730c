//! Sending pieces after the rivals in sight who are worth more than a turn's claiming.

use crate::bots::board::{Board, Foe};
use crate::bots::character::{Character, Leaning::*};
use crate::bots::hand::Hand;
use fire_and_sword::rules::{Command, Kind, Piece, Square};

/// The chance of coming to blows this turn, for a piece that follows a rival.
fn chance_to_catch(board: &Board, piece: &Piece, foe: &Foe) -> f32 {
    let steps = board.grid.distance(piece.square, foe.seen.square);
    let going = board.costs[board.cell(piece.square)] + board.costs[board.cell(foe.seen.square)];
    // The last step is beside him, and so is dearer.
    let needed = 1.0 + f32::from(steps) * f32::from(going) / 2.0;
    let spare = f32::from(piece.kind.movement()) - needed;
    let flight = if foe.is_still { 0.0 } else { f32::from(foe.seen.kind.movement()) };
    let outrun = if spare < 0.0 { 0.0 } else { 0.9 * (spare + 1.0) / (flight + 1.0) };
    let first_blow = if steps == 1 { 0.55 } else { 0.0 };
    first_blow + (1.0 - first_blow) * outrun.min(0.9)
}

fn prize(character: &Character, kind: Kind) -> f32 {
    let worth = f32::from(kind.cost()) * character.hundredths(Blood);
    match kind {
        Kind::Duke | Kind::Baron | Kind::Knight => worth * character.tenths(Regicide),
        Kind::Tower => worth + f32::from(character[Plunder]),
        Kind::Yeoman | Kind::Archer | Kind::Wizard => worth,
    }
}

/// What a chase must promise before a piece is spared for it.
fn price(character: &Character, kind: Kind) -> Option<f32> {
    match kind {
        Kind::Yeoman | Kind::Archer => Some(character.tenths(Pursuit)),
        Kind::Knight => Some(character[Charge].into()),
        Kind::Baron | Kind::Duke => Some(character[Sally].into()),
        Kind::Tower | Kind::Wizard => None,
    }
}

/// Orders the chases that pay, best first, and says where the chasers stand.
pub fn give_chase(hand: &mut Hand, board: &Board, character: &Character) -> Vec<Square> {
    let mut chances = Vec::new();
    for piece in hand.pieces(|_| true) {
        let Some(price) = price(character, piece.kind) else { continue };
        for (nth, foe) in board.foes.iter().enumerate() {
            let cell = board.cell(foe.seen.square);
            let odds = f32::from(piece.kind.odds(foe.seen.kind)) / 100.0;
            let chance = odds * chance_to_catch(board, &piece, foe);
            let gain = chance * prize(character, foe.seen.kind) - price;
            if gain > 0.0 && !board.is_urban(cell) && !board.is_allys(cell) {
                chances.push((gain, piece.square, price, nth, chance));
            }
        }
    }
    chances.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut escapes = vec![1.0; board.foes.len()];
    let mut chasers = Vec::new();
    for (_, square, price, nth, chance) in chances {
        let quarry = board.foes[nth].seen;
        let pays = escapes[nth] * chance * prize(character, quarry.kind) > price;
        if pays && !chasers.contains(&square) && hand.give(Command::GoTo(square, quarry.square)) {
            escapes[nth] *= 1.0 - chance;
            chasers.push(square);
        }
    }
    chasers
}
