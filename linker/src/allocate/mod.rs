//! Gives each variable a register or a slot, and writes the function's instructions.
//!
//! All variables start in memory. A search then moves them, one or a few at a time, and keeps each
//! move that makes the code cheaper. The price is that of the very instructions that would be
//! written, so the 8086's many special cases need no rules here.

mod homes;
mod search;
mod state;
mod write;

use crate::low::{Function, Liveness};
use crate::options::{Optimisation, Optimisations};
use crate::select::Weight;
use crate::tidy::Body;
use crate::x86::Registers;
use anyhow::Result;

/// `weights` are those of the blocks.
pub fn allocate(
    function: &Function,
    weights: &[Weight],
    destroyed_by: &[Registers],
    optimisations: Optimisations,
) -> Result<Body> {
    let live = Liveness::of(function);
    let homes = homes::Homes::of(function, &live)?;
    let mut state = state::State::new(function, &live, &homes, weights, destroyed_by);
    if let Some(seed) = optimisations.scramble {
        search::scramble(&mut state, seed);
    } else if optimisations.has(Optimisation::Registers) {
        search::improve(&mut state);
    }
    write::write(&mut state, weights)
}
