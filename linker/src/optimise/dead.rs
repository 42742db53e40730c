//! Drops the results that nothing needs, down to single words of a wide operation.

use crate::graph::Set;
use crate::low::{Function, Instruction, Op, Operand};
use crate::x86::Shift;

/// The operands on which one result depends.
fn needed_for(instruction: &Instruction, result: usize) -> &[Operand] {
    match instruction.op {
        Op::Wide(_) => &instruction.operands[..2 * result + 2],
        Op::WideShift(Shift::Shl) => &instruction.operands[..=result],
        Op::WideShift(_) => &instruction.operands[result..],
        _ => &instruction.operands,
    }
}

fn wanted(function: &Function) -> Set {
    let mut needs = vec![Vec::new(); function.sizes.len()];
    let mut pending = Vec::new();
    for instruction in function.instructions() {
        if !instruction.is_pure() {
            pending.extend(instruction.reads());
        }
        for (number, result) in instruction.results.iter().enumerate() {
            if let Some(variable) = *result {
                needs[variable]
                    .extend(needed_for(instruction, number).iter().flat_map(|it| it.variables()));
            }
        }
    }
    let mut wanted = Set::new(function.sizes.len());
    while let Some(variable) = pending.pop() {
        if wanted.insert(variable) {
            pending.extend(&needs[variable]);
        }
    }
    wanted
}

pub fn remove(function: &mut Function) {
    let wanted = wanted(function);
    for block in &mut function.blocks {
        block.code.retain_mut(|instruction| {
            for result in &mut instruction.results {
                *result = result.filter(|&variable| wanted.has(variable));
            }
            let is_kept = !instruction.is_pure() || instruction.writes().next().is_some();
            if is_kept {
                narrow(instruction);
            }
            is_kept
        });
    }
}

fn narrow(instruction: &mut Instruction) {
    let Instruction { op, results, operands } = instruction;
    let first = results.iter().position(Option::is_some).unwrap_or(0);
    let count = results.iter().rposition(Option::is_some).map_or(0, |last| last + 1);
    let single = match *op {
        Op::Wide(alu) => {
            results.truncate(count);
            operands.truncate(2 * count);
            Op::Binary(alu)
        }
        Op::WideShift(shift) => {
            let kept = if shift == Shift::Shl { 0..count } else { first..results.len() };
            *results = results[kept.clone()].to_vec();
            *operands = operands[kept].to_vec();
            operands.extend((results.len() == 1).then_some(Operand::Number(1)));
            Op::Shift(shift)
        }
        Op::MultiplyWide { .. } => {
            results.truncate(count);
            Op::Multiply
        }
        _ => return,
    };
    if results.len() == 1 {
        *op = single;
    }
}
