//! The Chamberlain's phase: alliances, trade, production, the ducat's worth and victory.

mod figures;
mod flankers;
mod homage;
pub mod parley;
mod phase;
pub mod standing;
pub mod trade;

pub use phase::run;
