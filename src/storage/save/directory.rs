//! Where a save is: its drive or directory, and its name.

use crate::base::parse::bare;
use crate::base::text::Line;
use crate::say;
use crate::storage::atomic::name_start;

/// A save that `/LOAD` can name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// 0 to 9: `GAMEn.SAV`.
    Game(u8),
    /// `AUTO.SAV`.
    Auto,
}

/// One of the twenty saves that a directory can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveName {
    /// 0 to 9: `GAMEn.SAV`.
    Slot(u8),
    /// 0 is `AUTO.SAV`, the latest game's. 1 to 9 are `AUTOn.SAV`, the oldest game's first.
    Autosave(u8),
}

impl SaveName {
    /// How many there are of each kind.
    pub const COUNT: u8 = 10;
    pub const LATEST: SaveName = SaveName::Autosave(0);
}

impl From<Slot> for SaveName {
    fn from(slot: Slot) -> SaveName {
        match slot {
            Slot::Game(digit) => SaveName::Slot(digit),
            Slot::Auto => SaveName::LATEST,
        }
    }
}

/// A drive or a directory, as the text that goes before a file's name.
#[derive(Clone, Debug)]
pub struct Directory(Line);

impl Directory {
    /// The most that can be typed. It leaves room in a message for the cause.
    pub const LONGEST: usize = 100;

    /// The current directory.
    pub fn here() -> Directory {
        Directory(Line::new(""))
    }

    pub fn is_here(&self) -> bool {
        self.0.is_empty()
    }

    /// Takes a drive (`b`, `B:`, `b:\`) or a directory. Nothing at all is the current directory.
    pub(crate) fn parse(typed: &[u8], is_dos: bool) -> Result<Directory, Line> {
        let typed = bare(typed);
        if typed.len() > Directory::LONGEST {
            return Err(say!("A path has at most 100 characters."));
        }
        let separator = match typed {
            [] | [.., b'/'] => "",
            _ if !is_dos => "/",
            [letter] if letter.is_ascii_alphabetic() => ":",
            [.., b':' | b'\\'] => "",
            _ => "\\",
        };
        let mut directory = Directory::here();
        directory.0.text(typed).then(separator);
        Ok(directory)
    }

    /// The one that a file is in.
    pub(crate) fn of(path: &[u8], is_dos: bool) -> Result<Directory, Line> {
        Directory::parse(&path[..name_start(path, is_dos)], is_dos)
    }

    pub(crate) fn join(&self, file_name: &[u8]) -> Line {
        say!("{}{}", &self.0, file_name)
    }

    /// As it was typed, with its separator.
    pub(crate) fn prefix(&self) -> &Line {
        &self.0
    }

    pub(crate) fn path_of(&self, name: SaveName) -> Line {
        let mut path = self.0.clone();
        match name {
            SaveName::Slot(digit) => path.then("GAME{}.SAV").unsigned(digit.into()),
            SaveName::LATEST => path.then("AUTO.SAV"),
            SaveName::Autosave(digit) => path.then("AUTO{}.SAV").unsigned(digit.into()),
        };
        path
    }
}
