//! Scenarios in the program: choosing one, beginning it, telling its story, and keeping its result.

pub mod begin;
pub mod choose;
pub mod day;
pub mod story;
