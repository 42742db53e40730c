//! Choosing fair starts, and giving each lord his first fief.

use crate::rules::state::State;
use crate::rules::tables::START_RADIUS;
use crate::rules::terms::{Dice, Kind, Lord, MAX_LORDS, Square, Terrain, Tile};

/// Sites are compared, and evened, this far around each start.
const HOMELAND: u8 = 5;
/// So many layouts are tried, and the most even is kept.
const TRIES: u8 = 12;
/// For each number of lords, how many steps south each start lies from the one to its west.
const TWIST: [u8; MAX_LORDS] = [0, 1, 1, 2, 2, 3];

/// Tells `progress` how many of how many steps are done.
pub fn settle(state: &mut State, dice: &mut Dice, progress: &mut dyn FnMut(u8, u8)) {
    let grid = state.grid();
    let mut origin = Square::default();
    let mut evenest = u16::MAX;
    let steps = TRIES + 1 + state.setup.lords;
    for tried in 1..=TRIES {
        let candidate = grid.square(usize::from(dice.under(grid.area() as u16)));
        let (least, most) = roughness_range(state, candidate);
        if most - least < evenest {
            evenest = most - least;
            origin = candidate;
        }
        progress(tried, steps);
    }
    let mut sites: [u8; MAX_LORDS] = [0, 1, 2, 3, 4, 5];
    dice.shuffle(&mut sites[..usize::from(state.setup.lords)]);
    for lord in state.living {
        found_fief(state, lord, site(state, origin, sites[lord]));
    }
    let (least, _) = roughness_range(state, origin);
    for lord in state.living {
        progress(TRIES + 1 + lord as u8, steps);
        smooth(state, state.estates[lord].start, least);
    }
}

/// The `nth` of the points that lie evenly on the wrapped map.
fn site(state: &State, origin: Square, nth: u8) -> Square {
    let grid = state.grid();
    let lords = state.setup.lords;
    let south = nth * TWIST[usize::from(lords - 1)] % lords;
    let dx = u16::from(nth) * u16::from(grid.width) / u16::from(lords);
    let dy = u16::from(south) * u16::from(grid.height) / u16::from(lords);
    grid.moved(origin, dx as i16, dy as i16)
}

/// How hard the going is around a site.
fn roughness(state: &State, site: Square) -> u16 {
    let grid = state.grid();
    let mut west = grid.moved(site, -i16::from(HOMELAND), -i16::from(HOMELAND));
    let mut row = [Tile::sample(Terrain::Clear, false); 2 * HOMELAND as usize + 1];
    let mut roughness = 0;
    for _ in 0..row.len() {
        state.map.read_east(west, &mut row);
        for tile in &row {
            roughness += u16::from(tile.terrain().entry());
        }
        west = grid.moved(west, 0, 1);
    }
    roughness
}

/// The least and the most roughness among the sites.
fn roughness_range(state: &State, origin: Square) -> (u16, u16) {
    let mut least = u16::MAX;
    let mut most = 0;
    for nth in 0..state.setup.lords {
        let roughness = roughness(state, site(state, origin, nth));
        least = least.min(roughness);
        most = most.max(roughness);
    }
    (least, most)
}

fn found_fief(state: &mut State, lord: Lord, start: Square) {
    let grid = state.grid();
    state.estates[lord].start = start;
    for square in grid.within(start, START_RADIUS) {
        let mut tile = state.map.tile(square).with_owner(Some(lord));
        if tile.terrain() == Terrain::Mountain || grid.distance(start, square) <= 1 {
            tile = tile.with_terrain(Terrain::Clear);
        }
        state.map.set(square, tile);
    }
    state.enlist(lord, Kind::Baron, start);
}

/// Grows a clearing around a start until it is no rougher than the smoothest.
fn smooth(state: &mut State, start: Square, least: u16) {
    let mut excess = roughness(state, start).saturating_sub(least);
    for radius in START_RADIUS..=HOMELAND {
        for square in state.grid().within(start, radius) {
            let tile = state.map.tile(square);
            let gain = u16::from(tile.terrain().entry() - Terrain::Clear.entry());
            if gain > 0 && gain <= excess {
                excess -= gain;
                state.map.set(square, tile.with_terrain(Terrain::Clear));
            }
        }
    }
}
