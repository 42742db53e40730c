//! Measures the deepest calls, and adds the few checks that catch any overflow before it happens.

use crate::data::Data;
use crate::program::{Program, Unit};
use crate::select::Weight;
use crate::tidy::Line;
use crate::x86::{
    Alu, Condition, Instruction, Label, Op, Operand, Register, Registers, Size, Symbol,
};
use anyhow::{Context, Result};

/// The stack that a function may need without checking first.
const UNCHECKED: usize = 1024;
/// The same for a function that is called through a pointer.
const UNCHECKED_BY_POINTER: usize = 256;
/// A far return address, and the near ones of shared runs that the call may be inside.
const CALL_BYTES: usize = 8;
const PAST_CHECK: Label = Label::MAX;

/// The stack that the deepest chain of direct calls needs, counting no function twice, and that chain.
pub fn deepest(program: &Program) -> (usize, Vec<usize>) {
    let calls = program.calls();
    let start = program.routine("start");
    let mut needs = vec![None; program.units.len()];
    for symbol in calls.postorder([start]) {
        let below = calls.0[symbol].iter().filter_map(|&callee| Some((needs[callee]?, callee)));
        let deepest = below.map(|((need, _), callee): ((usize, _), _)| (need, callee)).max();
        let need = program.units[symbol].frame_bytes + CALL_BYTES + deepest.map_or(0, |it| it.0);
        needs[symbol] = Some((need, deepest.map(|it| it.1)));
    }
    let chain = std::iter::successors(Some(start), |&symbol| needs[symbol]?.1);
    (needs[start].map_or(0, |it| it.0), chain.collect())
}

fn calls_through_pointer(unit: &Unit) -> bool {
    unit.instructions().any(|it| matches!(it.op, Op::Call { .. }) && it.symbol().is_none())
}

/// A check makes sure of the stack for all that can happen before the next check.
pub fn add_checks(program: &mut Program, data: &Data, floor: usize) -> Result<()> {
    let calls = program.calls();
    let overflowed = program.routine("stack_overflowed") as Symbol;
    // What a call needs from its caller. Nothing stands for a function that is still to come.
    let mut unchecked = vec![None; program.units.len()];
    // A call to one of those closes a cycle, so that function must check.
    let mut recurses = vec![false; program.units.len()];
    for symbol in calls.postorder(0..program.units.len()) {
        let unit = &mut program.units[symbol];
        let mut below = if calls_through_pointer(unit) { UNCHECKED_BY_POINTER } else { 0 };
        for &callee in &calls.0[symbol] {
            recurses[callee] |= unchecked[callee].is_none();
            below = below.max(unchecked[callee].unwrap_or(0));
        }
        let need = unit.frame_bytes + CALL_BYTES + below;
        let most = if data.pointed_at.contains(&symbol) { UNCHECKED_BY_POINTER } else { UNCHECKED };
        let must_check = !unit.is_routine && (recurses[symbol] || need > most);
        unchecked[symbol] = Some(if must_check { 0 } else { need });
        if must_check {
            let limit = u16::try_from(floor + need).ok();
            let limit = limit.with_context(|| format!("too little stack for {}", unit.name))?;
            unit.lines.splice(..0, check(limit, overflowed));
        }
    }
    Ok(())
}

fn check(limit: u16, overflowed: Symbol) -> [Line; 4] {
    let call = Op::Call { reads: Registers::NONE, writes: Registers::NONE };
    let code = [
        Instruction::new(Op::Alu(Alu::Cmp), Size::Word, Register::Sp, limit),
        Instruction::unary(Op::JumpIf(Condition::AboveOrEqual), Operand::Label(PAST_CHECK)),
        Instruction::unary(call, Operand::Symbol(overflowed)),
        Instruction::unary(Op::Label, Operand::Label(PAST_CHECK)),
    ];
    code.map(|instruction| Line { instruction, weight: Weight(1) })
}
