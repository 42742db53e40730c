//! A player who does what the manual advises for a first game, and nothing more.

use crate::bots::hand::Hand;
use crate::bots::outlook::progress;
use fire_and_sword::rules::{Command, Kind, tables};

/// It recruits until it is down to so many ducats.
const POCKET: i32 = 50;
/// From this share of the winning fief on, it raises a duke.
const CLOSE: f32 = 0.8;

pub fn give_orders(hand: &mut Hand) {
    if hand.pieces(Kind::is_noble).is_empty() {
        elevate(hand, Kind::Yeoman);
    }
    let is_close = progress(&hand.view(), hand.lord()) >= CLOSE;
    if is_close && hand.count(Kind::Duke) == 0 {
        raise_duke(hand);
    } else {
        while hand.view().ducats() > POCKET && add(hand, Kind::Yeoman) {}
    }
    for piece in hand.pieces(|_| true) {
        if piece.is_idle() && !hand.give(Command::Claim(piece.square)) {
            hand.give(Command::Guard(piece.square));
        }
    }
}

fn raise_duke(hand: &mut Hand) {
    if elevate(hand, Kind::Baron) || elevate(hand, Kind::Knight) {
        return;
    }
    while hand.count(Kind::Knight) < 2 * tables::SUPPORTERS && add(hand, Kind::Knight) {}
}

fn elevate(hand: &mut Hand, kind: Kind) -> bool {
    let pieces = hand.pieces(|other| other == kind);
    pieces.iter().any(|piece| hand.give(Command::Elevate(piece.square)))
}

/// Recruits on the first square that will do.
fn add(hand: &mut Hand, kind: Kind) -> bool {
    let grid = hand.view().grid();
    let mut squares =
        hand.pieces(Kind::is_noble).into_iter().flat_map(|noble| grid.around(noble.square));
    squares.any(|square| hand.give(Command::Add(square, kind)))
}

/// Replaces the orders of a lord's yeomen and archers with Claim.
pub fn put_commoners_on_claim(hand: &mut Hand) {
    let commoners = hand.pieces(Kind::is_commoner);
    // Claim steers round the paths of friends, so the old ones must all go first.
    for piece in &commoners {
        hand.give(Command::Cancel(piece.square));
    }
    for piece in &commoners {
        hand.give(Command::Claim(piece.square));
    }
}
