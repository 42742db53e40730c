//! Loads an MZ file as DOS does.

use crate::memory::{Memory, linear};

/// The paragraph at which memory ends.
pub const TOP: u16 = 0xA000;
const PSP_PARAGRAPHS: u16 = 0x10;

// Words of the header.
const BYTES_IN_LAST_PAGE: usize = 1;
const PAGES: usize = 2;
const RELOCATIONS: usize = 3;
const HEADER_PARAGRAPHS: usize = 4;
const LEAST_EXTRA: usize = 5;
const MOST_EXTRA: usize = 6;
const SS: usize = 7;
const SP: usize = 8;
const IP: usize = 10;
const CS: usize = 11;
const RELOCATIONS_AT: usize = 12;

/// The registers that a program starts with.
pub struct Entry {
    pub cs: u16,
    pub ip: u16,
    pub ss: u16,
    pub sp: u16,
}

/// Loads a program behind its prefix at `psp`. It gives `None` if memory is too small.
pub fn load(memory: &Memory, psp: u16, exe: &[u8], tail: &[u8]) -> Option<Entry> {
    assert!(exe.starts_with(b"MZ"), "that is no EXE");
    let word_at = |at: usize| u16::from_le_bytes([exe[at], exe[at + 1]]);
    let header = |word: usize| word_at(2 * word);
    let unused_bytes = (512 - usize::from(header(BYTES_IN_LAST_PAGE))) % 512;
    let end = usize::from(header(PAGES)) * 512 - unused_bytes;
    let image = &exe[16 * usize::from(header(HEADER_PARAGRAPHS))..end];

    let mut start = psp + PSP_PARAGRAPHS;
    let paragraphs = image.len().div_ceil(16);
    let image_end = usize::from(start) + paragraphs;
    if image_end + usize::from(header(LEAST_EXTRA)) > TOP.into() {
        return None;
    }
    let mut memory_end = (image_end + usize::from(header(MOST_EXTRA))).min(TOP.into());
    // To ask for no extra memory is to ask for all of it, and to be loaded at its top.
    if header(MOST_EXTRA) == 0 {
        memory_end = TOP.into();
        start = TOP - paragraphs as u16;
    }

    let mut prefix = [0; 0x100];
    prefix[..2].copy_from_slice(&[0xCD, 0x20]);
    prefix[2..4].copy_from_slice(&(memory_end as u16).to_le_bytes());
    prefix[0x80] = tail.len() as u8;
    prefix[0x81..][..tail.len()].copy_from_slice(tail);
    prefix[0x81 + tail.len()] = b'\r';
    memory.write(linear(psp, 0), &prefix);
    memory.write(linear(start, 0), image);
    for number in 0..usize::from(header(RELOCATIONS)) {
        let entry = usize::from(header(RELOCATIONS_AT)) + 4 * number;
        let place = linear(start + word_at(entry + 2), word_at(entry));
        memory.set_word(place, memory.word(place).wrapping_add(start));
    }
    Some(Entry {
        cs: start.wrapping_add(header(CS)),
        ip: header(IP),
        ss: start.wrapping_add(header(SS)),
        sp: header(SP),
    })
}
