//! Runs an unmodified DOS program headless and in lock step: the emulator stands still between
//! two calls. Whatever goes wrong is a panic that shows the screen.
//!
//! ```text
//! let mut dos = Pc::new().run("YINIT /PLAYER:Anne /SEED:1");
//! dos.wait("awaits orders").keys("SPACE INS RIGHT 3");
//! ```

#![forbid(unsafe_code)]

mod adapter;
mod dos;
mod game;
mod keys;
mod link;
mod measure;
mod pc;
mod picture;
mod player;
pub mod scene;
pub mod twin;

pub use dos::Dos;
pub use game::GAME;
pub use measure::Pauses;
pub use pc::{Card, Pc};
pub use xtask::floppy;
