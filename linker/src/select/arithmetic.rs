//! Sums, bitwise operations, shifts and comparisons.

use super::emitter::{Emitter, Pointer, Value};
use crate::low::Test;
use crate::x86::Register::{Ah, Al, Ax, Cl, Dx};
use crate::x86::Size::{Byte, Word};
use crate::x86::{Alu, Op, Operand, Registers, Shift, Size};

impl Emitter<'_> {
    /// Changes a register or memory in place.
    pub fn change(&mut self, alu: Alu, size: Size, target: Operand, by: Value) {
        if let (Value::Number(number), false) = (by, self.keeps_flags) {
            return self.change_by_number(alu, size, target, number);
        }
        let by = if target.is_memory() { self.outside_memory(size, by) } else { self.operand(by) };
        self.emit(Op::Alu(alu), size, target, by);
    }

    fn change_by_number(&mut self, alu: Alu, size: Size, target: Operand, number: u16) {
        let neutral = if alu == Alu::And { 0xFF } else { 0 };
        let is_bitwise = matches!(alu, Alu::And | Alu::Or | Alu::Xor);
        let is_word_register = size == Word && !target.is_memory();
        let halves = target.halves().filter(|_| size == Word);
        match (alu, number, halves) {
            (Alu::Add, 0, _) => {}
            (Alu::Add, 1, _) => self.emit_unary(Op::Inc, size, target),
            (Alu::Add, _, _) if number == size.ones() => self.emit_unary(Op::Dec, size, target),
            (Alu::Add, 2 | 0xFFFE, _) if is_word_register => {
                for _ in 0..2 {
                    self.emit_unary(if number == 2 { Op::Inc } else { Op::Dec }, size, target);
                }
            }
            (Alu::Xor, _, _) if number == size.ones() => self.emit_unary(Op::Not, size, target),
            (_, _, Some([low, _])) if is_bitwise && number >> 8 == neutral => {
                self.change_by_number(alu, Byte, low, number & 0xFF);
            }
            (_, _, Some([_, high])) if number & 0xFF == neutral && target != Ax.into() => {
                self.change_by_number(alu, Byte, high, number >> 8);
            }
            _ => self.emit(Op::Alu(alu), size, target, number),
        }
    }

    pub fn binary(&mut self, alu: Alu, size: Size, result: Operand, left: Value, right: Value) {
        let is_plain = !self.keeps_flags;
        match (alu, left, right) {
            (Alu::Add, Value::Held(term), Value::Number(offset))
                if is_plain && size == Word && term != result && !result.is_memory() =>
            {
                let sum = Pointer { is_local: false, terms: [Some(term), None], offset };
                self.assign(result, size, Value::Address(sum));
            }
            (_, _, Value::Number(_)) => self.binary_in_order(alu, size, result, left, right),
            _ if left.is_at(result) => self.binary_in_order(alu, size, result, left, right),
            (Alu::Sub, ..) if is_plain => self.cheapest(2, |it, way| match way {
                0 => it.binary_in_order(alu, size, result, left, right),
                _ => it.subtract_by_negating(size, result, left, right),
            }),
            _ if !alu.commutes() => self.binary_in_order(alu, size, result, left, right),
            _ => self.cheapest(2, |it, way| match way {
                0 => it.binary_in_order(alu, size, result, right, left),
                _ => it.binary_in_order(alu, size, result, left, right),
            }),
        }
    }

    fn binary_in_order(
        &mut self,
        alu: Alu,
        size: Size,
        result: Operand,
        left: Value,
        right: Value,
    ) {
        if left.is_at(result) {
            return self.change(alu, size, result, right);
        }
        let register = self.workplace(result, size, left, right.registers());
        self.load(register, left);
        self.change(alu, size, register.into(), right);
        self.assign(result, size, Value::Made(register));
    }

    fn subtract_by_negating(&mut self, size: Size, result: Operand, left: Value, right: Value) {
        let register = self.workplace(result, size, right, left.registers());
        self.load(register, right);
        self.emit_unary(Op::Neg, size, register);
        self.change(Alu::Add, size, register.into(), left);
        self.assign(result, size, Value::Made(register));
    }

    pub fn absolute(&mut self, size: Size, result: Operand, value: Value) {
        let (number, sign) = if size == Byte { (Al, Ah) } else { (Ax, Dx) };
        self.load(number, value);
        self.emit_unary(if size == Byte { Op::Cbw } else { Op::Cwd }, size, Operand::None);
        self.emit(Op::Alu(Alu::Xor), size, number, sign);
        self.emit(Op::Alu(Alu::Sub), size, number, sign);
        self.assign(result, size, Value::Made(number));
    }

    pub fn extend(&mut self, result: Operand, byte: Value) {
        self.load(Al, byte);
        self.emit_unary(Op::Cbw, Word, Operand::None);
        self.assign(result, Word, Value::Made(Ax));
    }

    pub fn sign(&mut self, result: Operand, word: Value) {
        self.cheapest(2, |it, way| {
            let register = if way == 0 {
                let register = it.workplace(result, Word, word, Registers::NONE);
                it.load(register, word);
                it.emit(Op::Shift(Shift::Shl), Word, register, 1);
                it.emit(Op::Alu(Alu::Sbb), Word, register, register);
                register
            } else {
                it.load(Ax, word);
                it.emit_unary(Op::Cwd, Word, Operand::None);
                Dx
            };
            it.assign(result, Word, Value::Made(register));
        });
    }

    pub fn shift(&mut self, shift: Shift, size: Size, result: Operand, value: Value, count: Value) {
        if count == Value::Number(1) && value.is_at(result) {
            return self.emit(Op::Shift(shift), size, result, 1);
        }
        let ways = if count == Value::Number(1) { 1 } else { 2 };
        self.cheapest(ways, |it, way| {
            let uses_cl = way == 1 || !matches!(count, Value::Number(_));
            let others =
                if uses_cl { it.hold(Cl).set() | count.registers() } else { Registers::NONE };
            let register = it.workplace(result, size, value, others);
            if uses_cl && way == 0 {
                it.load(Cl, count);
                it.load(register, value);
                it.emit(Op::Shift(shift), size, register, Cl);
            } else {
                it.load(register, value);
                it.shift_register(shift, size, register.into(), count, uses_cl);
            }
            it.assign(result, size, Value::Made(register));
        });
    }

    pub fn shift_register(
        &mut self,
        shift: Shift,
        size: Size,
        target: Operand,
        count: Value,
        uses_cl: bool,
    ) {
        let (Value::Number(count), false) = (count, uses_cl) else {
            self.load(Cl, count);
            return self.emit(Op::Shift(shift), size, target, Cl);
        };
        // Far is reached sooner by rotating the other way, and then masking.
        let rest = size.bits().saturating_sub(count);
        let (step, steps, mask) = match shift {
            Shift::Shl if rest + 2 < count => {
                (Shift::Ror, rest, size.ones() << count & size.ones())
            }
            Shift::Shr if rest + 2 < count => (Shift::Rol, rest, size.ones() >> count),
            Shift::Rol if rest < count => (Shift::Ror, rest, size.ones()),
            Shift::Ror if rest < count => (Shift::Rol, rest, size.ones()),
            _ => (shift, count, size.ones()),
        };
        for _ in 0..steps {
            self.emit(Op::Shift(step), size, target, 1);
        }
        if mask != size.ones() {
            self.change_by_number(Alu::And, size, target, mask);
        }
    }

    /// Sets the flags.
    pub fn test(&mut self, test: Test, size: Size, left: Value, right: Value) {
        let has_no_register = matches!(left, Value::Number(_) | Value::Undefined)
            || left.is_in_memory() && right.is_in_memory();
        let first = if test == Test::Borrow {
            let register = self.workplace(Operand::None, size, left, right.registers());
            self.load(register, left);
            register.into()
        } else if has_no_register {
            self.in_borrowed(size, left).into()
        } else {
            self.operand(left)
        };
        let second = self.operand(right);
        match (test, second, first.halves().filter(|_| size == Word)) {
            (Test::Borrow, ..) => self.emit(Op::Alu(Alu::Sbb), size, first, second),
            (Test::Compare, Operand::Number(0), _) if !first.is_memory() => {
                self.emit(Op::Test, size, first, first);
            }
            (Test::Compare, ..) => self.emit(Op::Alu(Alu::Cmp), size, first, second),
            (_, Operand::Number(mask @ ..=0xFF), Some([low, _])) => {
                self.emit(Op::Test, Byte, low, mask)
            }
            (_, Operand::Number(mask), Some([_, high])) if mask & 0xFF == 0 => {
                self.emit(Op::Test, Byte, high, mask >> 8);
            }
            _ => self.emit(Op::Test, size, first, second),
        }
    }
}
