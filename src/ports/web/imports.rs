//! What the page's script provides. `script/machine.js` is the other side.

use fire_and_sword::page::glyph;
use fire_and_sword::platform::{Cells, File, FileError};

mod raw {
    // SAFETY: the script has each of these, and those marked safe touch no memory. The others
    // touch only the memory that they are given, and keep no pointer.
    #[link(wasm_import_module = "page")]
    unsafe extern "C" {
        /// Milliseconds since the page was opened.
        pub safe fn now() -> f64;
        /// Gives the browser its turn: until a key or for so many milliseconds.
        pub safe fn wait(milliseconds: f64);
        pub safe fn entropy() -> u32;
        /// The local date's digits in a row, as in 19851231.
        pub safe fn today() -> u32;
        pub safe fn tone(hertz: u16);
        /// `cursor` is the cell of the map's cursor, or -1.
        pub safe fn focus(cursor: i32, takes_text: bool);
        pub safe fn pick_file();
        pub safe fn use_pictures(on: bool);
        pub safe fn define_character(code: u8, point: u32);
        pub safe fn define_colour(colour: usize, red: u8, green: u8, blue: u8);
        pub safe fn close(file: u16);

        pub fn define_glyph(code: u8, rows: *const [u8; 16]);
        pub fn define_order(row: usize, name: *const u8, length: usize);
        pub fn show(cells: *const u16);
        pub fn end(code: u8, message: *const u8, length: usize);
        pub fn download(name: *const u8, length: usize);
        // These three return the length of the whole text, and write it only if it fits.
        pub fn options(text: *mut u8, room: usize) -> usize;
        pub fn key(name: *mut u8, room: usize) -> usize;
        pub fn nth_name(nth: usize, name: *mut u8, room: usize) -> usize;

        // The calls that take names return a negative number for a failure.
        pub fn open(name: *const u8, length: usize) -> i32;
        pub fn create(name: *const u8, length: usize) -> i32;
        pub fn remove(name: *const u8, length: usize) -> i32;
        pub fn rename(from: *const u8, from_length: usize, to: *const u8, to_length: usize) -> i32;
        pub fn read(file: u16, bytes: *mut u8, room: usize) -> usize;
        pub fn write(file: u16, bytes: *const u8, length: usize);
    }
}

pub use raw::{
    close, define_colour, entropy, focus, now, pick_file, today, tone, use_pictures, wait,
};

const MISSING: i32 = -1;
const TAKEN: i32 = -2;

fn outcome(number: i32) -> Result<File, FileError> {
    match number {
        0.. => Ok(File(number as u16)),
        MISSING => Err(FileError::Missing),
        TAKEN => Err(FileError::Denied),
        _ => Err(FileError::NoPlace),
    }
}

/// Tells the script which character each byte stands for.
pub fn define_characters() {
    for code in 0..=u8::MAX {
        raw::define_character(code, glyph(code).into());
    }
}

pub fn define_glyph(code: u8, rows: &[u8; 16]) {
    // SAFETY: it reads 16 bytes.
    unsafe { raw::define_glyph(code, rows) }
}

/// Tells the script of a row in the table of keys, so that it can make a button for it.
pub fn define_order(row: usize, name: &[u8]) {
    // SAFETY: it reads the slice.
    unsafe { raw::define_order(row, name.as_ptr(), name.len()) }
}

pub fn show(cells: &Cells) {
    // SAFETY: it reads one screen.
    unsafe { raw::show(cells.as_ptr()) }
}

pub fn end(code: u8, message: &[u8]) {
    define_characters();
    // SAFETY: it reads the slice.
    unsafe { raw::end(code, message.as_ptr(), message.len()) }
}

/// What follows the `#`, unless it is too long.
pub fn options(buffer: &mut [u8]) -> Option<&[u8]> {
    // SAFETY: it writes within the slice.
    let length = unsafe { raw::options(buffer.as_mut_ptr(), buffer.len()) };
    buffer.get(..length)
}

/// The name of the next key, if one is waiting.
pub fn key(buffer: &mut [u8]) -> Option<&str> {
    // SAFETY: it writes within the slice.
    let length = unsafe { raw::key(buffer.as_mut_ptr(), buffer.len()) };
    str::from_utf8(buffer.get(..length)?).ok().filter(|name| !name.is_empty())
}

/// The name of the nth file, in the order of the alphabet. One that does not fit is empty.
pub fn nth_name(nth: usize, buffer: &mut [u8]) -> Option<&[u8]> {
    // SAFETY: it writes within the slice.
    let length = unsafe { raw::nth_name(nth, buffer.as_mut_ptr(), buffer.len()) };
    (length > 0).then(|| buffer.get(..length).unwrap_or_default())
}

pub fn download(name: &[u8]) {
    // SAFETY: it reads the slice.
    unsafe { raw::download(name.as_ptr(), name.len()) }
}

pub fn open(name: &[u8]) -> Result<File, FileError> {
    // SAFETY: it reads the slice.
    outcome(unsafe { raw::open(name.as_ptr(), name.len()) })
}

pub fn create(name: &[u8]) -> Result<File, FileError> {
    // SAFETY: it reads the slice.
    outcome(unsafe { raw::create(name.as_ptr(), name.len()) })
}

pub fn remove(name: &[u8]) -> Result<(), FileError> {
    // SAFETY: it reads the slice.
    outcome(unsafe { raw::remove(name.as_ptr(), name.len()) }).map(drop)
}

pub fn rename(from: &[u8], to: &[u8]) -> Result<(), FileError> {
    // SAFETY: it reads the two slices.
    outcome(unsafe { raw::rename(from.as_ptr(), from.len(), to.as_ptr(), to.len()) }).map(drop)
}

pub fn read(file: File, bytes: &mut [u8]) -> usize {
    // SAFETY: it writes within the slice.
    unsafe { raw::read(file.0, bytes.as_mut_ptr(), bytes.len()) }
}

pub fn write(file: File, bytes: &[u8]) {
    // SAFETY: it reads the slice.
    unsafe { raw::write(file.0, bytes.as_ptr(), bytes.len()) }
}
