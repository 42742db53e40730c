//! The built-in scenarios, which `build.rs` packs and which lie at the end of the book.

use crate::machine::Banks;
use crate::rules::Origin;
use core::ops::Range;

include!(concat!(env!("OUT_DIR"), "/scenarios.rs"));

/// Only constants may name it, or the linker would put a copy in the data segment.
pub(super) const PACKED: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/scenarios.bin"));

/// Gives one scenario's text, a little at a time.
pub struct Unpacker {
    /// Where its packed bytes are in the book.
    rest: Range<usize>,
    pairs: [[u8; 2]; 256],
    /// Codes that are yet to be unfolded, the next of them last.
    pending: [u8; DEPTH],
    depth: usize,
}

impl Unpacker {
    /// The files are the tutorial, the chapters in order, and the realm of the day.
    // Inlined, so that the table of pairs is read in place.
    #[inline(always)]
    pub fn new(banks: &mut Banks, start: usize, origin: Origin) -> Unpacker {
        let last = BOUNDS.len() - 2;
        let nth = match origin {
            Origin::Tutorial => 0,
            Origin::Chapter(number) => usize::from(number).min(last),
            Origin::Day | Origin::File | Origin::Ordinary => last,
        };
        let rest = start + usize::from(BOUNDS[nth])..start + usize::from(BOUNDS[nth + 1]);
        let mut unpacker = Unpacker { rest, pairs: [[0; 2]; _], pending: [0; _], depth: 0 };
        banks.read_content(start, unpacker.pairs.as_flattened_mut());
        unpacker
    }

    /// Fills `bytes`, short only at the end, and returns how many it gave.
    pub fn read(&mut self, banks: &mut Banks, bytes: &mut [u8]) -> usize {
        for (count, byte) in bytes.iter_mut().enumerate() {
            let mut code = [0];
            if self.depth > 0 {
                self.depth -= 1;
                code[0] = self.pending[self.depth];
            } else if let Some(at) = self.rest.next() {
                banks.read_content(at, &mut code);
            } else {
                return count;
            }
            *byte = self.unfold(code[0]);
        }
        bytes.len()
    }

    /// The first byte that a code stands for. The rest are left pending.
    fn unfold(&mut self, mut code: u8) -> u8 {
        loop {
            let [first, second] = self.pairs[usize::from(code)];
            if first == code {
                return code;
            }
            self.pending[self.depth] = second;
            self.depth += 1;
            code = first;
        }
    }
}
