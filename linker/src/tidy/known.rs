//! Follows what each register is known to hold, so that it is not loaded or stored again.

use super::body::Body;
use crate::x86::{Alu, Area, Instruction, Memory, Op, Operand, Register, Size};

/// A register equals an operand, or else that operand's address.
#[derive(Clone, Copy, PartialEq)]
struct Fact {
    register: Register,
    value: Operand,
    is_address: bool,
}

#[derive(Clone, Default, PartialEq)]
struct Known(Vec<Fact>);

pub fn reuse(body: &mut Body) {
    let graph = body.graph();
    let order = graph.order();
    let mut at_start: Vec<Option<Known>> = vec![None; body.blocks.len()];
    at_start[0] = Some(Known::default());
    let mut has_shrunk = true;
    while std::mem::take(&mut has_shrunk) {
        for &number in &order {
            let mut known = at_start[number].clone().unwrap_or_default();
            body.blocks[number].code.iter().for_each(|it| known.learn(it));
            for &next in &graph.0[number] {
                let Known(facts) = at_start[next].get_or_insert_with(|| known.clone());
                let count = facts.len();
                facts.retain(|fact| known.0.contains(fact));
                has_shrunk |= facts.len() < count;
            }
        }
    }
    for number in order {
        let mut known = at_start[number].take().unwrap_or_default();
        body.blocks[number].code.retain_mut(|instruction| {
            let original = *instruction;
            let is_kept = !known.is_done(instruction);
            known.prefer_registers(instruction);
            known.learn(&original);
            is_kept
        });
    }
}

/// What an instruction makes true, if that is all that it does.
fn effect(instruction: &Instruction) -> Option<Fact> {
    let Instruction { op, first, second, .. } = *instruction;
    match (op, first, second) {
        (Op::Mov | Op::Lea, Operand::Register(register), value) => {
            Some(Fact { register, value, is_address: op == Op::Lea })
        }
        (Op::Mov, value, Operand::Register(register)) => {
            Some(Fact { register, value, is_address: false })
        }
        // The code that is written here never reads the flags that this sets.
        (Op::Alu(Alu::Xor), Operand::Register(register), _) if first == second => {
            Some(Fact { register, value: Operand::Number(0), is_address: false })
        }
        _ => None,
    }
}

fn may_overlap(one: Memory, one_size: Size, other: Memory, other_size: Size) -> bool {
    if (Memory { offset: other.offset, ..one }) == other {
        return other.offset.wrapping_sub(one.offset) < one_size.bytes()
            || one.offset.wrapping_sub(other.offset) < other_size.bytes();
    }
    let is_static = |it: Memory| it == Memory::fixed(it.offset);
    let are_apart = |local: Memory, it: Memory| local.area == Area::Locals && is_static(it);
    !(one.is_private() || other.is_private() || are_apart(one, other) || are_apart(other, one))
}

impl Known {
    fn holds(&self, fact: Fact) -> bool {
        let mirrored = fact.value.register().map(|it| Fact {
            register: it,
            value: fact.register.into(),
            ..fact
        });
        fact.value == fact.register.into()
            || self.0.iter().any(|&it| it == fact || Some(it) == mirrored)
    }

    fn is_done(&self, instruction: &Instruction) -> bool {
        effect(instruction).is_some_and(|fact| self.holds(fact))
    }

    fn learn(&mut self, instruction: &Instruction) {
        if self.is_done(instruction) {
            return;
        }
        let writes = instruction.writes();
        let is_call = matches!(instruction.op, Op::Call { .. });
        let stored = instruction.stores();
        let mut new = Vec::from_iter(effect(instruction));
        // A copy knows all that its original does.
        if let (Op::Mov, Operand::Register(to), Operand::Register(from)) =
            (instruction.op, instruction.first, instruction.second)
        {
            let inherited = self.0.iter().filter(|it| it.register == from);
            new.extend(inherited.map(|&fact| Fact { register: to, ..fact }));
        }
        self.0.retain(|fact| {
            let is_overwritten = |memory: Memory| {
                is_call && !memory.is_private()
                    || stored.is_some_and(|it| {
                        may_overlap(it, instruction.size, memory, fact.register.size())
                    })
            };
            !writes.meets(fact.register.set() | fact.value.registers())
                && (fact.is_address || !fact.value.memory().is_some_and(is_overwritten))
        });
        for fact in new.into_iter().filter(|fact| !writes.meets(fact.value.registers())) {
            self.add(fact);
        }
    }

    fn add(&mut self, fact: Fact) {
        self.0.push(fact);
        let values = match fact.value {
            Operand::Number(number) => Some([number & 0xFF, number >> 8].map(Operand::Number)),
            other => other.halves().filter(|_| !fact.is_address),
        };
        for (register, value) in
            fact.register.halves().into_iter().flatten().zip(values.into_iter().flatten())
        {
            self.0.push(Fact { register, value, is_address: false });
        }
    }

    /// Puts a register that holds the same for an operand that is only read, where that is no longer.
    fn prefer_registers(&self, instruction: &mut Instruction) {
        let holder = |value: Operand| {
            let is_fit = |it: &&Fact| it.value == value && it.register.size() == instruction.size;
            let fact = self
                .0
                .iter()
                .filter(|it| it.is_address == (instruction.op == Op::Lea))
                .find(is_fit);
            fact.filter(|_| value.register().is_none()).map(|it| Operand::from(it.register))
        };
        let mut changed = *instruction;
        match (instruction.op, holder(instruction.first), holder(instruction.second)) {
            (Op::Lea, _, Some(register)) => (changed.op, changed.second) = (Op::Mov, register),
            (Op::Alu(Alu::Cmp), Some(register), _) if changed.second == Operand::Number(0) => {
                changed = Instruction::new(Op::Test, changed.size, register, register);
            }
            (Op::Alu(Alu::Cmp) | Op::Test | Op::Push | Op::Mul | Op::Imul, Some(register), _) => {
                changed.first = register;
            }
            (Op::Mov | Op::Alu(_) | Op::Test, _, Some(register)) if register != changed.first => {
                changed.second = register;
            }
            _ => {}
        }
        let is_quicker = instruction.memory().is_some() && changed.memory().is_none();
        if changed.length() < instruction.length() + usize::from(is_quicker) {
            *instruction = changed;
        }
    }
}
