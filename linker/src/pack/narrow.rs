//! The narrower twins of an instruction. In real mode each 32-bit operand or address
//! costs a prefix.

use iced_x86::{Code, Instruction, Mnemonic, OpKind, Register};
use std::collections::HashMap;
use std::sync::LazyLock;

/// The 16-bit twin of each 32-bit operation whose low half depends only on low halves.
static TWINS: LazyLock<HashMap<Code, Code>> = LazyLock::new(|| {
    use Mnemonic::*;
    let sums = [Mov, Movzx, Movsx, Lea, Add, Adc, Sub, Sbb, Inc, Dec, Neg, Imul];
    let logic = [And, Or, Xor, Not, Shl, Cmp, Test];
    let codes =
        Code::values().filter(|it| sums.contains(&it.mnemonic()) || logic.contains(&it.mnemonic()));
    let named: HashMap<_, _> = codes.map(|code| (format!("{code:?}"), code)).collect();
    let twin = |name: &String| named.get(&name.replace("32", "16").replace("EAX", "AX"));
    let mut twins: HashMap<_, _> =
        named.iter().filter_map(|(name, &code)| Some((code, *twin(name)?))).collect();
    twins.retain(|wide, narrow| wide != narrow && *wide != Code::Imul_rm32);
    twins.extend(
        [Code::Movzx_r32_rm16, Code::Movsx_r32_rm16].map(|code| (code, Code::Mov_r16_rm16)),
    );
    twins
});

fn low_half(register: Register) -> Register {
    if register.is_gpr32() { Register::AX + register.number() as u32 } else { register }
}

/// The same operation on the low 16 bits, if it is on a 32-bit register. Its flags may differ.
pub fn to_word(wide: &Instruction) -> Option<Instruction> {
    let mut word = *wide;
    word.set_code(*TWINS.get(&wide.code()).filter(|_| wide.op0_register().is_gpr32())?);
    for (operand, kind) in (0..).zip(wide.op_kinds()) {
        match kind {
            OpKind::Register => word.set_op_register(operand, low_half(wide.op_register(operand))),
            OpKind::Immediate32 => word.set_op_kind(operand, OpKind::Immediate16),
            OpKind::Immediate8to32 => word.set_op_kind(operand, OpKind::Immediate8to16),
            _ => {}
        }
    }
    if wide.mnemonic() == Mnemonic::Lea {
        narrow_address(&mut word);
    }
    Some(word)
}

/// The same load into the low 8 bits alone, where there is a shorter one.
pub fn to_byte(wide: &Instruction) -> Option<Instruction> {
    let register = Some(wide.op0_register()).filter(|it| it.is_gpr32() && it.number() < 4)?;
    let mut byte = *wide;
    byte.set_op0_register(Register::AL + register.number() as u32);
    match wide.code() {
        Code::Movzx_r32_rm8 | Code::Movsx_r32_rm8 => byte.set_code(Code::Mov_r8_rm8),
        Code::Mov_r32_imm32 => {
            byte.set_code(Code::Mov_r8_imm8);
            byte.set_op1_kind(OpKind::Immediate8);
        }
        _ => return None,
    }
    Some(byte)
}

/// Works out an address in 16 bits, if its registers allow that.
pub fn narrow_address(instruction: &mut Instruction) {
    use Register::{EBP, EBX, EDI, ESI, None};
    let has_address = instruction.op_kinds().any(|kind| kind == OpKind::Memory);
    if !has_address || instruction.memory_index_scale() != 1 {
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
