//! Gives each alloca its place in the frame. Those that are never in use together share room.

use crate::graph::Set;
use crate::llvm::{Function, Instruction, Local, Opcode};
use anyhow::{Context, Result};
use std::collections::HashMap;

/// An alloca of more bytes than this is not worth a place within a short offset's reach.
const SMALL: usize = 100;

struct Alloca {
    local: Local,
    bytes: usize,
    uses: usize,
    has_markers: bool,
    /// Its address may be used where it is not named, so it is in use from its marker on.
    starts_at_marker: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Event {
    Start,
    Use,
    End,
}

/// The allocas, and what happens to them in each block.
struct Lives {
    allocas: Vec<Alloca>,
    events: Vec<Vec<(Event, usize)>>,
}

/// The offset of each alloca, and the room that they take together.
pub fn lay_out(function: &Function, overlaps: bool) -> Result<(HashMap<Local, u16>, u16)> {
    let mut lives = Lives::of(function);
    let conflicts = lives.conflicts(function);
    let allocas = &lives.allocas;
    let conflict = |one: usize, other: usize| {
        let is_timed = overlaps && allocas[one].has_markers && allocas[other].has_markers;
        !is_timed || conflicts[one].has(other) || conflicts[other].has(one)
    };
    let mut order: Vec<_> = (0..allocas.len()).collect();
    // The small and busy come first. The rest pack best from the largest down.
    order.sort_by_key(|&number| match allocas[number] {
        Alloca { bytes: bytes @ ..=SMALL, uses, .. } => (0, (bytes << 8) / (uses + 1)),
        Alloca { bytes, .. } => (1, usize::MAX - bytes),
    });
    let mut placed: Vec<(usize, usize, usize)> = Vec::new();
    for number in order {
        let bytes = allocas[number].bytes.next_multiple_of(2);
        let mut start = 0;
        for &(from, to, other) in &placed {
            if start + bytes > from && conflict(number, other) {
                start = start.max(to);
            }
        }
        placed.insert(placed.partition_point(|it| it.0 < start), (start, start + bytes, number));
    }
    let room = placed.iter().map(|it| it.1).max().unwrap_or(0);
    let room = u16::try_from(room).ok().context("the stack frame does not fit in a segment")?;
    Ok((placed.iter().map(|it| (allocas[it.2].local, it.0 as u16)).collect(), room))
}

impl Lives {
    fn of(function: &Function) -> Lives {
        let mut lives =
            Lives { allocas: Vec::new(), events: vec![Vec::new(); function.blocks.len()] };
        // The alloca that each pointer is known to be inside.
        let mut owners = HashMap::new();
        let order = function.graph().order();
        for instruction in order.iter().flat_map(|&block| &function.blocks[block]) {
            let Some(local) = instruction.result else { continue };
            if let Opcode::Alloca { bytes } = instruction.opcode {
                owners.insert(local, lives.allocas.len());
                let (has_markers, starts_at_marker) = (false, false);
                lives.allocas.push(Alloca { local, bytes, uses: 0, has_markers, starts_at_marker });
            } else if let Opcode::Element { .. } = instruction.opcode
                && let Some(&owner) = instruction.operands[0].local().and_then(|it| owners.get(&it))
            {
                owners.insert(local, owner);
            }
        }
        for block in order {
            for instruction in &function.blocks[block] {
                for owner in instruction.operands.iter().filter_map(|it| owners.get(&it.local()?)) {
                    lives.note(block, instruction, *owner);
                }
            }
        }
        lives
    }

    fn note(&mut self, block: usize, instruction: &Instruction, number: usize) {
        let alloca = &mut self.allocas[number];
        let event = match &instruction.opcode {
            Opcode::Element { .. } => return,
            Opcode::Intrinsic(name) if name.starts_with("lifetime.start") => Event::Start,
            Opcode::Intrinsic(name) if name.starts_with("lifetime.end") => Event::End,
            _ => Event::Use,
        };
        alloca.has_markers |= event == Event::Start;
        alloca.uses += usize::from(event == Event::Use);
        alloca.starts_at_marker |= matches!(instruction.opcode, Opcode::Phi | Opcode::Select);
        self.events[block].push((event, number));
    }

    /// Visits each event with the allocas that may be in use just before it.
    fn follow(
        &self,
        function: &Function,
        begins: impl Fn(Event, usize) -> bool,
        mut visit: impl FnMut(Event, usize, &Set),
    ) {
        let graph = function.graph();
        let order = graph.order();
        let mut at_start = vec![Set::new(self.allocas.len()); function.blocks.len()];
        let mut is_settled = false;
        loop {
            let mut has_grown = false;
            for &block in &order {
                let mut live = at_start[block].clone();
                for &(event, number) in &self.events[block] {
                    if is_settled {
                        visit(event, number, &live);
                    }
                    if event == Event::End {
                        live.remove(number);
                    } else if begins(event, number) {
                        live.insert(number);
                    }
                }
                for &next in &graph.0[block] {
                    has_grown |= at_start[next].add_all(&live);
                }
            }
            if is_settled {
                return;
            }
            is_settled = !has_grown;
        }
    }

    /// An alloca is in use from its first use after its marker, as LLVM too reckons it.
    fn conflicts(&mut self, function: &Function) -> Vec<Set> {
        let mut named_early = Vec::new();
        self.follow(
            function,
            |event, _| event == Event::Start,
            |event, number, started| {
                named_early.extend((event == Event::Use && !started.has(number)).then_some(number));
            },
        );
        for number in named_early {
            self.allocas[number].starts_at_marker = true;
        }
        let begins = |event, number: usize| match self.allocas[number].starts_at_marker {
            true => event == Event::Start,
            false => event == Event::Use,
        };
        let mut conflicts = vec![Set::new(self.allocas.len()); self.allocas.len()];
        self.follow(function, begins, |event, number, live| {
            if begins(event, number) {
                conflicts[number].add_all(live);
            }
        });
        conflicts
    }
}
