//! One choice of places for the variables, with its price, which is kept up as the choice changes.

use super::homes::Homes;
use crate::low::{Conflicts, Function, Instruction, Liveness, Variable};
use crate::select::{Emitter, Selection, Weight};
use crate::x86::{Operand, Register, Registers};

/// The price of an instruction that cannot be written. Any number of sound ones cost less.
pub const UNSOUND: u64 = 1 << 44;
/// The registers that a function must save if it changes them.
const SAVED: [Register; 2] = [Register::Si, Register::Di];

/// An instruction, and how it is written at present.
pub struct Site<'a> {
    pub instruction: &'a Instruction,
    pub block: usize,
    pub weight: Weight,
    busy: Registers,
    selection: Selection,
}

/// What is needed to take a step back.
enum Undo {
    Place(Variable, Option<Register>),
    Selection(usize, Selection),
}

pub struct State<'a> {
    pub function: &'a Function,
    pub homes: &'a Homes,
    pub sites: Vec<Site<'a>>,
    /// For each variable: the sites that name it, those that it outlasts, and those variables that
    /// cannot share its register.
    pub mentions: Vec<Vec<usize>>,
    pub spans: Vec<Vec<usize>>,
    pub neighbours: Vec<Vec<Variable>>,
    pub emitter: Emitter<'a>,
    places: Vec<Operand>,
    sum: u64,
    /// How many sites change each of the registers that must be saved.
    changers: [u32; 2],
    journal: Vec<Undo>,
}

fn price(selection: Selection) -> u64 {
    selection.price.unwrap_or(UNSOUND)
}

impl<'a> State<'a> {
    pub fn new(
        function: &'a Function,
        live: &Liveness,
        homes: &'a Homes,
        weights: &[Weight],
        destroyed_by: &'a [Registers],
    ) -> Self {
        let count = function.sizes.len();
        let mut state = State {
            function,
            homes,
            sites: Vec::new(),
            mentions: vec![Vec::new(); count],
            spans: vec![Vec::new(); count],
            neighbours: Conflicts::of(function, live, false).neighbours,
            emitter: Emitter::new(destroyed_by),
            places: homes.memory.iter().map(|&home| home.into()).collect(),
            sum: 0,
            changers: [0; 2],
            journal: Vec::new(),
        };
        let none = Registers::NONE;
        let selection = Selection { price: Some(0), consulted: none, changed: none, index: None };
        for (block, &weight) in weights.iter().enumerate() {
            let first = state.sites.len();
            live.walk(function, block, |at, outlasting| {
                outlasting.iter().for_each(|variable| state.spans[variable].push(first + at));
            });
            for instruction in &function.blocks[block].code {
                let site = state.sites.len();
                for variable in instruction.reads().chain(instruction.writes()) {
                    if state.mentions[variable].last() != Some(&site) {
                        state.mentions[variable].push(site);
                    }
                }
                state.sites.push(Site { instruction, block, weight, busy: none, selection });
                state.reselect(site);
            }
        }
        state
    }

    pub fn price(&self) -> u64 {
        let saved = self.changers.iter().filter(|&&count| count > 0).count();
        self.sum + saved as u64 * self.sites[0].weight.price_of_saving()
    }

    pub fn register(&self, variable: Variable) -> Option<Register> {
        self.places[variable].register()
    }

    /// The registers that a variable's neighbours hold.
    pub fn taken(&self, variable: Variable) -> Registers {
        self.neighbours[variable].iter().filter_map(|&other| self.register(other)).collect()
    }

    /// Leaves the site's instructions in the emitter.
    pub fn select(&mut self, site: usize) -> Selection {
        let Site { instruction, busy, weight, .. } = self.sites[site];
        self.emitter.select(instruction, (&self.places, &self.function.sizes), busy, weight)
    }

    fn reselect(&mut self, site: usize) {
        let new = self.select(site);
        let old = self.replace_selection(site, new);
        self.journal.push(Undo::Selection(site, old));
    }

    fn replace_selection(&mut self, site: usize, new: Selection) -> Selection {
        let old = std::mem::replace(&mut self.sites[site].selection, new);
        self.sum = self.sum + price(new) - price(old);
        for (count, register) in self.changers.iter_mut().zip(SAVED) {
            *count += u32::from(new.changed.touches(register));
            *count -= u32::from(old.changed.touches(register));
        }
        old
    }

    /// Gives the registers that have become busy or free.
    fn replace_place(&mut self, variable: Variable, register: Option<Register>) -> Registers {
        let mut flipped: Registers = self.register(variable).into_iter().collect();
        flipped ^= register.into_iter().collect();
        self.places[variable] = register.map_or(self.homes.memory[variable].into(), Operand::from);
        for &site in &self.spans[variable] {
            self.sites[site].busy ^= flipped;
        }
        flipped
    }

    /// No neighbour may hold the register.
    pub fn place(&mut self, variable: Variable, register: Option<Register>) {
        let old = self.register(variable);
        if old == register {
            return;
        }
        self.journal.push(Undo::Place(variable, old));
        let flipped = self.replace_place(variable, register);
        for at in 0..self.spans[variable].len() {
            let site = self.spans[variable][at];
            let is_affected = self.sites[site].selection.consulted.meets(flipped);
            if is_affected && self.mentions[variable].binary_search(&site).is_err() {
                self.reselect(site);
            }
        }
        for at in 0..self.mentions[variable].len() {
            self.reselect(self.mentions[variable][at]);
        }
    }

    /// Roughly what the register would save where the variables are named, were it to be had.
    pub fn promise(&mut self, variables: &[Variable], register: Register) -> i64 {
        let old = self.register(variables[0]);
        let mut sites: Vec<_> =
            variables.iter().flat_map(|&it| self.mentions[it].iter().copied()).collect();
        sites.sort_unstable();
        sites.dedup();
        variables.iter().for_each(|&variable| self.places[variable] = register.into());
        let mut gain = 0;
        for site in sites {
            gain += price(self.sites[site].selection) as i64 - price(self.select(site)) as i64;
        }
        for &variable in variables {
            self.places[variable] = old.map_or(self.homes.memory[variable].into(), Operand::from);
        }
        gain
    }

    /// A point to which `undo` can go back.
    pub fn mark(&self) -> usize {
        self.journal.len()
    }

    pub fn undo(&mut self, mark: usize) {
        while self.journal.len() > mark {
            match self.journal.pop() {
                Some(Undo::Place(variable, old)) => _ = self.replace_place(variable, old),
                Some(Undo::Selection(site, old)) => _ = self.replace_selection(site, old),
                None => {}
            }
        }
    }

    /// Makes a change, and keeps it only if it brings the price below `limit`.
    pub fn attempt(&mut self, limit: u64, change: impl FnOnce(&mut Self)) -> bool {
        self.journal.clear();
        change(self);
        let is_kept = self.price() < limit;
        if !is_kept {
            self.undo(0);
        }
        is_kept
    }
}
