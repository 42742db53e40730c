//! The banks and the content, where memory is plentiful.

use crate::machine::{BANK_BYTES, Bank};
use crate::ui::content::BOOK;
use std::vec::Vec;

pub struct HeapBanks(Vec<[u8; BANK_BYTES]>);

impl Default for HeapBanks {
    /// DOS does not clear its banks, so nothing may count on zeros here either.
    fn default() -> HeapBanks {
        HeapBanks(std::vec![[0xA5; BANK_BYTES]; Bank::COUNT])
    }
}

impl HeapBanks {
    pub fn shelve(&mut self, bank: Bank, at: usize, bytes: &[u8]) {
        self.0[bank as usize][at..][..bytes.len()].copy_from_slice(bytes);
    }

    pub fn unshelve(&self, bank: Bank, at: usize, bytes: &mut [u8]) {
        bytes.copy_from_slice(&self.0[bank as usize][at..][..bytes.len()]);
    }
}

pub fn read_book(at: usize, bytes: &mut [u8]) {
    static TEXT: &[u8] = &BOOK;
    bytes.copy_from_slice(&TEXT[at..][..bytes.len()]);
}
