//! The Seneschal's phase: what the commands do once they have passed their checks.

pub mod orders;
pub mod pieces;
pub mod works;
