//! The orders' buttons. They come from the game's own table of keys, so that none can be missing.

use crate::imports;
use core::fmt::{self, Write};
use fire_and_sword::page::KEYS;
use fire_and_sword::platform::Key;
use fire_and_sword::text::Line;

struct Name(Line);

impl Write for Name {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.text(text.as_bytes());
        Ok(())
    }
}

/// Tells the script each action's name, with its first row in the table.
pub fn define() {
    for (row, (action, ..)) in KEYS.iter().enumerate() {
        let is_first = KEYS[..row].iter().all(|(earlier, ..)| earlier != action);
        let mut name = Name(Line::new(""));
        if is_first && write!(name, "{action:?}").is_ok() {
            imports::define_order(row, &name.0);
        }
    }
}

/// The key of a row, in the layout that is in use.
pub fn key(row: u8, c64: bool) -> Option<Key> {
    let &(_, on_ibm, on_c64) = KEYS.get(usize::from(row))?;
    Some(if c64 { on_c64 } else { on_ibm })
}
