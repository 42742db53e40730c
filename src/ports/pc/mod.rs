//! The PC's devices, through its BIOS and its ports. Nothing here asks for DOS, or for more than the
//! first PC had.

/// Hands a file of routines to the linker, which assembles them.
macro_rules! routines {
    ($file:literal) => {
        // SAFETY: the linker takes this section as text, and puts none of it in memory.
        #[unsafe(link_section = ".asm")]
        #[used]
        static ROUTINES: [u8; include_bytes!($file).len()] = *include_bytes!($file);
    };
}

#[macro_use]
pub mod memory;

pub mod cpu;
pub mod keyboard;
pub mod mouse;
pub mod pictures;
pub mod screen;
pub mod speaker;
pub mod timer;
pub mod video;
