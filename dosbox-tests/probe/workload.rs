//! Code that calls in every way that Rust can. DOS and the host must agree on it.

use core::hint::black_box;

type Stage = fn(&mut State, u32) -> u32;

pub struct State {
    bytes: [u8; 61],
    words: [i16; 17],
    wide: u64,
}

/// Returned through a pointer, which the callee may take off the stack.
struct Triple(u32, u32, u32);

trait Shape {
    fn sides(&self, seed: u32) -> Triple;
}

struct Polygon<const N: u32>(u32);

impl<const N: u32> Shape for Polygon<N> {
    fn sides(&self, seed: u32) -> Triple {
        Triple(self.0 ^ seed, seed % (N + 3), seed.swap_bytes())
    }
}

#[inline(never)] // Its calls are what is tested.
fn ackermann(m: u32, n: u32) -> u32 {
    match (m, n) {
        (0, _) => n + 1,
        (_, 0) => ackermann(m - 1, 1),
        _ => ackermann(m - 1, ackermann(m, n - 1)),
    }
}

#[inline(never)] // Its calls are what is tested.
fn halve(number: u32, steps: u32) -> u32 {
    if number & 1 == 0 { halve(number / 2, steps + 1) } else { treble(number, steps) }
}

#[inline(never)] // Its calls are what is tested.
fn treble(number: u32, steps: u32) -> u32 {
    if number == 1 { steps } else { halve(number * 3 + 1, steps + 1) }
}

#[inline(never)] // The call must go through the pointer.
fn through(stage: Stage, state: &mut State, seed: u32) -> u32 {
    stage(state, seed)
}

/// Each `N` makes different code, in every width and sign.
#[inline(never)] // The stages must fill several segments.
fn stage<const N: u32>(state: &mut State, seed: u32) -> u32 {
    let mut sum = seed.rotate_left(N % 31).wrapping_mul(2 * N + 0x9E37_79B1);
    for (at, byte) in state.bytes.iter_mut().enumerate().skip(N as usize % 7) {
        *byte = byte.wrapping_mul(N as u8 | 1) ^ (sum >> (at % 24)) as u8;
        sum = match *byte % 5 {
            0 => sum.wrapping_add(u32::from(*byte) << (N % 20)),
            1 => sum ^ (i32::from(*byte as i8) * (N as i32 - 40)) as u32,
            2 => sum.wrapping_sub(state.words[at % 17] as u32),
            3 => (sum as i32 / (N as i32 + 2)) as u32 ^ sum << 9,
            _ => sum.wrapping_add((sum as u16).saturating_sub(N as u16 * 300).into()),
        };
    }
    let (from, to) = ((sum % 20) as usize, (seed % 20) as usize);
    state.bytes.copy_within(from..from + 30 + N as usize % 9, to);
    state.bytes[to..to + from].fill(sum as u8);
    let order = state.bytes[..from].cmp(&state.bytes[to..2 * to]) as i16;
    let word = &mut state.words[(sum % 17) as usize];
    *word = (word.saturating_add(sum as i16) >> (N % 3)).wrapping_add(order);
    state.wide = state.wide.wrapping_mul(u64::from(sum) | 1)
        ^ (state.wide / (u64::from(N) * 0x7654_3210 + 7));
    let Triple(a, b, c) = black_box::<&dyn Shape>(&Polygon::<N>(sum)).sides(seed);
    a.wrapping_add(ackermann(2, b % 4)) ^ c ^ halve(b + 1, N) ^ (state.wide >> (sum % 40)) as u32
}

macro_rules! stages {
    ($($ten:literal)*) => { &[$(stages!($ten: 0 1 2 3 4 5 6 7 8 9)),*] };
    ($ten:literal: $($one:literal)*) => { [$(stage::<{ $ten * 10 + $one }>),*] };
}

pub fn run(mut seed: u32) -> u32 {
    let stages: &[[Stage; 10]] = stages!(0 1 2 3);
    let mut state = State { bytes: [7; 61], words: [-3; 17], wide: 0x0123_4567_89AB_CDEF };
    for &stage in black_box(stages).as_flattened() {
        seed = through(stage, &mut state, seed);
    }
    seed
}
