//! Registers, and sets of them.

use std::ops::{BitAnd, BitOr, BitOrAssign, BitXorAssign, Sub};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Size {
    Byte,
    Word,
}

impl Size {
    pub fn bytes(self) -> u16 {
        self as u16 + 1
    }

    pub fn bits(self) -> u16 {
        8 * self.bytes()
    }

    /// The number whose every bit is set.
    pub fn ones(self) -> u16 {
        u16::MAX >> (16 - self.bits())
    }
}

/// The bytes and then the words, each in the order of their codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[rustfmt::skip]
pub enum Register {
    Al, Cl, Dl, Bl, Ah, Ch, Dh, Bh,
    Ax, Cx, Dx, Bx, Sp, Bp, Si, Di,
}

use Register::*;

impl Register {
    pub const ALL: [Register; 16] =
        [Al, Cl, Dl, Bl, Ah, Ch, Dh, Bh, Ax, Cx, Dx, Bx, Sp, Bp, Si, Di];
    /// Those that can hold a variable, the handiest first.
    pub const WORDS: [Register; 6] = [Ax, Dx, Cx, Bx, Si, Di];
    pub const BYTES: [Register; 8] = [Al, Dl, Cl, Ah, Dh, Ch, Bl, Bh];
    pub const POINTERS: [Register; 3] = [Bx, Si, Di];
    /// The words that have halves.
    pub const PAIRS: [Register; 4] = [Ax, Dx, Cx, Bx];

    pub fn of_size(size: Size) -> &'static [Register] {
        match size {
            Size::Byte => &Self::BYTES,
            Size::Word => &Self::WORDS,
        }
    }

    pub fn accumulator(size: Size) -> Register {
        Self::of_size(size)[0]
    }

    pub fn code(self) -> u8 {
        self as u8 & 7
    }

    pub fn size(self) -> Size {
        if self < Ax { Size::Byte } else { Size::Word }
    }

    /// The word that this is, or is half of.
    pub fn word(self) -> Register {
        if self < Ax { Self::ALL[8 + (self as usize & 3)] } else { self }
    }

    /// The low and the high half.
    pub fn halves(self) -> Option<[Register; 2]> {
        let code = usize::from(self.code());
        (Ax..=Bx).contains(&self).then(|| [Self::ALL[code], Self::ALL[code + 4]])
    }

    pub fn is_pointer(self) -> bool {
        matches!(self, Bx | Si | Di)
    }

    pub fn is_index(self) -> bool {
        matches!(self, Si | Di)
    }

    pub const fn set(self) -> Registers {
        Registers(match self as u16 {
            byte @ 0..8 => 1 << byte,
            pair @ 8..12 => 0x11 << (pair - 8),
            word => 1 << (word - 4),
        })
    }
}

/// A set of byte registers, of the words that have no halves, and of flags.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Registers(u16);

impl Registers {
    pub const NONE: Registers = Registers(0);
    /// AX, BX, CX and DX, which a function need not keep.
    pub const PAIRS: Registers = Registers(0xFF);
    pub const CARRY: Registers = Registers(0x1000);
    pub const OTHER_FLAGS: Registers = Registers(0x2000);
    pub const FLAGS: Registers = Registers(0x3000);

    pub fn meets(self, other: Registers) -> bool {
        self.0 & other.0 != 0
    }

    /// Whether any part of `register` is in the set.
    pub fn touches(self, register: Register) -> bool {
        self.meets(register.set())
    }

    /// The words for variables that the set touches.
    pub fn words(self) -> impl DoubleEndedIterator<Item = Register> {
        Register::WORDS.into_iter().filter(move |&word| self.touches(word))
    }
}

impl FromIterator<Register> for Registers {
    fn from_iter<T: IntoIterator<Item = Register>>(registers: T) -> Self {
        registers.into_iter().fold(Registers::NONE, |set, register| set | register.set())
    }
}

impl BitOr for Registers {
    type Output = Registers;
    fn bitor(self, other: Registers) -> Registers {
        Registers(self.0 | other.0)
    }
}

impl BitAnd for Registers {
    type Output = Registers;
    fn bitand(self, other: Registers) -> Registers {
        Registers(self.0 & other.0)
    }
}

impl Sub for Registers {
    type Output = Registers;
    fn sub(self, other: Registers) -> Registers {
        Registers(self.0 & !other.0)
    }
}

impl BitOrAssign for Registers {
    fn bitor_assign(&mut self, other: Registers) {
        self.0 |= other.0;
    }
}

impl BitXorAssign for Registers {
    fn bitxor_assign(&mut self, other: Registers) {
        self.0 ^= other.0;
    }
}
