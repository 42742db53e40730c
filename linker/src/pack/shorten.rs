//! Replaces instructions by shorter ones that do the same in one 64 KB segment.

use super::decode::Step;
use iced_x86::{Code, Instruction, Mnemonic, OpKind, Register};

pub fn shorten(steps: &mut [Step], frame_bytes: usize) {
    let has_frame = steps.iter().any(|step| matches!(step, Step::Plain(it) if sets_frame(it)));
    for step in steps {
        if let Step::Plain(instruction) | Step::Pointing(instruction, _) = step {
            let locals = -(frame_bytes as i32)..=64;
            let is_local = has_frame
                && instruction.memory_base() == Register::EBP
                && instruction.memory_index() == Register::None
                && locals.contains(&(instruction.memory_displacement32() as i32));
            // Any other `lea` may be plain arithmetic, which needs all 32 bits.
            if instruction.mnemonic() != Mnemonic::Lea || is_local {
                narrow_address(instruction);
            }
            narrow_stack_pointer(instruction);
        }
    }
}

fn sets_frame(it: &Instruction) -> bool {
    (it.code(), it.op0_register(), it.op1_register())
        == (Code::Mov_rm32_r32, Register::EBP, Register::ESP)
}

pub fn low_half(register: Register) -> Register {
    if register.is_gpr32() { Register::AX + register.number() as u32 } else { register }
}

/// An address that is used is under 64 KB, so 16-bit arithmetic gives the same one.
fn narrow_address(instruction: &mut Instruction) {
    use Register::{EBP, EBX, EDI, ESI, None};
    if !instruction.op_kinds().any(|kind| kind == OpKind::Memory)
        || instruction.memory_index_scale() != 1
    {
        return;
    }
    let (base, index) = match (instruction.memory_base(), instruction.memory_index()) {
        (base @ (None | EBX | EBP | ESI | EDI), None) => (base, None),
        (base @ (EBX | EBP), index @ (ESI | EDI)) | (index @ (ESI | EDI), base @ (EBX | EBP)) => {
            (base, index)
        }
        _ => return,
    };
    let displacement = instruction.memory_displacement32() as i16;
    instruction.set_memory_base(low_half(base));
    instruction.set_memory_index(low_half(index));
    instruction.set_memory_displacement32(u32::from(displacement as u16));
    instruction.set_memory_displ_size(match displacement {
        _ if base == None => 2,
        0 => 0,
        -128..128 => 1,
        _ => 2,
    });
}

/// The upper half of ESP is always zero, and the flags of a sum on it are never read.
fn narrow_stack_pointer(instruction: &mut Instruction) {
    if instruction.op0_register() != Register::ESP {
        return;
    }
    let (code, kind) = match instruction.code() {
        Code::Add_rm32_imm8 => (Code::Add_rm16_imm8, OpKind::Immediate8to16),
        Code::Sub_rm32_imm8 => (Code::Sub_rm16_imm8, OpKind::Immediate8to16),
        Code::Add_rm32_imm32 => (Code::Add_rm16_imm16, OpKind::Immediate16),
        Code::Sub_rm32_imm32 => (Code::Sub_rm16_imm16, OpKind::Immediate16),
        _ => return,
    };
    instruction.set_code(code);
    instruction.set_op0_register(Register::SP);
    instruction.set_op1_kind(kind);
}
