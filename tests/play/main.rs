//! The whole program on the machine in memory: keys in, screens and files out.

mod alliances;
mod chamberlain;
mod endings;
mod fixtures;
mod keeping;
mod mail;
mod map;
mod orders;
mod pictures;
mod privacy;
mod refusals;
mod screens;
mod setup;
mod soak;
mod table;
mod turns;
mod villages;
