//! Changes that more than one phase makes, and the telling of what happens.

pub mod claim;
pub mod context;
pub mod look;
pub mod morale;
pub mod pacts;
pub mod story;
