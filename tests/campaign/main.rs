//! Scenarios: their format, playing them, and the proof that each chapter can be won and lost.

mod chapters;
mod day;
mod export;
mod format;
mod fuzz;
mod players;
mod plot;
mod progress;
mod recording;
mod table;
mod tutorial;
