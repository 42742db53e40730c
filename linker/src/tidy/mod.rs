//! Improves a function's instructions, gives it its frame, and puts its blocks in a line.

mod body;
mod frame;
mod known;
mod layout;
mod needed;
mod peephole;
mod tails;

pub use body::{Block, Body, Exit, Line};

use crate::options::{Optimisation, Optimisations};
use crate::x86::Registers;

pub struct Finished {
    pub lines: Vec<Line>,
    /// The most that it puts on the stack itself.
    pub frame_bytes: usize,
    pub destroys: Registers,
}

pub fn finish(mut body: Body, optimisations: Optimisations) -> Finished {
    body.simplify();
    if optimisations.has(Optimisation::ReuseValues) {
        known::reuse(&mut body);
    }
    if optimisations.has(Optimisation::Peephole) {
        peephole::improve(&mut body);
    }
    let destroys = body.written() & Registers::PAIRS;
    let frame_bytes = frame::add(&mut body);
    if optimisations.has(Optimisation::MergeTails) {
        tails::merge(&mut body);
    }
    Finished { lines: layout::flatten(&body), frame_bytes, destroys }
}
