//! Moves a computation past a branch, to the one side that wants it. LLVM hoists much that costs a
//! later processor nothing.

use crate::low::{Function, Liveness};

pub fn sink(function: &mut Function) {
    let graph = function.graph();
    let predecessors = graph.predecessors();
    let mut live = Liveness::of(function).at_start;
    for number in graph.order() {
        for at in (0..function.blocks[number].code.len()).rev() {
            let code = &function.blocks[number].code;
            let instruction = &code[at];
            let wants = |&&next: &&usize| instruction.writes().any(|it| live[next].has(it));
            let mut wanting = graph.0[number].iter().filter(wants);
            let (Some(&next), None) = (wanting.next(), wanting.next()) else { continue };
            if predecessors[next].len() == 1
                && instruction.is_pure()
                && instruction.copy().is_none()
                && code[at + 1..].iter().all(|later| instruction.can_pass(later))
            {
                let instruction = function.blocks[number].code.remove(at);
                instruction.writes().for_each(|it| live[next].remove(it));
                instruction.reads().for_each(|it| _ = live[next].insert(it));
                function.blocks[next].code.insert(0, instruction);
            }
        }
    }
}
