//! Which registers, flags and slots hold something that is still to be read.

use super::body::{Body, Exit};
use crate::x86::{Area, Instruction, Memory, Op, Register, Registers, Size};

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Needed {
    pub registers: Registers,
    /// A bit for each of the first bytes of the slots. Any further ones count as needed.
    slots: u128,
}

fn slot_bits(memory: Memory, size: Size) -> Option<u128> {
    let is_followed = memory.area == Area::Slots && memory.offset < u128::BITS as u16 - 2;
    is_followed.then(|| if size == Size::Byte { 1 } else { 3 } << memory.offset)
}

impl Needed {
    /// Goes from after an instruction to before it.
    pub fn step_back(&mut self, instruction: &Instruction) {
        // A call only may destroy a register, but nothing counts on its being kept.
        self.registers = (self.registers - instruction.writes()) | instruction.reads();
        if let Some(bits) = instruction.memory().and_then(|it| slot_bits(it, instruction.size)) {
            let is_overwritten = instruction.stores().is_some() && instruction.overwrites_first();
            self.slots = if is_overwritten { self.slots & !bits } else { self.slots | bits };
        }
    }

    /// Whether nothing would be missed without an instruction that comes just before.
    pub fn can_do_without(&self, instruction: &Instruction) -> bool {
        use Op::*;
        let is_plain = matches!(
            instruction.op,
            Mov | Lea | Alu(_) | Test | Inc | Dec | Not | Neg | Shift(_) | Cbw | Cwd
        );
        let is_unread =
            |memory| slot_bits(memory, instruction.size).is_some_and(|it| it & self.slots == 0);
        is_plain
            && !self.registers.meets(instruction.writes())
            && instruction.stores().is_none_or(is_unread)
    }

    pub fn wants(&self, register: Register) -> bool {
        self.registers.touches(register)
    }
}

/// What is needed at the start of each block.
pub struct Needs(pub Vec<Needed>);

impl Needs {
    pub fn of(body: &Body) -> Needs {
        let mut needs = Needs(vec![Needed::default(); body.blocks.len()]);
        let order = body.graph().postorder([0]);
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for &number in &order {
                let mut needed = needs.at_exit(body, number);
                body.blocks[number].code.iter().rev().for_each(|it| needed.step_back(it));
                has_changed |= std::mem::replace(&mut needs.0[number], needed) != needed;
            }
        }
        needs
    }

    /// After a block's instructions, and before its exit.
    pub fn at_exit(&self, body: &Body, block: usize) -> Needed {
        let exit = &body.blocks[block].exit;
        let registers = match exit {
            Exit::Branch(condition, _) => condition.reads(),
            Exit::Table(index, _) => index.set(),
            Exit::Return => body.results,
            Exit::Jump(_) | Exit::Trap => Registers::NONE,
        };
        exit.targets().iter().fold(Needed { registers, slots: 0 }, |all, &next| Needed {
            registers: all.registers | self.0[next].registers,
            slots: all.slots | self.0[next].slots,
        })
    }
}
