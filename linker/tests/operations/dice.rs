//! Seeded choices, and numbers at which arithmetic goes wrong.

use crate::operation::{Bits, wrap};
use rand_core::{Rng, SeedableRng};
use rand_xorshift::XorShiftRng;

#[derive(Clone)]
pub struct Dice(XorShiftRng);

/// The ends of the range, and both sides of each border between bytes and words.
pub fn edges(width: u32) -> Vec<Bits> {
    let borders = [1, 7, 8, 15, 16, 32, width - 1].into_iter().filter(|&bit| bit < width);
    let beside = borders.flat_map(|bit| [(1 << bit) - 1, 1 << bit]);
    let mut edges: Vec<Bits> =
        beside.chain([0, -1, -0x80, -0x8000]).map(|number| wrap(number, width)).collect();
    edges.sort();
    edges.dedup();
    edges
}

impl Dice {
    pub fn new(seed: u64) -> Dice {
        Dice(XorShiftRng::seed_from_u64(seed))
    }

    pub fn below(&mut self, limit: usize) -> usize {
        self.0.next_u32() as usize % limit
    }

    pub fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())].clone()
    }

    /// A number at an edge, beside `other`, small enough for a shift, or of any size.
    pub fn number(&mut self, width: u32, other: Bits) -> Bits {
        let any = i128::from(self.0.next_u64() >> (63 - self.below(width as usize)));
        let number = match self.below(8) {
            0 | 1 => self.pick(&edges(width)).into(),
            2 => i128::from(other) + self.pick(&[-1, 0, 1]),
            3 => self.below(width as usize) as i128,
            4 => -any,
            5 => any,
            _ => self.0.next_u64().into(),
        };
        wrap(number, width)
    }
}
