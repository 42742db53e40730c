//! The public names of the modules that are private inside the crate.

/// The long texts and the pictures.
pub mod book {
    #[cfg(not(target_pointer_width = "16"))]
    pub use crate::ui::content::BOOK;
    pub use crate::ui::content::tiles::{EGA_PALETTE, GLYPHS, Glyph, PALETTE};
    pub use crate::ui::content::{BOOK_BYTES, BOOK_PARTS};
}

/// What the game keeps on disk.
pub mod files {
    pub use crate::base::archive::FORMAT as VERSION;
    pub use crate::released::save_files::{Loaded, checksum, damaged, load, peek, save};
    pub use crate::released::text_files::{Preferences, Report};
    pub use crate::storage::report::Row;
    pub use crate::storage::save::format::{HEADER_BYTES, SAVE_BYTES};
    pub use crate::storage::{Directory as Place, Feat, Hall, Slot, Speed, Summary};
}

/// The machine in memory, and what the ports with the standard library share.
#[cfg(not(target_os = "none"))]
#[doc(hidden)]
pub mod host {
    pub use crate::ports::hosted::{HeapBanks as Shelves, glyph, printable, read_book, typed_byte};
    pub use crate::testkit::{
        Disk, Machine, Mishap, Outcome, Player, Reader, Writer, monkey, random_keys, script,
    };
}

/// What the ports that have the standard library share.
#[cfg(not(target_os = "none"))]
#[doc(hidden)]
pub mod hosted {
    pub use crate::ports::hosted::{HeapBanks, glyph, printable, read_book, typed_byte};
}

/// The command line.
pub mod options {
    pub use crate::cli::{Launch, Options, Request, USAGE, USAGE_BYTES, VERSION};
    pub use crate::released::command_line::Stop;
}

/// What the browser's port needs of the code page, and the keys for which it has buttons.
#[cfg(target_family = "wasm")]
#[doc(hidden)]
pub mod page {
    pub use crate::base::codepage::{from_unicode, glyph};
    pub use crate::ui::orders::keys::KEYS;
}

/// What a port provides.
pub mod platform {
    pub use crate::base::date::Date;
    pub use crate::machine::{
        BANK_BYTES as SHELF_BYTES, Bank, Bank as Shelf, COLUMNS, Cause, Cells, File, FileError,
        Focus, Key, Platform, ROWS,
    };
}

/// Lines of code page 437 text.
pub mod text {
    pub use crate::base::text::{KEY_MARK, Line, Word};
}
