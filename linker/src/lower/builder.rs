//! Adds operations on bytes and words to a function, working out at once what can be known.

use crate::low::Operand::{High, Low, Number, Undefined};
use crate::low::{Address, Block, Convention, Function, Instruction, Op, Operand, Style, Variable};
use crate::x86::Size::{Byte, Word};
use crate::x86::{Alu, Names, Shift, Size};
use std::collections::HashMap;
use std::rc::Rc;

pub struct Builder<'a> {
    pub function: Function,
    block: usize,
    names: &'a Names,
    /// How each variable was computed, if it is set just once.
    origins: HashMap<Variable, (Op, Vec<Operand>)>,
    /// What has been computed since the last label or call.
    recent: HashMap<(Op, Vec<Operand>), Vec<Operand>>,
}

impl<'a> Builder<'a> {
    pub fn new(names: &'a Names) -> Self {
        let function = Function { blocks: vec![Block::default()], ..Function::default() };
        Builder { function, block: 0, names, origins: HashMap::new(), recent: HashMap::new() }
    }

    pub fn new_block(&mut self) -> usize {
        self.function.blocks.push(Block::default());
        self.function.blocks.len() - 1
    }

    pub fn continue_in(&mut self, block: usize) {
        self.block = block;
        self.recent.clear();
    }

    pub fn add(&mut self, instruction: Instruction) {
        if matches!(instruction.op, Op::Call(..)) {
            self.recent.clear();
        }
        self.function.blocks[self.block].code.push(instruction);
    }

    /// Ends the block.
    pub fn leave(&mut self, op: Op, operands: &[Operand], successors: &[usize]) {
        self.add(Instruction::action(op, operands));
        self.function.blocks[self.block].successors = successors.to_vec();
    }

    pub fn jump(&mut self, to: usize) {
        self.leave(Op::Jump, &[], &[to]);
    }

    pub fn variables(&mut self, sizes: &[Size]) -> Vec<Variable> {
        sizes.iter().map(|&size| self.function.new_variable(size)).collect()
    }

    pub fn assign(&mut self, variables: &[Variable], values: &[Operand]) {
        for (&variable, &value) in variables.iter().zip(values) {
            self.add(Instruction::new(Op::Move, variable, &[value]));
        }
    }

    /// Adds an operation with new variables for its results.
    pub fn perform(&mut self, op: Op, sizes: &[Size], operands: &[Operand]) -> Vec<Operand> {
        let variables = self.variables(sizes);
        let results = variables.iter().copied().map(Some).collect();
        self.add(Instruction { op, results, operands: operands.to_vec() });
        variables.into_iter().map(Operand::Variable).collect()
    }

    /// The same for one that depends on its operands alone, and so need not be done twice.
    pub fn compute_all(&mut self, op: Op, sizes: &[Size], operands: &[Operand]) -> Vec<Operand> {
        let key = (op, operands.to_vec());
        let has_size = |&(it, &size): &(&Operand, &Size)| {
            it.variable().is_some_and(|it| self.function.sizes[it] == size)
        };
        if let Some(known) = self.recent.get(&key)
            && known.iter().zip(sizes).all(|pair| has_size(&pair))
        {
            return known.clone();
        }
        let results = self.perform(key.0.clone(), sizes, operands);
        if let [Operand::Variable(only)] = results[..] {
            self.origins.insert(only, key.clone());
        }
        self.recent.insert(key, results.clone());
        results
    }

    pub fn compute(&mut self, op: Op, size: Size, operands: &[Operand]) -> Operand {
        self.compute_all(op, &[size], operands)[0]
    }

    /// Calls one of the runtime's routines.
    pub fn routine(&mut self, name: &str, words: &[Operand], results: usize) -> Vec<Operand> {
        let arguments = vec![(Word, false); words.len()];
        self.routine_of(name, &arguments, words, results)
    }

    pub fn routine_of(
        &mut self,
        name: &str,
        sizes: &[(Size, bool)],
        arguments: &[Operand],
        results: usize,
    ) -> Vec<Operand> {
        let results = vec![Word; results];
        let convention = Rc::new(Convention::new(Style::Routine, sizes, &results));
        self.perform(Op::Call(Some(self.names.symbols[name]), convention), &results, arguments)
    }

    fn origin(&self, operand: Operand) -> Option<(&Op, &[Operand])> {
        let (op, operands) = self.origins.get(&operand.variable()?)?;
        Some((op, operands))
    }

    /// Keeps a sum from being taken apart again, which would keep its terms alive.
    pub fn seal(&mut self, operand: Operand) {
        if let (Some((Op::Binary(Alu::Add), _)), Some(variable)) =
            (self.origin(operand), operand.variable())
        {
            self.origins.remove(&variable);
        }
    }

    /// A word as an address, with its constant part set apart.
    pub fn address(&self, word: Operand) -> Address {
        match (word, self.origin(word)) {
            (_, Some((Op::Move, &[Operand::Address(address)]))) => address,
            (_, Some((Op::Binary(Alu::Add), &[Operand::Variable(base), Number(offset)]))) => {
                Address { base: Some(base), ..Address::fixed(offset) }
            }
            _ => Address { base: word.variable(), ..Address::fixed(word.number().unwrap_or(0)) },
        }
    }

    pub fn word_of(&mut self, address: Address) -> Operand {
        if address.is_local {
            return self.compute(Op::Move, Word, &[Operand::Address(address)]);
        }
        let base = address.base.map_or(Number(0), Operand::Variable);
        self.binary(Alu::Add, Word, base, Number(address.offset))
    }

    fn packed(&self, word: Operand) -> Option<[Operand; 2]> {
        match (word, self.origin(word)) {
            (_, Some((Op::Pack, &[low, high]))) => Some([low, high]),
            (Number(number), _) => Some([Number(number & 0xFF), Number(number >> 8)]),
            _ => None,
        }
    }

    pub fn halves(&self, word: Operand) -> [Operand; 2] {
        match (word, self.origin(word)) {
            (Operand::Variable(word), Some((Op::Extend, &[low]))) => [low, High(word)],
            (Operand::Variable(variable), _) => {
                self.packed(word).unwrap_or([Low(variable), High(variable)])
            }
            _ => self.packed(word).unwrap_or([Undefined; 2]),
        }
    }

    /// The byte that a word is, if its high byte is plainly zero.
    pub fn as_byte(&self, word: Operand) -> Option<Operand> {
        self.packed(word).filter(|halves| halves[1] == Number(0)).map(|halves| halves[0])
    }

    pub fn pack(&mut self, low: Operand, high: Operand) -> Operand {
        match (low, high) {
            (Number(low), Number(high)) => Number(high << 8 | low),
            (Low(one), High(other)) if one == other => Operand::Variable(one),
            _ => self.compute(Op::Pack, Word, &[low, high]),
        }
    }

    pub fn extend(&mut self, byte: Operand) -> Operand {
        match byte {
            Number(number) => Number(number as i8 as u16),
            _ => self.compute(Op::Extend, Word, &[byte]),
        }
    }

    pub fn sign(&mut self, word: Operand) -> Operand {
        match (word, self.origin(word)) {
            (Number(number), _) => Number((number as i16 >> 15) as u16),
            (_, Some((Op::Sign, _))) => word,
            _ if self.as_byte(word).is_some() => Number(0),
            _ => self.compute(Op::Sign, Word, &[word]),
        }
    }

    pub fn binary(&mut self, alu: Alu, size: Size, left: Operand, right: Operand) -> Operand {
        let ones = size.ones();
        match (alu, left, right) {
            (_, Number(left), Number(right)) => Number(
                ones & match alu {
                    Alu::Add => left.wrapping_add(right),
                    Alu::And => left & right,
                    Alu::Or => left | right,
                    Alu::Xor => left ^ right,
                    _ => left.wrapping_sub(right),
                },
            ),
            (_, Number(_), _) if alu.commutes() => self.binary(alu, size, right, left),
            (Alu::Sub, _, Number(number)) => {
                self.binary(Alu::Add, size, left, Number(number.wrapping_neg() & ones))
            }
            (Alu::And, _, Number(0)) => right,
            (_, _, Number(0)) => left,
            (Alu::And, _, Number(mask)) if mask == ones => left,
            (Alu::Or, _, Number(mask)) if mask == ones => right,
            (Alu::And | Alu::Or | Alu::Xor, ..)
                if size == Word && self.splits(alu, left, right) =>
            {
                let [left, right] = [left, right].map(|it| self.halves(it));
                let [low, high] =
                    [0, 1].map(|half| self.binary(alu, Byte, left[half], right[half]));
                self.pack(low, high)
            }
            _ => self.compute(Op::Binary(alu), size, &[left, right]),
        }
    }

    /// Whether a bitwise operation on words is less work on their bytes.
    fn splits(&self, alu: Alu, left: Operand, right: Operand) -> bool {
        let is_plain = |it: Operand| it == Number(0) || it == Number(0xFF) && alu != Alu::Xor;
        let [lefts, rights] = [left, right].map(|it| self.halves(it));
        let free = (0..2).filter(|&half| is_plain(lefts[half]) || is_plain(rights[half])).count();
        free == 2 || free == 1 && self.packed(left).is_some() && self.packed(right).is_some()
    }

    /// A shift, but no rotation, by less than the size.
    pub fn shift_by(&mut self, shift: Shift, size: Size, value: Operand, count: u16) -> Operand {
        let [low, high] = self.halves(value);
        match (shift, value) {
            _ if count == 0 => value,
            (Shift::Shl, Number(number)) => Number(number << count & size.ones()),
            (Shift::Shr, Number(number)) => Number(number >> count),
            _ if size == Byte => self.compute(Op::Shift(shift), size, &[value, Number(count)]),
            (Shift::Sar, _) if count == 15 => self.sign(value),
            (Shift::Sar, _) if count >= 8 => {
                let byte = self.shift_by(shift, Byte, high, count - 8);
                self.extend(byte)
            }
            (Shift::Shl, _) if count >= 8 => {
                let byte = self.shift_by(shift, Byte, low, count - 8);
                self.pack(Number(0), byte)
            }
            (Shift::Shr, _) if count >= 8 || high == Number(0) => {
                let byte =
                    self.shift_by(shift, Byte, if count >= 8 { high } else { low }, count % 8);
                self.pack(byte, Number(0))
            }
            (Shift::Shl, _) if count > 2 && high == Number(0) => {
                self.compute(Op::MultiplyBytes, size, &[low, Number(1 << count)])
            }
            _ => self.compute(Op::Shift(shift), size, &[value, Number(count)]),
        }
    }

    /// The low half of a product.
    pub fn multiply(&mut self, size: Size, left: Operand, right: Operand) -> Operand {
        match (left, right) {
            (Number(left), Number(right)) => Number(left.wrapping_mul(right) & size.ones()),
            (Number(_), _) => self.multiply(size, right, left),
            (_, Number(0)) => right,
            (_, Number(factor)) if factor.is_power_of_two() => {
                self.shift_by(Shift::Shl, size, left, factor.ilog2() as u16)
            }
            _ if size == Byte => {
                let product = self.compute(Op::MultiplyBytes, Word, &[left, right]);
                self.halves(product)[0]
            }
            _ => match (self.as_byte(left), self.as_byte(right)) {
                (Some(left), Some(right)) => self.compute(Op::MultiplyBytes, Word, &[left, right]),
                _ => self.compute(Op::Multiply, Word, &[left, right]),
            },
        }
    }
}
