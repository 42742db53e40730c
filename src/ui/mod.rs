//! Keys in, 80x25 cells out. It sees the game only through a `View`.

mod aim;
pub mod annals;
pub mod castle;
pub mod chronicle;
mod console;
pub mod content;
pub mod demesne;
mod desk;
pub mod fame;
mod help;
mod keys;
mod ledger;
mod map;
mod menus;
mod news;
mod pages;
pub mod parley;
pub mod players;
pub mod prompt;
mod refusals;
pub mod report;
mod screen;
mod settings;
pub mod setup;
pub mod slots;
mod sound;
mod status;
mod theatre;
mod theme;
pub mod title;
mod words;
mod worldview;

pub use console::{Console, Flow, Leave};
pub use desk::{Desk, Request, spare};
pub use map::Lens;
pub use theatre::Theatre;
