//! Where a program's time goes, by function and by instruction.

use crate::clock::{self, Time};
use crate::memory;
use std::ops::Range;

/// A function, at linear addresses.
#[derive(Clone, Debug)]
pub struct Symbol {
    pub name: String,
    pub addresses: Range<usize>,
}

/// What one function took.
#[derive(Clone, Debug, Default)]
pub struct Cost {
    pub name: String,
    pub calls: u64,
    /// In its own instructions, and in code without a name that it ran.
    pub own_milliseconds: f64,
    /// From each of its calls until that returned.
    pub whole_milliseconds: f64,
}

#[derive(Clone, Copy, Default)]
struct Tally {
    calls: u64,
    own: Time,
    whole: Time,
    /// How many of its calls are under way.
    depth: u32,
}

/// A call that has not returned.
struct Frame {
    function: usize,
    stack_pointer: u16,
    began: Time,
}

const NO_FUNCTION: u16 = u16::MAX;

/// Follows calls by the stack pointer, so it needs nothing of the compiler but the symbols.
pub struct Profile {
    symbols: Vec<Symbol>,
    function_at: Vec<u16>,
    time_at: Vec<Time>,
    tallies: Vec<Tally>,
    frames: Vec<Frame>,
    total: Time,
}

impl Profile {
    pub fn new(symbols: Vec<Symbol>) -> Profile {
        let mut function_at = vec![NO_FUNCTION; memory::BYTES];
        for (number, symbol) in symbols.iter().enumerate() {
            function_at[symbol.addresses.clone()].fill(number as u16);
        }
        Profile {
            function_at,
            time_at: vec![0; memory::BYTES],
            tallies: vec![Tally::default(); symbols.len()],
            frames: Vec::new(),
            total: 0,
            symbols,
        }
    }

    /// Notes one instruction, with the stack pointer from before it.
    pub(crate) fn note(&mut self, address: usize, stack_pointer: u16, time: Time) {
        while self.frames.last().is_some_and(|frame| frame.stack_pointer < stack_pointer) {
            self.leave();
        }
        let mut owner = self.frames.last().map(|frame| frame.function);
        if self.function_at[address] != NO_FUNCTION {
            let function = usize::from(self.function_at[address]);
            if self.symbols[function].addresses.start == address {
                self.enter(function, stack_pointer);
            }
            owner = Some(function);
        }
        if let Some(function) = owner {
            self.tallies[function].own += time;
        }
        self.time_at[address] += time;
        self.total += time;
    }

    fn enter(&mut self, function: usize, stack_pointer: u16) {
        let is_loop = |top: &Frame| (top.function, top.stack_pointer) == (function, stack_pointer);
        if !self.frames.last().is_some_and(is_loop) {
            self.frames.push(Frame { function, stack_pointer, began: self.total });
            self.tallies[function].calls += 1;
            self.tallies[function].depth += 1;
        }
    }

    fn leave(&mut self) {
        let Some(frame) = self.frames.pop() else { return };
        let tally = &mut self.tallies[frame.function];
        tally.depth -= 1;
        if tally.depth == 0 {
            tally.whole += self.total - frame.began;
        }
    }

    /// Ends the calls that are under way.
    pub(crate) fn close(&mut self) {
        while !self.frames.is_empty() {
            self.leave();
        }
    }

    /// All the time that was noted. Time asleep is not.
    pub fn milliseconds(&self) -> f64 {
        clock::milliseconds(self.total)
    }

    /// Every function that ran.
    pub fn costs(&self) -> Vec<Cost> {
        let ran = self.symbols.iter().zip(&self.tallies).filter(|(_, tally)| tally.own > 0);
        let cost = |(symbol, tally): (&Symbol, &Tally)| Cost {
            name: symbol.name.clone(),
            calls: tally.calls,
            own_milliseconds: clock::milliseconds(tally.own),
            whole_milliseconds: clock::milliseconds(tally.whole.max(tally.own)),
        };
        ran.map(cost).collect()
    }

    /// The address and the milliseconds of each instruction that ran in the function of this name.
    pub fn instructions(&self, name: &str) -> Vec<(usize, f64)> {
        let named = self.symbols.iter().filter(|symbol| symbol.name == name);
        let addresses = named.flat_map(|symbol| symbol.addresses.clone());
        let ran = addresses.filter(|&address| self.time_at[address] > 0);
        ran.map(|address| (address, clock::milliseconds(self.time_at[address]))).collect()
    }
}
