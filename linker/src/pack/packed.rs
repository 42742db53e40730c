//! Compresses the image, and puts before it the code that unpacks it.
//!
//! The program's further memory lies below its code, where DOS loads the file. So the blocks can be
//! unpacked from the last to the first, each straight to its place, and none has to be moved.

use super::image::{Image, PARAGRAPH};
use super::mz::{self, Start};
use anyhow::{Result, ensure};
use lz4::block::{self, CompressionMode};

pub const PSP_BYTES: usize = 256;
/// A block stays within a segment, even if it grows.
const BLOCK_BYTES: usize = 60 * 1024;
const BEST_LZ4: i32 = 12;
/// For the unpacker, DOS and interrupts.
const STACK_BYTES: usize = 512;
/// The words of the table before its blocks, and those of each block. unpack.asm names them.
const HEAD_WORDS: usize = 4;
const BLOCK_WORDS: usize = 3;
/// The distance between relocations that only moves on, and how far.
const FURTHER: usize = 255;
const FURTHER_BYTES: usize = 15 * PARAGRAPH;

/// Where the parts of a program go, in bytes from where DOS loads it.
pub struct Places {
    pub code: usize,
    pub data: usize,
    pub end: usize,
}

pub fn write(image: &Image, unpacker: &[u8], places: &Places) -> Result<Vec<u8>> {
    let blocks: Vec<_> = image.bytes.chunks(BLOCK_BYTES).map(compress).collect::<Result<_>>()?;
    let mut body = vec![0; 2 * (HEAD_WORDS + BLOCK_WORDS * blocks.len() + 1)];
    let relocations = PSP_BYTES + body.len();
    body.extend(distances(&image.relocations));
    let code = append(&mut body, unpacker);
    // The stack lies below the blocks, so that none is unpacked over it.
    let stack = append(&mut body, &[0; STACK_BYTES]);
    let mut entries = Vec::new();
    for (number, block) in blocks.iter().enumerate() {
        let source = append(&mut body, block);
        let destination = places.code + number * BLOCK_BYTES;
        ensure!(body.len() <= destination, "there is too little further memory to unpack in");
        entries.push([segment(source), segment(destination), 0]);
    }
    let mut table = vec![segment(places.end), segment(places.code), segment(places.data)];
    table.push(relocations);
    table.extend(entries.into_iter().rev().flatten());
    body[..2 * table.len()].copy_from_slice(&mz::words(&table));
    let start = Start { code, stack, stack_pointer: STACK_BYTES };
    Ok(mz::write(&body, &[], &start))
}

fn segment(place: usize) -> usize {
    (PSP_BYTES + place).div_ceil(PARAGRAPH)
}

/// Starts a paragraph with these bytes, and tells where.
fn append(body: &mut Vec<u8>, bytes: &[u8]) -> usize {
    let start = body.len().next_multiple_of(PARAGRAPH);
    body.resize(start, 0);
    body.extend(bytes);
    start
}

fn compress(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut packed =
        block::compress(bytes, Some(CompressionMode::HIGHCOMPRESSION(BEST_LZ4)), false)?;
    packed.extend([0, 0]);
    Ok(packed)
}

fn distances(relocations: &[usize]) -> Vec<u8> {
    let mut sorted = relocations.to_vec();
    sorted.sort_unstable();
    let mut bytes = Vec::new();
    let mut last = 0;
    for at in sorted {
        let mut distance = at - last;
        while distance >= FURTHER {
            bytes.push(FURTHER as u8);
            distance -= FURTHER_BYTES;
        }
        bytes.push(distance as u8);
        last = at;
    }
    bytes.push(0);
    bytes
}
