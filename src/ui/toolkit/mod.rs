//! What every screen is made with: cells, colours, keys, sound, settings and prompts.

pub mod compass;
mod console;
pub mod ink;
mod keyboard;
pub mod pages;
pub mod prompt;
mod pulse;
pub mod screen;
mod settings;
mod sound;

pub use console::Console;
pub use keyboard::{Flow, Leave};
pub use pulse::{Pulse, Waiting};
pub use screen::Screen;
pub use sound::Tune;
