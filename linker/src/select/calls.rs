//! Taking parameters, calling, and returning.

use super::emitter::{Emitter, Value};
use super::moves::Move;
use crate::low::{Convention, Passing};
use crate::x86::Size::Word;
use crate::x86::{Area, Memory, Op, Operand, Register, Registers, Size, Symbol};

impl Emitter<'_> {
    pub fn parameters(&mut self, convention: &Convention, places: &[Option<Operand>]) {
        let mut moves = Vec::new();
        for (&passing, place) in convention.arguments.iter().zip(places) {
            let from = match passing {
                Passing::In(register) => register.into(),
                Passing::OnStack(_, offset) => Memory::in_frame(Area::Arguments, offset).into(),
            };
            moves.extend(place.map(|to| Move {
                to,
                size: passing.size(),
                from: Value::Held(from),
            }));
        }
        self.move_all(moves);
    }

    pub fn give_back(&mut self, convention: &Convention, values: &[Value]) {
        let pairs = convention.results.iter().zip(values);
        self.move_all(
            pairs.map(|(&register, &value)| Move::into_register(register, value)).collect(),
        );
    }

    pub fn call(
        &mut self,
        symbol: Option<Symbol>,
        convention: &Convention,
        values: &[Value],
        results: &[Option<Operand>],
    ) {
        let mut moves = Vec::new();
        for (&passing, &value) in convention.arguments.iter().zip(values).rev() {
            match passing {
                Passing::OnStack(size, _) => self.push(size, value),
                Passing::In(_) if value == Value::Undefined => {}
                Passing::In(register) => moves.insert(0, Move::into_register(register, value)),
            }
        }
        let (target, destroyed) = match symbol {
            Some(symbol) => (Operand::Symbol(symbol), self.destroyed_by[symbol as usize]),
            None => {
                let pointer = values[values.len() - 1];
                let register =
                    pointer.register().filter(|it| it.is_index()).unwrap_or(Register::Di);
                moves.push(Move::into_register(register, pointer));
                (Memory::fixed(0).plus(register).into(), Registers::PAIRS)
            }
        };
        let reads = moves.iter().filter_map(|it| it.to.register()).collect();
        self.move_all(moves);
        let writes = destroyed | convention.result_registers();
        self.emit(Op::Call { reads, writes }, Word, target, convention.stack_bytes);
        self.collect(results, &convention.results);
    }

    /// A byte is pushed with whatever lies beside it.
    fn push(&mut self, size: Size, value: Value) {
        let held = self.progress.held;
        let word = match (value, value.register()) {
            (_, Some(register)) if register.word().halves().is_none_or(|it| it[1] != register) => {
                self.operand(value);
                register.word().into()
            }
            _ if value.is_in_memory() => self.operand(value),
            _ => {
                let word =
                    self.borrow(if size == Word { &Register::WORDS } else { &Register::PAIRS });
                let low = word.halves().filter(|_| size != Word).map_or(word, |halves| halves[0]);
                self.load(low, value);
                word.into()
            }
        };
        self.emit_unary(Op::Push, Word, word);
        self.progress.held = held;
    }
}
