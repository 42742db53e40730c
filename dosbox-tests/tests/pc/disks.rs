//! Files, and each cause of failure.

use crate::shipping::fsck;
use crate::{answer, on_both, probing};
use dosbox_tests::{Dos, Pc, floppy};

/// Runs the probe on `paths`, and gives its answer to each key.
fn answers(dos: &mut Dos, paths: &str, keys: &str) -> Vec<String> {
    dos.start(&format!("PROBE {paths}"));
    let answers = keys.split(' ').map(|key| answer(dos, key)).collect();
    assert!(!dos.shows("Abort"), "{}", dos.text());
    dos.keys("Q");
    answers
}

on_both!(a_file_is_written_read_renamed_and_removed);
fn a_file_is_written_read_renamed_and_removed(pc: Pc) {
    let mut dos = pc.room(10 * 1024).boot();
    let expected = [
        "Err(Missing)",
        "Ok(())",
        "Ok(())",
        "Ok(7168)",
        "Ok((3000, 183))",
        "Ok(())",
        "Err(Missing)",
    ];
    assert_eq!(answers(&mut dos, "old.sav NEW.SAV", "R W W F R M D"), expected);
    assert_eq!(answers(&mut dos, "OLD.SAV NEW.SAV", "W M D"), ["Ok(())", "Err(Denied)", "Ok(())"]);
    let bytes: Vec<_> = (0..3000).map(|at| at as u8).collect();
    assert_eq!((dos.file("OLD.SAV"), dos.file("NEW.SAV")), (None, Some(bytes.clone())));
    let image = dos.eject();
    assert!(floppy::files(&image).unwrap().contains(&("NEW.SAV".into(), bytes)));
    fsck(&image);
}

on_both!(a_full_disk_is_told_and_left_whole);
fn a_full_disk_is_told_and_left_whole(pc: Pc) {
    for room in [0, 2048] {
        let mut dos = pc.clone().room(room).boot();
        assert_eq!(
            answers(&mut dos, "A.SAV", "W D F"),
            ["Err(Full)", "Ok(())", &format!("Ok({room})")]
        );
        fsck(&dos.eject());
    }
}

on_both!(a_place_that_does_not_exist_is_told);
fn a_place_that_does_not_exist_is_told(pc: Pc) {
    let mut dos = pc.boot();
    for path in ["Q:A.SAV", "NOWHERE\\A.SAV", "1:A.SAV", "*.SAV"] {
        assert_eq!(answers(&mut dos, path, "W"), ["Err(NoPlace)"], "{path}");
    }
    assert_eq!(answers(&mut dos, "Q:", "F"), ["Err(NoPlace)"]);
}

#[test]
#[cfg_attr(not(real_dos), ignore = "needs DOS_BOOT_IMAGE")]
fn a_write_protected_disk_is_told_without_a_question() {
    let pc = Pc::bochs();
    let mut dos = probing(pc).file("A.SAV", [9]).write_protected().boot();
    let refusal = "Err(WriteProtected)";
    assert_eq!(answers(&mut dos, "B.SAV", "W W"), [refusal, refusal]);
    assert_eq!(
        answers(&mut dos, "A.SAV B.SAV", "W R D M R"),
        [refusal, "Ok((1, 9))", refusal, refusal, "Ok((1, 9))"]
    );
    assert_eq!(answers(&mut dos, "A:B.SAV", "W"), ["Ok(())"]);
}

#[test]
#[cfg_attr(not(real_dos), ignore = "needs DOS_BOOT_IMAGE")]
fn an_empty_drive_is_told_without_a_question() {
    let pc = Pc::bochs();
    let mut dos = probing(pc).empty_drive().boot();
    assert_eq!(answers(&mut dos, "B:A.SAV", "W R F"), ["Err(NoDisk)"; 3]);
    assert_eq!(answers(&mut dos, "A.SAV", "W"), ["Ok(())"]);
}

#[test]
#[cfg_attr(not(real_dos), ignore = "needs DOS_BOOT_IMAGE")]
fn a_directory_in_a_files_place_is_denied() {
    let pc = Pc::bochs();
    let mut dos = probing(pc).first("MD A.SAV").boot();
    assert_eq!(answers(&mut dos, "A.SAV", "W"), ["Err(Denied)"]);
}

#[test]
#[cfg_attr(not(real_dos), ignore = "needs DOS_BOOT_IMAGE")]
fn ctrl_c_during_a_save_does_no_harm() {
    let pc = Pc::bochs();
    let mut dos = probing(pc).run("PROBE A.SAV");
    dos.interrupt(0x16, [0x0500, 0, u16::from(b'W'), 0]);
    assert_eq!(answer(&mut dos, "^C"), "Control(67)");
    assert_eq!(answer(&mut dos, "R"), "Ok((3000, 183))");
}
