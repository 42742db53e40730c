//! No failure of the disk, at any step, loses a game.

use super::*;
use crate::machine::FileError;
use crate::testkit::Mishap;

const MISHAPS: [Mishap; 5] = [
    Mishap::Fails(FileError::Faulty),
    Mishap::Fails(FileError::Denied),
    Mishap::FailsLate(FileError::NoDisk),
    Mishap::Cut,
    Mishap::CutLate,
];

/// The turn in the slot, on which the slot list and a load must agree.
fn turn_on(machine: &mut Machine) -> Option<u16> {
    let before = machine.disk.files.clone();
    let turn = peek(machine, &Place::here(), SLOT).unwrap().map(|summary| summary.turn);
    assert_eq!(load_body(machine, &Place::here()).ok(), turn.map(body));
    assert!(machine.disk.files == before, "reading changed the disk");
    turn
}

/// Does `work` with each mishap at each of its operations, and gives the restarted machines.
fn wrecks<T>(disk: &Disk, work: impl Fn(&mut Machine) -> T) -> Vec<(Machine, T)> {
    let mut calm = on(disk.clone());
    work(&mut calm);
    let steps = disk.operations..calm.disk.operations;
    let wreck = |(step, mishap)| {
        let mut machine = on(disk.clone());
        machine.disk.mishap = Some((step, mishap));
        let result = work(&mut machine);
        assert_eq!(machine.disk.open_files(), 0, "{mishap:?} at {step}");
        machine.disk.restart();
        (machine, result)
    };
    steps.flat_map(|step| MISHAPS.map(|mishap| (step, mishap))).map(wreck).collect()
}

/// Wrecks the save of `turn` in every way, and then the saves after it up to `last`.
/// It counts the wrecks that left the old game, and the new.
fn prove(disk: &Disk, old: Option<u16>, turn: u16, last: u16) -> [u32; 2] {
    let mut counts = [0; 2];
    for (mut machine, result) in wrecks(disk, |machine| save_turn(machine, turn)) {
        let found = turn_on(&mut machine);
        assert!(found == Some(turn) || found == old && result.is_err(), "{found:?} {result:?}");
        counts[usize::from(found != old)] += 1;
        if turn < last {
            prove(&machine.disk, found, turn + 1, last);
        }
        save_turn(&mut machine, 9).unwrap();
        assert_eq!(turn_on(&mut machine), Some(9));
        assert_eq!(Vec::from_iter(machine.disk.files.keys()), [FILE]);
    }
    counts
}

fn with_turn_one() -> Machine {
    let mut machine = Machine::default();
    save_turn(&mut machine, 1).unwrap();
    machine
}

#[test]
fn two_wrecked_saves_in_a_row_leave_the_old_game_or_the_new() {
    let [old, new] = prove(&with_turn_one().disk, Some(1), 2, 3);
    assert!(old > 40 && new > 0, "{old} {new}");
}

#[test]
fn a_wrecked_first_save_leaves_an_empty_slot_or_the_game() {
    let [empty, new] = prove(&Disk::default(), None, 1, 2);
    assert!(empty > 30 && new > 0, "{empty} {new}");
}

#[test]
fn a_wrecked_load_gives_the_whole_game_or_a_reason() {
    let load = |machine: &mut Machine| load_body(machine, &Place::here());
    for (_, result) in wrecks(&with_turn_one().disk, load) {
        assert!(result.map_or_else(|why| why.contains(FILE), |loaded| loaded == body(1)));
    }
}

#[test]
fn wrecked_preferences_are_the_old_or_the_new_and_keep_their_comments() {
    let mut machine = holding("FIRE.CFG", b"# mine\nsize=2\n");
    let old = Preferences::load(&mut machine).0;
    let new = Preferences { sound: false, setup: Setup { size: 3, ..old.setup }, ..old };
    for (mut machine, result) in wrecks(&machine.disk, |machine| new.save(machine)) {
        let (found, notice) = Preferences::load(&mut machine);
        assert!(notice.is_none() && (found == new || found == old && result.is_err()));
        new.save(&mut machine).unwrap();
        assert!(machine.disk.files["FIRE.CFG"].starts_with(b"# mine\r\nsound=off"));
    }
}

#[test]
fn a_disk_that_refuses_is_named_and_left_as_it_was() {
    let room = 2 * HEADER_BYTES + body(1).len() + body(2).len();
    let disk = with_turn_one().disk;
    let [mut full, mut protected, mut locked] = [(); 3].map(|()| disk.clone());
    full.capacity = Some(room - 1);
    protected.protected = true;
    locked.read_only.insert(FILE.into());
    for (refusing, cause) in [(full, "is full"), (protected, "protected"), (locked, "denied")] {
        let mut machine = on(refusing);
        let why = save_turn(&mut machine, 2).unwrap_err();
        assert!(why.starts_with("Cannot write GAME1.SAV: ") && why.contains(cause), "{why}");
        assert!(machine.disk.files == disk.files);
    }
    let mut machine = on(disk);
    machine.disk.capacity = Some(room);
    assert_eq!(save_turn(&mut machine, 2), Ok(()));
}

#[test]
fn a_refused_save_can_go_to_another_drive() {
    let mut machine = Machine::default();
    machine.disk.protected = true;
    machine.disk.places.insert("B".into());
    save_turn(&mut machine, 1).unwrap_err();
    let (summary, end) = (Summary::new(&setup(), 1), HEADER_BYTES + body(1).len());
    let [b, q] = [b"b", b"q"].map(|drive| Place::parse(drive, true).unwrap());
    let why = said(save(&mut machine, &q, SLOT, &summary, end).unwrap_err());
    assert_eq!(why, "Cannot write q:GAME1.SAV: there is no such drive or directory.");
    save(&mut machine, &b, SLOT, &summary, end).unwrap();
    assert_eq!(load_body(&mut machine, &b), Ok(body(1)));
}

/// Puts a game in a slot after the power has come back, as the next to be given any free clusters.
fn save_neighbour(machine: &mut Machine) -> Vec<u8> {
    machine.put_save(Slot::Game(2), &Summary::new(&setup(), 7), &body(7));
    machine.disk.files["GAME2.SAV"].clone()
}

#[test]
fn what_a_crash_leaves_on_a_floppy_never_harms_a_later_save() {
    let mut disk = with_turn_one().disk;
    disk.is_fat = true;
    let mut strays = 0;
    for (machine, _) in wrecks(&disk, |machine| save_turn(machine, 2)) {
        for (mut machine, _) in wrecks(&machine.disk, |machine| save_turn(machine, 3)) {
            assert!(matches!(turn_on(&mut machine), Some(1..=3)));
            let neighbour = save_neighbour(&mut machine);
            for turn in 4..6 {
                save_turn(&mut machine, turn).unwrap();
                assert_eq!(turn_on(&mut machine), Some(turn));
                assert!(machine.disk.files["GAME2.SAV"] == neighbour);
            }
            strays += u32::from(machine.disk.files.contains_key("STRAY1.CHK"));
        }
    }
    assert!(strays > 100, "{strays}");
}

#[test]
fn a_save_that_the_first_release_left_half_replaced_opens() {
    let mut machine = holding("GAME1.NE~", &with_turn_one().disk.files[FILE]);
    assert_eq!(turn_on(&mut machine), Some(1));
    save_turn(&mut machine, 2).unwrap();
    assert_eq!(Vec::from_iter(machine.disk.files.keys()), [FILE]);
}
