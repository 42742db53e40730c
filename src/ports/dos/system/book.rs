//! The long texts, the pictures and the scenarios, each in a segment of its own.

use crate::pc::memory::Far;
use fire_and_sword::book::BOOK_PARTS;

macro_rules! part {
    ($number:literal) => {
        far_constant!([u8; BOOK_PARTS[$number].len()] = *BOOK_PARTS[$number].first_chunk().unwrap())
    };
}

/// Reads as if the parts lay end to end. It panics past the last.
pub fn read(mut at: usize, mut bytes: &mut [u8]) {
    let parts: [Far; BOOK_PARTS.len()] = [part!(0), part!(1), part!(2)];
    for part in &parts {
        if at < part.length {
            let (here, rest) = bytes.split_at_mut(bytes.len().min(part.length - at));
            part.read(at, here);
            bytes = rest;
        }
        at = at.saturating_sub(part.length);
    }
    assert!(bytes.is_empty());
}
