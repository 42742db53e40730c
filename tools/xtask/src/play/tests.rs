use super::*;
use crate::floppy::K360;
use std::io::{Cursor, Write};
use tempfile::TempDir;

fn file(name: &str, text: &str) -> File {
    (name.to_owned(), text.into())
}

fn play(directory: &TempDir) -> String {
    prepare(directory.path(), &[file("YINIT.EXE", "new game")], &[]).unwrap().join("\n")
}

fn read(directory: &TempDir, path: &str) -> Option<String> {
    fs::read_to_string(directory.path().join(path)).ok()
}

fn with_floppy(image: &[u8]) -> TempDir {
    let directory = TempDir::new().unwrap();
    fs::write(directory.path().join(FLOPPY), image).unwrap();
    directory
}

#[test]
fn the_saves_of_an_old_floppy_come_along_once() {
    let files = [file("YINIT.EXE", "old game"), file("AUTO.SAV", "turn 9")];
    let mut image = K360.image(&files).unwrap();
    {
        let disk = fatfs::FileSystem::new(Cursor::new(&mut image[..]), fatfs::FsOptions::new());
        let disk = disk.unwrap();
        let saves = disk.root_dir().create_dir("SAVES").unwrap();
        saves.create_file("GAME1.SAV").unwrap().write_all(b"turn 4").unwrap();
    }
    let directory = with_floppy(&image);
    assert!(play(&directory).contains("FIRE360.OLD"));
    assert_eq!(read(&directory, "game/AUTO.SAV").unwrap(), "turn 9");
    assert_eq!(read(&directory, "game/SAVES/GAME1.SAV").unwrap(), "turn 4");
    assert_eq!(read(&directory, "game/YINIT.EXE").unwrap(), "new game");
    assert!(fs::read(directory.path().join("FIRE360.OLD")).unwrap() == image);

    fs::write(directory.path().join("game/AUTO.SAV"), "turn 10").unwrap();
    assert!(!play(&directory).contains(FLOPPY));
    assert_eq!(read(&directory, "game/AUTO.SAV").unwrap(), "turn 10");
}

#[test]
fn a_second_floppy_replaces_neither_a_save_nor_the_first_floppy() {
    let directory = with_floppy(&K360.image(&[file("AUTO.SAV", "Anne")]).unwrap());
    play(&directory);
    let second = K360.image(&[file("AUTO.SAV", "Bob")]).unwrap();
    fs::write(directory.path().join(FLOPPY), second).unwrap();
    let news = play(&directory);
    assert!(news.contains("FLOPPY") && news.contains("FIRE360.OLD2"), "{news}");
    assert_eq!(read(&directory, "game/AUTO.SAV").unwrap(), "Anne");
    assert_eq!(read(&directory, "game/FLOPPY/AUTO.SAV").unwrap(), "Bob");
}

#[test]
fn a_damaged_file_is_named_and_the_others_come_along() {
    const FIRST_FAT: usize = 512;
    let files = [file("AUTO.SAV", &"x".repeat(3000)), file("GAME1.SAV", "whole")];
    let mut image = K360.image(&files).unwrap();
    // The first file's first two clusters are marked as free.
    image[FIRST_FAT + 3..][..3].fill(0);
    let directory = with_floppy(&image);
    assert!(play(&directory).contains("AUTO.SAV is damaged"));
    assert_eq!(read(&directory, "game/GAME1.SAV").unwrap(), "whole");
}

#[test]
fn an_image_that_is_no_floppy_is_named_and_left_alone() {
    let directory = with_floppy(b"Dear diary");
    assert!(play(&directory).contains("FIRE360.IMG cannot be read"));
    assert_eq!(read(&directory, FLOPPY).unwrap(), "Dear diary");
    assert!(read(&directory, "game/YINIT.EXE").is_some());
}

#[test]
fn options_reach_dos_in_its_own_letters_or_are_refused() {
    let settings_of = settings(&["/PLAYER:Renée II", "/FAST"]).unwrap();
    assert!(settings_of.ends_with(b"YINIT \"/PLAYER:Ren\x82e II\" /FAST\r\n"));
    for (option, sign) in [("/PLAYER:a>AUTO.SAV", ">"), ("/PLAYER:Игорь", "И")] {
        assert!(settings(&[option]).unwrap_err().to_string().contains(sign));
    }
}
