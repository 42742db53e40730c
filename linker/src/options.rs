//! The optimisations, each of which can be switched off to find the one at fault.

/// A step that makes the code smaller or quicker, and is not needed for it to be right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Optimisation {
    /// Narrower arithmetic where values are known to be small.
    Bounds,
    /// Allocas that are never in use together share their room.
    OverlapLocals,
    /// A constant that is part of another is stored once.
    MergeConstants,
    /// A dense `switch` jumps through a table.
    JumpTables,
    /// A value is computed only on the branch that uses it.
    Sink,
    /// Loads, masks and indexes become operands of the instruction that uses them.
    Fold,
    /// Variables that are copies of each other become one.
    Coalesce,
    /// A variable can have one place inside a loop and another outside.
    SplitAtLoops,
    /// Variables live in registers.
    Registers,
    /// What a register already holds is not loaded again.
    ReuseValues,
    /// Short sequences of instructions give way to better ones.
    Peephole,
    /// Branches that end alike share their end.
    MergeTails,
    /// A run of instructions that repeats becomes a subroutine.
    Share,
}

impl Optimisation {
    pub const EACH: [Optimisation; 13] = [
        Self::Bounds,
        Self::OverlapLocals,
        Self::MergeConstants,
        Self::JumpTables,
        Self::Sink,
        Self::Fold,
        Self::Coalesce,
        Self::SplitAtLoops,
        Self::Registers,
        Self::ReuseValues,
        Self::Peephole,
        Self::MergeTails,
        Self::Share,
    ];
}

/// A set of optimisations.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Optimisations {
    bits: u32,
    pub(crate) scramble: Option<u64>,
}

impl Optimisations {
    pub const ALL: Optimisations = Optimisations { bits: u32::MAX, scramble: None };
    pub const NONE: Optimisations = Optimisations { bits: 0, scramble: None };

    pub const fn with(self, one: Optimisation) -> Optimisations {
        Optimisations { bits: self.bits | 1 << one as u32, ..self }
    }

    pub const fn without(self, one: Optimisation) -> Optimisations {
        Optimisations { bits: self.bits & !(1 << one as u32), ..self }
    }

    /// Gives out registers by chance, so that a test meets the cases that good choices avoid.
    pub const fn scrambled(self, seed: u64) -> Optimisations {
        Optimisations { scramble: Some(seed), ..self }
    }

    pub const fn has(self, one: Optimisation) -> bool {
        self.bits & 1 << one as u32 != 0
    }
}

impl Default for Optimisations {
    fn default() -> Self {
        Optimisations::ALL
    }
}
