//! The memory that the game takes beyond its data segment, in the order in which it lies.

use crate::pc::memory::{Far, data_segment};
use fire_and_sword::platform::{Bank, Cells, SHELF_BYTES};

const PARAGRAPH: usize = 16;
const DATA_PARAGRAPHS: u16 = 0x1000;
/// All of a CGA's memory.
const FOUND_SCREEN_BYTES: usize = 0x4000;

// Each counts paragraphs from the end of the data segment.
const FOUND_SCREEN: u16 = Bank::COUNT as u16 * paragraphs(SHELF_BYTES);
const SHOWN_SCREEN: u16 = FOUND_SCREEN + paragraphs(FOUND_SCREEN_BYTES);
const END: u16 = SHOWN_SCREEN + paragraphs(size_of::<Cells>());

// SAFETY: nothing else has this name. The start-up code and the linker read it.
#[unsafe(no_mangle)]
static FURTHER_PARAGRAPHS: u16 = END;

const fn paragraphs(bytes: usize) -> u16 {
    bytes.div_ceil(PARAGRAPH) as u16
}

fn at(paragraph: u16, length: usize) -> Far {
    Far::segment(data_segment() + DATA_PARAGRAPHS + paragraph, length)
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
