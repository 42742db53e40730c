//! Multiplying and dividing, which the 8088 does slowly and only in AX and DX.

use super::emitter::{Emitter, Value};
use crate::x86::Register::{Ah, Al, Ax, Bh, Bl, Bx, Ch, Cl, Cx, Dh, Di, Dl, Dx, Si};
use crate::x86::Size::{Byte, Word};
use crate::x86::{Alu, Op, Operand, Register, Registers, Shift, Size};

#[derive(Clone, Copy, PartialEq)]
enum Step {
    Double,
    Change(Alu),
}

/// The steps from one times a number to `factor` times it.
fn steps(mut factor: u16) -> Vec<Step> {
    let mut steps = Vec::new();
    while factor > 1 {
        let (step, smaller) = match factor % 4 {
            0 | 2 => (Step::Double, factor / 2),
            3 if factor > 3 => (Step::Change(Alu::Sub), factor + 1),
            _ => (Step::Change(Alu::Add), factor - 1),
        };
        steps.push(step);
        factor = smaller;
    }
    steps.reverse();
    steps
}

impl Emitter<'_> {
    /// `size` is that of the factors. There are one or two words of result.
    pub fn multiply(
        &mut self,
        op: Op,
        size: Size,
        results: &[Option<Operand>],
        factors: [Value; 2],
    ) {
        let [left, right] = factors;
        self.cheapest(3, |it, way| match (way, results, right) {
            (0, ..) => it.multiply_in_order(op, size, results, right, left),
            (1, ..) => it.multiply_in_order(op, size, results, left, right),
            (_, &[Some(result)], Value::Number(factor @ 1..)) => {
                it.add_up(size, result, left, factor)
            }
            _ => it.fail(),
        });
    }

    fn multiply_in_order(
        &mut self,
        op: Op,
        size: Size,
        results: &[Option<Operand>],
        left: Value,
        right: Value,
    ) {
        let accumulator = self.hold(Register::accumulator(size));
        self.load(accumulator, left);
        let mut factor = self.operand(right);
        if let Operand::Number(number) = factor {
            let register = if size == Byte { Ah } else { Dx };
            self.load(register, Value::Number(number));
            factor = register.into();
        }
        self.emit_unary(op, size, factor);
        self.collect(results, &[Ax, Dx]);
    }

    /// Multiplies by shifting and adding.
    fn add_up(&mut self, size: Size, result: Operand, value: Value, factor: u16) {
        let sum = if size == Byte {
            self.pack_in_register(result, value, Value::Number(0))
        } else {
            let register = self.workplace(result, Word, value, Registers::NONE);
            self.load(register, value);
            register
        };
        let steps = steps((factor as i16).unsigned_abs());
        let term = match value.register() {
            _ if steps.iter().all(|&step| step == Step::Double) => Value::Undefined,
            Some(register) if size == Word && register != sum => value,
            _ => Value::Made(self.in_borrowed(Word, Value::Made(sum))),
        };
        for run in steps.chunk_by(|one, next| one == next) {
            match run[0] {
                Step::Change(alu) => self.change(alu, Word, sum.into(), term),
                Step::Double => {
                    let may_use_cl = run.len() > 2 && !(sum.set() | term.registers()).touches(Cl);
                    let count = Value::Number(run.len() as u16);
                    self.cheapest(1 + usize::from(may_use_cl), |it, way| {
                        it.shift_register(Shift::Shl, Word, sum.into(), count, way == 1);
                    });
                }
            }
        }
        if (factor as i16) < 0 {
            self.emit_unary(Op::Neg, Word, sum);
        }
        self.assign(result, Word, Value::Made(sum));
    }

    pub fn divide(
        &mut self,
        is_signed: bool,
        size: Size,
        results: &[Option<Operand>],
        terms: [Value; 2],
    ) {
        let [dividend, mut divisor] = terms;
        let (halves, others): ([Register; 2], &[Register]) = match size {
            Byte => ([Al, Ah], &[Dl, Cl, Dh, Ch, Bl, Bh]),
            Word => ([Ax, Dx], &[Cx, Bx, Si, Di]),
        };
        let taken: Registers = halves.into_iter().collect();
        let is_in_the_way = !matches!(divisor, Value::Held(_)) || divisor.registers().meets(taken);
        // A dividend that has moved leaves its register to the divisor.
        let is_moved_first = !divisor.registers().touches(halves[0]);
        if is_moved_first {
            self.load(halves[0], dividend);
            self.progress.held = divisor.registers() | taken;
        }
        if is_in_the_way {
            let register = self.borrow(others);
            self.load(register, divisor);
            divisor = Value::Made(register);
        }
        if !is_moved_first {
            self.load(halves[0], dividend);
        }
        match (is_signed, size) {
            (true, Byte) => self.emit_unary(Op::Cbw, size, Operand::None),
            (true, Word) => self.emit_unary(Op::Cwd, size, Operand::None),
            (false, _) => self.load(halves[1], Value::Number(0)),
        }
        let divisor = self.operand(divisor);
        self.emit_unary(if is_signed { Op::Idiv } else { Op::Div }, size, divisor);
        self.collect(results, &halves);
    }
}
