//! The long texts, which DOS keeps outside its one data segment.

const TEXT: &str = "By Fire & Sword\n";

/// The length of [`BOOK`].
pub const BOOK_BYTES: usize = TEXT.len();

/// What a platform serves through `Platform::read_book`. The game never names it otherwise,
/// or the linker would put a copy in the data segment.
pub const BOOK: [u8; BOOK_BYTES] = *TEXT.as_bytes().first_chunk().unwrap();
