//! Dice that fall the same way on every machine.

use rand_core::{Rng, SeedableRng};
use rand_xorshift::XorShiftRng;

pub struct Dice(XorShiftRng);

/// Stirs a number, so that neighbouring seeds have nothing in common.
pub(in crate::rules) fn stir(mut number: u32) -> u32 {
    for _ in 0..2 {
        number = (number ^ number >> 16).wrapping_mul(0x045D_9F3B);
    }
    number ^ number >> 16
}

impl Dice {
    pub fn new(mut seed: u32) -> Dice {
        let mut bytes = [0; 16];
        for word in bytes.as_chunks_mut().0 {
            seed = stir(seed.wrapping_add(0x9E37_79B9));
            *word = seed.to_le_bytes();
        }
        Dice(XorShiftRng::from_seed(bytes))
    }

    /// Any 32 bits.
    pub fn roll(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// From 0 to one less than `limit`.
    pub fn below(&mut self, limit: u32) -> u32 {
        ((u64::from(self.roll()) * u64::from(limit)) >> 32) as u32
    }

    /// The same as [`Dice::below`], in the 16-bit products that an 8088 has.
    pub(in crate::rules) fn under(&mut self, limit: u16) -> u16 {
        let roll = self.roll();
        let low = (roll & 0xFFFF) * u32::from(limit);
        let high = (roll >> 16) * u32::from(limit);
        ((high + (low >> 16)) >> 16) as u16
    }

    pub fn chance(&mut self, percent: u8) -> bool {
        self.under(100) < u16::from(percent)
    }

    /// The special figures' die: 1 to 10.
    pub fn ten(&mut self) -> u8 {
        self.under(10) as u8 + 1
    }

    /// A [`Dice::shuffle`] that makes two draws of each roll. It is fair to one part in 250.
    pub(in crate::rules) fn riffle(&mut self, items: &mut [u8]) {
        let mut roll = 0;
        for last in 1..items.len() {
            roll = if last % 2 == 1 { self.roll() } else { roll >> 16 };
            let other = ((roll & 0xFFFF) * u32::from(last as u16 + 1)) >> 16;
            items.swap(last, other as usize);
        }
    }

    pub fn shuffle(&mut self, items: &mut [u8]) {
        for last in 1..items.len() {
            items.swap(last, usize::from(self.under(last as u16 + 1)));
        }
    }
}
