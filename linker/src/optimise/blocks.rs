//! Drops the blocks and the branches that make no difference.

use crate::low::{Block, Function, Instruction, Op};

pub fn simplify(function: &mut Function) {
    skip_empty(function);
    drop_needless_branches(function);
    join_straight_runs(function);
    keep_reachable(function);
}

fn is_only(block: &Block, op: &Op) -> bool {
    matches!(&block.code[..], [only] if only.op == *op)
}

fn skip_empty(function: &mut Function) {
    let blocks = &function.blocks;
    let next =
        |&block: &usize| is_only(&blocks[block], &Op::Jump).then(|| blocks[block].successors[0]);
    // An endless loop of empty blocks has no last one.
    let last = |block| std::iter::successors(Some(block), next).take(blocks.len()).last();
    let ends: Vec<_> = (0..blocks.len()).filter_map(last).collect();
    for successor in function.blocks.iter_mut().flat_map(|block| &mut block.successors) {
        *successor = ends[*successor];
    }
}

fn drop_needless_branches(function: &mut Function) {
    for number in 0..function.blocks.len() {
        let block = &function.blocks[number];
        let is_branch = |last: &Instruction| matches!(last.op, Op::Branch(..) | Op::WideBranch(_));
        let (true, &[yes, no]) = (block.code.last().is_some_and(is_branch), &block.successors[..])
        else {
            continue;
        };
        let is_never = |block: usize| is_only(&function.blocks[block], &Op::Unreachable);
        // The halves of a wide comparison go together.
        let is_whole = !block.code.iter().any(|it| matches!(it.op, Op::CarryingTest(_)));
        if is_whole && (yes == no || is_never(yes) || is_never(no)) {
            let only = if is_never(yes) { no } else { yes };
            let block = &mut function.blocks[number];
            block.code.pop();
            block.code.push(Instruction::action(Op::Jump, &[]));
            block.successors = vec![only];
        }
    }
}

fn join_straight_runs(function: &mut Function) {
    let graph = function.graph();
    let predecessors = graph.predecessors();
    for number in graph.order() {
        while let Block { code, successors } = &function.blocks[number]
            && code.last().is_some_and(|last| last.op == Op::Jump)
            && let &[next] = &successors[..]
            && predecessors[next].len() == 1
        {
            let follower = std::mem::take(&mut function.blocks[next]);
            let block = &mut function.blocks[number];
            block.code.pop();
            block.code.extend(follower.code);
            block.successors = follower.successors;
        }
    }
}

fn keep_reachable(function: &mut Function) {
    let order = function.graph().order();
    let mut numbers = vec![0; function.blocks.len()];
    for (new, &old) in order.iter().enumerate() {
        numbers[old] = new;
    }
    function.blocks = order.iter().map(|&old| std::mem::take(&mut function.blocks[old])).collect();
    for successor in function.blocks.iter_mut().flat_map(|block| &mut block.successors) {
        *successor = numbers[*successor];
    }
}
