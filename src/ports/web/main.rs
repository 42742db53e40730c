//! The game in a browser, as WebAssembly. `script/machine.js` starts it.

#![no_std]
#![no_main]

mod imports;
mod keys;
mod machine;
mod orders;

use fire_and_sword::files::{self, Place, Slot};
use fire_and_sword::options::{Request, USAGE, VERSION};
use fire_and_sword::{say, session};
use machine::Page;

/// The most bytes that may follow the `#`.
const LONGEST_OPTIONS: usize = 1000;

// The exit codes of the other ports.
const BAD_FILE: u8 = 1;
const BAD_OPTION: u8 = 2;
const FAULT: u8 = 101;

/// Plays until the player leaves. `is_return` says that the link's game has been begun already.
// SAFETY: nothing else in the program has this name.
#[unsafe(no_mangle)]
pub extern "C" fn play(is_return: bool) {
    let mut buffer = [0; LONGEST_OPTIONS];
    let Some(tail) = imports::options(&mut buffer) else {
        return imports::end(BAD_OPTION, &say!("At most {} bytes may follow the #.", buffer.len()));
    };
    match Request::from_tail(tail) {
        Request::Play(mut launch) => {
            if is_return && !launch.options.watch {
                // The title screen offers to continue it.
                launch = launch.without_game();
            }
            let ending = session::launch(&mut Page::new(), &launch);
            imports::end(ending.code, &ending.message);
        }
        Request::Usage => imports::end(0, USAGE.trim_ascii_end()),
        Request::Version => imports::end(0, VERSION.as_bytes()),
        Request::Refused(why) => imports::end(BAD_OPTION, &why),
    }
}

/// Ends at once, with whose game a slot holds, or with the cause if it is not a whole save.
// SAFETY: nothing else in the program has this name.
#[unsafe(no_mangle)]
pub extern "C" fn examine(slot: u8) {
    let (page, place, slot) = (&mut Page::new(), &Place::here(), Slot::Game(slot));
    if let Err(why) = files::load(page, place, slot) {
        return imports::end(BAD_FILE, &why);
    }
    match files::peek(page, place, slot) {
        Ok(Some(game)) => imports::end(0, &say!("{}, turn {}", &game.name, game.turn)),
        Ok(None) => imports::end(BAD_FILE, b"The slot is empty."),
        Err(why) => imports::end(BAD_FILE, &why),
    }
}

#[panic_handler]
fn report_fault(panic: &core::panic::PanicInfo) -> ! {
    let (file, line) = panic.location().map_or(("", 0), |place| (place.file(), place.line()));
    let message = say!("The game has a fault, in {} at line {}.", file.as_bytes(), line);
    imports::end(FAULT, &message);
    core::arch::wasm32::unreachable()
}
