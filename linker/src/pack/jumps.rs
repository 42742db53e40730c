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

/// How a function or a routine is called from some segment.
#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    Near,
    /// It returns far, but lies in the same segment.
    FarWithin,
    Far,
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
    out: Encoded,
}

pub fn encode(
    code: &[Instruction],
    is_far: bool,
    reach: &dyn Fn(usize) -> Reach,
) -> Result<Encoded> {
    let mut encoder = Encoder { is_far, reach, labels: HashMap::new(), out: Encoded::default() };
    let mut is_long = vec![false; code.len()];
    let mut ends = Vec::new();
    // Once no jump has grown, one more pass writes them all with the labels where they are.
    let mut is_settled = false;
    loop {
        encoder.out = Encoded::default();
        ends.clear();
        for (instruction, &is_long) in code.iter().zip(&is_long) {
            encoder.add(instruction, is_long)?;
            ends.push(encoder.out.bytes.len());
        }
        if is_settled {
            break;
        }
        is_settled = true;
        for (at, instruction) in code.iter().enumerate() {
            if let (Op::Jump | Op::JumpIf(_) | Op::JumpByCount(_), Operand::Label(label)) =
                (instruction.op, instruction.first)
                && !is_long[at]
                && i8::try_from(encoder.labels[&label] as isize - ends[at] as isize).is_err()
            {
                is_long[at] = true;
                is_settled = false;
            }
        }
    }
    check(code, &ends, &encoder.out.bytes)?;
    Ok(encoder.out)
}

/// Tables are left out, as they are not instructions.
fn check(code: &[Instruction], ends: &[usize], bytes: &[u8]) -> Result<()> {
    let mut instructions = Vec::new();
    let mut start = 0;
    for (instruction, &end) in code.iter().zip(ends) {
        if instruction.op != Op::Entry {
            instructions.extend(&bytes[start..end]);
        }
        start = end;
    }
    x86::check_is_8086(&instructions)
}

impl Encoder<'_> {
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
        let distance = self.place(label).wrapping_sub(self.out.bytes.len() + 2);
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
