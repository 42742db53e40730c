//! Drops instructions whose results are not read, and puts better ones for a few neighbours.

use super::body::{Body, Exit};
use super::needed::{Needed, Needs};
use crate::x86::Operand::{Memory as At, Number, Register as In};
use crate::x86::Register::{Al, Ax, Di, Si};
use crate::x86::Size::{Byte, Word};
use crate::x86::{Alu, Area, Condition, Instruction, Memory, Op, Operand, Register, Registers};

const ROUNDS: usize = 2;

pub fn improve(body: &mut Body) {
    for round in 0..=ROUNDS {
        let needs = Needs::of(body);
        for number in 0..body.blocks.len() {
            let needed = needs.at_exit(body, number);
            let code = &mut body.blocks[number].code;
            // An exchange hides that a register is only read, so it comes last.
            *code = rewrite(
                std::mem::take(code),
                needed,
                if round < ROUNDS { better } else { exchange },
            );
        }
        body.simplify();
        if round == 0 {
            hoist_moves(body);
        }
    }
    let needs = Needs::of(body);
    for block in &mut body.blocks {
        let wants_flags = |&next: &usize| needs.0[next].registers.meets(Registers::FLAGS);
        if !block.exit.targets().iter().any(wants_flags) {
            drop_test(&mut block.code, &mut block.exit);
        }
    }
    drop_repeated_comparisons(body);
}

/// How many instructions at the end of the code give way, and to which.
type Rule = fn(&[Instruction], Needed) -> Option<(usize, Vec<Instruction>)>;

fn rewrite(mut code: Vec<Instruction>, mut needed: Needed, rule: Rule) -> Vec<Instruction> {
    let mut done = Vec::new();
    while let Some(&last) = code.last() {
        if needed.can_do_without(&last) {
            code.pop();
        } else if let Some((count, replacement)) = rule(&code, needed) {
            code.splice(code.len() - count.., replacement);
        } else {
            needed.step_back(&last);
            done.extend(code.pop());
        }
    }
    done.reverse();
    done
}

fn better(code: &[Instruction], needed: Needed) -> Option<(usize, Vec<Instruction>)> {
    let (&last, before) = code.split_last()?;
    let has_free_flags = !needed.registers.meets(Registers::FLAGS);
    if let (Op::Mov, Word, In(to), Number(0), true) =
        (last.op, last.size, last.first, last.second, has_free_flags)
    {
        return Some((1, vec![Instruction::new(Op::Alu(Alu::Xor), Word, to, to)]));
    }
    let &first = before.last()?;
    if (first.op, last.op) == (Op::Pop, Op::Push) && first.first == last.first {
        return first.first.register().filter(|&it| !needed.wants(it)).map(|_| (2, Vec::new()));
    }
    let one = join_halves(first, last)
        .or(join_halves(last, first))
        .or(skip_register(first, last, needed))
        .or(step_through(first, last, needed))?;
    Some((2, vec![one]))
}

/// Two moves of neighbouring bytes are one of a word.
fn join_halves(low: Instruction, high: Instruction) -> Option<Instruction> {
    let word = |low: Operand, high: Operand| match (low, high) {
        (Number(low), Number(high)) => Some(Number(high << 8 | low & 0xFF)),
        (In(half), _) => Some(In(half.word())).filter(|it| it.halves() == Some([low, high])),
        // The frame puts the words of the slots in another order.
        (At(slot), _) if slot.area == Area::Slots && slot.offset % 2 == 1 => None,
        _ => Some(low).filter(|it| it.halves() == Some([low, high])),
    };
    if [low, high].iter().any(|it| (it.op, it.size) != (Op::Mov, Byte)) {
        return None;
    }
    let (to, from) = (word(low.first, high.first)?, word(low.second, high.second)?);
    let is_apart = to.is_memory() || !to.registers().meets(from.registers());
    is_apart.then(|| Instruction::new(Op::Mov, Word, to, from))
}

/// A value need not pass through a register that nothing else reads.
fn skip_register(first: Instruction, last: Instruction, needed: Needed) -> Option<Instruction> {
    let between = first.first.register().filter(|&it| !needed.wants(it))?;
    let is_passed_on = last.second == first.first && !last.first.registers().touches(between);
    let joined = match (first.op, last.op) {
        (Op::Lea, Op::Mov) if is_passed_on => Instruction { first: last.first, ..first },
        (Op::Mov, Op::Mov | Op::Alu(_)) if is_passed_on => {
            Instruction { second: first.second, ..last }
        }
        _ => return None,
    };
    let is_shorter = joined.encode()?.len() < first.length() + last.length();
    // `xor a, a` and its like would be taken not to read their operand.
    (is_shorter && joined.first != joined.second).then_some(joined)
}

/// A load through SI or a store through DI, and the step to the next byte.
fn step_through(first: Instruction, last: Instruction, needed: Needed) -> Option<Instruction> {
    let through = |register| At(Memory::fixed(0).plus(register));
    let op = match (first.op, last.op, last.first) {
        (Op::Mov, Op::Inc, In(Si)) if (first.first, first.second) == (In(Al), through(Si)) => {
            Op::Lods
        }
        (Op::Mov, Op::Inc, In(Di)) if (first.first, first.second) == (through(Di), In(Al)) => {
            Op::Stos
        }
        _ => return None,
    };
    (!needed.registers.meets(Registers::FLAGS))
        .then(|| Instruction::new(op, Byte, Operand::None, Operand::None))
}

/// An exchange with AX is one byte, and a move is two.
fn exchange(code: &[Instruction], needed: Needed) -> Option<(usize, Vec<Instruction>)> {
    let last = code.last()?;
    let (Op::Mov, In(to), In(from)) = (last.op, last.first, last.second) else { return None };
    let unwanted = |half: Register| !needed.registers.meets(half.word().set() - half.set());
    let is_low = |it: Register| it.word().halves().is_none_or(|halves| it != halves[1]);
    let is_fit = (to.word() == Ax) != (from.word() == Ax)
        && [to, from].into_iter().all(|it| is_low(it) && unwanted(it))
        && !needed.wants(from)
        && !from.is_index();
    is_fit.then(|| (1, vec![Instruction::new(Op::Xchg, Word, to.word(), from.word())]))
}

/// A block of nothing but loads, on one side of a branch, costs a jump. They can be done before the
/// branch if the other side does not care.
fn hoist_moves(body: &mut Body) {
    const MOST_BYTES: usize = 4;
    let predecessors = body.graph().predecessors();
    let mut needs = Needs::of(body);
    for number in 0..body.blocks.len() {
        let Exit::Branch(_, sides) = body.blocks[number].exit else { continue };
        for (own, other) in [(sides[0], sides[1]), (sides[1], sides[0])] {
            let side = &body.blocks[own];
            let Exit::Jump(next) = side.exit else { continue };
            let as_move = |it: &Instruction| match (it.op, it.first) {
                (Op::Alu(Alu::Xor), _) if it.first == it.second => {
                    Some(Instruction::new(Op::Mov, it.size, it.first, 0))
                }
                (Op::Mov, In(_)) if it.second.memory().is_none_or(Memory::is_private) => Some(*it),
                _ => None,
            };
            let Some(moves) = side.code.iter().map(as_move).collect::<Option<Vec<_>>>() else {
                continue;
            };
            let is_harmless = moves.iter().all(|it| !needs.0[other].registers.meets(it.writes()));
            let is_as_common = side.weight >= body.blocks[number].weight;
            if predecessors[own].len() == 1
                && next != other
                && is_harmless
                && is_as_common
                && side.bytes() <= MOST_BYTES
            {
                body.blocks[own].code.clear();
                needs.0[own] = needs.0[next];
                for moved in moves {
                    insert_before_comparison(&mut body.blocks[number].code, moved);
                }
                break;
            }
        }
    }
    body.simplify();
}

/// There a zero can be made with `xor`, and the comparison stays next to its branch.
fn insert_before_comparison(code: &mut Vec<Instruction>, moved: Instruction) {
    let can_pass = |last: &Instruction| {
        matches!(last.op, Op::Test | Op::Alu(Alu::Cmp)) && !last.reads().meets(moved.writes())
    };
    code.insert(code.len() - usize::from(code.last().is_some_and(can_pass)), moved);
}

/// The instruction that made a value has said already whether it is zero or negative.
fn drop_test(code: &mut Vec<Instruction>, exit: &mut Exit) {
    let (Exit::Branch(condition, _), Some((test, before))) = (exit, code.split_last()) else {
        return;
    };
    let is_test_for_zero = test.op == Op::Test && test.first == test.second
        || test.op == Op::Alu(Alu::Cmp) && test.second == Number(0);
    let is_aside = |it: &&Instruction| {
        matches!(it.op, Op::Mov | Op::Lea)
            && !it.writes().meets(test.reads())
            && (it.stores().is_none() || test.memory().is_none())
    };
    let Some(maker) = before.iter().rev().find(|it| !is_aside(it)) else { return };
    if !is_test_for_zero || (maker.first, maker.size) != (test.first, test.size) {
        return;
    }
    *condition = match (maker.op, *condition) {
        (Op::Alu(Alu::Cmp), _) => return,
        (Op::Alu(Alu::And | Alu::Or | Alu::Xor), same) if maker.first != maker.second => same,
        (Op::Alu(Alu::Add | Alu::Sub) | Op::Inc | Op::Dec | Op::Neg, old)
            if maker.first != maker.second =>
        {
            match old {
                Condition::Equal | Condition::NotEqual => old,
                Condition::Less => Condition::Sign,
                Condition::GreaterOrEqual => Condition::NoSign,
                _ => return,
            }
        }
        _ => return,
    };
    code.pop();
}

/// A branch leaves the flags as they were, for the next to use.
fn drop_repeated_comparisons(body: &mut Body) {
    let predecessors = body.graph().predecessors();
    for (number, sources) in predecessors.iter().enumerate() {
        if let &[from] = &sources[..]
            && let Some(&last) = body.blocks[from].code.last()
            && matches!(last.op, Op::Test | Op::Alu(Alu::Cmp))
            && body.blocks[number].code == [last]
            && from != number
        {
            body.blocks[number].code.clear();
        }
    }
}
