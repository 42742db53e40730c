//! Where arguments and results travel.
//!
//! A function keeps SI, DI and BP, and pops its own arguments. Which of AX, BX, CX and DX it keeps
//! is found when it is compiled.

use crate::x86::Register::{Ax, Bx, Cx, Di, Dx, Si};
use crate::x86::{Register, Registers, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Passing {
    In(Register),
    /// In a word of the stack, so many bytes above the return address.
    OnStack(Size, u16),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    /// A hand-written routine takes each byte or word in the next of AX, DX, CX and BX.
    Routine,
    /// A function that is called through a pointer is known only by the sizes of its arguments.
    Pointed,
    /// Any other takes its pointers in registers that can be addresses.
    Direct,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Convention {
    pub arguments: Vec<Passing>,
    pub results: Vec<Register>,
    pub stack_bytes: u16,
}

/// Registers that are still to be given out.
struct Supply {
    words: Vec<Register>,
    half: Option<Register>,
    packs_bytes: bool,
}

impl Supply {
    fn take(&mut self, size: Size) -> Option<Register> {
        if size == Size::Byte && self.half.is_some() {
            return self.half.take();
        }
        let at = self.words.iter().position(|it| size == Size::Word || it.halves().is_some())?;
        let word = self.words.remove(at);
        match (size, word.halves()) {
            (Size::Byte, Some([low, high])) => {
                self.half = self.packs_bytes.then_some(high);
                Some(low)
            }
            _ => Some(word),
        }
    }

    fn take_pointer(&mut self, wanted: &[Register]) -> Option<Register> {
        let register = *wanted.iter().find(|it| self.words.contains(it))?;
        self.words.retain(|&it| it != register);
        Some(register)
    }
}

impl Convention {
    /// Each argument is a size, and whether it is a pointer.
    pub fn new(style: Style, arguments: &[(Size, bool)], results: &[Size]) -> Convention {
        let packs_bytes = style != Style::Routine;
        let (words, pointers): (_, &[_]) = match style {
            Style::Routine => (vec![Ax, Dx, Cx, Bx], &[]),
            Style::Pointed => (vec![Bx, Ax, Dx, Cx], &[]),
            Style::Direct => (vec![Ax, Dx, Cx, Bx, Si, Di], &[Si, Bx]),
        };
        let mut supply = Supply { words, half: None, packs_bytes };
        let mut registers = Vec::new();
        for &(_, is_pointer) in arguments {
            registers.push(if is_pointer { supply.take_pointer(pointers) } else { None });
        }
        let mut convention =
            Convention { arguments: Vec::new(), results: Vec::new(), stack_bytes: 0 };
        for (&(size, _), register) in arguments.iter().zip(registers) {
            convention.arguments.push(match register.or_else(|| supply.take(size)) {
                Some(register) => Passing::In(register),
                None => {
                    convention.stack_bytes += 2;
                    Passing::OnStack(size, convention.stack_bytes - 2)
                }
            });
        }
        let mut supply = Supply { words: vec![Ax, Dx, Cx, Bx], half: None, packs_bytes };
        convention.results.extend(results.iter().map_while(|&size| supply.take(size)));
        convention
    }

    pub fn result_registers(&self) -> Registers {
        self.results.iter().copied().collect()
    }
}

impl Passing {
    pub fn size(self) -> Size {
        match self {
            Passing::In(register) => register.size(),
            Passing::OnStack(size, _) => size,
        }
    }
}
