//! Encodes functions, and fills code segments with them.

use super::data::FarPointer;
use super::elf::Target;
use super::share;
use super::step::{Entry, Step};
use anyhow::{Result, ensure};
use iced_x86::{Code, ConditionCode, Encoder, Instruction, Register};
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ops::Range;

const SEGMENT_BYTES: usize = 0x10000;
const PUSH_CS: u8 = 0x0E;
const CALL: u8 = 0xE8;
const JUMP_FAR: u8 = 0xEA;
const RETURN_FAR: u8 = 0xCB;
const LONGEST_BRIDGE: usize = 5;

/// Where a near branch that leaves its function goes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Exit {
    Function(usize),
    Register(Register),
    Shared(usize),
}

/// Machine code with gaps.
#[derive(Default)]
pub struct Block {
    pub bytes: Vec<u8>,
    pub far_pointers: Vec<(usize, FarPointer)>,
    /// 16-bit distances.
    exits: Vec<(usize, Exit)>,
}

fn encode(instruction: &Instruction) -> Result<Vec<u8>> {
    let mut encoder = Encoder::new(16);
    encoder.encode(instruction, 0)?;
    Ok(encoder.take_buffer())
}

fn jump(condition: ConditionCode, is_short: bool) -> Vec<u8> {
    match (condition as u8, is_short) {
        (0, true) => vec![0xEB, 0],
        (0, false) => vec![0xE9, 0, 0],
        (number, true) => vec![0x70 + number - 1, 0],
        (number, false) => vec![0x0F, 0x80 + number - 1, 0, 0],
    }
}

/// The bytes of a step, with zeros for what depends on its place.
pub fn bytes_of(step: &Step) -> Result<Vec<u8>> {
    Ok(match step {
        Step::Label(_) => Vec::new(),
        Step::Plain(instruction) | Step::Pointing(instruction, _) => encode(instruction)?,
        Step::Jump(condition, _) => jump(*condition, true),
        Step::TailCall(condition, _) => jump(*condition, false),
        // This is a byte shorter than a far call, and needs no relocation.
        Step::Call(_) | Step::CallRegister(_) | Step::Shared(Entry::Far, _) => {
            vec![PUSH_CS, CALL, 0, 0]
        }
        Step::Shared(Entry::Near, _) => vec![CALL, 0, 0],
        Step::Shared(Entry::Jump, _) => jump(ConditionCode::None, false),
        Step::JumpRegister(it) => {
            [encode(&Instruction::with1(Code::Push_r32, *it)?)?, vec![RETURN_FAR]].concat()
        }
    })
}

impl Block {
    fn new(steps: &[Step]) -> Result<Block> {
        let mut parts = steps.iter().map(bytes_of).collect::<Result<Vec<_>>>()?;
        while !relax(steps, &mut parts) {}
        let mut block = Block::default();
        for (step, part) in steps.iter().zip(parts) {
            block.bytes.extend(part);
            let end = block.bytes.len();
            match *step {
                Step::Pointing(_, pointer) => block.far_pointers.push((end - 4, pointer)),
                Step::Call(callee) | Step::TailCall(_, callee) => {
                    block.exits.push((end - 2, Exit::Function(callee)));
                }
                Step::CallRegister(it) => block.exits.push((end - 2, Exit::Register(it))),
                Step::Shared(_, run) => block.exits.push((end - 2, Exit::Shared(run))),
                _ => {}
            }
        }
        Ok(block)
    }

    fn append(&mut self, other: &Block) {
        let base = self.bytes.len();
        self.bytes.extend(&other.bytes);
        self.far_pointers.extend(other.far_pointers.iter().map(|&(at, to)| (base + at, to)));
        self.exits.extend(other.exits.iter().map(|&(at, to)| (base + at, to)));
    }

    /// The code that takes a near branch on to somewhere outside its segment.
    fn bridge(exit: Exit) -> Result<Block> {
        match exit {
            Exit::Register(register) => Block::new(&[Step::JumpRegister(register)]),
            Exit::Shared(_) => unreachable!("a run is shared only inside its segment"),
            Exit::Function(number) => Ok(Block {
                bytes: vec![JUMP_FAR, 0, 0, 0, 0],
                far_pointers: vec![(1, FarPointer { target: Target::Function(number), offset: 0 })],
                exits: Vec::new(),
            }),
        }
    }
}

/// Aims every jump. It returns false if one had to grow, which moves the others.
fn relax(steps: &[Step], parts: &mut [Vec<u8>]) -> bool {
    let mut ends = Vec::new();
    let mut labels = HashMap::new();
    for (step, part) in steps.iter().zip(&*parts) {
        let end = ends.last().unwrap_or(&0) + part.len() as i32;
        ends.push(end);
        if let Step::Label(label) = step {
            labels.insert(label, end);
        }
    }
    let mut is_settled = true;
    for ((step, part), end) in steps.iter().zip(parts).zip(ends) {
        let Step::Jump(condition, label) = step else { continue };
        let distance = labels[label] - end;
        match (&mut part[..], i8::try_from(distance)) {
            ([_, short], Ok(distance)) => *short = distance as u8,
            ([.., _, low, high], _) => [*low, *high] = (distance as u16).to_le_bytes(),
            _ => (*part, is_settled) = (jump(*condition, false), false),
        }
    }
    is_settled
}

/// Up to 64 KB of code.
pub struct Segment {
    pub block: Block,
    /// Where each of its functions is.
    pub functions: Vec<Range<usize>>,
}

/// Deals the functions out to segments, in order.
pub fn fill(program: &[Vec<Step>]) -> Result<Vec<Segment>> {
    let blocks = program.iter().map(|steps| Block::new(steps)).collect::<Result<Vec<_>>>()?;
    let hot = share::hot_steps(program);
    let mut segments = Vec::new();
    let mut first = 0;
    while first < blocks.len() {
        let (mut bytes, mut exits) = (0, BTreeSet::new());
        let fitting = blocks[first..].iter().zip(first..).take_while(|(block, number)| {
            bytes += block.bytes.len();
            exits.extend(block.exits.iter().map(|&(_, exit)| exit));
            let inside = exits.range(Exit::Function(first)..=Exit::Function(*number)).count();
            bytes + (exits.len() - inside) * LONGEST_BRIDGE < SEGMENT_BYTES
        });
        let numbers = first..first + fitting.count();
        ensure!(!numbers.is_empty(), "a function is too big for one segment");
        first = numbers.end;
        let pieces = share::share(&program[numbers.clone()], &hot[numbers.clone()])?;
        segments.push(join(&pieces, numbers)?);
    }
    Ok(segments)
}

/// `pieces` are the functions with these `numbers`, and then the runs that they share.
fn join(pieces: &[Vec<Step>], numbers: Range<usize>) -> Result<Segment> {
    let (mut block, mut functions, mut places) = (Block::default(), Vec::new(), BTreeMap::new());
    let names = numbers.clone().map(Exit::Function).chain((0..).map(Exit::Shared));
    for (steps, name) in pieces.iter().zip(names) {
        let start = block.bytes.len();
        places.insert(name, start);
        block.append(&Block::new(steps)?);
        functions.push(start..block.bytes.len());
    }
    functions.truncate(numbers.len());
    for (at, exit) in std::mem::take(&mut block.exits) {
        let end = block.bytes.len();
        let place = *places.entry(exit).or_insert(end);
        if place == end {
            block.append(&Block::bridge(exit)?);
        }
        let distance = place.wrapping_sub(at + 2) as u16;
        block.bytes[at..at + 2].copy_from_slice(&distance.to_le_bytes());
    }
    Ok(Segment { block, functions })
}
