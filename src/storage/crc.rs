//! The CRC-32 of ZIP and PNG, four bits at a time: a table for eight would take 1 KB of data.

use crate::machine::{Platform, Shelf};

const TABLE: [u32; 16] = {
    let mut table = [0; 16];
    let mut step = 0;
    while step < 16 * 4 {
        let crc = if step % 4 == 0 { step as u32 / 4 } else { table[step / 4] };
        table[step / 4] = (crc >> 1) ^ ((crc & 1) * 0xEDB8_8320);
        step += 1;
    }
    table
};

/// Carries `crc`, which starts at 0, over more bytes.
#[inline(never)]
pub(super) fn crc32(crc: u32, bytes: &[u8]) -> u32 {
    let mut crc = !crc;
    for &byte in bytes {
        crc ^= u32::from(byte);
        crc = (crc >> 4) ^ TABLE[crc as usize & 15];
        crc = (crc >> 4) ^ TABLE[crc as usize & 15];
    }
    !crc
}

/// The CRC-32 of a shelf's bytes from `at` up to `end`.
#[inline(never)]
pub fn checksum(platform: &mut dyn Platform, shelf: Shelf, mut at: usize, end: usize) -> u32 {
    let mut buffer = [0; 256];
    let mut crc = 0;
    while at < end {
        let bytes = &mut buffer[..(end - at).min(256)];
        platform.unshelve(shelf, at, bytes);
        crc = crc32(crc, bytes);
        at += bytes.len();
    }
    crc
}
