//! Writes the MZ file.

use super::image::PARAGRAPH;

const PAGE: usize = 512;
const HEADER_WORDS: usize = 14;
/// To ask for no extra memory would be to ask to be loaded at the top of it.
const MOST_EXTRA: usize = 0xFFFF;

/// The registers that DOS sets. The two segments are given in bytes from the start of the body.
pub struct Start {
    pub code: usize,
    pub stack: usize,
    pub stack_pointer: usize,
}

pub fn write(body: &[u8], relocations: &[usize], start: &Start) -> Vec<u8> {
    let places: Vec<_> =
        relocations.iter().flat_map(|at| [at % PARAGRAPH, at / PARAGRAPH]).collect();
    let header_bytes = (2 * (HEADER_WORDS + places.len())).next_multiple_of(PARAGRAPH);
    let file_bytes = header_bytes + body.len();
    let least_extra = (start.stack + start.stack_pointer).saturating_sub(body.len());
    let mut file = b"MZ".to_vec();
    file.extend(words(&[file_bytes % PAGE, file_bytes.div_ceil(PAGE), relocations.len()]));
    file.extend(words(&[header_bytes / PARAGRAPH, least_extra.div_ceil(PARAGRAPH), MOST_EXTRA]));
    file.extend(words(&[start.stack / PARAGRAPH, start.stack_pointer]));
    // No checksum, a start at the segment's first byte, the place of the relocations, and no overlay.
    file.extend(words(&[0, 0, start.code / PARAGRAPH, 2 * HEADER_WORDS, 0]));
    file.extend(words(&places));
    file.resize(header_bytes, 0);
    file.extend(body);
    file
}

pub fn words(numbers: &[usize]) -> Vec<u8> {
    numbers.iter().flat_map(|&number| (number as u16).to_le_bytes()).collect()
}
