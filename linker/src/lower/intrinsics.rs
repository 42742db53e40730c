//! LLVM's intrinsics.

use super::arithmetic::Bounded;
use super::checks::Check;
use super::integers::Integer;
use super::lowering::{Lowered, Lowering};
use crate::llvm::{Arithmetic, Bounds, Instruction, Value};
use crate::low::Op;
use crate::low::Operand::Number;
use crate::x86::Condition::*;
use crate::x86::{Alu, Shift, Size};
use anyhow::{Result, bail, ensure};

/// A name without the types at its end.
fn family(name: &str) -> String {
    let is_type = |part: &&str| part.get(1..).is_some_and(|digits| digits.parse::<u32>().is_ok());
    name.split('.').take_while(|part| !is_type(part)).collect::<Vec<_>>().join(".")
}

/// What a name such as `sadd.sat` does, and whether it is signed.
fn operation(family: &str) -> Option<(Arithmetic, bool)> {
    let arithmetic = match family.get(1..4)? {
        "add" => Arithmetic::Add,
        "sub" => Arithmetic::Subtract,
        "mul" => Arithmetic::Multiply,
        _ => return None,
    };
    Some((arithmetic, family.starts_with('s')))
}

impl Lowering<'_> {
    pub fn intrinsic(&mut self, name: &str, instruction: &Instruction) -> Result<Lowered> {
        let family = family(name);
        let operands = &instruction.operands[..];
        let bits = instruction.ty.bits();
        Ok(match (family.as_str(), operands, operation(&family)) {
            ("lifetime.start" | "lifetime.end", ..) => Lowered::NOTHING,
            ("trap", ..) => {
                self.trap();
                Lowered::NOTHING
            }
            ("is.constant", ..) => Integer::constant(0, 1).into(),
            ("expect", [value, _], _) => self.lowered(value)?,
            ("memcpy" | "memmove", [to, from, length, _], _) => {
                self.copy(to, from, length, family == "memmove")?
            }
            ("memset", [to, byte, length, _], _) => self.fill(to, byte, length)?,
            ("ptrmask", ..) => self.arithmetic(Arithmetic::And, instruction)?,
            ("umin" | "umax" | "smin" | "smax", [left, right], _) => {
                let is_right_better = match family.as_str() {
                    "umin" => Above,
                    "umax" => Below,
                    "smin" => Greater,
                    _ => Less,
                };
                let (left, right) = (self.bounded(left)?, self.bounded(right)?);
                let check = self.compare_bounded(is_right_better, &left, &right);
                self.builder.select(&check, &right.value, &left.value).into()
            }
            ("ucmp" | "scmp", [left, right], _) => {
                let is_less =
                    self.compare(if family == "scmp" { Less } else { Below }, left, right)?;
                let differs = self.compare(NotEqual, left, right)?;
                let [less, equal, more] = [-1, 0, 1].map(|it| Integer::constant(it, bits));
                let unless_less = self.builder.select(&differs, &more, &equal);
                self.builder.select(&is_less, &less, &unless_less).into()
            }
            ("abs", [value, _], _) => {
                let Bounded { value, bounds } = self.bounded(value)?;
                let width = if bounds.fits_signed(16) { bits.min(16) } else { bits };
                let narrow = self.builder.resize(&value, width, false);
                let magnitude = self.builder.absolute(&narrow);
                self.builder.resize(&magnitude, bits, false).into()
            }
            (_, [left, right], Some((arithmetic, is_signed)))
                if family.ends_with(".with.overflow") =>
            {
                let (result, overflows) = self.checked(arithmetic, is_signed, left, right)?;
                Lowered::Checked(result, overflows)
            }
            (_, [left, right], Some((arithmetic, is_signed))) if family.ends_with(".sat") => {
                self.saturating(arithmetic, is_signed, left, right)?.into()
            }
            ("fshl" | "fshr", [high, low, count], _) => {
                self.funnel(high, low, count, family == "fshl")?.into()
            }
            ("bswap" | "bitreverse", [value], _) => self.reverse(value, family == "bswap")?.into(),
            ("ctpop" | "ctlz" | "cttz", [value, ..], _) => self.count_bits(&family, value)?.into(),
            _ => bail!("the intrinsic `llvm.{name}` is not supported"),
        })
    }

    /// The wrapped result, and whether it overflowed.
    fn checked(
        &mut self,
        arithmetic: Arithmetic,
        is_signed: bool,
        left: &Value,
        right: &Value,
    ) -> Result<(Integer, Check)> {
        let (left, right) = (self.bounded(left)?, self.bounded(right)?);
        let (one, other, bits) = (&left.value, &right.value, left.value.bits);
        let read = |it: &Bounded| if is_signed { it.bounds } else { it.bounds.unsigned(bits) };
        let exact = read(&left).apply(arithmetic, read(&right), bits);
        let fits =
            |it: Bounds| if is_signed { it.fits_signed(bits) } else { it.fits_unsigned(bits) };
        if exact.is_some_and(fits) {
            return Ok((self.calculate(arithmetic, &left, &right), Check::is_set(Number(0))));
        }
        if arithmetic == Arithmetic::Multiply {
            let [left, right] = [&left, &right].map(|it| Bounded {
                value: self.builder.resize(&it.value, 2 * bits, is_signed),
                bounds: if bits < 128 { read(it) } else { Bounds::signed(128) },
            });
            let whole = self.calculate(arithmetic, &left, &right);
            let result = self.builder.resize(&whole, bits, false);
            let restored = self.builder.resize(&result, 2 * bits, is_signed);
            return Ok((result, self.builder.compare(NotEqual, &whole, &restored)));
        }
        let result = self.calculate(arithmetic, &left, &right);
        let adds = arithmetic == Arithmetic::Add;
        let overflows = match (is_signed, right.bounds.least >= 0) {
            (false, _) if adds => self.builder.compare(Below, &result, one),
            (false, _) => self.builder.compare(Below, one, other),
            (true, true) => self.builder.compare(if adds { Less } else { Greater }, &result, one),
            (true, false) => {
                // The sign changed, though the terms pulled the same way.
                let changed = self.builder.combine(Alu::Xor, &result, one);
                let pulled =
                    self.builder.combine(Alu::Xor, other, if adds { &result } else { one });
                let both = self.builder.combine(Alu::And, &changed, &pulled);
                self.builder.is_negative(&both)
            }
        };
        Ok((result, overflows))
    }

    fn saturating(
        &mut self,
        arithmetic: Arithmetic,
        is_signed: bool,
        left: &Value,
        right: &Value,
    ) -> Result<Integer> {
        let (result, overflows) = self.checked(arithmetic, is_signed, left, right)?;
        let limit = if is_signed {
            let Bounds { least, most } = Bounds::signed(result.bits);
            let wrapped_down = self.builder.is_negative(&result);
            self.builder.select(&wrapped_down, &result.like(most), &result.like(least))
        } else {
            result.like(if arithmetic == Arithmetic::Add { -1 } else { 0 })
        };
        Ok(self.builder.select(&overflows, &limit, &result))
    }

    /// Shifts two integers as one, and keeps the half on the side that they move towards.
    fn funnel(
        &mut self,
        high: &Value,
        low: &Value,
        count: &Value,
        is_left: bool,
    ) -> Result<Integer> {
        let is_rotation = high == low;
        let (high, low, count) = (self.integer(high)?, self.integer(low)?, self.integer(count)?);
        let last = Number(high.bits as u16 - 1);
        let count = match self.builder.low_byte(&count) {
            Number(count) if u32::from(count) < high.bits => Number(count),
            count => {
                ensure!(high.bits.is_power_of_two(), "a rotation of this width is not supported");
                self.builder.binary(Alu::And, Size::Byte, count, last)
            }
        };
        if is_rotation && matches!(high.bits, 8 | 16) && count != Number(8) {
            let op = Op::Shift(if is_left { Shift::Rol } else { Shift::Ror });
            return Ok(high.with(vec![self.builder.compute(
                op,
                high.size(),
                &[high.parts[0], count],
            )]));
        }
        let (kept, forth, other, back) = match is_left {
            true => (high, Shift::Shl, low, Shift::Shr),
            false => (low, Shift::Shr, high, Shift::Shl),
        };
        let brought = match count {
            Number(0) => return Ok(kept),
            Number(count) => self.builder.shift(back, &other, Number(kept.bits as u16 - count)),
            _ => {
                // In two steps, as a shift by the whole width means nothing.
                let rest = self.builder.binary(Alu::Sub, Size::Byte, last, count);
                let once = self.builder.shift(back, &other, Number(1));
                self.builder.shift(back, &once, rest)
            }
        };
        let kept = self.builder.shift(forth, &kept, count);
        Ok(self.builder.combine(Alu::Or, &kept, &brought))
    }

    fn reverse(&mut self, value: &Value, is_by_bytes: bool) -> Result<Integer> {
        let value = self.integer(value)?;
        let words = self.builder.resize(&value, value.room().max(16), false);
        let mut parts = Vec::new();
        for &word in words.parts.iter().rev() {
            let [low, high] = self.builder.halves(word);
            parts.push(match is_by_bytes {
                true => self.builder.pack(high, low),
                false => self.builder.routine("reverse_bits", &[word], 1)[0],
            });
        }
        let unused = Number((words.bits - value.bits) as u16);
        let reversed = self.builder.shift(Shift::Shr, &words.with(parts), unused);
        Ok(self.builder.reshape(&reversed, value.bits))
    }

    fn count_bits(&mut self, family: &str, value: &Value) -> Result<Integer> {
        let value = self.integer(value)?;
        let mut words = self.builder.resize(&value, value.room().max(16), false);
        let unused = (words.bits - value.bits) as u16;
        let routine = match family {
            "ctpop" => "count_ones",
            "ctlz" => "count_leading_zeros",
            _ => "count_trailing_zeros",
        };
        if family == "cttz" && unused > 0 {
            words = self.builder.combine(Alu::Or, &words, &words.like(1 << value.bits));
        } else if family == "ctlz" {
            words.parts.reverse();
        }
        // From the last word to be counted: what follows a word counts only if that is all zeros.
        let mut total = Number(0);
        for &word in words.parts.iter().rev() {
            if family != "ctpop" && total != Number(0) {
                let is_zero = Check::Compare(Equal, Size::Word, vec![word], vec![Number(0)]);
                total = self.builder.choose(&is_zero, &[Size::Byte], &[total], &[Number(0)])[0];
            }
            let count = self.builder.routine(routine, &[word], 1)[0];
            total = self.builder.binary(Alu::Add, Size::Byte, total, self.builder.halves(count)[0]);
        }
        if family == "ctlz" {
            total = self.builder.binary(Alu::Sub, Size::Byte, total, Number(unused));
        }
        Ok(self.builder.reshape(&Integer { parts: vec![total], bits: 8 }, value.bits))
    }
}
