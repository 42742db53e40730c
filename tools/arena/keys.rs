//! The other half of the soak: random keys through the real screens.

use crate::parallel::in_parallel;
use fire_and_sword::host::monkey;
use std::panic::catch_unwind;

/// The keys and pauses that go into one game. About half of them are keys.
const SITTING: u32 = 4000;

pub fn run(seed: u32, keys: u32) -> Result<(), String> {
    let outcomes = in_parallel(keys.div_ceil(SITTING / 2), |nth| {
        let seed = seed.wrapping_add(nth);
        let outcome = catch_unwind(|| monkey(seed, SITTING as usize));
        let outcome = outcome.unwrap_or_else(|_| Err("it panicked".into()));
        outcome.inspect_err(|fault| eprintln!("--seed {seed} --games 1 --keys 1: {fault}"))
    });
    let (sound, typed) =
        (outcomes.iter().flatten().count(), outcomes.iter().flatten().sum::<usize>());
    println!("{typed} random keys in {sound} sound sittings");
    match outcomes.len() - sound {
        0 => Ok(()),
        failed => Err(format!("{failed} of {} sittings failed", outcomes.len())),
    }
}
