//! The back end's code gives the host's results on an 8088.

mod builder;
mod dice;
mod operation;
mod run;
mod single;
mod tangled;

use linker::{Optimisation, Optimisations};
use run::assert_right;
use single::Maker;

/// Set this variable to a number to try other values and functions than the usual ones.
const OTHER_SEED: &str = "OPERATIONS_SEED";

fn seed(usual: usize) -> u64 {
    let other: u64 = std::env::var(OTHER_SEED).map_or(0, |seed| seed.parse().unwrap());
    1000 * other + usual as u64
}

#[test]
fn every_operation_is_right_with_all_optimisations() {
    assert_right(&Maker::cases(seed(1), true), Optimisations::ALL, 0);
}

#[test]
fn every_operation_is_right_with_no_optimisation() {
    assert_right(&Maker::cases(seed(2), true), Optimisations::NONE, 1);
}

#[test]
fn every_operation_is_right_with_each_optimisation_off() {
    for (number, one) in Optimisation::EACH.into_iter().enumerate() {
        let cases = Maker::cases(seed(10 + number), false);
        assert_right(&cases, Optimisations::ALL.without(one), number);
    }
}

#[test]
fn every_operation_is_right_in_any_registers() {
    for number in 0..2 {
        let cases = Maker::cases(seed(100 + number), false);
        assert_right(&cases, Optimisations::ALL.scrambled(seed(number)), number);
    }
}

#[test]
fn random_functions_are_right_with_all_optimisations_and_with_none() {
    assert_right(&tangled::cases(seed(1), 200), Optimisations::ALL, 0);
    assert_right(&tangled::cases(seed(2), 100), Optimisations::ALL.scrambled(seed(2)), 0);
    assert_right(&tangled::cases(seed(3), 30), Optimisations::NONE, 0);
}

#[test]
fn random_functions_are_right_with_each_optimisation_off() {
    for (number, one) in Optimisation::EACH.into_iter().enumerate() {
        assert_right(&tangled::cases(seed(10 + number), 20), Optimisations::ALL.without(one), 0);
    }
}
