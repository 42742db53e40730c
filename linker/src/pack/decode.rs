//! Turns a compiled function into steps that can be moved, and refuses what a 386 cannot run.
//!
//! A 32-bit near call and a 16-bit far call both push four bytes. So every call and return
//! becomes a far one, and the stack frames stay as they were compiled.

use super::data::{Data, Value};
use super::elf::{CHECK_FAILED, Reference, Section, Target};
use super::step::Step;
use anyhow::{Context, Result, bail, ensure};
use iced_x86::{Code, CpuidFeature, Decoder, DecoderOptions, FlowControl};
use iced_x86::{Instruction, Mnemonic, OpKind, Register};
use std::collections::BTreeSet;

pub fn decode(number: usize, function: &Section, data: &Data) -> Result<Vec<Step>> {
    ensure!(function.bytes.len() < 0xF000, "the function is too big for one segment");
    let mut bytes = function.bytes.clone();
    for (&at, reference) in function.references.iter().filter(|(_, it)| !it.is_branch) {
        if let Value::Near(address) = data.value(reference) {
            bytes[at..][..reference.width]
                .copy_from_slice(&address.to_le_bytes()[..reference.width]);
        }
    }
    let mut placed = Vec::new();
    for instruction in Decoder::new(16, &bytes, DecoderOptions::NONE) {
        let (at, end) = (instruction.ip() as usize, instruction.next_ip() as usize);
        let mut references = function.references.range(at..end);
        let steps = references
            .try_fold(None, |_, (&at, reference)| outside(&instruction, end - at, reference, data))
            .and_then(|step| step.map_or_else(|| inside(number, instruction), |it| Ok(vec![it])))
            .with_context(|| format!("{:?} at +{at:#x}", instruction.mnemonic()).to_lowercase())?;
        placed.push((at, steps));
    }
    let mut labels = BTreeSet::new();
    for step in placed.iter().flat_map(|(_, steps)| steps) {
        if let Step::Jump(_, label) = step {
            labels.insert(*label);
        }
    }
    let mut steps = Vec::new();
    // The compiler sends what cannot happen to the end of the function.
    let end = labels.contains(&bytes.len()).then(|| (bytes.len(), vec![Step::Call(CHECK_FAILED)]));
    for (at, more) in placed.into_iter().chain(end) {
        steps.extend(labels.take(&at).map(Step::Label));
        steps.extend(more);
    }
    ensure!(labels.is_empty(), "a jump to where no instruction starts");
    Ok(steps)
}

/// The step for an instruction that names another segment, in its last `tail` bytes.
fn outside(
    instruction: &Instruction,
    tail: usize,
    reference: &Reference,
    data: &Data,
) -> Result<Option<Step>> {
    if reference.is_branch {
        let Target::Function(callee) = reference.target else { bail!("a branch into data") };
        return Ok(Some(match instruction.code() {
            Code::Call_rel32_32 => Step::Call(callee),
            code if code.is_jmp_near() || code.is_jcc_near() => {
                Step::TailCall(code.condition_code(), callee)
            }
            _ => bail!("a near call or loop, which cannot leave its segment"),
        }));
    }
    let pointer = match data.value(reference) {
        Value::Far(pointer) => pointer,
        // A loop may start before its table, and so below 0, which 16 bits cannot say.
        Value::Near(address) if reference.width == 2 && address > 0xFFFF => {
            let is_address = instruction.code() == Code::Lea_r32_m
                && instruction.memory_base() == Register::None;
            ensure!(is_address, "a 16-bit address outside the data segment");
            let load = Instruction::with2(Code::Mov_r32_imm32, instruction.op0_register(), address);
            return Ok(Some(Step::Plain(load?)));
        }
        Value::Near(_) => return Ok(None),
    };
    let is_immediate = instruction.op_kinds().any(|kind| kind == OpKind::Immediate32);
    ensure!(is_immediate && tail == 4 && reference.width == 4, "a far address used as a near one");
    Ok(Some(Step::Pointing(*instruction, pointer)))
}

fn inside(function: usize, mut instruction: Instruction) -> Result<Vec<Step>> {
    let code = instruction.code();
    let register = instruction.op0_register();
    let fit = match code {
        Code::Ud2 => return Ok(vec![Step::Call(CHECK_FAILED)]),
        Code::Bswap_r32 => return swap_bytes(register),
        Code::Nopw | Code::Nopd => return Ok(vec![]),
        // A recursive call has no relocation.
        Code::Call_rel32_32 if instruction.near_branch32() == 0 => {
            return Ok(vec![Step::Call(function)]);
        }
        _ if code.is_jcc_short_or_near() || code.is_jmp_short_or_near() => {
            let label = instruction.near_branch_target() as usize;
            return Ok(vec![Step::Jump(code.condition_code(), label)]);
        }
        Code::Call_rm32 if register != Register::None => {
            return Ok(vec![Step::CallRegister(register)]);
        }
        Code::Jmp_rm32 if register != Register::None => {
            return Ok(vec![Step::JumpRegister(register)]);
        }
        Code::Call_rm32 => Code::Call_m1616,
        Code::Jmp_rm32 => Code::Jmp_m1616,
        // LLVM writes `bsf` with a prefix that a 386 ignores, and later ones read as `tzcnt`.
        Code::Tzcnt_r32_rm32 => Code::Bsf_r32_rm32,
        Code::Tzcnt_r16_rm16 => Code::Bsf_r16_rm16,
        Code::Retnd => Code::Retfw,
        Code::Retnd_imm16 => Code::Retfw_imm16,
        Code::Iretw | Code::Retfw => code,
        _ => {
            check(&instruction)?;
            code
        }
    };
    instruction.set_code(fit);
    Ok(vec![Step::Plain(instruction)])
}

fn check(instruction: &Instruction) -> Result<()> {
    use CpuidFeature::*;
    ensure!(!instruction.is_invalid(), "bytes that are no instruction");
    for feature in instruction.cpuid_features() {
        match feature {
            INTEL8086 | INTEL186 | INTEL286 | INTEL386
                if instruction.mnemonic() != Mnemonic::Wait => {}
            INTEL8086 | FPU | FPU287 | FPU387 => {
                bail!("an x87 instruction, and a 386 may have no x87")
            }
            _ => bail!("an instruction that is newer than the 386"),
        }
    }
    if instruction.op0_register() == Register::EBP {
        let is_frame = matches!(
            (instruction.mnemonic(), instruction.op1_register()),
            (Mnemonic::Push | Mnemonic::Pop, _)
                | (Mnemonic::Mov, Register::ESP)
                | (Mnemonic::Xor, Register::EBP)
        );
        ensure!(is_frame, "EBP used for something other than the stack frame");
    }
    match instruction.flow_control() {
        FlowControl::Next | FlowControl::Interrupt => Ok(()),
        FlowControl::IndirectBranch | FlowControl::IndirectCall => {
            bail!("an indirect branch that is not through a function pointer")
        }
        FlowControl::Return => bail!("a return that does not match a 32-bit call"),
        _ => bail!("a near call or loop that the packer cannot follow"),
    }
}

/// LLVM emits `bswap` even for a 386, which lacks it.
fn swap_bytes(register: Register) -> Result<Vec<Step>> {
    let low = Instruction::with2(Code::Rol_rm16_imm8, Register::AX + register.number() as u32, 8)?;
    let halves = Instruction::with2(Code::Rol_rm32_imm8, register, 16)?;
    let (save, restore) = (Instruction::with(Code::Pushfw), Instruction::with(Code::Popfw));
    Ok([save, low, halves, low, restore].map(Step::Plain).into())
}
