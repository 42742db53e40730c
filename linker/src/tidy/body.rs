//! A function as blocks of the 8086's instructions.

use crate::graph::Graph;
use crate::select::Weight;
use crate::x86::{Condition, Instruction, Register, Registers};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    Jump(usize),
    /// To the first block if the condition holds.
    Branch(Condition, [usize; 2]),
    /// The register holds twice the number of the entry.
    Table(Register, Vec<usize>),
    Return,
    Trap,
}

#[derive(Clone)]
pub struct Block {
    pub code: Vec<Instruction>,
    pub exit: Exit,
    pub weight: Weight,
}

pub struct Body {
    /// The first is the entry, and nothing leads back to it.
    pub blocks: Vec<Block>,
    pub local_bytes: u16,
    /// What it pops as it returns.
    pub argument_bytes: u16,
    pub results: Registers,
}

/// An instruction in its place in a finished function.
#[derive(Clone, Copy)]
pub struct Line {
    pub instruction: Instruction,
    pub weight: Weight,
}

impl Exit {
    pub fn targets(&self) -> &[usize] {
        match self {
            Exit::Jump(to) => std::slice::from_ref(to),
            Exit::Branch(_, to) => to,
            Exit::Table(_, to) => to,
            Exit::Return | Exit::Trap => &[],
        }
    }

    pub fn targets_mut(&mut self) -> &mut [usize] {
        match self {
            Exit::Jump(to) => std::slice::from_mut(to),
            Exit::Branch(_, to) => to,
            Exit::Table(_, to) => to,
            Exit::Return | Exit::Trap => &mut [],
        }
    }
}

impl Block {
    pub fn is_bare_trap(&self) -> bool {
        self.code.is_empty() && self.exit == Exit::Trap
    }

    pub fn bytes(&self) -> usize {
        self.code.iter().map(Instruction::length).sum()
    }
}

impl Body {
    pub fn graph(&self) -> Graph {
        Graph(self.blocks.iter().map(|block| block.exit.targets().to_vec()).collect())
    }

    pub fn instructions(&self) -> impl Iterator<Item = &Instruction> {
        self.blocks.iter().flat_map(|block| &block.code)
    }

    pub fn written(&self) -> Registers {
        self.instructions().fold(Registers::NONE, |set, it| set | it.writes())
    }

    /// Skips empty blocks, joins those that follow each other, and empties those out of reach.
    pub fn simplify(&mut self) {
        let next = |&block: &usize| match self.blocks[block] {
            Block { ref code, exit: Exit::Jump(next), .. } if code.is_empty() => Some(next),
            _ => None,
        };
        let count = self.blocks.len();
        let last = |block| std::iter::successors(Some(block), next).take(count).last();
        let ends: Vec<_> = (0..count).filter_map(last).collect();
        for block in &mut self.blocks {
            block.exit.targets_mut().iter_mut().for_each(|target| *target = ends[*target]);
            if let Exit::Branch(_, [yes, no]) = block.exit
                && yes == no
            {
                block.exit = Exit::Jump(yes);
            }
        }
        let predecessors = self.graph().predecessors();
        let nothing = Block { code: Vec::new(), exit: Exit::Trap, weight: Weight(0) };
        for number in 0..count {
            if number > 0 && predecessors[number].is_empty() {
                self.blocks[number] = nothing.clone();
            }
            while let Exit::Jump(next) = self.blocks[number].exit
                && predecessors[next].len() == 1
            {
                let follower = std::mem::replace(&mut self.blocks[next], nothing.clone());
                self.blocks[number].code.extend(follower.code);
                self.blocks[number].exit = follower.exit;
            }
        }
    }
}
