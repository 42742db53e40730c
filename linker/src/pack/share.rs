//! Keeps one copy of a run of instructions that repeats in a segment, and calls it from each place.

use super::exe::SHARED_RUNS;
use super::jumps::Reach;
use crate::program::Unit;
use crate::select::Weight;
use crate::tidy::Line;
use crate::x86::{Instruction, Op, Operand, Register, Registers, Size, Symbol};
use std::collections::{BinaryHeap, HashMap};

/// The second finds runs among the calls that the first left. The stack's reckoning allows for two.
const ROUNDS: usize = 2;
const LONGEST_RUN: usize = 24;
const CALL_BYTES: usize = 3;
/// A run that saves fewer bytes of memory than this makes the compressed file longer.
const LEAST_GAIN: usize = 4;
/// Of a call and a return.
const CALL_CYCLES: usize = 46;

/// The instructions of all the units in a row.
#[derive(Default)]
struct Text {
    lines: Vec<Line>,
    /// Equal instructions have equal codes, except those that cannot be moved.
    codes: Vec<u32>,
    lengths: Vec<usize>,
    is_taken: Vec<bool>,
}

/// Adds a unit for each run. Their symbols count up from `first_symbol`.
pub fn share(units: &mut Vec<Unit>, first_symbol: usize, reach: &dyn Fn(usize) -> Reach) {
    let own = units.len();
    for _ in 0..ROUNDS {
        let mut text = Text::new(&units[..own], reach);
        let mut calls = HashMap::new();
        for (length, places) in text.choose_runs() {
            let symbol = Operand::Symbol((first_symbol + units.len() - own) as Symbol);
            let op = Op::Call { reads: Registers::NONE, writes: Registers::NONE };
            calls
                .extend(places.iter().map(|&at| (at, Instruction::new(op, Size::Word, symbol, 0))));
            let mut lines = text.lines[places[0]..][..length].to_vec();
            lines.push(Line { instruction: Instruction::unary(Op::Return, 0), weight: Weight(0) });
            units.push(Unit { name: SHARED_RUNS.to_owned(), lines, ..Unit::default() });
        }
        let mut places = 0..;
        for unit in &mut units[..own] {
            unit.lines.retain_mut(|line| {
                let at = places.next().unwrap_or_default();
                line.instruction = calls.get(&at).copied().unwrap_or(line.instruction);
                calls.contains_key(&at) || !text.is_taken[at]
            });
        }
    }
}

fn can_move(instruction: &Instruction) -> bool {
    let is_flow = matches!(
        instruction.op,
        Op::Label | Op::Entry | Op::Jump | Op::JumpIf(_) | Op::Return | Op::Trap
    );
    !is_flow
        && !(instruction.first.registers() | instruction.second.registers()).touches(Register::Sp)
}

/// A subroutine's return address must not come between a push and its pop.
fn is_balanced(run: &[Line]) -> bool {
    let mut depth = 0;
    let never_pops_more = run.iter().all(|line| {
        depth += line.instruction.stack_change();
        depth >= 0
    });
    never_pops_more && depth == 0
}

impl Text {
    fn new(units: &[Unit], reach: &dyn Fn(usize) -> Reach) -> Text {
        let mut text = Text::default();
        let mut known = HashMap::new();
        for unit in units {
            for line in &unit.lines {
                let unique = text.codes.len() as u32;
                let is_movable = !unit.is_routine && can_move(&line.instruction);
                text.codes.push(if is_movable {
                    *known.entry(line.instruction).or_insert(unique)
                } else {
                    unique
                });
                text.lines.push(*line);
                text.lengths.push(match line.instruction.symbol() {
                    Some(symbol) => reach(symbol as usize).call_bytes(),
                    None => line.instruction.length(),
                });
            }
        }
        text.is_taken = vec![false; text.lines.len()];
        text
    }

    /// Each run's length and places, taking always the one that saves most.
    fn choose_runs(&mut self) -> Vec<(usize, Vec<usize>)> {
        let from = |at: usize| &self.codes[at..self.codes.len().min(at + LONGEST_RUN)];
        let mut sorted: Vec<_> = (0..self.codes.len()).collect();
        sorted.sort_by_key(|&at| from(at));
        let mut groups = vec![&sorted[..]];
        let mut queue = BinaryHeap::new();
        for length in 1..=LONGEST_RUN {
            let last = |at: usize| self.codes.get(at + length - 1);
            let finer = groups.iter().flat_map(|group| group.chunk_by(|&a, &b| last(a) == last(b)));
            groups = finer.filter(|group| group.len() > 1).collect();
            for group in groups.iter().filter(|it| is_balanced(&self.lines[it[0]..][..length])) {
                let (gain, places) = self.weigh(length, group.to_vec());
                queue.extend((gain > 0).then_some((gain, length, places)));
            }
        }
        let mut chosen = Vec::new();
        while let Some((promised, length, places)) = queue.pop() {
            let (gain, places) = self.weigh(length, places);
            if gain == promised {
                places.iter().for_each(|&at| self.is_taken[at..][..length].fill(true));
                chosen.push((length, places));
            } else if gain > 0 {
                queue.push((gain, length, places));
            }
        }
        chosen
    }

    /// What a run would save, and the places where a call to it is worth its time.
    fn weigh(&self, length: usize, mut places: Vec<usize>) -> (usize, Vec<usize>) {
        let byte = Weight::BYTE as usize;
        let run = &self.lines[places[0]..][..length];
        let bytes: usize = self.lengths[places[0]..][..length].iter().sum();
        // A run that ends in a call goes on by a jump, and needs no return of its own.
        let ends_in_call = matches!(run[length - 1].instruction.op, Op::Call { .. })
            && self.lengths[places[0] + length - 1] == CALL_BYTES;
        let cycles = if ends_in_call { CALL_CYCLES / 2 } else { CALL_CYCLES };
        let mut gain = 0;
        let mut free_from = 0;
        places.sort_unstable();
        places.retain(|&at| {
            let price = CALL_BYTES * byte + cycles * self.lines[at].weight.0 as usize;
            let is_worth_it = bytes * byte > price
                && at >= free_from
                && !self.is_taken[at..][..length].contains(&true);
            if is_worth_it {
                gain += bytes * byte - price;
                free_from = at + length;
            }
            is_worth_it
        });
        (gain.saturating_sub((LEAST_GAIN + bytes + usize::from(!ends_in_call)) * byte), places)
    }
}
