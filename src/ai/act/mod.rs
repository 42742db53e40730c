//! Carrying a lord's decisions out. Only this part gives commands.

mod build;
pub mod commander;
mod fight;
mod march;
pub mod parley;
pub mod quest;
mod recruit;
pub mod seneschal;
mod siege;
mod titles;
mod turn;
mod woods;
