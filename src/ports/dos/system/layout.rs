//! The memory that the game takes below its code, in the order in which it lies.

use crate::pc::memory::{Far, code_segment};
use fire_and_sword::platform::{Bank, Cells, SHELF_BYTES};

const PARAGRAPH: usize = 16;
/// One page of up to 50 rows.
const FOUND_SCREEN_BYTES: usize = 2 * size_of::<Cells>();

// Each counts paragraphs from the start of this memory.
const FOUND_SCREEN: u16 = start_of(Bank::History) + paragraphs(Bank::History.bytes());
const SHOWN_SCREEN: u16 = FOUND_SCREEN + paragraphs(FOUND_SCREEN_BYTES);
const END: u16 = SHOWN_SCREEN + paragraphs(size_of::<Cells>());

// SAFETY: nothing else has this name. The linker reads it.
#[unsafe(no_mangle)]
static FURTHER_PARAGRAPHS: u16 = END;

const fn paragraphs(bytes: usize) -> u16 {
    bytes.div_ceil(PARAGRAPH) as u16
}

/// Only the last bank is a short one.
const fn start_of(bank: Bank) -> u16 {
    const { assert!(Bank::History as usize == Bank::COUNT - 1) };
    bank as u16 * paragraphs(SHELF_BYTES)
}

fn at(paragraph: u16, length: usize) -> Far {
    Far::segment(code_segment() - END + paragraph, length)
}

pub fn bank(bank: Bank) -> Far {
    at(start_of(bank), bank.bytes())
}

/// Where the screen that the game found is kept.
pub fn found_screen() -> Far {
    at(FOUND_SCREEN, FOUND_SCREEN_BYTES)
}

/// A copy of what the game last showed.
pub fn shown_screen() -> Far {
    at(SHOWN_SCREEN, size_of::<Cells>())
}
