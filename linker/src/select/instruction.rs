//! Picks the template for a low instruction.

use super::emitter::{Emitter, Pointer, Progress, Value, Weight};
use crate::low::{self, Address, Op, Test};
use crate::x86::Size::{Byte, Word};
use crate::x86::{self, Operand, Register, Registers, Shift, Size};

/// What came of a template. Its instructions are in the emitter.
#[derive(Clone, Copy)]
pub struct Selection {
    /// Nothing, if the variables cannot be in these places.
    pub price: Option<u64>,
    /// The code is the same whichever other registers are busy.
    pub consulted: Registers,
    /// What is changed once it is done.
    pub changed: Registers,
    /// The register through which a table is to be jumped.
    pub index: Option<Register>,
}

impl Emitter<'_> {
    /// `places` and `sizes` are those of the variables.
    pub fn select(
        &mut self,
        instruction: &low::Instruction,
        (places, sizes): (&[Operand], &[Size]),
        busy: Registers,
        weight: Weight,
    ) -> Selection {
        self.code.clear();
        self.busy = busy;
        self.weight = weight;
        self.progress = Progress::default();
        self.shared = Registers::NONE;
        self.consulted = Registers::NONE;
        self.results = instruction.writes().filter_map(|it| places[it].register()).collect();
        self.keeps_flags = matches!(
            instruction.op,
            Op::Carrying(_)
                | Op::CarryingShift(_)
                | Op::CarryingTest(_)
                | Op::Branch(_, Test::Borrow, _)
        );
        let values: Vec<_> =
            instruction.operands.iter().map(|&it| self.value(it, places)).collect();
        for value in &values {
            self.shared |= self.progress.held & value.registers();
            self.progress.held |= value.registers();
        }
        let results: Vec<_> =
            instruction.results.iter().map(|it| it.map(|it| places[it])).collect();
        let size = instruction.writes().next().map_or(Word, |result| sizes[result]);
        let mut index = None;
        match (&instruction.op, &values[..]) {
            _ if self.progress.has_failed => {}
            (Op::Table, &[value]) => index = Some(self.table_index(value)),
            (op, _) => self.template(op, size, &results, &values),
        }
        let changed = self.progress.written - busy;
        Selection { price: self.finish(), consulted: self.consulted, changed, index }
    }

    fn value(&mut self, operand: low::Operand, places: &[Operand]) -> Value {
        let pointer = |Address { is_local, base, index, offset }| Pointer {
            is_local,
            terms: [base, index].map(|term| term.map(|it| places[it])),
            offset,
        };
        let (word, half) = match operand {
            low::Operand::Undefined => return Value::Undefined,
            low::Operand::Number(number) => return Value::Number(number),
            low::Operand::Variable(variable) => return Value::Held(places[variable]),
            low::Operand::Address(address) => return Value::Address(pointer(address)),
            low::Operand::Memory(address) => return Value::Load(pointer(address)),
            low::Operand::Low(word) => (word, 0),
            low::Operand::High(word) => (word, 1),
        };
        places[word].halves().map(|halves| Value::Held(halves[half])).unwrap_or_else(|| {
            self.fail();
            Value::Undefined
        })
    }

    fn template(&mut self, op: &Op, size: Size, results: &[Option<Operand>], values: &[Value]) {
        let result = results.first().copied().flatten().unwrap_or(Operand::None);
        match (op, values) {
            (Op::Parameters(convention), _) => self.parameters(convention, results),
            (Op::Call(symbol, convention), _) => self.call(*symbol, convention, values, results),
            (Op::Return(convention), _) => self.give_back(convention, values),
            (Op::Move, &[value]) => self.assign(result, size, value),
            (Op::Store(_), [_, Value::Undefined]) => {}
            (&(Op::Store(size) | Op::Modify(_, size)), &[Value::Load(pointer), value]) => {
                let value = match value.is_in_memory() {
                    true => Value::Made(self.in_borrowed(size, value)),
                    false => value,
                };
                let place = self.memory(pointer, None).into();
                match *op {
                    Op::Modify(alu, _) => self.change(alu, size, place, value),
                    _ => self.assign(place, size, value),
                }
            }
            (&(Op::Binary(alu) | Op::Carrying(alu)), &[left, right]) => {
                self.binary(alu, size, result, left, right);
            }
            (&Op::Shift(shift), &[value, count]) => self.shift(shift, size, result, value, count),
            (&Op::CarryingShift(shift), &[value]) => {
                self.shift(shift, size, result, value, Value::Number(1));
            }
            (Op::Pack, &[low, high]) => self.pack(result, low, high),
            (Op::Extend, &[byte]) => self.extend(result, byte),
            (Op::Sign, &[word]) => self.sign(result, word),
            (Op::Absolute, &[value]) => self.absolute(size, result, value),
            (Op::MultiplyBytes, &[left, right]) => {
                self.multiply(x86::Op::Mul, Byte, results, [left, right]);
            }
            (Op::Multiply | Op::MultiplyWide { is_signed: false }, &[left, right]) => {
                self.multiply(x86::Op::Mul, Word, results, [left, right]);
            }
            (Op::MultiplyWide { .. }, &[left, right]) => {
                self.multiply(x86::Op::Imul, Word, results, [left, right]);
            }
            (&Op::Divide { is_signed, size }, &[left, right]) => {
                self.divide(is_signed, size, results, [left, right]);
            }
            (&Op::CarryingTest(test), &[left, right]) => self.test(test, Word, left, right),
            (&Op::Branch(_, test, size), &[left, right]) => self.test(test, size, left, right),
            (Op::Jump | Op::Trap | Op::Unreachable, _) => {}
            _ => self.fail(),
        }
    }

    /// Nothing can be popped after the jump, so the register must be free.
    fn table_index(&mut self, value: Value) -> Register {
        let mut candidates = value.register().into_iter().chain(Register::POINTERS);
        let register = candidates.find(|it| it.is_pointer() && self.is_free(it.set()));
        if register.is_none() {
            self.fail();
        }
        let register = register.unwrap_or(Register::Bx);
        self.load(register, value);
        self.emit(x86::Op::Shift(Shift::Shl), Word, register, 1);
        register
    }
}
