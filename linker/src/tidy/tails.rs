//! Lets blocks that end in the same instructions, and go to the same place, share that end.

use super::body::{Block, Body, Exit};
use crate::select::Weight;
use crate::x86::Instruction;

const JUMP_BYTES: usize = 2;
const JUMP_CYCLES: usize = 18;

pub fn merge(body: &mut Body) {
    while merge_once(body) {
        body.simplify();
    }
}

fn common_end<'a>(one: &'a Block, other: &Block) -> &'a [Instruction] {
    let count =
        one.code.iter().rev().zip(other.code.iter().rev()).take_while(|(a, b)| a == b).count();
    &one.code[one.code.len() - count..]
}

/// What sharing their end would save.
fn gain(one: &Block, other: &Block) -> usize {
    let end = common_end(one, other);
    let bytes: usize = end.iter().map(Instruction::length).sum();
    let is_whole = end.len() == one.code.len() || end.len() == other.code.len();
    let (saved, jumps) = match one.exit {
        _ if one.exit != other.exit => return 0,
        Exit::Jump(_) => (bytes, 0),
        Exit::Branch(..) | Exit::Table(..) => (bytes + JUMP_BYTES, 1),
        Exit::Return | Exit::Trap => (bytes + 1, 1),
    };
    let cycles = JUMP_CYCLES * one.weight.0.min(other.weight.0) as usize;
    let jump = if is_whole && one.code.len() == other.code.len() { 0 } else { jumps };
    let byte = Weight::BYTE as usize;
    (saved * byte).saturating_sub(jump * (JUMP_BYTES * byte + cycles))
}

fn merge_once(body: &mut Body) -> bool {
    // Sorted from their ends, the blocks with most in common are neighbours.
    let mut order = body.graph().order();
    order.sort_by(|&one, &other| {
        let [one, other] = [one, other].map(|it| &body.blocks[it]);
        one.exit.cmp(&other.exit).then_with(|| one.code.iter().rev().cmp(other.code.iter().rev()))
    });
    let gain_of =
        |pair: &[usize]| (gain(&body.blocks[pair[0]], &body.blocks[pair[1]]), pair[0], pair[1]);
    let mut pairs: Vec<_> = order.windows(2).map(gain_of).filter(|pair| pair.0 > 0).collect();
    pairs.sort_by_key(|pair| std::cmp::Reverse(pair.0));
    let mut is_changed = vec![false; body.blocks.len()];
    for &(_, one, other) in &pairs {
        if !is_changed[one] && !is_changed[other] {
            let [first, second] = [one, other].map(|it| &body.blocks[it]);
            let code = common_end(first, second).to_vec();
            let weight = Weight(first.weight.0.max(second.weight.0));
            let shared = Block { exit: first.exit.clone(), code, weight };
            let place = body.blocks.len();
            for number in [one, other] {
                let block = &mut body.blocks[number];
                block.code.truncate(block.code.len() - shared.code.len());
                block.exit = Exit::Jump(place);
                is_changed[number] = true;
            }
            body.blocks.push(shared);
        }
    }
    !pairs.is_empty()
}
