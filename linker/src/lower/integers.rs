//! Integers of any width: resizing, sums, bitwise operations and shifts.

use super::builder::Builder;
use crate::low::Operand::Number;
use crate::low::{Instruction, Op, Operand, Test, Variable};
use crate::x86::Size::{Byte, Word};
use crate::x86::{Alu, Condition, Shift, Size};

/// Beyond this, a wide shift is quicker word by word than bit by bit.
const MOST_SINGLE_SHIFTS: u16 = 4;

/// One byte, or words from the lowest. Bits beyond the width are zero.
#[derive(Clone, Debug)]
pub struct Integer {
    pub parts: Vec<Operand>,
    pub bits: u32,
}

pub fn sizes_of(bits: u32) -> Vec<Size> {
    if bits <= 8 { vec![Byte] } else { vec![Word; bits.div_ceil(16) as usize] }
}

pub fn operands(variables: &[Variable]) -> Vec<Operand> {
    variables.iter().copied().map(Operand::Variable).collect()
}

/// The parts of two integers by turns, as the wide operations take them.
pub fn interleave(left: &[Operand], right: &[Operand]) -> Vec<Operand> {
    left.iter().zip(right).flat_map(|(&left, &right)| [left, right]).collect()
}

impl Integer {
    pub fn constant(number: i128, bits: u32) -> Integer {
        let part = |at: u32| {
            let mask = u16::MAX >> 16_u32.saturating_sub(bits - at);
            Number((number >> at.min(127)) as u16 & mask)
        };
        Integer { parts: (0..bits).step_by(16).map(part).collect(), bits }
    }

    pub fn size(&self) -> Size {
        if self.bits <= 8 { Byte } else { Word }
    }

    /// The bits of all its parts.
    pub fn room(&self) -> u32 {
        u32::from(self.size().bits()) * self.parts.len() as u32
    }

    pub fn top(&self) -> Operand {
        self.parts[self.parts.len() - 1]
    }

    pub fn with(&self, parts: Vec<Operand>) -> Integer {
        Integer { parts, bits: self.bits }
    }

    /// A constant of the same width.
    pub fn like(&self, number: i128) -> Integer {
        Integer::constant(number, self.bits)
    }
}

impl Builder<'_> {
    /// Clears the bits beyond the width.
    pub fn trim(&mut self, mut value: Integer) -> Integer {
        let mask = value.like(-1).top();
        let last = value.parts.len() - 1;
        value.parts[last] = self.binary(Alu::And, value.size(), value.top(), mask);
        value
    }

    /// Widens with zeros, or drops whole parts.
    pub fn reshape(&mut self, value: &Integer, bits: u32) -> Integer {
        let mut parts = value.parts.clone();
        match (value.size(), bits) {
            (Byte, 9..) => parts[0] = self.pack(parts[0], Number(0)),
            (Word, ..=8) => parts[0] = self.halves(parts[0])[0],
            _ => {}
        }
        parts.resize(sizes_of(bits).len(), Number(0));
        Integer { parts, bits }
    }

    pub fn resize(&mut self, value: &Integer, bits: u32, is_signed: bool) -> Integer {
        if bits <= value.bits || !is_signed {
            let resized = self.reshape(value, bits);
            return if bits < value.bits { self.trim(resized) } else { resized };
        }
        let mut parts = value.parts.clone();
        let last = parts.len() - 1;
        if value.bits == 1 {
            parts[0] = self.binary(Alu::Sub, Byte, Number(0), parts[0]);
        } else {
            let unused = (value.room() - value.bits) as u16;
            let raised = self.shift_by(Shift::Shl, value.size(), parts[last], unused);
            parts[last] = self.shift_by(Shift::Sar, value.size(), raised, unused);
        }
        if value.size() == Byte && bits > 8 {
            parts[0] = self.extend(parts[0]);
        }
        if sizes_of(bits).len() > parts.len() {
            let sign = self.sign(parts[last]);
            parts.resize(sizes_of(bits).len(), sign);
        }
        self.trim(Integer { parts, bits })
    }

    /// With the sign carried up through the unused bits.
    pub fn fill_room(&mut self, value: &Integer) -> Integer {
        self.resize(value, value.room(), true)
    }

    pub fn low_byte(&mut self, value: &Integer) -> Operand {
        self.reshape(value, 8).parts[0]
    }

    pub fn combine(&mut self, alu: Alu, left: &Integer, right: &Integer) -> Integer {
        let size = left.size();
        if !matches!(alu, Alu::Add | Alu::Sub) {
            let pairs = left.parts.iter().zip(&right.parts);
            return left.with(pairs.map(|(&a, &b)| self.binary(alu, size, a, b)).collect());
        }
        let mut parts = Vec::new();
        for (at, (&one, &other)) in left.parts.iter().zip(&right.parts).enumerate() {
            let remaining = left.parts.len() - at;
            let cannot_carry = other == Number(0) || one == Number(0) && alu == Alu::Add;
            if remaining > 1 && !cannot_carry {
                let pairs = interleave(&left.parts[at..], &right.parts[at..]);
                parts.extend(self.compute_all(Op::Wide(alu), &vec![Word; remaining], &pairs));
                break;
            }
            parts.push(self.binary(alu, size, one, other));
        }
        self.trim(left.with(parts))
    }

    pub fn negate(&mut self, value: &Integer) -> Integer {
        self.combine(Alu::Sub, &value.like(0), value)
    }

    /// A count of the width or more leaves no meaningful result.
    pub fn shift(&mut self, shift: Shift, value: &Integer, count: Operand) -> Integer {
        let full = if shift == Shift::Sar { self.fill_room(value) } else { value.clone() };
        let count_bound = value.bits as u16 - 1;
        let parts = match (&full.parts[..], count) {
            (&[only], Number(count)) => {
                vec![self.shift_by(shift, value.size(), only, count.min(count_bound))]
            }
            (parts, Number(count)) => self.shift_words(shift, parts, count.min(count_bound)),
            (&[only], _) => vec![self.compute(Op::Shift(shift), value.size(), &[only, count])],
            (&[low, high], _) => {
                let name = match shift {
                    Shift::Shl => "shift_left_32",
                    Shift::Shr => "shift_right_32",
                    _ => "shift_right_signed_32",
                };
                let sizes = [(Word, false), (Word, false), (Byte, false)];
                self.routine_of(name, &sizes, &[low, high, count], 2)
            }
            (parts, _) => self.shift_in_loop(shift, parts, count),
        };
        if shift == Shift::Shr { value.with(parts) } else { self.trim(value.with(parts)) }
    }

    fn shift_words(&mut self, shift: Shift, words: &[Operand], count: u16) -> Vec<Operand> {
        let mut words = self.shift_bytes(shift, words, usize::from(count / 8));
        let count = count % 8;
        // Words that are zero on the side that the bits come from stay zero.
        let zeros = |words: &mut dyn Iterator<Item = &Operand>| {
            words.take_while(|&&word| word == Number(0)).count()
        };
        let moving = match shift {
            Shift::Shl => zeros(&mut words.iter())..words.len(),
            Shift::Shr => 0..words.len() - zeros(&mut words.iter().rev()),
            _ => 0..words.len(),
        };
        let mut moved = words[moving.clone()].to_vec();
        if moved.len() > 1 && count <= MOST_SINGLE_SHIFTS {
            for _ in 0..count {
                moved = self.perform(Op::WideShift(shift), &vec![Word; moved.len()], &moved);
            }
        } else {
            moved =
                (0..moved.len()).map(|at| self.shifted_word(shift, &moved, at, count)).collect();
        }
        words.splice(moving, moved);
        words
    }

    fn shifted_word(&mut self, shift: Shift, words: &[Operand], at: usize, count: u16) -> Operand {
        let (own, neighbour, back) = match shift {
            Shift::Shl => (Shift::Shl, words.get(at.wrapping_sub(1)), Shift::Shr),
            _ => (Shift::Shr, words.get(at + 1), Shift::Shl),
        };
        let Some(&neighbour) = neighbour else {
            return self.shift_by(shift, Word, words[at], count);
        };
        let kept = self.shift_by(own, Word, words[at], count);
        let brought = self.shift_by(back, Word, neighbour, 16 - count);
        self.binary(Alu::Or, Word, kept, brought)
    }

    fn shift_bytes(&mut self, shift: Shift, words: &[Operand], count: usize) -> Vec<Operand> {
        let length = words.len();
        let fill = if shift == Shift::Sar { self.sign(words[length - 1]) } else { Number(0) };
        let padding = vec![fill; length];
        let padded = [&padding, words, &padding].concat();
        let first = if shift == Shift::Shl { 2 * length - count } else { 2 * length + count };
        let word_at = |byte: usize| {
            let (lower, upper) = (padded[byte / 2], padded[byte.div_ceil(2)]);
            if byte.is_multiple_of(2) || lower == fill && upper == fill {
                lower
            } else if shift == Shift::Sar && byte + 1 == 4 * length {
                self.extend(self.halves(lower)[1])
            } else {
                self.pack(self.halves(lower)[1], self.halves(upper)[0])
            }
        };
        (first..).step_by(2).take(length).map(word_at).collect()
    }

    fn shift_in_loop(&mut self, shift: Shift, words: &[Operand], count: Operand) -> Vec<Operand> {
        let moving = self.variables(&vec![Word; words.len()]);
        self.assign(&moving, words);
        self.repeat(count, |builder| {
            builder.change(Op::WideShift(shift), &moving, operands(&moving))
        });
        operands(&moving)
    }

    /// Adds an operation whose results go to variables that are there already.
    pub fn change(&mut self, op: Op, variables: &[Variable], operands: Vec<Operand>) {
        self.add(Instruction {
            op,
            results: variables.iter().copied().map(Some).collect(),
            operands,
        });
    }

    /// A loop that runs as often as the byte `count` says.
    pub fn repeat(&mut self, count: Operand, body: impl FnOnce(&mut Self)) {
        let left = self.variables(&[Byte]);
        let counter = Operand::Variable(left[0]);
        let [test, again, done] = [(); 3].map(|()| self.new_block());
        self.assign(&left, &[count]);
        self.jump(test);
        self.continue_in(test);
        let is_done = Op::Branch(Condition::Equal, Test::Compare, Byte);
        self.leave(is_done, &[counter, Number(0)], &[done, again]);
        self.continue_in(again);
        body(self);
        self.change(Op::Binary(Alu::Add), &left, vec![counter, Number(0xFF)]);
        self.jump(test);
        self.continue_in(done);
    }
}
