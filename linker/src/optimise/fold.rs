//! Makes a value that is used once part of the instruction that uses it, or else computes it just
//! before, so that it holds a register only briefly.

use crate::low::Operand::{Memory, Number, Variable};
use crate::low::{Address, Function, Instruction, Op, Operand, Test};
use crate::x86::{Alu, Size};

/// How far back a value is looked for.
const REACH: usize = 48;

struct Folder<'a> {
    /// Whether each variable is set once and read once.
    is_single: &'a [bool],
    sizes: &'a [Size],
    done: Vec<Instruction>,
}

pub fn fold(function: &mut Function) {
    let mut counts = vec![(0, 0); function.sizes.len()];
    for instruction in function.instructions() {
        instruction.writes().for_each(|it| counts[it].0 += 1);
        instruction.reads().for_each(|it| counts[it].1 += 1);
    }
    let is_single: Vec<_> = counts.iter().map(|&count| count == (1, 1)).collect();
    for block in &mut function.blocks {
        let mut folder = Folder { is_single: &is_single, sizes: &function.sizes, done: Vec::new() };
        for instruction in block.code.drain(..) {
            folder.add(instruction);
        }
        block.code = folder.done;
    }
}

fn loaded(instruction: &Instruction) -> Option<Address> {
    instruction.operands.first()?.memory().filter(|_| instruction.op == Op::Move)
}

impl Folder<'_> {
    /// Takes out what computes `operand`, if that can move down to here and `make` has a use for it.
    fn take<T>(&mut self, operand: Operand, make: impl Fn(&Instruction) -> Option<T>) -> Option<T> {
        let variable = operand.variable().filter(|&it| self.is_single[it])?;
        let back = self
            .done
            .iter()
            .rev()
            .take(REACH)
            .position(|it| it.results.contains(&Some(variable)))?;
        let at = self.done.len() - 1 - back;
        let (origin, later) = (&self.done[at], &self.done[at + 1..]);
        let is_costly =
            origin.reads().count() > 1 && later.iter().any(|it| matches!(it.op, Op::Call(..)));
        let can_move = origin.is_pure()
            && origin.results.len() == 1
            && !is_costly
            && later.iter().all(|other| origin.can_pass(other));
        let made = make(origin).filter(|_| can_move)?;
        self.done.remove(at);
        Some(made)
    }

    fn add(&mut self, mut instruction: Instruction) {
        self.fold_index(&mut instruction);
        self.fold_mask(&mut instruction);
        self.fold_store(&mut instruction);
        self.fold_loads(&mut instruction);
        if !matches!(instruction.op, Op::Call(..)) {
            self.pull(&instruction);
        }
        self.done.push(instruction);
    }

    fn fold_index(&mut self, instruction: &mut Instruction) {
        if let Some(Memory(address)) = instruction.operands.first_mut()
            && let Address { is_local: false, base: Some(sum), index: None, .. } = *address
            && let Some(terms) = self.take(Variable(sum), |it| match (&it.op, &it.operands[..]) {
                (Op::Binary(Alu::Add), &[Variable(index), Variable(base)]) => Some((base, index)),
                _ => None,
            })
        {
            (address.base, address.index) = (Some(terms.0), Some(terms.1));
        }
    }

    fn fold_mask(&mut self, instruction: &mut Instruction) {
        let masked =
            |it: &Instruction| (it.op == Op::Binary(Alu::And)).then(|| it.operands.clone());
        if let Op::Branch(condition, test @ Test::Compare, _) = &mut instruction.op
            && condition.is_equality()
            && instruction.operands[1] == Number(0)
            && let Some(operands) = self.take(instruction.operands[0], masked)
        {
            *test = Test::Mask;
            instruction.operands = operands;
        }
    }

    fn fold_store(&mut self, instruction: &mut Instruction) {
        let (&Op::Store(size), &[place @ Memory(address), value]) =
            (&instruction.op, &instruction.operands[..])
        else {
            return;
        };
        let change = |it: &Instruction| match (&it.op, &it.operands[..]) {
            (&Op::Binary(alu), &[old, by]) if old == place => Some((alu, by)),
            (&Op::Binary(alu), &[by, old]) if old == place && alu.commutes() => Some((alu, by)),
            _ => None,
        };
        let halves = |it: &Instruction| match (&it.op, &it.operands[..]) {
            (Op::Pack, &[low, high]) if low.memory().is_none() && address.index.is_none() => {
                (high != Number(0)).then_some([low, high])
            }
            _ => None,
        };
        if let Some((alu, by)) = self.take(value, change) {
            *instruction = Instruction::action(Op::Modify(alu, size), &[place, by]);
        } else if let Some([low, high]) = self.take(value, halves) {
            self.done.push(Instruction::action(Op::Store(Size::Byte), &[place, low]));
            *instruction =
                Instruction::action(Op::Store(Size::Byte), &[Memory(address.plus(1)), high]);
        }
    }

    fn fold_loads(&mut self, instruction: &mut Instruction) {
        let operands = &mut instruction.operands[..];
        match instruction.op {
            Op::Binary(_)
            | Op::Branch(..)
            | Op::Multiply
            | Op::MultiplyBytes
            | Op::MultiplyWide { .. } => {
                self.fold_one_load(operands, |_| true);
            }
            Op::Move | Op::Pack | Op::Extend | Op::Sign | Op::Absolute | Op::Shift(_) => {
                self.fold_one_load(&mut operands[..1], |_| true);
            }
            // Forming these addresses must leave the flags alone.
            Op::Wide(_) | Op::WideBranch(_) => {
                for pair in operands.chunks_mut(2) {
                    self.fold_one_load(pair, |address| address.index.is_none());
                }
            }
            Op::Call(..) | Op::Return(_) => {
                for operand in operands.chunks_mut(1) {
                    self.fold_one_load(operand, |address| address.index.is_none());
                    self.fold_sum(&mut operand[0]);
                }
            }
            _ => {}
        }
    }

    /// An instruction can reach memory just once.
    fn fold_one_load(&mut self, operands: &mut [Operand], is_fit: impl Fn(&Address) -> bool) {
        if operands.iter().any(|operand| operand.memory().is_some()) {
            return;
        }
        for operand in operands.iter_mut().rev() {
            let (whole, offset) = match *operand {
                Operand::Low(word) => (Variable(word), 0),
                Operand::High(word) => (Variable(word), 1),
                other => (other, 0),
            };
            if let Some(address) = self.take(whole, |it| loaded(it).filter(&is_fit)) {
                *operand = Memory(address.plus(offset));
                return;
            }
        }
    }

    fn fold_sum(&mut self, operand: &mut Operand) {
        let sizes = self.sizes;
        let sum = |it: &Instruction| match (&it.op, &it.operands[..]) {
            (Op::Binary(Alu::Add), &[Variable(base), Number(offset)])
                if sizes[base] == Size::Word =>
            {
                Some(Address { base: Some(base), ..Address::fixed(offset) })
            }
            _ => None,
        };
        if let Some(address) = self.take(*operand, sum) {
            *operand = Operand::Address(address);
        }
    }

    /// Brings down the chain that feeds one of the operands.
    fn pull(&mut self, user: &Instruction) {
        let mut variables: Vec<_> = user.reads().collect();
        if matches!(user.op, Op::Store(_) | Op::Modify(..)) {
            variables.reverse();
        }
        let is_worth_moving = |it: &Instruction| it.copy().is_none().then(|| it.clone());
        if let Some(origin) =
            variables.into_iter().find_map(|it| self.take(Variable(it), is_worth_moving))
        {
            self.pull(&origin);
            self.done.push(origin);
        }
    }
}
