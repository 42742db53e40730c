//! Truths. The 8086 has no instruction that makes a number of one, so each becomes branches.

use super::builder::Builder;
use super::integers::{Integer, interleave, sizes_of};
use crate::low::Operand::{Number, Undefined};
use crate::low::{Op, Operand, Test};
use crate::x86::Condition::{self, *};
use crate::x86::Size;
use std::rc::Rc;

/// A truth that has not been worked out yet.
#[derive(Clone)]
pub enum Check {
    Compare(Condition, Size, Vec<Operand>, Vec<Operand>),
    Not(Rc<Check>),
    Both(Rc<Check>, Rc<Check>),
}

impl Check {
    pub fn is_set(byte: Operand) -> Check {
        Check::Compare(NotEqual, Size::Byte, vec![byte], vec![Number(0)])
    }

    pub fn not(self) -> Check {
        Check::Not(Rc::new(self))
    }

    pub fn and(self, other: Check) -> Check {
        Check::Both(Rc::new(self), Rc::new(other))
    }

    pub fn or(self, other: Check) -> Check {
        self.not().and(other.not()).not()
    }

    /// Whether it is as cheap to work out again as to remember.
    pub fn is_cheap(&self) -> bool {
        match self {
            Check::Compare(_, _, _, right) => matches!(right[..], [Number(_)]),
            Check::Not(inner) => inner.is_cheap(),
            Check::Both(..) => false,
        }
    }
}

impl Builder<'_> {
    pub fn compare(&mut self, mut condition: Condition, left: &Integer, right: &Integer) -> Check {
        let size = left.size();
        let [mut left, mut right] = [left, right].map(|it| match condition.is_signed() {
            true => self.fill_room(it).parts,
            false => it.parts.clone(),
        });
        while left.len() > 1 && left.last() == Some(&Number(0)) && right.last() == left.last() {
            left.pop();
            right.pop();
            condition = condition.unsigned();
        }
        if let (Size::Word, &[left], &[right]) = (size, &left[..], &right[..])
            && let (Some(left), Some(right)) = (self.as_byte(left), self.as_byte(right))
        {
            return Check::Compare(condition.unsigned(), Size::Byte, vec![left], vec![right]);
        }
        Check::Compare(condition, size, left, right)
    }

    pub fn is_negative(&mut self, value: &Integer) -> Check {
        self.compare(Less, value, &value.like(0))
    }

    /// Ends the block.
    pub fn branch(&mut self, check: &Check, yes: usize, no: usize) {
        match check {
            Check::Not(inner) => self.branch(inner, no, yes),
            Check::Both(first, second) => {
                let next = self.new_block();
                self.branch(first, next, no);
                self.continue_in(next);
                self.branch(second, yes, no);
            }
            Check::Compare(condition, size, left, right) => match (&left[..], &right[..]) {
                (&[left], &[right]) => {
                    self.branch_once(*condition, *size, [left, right], [yes, no])
                }
                _ => self.branch_wide(*condition, left, right, [yes, no]),
            },
        }
    }

    fn branch_once(
        &mut self,
        condition: Condition,
        size: Size,
        pair: [Operand; 2],
        to: [usize; 2],
    ) {
        let (condition, pair) = match (condition, pair) {
            (_, [Number(left), Number(right)]) if condition.is_equality() => {
                return self.jump(to[usize::from((left == right) != (condition == Equal))]);
            }
            (_, [left @ Number(_), right]) => (condition.mirrored(), [right, left]),
            // A comparison with zero is shorter, and often needs no instruction.
            (Greater, [left, Number(it)]) if it == size.ones() => {
                (GreaterOrEqual, [left, Number(0)])
            }
            (Less, [left, Number(1)]) => (LessOrEqual, [left, Number(0)]),
            _ => (condition, pair),
        };
        self.leave(Op::Branch(condition, Test::Compare, size), &pair, &to);
    }

    fn branch_wide(
        &mut self,
        condition: Condition,
        left: &[Operand],
        right: &[Operand],
        to: [usize; 2],
    ) {
        let [yes, no] = to;
        let upper = |it| Check::Compare(it, Size::Word, left[1..].to_vec(), right[1..].to_vec());
        match condition {
            Equal => {
                let lowest = Check::Compare(Equal, Size::Word, vec![left[0]], vec![right[0]]);
                self.branch(&lowest.and(upper(Equal)), yes, no);
            }
            NotEqual => self.branch_wide(Equal, left, right, [no, yes]),
            // After a borrow the zero flag speaks for one word alone, so only "less" can be asked.
            Above | Greater | BelowOrEqual | LessOrEqual => match successor(right, condition) {
                Some(next) => self.branch_wide(condition.mirrored().opposite(), left, &next, to),
                None => self.branch_wide(condition.mirrored(), right, left, to),
            },
            _ if right[0] == Number(0) => self.branch(&upper(condition), yes, no),
            _ => self.leave(Op::WideBranch(condition), &interleave(left, right), &to),
        }
    }

    /// The parts of `yes` if the check holds, and otherwise those of `no`.
    pub fn choose(
        &mut self,
        check: &Check,
        sizes: &[Size],
        yes: &[Operand],
        no: &[Operand],
    ) -> Vec<Operand> {
        let variables = |parts: &[Operand]| parts.iter().filter_map(|it| it.variable()).count();
        // What is set first should be the side that may be in the right place already.
        if variables(yes) > variables(no) {
            return self.choose(&check.clone().not(), sizes, no, yes);
        }
        let mut chosen = Vec::new();
        let mut changes = Vec::new();
        for ((&size, &yes), &no) in sizes.iter().zip(yes).zip(no) {
            if yes == no || yes == Undefined || no == Undefined {
                chosen.push(if yes == Undefined { no } else { yes });
            } else {
                let variable = self.function.new_variable(size);
                self.assign(&[variable], &[no]);
                changes.push((variable, yes));
                chosen.push(Operand::Variable(variable));
            }
        }
        let [change, join] = [(); 2].map(|()| self.new_block());
        self.branch(check, change, join);
        self.continue_in(change);
        for (variable, value) in changes {
            self.assign(&[variable], &[value]);
        }
        self.jump(join);
        self.continue_in(join);
        chosen
    }

    pub fn select(&mut self, check: &Check, yes: &Integer, no: &Integer) -> Integer {
        yes.with(self.choose(check, &sizes_of(yes.bits), &yes.parts, &no.parts))
    }

    /// 1 or 0.
    pub fn truth(&mut self, check: &Check) -> Operand {
        self.choose(check, &[Size::Byte], &[Number(1)], &[Number(0)])[0]
    }
}

/// A constant plus one, unless it is the greatest that the condition knows.
fn successor(words: &[Operand], condition: Condition) -> Option<Vec<Operand>> {
    let mut numbers: Vec<_> = words.iter().map(|word| word.number()).collect::<Option<_>>()?;
    let carries = numbers.iter().position(|&word| word != u16::MAX).unwrap_or(numbers.len());
    let is_greatest = match condition.is_signed() {
        true => numbers[carries..] == [i16::MAX as u16],
        false => carries == numbers.len(),
    };
    numbers.iter_mut().take(carries + 1).for_each(|word| *word = word.wrapping_add(1));
    (!is_greatest).then(|| numbers.into_iter().map(Number).collect())
}
