//! Writes the MZ file: the code segments, the far constants, and last the data segment.

use super::data::Data;
use super::elf::{Section, Target};
use super::segment::Segment;
use anyhow::{Result, ensure};
use std::collections::HashMap;
use std::ops::Range;

const PARAGRAPH: usize = 16;
const PAGE: usize = 512;
const HEADER_WORDS: usize = 14;
/// Enough for the start-up code to say that there is too little memory.
const FIRST_STACK: usize = 512;

pub struct Image {
    pub file: Vec<u8>,
    /// Where each function is, in bytes from the first.
    pub addresses: Vec<Range<usize>>,
    /// The memory in front of the data segment.
    pub bytes_before_data: usize,
}

pub fn write(code: &[Segment], far: &[Section], data: &Data) -> Result<Image> {
    let mut image = Vec::new();
    let mut add = |bytes: &[u8]| {
        image.resize(image.len().next_multiple_of(PARAGRAPH), 0);
        image.extend(bytes);
        image.len() - bytes.len()
    };
    let (mut places, mut pointers, mut addresses) = (HashMap::new(), Vec::new(), Vec::new());
    for segment in code {
        let base = add(&segment.block.bytes);
        for &Range { start, end } in &segment.functions {
            places.insert(Target::Function(addresses.len()), (base, start));
            addresses.push(base + start..base + end);
        }
        pointers.extend(segment.block.far_pointers.iter().map(|&(at, to)| (base + at, to)));
    }
    for (number, section) in far.iter().enumerate() {
        let is_plain = section.references.is_empty() && section.bytes.len() < 0x10000;
        ensure!(is_plain, "{} is far, so it must be under 64 KB and hold no pointer", section.name);
        places.insert(Target::Far(number), (add(&section.bytes), 0));
    }
    let data_base = add(&data.bytes);
    places.insert(Target::DataSegment, (data_base, 0));
    pointers.extend(data.far_pointers.iter().map(|&(at, to)| (data_base + at, to)));

    let mut relocations = Vec::new();
    for &(at, pointer) in &pointers {
        let (base, start) = places[&pointer.target];
        let offset = start.wrapping_add_signed(pointer.offset as isize);
        image[at..at + 4].copy_from_slice(&words(&[offset, base / PARAGRAPH]));
        relocations.extend([(at + 2) % PARAGRAPH, (at + 2) / PARAGRAPH]);
    }
    let header_bytes = (2 * (HEADER_WORDS + relocations.len())).next_multiple_of(PARAGRAPH);
    let file_bytes = header_bytes + image.len();
    let (least_extra, most_extra) = (FIRST_STACK / PARAGRAPH, 0xFFFF);
    let (ss, sp) = (data_base / PARAGRAPH, data.bytes.len() + FIRST_STACK);
    let mut file = b"MZ".to_vec();
    file.extend(words(&[file_bytes % PAGE, file_bytes.div_ceil(PAGE), pointers.len()]));
    file.extend(words(&[header_bytes / PARAGRAPH, least_extra, most_extra, ss, sp]));
    // No checksum, a start at 0:0, the place of the relocations, and no overlay.
    file.extend(words(&[0, 0, 0, 2 * HEADER_WORDS, 0]));
    file.extend(words(&relocations));
    file.resize(header_bytes, 0);
    file.extend(image);
    Ok(Image { file, addresses, bytes_before_data: data_base })
}

fn words(numbers: &[usize]) -> Vec<u8> {
    numbers.iter().flat_map(|&number| (number as u16).to_le_bytes()).collect()
}
