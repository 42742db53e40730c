//! Keys in, 80x25 cells out. It sees the game only through a `View`, and returns requests.
//!
//! Each folder uses only those before it: `toolkit`, `words`, `map`, `screens`, `story`, `orders`.

pub mod content;
pub mod map;
pub mod orders;
pub mod screens;
pub mod story;
pub mod toolkit;
pub mod words;
