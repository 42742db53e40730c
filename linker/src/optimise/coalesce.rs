//! Makes one variable of a copy and its original, wherever the two are never wanted to differ.

use crate::low::{Conflicts, Function, Liveness};
use std::cmp::Reverse;

pub fn coalesce(function: &mut Function) {
    renumber(function);
    let mut conflicts = Conflicts::of(function, &Liveness::of(function), true);
    let mut copies = Vec::new();
    for (block, depth) in function.blocks.iter().zip(function.graph().depths()) {
        copies.extend(block.code.iter().filter_map(|it| Some((Reverse(depth), it.copy()?))));
    }
    copies.sort_by_key(|copy| copy.0);
    for (_, (to, from)) in copies {
        conflicts.join(to, from);
    }
    for block in &mut function.blocks {
        block.code.retain_mut(|instruction| {
            instruction.rename(|variable| conflicts.groups.leader(variable));
            instruction.copy().is_none_or(|(to, from)| to != from)
        });
    }
    renumber(function);
}

/// Forgets the variables that are no longer named, which makes every set of them smaller.
fn renumber(function: &mut Function) {
    let mut numbers = vec![usize::MAX; function.sizes.len()];
    let mut sizes = Vec::new();
    for variable in function.instructions().flat_map(|it| it.writes().chain(it.reads())) {
        if numbers[variable] == usize::MAX {
            numbers[variable] = sizes.len();
            sizes.push(function.sizes[variable]);
        }
    }
    function.sizes = sizes;
    function.instructions_mut().for_each(|instruction| instruction.rename(|old| numbers[old]));
}
