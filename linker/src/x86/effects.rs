//! What an instruction reads and writes, and how long an 8088 takes over it.

use super::instruction::{Alu, Condition, Instruction, Memory, Op, Operand, Shift};
use super::registers::Register::{Ax, Cx, Di, Dx, Si, Sp};
use super::registers::{Register, Registers, Size};

/// The 8088 moves a byte in this many cycles, be it code or data, and that sets its pace.
const BUS: u32 = 4;
const ADDRESSING: u32 = 5;
/// What is assumed of a count in CL.
const USUAL_SHIFT: u32 = 4;

impl Condition {
    pub fn reads(self) -> Registers {
        match self {
            Condition::Below | Condition::AboveOrEqual => Registers::CARRY,
            Condition::BelowOrEqual | Condition::Above => Registers::FLAGS,
            _ => Registers::OTHER_FLAGS,
        }
    }
}

impl Instruction {
    /// Whether the first operand is set without regard to what it held.
    pub fn overwrites_first(&self) -> bool {
        match self.op {
            Op::Mov | Op::Lea | Op::Lds | Op::Les | Op::Pop | Op::In => true,
            Op::Alu(Alu::Xor | Alu::Sub | Alu::Sbb) => self.first == self.second,
            _ => false,
        }
    }

    pub fn changes_first(&self) -> bool {
        match self.op {
            Op::Alu(alu) => alu != Alu::Cmp,
            Op::Xchg | Op::Inc | Op::Dec | Op::Not | Op::Neg | Op::Shift(_) => true,
            _ => self.overwrites_first(),
        }
    }

    /// The memory that it changes, if an operand names it.
    pub fn stores(&self) -> Option<Memory> {
        match self.op {
            Op::Xchg => self.memory(),
            _ => self.first.memory().filter(|_| self.changes_first()),
        }
    }

    pub fn reads(&self) -> Registers {
        let named = match (self.overwrites_first(), self.first, self.op) {
            (true, Operand::Register(_), Op::Alu(_)) => Registers::NONE,
            (true, Operand::Register(_), _) => self.second.registers(),
            _ => self.first.registers() | self.second.registers(),
        };
        let accumulator = Register::accumulator(self.size).set();
        let implied = match self.op {
            Op::Alu(Alu::Adc | Alu::Sbb) | Op::Shift(Shift::Rcl | Shift::Rcr) => Registers::CARRY,
            Op::Mul | Op::Imul => accumulator,
            Op::Div | Op::Idiv => self.double_accumulator(),
            Op::Cbw => Register::Al.set(),
            Op::Cwd => Ax.set(),
            Op::Lods => Si.set(),
            Op::Stos => Di.set() | accumulator,
            Op::Push | Op::Pop => Sp.set(),
            Op::Call { reads, .. } => reads | Sp.set(),
            Op::JumpIf(condition) => condition.reads(),
            _ => Registers::NONE,
        };
        named | implied
    }

    /// What it may change. For hand-written code, SI and DI are left to the writer.
    pub fn writes(&self) -> Registers {
        let changed = |operand: Operand| operand.register().map_or(Registers::NONE, Register::set);
        let named = if self.changes_first() { changed(self.first) } else { Registers::NONE };
        let implied = match self.op {
            Op::Xchg => changed(self.second),
            Op::Alu(_) | Op::Test | Op::Neg | Op::Shift(_) => Registers::FLAGS,
            Op::Inc | Op::Dec => Registers::OTHER_FLAGS,
            Op::Mul | Op::Imul | Op::Div | Op::Idiv => self.double_accumulator() | Registers::FLAGS,
            Op::Cbw => Register::Ah.set(),
            Op::Cwd => Dx.set(),
            Op::Lods => Si.set() | Register::accumulator(self.size).set(),
            Op::Stos => Di.set(),
            Op::Push | Op::Pop => Sp.set(),
            Op::Call { writes, .. } => writes | Registers::FLAGS,
            Op::Int => Registers::PAIRS | Registers::FLAGS,
            Op::Bare(_) | Op::JumpByCount(_) => Cx.set() | Registers::FLAGS,
            _ => Registers::NONE,
        };
        named | implied
    }

    /// The bytes that it leaves on the stack. A call takes off the arguments that were pushed for it.
    pub fn stack_change(&self) -> i32 {
        match (self.op, self.second) {
            (Op::Push, _) => 2,
            (Op::Pop, _) => -2,
            (Op::Call { .. }, Operand::Number(arguments)) => -i32::from(arguments),
            _ => 0,
        }
    }

    fn double_accumulator(&self) -> Registers {
        match self.size {
            Size::Byte => Ax.set(),
            Size::Word => Ax.set() | Dx.set(),
        }
    }

    /// An estimate, given its length in bytes.
    pub fn cycles(&self, length: u32) -> u32 {
        let by_size = |byte, word| if self.size == Size::Byte { byte } else { word };
        let transfer = BUS * u32::from(self.size.bytes());
        let memory = match self.memory() {
            None => 0,
            Some(_) if self.op == Op::Lea => 0,
            Some(_) if self.stores().is_some() && self.op != Op::Mov => ADDRESSING + 2 * transfer,
            Some(_) => ADDRESSING + transfer,
        };
        let work = match self.op {
            Op::Mul => by_size(66, 118),
            Op::Imul => by_size(82, 134),
            Op::Div => by_size(78, 146),
            Op::Idiv => by_size(100, 168),
            Op::Shift(_) if self.second.register().is_some() => 4 * USUAL_SHIFT,
            Op::Push | Op::Pop | Op::Lods | Op::Stos => transfer + 2,
            _ => 0,
        };
        BUS * length + memory + work
    }
}
