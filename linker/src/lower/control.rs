//! Branches, switches and phis.
//!
//! Each phi has an inbox, which a block on each edge fills, so no phi can disturb another.

use super::arithmetic::Bounded;
use super::integers::{Integer, operands};
use super::lowering::{Lowered, Lowering, sizes_in};
use crate::llvm::{Bounds, Instruction, Opcode};
use crate::low::Op;
use crate::options::Optimisation;
use crate::x86::{Alu, Condition};
use anyhow::{Context, Result};

/// A table is smaller than so many comparisons, if it has no more entries for each than this.
const FEWEST_IN_TABLE: usize = 5;
const MOST_ENTRIES_EACH: u128 = 3;
/// More comparisons than this are halved first.
const LONGEST_CHAIN: usize = 8;

/// Values from `first` to `last`, read as unsigned, that lead to one block.
#[derive(Clone, Copy)]
struct Case {
    first: u128,
    last: u128,
    block: usize,
}

impl Lowering<'_> {
    pub fn phi(&mut self, phi: &Instruction) -> Result<Lowered> {
        let sizes = sizes_in(&phi.ty);
        let (inbox, own) = (self.builder.variables(&sizes), self.builder.variables(&sizes));
        self.builder.assign(&own, &operands(&inbox));
        self.inboxes.insert(phi.result.context("a phi has no name")?, inbox);
        Ok(Lowered::Parts(operands(&own)))
    }

    /// The low block through which the present block leads to `to`.
    fn edge(&mut self, to: usize) -> usize {
        let mut own = self.edges.iter().rev().take_while(|edge| edge.1 == self.block);
        if let Some(edge) = own.find(|edge| edge.2 == to) {
            return edge.0;
        }
        let block = self.builder.new_block();
        self.edges.push((block, self.block, to));
        block
    }

    pub fn fill_edges(&mut self) -> Result<()> {
        for (block, from, to) in std::mem::take(&mut self.edges) {
            self.builder.continue_in(block);
            for phi in self.source.blocks[to].iter().filter(|it| it.opcode == Opcode::Phi) {
                let at =
                    phi.blocks.iter().position(|&it| it == from).context("a phi lacks an edge")?;
                let parts = self.parts(&phi.operands[at])?;
                let inbox = phi.result.and_then(|it| self.inboxes.get(&it));
                self.builder.assign(inbox.context("a phi has no name")?, &parts);
            }
            self.builder.jump(self.starts[to]);
        }
        Ok(())
    }

    pub fn leave(&mut self, last: &Instruction) -> Result<()> {
        let to: Vec<_> = last.blocks.iter().map(|&block| self.edge(block)).collect();
        match last.opcode {
            Opcode::Jump => self.builder.jump(to[0]),
            Opcode::Branch => {
                let check = self.check(&last.operands[0])?;
                self.builder.branch(&check, to[0], to[1]);
            }
            Opcode::Switch => self.switch(last, &to)?,
            Opcode::Return => self.give_back(last.operands.first())?,
            _ => self.builder.leave(Op::Unreachable, &[], &[]),
        }
        Ok(())
    }

    fn switch(&mut self, switch: &Instruction, to: &[usize]) -> Result<()> {
        let Bounded { mut value, bounds } = self.bounded(&switch.operands[0])?;
        let ones = u128::MAX >> (128 - value.bits);
        let mut singles = Vec::new();
        for (case, &block) in switch.operands[1..].iter().zip(&to[1..]) {
            singles.push((case.number().context("a case is not a number")? as u128 & ones, block));
        }
        if value.bits > 16 && bounds.is_within(Bounds::new(0, 0xFFFF)) {
            value = self.builder.resize(&value, 16, false);
            singles.retain(|single| single.0 <= 0xFFFF);
        }
        singles.sort_unstable();
        let mut cases: Vec<Case> = Vec::new();
        for (number, block) in singles {
            match cases.last_mut() {
                Some(case) if case.block == block && case.last + 1 == number => case.last = number,
                _ => cases.push(Case { first: number, last: number, block }),
            }
        }
        let is_whole = self.source.blocks[switch.blocks[0]][0].opcode == Opcode::Unreachable;
        self.dispatch(&value, &cases, (!is_whole || cases.is_empty()).then_some(to[0]));
        Ok(())
    }

    /// Goes on in a new block unless the comparison holds.
    fn leave_if(&mut self, value: &Integer, condition: Condition, number: u128, to: usize) {
        let check = self.builder.compare(condition, value, &value.like(number as i128));
        let next = self.builder.new_block();
        self.builder.branch(&check, to, next);
        self.builder.continue_in(next);
    }

    /// With no `default`, the value is known to be one of the cases.
    fn dispatch(&mut self, value: &Integer, cases: &[Case], default: Option<usize>) {
        let span = cases.last().map_or(0, |last| last.last - cases[0].first);
        let is_dense =
            cases.len() >= FEWEST_IN_TABLE && span < MOST_ENTRIES_EACH * cases.len() as u128;
        if is_dense && self.around.optimisations.has(Optimisation::JumpTables) {
            return self.jump_through_table(value, cases, default);
        }
        if cases.len() > LONGEST_CHAIN {
            let (lower, upper) = cases.split_at(cases.len() / 2);
            let above = self.builder.new_block();
            self.leave_if(value, Condition::AboveOrEqual, upper[0].first, above);
            self.dispatch(value, lower, default);
            self.builder.continue_in(above);
            return self.dispatch(value, upper, default);
        }
        // Every value below this has been dealt with.
        let mut floor = 0;
        for (number, case) in cases.iter().enumerate() {
            let is_next = case.first == floor;
            match default {
                None if number + 1 == cases.len() => return self.builder.jump(case.block),
                _ if case.first == case.last => {
                    self.leave_if(value, Condition::Equal, case.first, case.block)
                }
                Some(default) if !is_next => {
                    self.leave_if(value, Condition::Below, case.first, default);
                    self.leave_if(value, Condition::BelowOrEqual, case.last, case.block);
                }
                _ => self.leave_if(value, Condition::BelowOrEqual, case.last, case.block),
            }
            if is_next || case.first != case.last {
                floor = case.last.wrapping_add(1);
            }
        }
        self.builder.jump(default.expect("a switch without cases has a default"));
    }

    fn jump_through_table(&mut self, value: &Integer, cases: &[Case], default: Option<usize>) {
        // Two spare entries are no longer than the subtraction that they save.
        let first = if cases[0].first <= 2 { 0 } else { cases[0].first };
        let last = cases[cases.len() - 1].last;
        let index = self.builder.combine(Alu::Sub, value, &value.like(first as i128));
        if let Some(default) = default {
            self.leave_if(&index, Condition::Above, last - first, default);
        }
        let block_of = |number| {
            let case = cases.iter().find(|case| (case.first..=case.last).contains(&number));
            case.map(|case| case.block).or(default).unwrap_or(cases[0].block)
        };
        let blocks: Vec<_> = (first..=last).map(block_of).collect();
        let index = self.builder.resize(&index, 16, false);
        self.builder.leave(Op::Table, &index.parts, &blocks);
    }
}
