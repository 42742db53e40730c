//! Forms addresses, and moves values: one at a time, or several as if at once.

use super::emitter::{Emitter, Pointer, Value};
use crate::x86::Register::{Bp, Bx, Di, Si};
use crate::x86::Size::Word;
use crate::x86::{Alu, Area, Memory, Op, Operand, Register, Registers, Size};

#[derive(Clone, Copy)]
pub struct Move {
    pub to: Operand,
    pub size: Size,
    pub from: Value,
}

impl Move {
    pub fn into_register(to: Register, from: Value) -> Move {
        Move { to: to.into(), size: to.size(), from }
    }
}

/// Whether one address can add these two.
fn go_together(one: Register, other: Register) -> bool {
    one == Bx && other.is_index() || other == Bx && one.is_index()
}

impl Emitter<'_> {
    /// `own` is a register that the caller is about to overwrite anyway.
    pub fn memory(&mut self, pointer: Pointer, own: Option<Register>) -> Memory {
        let start = match pointer.is_local {
            true => Memory::in_frame(Area::Locals, pointer.offset),
            false => Memory::fixed(pointer.offset),
        };
        let [first, second] = pointer.terms.map(|term| term.map(|it| self.read(it)));
        let Some(first) = first else { return start };
        match (first.register(), second.map(Operand::register)) {
            (Some(only), None) if only.is_index() || only == Bx && !pointer.is_local => {
                return start.plus(only);
            }
            (Some(one), Some(Some(other))) if go_together(one, other) => {
                return start.plus(one).plus(other);
            }
            _ => {}
        }
        // BX can join the frame's address only by an addition, which changes the flags.
        let usable: &[_] =
            if pointer.is_local && self.keeps_flags { &[Si, Di] } else { &Register::POINTERS };
        let mut terms = [Some(first), second].into_iter().flatten().filter_map(Operand::register);
        let register = own
            .filter(|it| usable.contains(it))
            .or_else(|| terms.find(|&it| usable.contains(&it) && self.is_spare(it)))
            .unwrap_or_else(|| self.borrow(usable));
        let partners = |term: Operand| term.register().is_some_and(|it| go_together(it, register));
        let (first, second) = match second {
            Some(second) if second == register.into() || partners(first) => (second, Some(first)),
            _ => (first, second),
        };
        if first != register.into() {
            self.emit(Op::Mov, Word, register, first);
        }
        match second.or((pointer.is_local && register == Bx).then_some(Bp.into())) {
            Some(Operand::Register(other)) if go_together(other, register) => {
                return start.plus(register).plus(other);
            }
            Some(term) => self.emit(Op::Alu(Alu::Add), Word, register, term),
            None => {}
        }
        start.plus(register)
    }

    /// A number, a register or memory.
    pub fn operand(&mut self, value: Value) -> Operand {
        match value {
            Value::Undefined => Operand::Number(0),
            Value::Number(number) => number.into(),
            Value::Held(place) => self.read(place),
            Value::Made(register) => register.into(),
            Value::Load(pointer) => self.memory(pointer, None).into(),
            Value::Address(_) => self.in_borrowed(Word, value).into(),
        }
    }

    pub fn in_borrowed(&mut self, size: Size, value: Value) -> Register {
        let register = self.borrow(Register::of_size(size));
        self.load(register, value);
        register
    }

    /// A number or a register, which can go with an operand in memory.
    pub fn outside_memory(&mut self, size: Size, value: Value) -> Operand {
        if value.is_in_memory() {
            self.in_borrowed(size, value).into()
        } else {
            self.operand(value)
        }
    }

    pub fn load(&mut self, to: Register, value: Value) {
        let size = to.size();
        match value {
            Value::Undefined => {}
            Value::Number(0) if size == Word && !self.keeps_flags => {
                self.emit(Op::Alu(Alu::Xor), size, to, to);
            }
            Value::Load(pointer) => {
                let other_half = to.word().set() - to.set();
                let is_own = !self.progress.held.meets(other_half) && self.is_free(other_half);
                let from = self.memory(pointer, is_own.then_some(to.word()));
                self.emit(Op::Mov, size, to, from);
            }
            Value::Address(pointer) => self.load_address(to, pointer),
            _ => {
                let from = self.operand(value);
                if from != to.into() {
                    self.emit(Op::Mov, size, to, from);
                }
            }
        }
    }

    fn load_address(&mut self, to: Register, pointer: Pointer) {
        let term = pointer.terms[0];
        let register = term.and_then(Operand::register);
        match (term, pointer.is_local) {
            (Some(term), false) if register.is_none_or(|it| it == to || !it.is_pointer()) => {
                self.load(to, Value::Held(term));
                self.change(Alu::Add, Word, to.into(), Value::Number(pointer.offset));
            }
            (Some(term), true) if register.is_none_or(|it| !it.is_index()) => {
                let is_in_place = register == Some(to);
                let start = if is_in_place { self.borrow(&Register::WORDS) } else { to };
                self.emit(Op::Lea, Word, start, Memory::in_frame(Area::Locals, pointer.offset));
                let term = self.read(term);
                self.emit(
                    Op::Alu(Alu::Add),
                    Word,
                    to,
                    if is_in_place { start.into() } else { term },
                );
            }
            _ => {
                let address = self.memory(pointer, None);
                self.emit(Op::Lea, Word, to, address);
            }
        }
    }

    pub fn assign(&mut self, to: Operand, size: Size, value: Value) {
        match to {
            Operand::Register(register) => self.load(register, value),
            _ if value.is_at(to) || value == Value::Undefined => {}
            _ => {
                let from = self.outside_memory(size, value);
                self.emit(Op::Mov, size, to, from);
            }
        }
    }

    /// The register in which to work out a result from `first`, while `others` are still wanted.
    pub fn workplace(
        &mut self,
        result: Operand,
        size: Size,
        first: Value,
        others: Registers,
    ) -> Register {
        let is_apart = |register: &Register| !others.touches(*register);
        let chosen = result.register().filter(is_apart).or_else(|| {
            first.register().filter(is_apart).filter(|&register| self.is_free(register.set()))
        });
        let register = chosen.unwrap_or_else(|| self.borrow(Register::of_size(size)));
        self.hold(register)
    }

    /// Makes the moves as if all were read before any was written.
    pub fn move_all(&mut self, mut moves: Vec<Move>) {
        let mut settled = Registers::NONE;
        moves.retain(|it| {
            if let (true, Value::Held(place)) = (it.from.is_at(it.to), it.from) {
                self.read(place);
            }
            if it.from.is_at(it.to) {
                settled |= it.to.registers();
            }
            !it.from.is_at(it.to) && it.from != Value::Undefined
        });
        // Those that may have to borrow go first, while there is still something to borrow.
        moves.sort_by_key(|it| (!it.to.is_memory(), !matches!(it.from, Value::Load(_))));
        while !moves.is_empty() && !self.progress.has_failed {
            self.progress.held = moves.iter().fold(settled, |set, it| set | it.from.registers());
            let ready = (0..moves.len()).find(|&at| {
                moves[at].to.is_memory()
                    || !sources_beside(&moves, &[at]).meets(moves[at].to.registers())
            });
            match ready {
                Some(at) => {
                    let Move { to, size, from } = moves.remove(at);
                    self.assign(to, size, from);
                    settled |= to.registers();
                }
                None => settled |= self.break_cycle(&mut moves),
            }
        }
        self.progress.held = settled;
    }

    /// Gives the registers that it has settled.
    fn break_cycle(&mut self, moves: &mut Vec<Move>) -> Registers {
        for one in 0..moves.len() {
            for other in 0..one {
                let (a, b) = (moves[one], moves[other]);
                let both = a.to.registers() | b.to.registers();
                if a.from.is_at(b.to)
                    && b.from.is_at(a.to)
                    && !sources_beside(moves, &[one, other]).meets(both)
                {
                    let [first, second] = [a.from, b.from].map(|it| self.operand(it));
                    self.emit(Op::Xchg, a.size, first, second);
                    moves.remove(one);
                    moves.remove(other);
                    return both;
                }
            }
        }
        let targets = moves.iter().fold(Registers::NONE, |set, it| set | it.to.registers());
        self.progress.held |= targets;
        match moves.iter_mut().find(|it| it.from.registers().meets(targets)) {
            Some(it) => it.from = Value::Made(self.in_borrowed(it.size, it.from)),
            None => self.fail(),
        }
        Registers::NONE
    }

    /// Takes results from the registers that the 8086, or a convention, leaves them in.
    pub fn collect(&mut self, results: &[Option<Operand>], from: &[Register]) {
        let each = |(to, &from): (&Option<Operand>, &Register)| {
            Some(Move { to: (*to)?, size: from.size(), from: Value::Made(from) })
        };
        self.move_all(results.iter().zip(from).filter_map(each).collect());
    }

    pub fn pack(&mut self, result: Operand, low: Value, high: Value) {
        let is_direct = |half: Value| half.register().is_some() || matches!(half, Value::Number(_));
        if result.is_memory() && is_direct(low) && is_direct(high) && high != Value::Number(0) {
            for (half, value) in result.halves().into_iter().flatten().zip([low, high]) {
                self.assign(half, Size::Byte, value);
            }
        } else {
            let word = self.pack_in_register(result, low, high);
            self.assign(result, Word, Value::Made(word));
        }
    }

    /// In `wanted`, if that is a register with halves.
    pub fn pack_in_register(&mut self, wanted: Operand, low: Value, high: Value) -> Register {
        let handy = low.register().map(Register::word).into_iter().chain(Register::PAIRS);
        let word = (wanted.register().filter(|it| it.halves().is_some()))
            .or_else(|| handy.into_iter().find(|it| self.is_free(it.set())))
            .unwrap_or(Register::Ax);
        let halves = word.halves().into_iter().flatten().zip([low, high]);
        self.move_all(halves.map(|(half, value)| Move::into_register(half, value)).collect());
        self.hold(word)
    }
}

/// The registers that the moves read, leaving some out.
fn sources_beside(moves: &[Move], left_out: &[usize]) -> Registers {
    let others = moves.iter().enumerate().filter(|(at, _)| !left_out.contains(at));
    others.fold(Registers::NONE, |set, (_, it)| set | it.from.registers())
}
