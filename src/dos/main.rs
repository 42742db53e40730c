//! YINIT.EXE: the game on a PC in real mode. `cargo dist` builds it.

#![no_std]
#![no_main]

#[macro_use]
mod pc;

use fire_and_sword::options::{Options, Stop, USAGE, USAGE_BYTES};
use fire_and_sword::session;
use pc::{Pc, console};

/// Plays the game that `command_line` asks for, and returns the exit code.
fn main(command_line: &[u8]) -> u8 {
    match Options::parse(command_line) {
        Ok(options) => {
            let ending = Pc::run(options.snow, |pc| session::run(pc, &options));
            console::print_line(&ending.message);
            ending.code
        }
        Err(Stop::Usage) => {
            console::print_far(far_constant!(USAGE, USAGE_BYTES));
            0
        }
        Err(Stop::Bad(reason)) => {
            console::print_line(&reason);
            2
        }
    }
}
