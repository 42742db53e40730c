//! Compresses the image, and puts before it the code that unpacks it.
//! runtime/unpack.asm reads what is written here.

use super::image::{Image, PARAGRAPH};
use super::mz::{self, Start};
use anyhow::{Result, ensure};
use std::io::Write;
use std::num::NonZeroU64;
use zopfli::{BlockType, DeflateEncoder, Options};

pub const PSP_BYTES: usize = 256;
/// No block of deflate is longer, as the unpacker keeps each within half a segment.
const BLOCK_BYTES: usize = 24 * 1024;
/// Each becomes up to so many blocks.
const SPLITS: u16 = 3;
/// More would gain a few hundred bytes, and slow every build.
const ITERATIONS: NonZeroU64 = NonZeroU64::new(2).unwrap();
/// For the unpacker, DOS and interrupts.
const STACK_BYTES: usize = 512;
/// Where the unpacker keeps its tables, counted from its code.
const WORK: std::ops::Range<usize> = 0x1000..0x2400;
const PIECE_BYTES: usize = 4096;
const TABLE_WORDS: usize = 8;
const CALL_NEAR: u8 = 0xE8;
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
    let code_pieces = image.code_end / PIECE_BYTES;
    let stream = compress(&with_absolute_calls(&image.bytes, code_pieces))?;
    let mut body = vec![0; 2 * TABLE_WORDS];
    let relocations = PSP_BYTES + body.len();
    body.extend(distances(&image.relocations));
    let code = append(&mut body, unpacker);
    let stack_end = append(&mut body, &[0; STACK_BYTES]) + STACK_BYTES;
    let source = append(&mut body, &stream);

    let pieces = stream.len().div_ceil(PIECE_BYTES);
    let moved = places.end.saturating_sub(pieces * PIECE_BYTES);
    let image_end = places.code + image.bytes.len();
    ensure!(stack_end - code <= WORK.start, "the unpacker is too long");
    ensure!(code + WORK.end <= places.code, "there is too little further memory to unpack in");
    // No block grows by more than a few bytes, so what is written never overtakes what is read.
    let is_apart = moved + stream.len() >= image_end + BLOCK_BYTES + PIECE_BYTES;
    ensure!(is_apart && moved >= source + PIECE_BYTES, "there is too little stack to unpack in");

    let [end, first_code, data] = [places.end, places.code, places.data].map(segment);
    let table: [_; TABLE_WORDS] =
        [end, first_code, data, relocations, segment(source), segment(moved), pieces, code_pieces];
    body[..2 * TABLE_WORDS].copy_from_slice(&mz::words(&table));
    let start = Start { code, stack: code, stack_pointer: stack_end - code };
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

/// Calls of one function then look alike. Any byte is changed that might begin a call, and the
/// unpacker changes it back.
fn with_absolute_calls(image: &[u8], code_pieces: usize) -> Vec<u8> {
    let mut bytes = image.to_vec();
    for start in (0..code_pieces).map(|number| number * PIECE_BYTES) {
        let mut at = start;
        while at < start + PIECE_BYTES - 2 {
            at += 1;
            if bytes[at - 1] == CALL_NEAR {
                let target = u16::from_le_bytes([bytes[at], bytes[at + 1]]).wrapping_add(at as u16);
                bytes[at..][..2].copy_from_slice(&target.to_le_bytes());
                at += 2;
            }
        }
    }
    bytes
}

fn compress(bytes: &[u8]) -> Result<Vec<u8>> {
    let options =
        Options { iteration_count: ITERATIONS, maximum_block_splits: SPLITS, ..Options::default() };
    let mut encoder = DeflateEncoder::new(options, BlockType::Dynamic, Vec::new());
    for block in bytes.chunks(BLOCK_BYTES) {
        encoder.write_all(block)?;
    }
    Ok(encoder.finish()?)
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
