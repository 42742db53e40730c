//! Where each variable lives if it gets no register. Variables that flow into each other share a
//! home, so that a copy between them costs nothing and a sum can be made in place.

use crate::low::{Conflicts, Function, Instruction, Liveness, Op, Passing, Variable};
use crate::x86::{Area, Memory};
use anyhow::{Context, Result};

pub struct Homes {
    /// For each variable. Until the slots are laid out, each home has a word to itself.
    pub memory: Vec<Memory>,
    /// For each variable, those that it flows into or out of.
    pub kin: Vec<Vec<Variable>>,
}

/// The operands whose place the result would best take over.
fn sources(instruction: &Instruction) -> impl Iterator<Item = Variable> {
    let count = match instruction.op {
        Op::Binary(alu) | Op::Carrying(alu) if alu.commutes() => 2,
        Op::Move | Op::Binary(_) | Op::Carrying(_) | Op::Shift(_) | Op::CarryingShift(_) => 1,
        _ => 0,
    };
    instruction.operands[..count].iter().filter_map(|operand| operand.variable())
}

impl Homes {
    pub fn of(function: &Function, live: &Liveness) -> Result<Homes> {
        let count = function.sizes.len();
        let mut conflicts = Conflicts::of(function, live, true);
        let mut kin = vec![Vec::new(); count];
        let (copies, others): (Vec<_>, Vec<_>) =
            function.instructions().partition(|it| it.copy().is_some());
        for instruction in copies.into_iter().chain(others) {
            for (result, source) in
                instruction.writes().flat_map(|to| sources(instruction).map(move |from| (to, from)))
            {
                if result != source && conflicts.join(result, source) {
                    kin[result].push(source);
                    kin[source].push(result);
                }
            }
        }
        let word =
            |number: usize| u16::try_from(2 * number).ok().context("there are too many variables");
        let mut of_leader = Vec::new();
        for number in 0..count {
            of_leader.push(Memory::in_frame(Area::Slots, word(number)?));
        }
        let entry = &function.blocks[0].code[0];
        if let Op::Parameters(convention) = &entry.op {
            for (passing, variable) in convention.arguments.iter().zip(&entry.results) {
                if let (&Passing::OnStack(_, offset), &Some(variable)) = (passing, variable) {
                    of_leader[conflicts.groups.leader(variable)] =
                        Memory::in_frame(Area::Arguments, offset);
                }
            }
        }
        let memory =
            (0..count).map(|variable| of_leader[conflicts.groups.leader(variable)]).collect();
        Ok(Homes { memory, kin })
    }
}
