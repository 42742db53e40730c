//! Puts the blocks in a line, so that the usual way through needs few jumps and those are short.

use super::body::{Body, Exit, Line};
use crate::graph::Graph;
use crate::select::Weight;
use crate::x86::{Instruction, Label, Op, Operand, Size};

/// How far a check looks for a trap: a little less than a short jump, as some jumps will grow.
const REACH: usize = 112;
/// Stands for the trap, until one is found nearby.
const TRAP: Label = Label::MAX;

pub fn flatten(body: &Body) -> Vec<Line> {
    let mut graph = body.graph();
    graph.0.iter_mut().for_each(|next| next.retain(|&it| !body.blocks[it].is_bare_trap()));
    let mut order = order(body, &graph);
    rotate_loops(body, &graph, &mut order);
    let mut writer =
        Writer { body, lines: Vec::new(), weight: Weight(0), labels: body.blocks.len() as Label };
    for (at, &number) in order.iter().enumerate() {
        writer.block(number, order.get(at + 1).copied());
    }
    writer.place_traps();
    let mut is_target = vec![false; writer.labels as usize];
    for Line { instruction, .. } in writer.lines.iter().filter(|it| it.instruction.op != Op::Label)
    {
        for operand in [instruction.first, instruction.second] {
            if let Operand::Label(label) = operand {
                is_target[label as usize] = true;
            }
        }
    }
    writer.lines.retain(|line| match (line.instruction.op, line.instruction.first) {
        (Op::Label, Operand::Label(label)) => is_target[label as usize],
        _ => true,
    });
    writer.lines
}

/// A block follows all that lead forward to it, and a loop is kept together.
fn order(body: &Body, graph: &Graph) -> Vec<usize> {
    let depths = graph.depths();
    let mut rank = vec![0; body.blocks.len()];
    graph.order().into_iter().enumerate().for_each(|(place, block)| rank[block] = place);
    let predecessors = graph.predecessors();
    let forward =
        |to: usize| predecessors[to].iter().filter(|&&from| rank[from] < rank[to]).count();
    let mut waiting: Vec<_> = (0..body.blocks.len()).map(forward).collect();
    let mut ready = vec![0];
    let mut order = Vec::new();
    while let Some(at) = (0..ready.len()).max_by_key(|&at| depths[ready[at]]) {
        let block = ready.remove(at);
        order.push(block);
        let mut next: Vec<_> =
            graph.0[block].iter().copied().filter(|&it| rank[it] > rank[block]).collect();
        // A side that soon ends or joins goes first, so the branch over it is short.
        next.sort_by_key(|&it| (graph.0[it].len() < 2, std::cmp::Reverse(body.blocks[it].bytes())));
        for next in next {
            waiting[next] -= 1;
            ready.extend((waiting[next] == 0).then_some(next));
        }
    }
    order
}

/// Where a loop ends in a plain jump, brings a test for leaving to the end in its stead.
fn rotate_loops(body: &Body, graph: &Graph, order: &mut [usize]) {
    for each in graph.loops().iter().rev() {
        let Some(start) = order.iter().position(|&it| it == each.header) else { continue };
        let end = start + order[start..].iter().take_while(|&&it| each.body.has(it)).count();
        let Some(&after) = order.get(end) else { continue };
        let leaves = |&at: &usize| match body.blocks[order[at]].exit {
            Exit::Branch(_, to) => to.contains(&after) && to.contains(&order[at + 1]),
            _ => false,
        };
        if body.blocks[order[end - 1]].exit == Exit::Jump(each.header)
            && let Some(test) = (start..end - 1).find(leaves)
        {
            order[start..end].rotate_left(test + 1 - start);
        }
    }
}

struct Writer<'a> {
    body: &'a Body,
    lines: Vec<Line>,
    weight: Weight,
    /// The first that is unused. Each block has the label of its number.
    labels: Label,
}

impl Writer<'_> {
    fn add(&mut self, instruction: Instruction) {
        self.lines.push(Line { instruction, weight: self.weight });
    }

    fn add_with(&mut self, op: Op, label: Label) {
        self.add(Instruction::unary(op, Operand::Label(label)));
    }

    fn new_label(&mut self) -> Label {
        self.labels += 1;
        self.labels - 1
    }

    fn label_of(&self, block: usize) -> Label {
        if self.body.blocks[block].is_bare_trap() { TRAP } else { block as Label }
    }

    fn block(&mut self, number: usize, next: Option<usize>) {
        let block = &self.body.blocks[number];
        self.weight = block.weight;
        self.add_with(Op::Label, number as Label);
        block.code.iter().for_each(|&instruction| self.add(instruction));
        match block.exit {
            Exit::Jump(to) => self.jump(to, next),
            Exit::Branch(condition, [yes, no]) => {
                let is_turned = Some(yes) == next || Some(no) != next && self.label_of(no) == TRAP;
                let (condition, yes, no) =
                    if is_turned { (condition.opposite(), no, yes) } else { (condition, yes, no) };
                self.add_with(Op::JumpIf(condition), self.label_of(yes));
                self.jump(no, next);
            }
            Exit::Table(index, ref targets) => {
                let (table, trap) = (self.new_label(), self.new_label());
                self.add(Instruction::new(Op::Jump, Size::Word, index, Operand::Label(table)));
                self.add_with(Op::Label, table);
                let labels: Vec<_> = targets.iter().map(|&to| self.label_of(to)).collect();
                labels
                    .iter()
                    .for_each(|&it| self.add_with(Op::Entry, if it == TRAP { trap } else { it }));
                if labels.contains(&TRAP) {
                    self.add_with(Op::Label, trap);
                    self.add(Instruction::bare(Op::Trap));
                }
            }
            Exit::Return => self.add(Instruction::unary(Op::Return, self.body.argument_bytes)),
            Exit::Trap => self.add(Instruction::bare(Op::Trap)),
        }
    }

    fn jump(&mut self, to: usize, next: Option<usize>) {
        let target = &self.body.blocks[to];
        match target.exit {
            _ if Some(to) == next => {}
            Exit::Trap if target.code.is_empty() => self.add(Instruction::bare(Op::Trap)),
            Exit::Return if target.bytes() < 2 && self.body.argument_bytes == 0 => {
                self.block_again(to)
            }
            _ => self.add_with(Op::Jump, to as Label),
        }
    }

    /// A return that is no longer than the jump to it.
    fn block_again(&mut self, number: usize) {
        self.body.blocks[number].code.iter().for_each(|&instruction| self.add(instruction));
        self.add(Instruction::unary(Op::Return, 0));
    }

    /// Gives each check a trap within a short jump: in a gap of the code, or else right beside it.
    fn place_traps(&mut self) {
        let lines = std::mem::take(&mut self.lines);
        let mut ends = Vec::new();
        for line in &lines {
            ends.push(ends.last().unwrap_or(&0) + line.instruction.length());
        }
        let is_gap = |&at: &usize| match lines[at].instruction {
            Instruction { op: Op::Jump, second, .. } => second == Operand::None,
            Instruction { op, .. } => matches!(op, Op::Return | Op::Trap),
        };
        let gaps: Vec<_> = (0..lines.len()).filter(is_gap).collect();
        // After which line each trap stands, with its label, and the trap of each check.
        let mut traps: Vec<(usize, Label)> = Vec::new();
        let mut chosen = vec![None; lines.len()];
        for at in (0..lines.len()).filter(|&at| lines[at].instruction.first == Operand::Label(TRAP))
        {
            let is_near = |other: usize| ends[other].abs_diff(ends[at]) < REACH;
            if !traps.iter().any(|trap| is_near(trap.0)) {
                let gap = gaps.iter().copied().rfind(|&gap| is_near(gap)).unwrap_or(at);
                traps.push((gap, self.new_label()));
            }
            chosen[at] = traps.iter().copied().rfind(|trap| is_near(trap.0));
        }
        for (at, Line { instruction, weight }) in lines.into_iter().enumerate() {
            self.weight = weight;
            let trap = traps.iter().find(|trap| trap.0 == at);
            let mut past = None;
            match (instruction.op, chosen[at]) {
                (Op::JumpIf(condition), _) if trap.is_some() => {
                    let label = *past.insert(self.new_label());
                    self.add_with(Op::JumpIf(condition.opposite()), label);
                }
                (op, Some((_, label))) => self.add_with(op, label),
                (Op::Trap, _) if trap.is_some() => {}
                _ => self.add(instruction),
            }
            if let Some(&(_, label)) = trap {
                self.add_with(Op::Label, label);
                self.add(Instruction::bare(Op::Trap));
            }
            past.into_iter().for_each(|label| self.add_with(Op::Label, label));
        }
    }
}
