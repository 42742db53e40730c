//! A game by mail is no more easily lost than any other.

use super::*;
use fire_and_sword::host::Mishap;

/// Cleo's first letter. Her orders are the last of the turn.
fn for_cleo() -> (Friends, Letter) {
    let (mut friends, letter) = Friends::begin(THREE, "x");
    let letter = friends.play(&letter, "x");
    (friends, letter)
}

#[test]
fn continue_writes_a_lost_letter_again() {
    let (mut friends, letter) = for_cleo();
    let sent = friends.play(&letter, "x");
    friends.0.get_mut("Cleo").unwrap().files.remove(&sent.name);
    assert_eq!(posted(friends.start("Cleo", "").keys("c")), sent);
}

#[test]
fn a_letter_that_cannot_be_written_goes_elsewhere_or_is_asked_about() {
    let (mut friends, letter) = for_cleo();
    let mut game = friends.sit(&letter);
    game.disk.protected = true;
    game.disk.places.insert("B".into());
    game.then("x q", "write-protected").then("~21 ENTER", "Not saved");
    assert!(!game.shows("Send "));
    game.then("ESC ESC", "Your game would be lost").then("n", "write-protected");
    game.then("~21 d nowhere ENTER", "no such drive").then("~21 d b ENTER", "Send ");
    assert!(!game.shows("Not saved") && game.keys("ESC ESC").ending.is_some());
    assert_eq!(posted(&game), Friends::default().play(&letter, "x"));
}

#[test]
fn the_next_letter_is_written_beside_the_last_and_over_nothing_else_unasked() {
    let (_, letter) = for_cleo();
    let name = letter.name.replace("CLE", "B/ANN");
    let mut machine = Machine::default();
    machine.disk.places.insert("B".into());
    machine.disk.files.insert("B/IN.FSM".into(), letter.bytes);
    machine.disk.files.insert(name.clone(), b"Mine".into());
    let mut game = Player::start(machine, "/MAIL /FAST");
    sign_in(game.keys("f b/in.fsm ENTER"), "Cleo").then("x q", "Overwrite ANN-");
    assert_eq!(game.then("n", "another file has that name").disk.files[&name], b"Mine");
    game.then("~21 w y", "Send ");
    assert!(game.disk.files[&name].starts_with(b"FIRESAV"));
}

#[test]
fn after_a_power_cut_at_any_step_the_same_letter_can_be_had() {
    let (mut friends, mut letter) = for_cleo();
    for _ in 0..3 {
        letter = friends.play(&letter, "z");
    }
    friends.0.get_mut("Cleo").unwrap().is_fat = true;
    let mut calm = friends.sit(&letter);
    let before = calm.disk.operations;
    let expected = end_orders(calm.keys("x"));
    let mut continued = 0;
    for step in before..calm.disk.operations {
        for mishap in [Mishap::Cut, Mishap::CutLate] {
            let mut game = friends.sit(&letter);
            game.disk.mishap = Some((step, mishap));
            game.keys("x q");
            let mut machine = Machine::default();
            machine.disk = game.finish().0.disk;
            machine.disk.restart();
            let mut game = Player::start(machine, "/FAST");
            if game.shows("Cleo, turn 3") {
                continued += 1;
                game.keys("c");
            } else {
                sign_in(game.keys(&format!("m f {} ENTER", letter.name)), "Cleo").keys("x");
            }
            assert_eq!(end_orders(&mut game), expected, "{mishap:?} at {step}");
        }
    }
    assert!(continued > 10 && continued < 2 * (calm.disk.operations - before), "{continued}");
}
