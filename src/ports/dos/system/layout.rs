//! The memory that the game takes below its code, in the order in which it lies.

use crate::pc::memory::{Far, code_segment};
use fire_and_sword::platform::{Bank, Cells, SHELF_BYTES};

const PARAGRAPH: usize = 16;
/// All of a CGA's memory.
const FOUND_SCREEN_BYTES: usize = 0x4000;

// Each counts paragraphs from the start of this memory.
const FOUND_SCREEN: u16 = Bank::COUNT as u16 * paragraphs(SHELF_BYTES);
const SHOWN_SCREEN: u16 = FOUND_SCREEN + paragraphs(FOUND_SCREEN_BYTES);
const END: u16 = SHOWN_SCREEN + paragraphs(size_of::<Cells>());

// SAFETY: nothing else has this name. The linker reads it.
#[unsafe(no_mangle)]
static FURTHER_PARAGRAPHS: u16 = END;

const fn paragraphs(bytes: usize) -> u16 {
    bytes.div_ceil(PARAGRAPH) as u16
}

fn at(paragraph: u16, length: usize) -> Far {
    Far::segment(code_segment() - END + paragraph, length)
}

pub fn bank(bank: Bank) -> Far {
    at(bank as u16 * paragraphs(SHELF_BYTES), SHELF_BYTES)
}

/// Where the screen that the game found is kept.
pub fn found_screen() -> Far {
    at(FOUND_SCREEN, FOUND_SCREEN_BYTES)
}

/// A copy of what the game last showed.
pub fn shown_screen() -> Far {
    at(SHOWN_SCREEN, size_of::<Cells>())
}
