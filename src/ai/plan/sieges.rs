//! Getting into a rival's town.

use super::walk::Walk;
use crate::ai::assess::chart::{BLOCKED, BUILDING, SPOKEN, Spot, WALLED, WAYS};
use crate::ai::assess::situation::Situation;
use crate::ai::assess::towns::TOWN_RADIUS;
use crate::ai::style::Weight;
use crate::rules::{Square, Terrain, View};

/// Whether a square is near a town in which rivals hold something.
pub fn is_near_a_prize(situation: &Situation, square: Square) -> bool {
    let mut towns = situation.towns.all().iter();
    towns.any(|town| town.theirs > 0 && situation.distance(town.centre, square) <= TOWN_RADIUS + 2)
}

/// The way to the weakest of a rival's walls next to a spot, and whether it is only a rampart.
pub fn weakest_wall(view: &View, situation: &Situation, from: Spot) -> Option<(u8, bool)> {
    let chart = &situation.chart;
    let can_wait = situation.books.ducats >= situation.weight(Weight::Siegefund).into();
    let mut most = 0;
    let mut best = None;
    for &way in WAYS {
        let index = chart.index(from.step(way));
        let tile = view.tile_at(index);
        if chart.worth(tile) != WALLED {
            continue;
        }
        let mut worth = match tile.terrain() {
            Terrain::Rampart if !can_wait => continue,
            Terrain::Rampart => 2,
            Terrain::Chateau => 4,
            _ => 6,
        };
        if chart.marks(index) & SPOKEN != 0 {
            worth -= 1;
        }
        if worth > most {
            most = worth;
            best = Some((way, tile.terrain() == Terrain::Rampart));
        }
    }
    best
}

/// The nearest square of a town that passes a test.
fn nearest_in(
    situation: &Situation,
    town: Square,
    from: Square,
    test: &dyn Fn(Square) -> bool,
) -> Option<Square> {
    let squares = situation.grid.within(town, TOWN_RADIUS).filter(|&square| test(square));
    squares.min_by_key(|&square| situation.distance(from, square))
}

/// The nearest building in a town that is not his.
pub fn prize(view: &View, situation: &Situation, town: Square, from: Square) -> Option<Square> {
    nearest_in(situation, town, from, &|square| {
        let tile = view.tile(square);
        matches!(situation.chart.worth(tile), WALLED | BUILDING)
            && tile.terrain() != Terrain::Rampart
    })
}

/// The nearest village of his in a town from which a rival's building needs no tower.
pub fn gate(view: &View, situation: &Situation, town: Square, from: Square) -> Option<Square> {
    nearest_in(situation, town, from, &|square| {
        let tile = view.tile(square);
        tile.terrain().is_settlement()
            && tile.is_held_by(situation.me)
            && !situation.chart.is_marked(square, BLOCKED)
            && matches!(weakest_wall(view, situation, Spot::of(square)), Some((_, false)))
    })
}

/// Walks toward a building, and stops beside the first that can be stormed.
pub fn approach(view: &View, situation: &Situation, walk: &mut Walk, prize: Square) {
    let goal = walk.spot_of(situation, prize);
    while walk.left > 0
        && !matches!(weakest_wall(view, situation, walk.at), Some((_, false)))
        && walk.close_on(view, situation, goal)
    {}
}
