//! Code in a form that can be moved and changed.

use super::data::FarPointer;
use super::elf::CHECK_FAILED;
use iced_x86::{ConditionCode, FlowControl, Instruction, Register};
use std::collections::HashMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// Where a jump lands, named by its offset in the compiled function.
    Label(usize),
    Plain(Instruction),
    /// An instruction whose last four bytes are a far pointer.
    Pointing(Instruction, FarPointer),
    Jump(ConditionCode, usize),
    Call(usize),
    TailCall(ConditionCode, usize),
    /// A call to the far pointer in a register.
    CallRegister(Register),
    JumpRegister(Register),
    /// A way into a run of steps that the functions of a segment share.
    Shared(Entry, usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Entry {
    /// The run comes back by a near return.
    Near,
    /// The run ends by jumping to a function, which comes back in its place.
    Far,
    /// The run leaves the function.
    Jump,
}

impl Step {
    pub fn flow(&self) -> FlowControl {
        match self {
            Step::Label(_) => FlowControl::Next,
            Step::Plain(it) | Step::Pointing(it, _) => it.flow_control(),
            Step::Call(CHECK_FAILED) => FlowControl::Exception,
            Step::Call(_) | Step::Shared(Entry::Near | Entry::Far, _) => FlowControl::Call,
            Step::CallRegister(_) => FlowControl::IndirectCall,
            Step::JumpRegister(_) => FlowControl::IndirectBranch,
            Step::Jump(ConditionCode::None, _)
            | Step::TailCall(ConditionCode::None, _)
            | Step::Shared(Entry::Jump, _) => FlowControl::UnconditionalBranch,
            Step::Jump(..) | Step::TailCall(..) => FlowControl::ConditionalBranch,
        }
    }

    pub fn is_indirect(&self) -> bool {
        matches!(self.flow(), FlowControl::IndirectCall | FlowControl::IndirectBranch)
    }

    pub fn goes_on(&self) -> bool {
        use FlowControl::*;
        !matches!(self.flow(), Exception | IndirectBranch | Return | UnconditionalBranch)
    }
}

/// For each step, those that can come next.
pub fn successors(steps: &[Step]) -> Vec<Vec<usize>> {
    let labels = steps.iter().zip(0..).filter(|(step, _)| matches!(step, Step::Label(_)));
    let labels: HashMap<_, _> = labels.collect();
    let of = |(at, step): (usize, &Step)| {
        let next = Some(at + 1).filter(|&next| step.goes_on() && next < steps.len());
        let jump =
            if let Step::Jump(_, label) = *step { Some(labels[&Step::Label(label)]) } else { None };
        next.into_iter().chain(jump).collect()
    };
    steps.iter().enumerate().map(of).collect()
}
