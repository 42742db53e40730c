//! Which parts of which registers are still needed after each step, through the whole program.

use super::narrow::{to_byte, to_word};
use super::step::{Step, successors};
use iced_x86::{ConditionCode, FlowControl, Instruction, InstructionInfoFactory};
use iced_x86::{Mnemonic, OpAccess, Register, RflagsBits};
use std::collections::BTreeSet;

/// Three bits for each register (its low byte, its second byte, its upper half), then the flags.
pub type Parts = u32;

const FLAGS_AT: u32 = 24;
const FLAGS: Parts = 0x3F << FLAGS_AT;
const REGISTERS: Parts = (1 << FLAGS_AT) - 1;
/// EAX, ECX and EDX carry arguments and results. A function keeps the others for its caller.
const SCRATCH: Parts = 0o777;

pub fn parts(register: Register) -> Parts {
    let bits = match register {
        _ if !register.is_gpr() => return 0,
        Register::AH | Register::CH | Register::DH | Register::BH => 0b010,
        _ if register.is_gpr8() => 0b001,
        _ if register.is_gpr16() => 0b011,
        _ => 0b111,
    };
    bits << (3 * register.full_register().number())
}

/// What an instruction reads, what it is sure to write, and what it may write.
#[derive(Clone, Copy, Default)]
pub struct Effect {
    reads: Parts,
    kills: Parts,
    pub writes: Parts,
}

impl Effect {
    pub fn of(instruction: &Instruction, factory: &mut InstructionInfoFactory) -> Effect {
        let flags = |bits: u32| bits << FLAGS_AT & FLAGS;
        let changed = flags(instruction.rflags_modified());
        // A count of zero leaves the flags alone.
        let is_counted = instruction.is_string_instruction()
            || (1..instruction.op_count()).any(|at| instruction.op_register(at) == Register::CL);
        let kills = if is_counted { 0 } else { changed };
        let mut effect = Effect { reads: flags(instruction.rflags_read()), kills, writes: changed };
        for used in factory.info(instruction).used_registers() {
            let parts = parts(used.register());
            match used.access() {
                OpAccess::Read | OpAccess::CondRead => effect.reads |= parts,
                // What these leave for a source of zero is the register as it was.
                OpAccess::Write
                    if !matches!(instruction.mnemonic(), Mnemonic::Bsf | Mnemonic::Bsr) =>
                {
                    effect.kills |= parts;
                    effect.writes |= parts;
                }
                _ => {
                    effect.reads |= parts;
                    effect.writes |= parts;
                }
            }
        }
        if instruction.flow_control() == FlowControl::Interrupt
            || instruction.mnemonic() == Mnemonic::Iret
        {
            effect = Effect { reads: !0, kills: 0, writes: !0 };
        }
        effect
    }

    pub fn spares_flags(&self, live: Parts) -> bool {
        self.writes & live & FLAGS == 0
    }
}

/// The ways to write a step, narrowest first, each with the parts that it would get wrong.
struct Forms(Vec<(Instruction, Effect, Parts)>);

impl Forms {
    fn of(step: &Step, factory: &mut InstructionInfoFactory) -> Forms {
        let (Step::Plain(wide) | Step::Pointing(wide, _)) = *step else { return Forms(Vec::new()) };
        let effect = Effect::of(&wide, factory);
        let twins = [to_byte(&wide), to_word(&wide)].into_iter().flatten();
        let twins = twins.filter(|_| matches!(step, Step::Plain(_))).map(|twin| {
            let mut narrow = Effect::of(&twin, factory);
            if twin.mnemonic() == Mnemonic::Lea {
                // The low half of a sum needs only low halves, however the sum is written.
                narrow.reads &= 0o33333333;
            }
            (twin, narrow, effect.writes & !parts(twin.op0_register()))
        });
        Forms(twins.chain([(wide, effect, 0)]).collect())
    }

    fn choose(&self, live: Parts) -> Option<&(Instruction, Effect, Parts)> {
        self.0.iter().find(|(_, _, wrong)| wrong & live == 0)
    }
}

struct Function<'a> {
    steps: &'a [Step],
    forms: Vec<Forms>,
    successors: Vec<Vec<usize>>,
    before: Vec<Parts>,
}

impl Function<'_> {
    fn after(&self, at: usize) -> Parts {
        self.successors[at].iter().fold(0, |live, &next| live | self.before[next])
    }

    /// Works backwards once, and tells whether anything more turned out to be needed.
    fn sweep(&mut self, number: usize, arguments: &mut [Parts], results: &mut [Parts]) -> bool {
        let mut has_grown = false;
        let mut grow = |parts: &mut Parts, more: Parts| {
            has_grown |= more & !*parts != 0;
            *parts |= more;
        };
        for at in (0..self.steps.len()).rev() {
            let (step, after) = (self.steps[at], self.after(at));
            let mut live = match step {
                Step::Jump(condition, _) => after | tested(condition),
                Step::Call(callee) => {
                    grow(&mut results[callee], after & SCRATCH);
                    after & !SCRATCH & !FLAGS | arguments[callee] & SCRATCH
                }
                Step::TailCall(condition, callee) => {
                    let own = results[number];
                    grow(&mut results[callee], own);
                    after | tested(condition) | REGISTERS & !SCRATCH | arguments[callee]
                }
                Step::CallRegister(register) => after | parts(register),
                _ => after,
            };
            if let Some((_, effect, _)) = self.forms[at].choose(after) {
                live = live & !effect.kills | effect.reads;
            }
            live |= match step.flow() {
                FlowControl::IndirectCall => SCRATCH,
                FlowControl::IndirectBranch => REGISTERS,
                FlowControl::Return => REGISTERS & !SCRATCH | results[number],
                _ => 0,
            };
            // The stack pointer and the frame pointer are always whole.
            grow(&mut self.before[at], live | parts(Register::ESP) | parts(Register::EBP));
        }
        grow(&mut arguments[number], self.before.first().map_or(0, |live| live & REGISTERS));
        has_grown
    }
}

fn tested(condition: ConditionCode) -> Parts {
    use ConditionCode::*;
    let flags = match condition {
        None => 0,
        e | ne => RflagsBits::ZF,
        b | ae => RflagsBits::CF,
        _ => !0,
    };
    flags << FLAGS_AT & FLAGS
}

/// Narrows each instruction whose wider result nothing needs, and gives what is live
/// after each step.
pub fn narrow(program: &mut [Vec<Step>], pointed_at: &BTreeSet<usize>) -> Vec<Vec<Parts>> {
    let (mut factory, old) = (InstructionInfoFactory::new(), program.to_vec());
    let mut functions: Vec<_> = old
        .iter()
        .map(|steps| Function {
            steps,
            forms: steps.iter().map(|step| Forms::of(step, &mut factory)).collect(),
            successors: successors(steps),
            before: vec![0; steps.len()],
        })
        .collect();
    let mut arguments = vec![0; old.len()];
    let mut results: Vec<_> =
        (0..old.len()).map(|it| if pointed_at.contains(&it) { SCRATCH } else { 0 }).collect();
    let mut has_grown = true;
    while std::mem::take(&mut has_grown) {
        for (number, function) in functions.iter_mut().enumerate().rev() {
            while function.sweep(number, &mut arguments, &mut results) {
                has_grown = true;
            }
        }
    }
    for (steps, function) in program.iter_mut().zip(&functions) {
        for (at, step) in steps.iter_mut().enumerate() {
            if let (Step::Plain(it), Some((form, ..))) =
                (step, function.forms[at].choose(function.after(at)))
            {
                *it = *form;
            }
        }
    }
    functions.iter().map(|it| (0..it.steps.len()).map(|at| it.after(at)).collect()).collect()
}
