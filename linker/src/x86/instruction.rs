//! An instruction before it has an address. Only the 8086's own can be written down.

use super::registers::{Register, Registers, Size};

/// A function or a hand-written routine.
pub type Symbol = u32;
/// A place inside one function.
pub type Label = u32;

/// In the order of their codes, as are the three enums below.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Alu {
    Add,
    Or,
    Adc,
    Sbb,
    And,
    Sub,
    Xor,
    Cmp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Shift {
    Rol,
    Ror,
    Rcl,
    Rcr,
    Shl,
    Shr,
    Sar = 7,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Segment {
    Es,
    Cs,
    Ss,
    Ds,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Condition {
    Overflow,
    NoOverflow,
    Below,
    AboveOrEqual,
    Equal,
    NotEqual,
    BelowOrEqual,
    Above,
    Sign,
    NoSign,
    Less = 12,
    GreaterOrEqual,
    LessOrEqual,
    Greater,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Op {
    Mov,
    Xchg,
    Lea,
    Lds,
    Les,
    Push,
    Pop,
    Alu(Alu),
    Test,
    Inc,
    Dec,
    Not,
    Neg,
    Mul,
    Imul,
    Div,
    Idiv,
    Shift(Shift),
    Cbw,
    Cwd,
    Lods,
    Stos,
    In,
    Out,
    Int,
    /// One byte that only hand-written code uses, such as `cli` or `movsw`.
    Bare(u8),
    /// A failed check: `int3`.
    Trap,
    /// To a symbol, or through a far pointer in memory. The second operand is the bytes of arguments.
    Call {
        reads: Registers,
        writes: Registers,
    },
    /// Near or far, as the function turns out to be. The operand is the bytes of arguments.
    Return,
    /// To a label, to a symbol, or through the table at the label that is the second operand.
    Jump,
    JumpIf(Condition),
    /// `loop`, `jcxz` and their kin, by opcode. They have no long form.
    JumpByCount(u8),
    /// Not an instruction: it marks a place.
    Label,
    /// Not an instruction: the address of a label, in a table.
    Entry,
    /// Not an instruction: a byte of a routine's own.
    Data(u8),
}

/// What an offset counts from, until the stack frame is laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Area {
    Fixed,
    /// Variables that have no register. No pointer reaches them.
    Slots,
    /// The function's allocas.
    Locals,
    /// Arguments on the stack.
    Arguments,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Memory {
    pub segment: Option<Segment>,
    pub area: Area,
    /// BX or BP.
    pub base: Option<Register>,
    /// SI or DI.
    pub index: Option<Register>,
    pub offset: u16,
}

/// A segment's number, which DOS adjusts as it loads the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Paragraph {
    FirstCode,
    Data,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Operand {
    None,
    Register(Register),
    Segment(Segment),
    Number(u16),
    Memory(Memory),
    Label(Label),
    Symbol(Symbol),
    Paragraph(Paragraph),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Instruction {
    pub op: Op,
    pub size: Size,
    pub first: Operand,
    pub second: Operand,
}

impl Alu {
    pub fn commutes(self) -> bool {
        !matches!(self, Alu::Sub | Alu::Sbb | Alu::Cmp)
    }
}

impl Condition {
    /// The condition that holds when this one does not.
    pub fn opposite(self) -> Condition {
        use Condition::*;
        match self {
            Overflow => NoOverflow,
            NoOverflow => Overflow,
            Below => AboveOrEqual,
            AboveOrEqual => Below,
            Equal => NotEqual,
            NotEqual => Equal,
            BelowOrEqual => Above,
            Above => BelowOrEqual,
            Sign => NoSign,
            NoSign => Sign,
            Less => GreaterOrEqual,
            GreaterOrEqual => Less,
            LessOrEqual => Greater,
            Greater => LessOrEqual,
        }
    }

    /// The same comparison with its operands exchanged.
    pub fn mirrored(self) -> Condition {
        use Condition::*;
        match self {
            Below => Above,
            Above => Below,
            BelowOrEqual => AboveOrEqual,
            AboveOrEqual => BelowOrEqual,
            Less => Greater,
            Greater => Less,
            LessOrEqual => GreaterOrEqual,
            GreaterOrEqual => LessOrEqual,
            other => other,
        }
    }

    pub fn unsigned(self) -> Condition {
        use Condition::*;
        match self {
            Less => Below,
            Greater => Above,
            LessOrEqual => BelowOrEqual,
            GreaterOrEqual => AboveOrEqual,
            other => other,
        }
    }

    pub fn is_signed(self) -> bool {
        self != self.unsigned()
    }

    pub fn is_equality(self) -> bool {
        matches!(self, Condition::Equal | Condition::NotEqual)
    }
}

impl Memory {
    pub const fn fixed(offset: u16) -> Memory {
        Memory { segment: None, area: Area::Fixed, base: None, index: None, offset }
    }

    pub const fn in_frame(area: Area, offset: u16) -> Memory {
        Memory { segment: None, area, base: Some(Register::Bp), index: None, offset }
    }

    /// With a register added to the address.
    pub fn plus(self, register: Register) -> Memory {
        if register.is_index() {
            Memory { index: Some(register), ..self }
        } else {
            Memory { base: Some(register), ..self }
        }
    }

    pub fn next_byte(self) -> Memory {
        Memory { offset: self.offset.wrapping_add(1), ..self }
    }

    /// Whether it holds a variable, which no pointer can reach.
    pub fn is_private(self) -> bool {
        matches!(self.area, Area::Slots | Area::Arguments)
    }
}

impl Operand {
    /// The register that it is, or those in its address.
    pub fn registers(self) -> Registers {
        match self {
            Operand::Register(register) => register.set(),
            Operand::Memory(memory) => memory.base.into_iter().chain(memory.index).collect(),
            _ => Registers::NONE,
        }
    }

    pub fn register(self) -> Option<Register> {
        match self {
            Operand::Register(register) => Some(register),
            _ => None,
        }
    }

    pub fn memory(self) -> Option<Memory> {
        match self {
            Operand::Memory(memory) => Some(memory),
            _ => None,
        }
    }

    pub fn is_memory(self) -> bool {
        self.memory().is_some()
    }

    /// The low and the high byte of a word.
    pub fn halves(self) -> Option<[Operand; 2]> {
        match self {
            Operand::Register(register) => Some(register.halves()?.map(Operand::from)),
            Operand::Memory(memory) => Some([self, memory.next_byte().into()]),
            _ => None,
        }
    }
}

impl From<Register> for Operand {
    fn from(register: Register) -> Operand {
        Operand::Register(register)
    }
}

impl From<Memory> for Operand {
    fn from(memory: Memory) -> Operand {
        Operand::Memory(memory)
    }
}

impl From<u16> for Operand {
    fn from(number: u16) -> Operand {
        Operand::Number(number)
    }
}

impl Instruction {
    pub fn new(op: Op, size: Size, first: impl Into<Operand>, second: impl Into<Operand>) -> Self {
        Instruction { op, size, first: first.into(), second: second.into() }
    }

    /// With one operand, which is a word if it has a size.
    pub fn unary(op: Op, operand: impl Into<Operand>) -> Self {
        Instruction::new(op, Size::Word, operand, Operand::None)
    }

    pub fn bare(op: Op) -> Self {
        Instruction::unary(op, Operand::None)
    }

    pub fn memory(&self) -> Option<Memory> {
        self.first.memory().or(self.second.memory())
    }

    pub fn memory_mut(&mut self) -> Option<&mut Memory> {
        match (&mut self.first, &mut self.second) {
            (Operand::Memory(memory), _) | (_, Operand::Memory(memory)) => Some(memory),
            _ => None,
        }
    }

    /// The function or routine that it calls or jumps to.
    pub fn symbol(&self) -> Option<Symbol> {
        match self.first {
            Operand::Symbol(symbol) => Some(symbol),
            _ => None,
        }
    }
}
