//! Which passages of a scenario's plot hold.

use crate::rules::state::{Area, Clause, Link, Measure, Piece, State, Verb};
use crate::rules::terms::{Lord, Order, Terrain};

/// The number that a test compares with its amount.
pub fn count(state: &State, test: &Clause, measure: Measure) -> u16 {
    let lord = test.lord;
    match measure {
        Measure::Turn => state.turn,
        Measure::Lessons => state.plot.lessons.into(),
        Measure::Prices => state.price_index.into(),
        Measure::Lead => leads(state, lord).into(),
        Measure::Ducats => state.ducats(lord).clamp(0, u16::MAX.into()) as u16,
        Measure::Allies => state.estates[lord].allies.and(test.lords()).len().into(),
        Measure::Land => land(state, test),
        Measure::Pieces => pieces(state, test, |_| true),
        Measure::Marchers => pieces(state, test, |piece| !piece.path.is_empty()),
        Measure::Claimers => pieces(state, test, |piece| piece.order == Order::Claim),
        Measure::Ambushers => pieces(state, test, Piece::is_in_ambush),
    }
}

fn leads(state: &State, lord: Lord) -> bool {
    state.living.without(lord).all(|other| state.map.fief(other) < state.map.fief(lord))
}

fn land(state: &State, test: &Clause) -> u16 {
    let mut count = 0;
    if test.area == Area::EVERYWHERE {
        for terrain in Terrain::ALL {
            if test.concerns(terrain as u8) {
                count += state.map.held(test.lord, terrain);
            }
        }
    } else {
        test.area.each(&mut |square| {
            let tile = state.map.tile(square);
            count += u16::from(tile.is_held_by(test.lord) && test.concerns(tile.terrain() as u8));
        });
    }
    count
}

fn pieces(state: &State, test: &Clause, counts: fn(&Piece) -> bool) -> u16 {
    let mut count = 0;
    for piece in state.army.ranks(test.lord) {
        // A flanker is still his, but is in no part of the map.
        let is_there = piece.is_on_map() && test.area.contains(piece.square)
            || piece.is_away() && test.area == Area::EVERYWHERE;
        count += u16::from(is_there && test.concerns(piece.kind as u8) && counts(piece));
    }
    count
}

pub fn passes(state: &State, test: &Clause) -> bool {
    match test.verb {
        Verb::AtLeast(measure) => count(state, test, measure) >= test.amount,
        Verb::Under(measure) => count(state, test, measure) < test.amount,
        Verb::Do(_) | Verb::Aim(_) => false,
    }
}

/// Whether the passage that opens at a clause holds.
pub fn holds(state: &State, at: usize) -> bool {
    let [opening, rest @ ..] = &state.plot.clauses()[at..] else { return false };
    let mut holds = passes(state, opening);
    for test in rest {
        holds = match test.link {
            Link::And => holds && passes(state, test),
            Link::Or if !holds => passes(state, test),
            _ => break,
        };
    }
    holds
}

/// The first passage for winning or losing that holds.
pub fn verdict(state: &State) -> Option<usize> {
    for (at, clause) in state.plot.clauses().iter().enumerate() {
        if matches!(clause.link, Link::Win | Link::Lose) && holds(state, at) {
            return Some(at);
        }
    }
    None
}

/// How many lessons are learnt as things stand, and the passage of the one that is then due.
pub fn lesson(state: &State) -> (u8, Option<usize>) {
    let mut learnt = 0;
    for (at, clause) in state.plot.clauses().iter().enumerate() {
        if clause.link != Link::Lesson {
            continue;
        }
        if learnt >= state.plot.lessons && !holds(state, at) {
            return (learnt, Some(at));
        }
        learnt += 1;
    }
    (learnt, None)
}
