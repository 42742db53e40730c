//! The long texts and the pictures, which DOS keeps outside its one data segment.
//!
//! The sources are UTF-8, in which a line `@name` begins a page. They become code page 437 as the
//! game is compiled, and [`page`] finds a page then too, so a wrong name does not build.

const SOURCE: &[u8] = concat!(
    include_str!("help.txt"),
    include_str!("lessons.txt"),
    include_str!("pictures.txt"),
    "@"
)
.as_bytes();

/// The signs beyond ASCII that the sources use, all of which code page 850 has in the same place.
const SIGNS: [(char, u8); 16] = [
    ('☺', 0x01),
    ('☻', 0x02),
    ('♥', 0x03),
    ('♦', 0x04),
    ('◘', 0x08),
    ('○', 0x09),
    ('♂', 0x0B),
    ('♀', 0x0C),
    ('☼', 0x0F),
    ('§', 0x15),
    ('↑', 0x18),
    ('↓', 0x19),
    ('→', 0x1A),
    ('←', 0x1B),
    ('⌂', 0x7F),
    ('·', 0xFA),
];

/// The code of the character at an offset in the source, and the offset of the next.
const fn convert(at: usize) -> (u8, usize) {
    let (length, mut point) = match SOURCE[at] {
        b'`' => return (crate::base::text::KEY_MARK, at + 1),
        ascii @ ..0x80 => return (ascii, at + 1),
        lead @ ..0xE0 => (2, lead as u32 & 0x1F),
        lead => (3, lead as u32 & 0x0F),
    };
    let mut next = at + 1;
    while next < at + length {
        point = point << 6 | SOURCE[next] as u32 & 0x3F;
        next += 1;
    }
    let mut sign = 0;
    while SIGNS[sign].0 as u32 != point {
        sign += 1;
    }
    (SIGNS[sign].1, next)
}

/// The length of [`BOOK`].
pub const BOOK_BYTES: usize = {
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
