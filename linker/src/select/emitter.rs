//! Collects a template's instructions, lends it registers, and catches it reading what it destroyed.

use crate::x86::{Instruction, Op, Operand, Register, Registers, Size};

/// What a cycle costs at some place in the code, where a byte costs [`Weight::BYTE`].
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Weight(pub u32);

impl Weight {
    pub const BYTE: u32 = 48;

    fn price_of(self, instruction: &Instruction, length: u32) -> u64 {
        u64::from(Self::BYTE * length + self.0 * instruction.cycles(length))
    }

    /// Of a push and a pop.
    pub fn price_of_saving(self) -> u64 {
        2 * self.price_of(&Instruction::unary(Op::Push, Register::Ax), 1)
    }
}

/// An address, with the places of the variables that are added to it.
#[derive(Clone, Copy, PartialEq)]
pub struct Pointer {
    pub is_local: bool,
    pub terms: [Option<Operand>; 2],
    pub offset: u16,
}

/// An operand of a low instruction, with its variables' places filled in.
#[derive(Clone, Copy, PartialEq)]
pub enum Value {
    Undefined,
    Number(u16),
    /// A variable's register or slot, as it was when the template began.
    Held(Operand),
    /// What the template itself has put in a register.
    Made(Register),
    Load(Pointer),
    Address(Pointer),
}

impl Value {
    pub fn registers(self) -> Registers {
        match self {
            Value::Undefined | Value::Number(_) => Registers::NONE,
            Value::Held(place) => place.registers(),
            Value::Made(register) => register.set(),
            Value::Load(pointer) | Value::Address(pointer) => {
                pointer.terms.iter().flatten().fold(Registers::NONE, |set, it| set | it.registers())
            }
        }
    }

    pub fn register(self) -> Option<Register> {
        match self {
            Value::Held(place) => place.register(),
            Value::Made(register) => Some(register),
            _ => None,
        }
    }

    pub fn is_at(self, place: Operand) -> bool {
        self == Value::Held(place) || self.register().is_some_and(|it| place == it.into())
    }

    pub fn is_in_memory(self) -> bool {
        matches!(self, Value::Load(_) | Value::Held(Operand::Memory(_)))
    }
}

/// What a template has done so far, which is undone if another way proves cheaper.
#[derive(Clone, Copy, Default)]
pub struct Progress {
    /// Registers that may not be lent: the operands', and those that are lent already.
    pub held: Registers,
    pub written: Registers,
    pub price: u64,
    pub has_failed: bool,
}

pub struct Emitter<'a> {
    pub code: Vec<Instruction>,
    /// What each function and routine destroys.
    pub destroyed_by: &'a [Registers],
    pub weight: Weight,
    /// Registers whose values must outlast the instruction.
    pub busy: Registers,
    pub results: Registers,
    /// Registers that more than one operand names.
    pub shared: Registers,
    /// Registers whose being busy or not has had a say in the code.
    pub consulted: Registers,
    pub keeps_flags: bool,
    pub progress: Progress,
}

impl<'a> Emitter<'a> {
    pub fn new(destroyed_by: &'a [Registers]) -> Self {
        Emitter {
            code: Vec::new(),
            destroyed_by,
            weight: Weight(1),
            busy: Registers::NONE,
            results: Registers::NONE,
            shared: Registers::NONE,
            consulted: Registers::NONE,
            keeps_flags: false,
            progress: Progress::default(),
        }
    }

    pub fn emit(
        &mut self,
        op: Op,
        size: Size,
        first: impl Into<Operand>,
        second: impl Into<Operand>,
    ) {
        let instruction = Instruction::new(op, size, first, second);
        let length = match instruction.encode() {
            Some(bytes) => bytes.len(),
            None if instruction.symbol().is_some() => instruction.length(),
            None => return self.fail(),
        };
        let writes = instruction.writes();
        self.progress.written |= writes - Register::Sp.set();
        self.consulted |= writes;
        self.progress.price += self.weight.price_of(&instruction, length as u32);
        self.code.push(instruction);
    }

    pub fn emit_unary(&mut self, op: Op, size: Size, operand: impl Into<Operand>) {
        self.emit(op, size, operand, Operand::None);
    }

    pub fn fail(&mut self) {
        self.progress.has_failed = true;
    }

    /// A variable's place, which the template must not have overwritten.
    pub fn read(&mut self, place: Operand) -> Operand {
        if place.registers().meets(self.progress.written) {
            self.fail();
        }
        place
    }

    pub fn hold(&mut self, register: Register) -> Register {
        self.progress.held |= register.set();
        register
    }

    pub fn is_free(&mut self, registers: Registers) -> bool {
        self.consulted |= registers;
        !self.busy.meets(registers)
    }

    /// Whether an operand's register may be destroyed once it has been read.
    pub fn is_spare(&mut self, register: Register) -> bool {
        !self.shared.touches(register) && self.is_free(register.set())
    }

    /// Lends the first of these that is free, or else one that can be saved.
    pub fn borrow(&mut self, candidates: &[Register]) -> Register {
        let (held, results) = (self.progress.held, self.results);
        let unheld = || candidates.iter().copied().filter(|&it| !held.touches(it));
        let chosen = unheld()
            .find(|it| self.is_free(it.set()))
            .or_else(|| unheld().find(|it| !results.touches(it.word())));
        if chosen.is_none() {
            self.fail();
        }
        self.hold(chosen.unwrap_or(candidates[0]))
    }

    /// The words that must be saved around the template.
    fn damaged(&self) -> Registers {
        (self.progress.written & self.busy).words().collect()
    }

    /// The price with the saving, or nothing if the template will not do.
    fn total(&self) -> Option<u64> {
        let damaged = self.damaged();
        let is_sound = !self.progress.has_failed && !damaged.meets(self.results);
        let saving = damaged.words().count() as u64 * self.weight.price_of_saving();
        is_sound.then_some(self.progress.price + saving)
    }

    /// Tries each of so many ways, and keeps the cheapest.
    pub fn cheapest(&mut self, ways: usize, way: impl Fn(&mut Self, usize)) {
        let (before, length) = (self.progress, self.code.len());
        let mut best = (u64::MAX, ways - 1);
        for number in 0..ways {
            self.progress = before;
            self.code.truncate(length);
            way(self, number);
            best = best.min((self.total().unwrap_or(u64::MAX), number));
        }
        if best.1 != ways - 1 {
            self.progress = before;
            self.code.truncate(length);
            way(self, best.1);
        }
    }

    /// Adds the pushes and the pops, and gives the whole price.
    pub fn finish(&mut self) -> Option<u64> {
        let total = self.total()?;
        for word in self.damaged().words() {
            self.code.insert(0, Instruction::unary(Op::Push, word));
            self.code.push(Instruction::unary(Op::Pop, word));
        }
        Some(total)
    }
}
