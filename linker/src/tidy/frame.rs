//! Lays out the stack frame, and adds the code that makes and unmakes it.
//!
//! From the top there are the arguments, the return address, the saved registers, the allocas and the
//! slots. BP points where a short offset reaches most: above all in a small frame, and otherwise
//! between the allocas and the slots.

use super::body::{Body, Exit};
use crate::x86::Register::{Ax, Bp, Di, Si, Sp};
use crate::x86::Size::Word;
use crate::x86::{Alu, Area, Instruction, Memory, Op, Register};

const SHORT_REACH: u16 = 128;
const NEAR_RETURN: u16 = 2;

/// Gives the most bytes that the function puts on the stack.
pub fn add(body: &mut Body) -> usize {
    let written = body.written();
    let returns = body.blocks.iter().any(|block| block.exit == Exit::Return);
    let in_slots =
        |it: &Instruction| Some(it.memory().filter(|it| it.area == Area::Slots)?.offset + 1);
    let slots = body.instructions().filter_map(in_slots).max().unwrap_or(0).next_multiple_of(2);
    let locals = body.local_bytes;
    let has_frame =
        body.instructions().any(|it| it.memory().is_some_and(|it| it.area != Area::Fixed));
    let mut saved: Vec<Register> =
        [Si, Di].into_iter().filter(|&it| returns && written.touches(it)).collect();
    saved.extend(has_frame.then_some(Bp));
    let above_bp = if locals.saturating_add(slots) <= SHORT_REACH { 0 } else { locals };
    let below_bp = (locals - above_bp) + slots;

    for memory in
        body.blocks.iter_mut().flat_map(|it| &mut it.code).filter_map(Instruction::memory_mut)
    {
        let start = match memory.area {
            Area::Fixed => 0,
            Area::Locals => above_bp.wrapping_sub(locals),
            // The words run downwards, so that the first and busiest is nearest.
            Area::Slots => {
                (above_bp.wrapping_sub(locals)).wrapping_sub(2 + 2 * (memory.offset & !1))
            }
            Area::Arguments => above_bp.wrapping_add(2 * saved.len() as u16 + NEAR_RETURN),
        };
        memory.offset = memory.offset.wrapping_add(start);
        // A far function's arguments lie further up, and which are far is not known yet.
        if memory.area != Area::Arguments {
            memory.area = Area::Fixed;
        }
    }

    let pushed = most_pushed(body);
    let mut entering: Vec<_> = saved.iter().map(|&it| Instruction::unary(Op::Push, it)).collect();
    let mut leaving = Vec::new();
    if has_frame {
        entering.extend(reserve(above_bp));
        entering.push(Instruction::new(Op::Mov, Word, Bp, Sp));
        entering.extend(reserve(below_bp));
        if above_bp > 0 {
            leaving.push(Instruction::new(Op::Lea, Word, Sp, Memory::fixed(above_bp).plus(Bp)));
        } else if below_bp > 0 {
            leaving.push(Instruction::new(Op::Mov, Word, Sp, Bp));
        }
    }
    leaving.extend(saved.iter().rev().map(|&it| Instruction::unary(Op::Pop, it)));
    body.blocks[0].code.splice(..0, entering);
    for block in body.blocks.iter_mut().filter(|block| block.exit == Exit::Return) {
        block.code.extend(&leaving);
    }
    2 * saved.len() + usize::from(locals) + usize::from(slots) + pushed
}

fn reserve(bytes: u16) -> Vec<Instruction> {
    match bytes {
        0 => Vec::new(),
        2 => vec![Instruction::unary(Op::Push, Ax)],
        _ => vec![Instruction::new(Op::Alu(Alu::Add), Word, Sp, bytes.wrapping_neg())],
    }
}

/// Every block pops what it pushes.
fn most_pushed(body: &Body) -> usize {
    let mut depth = 0;
    let mut most = 0;
    for instruction in body.instructions() {
        depth += instruction.stack_change();
        most = most.max(depth);
    }
    most as usize
}
