//! Assembles hand-written routines, in a small part of NASM's syntax.
//!
//! A label in the first column starts a routine, which must not run on into the next. A label that
//! starts with a dot belongs to its routine. `NAME equ 5` names a number for the whole file.
//! `db` takes numbers, or one text in quotes.

use super::instruction::*;
use super::registers::{Register, Registers, Size};
use anyhow::{Context, Result, bail, ensure};
use std::collections::HashMap;

/// The text of one routine.
pub struct Source<'a> {
    pub name: &'a str,
    lines: Vec<&'a str>,
    constants: Vec<(&'a str, &'a str)>,
}

/// What a routine can name outside its file.
#[derive(Default)]
pub struct Names {
    /// Constants, and the addresses of statics.
    pub numbers: HashMap<String, u16>,
    pub symbols: HashMap<String, Symbol>,
}

pub fn split_routines(text: &str) -> Result<Vec<Source<'_>>> {
    let mut routines: Vec<Source> = Vec::new();
    let mut constants = Vec::new();
    for line in text.lines() {
        let line = line.split(';').next().unwrap_or_default().trim();
        if let Some((name, value)) = line.split_once(" equ ") {
            constants.push((name.trim(), value));
        } else if let Some(name) = line.strip_suffix(':').filter(|name| !name.starts_with('.')) {
            routines.push(Source { name, lines: Vec::new(), constants: Vec::new() });
        } else if !line.is_empty() {
            let routine = routines.last_mut();
            routine.with_context(|| format!("`{line}` is in no routine"))?.lines.push(line);
        }
    }
    for routine in &mut routines {
        routine.constants.clone_from(&constants);
    }
    Ok(routines)
}

pub fn assemble(source: &Source, names: &Names) -> Result<Vec<Instruction>> {
    let assembler = Assembler { source, names };
    let mut code = Vec::new();
    for line in &source.lines {
        assembler.line(line, &mut code).with_context(|| format!("at `{line}`"))?;
    }
    const RETF: u8 = 0xCB;
    const IRET: u8 = 0xCF;
    let last = code.last().map(|last| last.op);
    let ends = matches!(
        last,
        Some(Op::Return | Op::Jump | Op::Trap | Op::Data(_) | Op::Bare(RETF | IRET))
    );
    ensure!(ends, "the routine runs on past its end");
    Ok(code)
}

const ALUS: [Alu; 8] =
    [Alu::Add, Alu::Or, Alu::Adc, Alu::Sbb, Alu::And, Alu::Sub, Alu::Xor, Alu::Cmp];
const SHIFTS: [Shift; 7] =
    [Shift::Rol, Shift::Ror, Shift::Rcl, Shift::Rcr, Shift::Shl, Shift::Shr, Shift::Sar];
const SEGMENTS: [Segment; 4] = [Segment::Es, Segment::Cs, Segment::Ss, Segment::Ds];
#[rustfmt::skip]
const PLAIN: [Op; 21] = [
    Op::Mov, Op::Xchg, Op::Lea, Op::Lds, Op::Les, Op::Push, Op::Pop, Op::Test, Op::Inc, Op::Dec,
    Op::Not, Op::Neg, Op::Mul, Op::Imul, Op::Div, Op::Idiv, Op::Cbw, Op::Cwd, Op::In, Op::Out,
    Op::Int,
];
#[rustfmt::skip]
const BARE: [(&str, u8); 21] = [
    ("pushf", 0x9C), ("popf", 0x9D), ("movsb", 0xA4), ("movsw", 0xA5), ("cmpsb", 0xA6),
    ("cmpsw", 0xA7), ("scasb", 0xAE), ("retf", 0xCB), ("iret", 0xCF), ("repne", 0xF2),
    ("rep", 0xF3), ("repe", 0xF3), ("hlt", 0xF4), ("cmc", 0xF5), ("clc", 0xF8), ("stc", 0xF9),
    ("cli", 0xFA), ("sti", 0xFB), ("cld", 0xFC), ("std", 0xFD), ("nop", 0x90),
];

/// The one of `all` whose name in Rust is `name`, but for its capital.
fn by_name<T: std::fmt::Debug + Copy>(all: &[T], name: &str) -> Option<T> {
    all.iter().copied().find(|it| format!("{it:?}").to_lowercase() == name)
}

fn op(mnemonic: &str) -> Option<Op> {
    Some(match mnemonic {
        "lodsb" | "lodsw" => Op::Lods,
        "stosb" | "stosw" => Op::Stos,
        "int3" => Op::Trap,
        "call" => Op::Call { reads: Registers::PAIRS, writes: Registers::NONE },
        "ret" => Op::Return,
        "jmp" => Op::Jump,
        "loop" => Op::JumpByCount(0xE2),
        "jcxz" => Op::JumpByCount(0xE3),
        "jo" => Op::JumpIf(Condition::Overflow),
        "jb" | "jc" => Op::JumpIf(Condition::Below),
        "jae" | "jnc" => Op::JumpIf(Condition::AboveOrEqual),
        "je" | "jz" => Op::JumpIf(Condition::Equal),
        "jne" | "jnz" => Op::JumpIf(Condition::NotEqual),
        "jbe" => Op::JumpIf(Condition::BelowOrEqual),
        "ja" => Op::JumpIf(Condition::Above),
        "js" => Op::JumpIf(Condition::Sign),
        "jns" => Op::JumpIf(Condition::NoSign),
        "jl" => Op::JumpIf(Condition::Less),
        "jge" => Op::JumpIf(Condition::GreaterOrEqual),
        "jle" => Op::JumpIf(Condition::LessOrEqual),
        "jg" => Op::JumpIf(Condition::Greater),
        _ => by_name(&PLAIN, mnemonic)
            .or(by_name(&ALUS, mnemonic).map(Op::Alu))
            .or(by_name(&SHIFTS, mnemonic).map(Op::Shift))
            .or(BARE.iter().find(|it| it.0 == mnemonic).map(|it| Op::Bare(it.1)))?,
    })
}

struct Assembler<'a> {
    source: &'a Source<'a>,
    names: &'a Names,
}

impl Assembler<'_> {
    fn line(&self, line: &str, code: &mut Vec<Instruction>) -> Result<()> {
        if let Some(label) = line.strip_suffix(':') {
            code.push(Instruction::unary(Op::Label, self.operand(label)?));
            return Ok(());
        }
        let (mnemonic, rest) = line.split_once(' ').unwrap_or((line, ""));
        if mnemonic == "db" {
            let bytes = match rest.strip_prefix('"').and_then(|it| it.strip_suffix('"')) {
                Some(text) => text.as_bytes().to_vec(),
                None => {
                    let numbers = rest.split(',').map(|it| Ok(self.number(it.trim())? as u8));
                    numbers.collect::<Result<_>>()?
                }
            };
            code.extend(bytes.into_iter().map(|byte| Instruction::bare(Op::Data(byte))));
            return Ok(());
        }
        let op = op(mnemonic).context("there is no such instruction")?;
        if mnemonic.starts_with("rep") {
            code.push(Instruction::bare(op));
            return self.line(rest, code);
        }
        let (first, second) = rest.split_once(',').unwrap_or((rest, ""));
        let mut instruction =
            Instruction::new(op, Size::Word, self.operand(first)?, self.operand(second)?);
        if op == Op::Return && rest.is_empty() {
            instruction.first = Operand::Number(0);
        }
        let mut sizes = Vec::new();
        sizes.extend((rest.contains("byte ") || mnemonic.ends_with("sb")).then_some(Size::Byte));
        sizes.extend(rest.contains("word ").then_some(Size::Word));
        sizes.extend(instruction.first.register().map(Register::size));
        if !matches!(op, Op::Shift(_) | Op::In | Op::Out) {
            sizes.extend(instruction.second.register().map(Register::size));
        }
        let names_segment = |operand| matches!(operand, Operand::Segment(_));
        if names_segment(instruction.first) || names_segment(instruction.second) {
            sizes.push(Size::Word);
        }
        sizes.dedup();
        match sizes[..] {
            [size] => instruction.size = size,
            [] => ensure!(instruction.memory().is_none(), "say `byte` or `word`"),
            _ => bail!("the operands differ in size"),
        }
        let is_valid = match (op, instruction.first) {
            (Op::Jump | Op::JumpIf(_) | Op::JumpByCount(_), Operand::Label(_)) => true,
            (Op::Jump | Op::Call { .. }, Operand::Symbol(_)) => true,
            (Op::Return, Operand::Number(_)) => true,
            _ => instruction.encode().is_some(),
        };
        ensure!(is_valid, "the 8086 has no such form");
        code.push(instruction);
        Ok(())
    }

    fn operand(&self, text: &str) -> Result<Operand> {
        let text = text.trim().trim_start_matches("byte ").trim_start_matches("word ");
        if let Some(inside) = text.strip_prefix('[').and_then(|it| it.strip_suffix(']')) {
            return self.memory(inside).map(Operand::Memory);
        }
        if text.starts_with('.') {
            let place = self.source.lines.iter().position(|it| it.strip_suffix(':') == Some(text));
            return Ok(Operand::Label(place.context("there is no such label")? as Label));
        }
        let named = match text {
            "" => Some(Operand::None),
            "FIRST_CODE_SEGMENT" => Some(Operand::Paragraph(Paragraph::FirstCode)),
            "DATA_SEGMENT" => Some(Operand::Paragraph(Paragraph::Data)),
            _ => by_name(&Register::ALL, text)
                .map(Operand::Register)
                .or(by_name(&SEGMENTS, text).map(Operand::Segment))
                .or(self.names.symbols.get(text).copied().map(Operand::Symbol)),
        };
        match named {
            Some(operand) => Ok(operand),
            None => self.sum(text, &mut |_| bail!("a register is added to")).map(Operand::Number),
        }
    }

    fn memory(&self, text: &str) -> Result<Memory> {
        let mut memory = Memory::fixed(0);
        let mut address = text;
        if let Some((segment, rest)) = text.split_once(':') {
            memory.segment = Some(by_name(&SEGMENTS, segment).context("no such segment")?);
            address = rest;
        }
        memory.offset = self.sum(address, &mut |register| {
            let place = if register.is_index() { &mut memory.index } else { &mut memory.base };
            ensure!(place.replace(register).is_none(), "the 8086 has no such address");
            Ok(())
        })?;
        Ok(memory)
    }

    /// Adds up terms such as `bx + 2 * SIZE - 1`, handing over the registers.
    fn sum(&self, text: &str, add: &mut dyn FnMut(Register) -> Result<()>) -> Result<u16> {
        let mut sum = 0_u16;
        for term in text.replace('-', "+-").split('+').map(str::trim).filter(|it| !it.is_empty()) {
            if let Some(register) = by_name(&Register::ALL, term) {
                add(register)?;
                continue;
            }
            let mut product = if term.starts_with('-') { u16::MAX } else { 1 };
            for factor in term.trim_start_matches('-').split('*') {
                product = product.wrapping_mul(self.number(factor.trim())?);
            }
            sum = sum.wrapping_add(product);
        }
        Ok(sum)
    }

    fn number(&self, text: &str) -> Result<u16> {
        if let Some((_, value)) = self.source.constants.iter().find(|it| it.0 == text) {
            return self.sum(value, &mut |_| bail!("a constant names a register"));
        }
        let number = match text.strip_prefix("0x") {
            Some(digits) => u16::from_str_radix(digits, 16).ok(),
            None => text.parse().ok().or(self.names.numbers.get(text).copied()),
        };
        number.with_context(|| format!("`{text}` is unknown"))
    }
}
