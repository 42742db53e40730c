//! Narrows instructions on registers whose upper bits are known to be zero, and to stay so.

use super::live::{Effect, Parts, parts};
use super::narrow::{to_byte, to_word};
use super::step::{Step, successors};
use iced_x86::{FlowControl, Instruction, InstructionInfoFactory, Mnemonic, OpKind, Register};

const ANY: u32 = u32::MAX;
const WORD: u32 = 0xFFFF;
const BYTE: u32 = 0xFF;

/// For each register, the bits that may be set.
#[derive(Clone, Copy, PartialEq)]
struct Known([u32; 8]);

/// At a function's start, only ESP and EBP are known: they point into the stack.
const AT_START: Known = Known([ANY, ANY, ANY, ANY, WORD, WORD, ANY, ANY]);

/// All the bits of a number that is at most `largest`.
fn up_to(largest: u64) -> u32 {
    u32::try_from((largest + 1).next_power_of_two() - 1).unwrap_or(ANY)
}

impl Known {
    fn register(&self, register: Register) -> u32 {
        match register.size() {
            _ if register == Register::None => 0,
            _ if !register.is_gpr() => ANY,
            1 => BYTE,
            size => self.0[register.number()] & ANY >> (32 - 8 * size),
        }
    }

    fn operand(&self, instruction: &Instruction, number: u32) -> u32 {
        match instruction.op_kind(number) {
            OpKind::Register => self.register(instruction.op_register(number)),
            OpKind::Memory => ANY >> (32 - 8 * instruction.memory_size().size().clamp(1, 4)),
            _ => instruction.try_immediate(number).map_or(ANY, |it| it as u32),
        }
    }

    /// The bits that may be set in what an instruction on a 32-bit register leaves there.
    fn result(&self, it: &Instruction) -> u32 {
        let operand = |number| u64::from(self.operand(it, number));
        let count = || (it.op1_kind() == OpKind::Immediate8).then(|| it.immediate8() & 31);
        match it.mnemonic() {
            Mnemonic::Mov | Mnemonic::Movzx => operand(1) as u32,
            Mnemonic::Xor if it.op1_register() == it.op0_register() => 0,
            Mnemonic::Xor | Mnemonic::Or => (operand(0) | operand(1)) as u32,
            Mnemonic::And => (operand(0) & operand(1)) as u32,
            Mnemonic::Add => up_to(operand(0) + operand(1)),
            Mnemonic::Inc => up_to(operand(0) + 1),
            Mnemonic::Imul if it.op_count() > 1 => {
                up_to((operand(it.op_count() - 2) * operand(it.op_count() - 1)).min(ANY.into()))
            }
            Mnemonic::Shl => count().map_or(ANY, |count| (operand(0) << count) as u32),
            Mnemonic::Shr => count().map_or(ANY, |count| (operand(0) >> count) as u32),
            Mnemonic::Lea if it.memory_base().is_gpr16() => WORD,
            Mnemonic::Lea => {
                let index = u64::from(self.register(it.memory_index()))
                    * u64::from(it.memory_index_scale());
                up_to(
                    u64::from(self.register(it.memory_base()))
                        + index
                        + u64::from(it.memory_displacement32()),
                )
            }
            _ => ANY,
        }
    }

    fn after(&self, step: &Step, effect: &Effect) -> Known {
        let mut after = *self;
        let is_call = matches!(step.flow(), FlowControl::Call | FlowControl::IndirectCall);
        let written = effect.writes | if is_call { 0o777 } else { 0 };
        for (number, bits) in after.0.iter_mut().enumerate() {
            for (part, mask) in [BYTE, WORD - BYTE, ANY - WORD].into_iter().enumerate() {
                *bits |= if written >> (3 * number + part) & 1 == 1 { mask } else { 0 };
            }
        }
        if let Step::Plain(it) = step {
            let register = it.op0_register();
            if register.is_gpr32() && effect.writes & parts(register) != 0 {
                after.0[register.number()] = self.result(it);
            }
        }
        [after.0[4], after.0[5]] = [WORD, WORD];
        after
    }

    /// A narrower instruction that leaves every register as `wide` does.
    fn narrower(&self, wide: &Instruction, flags_are_dead: bool) -> Option<Instruction> {
        let word = to_word(wide)?;
        if matches!(wide.mnemonic(), Mnemonic::Cmp | Mnemonic::Test) {
            // Below the sign bit, the flags are the same too.
            return (self.operand(wide, 0) | self.operand(wide, 1) <= WORD / 2).then_some(word);
        }
        let bits = self.operand(wide, 0) | self.result(wide);
        let keeps_flags = flags_are_dead || bits <= WORD / 2;
        to_byte(wide).filter(|_| bits <= BYTE).or((bits <= WORD && keeps_flags).then_some(word))
    }
}

/// `live` is what is needed after each step.
pub fn narrow(steps: &mut [Step], live: &[Parts]) {
    let (successors, mut factory) = (successors(steps), InstructionInfoFactory::new());
    let effect = |step: &Step| match step {
        Step::Plain(it) | Step::Pointing(it, _) => Effect::of(it, &mut factory),
        _ => Effect::default(),
    };
    let effects: Vec<_> = steps.iter().map(effect).collect();
    let mut before: Vec<Option<Known>> = vec![None; steps.len()];
    let mut pending = Vec::from_iter(steps.first().map(|_| (0, AT_START)));
    while let Some((at, mut known)) = pending.pop() {
        if let Some(old) = before[at] {
            known = Known(std::array::from_fn(|number| known.0[number] | old.0[number]));
        }
        if before[at].replace(known) != Some(known) {
            let after = known.after(&steps[at], &effects[at]);
            pending.extend(successors[at].iter().map(|&next| (next, after)));
        }
    }
    for (at, step) in steps.iter_mut().enumerate() {
        if let (Step::Plain(it), Some(known)) = (step, before[at]) {
            *it = known.narrower(it, effects[at].spares_flags(live[at])).unwrap_or(*it);
        }
    }
}
