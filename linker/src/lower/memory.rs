//! Addresses, loads, stores, and moves of whole blocks.

use super::integers::{Integer, sizes_of};
use super::lowering::{Lowered, Lowering};
use crate::llvm::{Kind, Type, Value};
use crate::low::Operand::{Memory, Number, Undefined};
use crate::low::{Address, Instruction, Op, Operand};
use crate::x86::Size::{Byte, Word};
use crate::x86::{Alu, Size};
use anyhow::Result;

/// A block of up to so many bytes is moved without a call: the second figure holds in a loop.
const MOST_MOVED_IN_LINE: [u16; 2] = [4, 8];

/// The offset of each part of a type, its size, and the size that it has in memory.
fn layout(ty: &Type) -> Vec<(u16, Size, Size)> {
    let mut parts = Vec::new();
    for (start, bits) in ty.scalars() {
        for (word, size) in sizes_of(bits).into_iter().enumerate() {
            let stored = if bits - 16 * word as u32 <= 8 { Byte } else { Word };
            parts.push(((start + 2 * word) as u16, size, stored));
        }
    }
    parts
}

/// The words, and perhaps the last byte, of a block.
fn pieces(length: u16) -> impl Iterator<Item = (u16, Size)> {
    (0..length).step_by(2).map(move |at| (at, if at + 1 == length { Byte } else { Word }))
}

impl Lowering<'_> {
    pub fn address(&mut self, pointer: &Value) -> Result<Address> {
        if let Lowered::Local(address) = self.lowered(pointer)? {
            return Ok(address);
        }
        let word = self.parts(pointer)?[0];
        Ok(self.builder.address(word))
    }

    /// A pointer as a call takes it, which can form the address as it loads its register.
    pub fn pointer_argument(&mut self, pointer: &Value) -> Result<Operand> {
        Ok(match self.address(pointer)? {
            _ if pointer.kind == Kind::Undefined => Undefined,
            Address { is_local: false, base: None, offset, .. } => Number(offset),
            Address { is_local: false, base: Some(base), offset: 0, .. } => Operand::Variable(base),
            address => Operand::Address(address),
        })
    }

    pub fn element(&mut self, operands: &[Value], offset: u16, strides: &[u16]) -> Result<Lowered> {
        let mut address = self.address(&operands[0])?.plus(offset);
        for (index, &stride) in operands[1..].iter().zip(strides) {
            let index = self.integer(index)?;
            let mut index = self.builder.resize(&index, 16, true).parts[0];
            if let sum @ Address { is_local: false, base: Some(term), .. } =
                self.builder.address(index)
            {
                index = Operand::Variable(term);
                address = address.plus(sum.offset.wrapping_mul(stride));
            }
            let scaled = self.builder.multiply(Word, index, Number(stride));
            let base = address.base.map_or(Number(0), Operand::Variable);
            match scaled {
                Number(bytes) => address = address.plus(bytes),
                _ => address.base = self.builder.binary(Alu::Add, Word, scaled, base).variable(),
            }
        }
        Ok(match address {
            Address { is_local: true, base: None, .. } => Lowered::Local(address),
            _ => Lowered::Parts(vec![self.builder.word_of(address)]),
        })
    }

    pub fn fetch(&mut self, address: Address, size: Size) -> Operand {
        self.builder.perform(Op::Move, &[size], &[Memory(address)])[0]
    }

    pub fn put(&mut self, address: Address, size: Size, value: Operand) {
        if value != Undefined {
            self.builder.add(Instruction::action(Op::Store(size), &[Memory(address), value]));
        }
    }

    pub fn load(&mut self, ty: &Type, pointer: &Value) -> Result<Vec<Operand>> {
        let address = self.address(pointer)?;
        let mut parts = Vec::new();
        for (at, size, stored) in layout(ty) {
            let part = self.fetch(address.plus(at), stored);
            parts.push(if size == stored { part } else { self.builder.pack(part, Number(0)) });
        }
        Ok(match ty.bits() {
            0 => parts,
            bits => self.builder.trim(Integer { parts, bits }).parts,
        })
    }

    pub fn store(&mut self, value: &Value, pointer: &Value) -> Result<Lowered> {
        let parts = self.parts(value)?;
        let address = self.address(pointer)?;
        for ((at, size, stored), part) in layout(&value.ty).into_iter().zip(parts) {
            let part = if size == stored { part } else { self.builder.halves(part)[0] };
            self.put(address.plus(at), stored, part);
        }
        Ok(Lowered::NOTHING)
    }

    /// The length of a block as a word, and whether it is short enough to do without a call.
    fn length(&mut self, length: &Value) -> Result<(Operand, Option<u16>)> {
        let length = self.integer(length)?;
        let word = self.builder.resize(&length, 16, false).parts[0];
        let most = MOST_MOVED_IN_LINE[usize::from(self.is_in_loop())];
        Ok((word, word.number().filter(|&bytes| bytes <= most)))
    }

    pub fn copy(
        &mut self,
        to: &Value,
        from: &Value,
        length: &Value,
        may_overlap: bool,
    ) -> Result<Lowered> {
        let (length, short) = self.length(length)?;
        let Some(short) = short else {
            let arguments = [self.pointer_argument(to)?, self.pointer_argument(from)?, length];
            self.builder.routine(
                if may_overlap { "move_bytes" } else { "copy_bytes" },
                &arguments,
                0,
            );
            return Ok(Lowered::NOTHING);
        };
        let (to, from) = (self.address(to)?, self.address(from)?);
        let mut waiting = Vec::new();
        for (at, size) in pieces(short) {
            waiting.push((at, size, self.fetch(from.plus(at), size)));
            if !may_overlap || at + size.bytes() == short {
                for (at, size, value) in waiting.drain(..) {
                    self.put(to.plus(at), size, value);
                }
            }
        }
        Ok(Lowered::NOTHING)
    }

    pub fn fill(&mut self, to: &Value, byte: &Value, length: &Value) -> Result<Lowered> {
        let byte = self.parts(byte)?[0];
        match (self.length(length)?, byte) {
            (_, Undefined) => {}
            ((_, Some(short)), Number(byte)) => {
                let to = self.address(to)?;
                for (at, size) in pieces(short) {
                    self.put(to.plus(at), size, Number((byte * 0x101) & size.ones()));
                }
            }
            ((length, _), _) => {
                let arguments = [self.pointer_argument(to)?, byte, length];
                let sizes = [(Word, false), (Byte, false), (Word, false)];
                self.builder.routine_of("fill_bytes", &sizes, &arguments, 0);
            }
        }
        Ok(Lowered::NOTHING)
    }
}
