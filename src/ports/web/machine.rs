//! A browser's page as a [`Platform`].

use crate::keys::Stroke;
use crate::{imports, orders};
use fire_and_sword::book::{BOOK, GLYPHS, PALETTE};
use fire_and_sword::platform::{
    Bank, Cells, Date, File, FileError, Focus, Key, Platform, SHELF_BYTES,
};
use fire_and_sword::say;
use fire_and_sword::text::Line;

// Times are in milliseconds.
const TICK: f64 = 54.925;
/// The longest that work keeps the browser waiting, if it looks for keys meanwhile.
const SLICE: f64 = 30.0;
/// A game that has shown and sounded nothing for this long is waiting only for a key.
const STILLNESS: f64 = 4000.0;
/// How long such a game sleeps.
const DOZE: f64 = 1000.0;

const LONGEST_KEY_NAME: usize = 32;
const LONGEST_FILE_NAME: usize = 12;

pub struct Page {
    banks: [[u8; SHELF_BYTES]; Bank::COUNT],
    last_stroke: Option<Stroke>,
    c64: bool,
    /// When the browser last had its turn.
    woke: f64,
    /// When anything was last pressed, shown or sounded.
    stirred: f64,
}

impl Page {
    pub fn new() -> Page {
        imports::define_characters();
        orders::define();
        for glyph in &GLYPHS {
            imports::define_glyph(glyph.code, &glyph.rows);
        }
        for (colour, &[red, green, blue]) in PALETTE.iter().enumerate() {
            imports::define_colour(colour, red, green, blue);
        }
        let now = imports::now();
        Page {
            banks: [[0; SHELF_BYTES]; Bank::COUNT],
            last_stroke: None,
            c64: false,
            woke: now,
            stirred: now,
        }
    }

    fn wait(&mut self, milliseconds: f64) {
        imports::wait(milliseconds);
        self.woke = imports::now();
    }
}

impl Platform for Page {
    fn key(&mut self) -> Option<Key> {
        if imports::now() - self.woke > SLICE {
            self.wait(0.0);
        }
        let stroke = Stroke::named(imports::key(&mut [0; LONGEST_KEY_NAME])?, self.c64)?;
        self.last_stroke = Some(stroke);
        self.stirred = imports::now();
        Some(stroke.key)
    }

    fn ticks(&mut self) -> u32 {
        (imports::now() / TICK) as u32
    }

    fn milliseconds(&mut self) -> u32 {
        imports::now() as u64 as u32
    }

    fn idle(&mut self) {
        let next_tick = f64::from(self.ticks() + 1) * TICK;
        let now = imports::now();
        self.wait(if now - self.stirred > STILLNESS { DOZE } else { next_tick - now });
    }

    fn today(&mut self) -> Option<Date> {
        let digits = imports::today();
        Date::new((digits / 10_000) as u16, (digits / 100 % 100) as u8, (digits % 100) as u8)
    }

    fn entropy(&mut self) -> u32 {
        imports::entropy()
    }

    fn show(&mut self, cells: &Cells) {
        self.stirred = imports::now();
        imports::show(cells);
    }

    fn focus(&mut self, focus: Focus) {
        self.c64 = focus.c64;
        imports::focus(focus.cursor.map_or(-1, |cell| cell as i32), focus.takes_text);
    }

    fn is_mono(&self) -> bool {
        false
    }

    fn has_pictures(&self) -> bool {
        true
    }

    fn use_pictures(&mut self, on: bool) {
        imports::use_pictures(on);
    }

    fn tone(&mut self, hertz: u16) {
        self.stirred = imports::now();
        imports::tone(hertz);
    }

    /// Only its timing tells the second half of a double click.
    fn is_key_held(&self) -> Option<bool> {
        let stroke = self.last_stroke.filter(|stroke| !matches!(stroke.key, Key::Click(..)))?;
        Some(stroke.is_held)
    }

    fn was_pasted(&self) -> bool {
        self.last_stroke.is_some_and(|stroke| stroke.is_pasted)
    }

    fn foreign_character(&self) -> Option<char> {
        self.last_stroke?.foreign
    }

    fn open(&mut self, path: &[u8]) -> Result<File, FileError> {
        imports::open(path)
    }

    fn create(&mut self, path: &[u8]) -> Result<File, FileError> {
        imports::create(path)
    }

    fn read(&mut self, file: File, bytes: &mut [u8]) -> Result<usize, FileError> {
        Ok(imports::read(file, bytes))
    }

    fn write(&mut self, file: File, bytes: &[u8]) -> Result<(), FileError> {
        imports::write(file, bytes);
        Ok(())
    }

    fn close(&mut self, file: File) -> Result<(), FileError> {
        imports::close(file.0);
        Ok(())
    }

    fn rename(&mut self, from: &[u8], to: &[u8]) -> Result<(), FileError> {
        imports::rename(from, to)
    }

    fn remove(&mut self, path: &[u8]) -> Result<(), FileError> {
        imports::remove(path)
    }

    /// A save that the browser refuses must still be made, so that it can be downloaded. The page
    /// then gives the warning.
    fn free_space(&mut self, path: &[u8]) -> Result<u32, FileError> {
        match imports::open(path).and_then(|file| self.close(file)) {
            Err(FileError::NoPlace) => Err(FileError::NoPlace),
            _ => Ok(u32::MAX),
        }
    }

    fn nth_file(&mut self, directory: &[u8], extension: &str, nth: u8) -> Result<Line, FileError> {
        if !directory.is_empty() {
            return Err(FileError::NoPlace);
        }
        let mut buffer = [0; LONGEST_FILE_NAME];
        let ending = say!(".{}", extension.as_bytes());
        (0..)
            .map_while(|at| Some(say!("{}", imports::nth_name(at, &mut buffer)?)))
            .filter(|name| name.ends_with(&ending))
            .nth(nth.into())
            .ok_or(FileError::Missing)
    }

    fn export(&mut self, path: &[u8]) {
        imports::download(path);
    }

    fn pick_file(&mut self) -> bool {
        imports::pick_file();
        true
    }

    fn is_dos(&self) -> bool {
        false
    }

    fn is_journalled(&self) -> bool {
        true
    }

    fn may_vanish(&self) -> bool {
        true
    }

    fn shelve(&mut self, bank: Bank, at: usize, bytes: &[u8]) {
        self.banks[bank as usize][at..][..bytes.len()].copy_from_slice(bytes);
    }

    fn unshelve(&mut self, bank: Bank, at: usize, bytes: &mut [u8]) {
        bytes.copy_from_slice(&self.banks[bank as usize][at..][..bytes.len()]);
    }

    fn read_book(&mut self, at: usize, bytes: &mut [u8]) {
        static CONTENT: &[u8] = &BOOK;
        bytes.copy_from_slice(&CONTENT[at..][..bytes.len()]);
    }
}
