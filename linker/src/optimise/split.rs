//! Gives a variable a second name inside an innermost loop, so that it can have a register there
//! and none outside, or the other way about.

use crate::graph::{Loop, Set};
use crate::low::{Block, Function, Instruction, Liveness, Op, Operand, Variable};

pub fn split_at_loops(function: &mut Function) {
    let loops = function.graph().loops();
    let is_innermost =
        |it: &&Loop| loops.iter().filter(|other| it.body.has(other.header)).count() == 1;
    for each in loops.iter().filter(is_innermost) {
        split(function, &each.body);
    }
}

fn split(function: &mut Function, body: &Set) {
    let count = function.sizes.len();
    let live = Liveness::of(function);
    let mut named = [Set::new(count), Set::new(count)];
    let mut crossings = Vec::new();
    for (number, block) in function.blocks.iter().enumerate() {
        for variable in block.code.iter().flat_map(|it| it.reads().chain(it.writes())) {
            named[usize::from(body.has(number))].insert(variable);
        }
        let ends = block.successors.iter().enumerate();
        crossings.extend(
            ends.filter(|end| body.has(*end.1) != body.has(number)).map(|end| (number, end.0)),
        );
    }
    let mut inner: Vec<Variable> = (0..count).collect();
    for variable in named[1].iter().filter(|&it| named[0].has(it)) {
        if is_used_outside(function, body, variable) {
            inner[variable] = function.new_variable(function.sizes[variable]);
        }
    }
    for number in body.iter() {
        function.blocks[number].code.iter_mut().for_each(|it| it.rename(|old| inner[old]));
    }
    for (from, end) in crossings {
        let to = function.blocks[from].successors[end];
        let mut code = Vec::new();
        for outer in live.at_start[to].iter().filter(|&it| inner[it] != it) {
            let [new, old] =
                if body.has(to) { [inner[outer], outer] } else { [outer, inner[outer]] };
            code.push(Instruction::new(Op::Move, new, &[Operand::Variable(old)]));
        }
        if !code.is_empty() {
            code.push(Instruction::action(Op::Jump, &[]));
            function.blocks[from].successors[end] = function.blocks.len();
            function.blocks.push(Block { code, successors: vec![to] });
        }
    }
}

/// Whether the variable has a life of its own outside: more than being set just before the loop.
fn is_used_outside(function: &Function, body: &Set, variable: Variable) -> bool {
    let outside = function.blocks.iter().enumerate().filter(|(number, _)| !body.has(*number));
    outside.into_iter().any(|(_, block)| {
        let leads_in = block.successors.iter().any(|&next| body.has(next));
        let names = |it: &Instruction| it.reads().chain(it.writes()).any(|it| it == variable);
        !leads_in && block.code.iter().any(names)
    })
}
