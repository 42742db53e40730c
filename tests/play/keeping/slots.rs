//! Saving, loading and the autosave, as a player meets them.

use crate::table::*;
use fire_and_sword::host::random_keys;

const GAME: &str = "/PLAYER:Anne,master /SEED:9 /LORDS:5 /SIZE:5 /DIFFICULTY:5 /FAST";

fn under_way() -> Player {
    let mut game = Player::start(Machine::default(), GAME);
    game.wait("awaits").keys("SPACE x RIGHT a y x").next_turn().next_turn().keys("ESC RIGHT LEFT");
    game
}

#[test]
fn a_save_in_the_middle_of_orders_keeps_them() {
    let mut game = under_way();
    game.then("INS DOWN 2 F2 3", "Saved as GAME3.SAV");
    let (bar, square) = (game.row(22), game.row(24));
    let mut game = Player::start(game.finish().0, "/FAST");
    game.then("s", "Anne, turn 3, 5 lords, size 5 plains, difficulty 5")
        .keys("3")
        .wait("awaits")
        .keys("SPACE j SPACE");
    assert_eq!((game.row(22), game.row(24)), (bar, square));
}

#[test]
fn a_loaded_game_goes_on_as_the_saved_one_did() {
    let mut game = under_way();
    game.end_turn().keys("s 1").next_turn().next_turn().end_turn().keys("s 2");
    let mut again = Player::start(game.finish().0, "/LOAD:1 /FAST");
    again.next_turn().next_turn().end_turn().keys("s 3");
    assert_eq!(again.disk.files["GAME2.SAV"], again.disk.files["GAME3.SAV"]);
}

#[test]
fn overwriting_and_quitting_unsaved_are_asked_about() {
    let mut game = under_way();
    game.end_turn().then("q", "only in the autosave").then("n s 1", "Saved as");
    let first = game.disk.files["GAME1.SAV"].clone();
    game.next_turn().end_turn().then("s 1", "Overwrite slot 1?").keys("n");
    assert_eq!(game.disk.files["GAME1.SAV"], first);
    assert_ne!(game.keys("1 y").disk.files["GAME1.SAV"], first);
    assert!(game.keys("q").ending.is_some());
}

#[test]
fn the_autosave_is_continued_from_the_title_with_the_orders_given_before_leaving() {
    let mut game = under_way();
    game.keys("z ESC ESC");
    let mut game = Player::start(game.finish().0, "");
    game.then("", "(c)ontinue: Anne, turn 3");
    game.keys("ENTER").wait("awaits").then("SPACE j SPACE", "will stand guard");
}

#[test]
fn a_game_left_in_its_first_turn_is_kept_beside_anothers_autosave() {
    let (machine, _) = under_way().finish();
    let kept = machine.disk.files["AUTO.SAV"].clone();
    let mut game = Player::start(machine, "/PLAYER:Zed");
    assert_eq!(game.wait("awaits").keys("SPACE x ESC ESC").disk.files["AUTO1.SAV"], kept);
    Player::start(game.finish().0, "").then("", "(c)ontinue: Zed, turn 1");
}

#[test]
fn a_failing_disk_warns_once_and_another_drive_takes_the_game() {
    let mut game = under_way();
    game.disk.capacity = Some(game.disk.files.values().map(Vec::len).sum::<usize>() + 100);
    game.film = Some(vec![]);
    game.end_turn()
        .then("", "The autosave failed")
        .then("", "the disk is full")
        .then("", "ENTER goes on")
        .keys("ENTER");
    game.next_turn().end_turn();
    assert_eq!(
        game.film
            .take()
            .unwrap()
            .iter()
            .filter(|screen| screen.contains("autosave failed"))
            .count(),
        1
    );
    game.then("s 1", "the disk is full").then("d q: ENTER 1", "Cannot write q:/GAME1.SAV");
    game.disk.capacity = None;
    game.disk.read_only.insert("AUTO.SAV".into());
    game.disk.places.insert("B".into());
    game.then("d b ENTER 1", "Saved as b/GAME1.SAV");
    assert!(game.next_turn().end_turn().disk.files.contains_key("B/AUTO.SAV"));
}

#[test]
fn a_bad_save_is_named_and_the_game_in_play_is_untouched() {
    let mut game = under_way();
    game.end_turn().keys("s 2");
    let mut body = game.disk.files["GAME2.SAV"][HEADER_BYTES..].to_vec();
    body.pop();
    put(&mut game, &lords(2, 1, 1), &body);
    let castle = game.text();
    game.then("l 1", "GAME1.SAV: it is damaged").then("ENTER l 7", "GAME7.SAV").keys("ENTER s 3");
    assert_eq!(game.disk.files["GAME2.SAV"], game.disk.files["GAME3.SAV"]);
    assert_eq!(game.text().replace("GAME3", "GAME2"), castle);
    Player::start(game.finish().0, "/LOAD:1").then("", "it is damaged").then("", "(n)ew");
}

#[test]
fn whatever_altered_save_loads_can_be_played() {
    let mut game = under_way();
    game.keys("F2 2 ESC").end_turn().keys("s 3");
    let (source, mut dice, mut loaded) = (game.finish().0, Dice::new(1), 0);
    for trial in 0..400 {
        let mut body =
            source.disk.files[["GAME2.SAV", "GAME3.SAV"][trial % 2]][HEADER_BYTES..].to_vec();
        for _ in 0..=dice.below(4) {
            // The map is most of a save, and the least of its dangers.
            let at = dice.below(body.len() as u32 - 1980) as usize;
            body[if at < 94 { at } else { at + 1980 }] =
                [0, 1, 0x7F, 0xFF, dice.roll() as u8][dice.below(5) as usize];
        }
        let mut machine = Machine::default();
        put(&mut machine, &lords(2, 1, 1), &body);
        if machine.run("/LOAD:1 /WATCH /FAST /TURNS:2").code == 0 {
            loaded += 1;
            machine.script =
                fire_and_sword::host::script("SPACE DOWN*3 SPACE d ESC $ ESC z u").into();
            machine.script.extend(random_keys(&mut dice, 60));
            machine.run("/LOAD:1 /FAST");
        }
    }
    assert!((100..390).contains(&loaded), "{loaded} loaded");
}

#[test]
fn a_hangup_keeps_the_orders_given_since_the_last_autosave() {
    let mut game = under_way();
    let before = game.disk.files["AUTO.SAV"].clone();
    game.keys("z F2 4");
    let (machine, _) = game.finish();
    assert_ne!(machine.disk.files["AUTO.SAV"], before);
    assert_eq!(machine.disk.files["AUTO.SAV"], machine.disk.files["GAME4.SAV"]);
}
