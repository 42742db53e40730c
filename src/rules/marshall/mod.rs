//! The Marshall's phase: all orders run together, a square at a time.

mod battle;
mod chase;
mod fire;
mod gauntlet;
mod march;
mod phase;
mod step;
mod stratagem;
mod wizard;

pub use phase::run;
