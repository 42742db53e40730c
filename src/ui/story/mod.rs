//! The screens of scenarios: their list, and all that one tells the player as he plays it.

pub mod briefing;
pub mod date;
pub mod ending;
pub mod lesson;
pub mod list;
pub mod mistake;
mod prose;
