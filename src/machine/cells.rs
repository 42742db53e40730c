//! The text screen.

pub const COLUMNS: usize = 80;
pub const ROWS: usize = 25;

/// A screen as a CGA holds it: a code page 437 character in the low byte, its attribute in the high.
/// The top bit, which would blink, marks a key that can be clicked, and is never shown.
pub type Cells = [u16; COLUMNS * ROWS];
