//! Which variables hold a value that is still wanted, and so which cannot share a place.

use super::code::{Function, Instruction, Variable};
use crate::graph::{Groups, Set};

pub struct Liveness {
    pub at_start: Vec<Set>,
    pub at_end: Vec<Set>,
}

impl Liveness {
    pub fn of(function: &Function) -> Liveness {
        let empty = vec![Set::new(function.sizes.len()); function.blocks.len()];
        let mut set_here = empty.clone();
        let mut live = Liveness { at_start: empty.clone(), at_end: empty };
        for (number, block) in function.blocks.iter().enumerate() {
            for instruction in block.code.iter().rev() {
                instruction.writes().for_each(|it| _ = set_here[number].insert(it));
                step_back(&mut live.at_start[number], instruction);
            }
        }
        let order = function.graph().postorder([0]);
        let mut has_grown = true;
        while std::mem::take(&mut has_grown) {
            for &number in &order {
                for &next in &function.blocks[number].successors {
                    live.at_end[number].add_all(&live.at_start[next]);
                }
                let mut passing = live.at_end[number].clone();
                passing.remove_all(&set_here[number]);
                has_grown |= live.at_start[number].add_all(&passing);
            }
        }
        live
    }

    /// Visits a block's instructions from the last, each with what must outlast it, apart from its
    /// own results.
    pub fn walk(&self, function: &Function, block: usize, mut visit: impl FnMut(usize, &Set)) {
        let mut live = self.at_end[block].clone();
        for (at, instruction) in function.blocks[block].code.iter().enumerate().rev() {
            instruction.writes().for_each(|it| live.remove(it));
            visit(at, &live);
            instruction.reads().for_each(|it| _ = live.insert(it));
        }
    }
}

fn step_back(live: &mut Set, instruction: &Instruction) {
    instruction.writes().for_each(|it| live.remove(it));
    instruction.reads().for_each(|it| _ = live.insert(it));
}

/// Groups of variables that share a place, and for each group those that cannot join it.
pub struct Conflicts {
    pub groups: Groups,
    /// For each group's leader. A variable named here may since have joined a group.
    pub neighbours: Vec<Vec<Variable>>,
}

impl Conflicts {
    /// If `copies_agree`, a copy may share the place of its original while both hold one value.
    pub fn of(function: &Function, live: &Liveness, copies_agree: bool) -> Conflicts {
        let mut neighbours = vec![Vec::new(); function.sizes.len()];
        for (number, block) in function.blocks.iter().enumerate() {
            live.walk(function, number, |at, outlasting| {
                let instruction = &block.code[at];
                let original = instruction.copy().filter(|_| copies_agree).map(|it| it.1);
                for result in instruction.writes() {
                    for other in outlasting.iter().chain(instruction.writes()) {
                        if other != result && Some(other) != original {
                            neighbours[result].push(other);
                            neighbours[other].push(result);
                        }
                    }
                }
            });
        }
        for list in &mut neighbours {
            list.sort_unstable();
            list.dedup();
        }
        Conflicts { groups: Groups::new(neighbours.len()), neighbours }
    }

    /// Joins the groups of two variables, unless they conflict. Tells whether they are now one.
    pub fn join(&mut self, one: Variable, other: Variable) -> bool {
        let mut pair = [one, other].map(|it| self.groups.leader(it));
        pair.sort_by_key(|&it| self.neighbours[it].len());
        let [small, large] = pair;
        if small == large {
            return true;
        }
        if self.neighbours[small].iter().any(|&it| self.groups.leader(it) == large) {
            return false;
        }
        let moved = std::mem::take(&mut self.neighbours[small]);
        self.neighbours[large].extend(moved);
        self.groups.join(large, small);
        true
    }
}
