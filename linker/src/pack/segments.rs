//! Fills the code segments, keeping functions near those that they call.

use super::jumps::{self, Encoded, Reach};
use super::share;
use crate::data::Data;
use crate::graph::Graph;
use crate::program::{Program, Unit};
use crate::x86::{Area, Instruction, Op, Operand};
use anyhow::{Context, Result, ensure};

const SEGMENT_BYTES: usize = 0x10000;
/// How much a segment is given, by a guess at the sizes. If that proves too much, the next is tried.
const FILLS: [usize; 5] = [74_000, 70_000, 66_000, 60_000, 40_000];

/// A function, a routine or a shared run, with its bytes.
pub struct Piece {
    pub symbol: usize,
    pub name: String,
    pub frame_bytes: usize,
    pub is_shared: bool,
    pub encoded: Encoded,
}

pub type Segment = Vec<Piece>;

pub fn fill(program: &Program, data: &Data, shares: bool) -> Result<Vec<Segment>> {
    let calls = program.calls();
    let roots = std::iter::once(program.routine("start")).chain(data.pointed_at.iter().copied());
    let mut functions = calls.postorder(roots);
    functions.retain(|&symbol| !program.units[symbol].is_routine);
    for limit in FILLS {
        let plan = Plan::new(program, &calls, data, divide(program, &functions, limit)?);
        let segments = (0..plan.members.len()).map(|number| plan.segment(number, shares));
        let segments = segments.collect::<Result<Vec<_>>>()?;
        let bytes =
            |segment: &Segment| segment.iter().map(|it| it.encoded.bytes.len()).sum::<usize>();
        if segments.iter().all(|segment| bytes(segment) < SEGMENT_BYTES) {
            return Ok(segments);
        }
    }
    let largest = functions.iter().map(|&it| &program.units[it]).max_by_key(|unit| guess(unit));
    anyhow::bail!("{} is too large for a segment", largest.map_or("the code", |unit| &unit.name))
}

/// A segment that starts with this routine, and holds only those that it calls.
pub fn of_routine(program: &Program, name: &str) -> Result<Segment> {
    let mut routines = program.calls().postorder([program.routine(name)]);
    routines.reverse();
    let is_far = vec![false; program.units.len()];
    Plan { program, members: vec![routines], is_far }.segment(0, false)
}

fn guess(unit: &Unit) -> usize {
    unit.instructions().map(|it| it.length() + usize::from(it.symbol().is_some())).sum()
}

fn divide(program: &Program, functions: &[usize], limit: usize) -> Result<Vec<Vec<usize>>> {
    let mut segments = vec![Vec::new()];
    let mut filled = 0;
    for &symbol in functions {
        let bytes = guess(&program.units[symbol]);
        ensure!(bytes < SEGMENT_BYTES, "{} is too large for a segment", program.units[symbol].name);
        if filled + bytes > limit && filled > 0 {
            segments.push(Vec::new());
            filled = 0;
        }
        filled += bytes;
        segments.last_mut().into_iter().for_each(|last| last.push(symbol));
    }
    Ok(segments)
}

struct Plan<'a> {
    program: &'a Program,
    /// What each segment holds: its routines, and then its functions.
    members: Vec<Vec<usize>>,
    is_far: Vec<bool>,
}

impl<'a> Plan<'a> {
    fn new(program: &'a Program, calls: &Graph, data: &Data, mut members: Vec<Vec<usize>>) -> Self {
        let is_routine = |&symbol: &usize| program.units[symbol].is_routine;
        let routines_called =
            |callees: &Vec<usize>| callees.iter().copied().filter(is_routine).collect();
        let to_routines = Graph(calls.0.iter().map(routines_called).collect());
        let mut is_far: Vec<_> =
            (0..calls.0.len()).map(|it| data.pointed_at.contains(&it)).collect();
        for (number, segment) in members.iter_mut().enumerate() {
            // The program starts at its first byte.
            let start = (number == 0).then(|| program.routine("start"));
            let mut routines = to_routines.postorder(segment.iter().copied().chain(start));
            routines.retain(is_routine);
            segment.splice(..0, routines.into_iter().rev());
            for &caller in segment.iter() {
                for callee in calls.0[caller].iter().filter(|it| !is_routine(it)) {
                    is_far[*callee] |= !segment.contains(callee);
                }
            }
        }
        Plan { program, members, is_far }
    }

    fn segment(&self, number: usize, shares: bool) -> Result<Segment> {
        let members = &self.members[number];
        let first_shared = self.program.units.len();
        let mut units: Vec<_> =
            members.iter().map(|&symbol| self.settle_arguments(symbol)).collect();
        let is_far = |symbol: usize| self.is_far.get(symbol) == Some(&true);
        let mut is_here = vec![false; first_shared];
        members.iter().for_each(|&symbol| is_here[symbol] = true);
        let reach = |symbol: usize| match is_far(symbol) {
            false => Reach::Near,
            true if is_here[symbol] => Reach::FarWithin,
            true => Reach::Far,
        };
        if shares {
            share::share(&mut units, first_shared, &reach);
        }
        let mut pieces = Vec::new();
        for (symbol, unit) in members.iter().copied().chain(first_shared..).zip(units) {
            let mut code: Vec<_> = unit.instructions().copied().collect();
            if !is_far(symbol) {
                jump_for_last_calls(&mut code, &reach);
            }
            let encoded = jumps::encode(&code, is_far(symbol), &reach)
                .with_context(|| format!("in {}", unit.name))?;
            let Unit { name, frame_bytes, .. } = unit;
            pieces.push(Piece {
                symbol,
                name,
                frame_bytes,
                is_shared: symbol >= first_shared,
                encoded,
            });
        }
        Ok(pieces)
    }

    /// A far function's arguments lie above a longer return address.
    fn settle_arguments(&self, symbol: usize) -> Unit {
        let mut unit = self.program.units[symbol].clone();
        for memory in unit.lines.iter_mut().filter_map(|line| line.instruction.memory_mut()) {
            if memory.area == Area::Arguments {
                memory.area = Area::Fixed;
                memory.offset += if self.is_far[symbol] { 2 } else { 0 };
            }
        }
        unit
    }
}

/// A near call and then a near return is one jump.
fn jump_for_last_calls(code: &mut Vec<Instruction>, reach: &dyn Fn(usize) -> Reach) {
    code.dedup_by(|next, call| {
        let is_last = matches!(call.op, Op::Call { .. })
            && call.stack_change() == 0
            && call.symbol().is_some_and(|symbol| reach(symbol as usize) == Reach::Near)
            && (next.op, next.first) == (Op::Return, Operand::Number(0));
        if is_last {
            *call = Instruction::unary(Op::Jump, call.first);
        }
        is_last
    });
}
