//! Finds runs of steps that repeat within a segment, and keeps one copy of each.

use super::segment::bytes_of;
use super::step::{Entry, Step, successors};
use anyhow::Result;
use iced_x86::{Code, ConditionCode, FlowControl, Instruction, Register};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap, HashMap};

const LONGEST_RUN: usize = 24;
/// Sharing costs an instruction or two each time, which a loop of up to so many steps would feel.
const TIGHT_LOOP: usize = 150;

/// For each step of each function, whether it is in a tight loop or is called from one.
pub fn hot_steps(program: &[Vec<Step>]) -> Vec<Vec<bool>> {
    let mut hot: Vec<_> = program.iter().map(|steps| vec![false; steps.len()]).collect();
    let mut called: Vec<&Step> = Vec::new();
    for (steps, hot) in program.iter().zip(&mut hot) {
        for (at, successors) in successors(steps).into_iter().enumerate() {
            for start in successors.into_iter().filter(|&it| it < at && at - it <= TIGHT_LOOP) {
                hot[start..=at].fill(true);
                called.extend(&steps[start..=at]);
            }
        }
    }
    while let Some(step) = called.pop() {
        if let Step::Call(callee) | Step::TailCall(_, callee) = *step
            && program[callee].len() <= TIGHT_LOOP
            && hot[callee].contains(&false)
        {
            hot[callee].fill(true);
            called.extend(&program[callee]);
        }
    }
    hot
}

struct Token {
    step: Step,
    /// Equal steps have equal numbers.
    number: usize,
    bytes: usize,
    is_free: bool,
}

fn uses_stack(it: &Instruction) -> bool {
    let named = [it.op0_register(), it.op1_register(), it.memory_base()];
    it.is_stack_instruction()
        || named.iter().any(|register| register.full_register() == Register::RSP)
}

/// How a run could be entered, if it can be shared at all.
fn entry(run: &[Token]) -> Option<Entry> {
    let is_simple = |token: &Token| match token.step {
        Step::Plain(it) => it.flow_control() == FlowControl::Next && !uses_stack(&it),
        _ => false,
    };
    let (last, before) = run.split_last()?;
    match last.step {
        _ if !last.step.goes_on() => Some(Entry::Jump),
        _ if !before.iter().all(is_simple) => None,
        Step::Call(_) => Some(Entry::Far),
        _ => is_simple(last).then_some(Entry::Near),
    }
}

/// A run that repeats, and the bytes that sharing it would save.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Repeat {
    saving: isize,
    starts: Reverse<Vec<usize>>,
    length: usize,
}

impl Repeat {
    /// Keeps the places that are still free and do not overlap.
    fn new(tokens: &[Token], starts: &[usize], length: usize) -> Option<Repeat> {
        let mut free = Vec::new();
        for &start in starts {
            let is_clear = free.last().is_none_or(|last| last + length <= start);
            if is_clear && tokens[start..start + length].iter().all(|token| token.is_free) {
                free.push(start);
            }
        }
        let run = &tokens[*free.first()?..][..length];
        let bytes = run.iter().map(|token| token.bytes as isize).sum::<isize>();
        let (each, once) = match entry(run)? {
            Entry::Near => (3, 1),
            Entry::Far => (4, -1),
            Entry::Jump => (3, 0),
        };
        let saving = free.len() as isize * (bytes - each) - (bytes + once);
        (saving > 0).then_some(Repeat { saving, starts: Reverse(free), length })
    }
}

fn repeats(tokens: &[Token]) -> BinaryHeap<Repeat> {
    let mut repeats = BinaryHeap::new();
    let mut groups = vec![(Vec::from_iter(0..tokens.len()), 0)];
    while let Some((starts, length)) = groups.pop() {
        let mut longer = BTreeMap::<_, Vec<_>>::new();
        for start in starts {
            if let Some(token) = tokens.get(start + length).filter(|token| token.is_free) {
                longer.entry(token.number).or_default().push(start);
            }
        }
        for starts in longer.into_values().filter(|starts| starts.len() > 1) {
            repeats.extend(Repeat::new(tokens, &starts, length + 1));
            if length + 1 < LONGEST_RUN && tokens[starts[0] + length].step.goes_on() {
                groups.push((starts, length + 1));
            }
        }
    }
    repeats
}

/// Returns the functions as they then are, followed by the shared runs.
pub fn share(functions: &[Vec<Step>], hot: &[Vec<bool>]) -> Result<Vec<Vec<Step>>> {
    let (mut tokens, mut numbers, mut ranges) = (Vec::new(), HashMap::new(), Vec::new());
    for (steps, hot) in functions.iter().zip(hot) {
        ranges.push(tokens.len()..tokens.len() + steps.len());
        // A label stands between two functions, so that no run goes from one into the next.
        for (&step, &is_hot) in steps.iter().zip(hot).chain([(&Step::Label(0), &true)]) {
            let (bytes, count) = (bytes_of(&step)?, numbers.len());
            let is_plain = matches!(step, Step::Plain(_));
            let number =
                *numbers.entry((bytes.clone(), (!is_plain).then_some(step))).or_insert(count);
            // A failed check must report an address in its own function.
            let is_fixed = matches!(step, Step::Label(_) | Step::Jump(..))
                || step.flow() == FlowControl::Exception;
            tokens.push(Token { step, number, bytes: bytes.len(), is_free: !is_hot && !is_fixed });
        }
    }
    let mut kept: Vec<_> = tokens.iter().map(|token| Some(token.step)).collect();
    let (mut repeats, mut runs) = (repeats(&tokens), Vec::new());
    while let Some(old) = repeats.pop() {
        let Some(repeat) = Repeat::new(&tokens, &old.starts.0, old.length) else { continue };
        if repeat.saving < old.saving {
            repeats.push(repeat);
            continue;
        }
        let run = &tokens[repeat.starts.0[0]..][..repeat.length];
        let Some(entry) = entry(run) else { continue };
        let mut steps: Vec<_> = run.iter().map(|token| token.step).collect();
        match (entry, steps.last_mut()) {
            (Entry::Near, _) => steps.push(Step::Plain(Instruction::with(Code::Retnw))),
            (Entry::Far, Some(last @ &mut Step::Call(callee))) => {
                *last = Step::TailCall(ConditionCode::None, callee)
            }
            _ => {}
        }
        for &start in &repeat.starts.0 {
            tokens[start..][..repeat.length].iter_mut().for_each(|token| token.is_free = false);
            kept[start..][..repeat.length].fill(None);
            kept[start] = Some(Step::Shared(entry, runs.len()));
        }
        runs.push(steps);
    }
    let functions = ranges.into_iter().map(|range| kept[range].iter().flatten().copied().collect());
    Ok(functions.chain(runs).collect())
}
