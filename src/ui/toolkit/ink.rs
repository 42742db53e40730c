//! The colours of text, by what they mean.

use crate::rules::Lord;

/// A CGA attribute.
pub type Ink = u8;

pub const PLAIN: Ink = 0x07;
pub const BRIGHT: Ink = 0x0F;
pub const DIM: Ink = 0x08;
pub const HEADING: Ink = 0x0C;
pub const NOTICE: Ink = 0x0B;
pub const WARNING: Ink = 0x0C;
pub const GOOD: Ink = 0x0A;
pub const FRAME: Ink = 0x06;
/// Yellow is kept for keys, and for what waits for one.
pub const KEY: Ink = 0x0E;
/// Black on grey, for whatever is chosen.
pub const CURSOR: Ink = 0x70;

/// The bit that makes a dark colour light.
pub const LIGHT: Ink = 0x08;

/// One of the six dark colours.
pub fn colour(lord: Lord) -> Ink {
    [1, 4, 2, 5, 3, 6][lord]
}

/// A lord's colour as it reads on black.
pub fn light_colour(lord: Lord) -> Ink {
    colour(lord) | LIGHT
}

/// White on a lord's colour.
pub fn banner(lord: Lord) -> Ink {
    colour(lord) << 4 | BRIGHT
}

/// The nearest of the three attributes that every monochrome screen shows alike.
pub fn without_colour(ink: Ink) -> Ink {
    if ink >= CURSOR {
        CURSOR
    } else if ink & 0x0F > DIM {
        BRIGHT
    } else {
        PLAIN
    }
}
