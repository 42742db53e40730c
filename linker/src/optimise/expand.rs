//! Turns each wide operation into a chain of one-word ones, which the carry links.

use crate::low::{Function, Instruction, Op, Test};
use crate::x86::{Alu, Shift, Size};

pub fn expand(function: &mut Function) {
    for number in 0..function.blocks.len() {
        let mut code = Vec::new();
        for instruction in std::mem::take(&mut function.blocks[number].code) {
            let Instruction { op, results, operands } = &instruction;
            let mut result =
                |at: usize| results[at].unwrap_or_else(|| function.new_variable(Size::Word));
            match *op {
                Op::Wide(lowest) => {
                    let higher = if lowest == Alu::Add { Alu::Adc } else { Alu::Sbb };
                    for (at, pair) in operands.chunks(2).enumerate() {
                        let alu = if at == 0 { lowest } else { higher };
                        code.push(Instruction::new(Op::Carrying(alu), result(at), pair));
                    }
                }
                Op::WideShift(first) => {
                    let is_left = first == Shift::Shl;
                    let further = if is_left { Shift::Rcl } else { Shift::Rcr };
                    for step in 0..operands.len() {
                        let at = if is_left { step } else { operands.len() - 1 - step };
                        let op = Op::CarryingShift(if step == 0 { first } else { further });
                        code.push(Instruction::new(op, result(at), &operands[at..=at]));
                    }
                }
                Op::WideBranch(condition) => {
                    for (at, pair) in operands.chunks(2).enumerate() {
                        let op = match at {
                            0 => Op::CarryingTest(Test::Compare),
                            _ if 2 * at + 2 < operands.len() => Op::CarryingTest(Test::Borrow),
                            _ => Op::Branch(condition, Test::Borrow, Size::Word),
                        };
                        code.push(Instruction::action(op, pair));
                    }
                }
                _ => code.push(instruction),
            }
        }
        function.blocks[number].code = code;
    }
}
