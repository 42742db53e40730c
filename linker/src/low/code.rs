//! Variables, operations and blocks. A variable may be set in more than one place.

use super::convention::Convention;
use crate::graph::Graph;
use crate::x86::{Alu, Condition, Shift, Size, Symbol};
use std::rc::Rc;

pub type Variable = usize;

/// The sum of an offset, of up to two variables, and perhaps of where the function's allocas start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Address {
    pub is_local: bool,
    pub base: Option<Variable>,
    pub index: Option<Variable>,
    pub offset: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Operand {
    /// Any value will do.
    Undefined,
    Number(u16),
    Variable(Variable),
    /// The low byte of a word.
    Low(Variable),
    High(Variable),
    /// Only a move or a call takes this.
    Address(Address),
    /// What lies at the address.
    Memory(Address),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Test {
    Compare,
    /// Whether two operands have a bit in common.
    Mask,
    /// Compares a higher word, after the lower ones.
    Borrow,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Op {
    Parameters(Rc<Convention>),
    Move,
    /// Sets the memory that is the first operand to the second.
    Store(Size),
    /// Changes the memory that is the first operand by the second.
    Modify(Alu, Size),
    Binary(Alu),
    /// The count is a byte.
    Shift(Shift),
    /// A word from its low and its high byte.
    Pack,
    /// A word from a signed byte.
    Extend,
    /// The word that would extend a signed word.
    Sign,
    Absolute,
    /// The low word of a product.
    Multiply,
    /// Two bytes give a word.
    MultiplyBytes,
    /// Two words give two words.
    MultiplyWide {
        is_signed: bool,
    },
    /// The results are the quotient and the remainder.
    Divide {
        is_signed: bool,
        size: Size,
    },
    /// Adds or subtracts several words. The operands are in pairs, the lowest first.
    Wide(Alu),
    /// Shifts several words by one bit.
    WideShift(Shift),
    /// One word of a wide operation. Nothing may change the flags between it and its neighbours.
    Carrying(Alu),
    CarryingShift(Shift),
    /// A lower word of a wide comparison.
    CarryingTest(Test),
    /// With no symbol, the last operand points to the function.
    Call(Option<Symbol>, Rc<Convention>),
    Jump,
    /// To the first successor if the condition holds.
    Branch(Condition, Test, Size),
    /// Orders several words, by "below" or "less" or their opposites. The operands are in pairs.
    WideBranch(Condition),
    /// To the successor that the operand counts out.
    Table,
    Return(Rc<Convention>),
    /// A failed check.
    Trap,
    Unreachable,
}

#[derive(Clone, Debug)]
pub struct Instruction {
    pub op: Op,
    /// Nothing stands for a result that is not wanted.
    pub results: Vec<Option<Variable>>,
    pub operands: Vec<Operand>,
}

#[derive(Clone, Debug, Default)]
pub struct Block {
    /// The last one leaves the block.
    pub code: Vec<Instruction>,
    pub successors: Vec<usize>,
}

#[derive(Debug, Default)]
pub struct Function {
    /// The first is the entry.
    pub blocks: Vec<Block>,
    /// Of each variable.
    pub sizes: Vec<Size>,
    /// The room that the allocas take.
    pub local_bytes: u16,
}

impl Address {
    pub fn fixed(offset: u16) -> Address {
        Address { is_local: false, base: None, index: None, offset }
    }

    pub fn plus(self, bytes: u16) -> Address {
        Address { offset: self.offset.wrapping_add(bytes), ..self }
    }

    /// Whether so many bytes here might overlap so many at `other`, given the same variables.
    pub fn may_overlap(self, size: Size, other: Address, other_size: Size) -> bool {
        if (Address { offset: other.offset, ..self }) == other {
            return other.offset.wrapping_sub(self.offset) < size.bytes()
                || self.offset.wrapping_sub(other.offset) < other_size.bytes();
        }
        let is_static = |it: Address| it == Address::fixed(it.offset);
        !(self.is_local && is_static(other) || other.is_local && is_static(self))
    }
}

impl Operand {
    pub fn variables(self) -> impl Iterator<Item = Variable> {
        let both = match self {
            Operand::Undefined | Operand::Number(_) => [None, None],
            Operand::Variable(it) | Operand::Low(it) | Operand::High(it) => [Some(it), None],
            Operand::Address(it) | Operand::Memory(it) => [it.base, it.index],
        };
        both.into_iter().flatten()
    }

    fn rename(&mut self, new: &impl Fn(Variable) -> Variable) {
        match self {
            Operand::Undefined | Operand::Number(_) => {}
            Operand::Variable(it) | Operand::Low(it) | Operand::High(it) => *it = new(*it),
            Operand::Address(it) | Operand::Memory(it) => {
                it.base = it.base.map(new);
                it.index = it.index.map(new);
            }
        }
    }

    pub fn number(self) -> Option<u16> {
        match self {
            Operand::Number(number) => Some(number),
            _ => None,
        }
    }

    pub fn variable(self) -> Option<Variable> {
        match self {
            Operand::Variable(variable) => Some(variable),
            _ => None,
        }
    }

    pub fn memory(self) -> Option<Address> {
        match self {
            Operand::Memory(address) => Some(address),
            _ => None,
        }
    }
}

impl Instruction {
    pub fn new(op: Op, result: Variable, operands: &[Operand]) -> Instruction {
        Instruction { op, results: vec![Some(result)], operands: operands.to_vec() }
    }

    /// One with no result.
    pub fn action(op: Op, operands: &[Operand]) -> Instruction {
        Instruction { op, results: Vec::new(), operands: operands.to_vec() }
    }

    pub fn reads(&self) -> impl Iterator<Item = Variable> {
        self.operands.iter().flat_map(|operand| operand.variables())
    }

    pub fn writes(&self) -> impl Iterator<Item = Variable> {
        self.results.iter().flatten().copied()
    }

    /// Whether it does nothing but give results, so that it can be moved or dropped.
    pub fn is_pure(&self) -> bool {
        use Op::*;
        let is_simple =
            matches!(self.op, Move | Binary(_) | Shift(_) | Pack | Extend | Sign | Absolute);
        let is_product =
            matches!(self.op, Multiply | MultiplyBytes | MultiplyWide { .. } | Divide { .. });
        is_simple || is_product || matches!(self.op, Wide(_) | WideShift(_))
    }

    /// The variables that a plain copy goes to and comes from.
    pub fn copy(&self) -> Option<(Variable, Variable)> {
        match (&self.op, &self.results[..], &self.operands[..]) {
            (Op::Move, &[Some(to)], &[Operand::Variable(from)]) => Some((to, from)),
            _ => None,
        }
    }

    /// Whether it gives the same results after `other` as before, and changes nothing for `other`.
    /// It must be pure.
    pub fn can_pass(&self, other: &Instruction) -> bool {
        let mut loads = self.operands.iter().filter_map(|operand| operand.memory());
        let is_disturbed = match (&other.op, other.operands.first()) {
            (Op::Store(size) | Op::Modify(_, size), Some(Operand::Memory(stored))) => {
                loads.any(|loaded| loaded.may_overlap(Size::Word, *stored, *size))
            }
            (Op::Call(..), _) => loads.next().is_some(),
            _ => false,
        };
        let is_mine = |variable| self.writes().any(|it| it == variable);
        !is_disturbed
            && !other.reads().any(is_mine)
            && !other.writes().any(|set| is_mine(set) || self.reads().any(|it| it == set))
    }

    pub fn rename(&mut self, new: impl Fn(Variable) -> Variable) {
        self.operands.iter_mut().for_each(|operand| operand.rename(&new));
        self.results.iter_mut().flatten().for_each(|result| *result = new(*result));
    }
}

impl Function {
    pub fn new_variable(&mut self, size: Size) -> Variable {
        self.sizes.push(size);
        self.sizes.len() - 1
    }

    pub fn graph(&self) -> Graph {
        Graph(self.blocks.iter().map(|block| block.successors.clone()).collect())
    }

    pub fn instructions(&self) -> impl Iterator<Item = &Instruction> {
        self.blocks.iter().flat_map(|block| &block.code)
    }

    pub fn instructions_mut(&mut self) -> impl Iterator<Item = &mut Instruction> {
        self.blocks.iter_mut().flat_map(|block| &mut block.code)
    }
}
