//! Floppies that are full or write-protected, and the ones that are shipped.

use crate::{alone, near, new_game};
use dosbox_tests::scene::Scene;
use dosbox_tests::{Dos, GAME, Pc, floppy};
use xtask::dist;

/// The autosave warns once, a save names the cause, and play goes on. It ends in the slot list.
#[track_caller]
fn assert_saving_fails(dos: &mut Dos, cause: &str) {
    let saved = dos.file("GAME9.SAV");
    dos.keys("INS RIGHT 2").pass_to("The autosave failed").sees(cause).misses("Abort");
    dos.keys("ENTER").reach_orders();
    dos.pass_to("state of the realm").keys("~9").misses("autosave failed").reach_orders();
    assert_eq!(dos.sees("Turn 3").cursor(), Some(near(2, 0)));
    dos.keys("F2 9 Y").sees("Cannot write GAME9.SAV").sees(cause).misses("Abort");
    assert_eq!(dos.file("GAME9.SAV"), saved, "the old save is unharmed");
}

#[track_caller]
fn assert_another_drive_takes_the_save(dos: &mut Dos, drive: &str) {
    dos.keys(&format!("D {drive} ENTER 1")).sees("Saved as");
    let save = dos.file(&format!("{drive}:GAME1.SAV")).unwrap();
    Pc::new().file("GAME1.SAV", save).run("YINIT /LOAD:1").wait("Turn 3");
}

#[test]
fn a_full_disk_is_named_and_another_drive_takes_the_save() {
    let mut dos = alone(Pc::new().room(0), "");
    assert_saving_fails(&mut dos, "the disk is full");
    assert_another_drive_takes_the_save(&mut dos, "y");
}

#[test]
#[cfg_attr(not(real_dos), ignore = "needs DOS_BOOT_IMAGE")]
fn a_real_dos_asks_nothing_about_a_full_or_write_protected_disk() {
    let pc = Pc::bochs();
    for (pc, cause) in
        [(pc.clone().room(1024), "is full"), (pc.write_protected(), "write-protected")]
    {
        let mut dos = alone(pc, "");
        assert_saving_fails(&mut dos, cause);
        assert_another_drive_takes_the_save(&mut dos, "a");
    }
}

#[test]
#[cfg_attr(not(real_dos), ignore = "needs DOS_BOOT_IMAGE")]
fn ctrl_c_and_ctrl_break_do_no_harm_on_a_real_dos() {
    let pc = Pc::bochs();
    let mut dos = alone(pc, "");
    dos.keys("^C INS RIGHT 2 ^C F2");
    // The BIOS answers Ctrl-Break with this interrupt and an empty key.
    dos.interrupt(0x1B, [0; 4]);
    dos.bios_key(0);
    // The Ctrl-C waits in the buffer while DOS writes the file.
    dos.interrupt(0x16, [0x0500, 0, 0x0231, 0]);
    dos.keys("^C").misses("^C").end_turn();
    assert_eq!(dos.misses("^C").cursor(), Some(near(2, 0)));
    assert_eq!(dos.keys("ESC ESC").finish(), 0);
    dos.start("YINIT /LOAD:1").reach_orders();
    dos.sees("will move 2 squares");
}

#[test]
fn the_360k_disk_holds_the_autosave_and_two_of_the_largest_saves_and_replaces_one() {
    let save = Scene::largest().save();
    assert!(save.len() > 15_000, "{}", save.len());
    let pc = Pc::new().file("FIRE.CFG", "sound=off").file("FAME.TXT", "");
    let mut dos = pc.file("AUTO.SAV", save.clone()).run("YINIT /LOAD:AUTO");
    dos.keys("~1 S 1").sees("Saved as GAME1.SAV").keys("S 2").sees("Saved as GAME2.SAV");
    dos.reach_orders();
    dos.keys("SPACE F2 1 Y").sees("Saved as GAME1.SAV").keys("ESC ESC").finish();
    dos.sees("The game is kept");
    let files = floppy::files(&dos.eject()).unwrap();
    let saves: Vec<_> = files.iter().filter(|file| file.1.starts_with(b"FIRESAV")).collect();
    assert_eq!(saves.len(), 3);
    for (name, bytes) in saves {
        assert_eq!(*bytes == save, name == "GAME2.SAV", "{name}");
    }
}

/// Plays a turn, and checks that it has been kept.
#[track_caller]
fn assert_plays(pc: Pc) {
    let mut dos = new_game(pc);
    dos.keys("X").end_turn();
    assert!(dos.sees("Turn 2").file("AUTO.SAV").is_some());
}

#[test]
fn each_image_and_the_unpacked_zip_play() {
    let directory = tempfile::tempdir().unwrap();
    let (mut images, files) = (0, dist::files(&GAME).unwrap());
    for (name, bytes) in files {
        if name.ends_with(".IMG") {
            images += 1;
            assert_plays(Pc::new().disk(bytes));
        } else if name.ends_with(".zip") {
            zip::ZipArchive::new(std::io::Cursor::new(bytes)).unwrap().extract(&directory).unwrap();
        }
    }
    let pc = Pc::new().disk(floppy::K360.image(&[]).unwrap());
    assert_plays(pc.first(&format!("mount c \"{}\"", directory.path().display())).first("c:"));
    assert!(images == 3 && directory.path().join("AUTO.SAV").exists());
}
