//! Standard output, for what is said before and after the game has the screen.

use crate::pc::cpu;
use crate::pc::memory::Far;

/// Prints a line, unless it is empty.
pub fn print_line(line: &[u8]) {
    if !line.is_empty() {
        line.iter().for_each(|&byte| print(byte));
        print(b'\n');
    }
}

pub fn print_far(text: Far) {
    for at in 0..text.length {
        let mut byte = [0];
        text.read(at, &mut byte);
        print(byte[0]);
    }
}

fn print(byte: u8) {
    if byte == b'\n' {
        print(b'\r');
    }
    // SAFETY: "display a character" is given no address.
    unsafe { cpu::service::<0x21>(0x0200, 0, 0, byte.into()) };
}
