//! The Seneschal's phase as a human plays it: keys in, requests out.

mod aim;
mod board;
mod hints;
pub mod keys;
mod menus;
mod recruiting;
pub mod report;
mod screen;
mod village;

pub use hints::spare;
pub use screen::{OrdersScreen, Panel, Request, is_all_idle};
