//! The bytes of an instruction. Jumps and calls to symbols depend on where things lie, and are
//! encoded where that is known.

use super::instruction::{Area, Instruction, Memory, Op, Operand};
use super::registers::Register::{Bp, Bx, Cl, Di, Dx, Si};
use super::registers::{Register, Size};

/// Up to the seven bytes of the longest instruction.
#[derive(Clone, Copy, Default)]
pub struct Bytes {
    bytes: [u8; 7],
    length: u8,
}

impl std::ops::Deref for Bytes {
    type Target = [u8];
    fn deref(&self) -> &[u8] {
        &self.bytes[..usize::from(self.length)]
    }
}

fn fits_signed_byte(number: u16) -> bool {
    i8::try_from(number as i16).is_ok()
}

impl Bytes {
    fn byte(mut self, byte: u8) -> Bytes {
        self.bytes[usize::from(self.length)] = byte;
        self.length += 1;
        self
    }

    fn number(self, size: Size, number: u16) -> Bytes {
        let [low, high] = number.to_le_bytes();
        match size {
            Size::Byte => self.byte(low),
            Size::Word => self.byte(low).byte(high),
        }
    }

    /// An opcode, and the byte that names an operand beside a register or a further code.
    fn with(self, opcode: u8, middle: u8, operand: Operand) -> Option<Bytes> {
        let bytes = self.byte(opcode);
        let Memory { area, base, index, offset, .. } = match operand {
            Operand::Register(other) => return Some(bytes.byte(0xC0 | middle << 3 | other.code())),
            Operand::Memory(memory) => memory,
            _ => return None,
        };
        let code = match (base, index) {
            (None, None) => return Some(bytes.byte(middle << 3 | 6).number(Size::Word, offset)),
            (Some(Bx), Some(Si)) => 0,
            (Some(Bx), Some(Di)) => 1,
            (Some(Bp), Some(Si)) => 2,
            (Some(Bp), Some(Di)) => 3,
            (None, Some(Si)) => 4,
            (None, Some(Di)) => 5,
            (Some(Bp), None) => 6,
            (Some(Bx), None) => 7,
            _ => return None,
        };
        let form = middle << 3 | code;
        // A slot has no offset yet, and nearly always gets a short one.
        Some(if offset == 0 && code != 6 && area == Area::Fixed {
            bytes.byte(form)
        } else if fits_signed_byte(offset) || area == Area::Slots {
            bytes.byte(0x40 | form).byte(offset as u8)
        } else {
            bytes.byte(0x80 | form).number(Size::Word, offset)
        })
    }
}

impl Instruction {
    /// Nothing, if the 8086 has no such instruction. An address that is not yet known is zero.
    pub fn encode(&self) -> Option<Bytes> {
        use Operand::{Number, Register as In, Segment};
        let Instruction { op, size, first, second } = *self;
        let wide = size as u8;
        let accumulator = In(Register::accumulator(size));
        let mut start = Bytes::default();
        if let Some(segment) = self.memory().and_then(|memory| memory.segment) {
            start = start.byte(0x26 | (segment as u8) << 3);
        }
        let is_word = size == Size::Word;
        Some(match (op, first, second) {
            (Op::Mov, ..) => return self.encode_move(start),
            (Op::Xchg, In(Register::Ax), In(other)) | (Op::Xchg, In(other), In(Register::Ax)) => {
                start.byte(0x90 | other.code())
            }
            (Op::Xchg, In(register), other) | (Op::Xchg, other, In(register)) => {
                start.with(0x86 | wide, register.code(), other)?
            }
            (Op::Lea, In(to), Operand::Memory(_)) => start.with(0x8D, to.code(), second)?,
            (Op::Les, In(to), Operand::Memory(_)) => start.with(0xC4, to.code(), second)?,
            (Op::Lds, In(to), Operand::Memory(_)) => start.with(0xC5, to.code(), second)?,
            (Op::Push, In(register), _) if is_word => start.byte(0x50 | register.code()),
            (Op::Pop, In(register), _) if is_word => start.byte(0x58 | register.code()),
            (Op::Push, Segment(segment), _) => start.byte(0x06 | (segment as u8) << 3),
            (Op::Pop, Segment(segment), _) => start.byte(0x07 | (segment as u8) << 3),
            (Op::Push, ..) if is_word => start.with(0xFF, 6, first)?,
            (Op::Pop, ..) if is_word => start.with(0x8F, 0, first)?,
            (Op::Alu(alu), _, Number(number)) => {
                if first == accumulator {
                    start.byte((alu as u8) << 3 | 4 | wide).number(size, number)
                } else if is_word && fits_signed_byte(number) {
                    start.with(0x83, alu as u8, first)?.byte(number as u8)
                } else {
                    start.with(0x80 | wide, alu as u8, first)?.number(size, number)
                }
            }
            (Op::Alu(alu), _, In(from)) => {
                start.with((alu as u8) << 3 | wide, from.code(), first)?
            }
            (Op::Alu(alu), In(to), _) => {
                start.with((alu as u8) << 3 | 2 | wide, to.code(), second)?
            }
            (Op::Test, _, Number(mask)) if first == accumulator => {
                start.byte(0xA8 | wide).number(size, mask)
            }
            (Op::Test, _, Number(mask)) => start.with(0xF6 | wide, 0, first)?.number(size, mask),
            (Op::Test, other, In(register)) | (Op::Test, In(register), other) => {
                start.with(0x84 | wide, register.code(), other)?
            }
            (Op::Inc, In(register), _) if is_word => start.byte(0x40 | register.code()),
            (Op::Dec, In(register), _) if is_word => start.byte(0x48 | register.code()),
            (Op::Inc, ..) => start.with(0xFE | wide, 0, first)?,
            (Op::Dec, ..) => start.with(0xFE | wide, 1, first)?,
            (Op::Not, ..) => start.with(0xF6 | wide, 2, first)?,
            (Op::Neg, ..) => start.with(0xF6 | wide, 3, first)?,
            (Op::Mul, _, Operand::None) => start.with(0xF6 | wide, 4, first)?,
            (Op::Imul, _, Operand::None) => start.with(0xF6 | wide, 5, first)?,
            (Op::Div, _, Operand::None) => start.with(0xF6 | wide, 6, first)?,
            (Op::Idiv, _, Operand::None) => start.with(0xF6 | wide, 7, first)?,
            (Op::Shift(shift), _, Number(1)) => start.with(0xD0 | wide, shift as u8, first)?,
            (Op::Shift(shift), _, In(Cl)) => start.with(0xD2 | wide, shift as u8, first)?,
            (Op::Cbw, ..) => start.byte(0x98),
            (Op::Cwd, ..) => start.byte(0x99),
            (Op::Lods, ..) => start.byte(0xAC | wide),
            (Op::Stos, ..) => start.byte(0xAA | wide),
            (Op::In, In(Register::Al), In(Dx)) => start.byte(0xEC),
            (Op::Out, In(Dx), In(Register::Al)) => start.byte(0xEE),
            (Op::Int, Number(number), _) => start.byte(0xCD).byte(number as u8),
            (Op::Bare(opcode) | Op::Data(opcode), ..) => start.byte(opcode),
            (Op::Trap, ..) => start.byte(0xCC),
            (Op::Call { .. }, Operand::Memory(_), _) => start.with(0xFF, 3, first)?,
            (Op::Jump, In(index), Operand::Label(_)) => {
                // Any offset that needs a whole word stands in for the table's.
                let table = Memory::fixed(0x8000).plus(index);
                start.byte(0x2E).with(0xFF, 4, table.into())?
            }
            (Op::Entry, ..) => start.number(Size::Word, 0),
            (Op::Label, ..) => start,
            _ => return None,
        })
    }

    fn encode_move(&self, start: Bytes) -> Option<Bytes> {
        use Operand::{Label, Memory as At, Number, Paragraph, Register as In, Segment};
        let Instruction { size, first, second, .. } = *self;
        let wide = size as u8;
        let accumulator = Register::accumulator(size);
        let is_direct = |memory: Memory| memory.base.is_none() && memory.index.is_none();
        Some(match (first, second) {
            (In(to), Number(number)) => {
                start.byte(0xB0 | wide << 3 | to.code()).number(size, number)
            }
            (In(to), Label(_) | Paragraph(_)) if size == Size::Word => {
                start.byte(0xB8 | to.code()).number(size, 0)
            }
            (At(_), Number(number)) => start.with(0xC6 | wide, 0, first)?.number(size, number),
            (In(to), At(from)) if to == accumulator && is_direct(from) => {
                start.byte(0xA0 | wide).number(Size::Word, from.offset)
            }
            (At(to), In(from)) if from == accumulator && is_direct(to) => {
                start.byte(0xA2 | wide).number(Size::Word, to.offset)
            }
            (Segment(to), _) => start.with(0x8E, to as u8, second)?,
            (_, Segment(from)) => start.with(0x8C, from as u8, first)?,
            (_, In(from)) => start.with(0x88 | wide, from.code(), first)?,
            (In(to), _) => start.with(0x8A | wide, to.code(), second)?,
            _ => return None,
        })
    }

    /// Its bytes, taking a jump to be short and a call to be near.
    pub fn length(&self) -> usize {
        match (self.encode(), self.op) {
            (Some(bytes), _) => bytes.len(),
            (None, Op::Jump | Op::JumpIf(_) | Op::JumpByCount(_)) => 2,
            (None, Op::Return) if self.first == Operand::Number(0) => 1,
            (None, _) => 3,
        }
    }
}
