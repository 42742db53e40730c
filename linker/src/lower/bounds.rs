//! Finds how small and how great each integer can be, so that most 32-bit sums are done in 16.

use crate::graph::Dominators;
use crate::llvm::{Arithmetic, Bounds, Function, Instruction, Local, Opcode, Value};
use crate::x86::Condition;

/// Wider integers are not followed.
const WIDEST: u32 = 64;

impl Bounds {
    pub fn new(least: i128, most: i128) -> Bounds {
        Bounds { least, most }
    }

    /// All that a signed integer of this width can be.
    pub fn signed(bits: u32) -> Bounds {
        let unused = 128 - bits.clamp(1, 128);
        Bounds::new(i128::MIN >> unused, i128::MAX >> unused)
    }

    pub fn is_within(self, other: Bounds) -> bool {
        self.least >= other.least && self.most <= other.most
    }

    pub fn fits_signed(self, bits: u32) -> bool {
        self.is_within(Bounds::signed(bits))
    }

    pub fn fits_unsigned(self, bits: u32) -> bool {
        self.least >= 0 && self.fits_signed(bits + 1)
    }

    pub fn join(self, other: Bounds) -> Bounds {
        Bounds::new(self.least.min(other.least), self.most.max(other.most))
    }

    /// Bounds that contradict each other belong to code that never runs.
    fn meet(self, other: Bounds) -> Bounds {
        let both = Bounds::new(self.least.max(other.least), self.most.min(other.most));
        if both.least <= both.most { both } else { self }
    }

    /// The same bits read as unsigned.
    pub fn unsigned(self, bits: u32) -> Bounds {
        if self.least >= 0 { self } else { Bounds::new(0, Bounds::signed(bits + 1).most) }
    }

    fn magnitude(self) -> i128 {
        self.most.max(self.least.saturating_neg())
    }

    /// Of the true result, were there no limit to its width.
    pub fn apply(self, arithmetic: Arithmetic, other: Bounds, bits: u32) -> Option<Bounds> {
        let corners = |of: &dyn Fn(i128, i128) -> Option<i128>, left: Bounds, right: Bounds| {
            let pairs = [left.least, left.most].map(|a| [of(a, right.least), of(a, right.most)]);
            let all: Vec<_> = pairs.into_iter().flatten().collect::<Option<_>>()?;
            Some(Bounds::new(*all.iter().min()?, *all.iter().max()?))
        };
        if bits > WIDEST {
            return None;
        }
        let counts = other.unsigned(bits).meet(Bounds::new(0, i128::from(bits) - 1));
        let counts = counts.is_within(Bounds::new(0, WIDEST.into())).then_some(counts);
        let (top, bottom) = (self.unsigned(bits), other.unsigned(bits));
        match arithmetic {
            Arithmetic::Add => corners(&i128::checked_add, self, other),
            Arithmetic::Subtract => corners(&i128::checked_sub, self, other),
            Arithmetic::Multiply => corners(&i128::checked_mul, self, other),
            Arithmetic::ShiftLeft => corners(&|a, b| a.checked_mul(1 << b), self, counts?),
            Arithmetic::ShiftRight { is_signed } => {
                corners(&|a, b| Some(a >> b), if is_signed { self } else { top }, counts?)
            }
            Arithmetic::And if self.least >= 0 || other.least >= 0 => {
                Some(Bounds::new(0, top.most.min(bottom.most)))
            }
            Arithmetic::And | Arithmetic::Or | Arithmetic::Xor => {
                let both = self.join(other);
                let ones = (both.magnitude() as u128 + 1).next_power_of_two() as i128 - 1;
                Some(Bounds::new(if both.least >= 0 { 0 } else { -ones - 1 }, ones))
            }
            Arithmetic::Divide { is_signed: false } => {
                Some(Bounds::new(0, top.most / bottom.least.max(1)))
            }
            Arithmetic::Divide { .. } if other.least >= 0 => {
                let divisor = other.least.max(1);
                Some(Bounds::new(self.least.min(0) / divisor, self.most.max(0) / divisor))
            }
            Arithmetic::Divide { .. } => Some(Bounds::new(-self.magnitude(), self.magnitude())),
            Arithmetic::Remainder { is_signed: false } => {
                Some(Bounds::new(0, top.most.min(bottom.most - 1).max(0)))
            }
            Arithmetic::Remainder { .. } => {
                let limit = (other.magnitude() - 1).max(0);
                Some(Bounds::new(self.least.clamp(-limit, 0), self.most.clamp(0, limit)))
            }
        }
    }

    /// Given that the condition holds between this and `other`.
    fn given(self, condition: Condition, other: Bounds) -> Bounds {
        use Condition::*;
        let Bounds { least, most } = self;
        self.meet(match condition {
            Equal => other,
            NotEqual if other == Bounds::new(most, most) => Bounds::new(least, most - 1),
            NotEqual if other == Bounds::new(least, least) => Bounds::new(least + 1, most),
            Less => Bounds::new(least, other.most - 1),
            LessOrEqual => Bounds::new(least, other.most),
            Greater => Bounds::new(other.least + 1, most),
            GreaterOrEqual => Bounds::new(other.least, most),
            Below if other.least >= 0 => Bounds::new(0, other.most - 1),
            BelowOrEqual if other.least >= 0 => Bounds::new(0, other.most),
            _ => self,
        })
    }
}

/// A comparison that holds along an edge.
struct Fact<'a> {
    from: usize,
    to: usize,
    /// Whether the edge is the only way to its block.
    is_only_way: bool,
    condition: Condition,
    other: &'a Value,
}

pub struct Knowledge<'a> {
    /// Nothing, until the analysis has come to it.
    bounds: Vec<Option<Bounds>>,
    facts: Vec<Vec<Fact<'a>>>,
    dominators: Dominators,
}

impl<'a> Knowledge<'a> {
    /// Knows only what constants and types say.
    pub fn none(function: &Function) -> Self {
        let facts = (0..function.locals).map(|_| Vec::new()).collect();
        let dominators = function.graph().dominators();
        Knowledge { bounds: vec![None; function.locals], facts, dominators }
    }

    pub fn of(function: &'a Function) -> Self {
        let mut known = Knowledge::none(function);
        known.collect_facts(function);
        for parameter in &function.parameters {
            let all = Bounds::signed(parameter.ty.bits());
            known.bounds[parameter.local] = Some(parameter.bounds.unwrap_or(all));
        }
        let order = function.graph().order();
        let mut has_grown = true;
        while std::mem::take(&mut has_grown) {
            for &block in &order {
                for instruction in &function.blocks[block] {
                    has_grown |= known.update(instruction, block);
                }
            }
        }
        known
    }

    fn collect_facts(&mut self, function: &'a Function) {
        let graph = function.graph();
        let predecessors = graph.predecessors();
        let origins = function.origins();
        for from in graph.order() {
            let Some(branch) = function.blocks[from].last() else { continue };
            let (Opcode::Branch, &[yes, no]) = (&branch.opcode, &branch.blocks[..]) else {
                continue;
            };
            let Some(compare) = branch.operands[0].local().and_then(|it| origins[it]) else {
                continue;
            };
            let (&Opcode::Compare(holds), [left, right]) = (&compare.opcode, &compare.operands[..])
            else {
                continue;
            };
            if yes == no || left.ty.bits() > WIDEST {
                continue;
            }
            for (to, holds) in [(yes, holds), (no, holds.opposite())] {
                let is_only_way = predecessors[to].len() == 1;
                for (it, condition, other) in
                    [(left, holds, right), (right, holds.mirrored(), left)]
                {
                    if let Some(local) = it.local() {
                        self.facts[local].push(Fact { from, to, is_only_way, condition, other });
                    }
                }
            }
        }
    }

    fn anywhere(&self, value: &Value) -> Bounds {
        let constant = value.number().map(|number| Bounds::new(number, number));
        let found = value.local().and_then(|local| self.bounds[local]);
        constant.or(found).unwrap_or(Bounds::signed(value.ty.bits()))
    }

    pub fn of_local(&self, local: Local) -> Option<Bounds> {
        self.bounds[local]
    }

    /// Inside a block, and perhaps on the way from it to another.
    pub fn at(&self, value: &Value, block: usize, next: Option<usize>) -> Bounds {
        let mut bounds = self.anywhere(value);
        for fact in value.local().map_or(&[][..], |local| &self.facts[local]) {
            let is_on_edge = fact.from == block && Some(fact.to) == next;
            if is_on_edge || fact.is_only_way && self.dominators.dominates(fact.to, block) {
                bounds = bounds.given(fact.condition, self.anywhere(fact.other));
            }
        }
        bounds
    }

    /// Tells whether the bounds grew.
    fn update(&mut self, instruction: &Instruction, block: usize) -> bool {
        let Some(local) = instruction.result else { return false };
        let all = Bounds::signed(instruction.ty.bits());
        let is_followed = (2..=WIDEST).contains(&instruction.ty.bits());
        let found = is_followed.then(|| self.evaluate(instruction, block)).flatten();
        let mut new = found.filter(|found| found.is_within(all)).unwrap_or(all);
        new = new.meet(instruction.bounds.unwrap_or(all));
        let old = self.bounds[local];
        if let Some(old) = old {
            new = new.join(old);
            if instruction.opcode == Opcode::Phi {
                new = self.widen(instruction, old, new).meet(all);
            }
        }
        self.bounds[local] = Some(new);
        old != Some(new)
    }

    /// Moves a bound that grows on to the next at which a loop might stop, so that this ends soon.
    fn widen(&self, phi: &Instruction, old: Bounds, new: Bounds) -> Bounds {
        let mut stops = vec![i128::MIN, -0x8000, 0, 0xFF, 0x7FFF, 0xFFFF, i128::MAX];
        for local in phi.operands.iter().filter_map(Value::local).chain(phi.result) {
            for limit in self.facts[local].iter().filter_map(|fact| fact.other.number()) {
                stops.extend([limit - 1, limit, limit + 1]);
            }
        }
        let least = stops.iter().filter(|&&stop| stop <= new.least).max();
        let most = stops.iter().filter(|&&stop| stop >= new.most).min();
        Bounds {
            least: *least.filter(|_| new.least < old.least).unwrap_or(&new.least),
            most: *most.filter(|_| new.most > old.most).unwrap_or(&new.most),
        }
    }

    fn evaluate(&self, instruction: &Instruction, block: usize) -> Option<Bounds> {
        let operand = |at: usize| self.at(&instruction.operands[at], block, None);
        let bits = instruction.ty.bits();
        match &instruction.opcode {
            Opcode::Arithmetic(arithmetic) => operand(0).apply(*arithmetic, operand(1), bits),
            Opcode::ExtendSign => Some(operand(0)),
            Opcode::Resize { .. } => match instruction.operands[0].ty.bits() {
                from if from < bits => Some(operand(0).unsigned(from)),
                _ => Some(operand(0)),
            },
            Opcode::Select => Some(operand(1).join(operand(2))),
            Opcode::Phi => {
                let incoming = instruction.operands.iter().zip(&instruction.blocks);
                let is_reached =
                    |value: &Value| value.local().is_none_or(|it| self.bounds[it].is_some());
                let reached = incoming.filter(|(value, _)| is_reached(value));
                reached.map(|(value, &from)| self.at(value, from, Some(block))).reduce(Bounds::join)
            }
            Opcode::Intrinsic(name) => {
                let both = |pick: fn(i128, i128) -> i128, left: Bounds, right: Bounds| {
                    Some(Bounds::new(pick(left.least, right.least), pick(left.most, right.most)))
                };
                let unsigned = |at: usize| operand(at).unsigned(bits);
                match name.rsplit_once('.')?.0 {
                    "smin" => both(i128::min, operand(0), operand(1)),
                    "smax" => both(i128::max, operand(0), operand(1)),
                    "umin" => both(i128::min, unsigned(0), unsigned(1)),
                    "umax" => both(i128::max, unsigned(0), unsigned(1)),
                    "usub.sat" => Some(Bounds::new(0, unsigned(0).most)),
                    "abs" => Some(Bounds::new(0, operand(0).magnitude())),
                    "ctpop" | "ctlz" | "cttz" => Some(Bounds::new(0, bits.into())),
                    _ => None,
                }
            }
            _ => None,
        }
    }
}
