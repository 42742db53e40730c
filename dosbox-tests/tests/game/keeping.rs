//! No game is lost on a real floppy, and each failure gives its true cause.

use crate::{alone, new_game};
use dosbox_tests::scene::{Scene, humans};
use dosbox_tests::{Card, Dos, GAME, Pc, floppy};
use fire_and_sword::files::{self, Place, Slot};
use fire_and_sword::host::Machine;
use fire_and_sword::rules::Dice;
use std::collections::BTreeMap;
use std::ops::Range;

/// Where a 360K floppy has its two tables of clusters, and its root directory.
const TABLES: Range<usize> = 512..5 * 512;
const ROOT: Range<usize> = 5 * 512..12 * 512;
const ENTRY_BYTES: usize = 32;
const ROOT_ENTRIES: usize = 112;

/// Makes two tests of a function that takes a [`Pc`]: one in DOSBox, and one on a real DOS.
macro_rules! on_both {
    ($test:ident) => {
        mod $test {
            #[test]
            fn in_dosbox() {
                super::$test(dosbox_tests::Pc::new());
            }

            #[test]
            #[cfg_attr(not(real_dos), ignore = "needs DOS_BOOT_IMAGE")]
            fn on_a_real_dos() {
                super::$test(dosbox_tests::Pc::bochs());
            }
        }
    };
}

fn a_save() -> Vec<u8> {
    Scene::staged(&humans(1, 1), |_| {}).save()
}

fn game_disk(saves: &[&str]) -> Vec<u8> {
    let mut files = vec![("YINIT.EXE".to_owned(), GAME.file.clone())];
    files.extend(saves.iter().map(|name| (name.to_string(), a_save())));
    floppy::K360.image(&files).unwrap()
}

/// The lord and the turn of a save, if it is whole.
fn opened(bytes: &[u8]) -> Option<(String, u16)> {
    let mut host = Machine::default();
    host.disk.files.insert("GAME0.SAV".into(), bytes.into());
    files::load(&mut host, &Place::here(), Slot::Game(0)).ok()?;
    let summary = files::peek(&mut host, &Place::here(), Slot::Game(0)).ok()??;
    Some((String::from_utf8_lossy(summary.name.as_bytes()).into(), summary.turn))
}

fn turn_in(dos: &mut Dos, name: &str) -> Option<u16> {
    opened(&dos.file(name)?).map(|(_, turn)| turn)
}

fn play_a_turn(dos: &mut Dos) {
    dos.keys("Z").end_turn();
}

/// Leaves from the map, and gives the exit code.
fn leave(dos: &mut Dos) -> u8 {
    dos.keys("RIGHT ESC ESC").wait_for("the end", |dos| !dos.is_running()).finish()
}

on_both!(removing_a_stray_frees_no_other_files_clusters);
fn removing_a_stray_frees_no_other_files_clusters(pc: Pc) {
    let mut twinned = game_disk(&["AUTO.SAV"]);
    let entries = twinned[ROOT].as_chunks_mut::<ENTRY_BYTES>().0;
    let mut twin = *entries.iter().find(|entry| entry.starts_with(b"AUTO    SAV")).unwrap();
    twin[8..11].copy_from_slice(b"NE~");
    *entries.iter_mut().find(|entry| entry[0] == 0).unwrap() = twin;

    // The directory was written, and the power went before the tables were.
    let mut dangling = game_disk(&["AUTO.SAV", "AUTO.TM~"]);
    dangling[TABLES].copy_from_slice(&game_disk(&["AUTO.SAV"])[TABLES]);

    for image in [twinned, dangling] {
        let mut dos = pc.clone().disk(image).run("YINIT /LOAD:AUTO /FAST");
        dos.reach_orders();
        let slot = dos.keys("F2 1").sees("Saved as").file("GAME1.SAV");
        for turn in 1..=3 {
            play_a_turn(&mut dos);
            assert_eq!(turn_in(&mut dos, "AUTO.SAV"), Some(turn));
            assert_eq!(dos.file("GAME1.SAV"), slot);
        }
        assert!(dos.file("STRAY1.CHK").is_some());
    }
}

on_both!(every_game_still_opens_after_any_way_out);
fn every_game_still_opens_after_any_way_out(pc: Pc) {
    let mut dice = Dice::new(3);
    let mut image = game_disk(&[]);
    // How many turns each lord has ended, and what each slot was given.
    let (mut turns, mut slots) = (BTreeMap::new(), BTreeMap::new());
    let mut lord = String::new();
    for run in 0..8 {
        let mut options = "/LOAD:AUTO".to_owned();
        if run == 0 || dice.chance(40) {
            lord = format!("Lord{run}");
            options = format!("/PLAYER:{lord} /LORDS:1");
        }
        let mut dos = pc.clone().cycles(20_000).disk(image).run(&format!("YINIT /FAST {options}"));
        dos.reach_orders();
        if dice.chance(40) {
            let name = format!("GAME{run}.SAV");
            let saved = dos.keys(&format!("F2 {run}")).sees("Saved as").file(&name).unwrap();
            slots.insert(name, saved);
        }
        play_a_turn(&mut dos);
        turns.insert(lord.clone(), dos.turn().unwrap() - 1);
        if dice.chance(25) {
            leave(&mut dos);
        }
        image = dos.kill();

        let found = floppy::salvage(&image).unwrap().files;
        for (lord, &turn) in &turns {
            let autosaves = found.iter().filter(|(name, _)| name.starts_with("AUTO"));
            let mut games = autosaves.filter_map(|(_, bytes)| opened(bytes));
            assert!(games.any(|game| game.0 == *lord && game.1 >= turn), "{lord} in run {run}");
        }
        assert!(slots.iter().all(|(name, bytes)| found.contains(&(name.clone(), bytes.clone()))));
    }
    assert!(turns.len() > 1 && !slots.is_empty());
}

on_both!(a_file_that_is_named_as_a_directory_is_left_alone);
fn a_file_that_is_named_as_a_directory_is_left_alone(pc: Pc) {
    let mut dos = alone(pc, "");
    dos.keys("F2");
    for typed in ["GAME9.SAV", "YINIT.EXE", "YINIT.EXE\\.", "\\YINIT.EXE\\\\"] {
        dos.keys(&format!("D {typed} ENTER 1")).sees("Cannot write").misses("Overwrite");
        assert!(dos.shows("path is a file") || dos.shows("no such drive"), "{}", dos.text());
    }
    dos.keys("D NOWHERE ENTER 1").sees("no such drive or directory").misses("Overwrite");
    assert!(dos.file("GAME9.SAV").is_some() && dos.file("YINIT.EXE") == Some(GAME.file.clone()));
}

on_both!(a_directory_takes_saves_is_named_and_is_never_replaced);
fn a_directory_takes_saves_is_named_and_is_never_replaced(pc: Pc) {
    let mut dos = alone(pc.first("MD GAME4.SAV").first("MD OLD"), "");
    dos.keys("F2 4").sees("Cannot write GAME4.SAV: it is a directory.");
    dos.keys("D old ENTER 4").sees("Saved as old\\GAME4.SAV");
    leave(&mut dos);
    dos.start("YINIT").sees("Saves: ").sees(":\\").keys("S D \\OLD\\ ENTER").sees("4 Anne, turn 1");
}

on_both!(a_full_root_directory_is_named);
fn a_full_root_directory_is_named(pc: Pc) {
    let mut image = game_disk(&["GAME9.SAV"]);
    let entries = image[ROOT].as_chunks_mut::<ENTRY_BYTES>().0;
    assert_eq!(entries.len(), ROOT_ENTRIES);
    for (number, entry) in entries.iter_mut().enumerate().filter(|(_, entry)| entry[0] == 0) {
        entry[..11].copy_from_slice(format!("{number:08}TXT").as_bytes());
    }
    let mut dos = pc.disk(image).run("YINIT /LOAD:9");
    dos.reach_orders();
    dos.keys("F2 1").sees("Cannot write GAME1.SAV: the directory is full.");
}

on_both!(a_report_needs_a_proper_name_and_grows_though_it_is_closed_at_every_wait);
fn a_report_needs_a_proper_name_and_grows_though_it_is_closed_at_every_wait(pc: Pc) {
    let mut dos = pc.file("R.CSV", "old").boot();
    assert_eq!(dos.start("YINIT /REPORT:A.B.C").finish(), 1);
    dos.sees("Cannot write A.B.C: that name is not allowed.");
    for name in ["NUL", "R.CSV"] {
        dos.start(&format!("YINIT /PLAYER:Anne /LORDS:1 /FAST /REPORT:{name}")).reach_orders();
        (0..2).for_each(|_| play_a_turn(&mut dos));
        assert_eq!(leave(&mut dos), 0, "{}", dos.text());
    }
    let report = String::from_utf8(dos.file("R.CSV").unwrap()).unwrap();
    assert_eq!(Vec::from_iter(report.lines().map(|row| &row[..4])), ["turn", "1,An", "2,An"]);
}

#[test]
#[cfg_attr(not(real_dos), ignore = "needs DOS_BOOT_IMAGE")]
fn one_drive_serves_under_both_its_letters_and_dos_asks_for_no_disk() {
    let mut dos = alone(Pc::bochs().one_drive(), "/FAST");
    dos.keys("F2 D B ENTER").sees("9 Anne, turn 1").keys("1").sees("Saved as B:GAME1.SAV");
    play_a_turn(&mut dos);
    dos.misses("Not saved").misses("diskette");
    assert_eq!(["GAME1.SAV", "AUTO.SAV"].map(|name| turn_in(&mut dos, name)), [Some(1); 2]);
}

#[test]
fn a_dos_before_3_2_is_not_asked_for_the_other_letter_of_its_one_drive() {
    const LETTER_OF_THE_ONE: u16 = 0x504;
    let mut dos = alone(Pc::xt(), "");
    dos.poke(0, LETTER_OF_THE_ONE, &[0]);
    dos.keys("F2 D B ENTER 1").sees("there is one drive; use its other letter.");
    dos.keys("D A ENTER 1").sees("Saved as A:GAME1.SAV");
}

#[test]
fn an_autosave_takes_at_most_15_calls_on_the_disk() {
    let mut dos = new_game(Pc::xt());
    play_a_turn(&mut dos);
    let before = dos.xt().disk_calls();
    play_a_turn(&mut dos);
    let calls = dos.xt().disk_calls() - before;
    assert!(calls <= 15 && turn_in(&mut dos, "AUTO.SAV") == Some(2), "{calls}");
}

#[test]
fn colour_can_be_chosen_on_a_card_that_was_found_without_it() {
    let mut dos = Pc::new().card(Card::Vga).boot();
    dos.interrupt(0x10, [0x0002, 0, 0, 0]);
    let has_colour = |dos: &Dos| dos.cells().iter().any(|cell| !matches!(cell >> 8 & 7, 0 | 7));
    assert!(!has_colour(dos.start("YINIT")));
    assert!(has_colour(dos.keys("O C ENTER")));
}

#[test]
fn a_mono_card_gets_its_own_cursor_back_though_the_bios_noted_a_cgas() {
    const CURSOR_SHAPE: u16 = 0x460;
    const LAST_ROW: u16 = 0x484;
    let mut dos = Pc::new().card(Card::Hercules).boot();
    dos.poke(0, CURSOR_SHAPE, &[0x07, 0x06]);
    dos.poke(0, LAST_ROW, &[0]);
    dos.start("YINIT").keys("Q").finish();
    assert_eq!(dos.peek_word(0, CURSOR_SHAPE), 0x0B0C);
}
