//! Looks for cheaper places for the variables.

use super::state::{State, UNSOUND};
use crate::low::Variable;
use crate::x86::Register;
use std::cmp::Reverse;

const ROUNDS: usize = 2;
/// The most variables that are turned out of a register for one other.
const MOST_EVICTED: usize = 6;
/// The most kin that change their register together.
const LARGEST_FAMILY: usize = 8;

pub fn improve(state: &mut State) {
    let order = by_urgency(state);
    for &variable in &order {
        state.attempt(u64::MAX, |state| settle(state, variable));
    }
    for _ in 0..ROUNDS {
        let before = state.price();
        for &variable in &order {
            move_family(state, variable);
            take_from_others(state, variable);
        }
        if state.price() == before {
            break;
        }
    }
}

/// Those come first that are named most often for the time that they hold a register.
fn by_urgency(state: &State) -> Vec<Variable> {
    let urgency = |&variable: &Variable| {
        let weights =
            state.mentions[variable].iter().map(|&site| u64::from(state.sites[site].weight.0) + 4);
        Reverse(
            (weights.sum::<u64>() << 10) / (16 * state.spans[variable].len() as u64 + 16).isqrt(),
        )
    };
    let mut order: Vec<_> =
        (0..state.mentions.len()).filter(|&it| !state.mentions[it].is_empty()).collect();
    order.sort_by_cached_key(urgency);
    order
}

fn candidates(state: &State, variable: Variable) -> &'static [Register] {
    Register::of_size(state.function.sizes[variable])
}

/// Moves a variable to the best register that no neighbour holds, if any is better than its place.
fn settle(state: &mut State, variable: Variable) {
    let taken = state.taken(variable);
    let mut best = (state.price(), state.register(variable));
    let mark = state.mark();
    for &register in candidates(state, variable).iter().filter(|&&it| !taken.touches(it)) {
        state.place(variable, Some(register));
        if state.price() < best.0 {
            best = (state.price(), Some(register));
        }
        state.undo(mark);
    }
    state.place(variable, best.1);
}

/// Puts some variables in one register, and finds new places for the neighbours that held it.
fn seize(state: &mut State, variables: &[Variable], register: Register) -> bool {
    let holds =
        |&other: &Variable| state.register(other).is_some_and(|it| it.set().touches(register));
    let neighbours = variables.iter().flat_map(|&it| state.neighbours[it].iter().copied());
    let mut evicted: Vec<_> = neighbours.filter(holds).collect();
    evicted.sort_unstable();
    evicted.dedup();
    evicted.len() <= MOST_EVICTED
        && state.attempt(state.price(), |state| {
            evicted.iter().for_each(|&other| state.place(other, None));
            variables.iter().for_each(|&variable| state.place(variable, Some(register)));
            evicted.iter().for_each(|&other| settle(state, other));
        })
}

fn take_from_others(state: &mut State, variable: Variable) {
    state.attempt(state.price(), |state| state.place(variable, None));
    for &register in candidates(state, variable) {
        if state.register(variable) != Some(register) && state.promise(&[variable], register) > 0 {
            seize(state, &[variable], register);
        }
    }
}

/// Kin in one place gain nothing by moving alone, as each would need a copy to the next.
fn move_family(state: &mut State, eldest: Variable) {
    let mut family = vec![eldest];
    let mut next = 0;
    while let Some(&member) = family.get(next) {
        for &relative in &state.homes.kin[member] {
            let is_apart =
                |it: &Variable| *it != relative && !state.neighbours[relative].contains(it);
            if state.register(relative) == state.register(eldest) && family.iter().all(is_apart) {
                family.push(relative);
            }
        }
        next += 1;
    }
    if !(2..=LARGEST_FAMILY).contains(&family.len()) || family.iter().any(|&it| it < eldest) {
        return;
    }
    for &register in candidates(state, eldest) {
        if state.register(eldest) != Some(register) && state.promise(&family, register) > 0 {
            seize(state, &family, register);
        }
    }
}

/// Gives out registers by chance, wherever the code can still be written.
pub fn scramble(state: &mut State, seed: u64) {
    use std::hash::{DefaultHasher, Hash, Hasher};
    let chance = |purpose: u8, variable: Variable| {
        let mut hasher = DefaultHasher::new();
        (seed, purpose, variable).hash(&mut hasher);
        hasher.finish() as usize
    };
    let mut order = by_urgency(state);
    order.sort_by_cached_key(|&variable| chance(0, variable));
    for variable in order {
        let candidates = candidates(state, variable);
        let register = candidates[chance(1, variable) % candidates.len()];
        if !state.taken(variable).touches(register) {
            state.attempt(UNSOUND, |state| state.place(variable, Some(register)));
        }
    }
}
