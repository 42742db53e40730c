//! The Guide and the Informer, ambushes and flank marches.

use crate::ai::assess::regions::{Place, WHOLE};
use crate::ai::assess::roster::Man;
use crate::ai::assess::situation::Situation;
use crate::ai::style::Weight;
use crate::rules::tables::{BAN_RADIUS, FLANK_RANGE, PATCH_RADIUS};
use crate::rules::{Direction, Grid, Lord, Square, Terrain, View};

/// The start of the `nth` nearest rival.
pub fn rival_start(view: &View, me: Lord, nth: u8) -> Option<Square> {
    let home = view.start(me);
    let mut rivals = view.rivals(me);
    let mut nearest = None;
    for _ in 0..=nth {
        // Of equals, the one to the east or south, so that no seat is everyone's first choice.
        let lord = rivals.min_by_key(|&lord| {
            let (east, south) = view.grid().offset(home, view.start(lord));
            (east * east + south * south) * 256 - east - 2 * south
        })?;
        rivals = rivals.without(lord);
        nearest = Some(view.start(lord));
    }
    nearest
}

/// The square at most so many steps along the way from one to another.
pub fn along(grid: Grid, mut from: Square, to: Square, steps: u8) -> Square {
    for _ in 0..steps {
        from = grid.toward(from, to).map_or(from, |direction| grid.step(from, direction));
    }
    from
}

/// An informer bars ambushes and flankers from the road to the nearest rival.
pub fn informers_post(view: &View, me: Lord) -> Option<Square> {
    Some(along(view.grid(), view.start(me), rival_start(view, me, 0)?, BAN_RADIUS))
}

/// Guides go where they mire a rival's first steps, free one's own, or open rough ground.
pub fn guides_post(view: &View, situation: &Situation, nth: u8) -> Square {
    let home = view.start(situation.me);
    match rival_start(view, situation.me, nth) {
        Some(start) if situation.weight(Weight::Wariness) > 0 => start,
        _ if view.guidance(home) > 0 => home,
        _ => rough_ground(view, home),
    }
}

/// The thickest forest or mountains, of some near a square, that have no guide yet.
fn rough_ground(view: &View, near: Square) -> Square {
    let grid = view.grid();
    let reach = i32::from(PATCH_RADIUS);
    let mut most = 0;
    let mut best = near;
    for direction in Direction::ALL {
        let site = grid.shift(near, reach * direction.dx(), reach * direction.dy());
        let terrain = view.tile(site).terrain();
        let alike = grid.around(site).into_iter().filter(|&at| view.tile(at).terrain() == terrain);
        let thickness = alike.count();
        if terrain.entry() > 1 && thickness > most && view.guidance(site) == 0 {
            most = thickness;
            best = site;
        }
    }
    best
}

/// Whether a noble with no land to claim should wait under the trees for rivals who are coming.
pub fn should_lurk(view: &View, situation: &Situation, man: Man) -> bool {
    const COMING: u8 = 9;
    let has_leisure =
        man.kind.is_noble() && situation.regions.at(Place::of(man.at)).vacant < WHOLE / 3;
    if !has_leisure || view.tile(man.at).terrain() != Terrain::Forest {
        return false;
    }
    let Some(foe) = situation.foes.nearest(situation.grid, man.at, COMING, |_| true) else {
        return false;
    };
    let is_hidden = view.own_at(man.at).is_some_and(|piece| piece.is_in_ambush());
    is_hidden || situation.distance(foe.at, man.at) > BAN_RADIUS
}

/// Where a commoner should flank to, if its work is a long walk away.
pub fn landing(situation: &Situation, man: Man, goal: Square) -> Option<Square> {
    if situation.distance(man.at, goal) < situation.weight(Weight::Flanking) {
        return None;
    }
    let landing = along(situation.grid, man.at, goal, FLANK_RANGE);
    let is_clear = situation.foes.nearest(situation.grid, landing, BAN_RADIUS, |_| true).is_none();
    is_clear.then_some(landing)
}
