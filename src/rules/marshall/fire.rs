//! Fire, which travels through forest until it burns out.

use crate::rules::effects::context::Context;
use crate::rules::tables::{FANNED_FIRE_SPREADS, FIRE_IGNITES_TOWN, FIRE_SPREADS};
use crate::rules::terms::{Fact, MAX_LORDS, MAX_SQUARES, Square, Terrain};

/// What fire takes from one lord.
#[derive(Clone, Copy, Default)]
struct Loss {
    squares: u16,
    last: Square,
}

struct Blaze {
    /// A bit a square, so that what catches now waits for the next turn.
    fresh: [u8; MAX_SQUARES / 8],
    losses: [Loss; MAX_LORDS],
}

impl Blaze {
    fn is_fresh(&self, index: usize) -> bool {
        self.fresh[index / 8] >> (index % 8) & 1 != 0
    }

    /// Gives a fire its one chance at a square beside it.
    fn spread_to(&mut self, context: &mut Context, square: Square, to_forest: u8) {
        let tile = context.state.map.tile(square);
        let terrain = tile.terrain();
        let chance = match terrain {
            Terrain::Forest => to_forest,
            Terrain::Village | Terrain::Town => FIRE_IGNITES_TOWN,
            Terrain::Clear | Terrain::Stumps | Terrain::Mountain => return,
            Terrain::Chateau | Terrain::Rampart => return,
        };
        if tile.is_burning() || !context.dice.chance(chance) {
            return;
        }
        context.state.ignite(square);
        let index = context.state.grid().index(square);
        self.fresh[index / 8] |= 1 << (index % 8);
        let Some(lord) = tile.owner() else { return };
        if terrain.is_settlement() {
            context.tell(Fact::Ablaze { lord, square, terrain });
        } else if context.state.map.tile(square).is_vacant() {
            self.losses[lord].squares += 1;
            self.losses[lord].last = square;
        }
    }
}

/// Moves every fire on, and leaves stumps where it was.
// Not inlined, so that the marks are on the stack only while fires move.
#[inline(never)]
pub fn burn(context: &mut Context, fanned: &[Square]) {
    if context.state.map.fires() == 0 {
        return;
    }
    let mut blaze = Blaze { fresh: [0; _], losses: [Loss::default(); _] };
    let mut index = 0;
    while let Some(square) = context.state.map.next_burning(&mut index) {
        if blaze.is_fresh(index - 1) {
            continue;
        }
        let chance = if fanned.contains(&square) { FANNED_FIRE_SPREADS } else { FIRE_SPREADS };
        for &beside in &context.state.grid().around(square) {
            blaze.spread_to(context, beside, chance);
        }
        let map = &mut context.state.map;
        map.set(square, map.tile(square).with_fire(false).with_terrain(Terrain::Stumps));
        context.observer.pulse();
    }
    context.state.chart_patches();
    for lord in context.state.living {
        let Loss { squares, last } = blaze.losses[lord];
        if squares > 0 {
            context.tell(Fact::Scorched { lord, square: last, squares });
        }
    }
}
