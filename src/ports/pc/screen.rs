//! Writes to video memory the cells that have changed.

use super::memory::Far;
use core::ops::Range;
use fire_and_sword::platform::{COLUMNS, Cells, ROWS};

routines!("screen.asm");

// SAFETY: screen.asm defines these.
unsafe extern "C" {
    /// Brings the copy of a row up to date. The low byte is the first column that differed, and the
    /// high byte counts the columns from there to the last that did.
    fn update_copy(row: *const u16, offset: usize, segment: u16) -> u16;
    fn write_cells(cells: *const u16, offset: usize, count: usize, segment: u16);
    fn write_cells_in_retrace(cells: *const u16, offset: usize, count: usize, segment: u16);
}

pub struct Screen {
    segment: u16,
    has_snow: bool,
    /// What was last shown. Video memory is slow to read, and a CGA's shows snow even then.
    copy: Far,
    is_copy_true: bool,
}

impl Screen {
    /// # Safety
    /// `segment` must be that of video memory, and nothing else may own `copy`.
    pub unsafe fn new(segment: u16, has_snow: bool, copy: Far) -> Screen {
        assert!(copy.offset == 0 && copy.length >= size_of::<Cells>());
        Screen { segment, has_snow, copy, is_copy_true: false }
    }

    /// Calls `before_writing` whenever video memory is about to change.
    pub fn show(
        &mut self,
        cells: &Cells,
        mut rows: Range<usize>,
        mut before_writing: impl FnMut(),
    ) {
        if !self.is_copy_true {
            rows = 0..ROWS;
        }
        let mut offset = 2 * COLUMNS * rows.start;
        for row in &cells.as_chunks::<COLUMNS>().0[rows] {
            // SAFETY: this reads one row, and writes its place in the copy.
            let change = unsafe { update_copy(row.as_ptr(), offset, self.copy.segment) };
            let [first, count] =
                if self.is_copy_true { change.to_le_bytes() } else { [0, COLUMNS as u8] };
            if count > 0 {
                before_writing();
                let first = usize::from(first);
                self.write(&row[first..][..count.into()], offset + 2 * first);
            }
            offset += 2 * COLUMNS;
        }
        self.is_copy_true = true;
    }

    fn write(&self, cells: &[u16], offset: usize) {
        // SAFETY: this reads `cells`, and writes within the first page of video memory.
        unsafe {
            if self.has_snow {
                write_cells_in_retrace(cells.as_ptr(), offset, cells.len(), self.segment);
            } else {
                write_cells(cells.as_ptr(), offset, cells.len(), self.segment);
            }
        }
    }
}
