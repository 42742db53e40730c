//! Gives a function's instructions their bytes. The 8086's conditional jumps are all short, so one
//! that has far to go becomes the opposite jump over a plain one.

use crate::x86::{self, Instruction, Label, Op, Operand, Paragraph};
use anyhow::{Context, Result, bail, ensure};
use std::collections::HashMap;

const PUSH_CS: u8 = 0x0E;
const JUMP_IF: u8 = 0x70;
const CALL_FAR: u8 = 0x9A;
const RETURN_AND_POP: u8 = 0xC2;
const RETURN: u8 = 0xC3;
const FAR_BIT: u8 = 0x08;
const CALL_NEAR: u8 = 0xE8;
const JUMP_NEAR: u8 = 0xE9;
const JUMP_SHORT: u8 = 0xEB;
const JUMP_NEAR_BYTES: usize = 3;

/// How a function or a routine is called from some segment.
#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    Near,
    /// It returns far, but lies in the same segment.
    FarWithin,
    Far,
}

impl Reach {
    pub fn call_bytes(self) -> usize {
        match self {
            Reach::Near => 3,
            Reach::FarWithin => 4,
            Reach::Far => 5,
        }
    }
}

/// How a jump gets to its label.
#[derive(Clone, Copy, PartialEq)]
enum Way {
    Short,
    Long,
    /// By a short jump to the long one that ends the instruction of this number.
    Through(usize),
}

/// A word that can be filled in only once everything has its place.
#[derive(Clone, Copy)]
pub enum Blank {
    /// The distance to a symbol in the same segment.
    Distance(usize),
    /// A symbol's offset, and then its segment.
    FarPointer(usize),
    /// An offset in the function, to which its start must be added.
    Own,
    Paragraph(Paragraph),
}

#[derive(Default)]
pub struct Encoded {
    pub bytes: Vec<u8>,
    pub blanks: Vec<(usize, Blank)>,
}

struct Encoder<'a> {
    is_far: bool,
    reach: &'a dyn Fn(usize) -> Reach,
    labels: HashMap<Label, usize>,
    /// Where each instruction ended in the last pass.
    ends: Vec<usize>,
    out: Encoded,
}

pub fn encode(
    code: &[Instruction],
    is_far: bool,
    reach: &dyn Fn(usize) -> Reach,
) -> Result<Encoded> {
    let (labels, ends) = (HashMap::new(), Vec::new());
    let mut encoder = Encoder { is_far, reach, labels, ends, out: Encoded::default() };
    let mut ways = vec![Way::Short; code.len()];
    let mut has_grown = true;
    while std::mem::take(&mut has_grown) {
        encoder.pass(code, &ways)?;
        for (at, instruction) in code.iter().enumerate() {
            if let Some(label) = target(instruction)
                && ways[at] == Way::Short
                && !is_near(encoder.ends[at], encoder.labels[&label])
            {
                ways[at] = Way::Long;
                has_grown = true;
            }
        }
    }
    chain(code, &encoder.ends, &mut ways);
    // One pass finds where everything is now, and the next writes the jumps there.
    encoder.pass(code, &ways)?;
    encoder.pass(code, &ways)?;
    check(code, &encoder.ends, &encoder.out.bytes)?;
    Ok(encoder.out)
}

fn target(instruction: &Instruction) -> Option<Label> {
    match (instruction.op, instruction.first) {
        (Op::Jump | Op::JumpIf(_) | Op::JumpByCount(_), Operand::Label(label)) => Some(label),
        _ => None,
    }
}

fn is_near(from: usize, to: usize) -> bool {
    i8::try_from(to as isize - from as isize).is_ok()
}

/// Lets a long branch use a long jump to the same label, if one is near. That brings nothing further
/// apart, so every short jump still reaches.
fn chain(code: &[Instruction], ends: &[usize], ways: &mut [Way]) {
    let long: Vec<_> = (0..code.len()).filter(|&at| ways[at] == Way::Long).collect();
    let mut is_used = vec![false; code.len()];
    for &at in &long {
        let can_serve = |&&other: &&usize| {
            let island = ends[other] - JUMP_NEAR_BYTES;
            other != at
                && ways[other] == Way::Long
                && target(&code[other]) == target(&code[at])
                && is_near(ends[at], island)
        };
        if !is_used[at]
            && matches!(code[at].op, Op::JumpIf(_))
            && let Some(&other) = long.iter().filter(can_serve).max_by_key(|&&it| is_used[it])
        {
            ways[at] = Way::Through(other);
            is_used[other] = true;
        }
    }
}

/// Tables and texts are left out, as they are not instructions.
fn check(code: &[Instruction], ends: &[usize], bytes: &[u8]) -> Result<()> {
    let mut instructions = Vec::new();
    let mut start = 0;
    for (instruction, &end) in code.iter().zip(ends) {
        if !matches!(instruction.op, Op::Entry | Op::Data(_)) {
            instructions.extend(&bytes[start..end]);
        }
        start = end;
    }
    x86::check_is_8086(&instructions)
}

impl Encoder<'_> {
    fn pass(&mut self, code: &[Instruction], ways: &[Way]) -> Result<()> {
        self.out = Encoded::default();
        let mut ends = Vec::new();
        for (instruction, &way) in code.iter().zip(ways) {
            match (instruction.op, way) {
                (Op::JumpIf(condition), Way::Through(other)) => {
                    self.jump_to(JUMP_IF | condition as u8, self.ends[other] - JUMP_NEAR_BYTES);
                }
                _ => self.add(instruction, way == Way::Long)?,
            }
            ends.push(self.out.bytes.len());
        }
        self.ends = ends;
        Ok(())
    }

    fn add(&mut self, instruction: &Instruction, is_long: bool) -> Result<()> {
        match (instruction.op, instruction.first) {
            (Op::Label, Operand::Label(label)) => {
                _ = self.labels.insert(label, self.out.bytes.len())
            }
            (Op::Jump, Operand::Label(label)) if is_long => self.jump_near(label),
            (Op::Jump, Operand::Label(label)) => self.jump_short(JUMP_SHORT, label),
            (Op::JumpIf(condition), Operand::Label(label)) if is_long => {
                self.out.bytes.extend([JUMP_IF | condition.opposite() as u8, 3]);
                self.jump_near(label);
            }
            (Op::JumpIf(condition), Operand::Label(label)) => {
                self.jump_short(JUMP_IF | condition as u8, label)
            }
            (Op::JumpByCount(opcode), Operand::Label(label)) => {
                ensure!(!is_long, "a `loop` or a `jcxz` has too far to go");
                self.jump_short(opcode, label);
            }
            (op, Operand::Symbol(symbol)) => self.call(op, symbol as usize)?,
            (Op::Return, Operand::Number(arguments)) => {
                let opcode = if arguments == 0 { RETURN } else { RETURN_AND_POP };
                self.out.bytes.push(if self.is_far { opcode | FAR_BIT } else { opcode });
                if arguments > 0 {
                    self.out.bytes.extend(arguments.to_le_bytes());
                }
            }
            _ => self.plain(instruction)?,
        }
        Ok(())
    }

    fn plain(&mut self, instruction: &Instruction) -> Result<()> {
        let bytes =
            instruction.encode().with_context(|| format!("the 8086 has no {instruction:?}"))?;
        self.out.bytes.extend(&*bytes);
        let last_word = self.out.bytes.len().saturating_sub(2);
        match (instruction.first, instruction.second) {
            (Operand::Label(label), _) | (_, Operand::Label(label)) => {
                let offset = self.place(label) as u16;
                self.out.bytes[last_word..].copy_from_slice(&offset.to_le_bytes());
                self.out.blanks.push((last_word, Blank::Own));
            }
            (_, Operand::Paragraph(which)) => {
                self.out.blanks.push((last_word, Blank::Paragraph(which)))
            }
            _ => {}
        }
        Ok(())
    }

    fn place(&self, label: Label) -> usize {
        self.labels.get(&label).copied().unwrap_or(0)
    }

    fn jump_short(&mut self, opcode: u8, label: Label) {
        self.jump_to(opcode, self.place(label));
    }

    fn jump_to(&mut self, opcode: u8, place: usize) {
        let distance = place.wrapping_sub(self.out.bytes.len() + 2);
        self.out.bytes.extend([opcode, distance as u8]);
    }

    fn jump_near(&mut self, label: Label) {
        let distance = self.place(label).wrapping_sub(self.out.bytes.len() + 3);
        self.out.bytes.push(JUMP_NEAR);
        self.out.bytes.extend((distance as u16).to_le_bytes());
    }

    fn call(&mut self, op: Op, symbol: usize) -> Result<()> {
        let (opcodes, blank, room): (&[u8], _, _) = match (op, (self.reach)(symbol)) {
            (Op::Jump, Reach::Near) => (&[JUMP_NEAR], Blank::Distance(symbol), 2),
            (Op::Jump, _) => bail!("a routine can only call a function, not jump to it"),
            (_, Reach::Near) => (&[CALL_NEAR], Blank::Distance(symbol), 2),
            (_, Reach::FarWithin) => (&[PUSH_CS, CALL_NEAR], Blank::Distance(symbol), 2),
            (_, Reach::Far) => (&[CALL_FAR], Blank::FarPointer(symbol), 4),
        };
        self.out.bytes.extend(opcodes);
        self.out.blanks.push((self.out.bytes.len(), blank));
        self.out.bytes.resize(self.out.bytes.len() + room, 0);
        Ok(())
    }
}
