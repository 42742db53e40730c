//! Joins the rules, the computer lords, the screens and the files into one program.
//!
//! `program` runs the title screen and `turn` one game. `play` is the game in play, which the
//! other files work on, and `saver` keeps it safe.

mod catalogue;
mod hot_seat;
mod journal;
mod mail;
mod orders;
mod parley;
mod play;
mod program;
mod records;
mod saver;
mod scenario;
mod status;
mod turn;
mod victory;

pub use program::{Ending, launch, run};
