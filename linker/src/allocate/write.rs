//! Writes the instructions for the places that were chosen, and lays out the slots.

use super::state::State;
use crate::low::Op;
use crate::select::Weight;
use crate::tidy::{Block, Body, Exit};
use crate::x86::{Area, Registers};
use anyhow::{Context, Result};
use std::cmp::Reverse;
use std::collections::BTreeMap;

pub fn write(state: &mut State, weights: &[Weight]) -> Result<Body> {
    let function = state.function;
    let slots = lay_out_slots(state);
    let block = |&weight| Block { code: Vec::new(), exit: Exit::Trap, weight };
    let mut body = Body {
        blocks: weights.iter().map(block).collect(),
        local_bytes: function.local_bytes,
        argument_bytes: 0,
        results: Registers::NONE,
    };
    for site in 0..state.sites.len() {
        let selection = state.select(site);
        let (instruction, number) = (state.sites[site].instruction, state.sites[site].block);
        selection.price.with_context(|| format!("there is no way to write {instruction:?}"))?;
        let block = &mut body.blocks[number];
        for mut written in state.emitter.code.drain(..) {
            if let Some(memory) = written.memory_mut().filter(|it| it.area == Area::Slots) {
                memory.offset = slots[&(memory.offset & !1)] + (memory.offset & 1);
            }
            block.code.push(written);
        }
        let to = &function.blocks[number].successors;
        match (&instruction.op, selection.index) {
            (Op::Parameters(convention), _) => body.argument_bytes = convention.stack_bytes,
            (Op::Jump, _) => block.exit = Exit::Jump(to[0]),
            (Op::Branch(condition, ..), _) => block.exit = Exit::Branch(*condition, [to[0], to[1]]),
            (_, Some(index)) => block.exit = Exit::Table(index, to.clone()),
            (Op::Return(convention), _) => {
                body.results = convention.result_registers();
                block.exit = Exit::Return;
            }
            _ => {}
        }
    }
    Ok(body)
}

/// From each home that is in use to its slot. Homes that are never in use together share one.
fn lay_out_slots(state: &State) -> BTreeMap<u16, u16> {
    let home = |variable: usize| {
        let memory = state.homes.memory[variable];
        (memory.area == Area::Slots && state.register(variable).is_none()).then_some(memory.offset)
    };
    let mut dwellers = BTreeMap::<u16, Vec<usize>>::new();
    for variable in (0..state.mentions.len()).filter(|&it| !state.mentions[it].is_empty()) {
        if let Some(home) = home(variable) {
            dwellers.entry(home).or_default().push(variable);
        }
    }
    let mut dwellers: Vec<_> = dwellers.into_iter().collect();
    dwellers.sort_by_key(|(_, all)| {
        Reverse(all.iter().map(|&it| state.mentions[it].len()).sum::<usize>())
    });
    let mut slots = BTreeMap::new();
    for (own, variables) in dwellers {
        let mut taken = Vec::new();
        for &other in variables.iter().flat_map(|&it| &state.neighbours[it]) {
            if let Some(&slot) = home(other).and_then(|it| slots.get(&it)) {
                taken.extend(slot..slot + state.function.sizes[other].bytes());
            }
        }
        let bytes = state.function.sizes[variables[0]].bytes();
        let is_free = |&slot: &u16| (slot..slot + bytes).all(|byte| !taken.contains(&byte));
        slots.insert(own, (0..).step_by(bytes.into()).find(is_free).unwrap_or(0));
    }
    slots
}
