//! Writes the MZ file.

use super::image::{Image, PARAGRAPH};

const PAGE: usize = 512;
const HEADER_WORDS: usize = 14;
/// Enough for the start-up code to say that there is too little memory.
const FIRST_STACK: usize = 512;

pub fn write(image: &Image) -> Vec<u8> {
    let relocations: Vec<_> =
        image.relocations.iter().flat_map(|at| [at % PARAGRAPH, at / PARAGRAPH]).collect();
    let header_bytes = (2 * (HEADER_WORDS + relocations.len())).next_multiple_of(PARAGRAPH);
    let file_bytes = header_bytes + image.bytes.len();
    let (least_extra, most_extra) = (FIRST_STACK / PARAGRAPH, 0xFFFF);
    let (ss, sp) =
        (image.data_start / PARAGRAPH, image.bytes.len() - image.data_start + FIRST_STACK);
    let mut file = b"MZ".to_vec();
    file.extend(words(&[file_bytes % PAGE, file_bytes.div_ceil(PAGE), image.relocations.len()]));
    file.extend(words(&[header_bytes / PARAGRAPH, least_extra, most_extra, ss, sp]));
    // No checksum, a start at 0:0, the place of the relocations, and no overlay.
    file.extend(words(&[0, 0, 0, 2 * HEADER_WORDS, 0]));
    file.extend(words(&relocations));
    file.resize(header_bytes, 0);
    file.extend(&image.bytes);
    file
}

fn words(numbers: &[usize]) -> Vec<u8> {
    numbers.iter().flat_map(|&number| (number as u16).to_le_bytes()).collect()
}
