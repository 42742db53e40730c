//! The long texts and the pictures, which DOS keeps outside its one data segment.
//!
//! The sources are UTF-8, in which a line `@name` begins a page. They become code page 437 as the
//! game is compiled, and [`page`] finds a page then too, so a wrong name does not build.

use crate::base::codepage;
use crate::base::text::KEY_MARK;

pub(crate) mod scenarios;
pub mod tiles;

const SOURCE: &[u8] = concat!(
    include_str!("messages.txt"),
    include_str!("help.txt"),
    include_str!("story.txt"),
    include_str!("mistakes.txt"),
    include_str!("pictures.txt"),
    "@"
)
.as_bytes();

/// The code of the character at an offset in the source, and the offset of the next.
const fn convert(at: usize) -> (u8, usize) {
    match codepage::split_sequence(SOURCE.split_at(at).1) {
        Some((point, rest)) => (codepage::sign(point), SOURCE.len() - rest.len()),
        None if SOURCE[at] == b'`' => (KEY_MARK, at + 1),
        None => (SOURCE[at], at + 1),
    }
}

/// The length of [`BOOK`].
pub const BOOK_BYTES: usize = SCENARIOS + scenarios::PACKED.len();

/// Where the pages end in the book, and the packed scenarios begin.
pub(crate) const SCENARIOS: usize = {
    let (mut at, mut count) = (0, 0);
    while at < SOURCE.len() {
        (at, count) = (convert(at).1, count + 1);
    }
    count
};

/// What a platform serves through `Platform::read_book`. The game never names it otherwise,
/// or the linker would put a copy in the data segment.
#[allow(clippy::large_const_arrays, reason = "a static would be in the data segment")]
pub const BOOK: [u8; BOOK_BYTES] = {
    let (mut book, mut at, mut count) = ([0; BOOK_BYTES], 0, 0);
    while at < SOURCE.len() {
        (book[count], at) = convert(at);
        count += 1;
    }
    book.split_at_mut(SCENARIOS).1.copy_from_slice(scenarios::PACKED);
    book
};

/// Where a page's first line is in the book. The page runs to the next `@`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Page(pub u16);

/// Call it only in a constant.
pub(crate) const fn page(name: &str) -> Page {
    let (book, name) = (&BOOK, name.as_bytes());
    let mut at = 0;
    loop {
        if book[at] == b'@' {
            let mut same = 0;
            while same < name.len() && book[at + 1 + same] == name[same] {
                same += 1;
            }
            if same == name.len() && book[at + 1 + same] == b'\n' {
                return Page((at + same + 2) as u16);
            }
        }
        at += 1;
    }
}
