//! What a lord decides, given what he has assessed. Nothing here gives a command.

pub mod aim;
pub mod army;
pub mod budget;
pub mod diplomacy;
pub mod effort;
pub mod figures;
pub mod glance;
pub mod goals;
mod homage;
mod resting;
pub mod search;
pub mod sieges;
pub mod sites;
pub mod strikes;
pub mod walk;
