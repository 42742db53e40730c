//! Saves on a real disk.

use crate::machine::Terminal;
use fire_and_sword::files::{self, HEADER_BYTES, Place, Slot, Summary};
use fire_and_sword::hosted::printable;
use fire_and_sword::platform::{FileError, Platform, Shelf};
use fire_and_sword::rules::{Name, Setup};
use std::fs;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

fn save(place: &Path, turn: u8) -> Result<(), String> {
    let mut terminal = Terminal::new(false, false).unwrap();
    let name = Name::new(b"Anne").unwrap();
    let summary = Summary { name, ..Summary::new(&Setup::DEFAULT, turn.into()) };
    terminal.shelve(Shelf::File, HEADER_BYTES, &[turn; 5000]);
    let place = Place::new(place.as_os_str().as_bytes()).unwrap();
    let saved = files::save(&mut terminal, &place, Slot::Auto, &summary, HEADER_BYTES + 5000);
    saved.map_err(|why| printable(&why))
}

fn turn(place: &Path) -> u8 {
    let (mut terminal, mut last) = (Terminal::new(false, false).unwrap(), [0]);
    let place = Place::new(place.as_os_str().as_bytes()).unwrap();
    let loaded = files::load(&mut terminal, &place, Slot::Auto).unwrap();
    terminal.unshelve(Shelf::File, loaded.end - 1, &mut last);
    last[0]
}

#[test]
fn a_save_is_found_and_replaced_in_either_letter_case() {
    let scratch = tempfile::tempdir().unwrap();
    let place = &scratch.path().join("mes épées");
    fs::create_dir(place).unwrap();
    save(place, 1).unwrap();
    fs::rename(place.join("AUTO.SAV"), place.join("auto.sav")).unwrap();
    assert_eq!(turn(place), 1);
    save(place, 2).unwrap();
    assert_eq!((turn(place), place.read_dir().unwrap().count()), (2, 1));
}

#[test]
fn what_stands_in_the_way_is_named_and_unharmed() {
    let scratch = tempfile::tempdir().unwrap();
    let (place, file) = (scratch.path(), scratch.path().join("AUTO.SAV"));
    assert!(save(&place.join("nowhere"), 1).unwrap_err().ends_with("no such drive or directory."));
    fs::create_dir(&file).unwrap();
    assert!(save(place, 1).unwrap_err().ends_with("it is a directory."));
    fs::remove_dir(&file).unwrap();
    save(place, 1).unwrap();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o444)).unwrap();
    assert!(save(place, 2).unwrap_err().contains("read-only"));
    assert_eq!((turn(place), place.read_dir().unwrap().count()), (1, 1));
    let path = file.as_os_str().as_bytes();
    assert_eq!(Terminal::new(false, false).unwrap().rename(path, path), Err(FileError::Denied));
}
