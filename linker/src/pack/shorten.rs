//! Replaces instructions by shorter ones that do the same in one 64 KB segment.

use super::elf::START;
use super::live::{self, Parts};
use super::narrow::{narrow_address, to_word};
use super::stack::Frame;
use super::step::Step;
use super::widths;
use iced_x86::{Code, Instruction, Mnemonic, Register};
use std::collections::BTreeSet;

pub fn shorten(program: &mut [Vec<Step>], frames: &[Frame], pointed_at: &BTreeSet<usize>) {
    for (steps, frame) in program.iter_mut().zip(frames) {
        narrow_addresses(steps, frame);
    }
    let live = live::narrow(program, pointed_at);
    // The start-up code is what makes the upper halves of ESP and EBP zero.
    for (steps, live) in program.iter_mut().zip(live).skip(START + 1) {
        widths::narrow(steps, &live);
        let is_idle = |it| copies(&it).is_some_and(|(to, from)| to == from);
        steps.retain(|step| !matches!(*step, Step::Plain(it) if is_idle(it)));
    }
    // The last pass may have come to rely on zeros that seemed dead, so this looks afresh.
    let live = live::narrow(program, pointed_at);
    for (step, live) in program.iter_mut().flatten().zip(live.concat()) {
        if let Step::Plain(it) = step {
            *it = exchange(it, live).unwrap_or(*it);
        }
    }
}

/// The two registers of a move between general registers.
fn copies(it: &Instruction) -> Option<(Register, Register)> {
    let registers = (it.op0_register(), it.op1_register());
    (it.mnemonic() == Mnemonic::Mov && registers.0.is_gpr() && registers.1.is_gpr())
        .then_some(registers)
}

/// An exchange with the accumulator is a byte shorter than a move, and will do if the
/// source is dead.
fn exchange(it: &Instruction, live: Parts) -> Option<Instruction> {
    let (to, from) = copies(it).filter(|&(_, from)| live & live::parts(from) == 0)?;
    let (accumulator, other) = (to.min(from), to.max(from));
    let code = match accumulator {
        Register::AX => Code::Xchg_r16_AX,
        Register::EAX => Code::Xchg_r32_EAX,
        _ => return None,
    };
    Instruction::with2(code, other, accumulator).ok()
}

/// Whatever is read or written is under 64 KB, and so is the stack.
fn narrow_addresses(steps: &mut [Step], frame: &Frame) {
    let locals = -(frame.bytes as i32)..=64;
    for step in steps {
        let (Step::Plain(it) | Step::Pointing(it, _)) = step else { continue };
        let is_local = (it.memory_base(), it.memory_index()) == (Register::EBP, Register::None)
            && locals.contains(&(it.memory_displacement32() as i32));
        // Any other `lea` may be plain arithmetic, which needs all 32 bits.
        if it.mnemonic() != Mnemonic::Lea || is_local {
            narrow_address(it);
        }
        // Only the start-up code loads a number into ESP, and that must clear the upper half.
        if it.op0_register() == Register::ESP && it.code() != Code::Mov_r32_imm32 {
            *it = to_word(it).unwrap_or(*it);
        }
    }
}
