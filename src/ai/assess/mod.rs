//! What a lord makes of what he can see. Nothing here decides anything.

pub mod books;
pub mod chart;
pub mod foes;
pub mod quest;
pub mod race;
pub mod regions;
pub mod roster;
pub mod situation;
pub mod towns;
pub mod woods;
