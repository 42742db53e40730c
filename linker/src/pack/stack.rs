//! Measures stack frames, and adds the few checks that catch any overflow before it happens.

use super::elf::{CHECK_FAILED, STACK_OVERFLOW, START};
use super::step::{Step, successors};
use anyhow::{Result, bail};
use iced_x86::{Code, ConditionCode, Instruction, Mnemonic, OpKind, Register};
use std::collections::BTreeSet;

/// The stack that a function may need without checking first.
const UNCHECKED: usize = 1024;
/// The same for a function that is called through a pointer.
const UNCHECKED_BY_POINTER: usize = 256;
const RETURN_ADDRESS: usize = 4;

/// How one function uses the stack.
#[derive(Default)]
pub struct Frame {
    pub bytes: usize,
    /// The depth at each call, and the function called unless that is through a pointer.
    calls: Vec<(usize, Option<usize>)>,
}

/// The bytes of arguments that a function takes off the stack as it returns.
pub fn popped(steps: &[Step]) -> i32 {
    let popped = steps.iter().find_map(|step| match step {
        Step::Plain(it) if it.code() == Code::Retfw_imm16 => Some(it.immediate16().into()),
        _ => None,
    });
    popped.unwrap_or(0)
}

pub fn measure(steps: &[Step], popped: &[i32]) -> Result<Frame> {
    let successors = successors(steps);
    let mut frame = Frame::default();
    let mut seen = vec![false; steps.len()];
    let mut pending = vec![(0, 0)];
    while let Some((at, mut depth)) = pending.pop() {
        if seen.get_mut(at).is_none_or(|seen| std::mem::replace(seen, true)) {
            continue;
        }
        let here = depth.max(0) as usize;
        frame.bytes = frame.bytes.max(here);
        match steps[at] {
            Step::Call(CHECK_FAILED) => {}
            Step::Call(callee) => {
                frame.calls.push((here + RETURN_ADDRESS, Some(callee)));
                depth -= popped[callee];
            }
            Step::TailCall(_, callee) => frame.calls.push((here, Some(callee))),
            step if step.is_indirect() => frame.calls.push((here + RETURN_ADDRESS, None)),
            Step::Plain(it) | Step::Pointing(it, _) => depth = deepen(depth, &it)?,
            _ => {}
        }
        pending.extend(successors[at].iter().map(|&next| (next, depth)));
    }
    Ok(frame)
}

fn deepen(depth: i32, instruction: &Instruction) -> Result<i32> {
    if !matches!(instruction.op0_register(), Register::ESP | Register::SP) {
        return Ok(depth - instruction.stack_pointer_increment());
    }
    let immediate = instruction.try_immediate(1).map(|it| it as i32);
    let displacement = instruction.memory_displacement32() as i32;
    let is_plain =
        instruction.op1_kind() == OpKind::Memory && instruction.memory_index() == Register::None;
    Ok(match (instruction.mnemonic(), immediate, instruction.memory_base()) {
        (Mnemonic::Push, ..) => depth - instruction.stack_pointer_increment(),
        (Mnemonic::Cmp, ..) => depth,
        (Mnemonic::Sub, Ok(bytes), _) => depth + bytes,
        (Mnemonic::Add, Ok(bytes), _) => depth - bytes,
        (Mnemonic::And, Ok(mask), _) => depth - mask,
        (Mnemonic::Mov, Ok(_), _) => 0,
        (Mnemonic::Mov, ..) if instruction.op1_register() == Register::EBP => 4,
        (Mnemonic::Lea, _, Register::EBP) if is_plain => 4 - displacement,
        (Mnemonic::Lea, _, Register::ESP) if is_plain => depth - displacement,
        _ => bail!("a stack frame whose size is not fixed"),
    })
}

/// The call graph.
pub struct Calls<'a> {
    pub frames: &'a [Frame],
    /// The functions whose address is taken.
    pub pointed_at: &'a BTreeSet<usize>,
}

impl Calls<'_> {
    /// For each function that must check, the stack that it needs until the next check.
    pub fn checks(&self) -> Vec<Option<usize>> {
        let mut checks = vec![None; self.frames.len()];
        let mut needs = vec![None; self.frames.len()];
        for function in 0..self.frames.len() {
            self.need(function, &mut needs, &mut checks);
        }
        // These run before there is a stack to check, or make a new one.
        checks[START..=STACK_OVERFLOW].fill(None);
        checks
    }

    fn need(
        &self,
        function: usize,
        needs: &mut [Option<Need>],
        checks: &mut [Option<usize>],
    ) -> usize {
        match needs[function] {
            Some(Need::Known(bytes)) => return bytes,
            Some(Need::Open) => {
                checks[function] = Some(0);
                return 0;
            }
            None => needs[function] = Some(Need::Open),
        }
        let mut need = self.frames[function].bytes;
        for &(depth, callee) in &self.frames[function].calls {
            let below = callee.map_or(UNCHECKED_BY_POINTER, |it| self.need(it, needs, checks));
            need = need.max(depth + below);
        }
        let by_pointer = self.pointed_at.contains(&function);
        if checks[function].is_some()
            || need > if by_pointer { UNCHECKED_BY_POINTER } else { UNCHECKED }
        {
            checks[function] = Some(std::mem::take(&mut need));
        }
        needs[function] = Some(Need::Known(need));
        need
    }

    /// The deepest chain of direct calls from the start, and its bytes.
    pub fn deepest(&self) -> (usize, Vec<usize>) {
        self.deepest_from(START, &mut vec![None; self.frames.len()])
    }

    fn deepest_from(
        &self,
        function: usize,
        known: &mut [Option<(usize, Vec<usize>)>],
    ) -> (usize, Vec<usize>) {
        if let Some(chain) = &known[function] {
            return chain.clone();
        }
        known[function] = Some((0, Vec::new()));
        let mut deepest = (self.frames[function].bytes, Vec::new());
        for &(depth, callee) in &self.frames[function].calls {
            let (below, chain) = match callee {
                Some(callee) => self.deepest_from(callee, known),
                None => (UNCHECKED_BY_POINTER, Vec::new()),
            };
            deepest = deepest.max((depth + below, chain));
        }
        deepest.1.insert(0, function);
        known[function].insert(deepest).clone()
    }
}

#[derive(Clone, Copy)]
enum Need {
    /// It is being worked out, so whoever asks is part of a recursion.
    Open,
    Known(usize),
}

/// What goes in front of a function that needs the stack pointer to be at least `least`.
pub fn check(least: usize) -> Result<[Step; 2]> {
    let compare = Instruction::with2(Code::Cmp_rm16_imm16, Register::SP, least.min(0xFFFF) as u32)?;
    Ok([Step::Plain(compare), Step::TailCall(ConditionCode::b, STACK_OVERFLOW)])
}
