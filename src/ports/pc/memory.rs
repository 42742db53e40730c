//! Memory outside the data segment.

use core::cell::Cell;

routines!("memory.asm");

// SAFETY: memory.asm defines these.
unsafe extern "C" {
    pub safe fn data_segment() -> u16;
    pub safe fn code_segment() -> u16;
    /// Four bytes of the first 64 KB: the interrupt vectors, and from 400h the BIOS's variables.
    pub safe fn low(address: u16) -> u32;
    /// The segment of a static in the section `.far`.
    pub fn segment_of(far: *const u8) -> u16;
    fn copy_far(to: u16, to_segment: u16, length: usize, from: u16, from_segment: u16);
}

/// A variable that outlives the stack.
#[repr(transparent)]
pub struct Global<T>(pub Cell<T>);

// SAFETY: there is one thread, and the one handler that writes a global runs only inside
// a DOS call.
unsafe impl<T> Sync for Global<T> {}

/// Bytes in any segment.
#[derive(Clone, Copy)]
pub struct Far {
    pub segment: u16,
    pub offset: u16,
    pub length: usize,
}

/// Puts a constant that holds no pointer in a segment of its own, and gives a [`Far`] for it.
macro_rules! far_constant {
    ($type:ty = $value:expr) => {{
        // SAFETY: the linker gives such a static a segment. It is never read through its address.
        #[unsafe(link_section = ".far")]
        static FAR: $type = $value;
        // SAFETY: this is such a static.
        let segment = unsafe { $crate::pc::memory::segment_of((&raw const FAR).cast()) };
        $crate::pc::memory::Far::segment(segment, size_of::<$type>())
    }};
}

impl Far {
    pub const fn segment(segment: u16, length: usize) -> Far {
        Far { segment, offset: 0, length }
    }

    /// Bytes in the data segment.
    pub fn near(start: *const u8, length: usize) -> Far {
        Far { segment: data_segment(), offset: start as u16, length }
    }

    /// It panics past the end.
    pub fn part(self, at: usize, length: usize) -> Far {
        assert!(at <= self.length && length <= self.length - at);
        Far { segment: self.segment, offset: self.offset + at as u16, length }
    }

    pub fn read(self, at: usize, bytes: &mut [u8]) {
        let Far { segment, offset, length } = self.part(at, bytes.len());
        // SAFETY: only `bytes` is written.
        unsafe { copy_far(bytes.as_mut_ptr() as u16, data_segment(), length, offset, segment) };
    }

    /// # Safety
    /// Nothing else may own these bytes.
    pub unsafe fn write(self, at: usize, bytes: &[u8]) {
        let Far { segment, offset, length } = self.part(at, bytes.len());
        // SAFETY: passed on to the caller.
        unsafe { copy_far(offset, segment, length, bytes.as_ptr() as u16, data_segment()) };
    }

    /// # Safety
    /// Nothing else may own these bytes.
    pub unsafe fn fill_from(self, source: Far) {
        let length = self.length.min(source.length);
        // SAFETY: passed on to the caller.
        unsafe { copy_far(self.offset, self.segment, length, source.offset, source.segment) };
    }
}
