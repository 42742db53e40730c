//! Multiplying and dividing integers of any width.

use super::builder::Builder;
use super::integers::{Integer, interleave, operands};
use crate::low::Operand::Number;
use crate::low::{Op, Operand};
use crate::x86::Size::{Byte, Word};
use crate::x86::{Alu, Condition, Shift};

pub struct Division {
    pub quotient: Integer,
    pub remainder: Integer,
}

impl Builder<'_> {
    /// Both words of the product of two words.
    pub fn multiply_words(&mut self, left: Operand, right: Operand, is_signed: bool) -> Integer {
        let parts = self.compute_all(Op::MultiplyWide { is_signed }, &[Word; 2], &[left, right]);
        Integer { parts, bits: 32 }
    }

    pub fn product(&mut self, left: &Integer, right: &Integer) -> Integer {
        let length = left.parts.len();
        let mut terms = Vec::new();
        for (one, &first) in left.parts.iter().enumerate() {
            for (other, &second) in right.parts[..length - one].iter().enumerate() {
                if first != Number(0) && second != Number(0) {
                    terms.push((one + other, first, second));
                }
            }
        }
        let both = [&left.parts[..], &right.parts].concat();
        let parts = match (length, terms.len()) {
            (1, _) => vec![self.multiply(left.size(), both[0], both[1])],
            (2, 2..) => self.routine("multiply_32", &both, 2),
            (4, 4..) => self.routine("multiply_64", &both, 4),
            _ => self.sum_of_products(length, &terms),
        };
        self.trim(left.with(parts))
    }

    /// Each term is the word at which it starts, and two factors.
    fn sum_of_products(
        &mut self,
        length: usize,
        terms: &[(usize, Operand, Operand)],
    ) -> Vec<Operand> {
        let mut sum = Integer::constant(0, 16 * length as u32);
        for &(at, first, second) in terms {
            let mut term = vec![Number(0); at];
            term.extend(self.multiply_words(first, second, false).parts);
            term.resize(length, Number(0));
            sum = self.combine(Alu::Add, &sum, &sum.with(term));
        }
        sum.parts
    }

    pub fn divide_unsigned(&mut self, left: &Integer, right: &Integer) -> Division {
        let both = [&left.parts[..], &right.parts].concat();
        let parts = match left.parts.len() {
            1 => {
                let size = left.size();
                self.compute_all(Op::Divide { is_signed: false, size }, &[size; 2], &both)
            }
            2 => self.routine("divide_32", &both, 4),
            _ => self.divide_in_loop(&left.parts, &right.parts),
        };
        split(left, &parts)
    }

    /// The 8086 refuses a quotient of -32768, so the caller says whether there can be one.
    pub fn divide_signed(
        &mut self,
        left: &Integer,
        right: &Integer,
        may_be_least: bool,
    ) -> Division {
        let bits = left.room().max(16);
        let [top, bottom] = [left, right].map(|it| self.resize(it, bits, true));
        let both = [&top.parts[..], &bottom.parts].concat();
        let whole = match top.parts.len() {
            1 if may_be_least && left.size() != Byte => {
                split(&top, &self.routine("divide_signed_16", &both, 2))
            }
            1 => {
                let op = Op::Divide { is_signed: true, size: Word };
                split(&top, &self.compute_all(op, &[Word; 2], &both))
            }
            2 => split(&top, &self.routine("divide_signed_32", &both, 4)),
            _ => self.divide_magnitudes(&top, &bottom),
        };
        Division {
            quotient: self.resize(&whole.quotient, left.bits, false),
            remainder: self.resize(&whole.remainder, left.bits, false),
        }
    }

    /// A signed division by two to the power of `count`, which rounds towards zero.
    pub fn halve(&mut self, value: &Integer, count: u16) -> Integer {
        let is_negative = self.is_negative(value);
        let raised = self.combine(Alu::Add, value, &value.like((1 << count) - 1));
        let rounded = self.select(&is_negative, &raised, value);
        self.shift(Shift::Sar, &rounded, Number(count))
    }

    pub fn absolute(&mut self, value: &Integer) -> Integer {
        if let (&[only], true) = (&value.parts[..], value.bits == value.room()) {
            return value.with(vec![self.compute(Op::Absolute, value.size(), &[only])]);
        }
        self.negate_if_negative(value, value)
    }

    fn negate_if_negative(&mut self, value: &Integer, sign: &Integer) -> Integer {
        let is_negative = self.is_negative(sign);
        let negated = self.negate(value);
        self.select(&is_negative, &negated, value)
    }

    fn divide_magnitudes(&mut self, left: &Integer, right: &Integer) -> Division {
        let [top, bottom] = [left, right].map(|it| self.absolute(it));
        let Division { quotient, remainder } = self.divide_unsigned(&top, &bottom);
        let signs = self.combine(Alu::Xor, left, right);
        Division {
            quotient: self.negate_if_negative(&quotient, &signs),
            remainder: self.negate_if_negative(&remainder, left),
        }
    }

    /// Long division, a bit at a time. The remainder cannot outgrow its words, as it is never more
    /// than the bits of the dividend that have been brought down.
    fn divide_in_loop(&mut self, dividend: &[Operand], divisor: &[Operand]) -> Vec<Operand> {
        let length = dividend.len();
        let both = self.variables(&vec![Word; 2 * length]);
        let (quotient, remainder) = both.split_at(length);
        self.assign(quotient, dividend);
        self.assign(remainder, &vec![Number(0); length]);
        self.repeat(Number(16 * length as u16), |builder| {
            let [fits, next] = [(); 2].map(|()| builder.new_block());
            let pairs = interleave(&operands(remainder), divisor);
            builder.change(Op::WideShift(Shift::Shl), &both, operands(&both));
            builder.leave(Op::WideBranch(Condition::Below), &pairs, &[next, fits]);
            builder.continue_in(fits);
            builder.change(Op::Wide(Alu::Sub), remainder, pairs);
            let lowest = vec![Operand::Variable(quotient[0]), Number(1)];
            builder.change(Op::Binary(Alu::Add), &quotient[..1], lowest);
            builder.jump(next);
            builder.continue_in(next);
        });
        operands(&both)
    }
}

fn split(like: &Integer, parts: &[Operand]) -> Division {
    let (quotient, remainder) = parts.split_at(parts.len() / 2);
    Division { quotient: like.with(quotient.to_vec()), remainder: like.with(remainder.to_vec()) }
}
