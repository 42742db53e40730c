//! Each operation alone, at each width, with its operands in each form that is lowered apart.

use crate::builder::{Builder, Case, Value};
use crate::dice::{Dice, edges};
use crate::operation::{self, ARITHMETIC, Bits, COMPARISONS, OF_ONE, OF_TWO, WITH_OVERFLOW};

/// Rust's widths, and those that LLVM makes of packed structs and bit sets.
pub const WIDTHS: [u32; 9] = [1, 7, 8, 16, 24, 32, 48, 56, 64];

/// Whether the back end lowers this operation at this width. It refuses the others.
pub fn is_lowered(name: &str, width: u32) -> bool {
    match name {
        "bswap" => matches!(width, 16 | 32),
        _ if COMPARISONS.contains(&name) => true,
        _ if matches!(name, "and" | "or" | "xor") => true,
        _ if ARITHMETIC.contains(&name) => width > 1,
        _ => matches!(width, 8 | 16 | 32),
    }
}

/// Every operation on two integers.
pub fn binary_operations() -> Vec<&'static str> {
    [&ARITHMETIC[..], &COMPARISONS, &OF_TWO, &WITH_OVERFLOW, &["ucmp", "scmp"]].concat()
}

pub fn random_inputs(dice: &mut Dice, widths: &[u32], count: usize, near: Bits) -> Vec<Vec<Bits>> {
    let set = |_| {
        let mut last = near;
        let number = |&width: &u32| {
            last = dice.number(width, last);
            last
        };
        widths.iter().map(number).collect()
    };
    (0..count).map(set).collect()
}

/// Makes the cases. A thorough run tries every pair of edges and more forms; another samples them.
pub struct Maker {
    dice: Dice,
    is_thorough: bool,
    cases: Vec<Case>,
}

impl Maker {
    pub fn cases(seed: u64, is_thorough: bool) -> Vec<Case> {
        let mut maker = Maker { dice: Dice::new(seed), is_thorough, cases: Vec::new() };
        for width in WIDTHS {
            for name in binary_operations().into_iter().filter(|name| is_lowered(name, width)) {
                maker.with_variables(name, width);
                maker.with_constants(name, width);
                maker.with_narrow_operands(name, width);
            }
            maker.others(width);
        }
        maker.cases
    }

    fn add(
        &mut self,
        widths: &[u32],
        near: Bits,
        body: impl FnOnce(&mut Builder, &[Value]) -> Value,
    ) {
        let mut inputs = random_inputs(&mut self.dice, widths, 12, near);
        if let (true, &[width]) = (self.is_thorough, widths) {
            inputs.extend(edges(width).into_iter().map(|edge| vec![edge]));
        }
        self.add_with(widths, &inputs, body);
    }

    fn add_with(
        &mut self,
        widths: &[u32],
        inputs: &[Vec<Bits>],
        body: impl FnOnce(&mut Builder, &[Value]) -> Value,
    ) {
        let mut builder = Builder::new(widths, inputs);
        let parameters = builder.parameters.clone();
        let result = body(&mut builder, &parameters);
        self.cases.push(builder.finish(result));
    }

    fn with_variables(&mut self, name: &str, width: u32) {
        let mut inputs = random_inputs(&mut self.dice, &[width; 2], 24, 0);
        let seconds =
            if operation::is_shift(name) { (0..width.into()).collect() } else { edges(width) };
        for first in edges(width) {
            let some =
                if self.is_thorough { seconds.clone() } else { vec![self.dice.pick(&seconds)] };
            inputs.extend(some.into_iter().map(|second| vec![first, second]));
        }
        self.add_with(&[width; 2], &inputs, |to, it| to.apply(name, &it[0], &it[1]));
    }

    fn with_constants(&mut self, name: &str, width: u32) {
        let mut constants = edges(width);
        if operation::is_shift(name) {
            constants = (0..width.into()).collect();
        } else if name == "mul" || operation::is_division(name) {
            constants.extend([3, 5, 6, 10, 40, 80, 100, 1000, 0x1_0001, u64::MAX - 2]);
        } else {
            constants = vec![0, self.dice.pick(&constants), self.dice.number(width, 0)];
        }
        if !self.is_thorough {
            constants = vec![self.dice.pick(&constants)];
        }
        for number in constants {
            if operation::is_division(name) && operation::wrap(number.into(), width) == 0 {
                continue;
            }
            self.add(&[width], number, |to, it| {
                to.apply(name, &it[0], &to.constant(width, number))
            });
        }
        let number = self.dice.number(width, 0);
        self.add(&[width], number, |to, it| to.apply(name, &to.constant(width, number), &it[0]));
    }

    /// The operands are known to be small, which lets the back end do less.
    fn with_narrow_operands(&mut self, name: &str, width: u32) {
        let narrower: Vec<u32> = [1, 8, 16, width].into_iter().filter(|&it| it <= width).collect();
        for _ in 0..if self.is_thorough { 4 } else { 1 } {
            let widths = [self.dice.pick(&narrower), self.dice.pick(&narrower)];
            let signs = [self.dice.below(2) == 0, self.dice.below(2) == 0];
            self.add(&widths, 0, |to, it| {
                let first = to.resize(&it[0], width, signs[0]);
                let second = to.resize(&it[1], width, signs[1]);
                to.apply(name, &first, &second)
            });
        }
    }

    fn others(&mut self, width: u32) {
        for other in WIDTHS {
            self.add(&[width], 0, |to, it| to.resize(&it[0], other, false));
            self.add(&[width], 0, |to, it| to.resize(&it[0], other, true));
        }
        self.add(&[1, width, width], 0, |to, it| to.select(&it[0], &it[1], &it[2]));
        for name in OF_ONE.into_iter().filter(|name| is_lowered(name, width)) {
            self.add(&[width], 0, |to, it| to.apply_to_one(name, &it[0]));
        }
        for name in ["fshl", "fshr"].into_iter().filter(|name| is_lowered(name, width)) {
            self.add(&[width; 3], 0, |to, it| to.funnel(name, [&it[0], &it[1], &it[2]]));
            for count in (0..width.into()).step_by(if self.is_thorough { 1 } else { 7 }) {
                self.add(&[width; 2], 0, |to, it| {
                    to.funnel(name, [&it[0], &it[1], &to.constant(width, count)])
                });
                self.add(&[width], 0, |to, it| {
                    to.funnel(name, [&it[0], &it[0], &to.constant(width, count)])
                });
            }
        }
    }
}
