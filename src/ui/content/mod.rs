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
    include_str!("mail.txt"),
)
.as_bytes();
const PICTURE_SOURCE: &[u8] = concat!(include_str!("pictures.txt"), "@").as_bytes();

/// The code of the character at an offset in a source, and the offset of the next.
const fn convert(source: &[u8], at: usize) -> (u8, usize) {
    match codepage::split_sequence(source.split_at(at).1) {
        Some((point, rest)) => (codepage::sign(point), source.len() - rest.len()),
        None if source[at] == b'`' => (KEY_MARK, at + 1),
        None => (source[at], at + 1),
    }
}

const fn characters(source: &[u8]) -> usize {
    let (mut at, mut count) = (0, 0);
    while at < source.len() {
        (at, count) = (convert(source, at).1, count + 1);
    }
    count
}

const fn encode<const LENGTH: usize>(source: &[u8]) -> [u8; LENGTH] {
    let (mut codes, mut at, mut count) = ([0; LENGTH], 0, 0);
    while at < source.len() {
        (codes[count], at) = convert(source, at);
        count += 1;
    }
    codes
}

const WORDS: &[u8] = &encode::<{ characters(SOURCE) }>(SOURCE);
const PICTURES: &[u8] = &encode::<{ characters(PICTURE_SOURCE) }>(PICTURE_SOURCE);

/// The book in parts, as no value on DOS may have 32 KB. The game names them only in constants, or
/// the linker would put a copy in the data segment.
pub const BOOK_PARTS: [&[u8]; 3] = [WORDS, PICTURES, scenarios::PACKED];

/// Where the pages end in the book, and the packed scenarios begin.
pub(crate) const SCENARIOS: usize = WORDS.len() + PICTURES.len();

/// The length of the book.
pub const BOOK_BYTES: usize = SCENARIOS + scenarios::PACKED.len();

/// What a platform serves through `Platform::read_book`.
#[cfg(not(target_pointer_width = "16"))]
#[allow(clippy::large_const_arrays, reason = "a port makes its own static of it")]
pub const BOOK: [u8; BOOK_BYTES] = {
    let mut book = [0; BOOK_BYTES];
    let (words, rest) = book.split_at_mut(WORDS.len());
    let (pictures, packed) = rest.split_at_mut(PICTURES.len());
    words.copy_from_slice(WORDS);
    pictures.copy_from_slice(PICTURES);
    packed.copy_from_slice(scenarios::PACKED);
    book
};

/// Where a page's first line is in the book. The page runs to the next `@`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Page(pub u16);

/// Call it only in a constant.
pub(crate) const fn page(name: &str) -> Page {
    let at = match find(WORDS, name.as_bytes()) {
        Some(at) => at,
        None => WORDS.len() + find(PICTURES, name.as_bytes()).expect("there is no such page"),
    };
    Page(at as u16)
}

const fn find(part: &[u8], name: &[u8]) -> Option<usize> {
    let (mut at, last) = (0, part.len() - name.len() - 1);
    while at < last {
        if part[at] == b'@' {
            let mut same = 0;
            while same < name.len() && part[at + 1 + same] == name[same] {
                same += 1;
            }
            if same == name.len() && part[at + 1 + same] == b'\n' {
                return Some(at + same + 2);
            }
        }
        at += 1;
    }
    None
}
