//! Where a save is: its drive or directory, and its slot.

use super::DOS;
use crate::base::parse::bare;
use crate::base::text::Line;
use crate::say;

/// One of the eleven saves that a directory can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// 0 to 9: `GAMEn.SAV`.
    Game(u8),
    /// `AUTO.SAV`.
    Auto,
}

/// A drive or a directory, as the text that goes before a file's name.
#[derive(Clone, Debug)]
pub struct Place(Line);

impl Place {
    /// The most that can be typed. It leaves room in a message for the cause.
    pub const LONGEST: usize = 100;

    /// The current directory.
    pub fn here() -> Place {
        Place(Line::new(""))
    }

    pub fn is_here(&self) -> bool {
        self.0.is_empty()
    }

    /// Takes a drive (`b`, `B:`, `b:\`) or a directory. Nothing at all is the current directory.
    #[inline(never)]
    pub fn new(typed: &[u8]) -> Result<Place, Line> {
        Place::on(DOS, typed)
    }

    pub(super) fn on(dos: bool, typed: &[u8]) -> Result<Place, Line> {
        let typed = bare(typed);
        if typed.len() > Place::LONGEST {
            return Err(say!("A path has at most 100 characters."));
        }
        let mut place = Place::here();
        place.0.text(typed).then(match typed {
            [] | [.., b'/'] => "",
            _ if !dos => "/",
            [letter] if letter.is_ascii_alphabetic() => ":",
            [.., b':' | b'\\'] => "",
            _ => "\\",
        });
        Ok(place)
    }

    /// The path of a slot's file.
    #[inline(never)]
    pub fn path(&self, slot: Slot) -> Line {
        let mut path = self.0.clone();
        match slot {
            Slot::Game(digit) => path.then("GAME{}.SAV").unsigned(digit.into()),
            Slot::Auto => path.then("AUTO.SAV"),
        };
        path
    }
}
