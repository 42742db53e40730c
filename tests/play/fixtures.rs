//! Real saves of each format version, made by YINIT.EXE. They must open in every later release.

use crate::table::*;
use fire_and_sword::host::{Reader, Writer};

const IN_ORDERS: &[u8] = include_bytes!("fixtures/V1ORDERS.SAV");
const AT_STATUS: &[u8] = include_bytes!("fixtures/V1STATUS.SAV");
const WITH_HOMAGE: &[u8] = include_bytes!("fixtures/V2HOMAGE.SAV");
const IN_A_CHAPTER: &[u8] = include_bytes!("fixtures/V2CHAPTR.SAV");

fn disk_with(save: &[u8]) -> Machine {
    let mut machine = Machine::default();
    machine.disk.files.insert("GAME1.SAV".into(), save.into());
    machine
}

/// Format 2 only adds to the game and to each mind, so a game that was opened and saved again
/// begins with the old game's bytes and ends with the old history's.
fn assert_holds_all_of(new: &[u8], old: &[u8]) {
    let mut game = Game::blank();
    let mut reader = Reader(Some(&old[HEADER_BYTES..]));
    game.load(&mut reader);
    for lord in game.seated() {
        Mind::new(game.setup(), lord).archive(&mut reader, game.setup());
    }
    let history = reader.0.expect("the old save is read");
    let mut writer = Writer::default();
    game.save(&mut writer);
    assert!(old[HEADER_BYTES..].starts_with(&writer.0), "format 1 is written as it was read");
    assert!(new[HEADER_BYTES..].starts_with(&writer.0) && new.ends_with(history));
}

#[test]
fn version_1_saved_in_the_middle_of_orders_opens_whole() {
    let mut game = open(disk_with(IN_ORDERS), "");
    game.then("ESC", "Anne   104 ducats").then("", "Turn 2").then("", "1 without orders");
    game.then("d", "Seed 11, 5 lords, size 3, plains, difficulty 5").then("", "Bors");
    assert_holds_all_of(&game.keys("ESC F2 2").disk.files["GAME2.SAV"], IN_ORDERS);
}

#[test]
fn version_1_saved_at_the_status_report_opens_whole() {
    let mut game = Player::start(disk_with(AT_STATUS), "/LOAD:1");
    game.then("", "after turn 13")
        .then("", "Eudes           1022      231")
        .then("", "Anne             521      437");
    assert_holds_all_of(&game.keys("s 2").disk.files["GAME2.SAV"], AT_STATUS);
}

#[test]
fn version_2_with_homage_opens_whole() {
    let mut game = open(disk_with(WITH_HOMAGE), "");
    game.then("ESC", "Anne   353 ducats").then("", "Turn 6").then("d", "homage");
    let again = &game.keys("ESC F2 2").disk.files["GAME2.SAV"];
    assert_eq!(again[HEADER_BYTES..], WITH_HOMAGE[HEADER_BYTES..]);
}

#[test]
fn version_2_in_a_chapter_opens_with_its_briefing() {
    let mut game = Player::start(disk_with(IN_A_CHAPTER), "/LOAD:1");
    game.then("", "Leave Gorm no village by turn 18").then("~9 ENTER", "Aymer   258 ducats");
    let again = &game.keys("F2 2").disk.files["GAME2.SAV"];
    assert_eq!(again[HEADER_BYTES..], IN_A_CHAPTER[HEADER_BYTES..]);
}

#[test]
fn each_can_be_played_to_its_end() {
    for save in [IN_ORDERS, AT_STATUS, WITH_HOMAGE] {
        let ending = disk_with(save).run("/LOAD:1 /WATCH /FAST");
        assert!(String::from_utf8_lossy(&ending.message).contains("won on turn"), "{ending:?}");
    }
}
