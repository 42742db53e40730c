//! Improves the low form, and leaves it ready for registers to be given out.

mod blocks;
mod coalesce;
mod dead;
mod expand;
mod fold;
mod sink;
mod split;

use crate::low::Function;
use crate::options::{Optimisation, Optimisations};

pub fn optimise(function: &mut Function, optimisations: Optimisations) {
    for _ in 0..2 {
        blocks::simplify(function);
        dead::remove(function);
    }
    if optimisations.has(Optimisation::Sink) {
        sink::sink(function);
    }
    if optimisations.has(Optimisation::Fold) {
        fold::fold(function);
    }
    expand::expand(function);
    if optimisations.has(Optimisation::Coalesce) {
        coalesce::coalesce(function);
    }
    blocks::simplify(function);
    if optimisations.has(Optimisation::SplitAtLoops) {
        split::split_at_loops(function);
    }
}
