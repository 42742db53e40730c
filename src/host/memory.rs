//! The shelves and the book, where memory is plentiful.

use crate::book::BOOK;
use crate::platform::{SHELF_BYTES, Shelf};
use std::vec::Vec;

pub struct Shelves(Vec<[u8; SHELF_BYTES]>);

impl Default for Shelves {
    /// DOS does not clear its shelves, so nothing may count on zeros here either.
    fn default() -> Shelves {
        Shelves(std::vec![[0xA5; SHELF_BYTES]; Shelf::COUNT])
    }
}

impl Shelves {
    pub fn shelve(&mut self, shelf: Shelf, at: usize, bytes: &[u8]) {
        self.0[shelf as usize][at..][..bytes.len()].copy_from_slice(bytes);
    }

    pub fn unshelve(&self, shelf: Shelf, at: usize, bytes: &mut [u8]) {
        bytes.copy_from_slice(&self.0[shelf as usize][at..][..bytes.len()]);
    }
}

pub fn read_book(at: usize, bytes: &mut [u8]) {
    static TEXT: &[u8] = &BOOK;
    bytes.copy_from_slice(&TEXT[at..][..bytes.len()]);
}
