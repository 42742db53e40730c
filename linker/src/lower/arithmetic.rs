//! Arithmetic, comparisons and casts, each in the least width that the bounds allow.

use super::checks::Check;
use super::integers::Integer;
use super::lowering::{Lowered, Lowering};
use crate::llvm::{Arithmetic, Bounds, Instruction, Opcode, Value};
use crate::low::Operand::Number;
use crate::x86::{Alu, Condition, Shift};
use anyhow::Result;

/// The widths that are worth narrowing to.
const WIDTHS: [u32; 3] = [8, 16, 32];

/// An operand, with what is known of it.
#[derive(Clone)]
pub struct Bounded {
    pub value: Integer,
    pub bounds: Bounds,
}

/// The least width under `bits` that holds the bounds, and whether it must be read as signed.
fn narrower(bounds: Bounds, bits: u32, widths: &[u32]) -> Option<(u32, bool)> {
    let fits = |&&width: &&u32| bounds.fits_unsigned(width) || bounds.fits_signed(width);
    let width = *widths.iter().filter(|&&width| width < bits).find(fits)?;
    Some((width, bounds.least < 0))
}

impl Lowering<'_> {
    pub fn bounded(&mut self, value: &Value) -> Result<Bounded> {
        Ok(Bounded { value: self.integer(value)?, bounds: self.bounds(value) })
    }

    pub fn arithmetic(&mut self, arithmetic: Arithmetic, it: &Instruction) -> Result<Lowered> {
        let (left, right) = (&it.operands[0], &it.operands[1]);
        if it.ty.bits() == 1 {
            let check = match (arithmetic, right.number()) {
                (Arithmetic::And, _) => Some(self.check(left)?.and(self.check(right)?)),
                (Arithmetic::Or, _) => Some(self.check(left)?.or(self.check(right)?)),
                (Arithmetic::Xor, Some(-1)) => Some(self.check(left)?.not()),
                _ => None,
            };
            if let Some(check) = check {
                return Ok(Lowered::Check(check));
            }
        }
        let (left, right) = (self.bounded(left)?, self.bounded(right)?);
        Ok(self.calculate(arithmetic, &left, &right).into())
    }

    pub fn calculate(
        &mut self,
        arithmetic: Arithmetic,
        left: &Bounded,
        right: &Bounded,
    ) -> Integer {
        let alu = match arithmetic {
            Arithmetic::Add => Alu::Add,
            Arithmetic::Subtract => Alu::Sub,
            Arithmetic::And => Alu::And,
            Arithmetic::Or => Alu::Or,
            Arithmetic::Xor => Alu::Xor,
            Arithmetic::Multiply => return self.multiply(left, right),
            Arithmetic::ShiftLeft => return self.shift_left(left, right),
            Arithmetic::ShiftRight { is_signed } => {
                return self.shift_right(left, right, is_signed);
            }
            Arithmetic::Divide { is_signed } => return self.divide(left, right, is_signed, false),
            Arithmetic::Remainder { is_signed } => {
                return self.divide(left, right, is_signed, true);
            }
        };
        self.builder.combine(alu, &left.value, &right.value)
    }

    fn cut(&mut self, value: &Integer, bits: u32) -> Integer {
        self.builder.resize(value, bits, false)
    }

    fn multiply(&mut self, left: &Bounded, right: &Bounded) -> Integer {
        let bits = left.value.bits;
        let both = left.bounds.join(right.bounds);
        let (one, other) = (&left.value, &right.value);
        let product = left.bounds.apply(Arithmetic::Multiply, right.bounds, bits);
        if bits > 8 && both.fits_unsigned(8) && other.parts[0].number().is_none() {
            let [one, other] = [one, other].map(|it| {
                let byte = self.cut(it, 8);
                self.cut(&byte, 16)
            });
            let product = self.builder.product(&one, &other);
            return self.cut(&product, bits);
        }
        let narrow = product.and_then(|product| narrower(product, bits, &WIDTHS[1..2]));
        if let Some((width, is_signed)) = narrow {
            let [one, other] = [one, other].map(|it| self.cut(it, width));
            let product = self.builder.product(&one, &other);
            return self.builder.resize(&product, bits, is_signed);
        }
        if let Some((_, is_signed)) = narrower(both, bits, &WIDTHS[1..2]) {
            let product = self.builder.multiply_words(one.parts[0], other.parts[0], is_signed);
            return self.builder.resize(&product, bits, is_signed);
        }
        self.builder.product(one, other)
    }

    fn shift_left(&mut self, left: &Bounded, right: &Bounded) -> Integer {
        let bits = left.value.bits;
        let count = self.builder.low_byte(&right.value);
        let result = left.bounds.apply(Arithmetic::ShiftLeft, right.bounds, bits);
        let narrow = result.and_then(|result| narrower(result, bits, &WIDTHS[1..]));
        let fits =
            |&(width, _): &(u32, bool)| right.bounds.is_within(Bounds::new(0, (width - 1).into()));
        let (width, is_signed) = narrow.filter(fits).unwrap_or((bits, false));
        let value = self.cut(&left.value, width);
        let shifted = self.builder.shift(Shift::Shl, &value, count);
        self.builder.resize(&shifted, bits, is_signed)
    }

    fn shift_right(&mut self, left: &Bounded, right: &Bounded, is_signed: bool) -> Integer {
        let bits = left.value.bits;
        let count = self.builder.low_byte(&right.value);
        let is_signed = is_signed && left.bounds.least < 0;
        let fits = |&(width, needs_sign): &(u32, bool)| {
            needs_sign == is_signed && right.bounds.is_within(Bounds::new(0, (width - 1).into()))
        };
        let width = narrower(left.bounds, bits, &WIDTHS[1..]).filter(fits).map_or(bits, |it| it.0);
        let value = self.cut(&left.value, width);
        let shifted =
            self.builder.shift(if is_signed { Shift::Sar } else { Shift::Shr }, &value, count);
        self.builder.resize(&shifted, bits, is_signed)
    }

    fn divide(
        &mut self,
        left: &Bounded,
        right: &Bounded,
        is_signed: bool,
        wants_rest: bool,
    ) -> Integer {
        let bits = left.value.bits;
        let both = left.bounds.join(right.bounds);
        let is_signed = is_signed && both.least < 0;
        let width = match (is_signed, narrower(both, bits, &WIDTHS)) {
            // One more than the least, as the least divided by -1 would not fit.
            (true, _) => {
                let quotients = both.join(Bounds::new(-1, left.bounds.least.saturating_neg()));
                let needed = if right.bounds.least < 0 { quotients } else { both };
                narrower(needed, bits, &WIDTHS[1..]).map_or(bits, |it| it.0)
            }
            (false, Some((width, false))) => width,
            (false, _) => bits,
        };
        let [top, bottom] = [left, right].map(|it| self.cut(&it.value, width));
        let Bounds { least: divisor, most } = right.bounds;
        let is_power = divisor == most && divisor > 0 && divisor.count_ones() == 1;
        let result = if is_power && is_signed && !wants_rest {
            self.builder.halve(&top, divisor.ilog2() as u16)
        } else if is_power && !is_signed && !wants_rest {
            self.builder.shift(Shift::Shr, &top, Number(divisor.ilog2() as u16))
        } else {
            let division = if is_signed {
                let may_be_least = left.bounds.least <= i16::MIN.into() && divisor <= 1;
                self.builder.divide_signed(&top, &bottom, may_be_least)
            } else {
                self.builder.divide_unsigned(&top, &bottom)
            };
            if wants_rest { division.remainder } else { division.quotient }
        };
        self.builder.resize(&result, bits, is_signed)
    }

    pub fn compare(&mut self, condition: Condition, left: &Value, right: &Value) -> Result<Check> {
        let (left, right) = (self.bounded(left)?, self.bounded(right)?);
        Ok(self.compare_bounded(condition, &left, &right))
    }

    pub fn compare_bounded(
        &mut self,
        condition: Condition,
        left: &Bounded,
        right: &Bounded,
    ) -> Check {
        let bits = left.value.bits;
        // Extending a sign keeps the order of numbers, whichever way they are read.
        let (width, condition) = match narrower(left.bounds.join(right.bounds), bits, &WIDTHS[1..])
        {
            Some((width, true)) => (width, condition),
            Some((width, false)) => (width, condition.unsigned()),
            None => (bits, condition),
        };
        let [left, right] = [left, right].map(|it| self.cut(&it.value, width));
        self.builder.compare(condition, &left, &right)
    }

    pub fn cast(&mut self, instruction: &Instruction) -> Result<Integer> {
        let (operand, bits) = (&instruction.operands[0], instruction.ty.bits());
        let is_signed = instruction.opcode == Opcode::ExtendSign;
        if let Lowered::Check(check) = self.lowered(operand)? {
            let [yes, no] =
                [if is_signed { -1 } else { 1 }, 0].map(|it| Integer::constant(it, bits));
            return Ok(self.builder.select(&check, &yes, &no));
        }
        let Bounded { value, bounds } = self.bounded(operand)?;
        Ok(match instruction.opcode {
            Opcode::Resize { is_exact: true } => self.builder.reshape(&value, bits),
            _ => self.builder.resize(&value, bits, is_signed && bounds.least < 0),
        })
    }
}
