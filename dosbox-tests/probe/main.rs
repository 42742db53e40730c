//! PROBE.EXE: the game's PC layer under a program that does one thing at a time, for the tests.

#![no_std]
#![no_main]

#[macro_use]
#[path = "../../src/ports/pc/mod.rs"]
mod pc;
mod campaign;
#[path = "../../src/ports/dos/system/mod.rs"]
mod system;
mod workload;

use core::fmt::{self, Write};
use core::hint::black_box;
use fire_and_sword::book::BOOK_BYTES;
use fire_and_sword::platform::{COLUMNS, Cells, FileError, Key, Platform, ROWS, Shelf};
use system::{Pc, console};

const SHELVES: [Shelf; Shelf::COUNT] =
    [Shelf::File, Shelf::Undo, Shelf::Replay, Shelf::Present, Shelf::History];

/// Writes on the screen's first rows, in an attribute that would blink.
struct Page {
    cells: Cells,
    at: usize,
}

impl Write for Page {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for byte in text.bytes() {
            self.cells[self.at] = 0x9E00 | u16::from(byte);
            self.at += 1;
        }
        Ok(())
    }
}

fn tell(pc: &mut dyn Platform, what: impl fmt::Debug) {
    let mut page = Page { cells: [0x0720; COLUMNS * ROWS], at: 0 };
    write!(page, "{what:?}").unwrap();
    pc.show(&page.cells);
}

/// `PROBE [SNOW] [words]` shows each key, and obeys some, with the words as its arguments.
fn main(command_line: &[u8]) -> u8 {
    let mut words = command_line.split(|&byte| byte == b' ').skip(1);
    let paths = [(); 2].map(|()| words.next().unwrap_or_default());
    Pc::run(paths[0] == b"SNOW", |pc| {
        let pc: &mut dyn Platform = black_box(pc);
        let is_mono = pc.prefers_mono();
        tell(pc, format_args!("mono: {is_mono}"));
        loop {
            match pc.key() {
                None => pc.idle(),
                Some(Key::Char(b'Q')) => break,
                Some(Key::Char(letter @ b'A'..=b'Z')) => obey(pc, letter, paths),
                Some(key) => tell(pc, key),
            }
        }
    });
    console::print_far(far_constant!([u8; 6] = *b"Done.\n"));
    7
}

fn obey(pc: &mut dyn Platform, letter: u8, [path, other]: [&[u8]; 2]) {
    macro_rules! tell {
        ($what:expr) => {{
            let what = $what;
            tell(pc, what)
        }};
    }
    match letter {
        b'A' => tell!([1, 0xDEAD_BEEF].map(workload::run)),
        b'B' => tell!(sum_book(pc)),
        b'C' => tell!((pc.ticks(), pc.milliseconds())),
        b'D' => tell!(pc.remove(path)),
        b'E' => tell!(pc.entropy()),
        b'F' => tell!(pc.free_space(path)),
        b'G' => tell!([1, 2].map(campaign::run)),
        b'M' => tell!(pc.rename(path, other)),
        b'N' => pc.tone(440),
        b'O' => tell!(descend(u32::MAX)),
        b'P' => tell!(out_of_bounds(black_box(3))),
        b'R' => tell!(read(pc, path)),
        b'S' => tell!(shelves_keep_apart(pc)),
        b'T' => pc.shelve(Shelf::History, Shelf::History.bytes() - 1, &[0, 0]),
        b'U' => tell!(descend(100)),
        b'V' => pc.use_pictures(true),
        b'W' => tell!(write(pc, path)),
        _ => pc.tone(0),
    }
}

#[inline(never)] // The report must name this function.
fn out_of_bounds(at: usize) -> u8 {
    black_box([1, 2, 3])[at]
}

#[inline(never)] // Each call must take a frame.
fn descend(depth: u32) -> u32 {
    let frame = black_box([depth as u8; 200]);
    if depth == 0 { 0 } else { descend(depth - 1) + u32::from(black_box(&frame)[7]) }
}

/// Writes 3,000 bytes that count up.
fn write(pc: &mut dyn Platform, path: &[u8]) -> Result<(), FileError> {
    let file = pc.create(path)?;
    let bytes: [u8; 3000] = core::array::from_fn(|at| at as u8);
    let written = bytes.chunks(1000).try_for_each(|part| pc.write(file, part));
    written.and(pc.close(file))
}

/// A file's length and its last byte.
fn read(pc: &mut dyn Platform, path: &[u8]) -> Result<(usize, u8), FileError> {
    let file = pc.open(path)?;
    let mut bytes = [0; 4000];
    let length = pc.read(file, &mut bytes)?;
    pc.close(file)?;
    Ok((length, bytes[length - 1]))
}

fn shelves_keep_apart(pc: &mut dyn Platform) -> bool {
    let parts = || {
        SHELVES
            .into_iter()
            .flat_map(|shelf| (0..shelf.bytes() - 4).step_by(5).map(move |at| (shelf, at)))
    };
    let pattern = |shelf, at: usize| [shelf as u8, at as u8, (at >> 8) as u8, 0x55, !(shelf as u8)];
    parts().for_each(|(shelf, at)| pc.shelve(shelf, at, &pattern(shelf, at)));
    parts().all(|(shelf, at)| {
        let mut bytes = [0; 5];
        pc.unshelve(shelf, at, &mut bytes);
        bytes == pattern(shelf, at)
    })
}

fn sum_book(pc: &mut dyn Platform) -> u32 {
    (0..BOOK_BYTES).fold(0, |sum: u32, at| {
        let mut byte = [0];
        pc.read_book(at, &mut byte);
        sum.rotate_left(1) ^ u32::from(byte[0])
    })
}
