//! The tables of docs/balance.md, each figure held against its target.

pub mod shape;
mod situations;
pub mod survey;
pub mod targets;
