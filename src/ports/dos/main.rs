//! YINIT.EXE: the game on a PC in real mode. `cargo dist` builds it.

#![no_std]
#![no_main]

#[macro_use]
#[path = "../pc/mod.rs"]
mod pc;
mod system;

use fire_and_sword::options::{Request, USAGE, USAGE_BYTES, VERSION};
use fire_and_sword::session;
use system::{Pc, console};

/// Plays the game that `command_line` asks for, and returns the exit code.
fn main(command_line: &[u8]) -> u8 {
    match Request::from_tail(command_line) {
        Request::Play(launch) => {
            let ending = Pc::run(launch.options.snow, |pc| session::launch(pc, &launch));
            console::print_line(&ending.message);
            ending.code
        }
        Request::Usage => {
            console::print_far(far_constant!([u8; USAGE_BYTES] = USAGE));
            0
        }
        Request::Version => {
            console::print_line(VERSION.as_bytes());
            0
        }
        Request::Refused(reason) => {
            console::print_line(&reason);
            2
        }
    }
}
