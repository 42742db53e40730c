//! The megabyte that the processor sees.

use rsemu::core::space::{AddressSpace, MemAttrs, MemOps, MemResult, RamStore, Region};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

pub const BYTES: usize = 0x10_0000;
const VIDEO: usize = 0xB_8000;
const VIDEO_BYTES: u64 = 0x4000;
/// What a CGA makes the processor wait for each byte, on average.
const VIDEO_WAIT_CLOCKS: u64 = 6;

pub fn linear(segment: u16, offset: u16) -> usize {
    (usize::from(segment) * 16 + usize::from(offset)) % BYTES
}

/// The CGA's memory, which is slow.
#[derive(Debug)]
struct Video {
    ram: Arc<RamStore>,
    accesses: AtomicU64,
}

impl MemOps for Video {
    fn read(&self, offset: u64, bytes: &mut [u8], _: MemAttrs) -> MemResult {
        self.accesses.fetch_add(bytes.len() as u64, Relaxed);
        self.ram.read_at(VIDEO as u64 + offset, bytes)
    }

    fn write(&self, offset: u64, bytes: &[u8], _: MemAttrs) -> MemResult {
        self.accesses.fetch_add(bytes.len() as u64, Relaxed);
        self.ram.write_at(VIDEO as u64 + offset, bytes)
    }
}

/// Memory by linear address.
pub struct Memory {
    ram: Arc<RamStore>,
    video: Arc<Video>,
}

impl Memory {
    /// Memory that is not cleared, so that a program which counts on zeros is found out.
    pub(crate) fn new() -> Memory {
        let ram = Arc::new(RamStore::new(BYTES as u64));
        ram.fill(0, BYTES as u64, 0xCC).unwrap();
        let video = Arc::new(Video { ram: ram.clone(), accesses: AtomicU64::new(0) });
        Memory { ram, video }
    }

    pub(crate) fn space(&self) -> Arc<AddressSpace> {
        let space = AddressSpace::new("memory", 20);
        space.topology().map(Region::ram("ram", self.ram.clone()), 0).unwrap();
        let video = Region::io("video", VIDEO_BYTES, self.video.clone());
        space.topology().map_with_priority(video, VIDEO as u64, 1).unwrap();
        Arc::new(space)
    }

    /// The clocks spent waiting for the CGA since this was last asked.
    pub(crate) fn take_wait_clocks(&self) -> u64 {
        let accesses = self.video.accesses.load(Relaxed);
        self.video.accesses.store(0, Relaxed);
        accesses * VIDEO_WAIT_CLOCKS
    }

    pub fn read(&self, address: usize, length: usize) -> Vec<u8> {
        let mut bytes = vec![0; length];
        self.ram.read_at(address as u64, &mut bytes).unwrap();
        bytes
    }

    pub fn write(&self, address: usize, bytes: &[u8]) {
        self.ram.write_at(address as u64, bytes).unwrap();
    }

    pub fn byte(&self, address: usize) -> u8 {
        self.ram.read_u8(address as u64).unwrap()
    }

    pub fn word(&self, address: usize) -> u16 {
        u16::from_le_bytes([self.byte(address), self.byte(address + 1)])
    }

    pub fn set_word(&self, address: usize, word: u16) {
        self.write(address, &word.to_le_bytes());
    }

    /// The bytes before the next `end`.
    pub(crate) fn text(&self, address: usize, end: u8) -> Vec<u8> {
        (address..).map(|at| self.byte(at)).take_while(|&byte| byte != end).collect()
    }

    /// The 80x25 cells of the screen.
    pub fn cells(&self) -> Vec<u16> {
        let bytes = self.read(VIDEO, 2 * 80 * 25);
        bytes.as_chunks().0.iter().copied().map(u16::from_le_bytes).collect()
    }
}
