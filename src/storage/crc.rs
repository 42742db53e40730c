//! The CRC-32 of ZIP and PNG.

use crate::machine::{Bank, Banks};

const POLYNOMIAL: u32 = 0xEDB8_8320;
const CHUNK: usize = 256;

/// What each value of four bits adds. A table for eight would take 1 KB of the data segment.
const NIBBLES: [u32; 16] = {
    let mut table = [0; 16];
    let mut nibble = 0;
    while nibble < table.len() {
        let mut crc = nibble as u32;
        let mut bit = 0;
        while bit < 4 {
            crc = (crc >> 1) ^ ((crc & 1) * POLYNOMIAL);
            bit += 1;
        }
        table[nibble] = crc;
        nibble += 1;
    }
    table
};

fn shift_out_byte(crc: u32) -> u32 {
    let crc = (crc >> 4) ^ NIBBLES[crc as usize & 15];
    (crc >> 4) ^ NIBBLES[crc as usize & 15]
}

/// The CRC-32 of a few bytes.
pub fn of_bytes(bytes: &[u8]) -> u32 {
    !bytes.iter().fold(!0, |crc, &byte| shift_out_byte(crc ^ u32::from(byte)))
}

/// The CRC-32 of a bank's bytes from `at` up to `end`.
// Not inlined, so that its table is on the stack only while it runs.
#[inline(never)]
pub fn of_bank(banks: &mut Banks, bank: Bank, mut at: usize, end: usize) -> u32 {
    // An 8088 shifts slowly, so this works in whole bytes, from a table that is made each time.
    let mut table = [[0u8; 4]; 256];
    for (byte, entry) in (0..).zip(&mut table) {
        *entry = shift_out_byte(byte).to_le_bytes();
    }
    let mut buffer = [0; CHUNK];
    let mut crc = [0xFF; 4];
    while at < end {
        let bytes = &mut buffer[..CHUNK.min(end - at)];
        banks.read(bank, at, bytes);
        for byte in bytes.iter() {
            let entry = &table[usize::from(crc[0] ^ byte)];
            crc = [crc[1] ^ entry[0], crc[2] ^ entry[1], crc[3] ^ entry[2], entry[3]];
        }
        at += bytes.len();
    }
    !u32::from_le_bytes(crc)
}
