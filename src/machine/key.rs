//! What the player can press.

use crate::base::direction::Direction;

/// One thing that the player did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// The printable character typed, in code page 437.
    Char(u8),
    /// A keypad digit with Num Lock on. It is a number in a prompt, and an arrow or INS elsewhere.
    Pad(u8),
    /// An arrow, or Home, PgUp, End or PgDn for a diagonal; grey or on the keypad.
    Arrow(Direction),
    /// Keypad 5 with Num Lock off.
    Centre,
    Enter,
    Escape,
    Backspace,
    Tab,
    Insert,
    Delete,
    /// F1 to F12.
    Function(u8),
    /// A capital letter typed with CONTROL.
    Control(u8),
    /// CONTROL pressed and let go with no other key.
    ControlAlone,
    /// The left mouse button, at a column and a row.
    Click(u8, u8),
    RightClick(u8, u8),
    /// No key will ever come again: the terminal was closed, or a script ran out.
    Hangup,
}
