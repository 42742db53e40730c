//! Keys that are typed ahead, struck twice or held down.

use crate::table::*;

/// A key held down for three seconds, at each pace that keyboards have.
fn holds(key: &str) -> Vec<String> {
    let paces = [(4, 0), (8, 0), (8, 1), (11, 1), (17, 1)];
    let hold =
        |(delay, period)| format!("{key} ~{delay} {}", format!("{key} ~{period} ").repeat(30));
    paces.map(hold).into_iter().chain([format!("{key}*50")]).collect()
}

#[test]
fn a_held_escape_cancels_and_never_leaves() {
    for opening in ["", "INS", "h", "F2 d"] {
        for hold in holds("ESC") {
            let mut game = alone(1, |_| {});
            game.keys(opening).keys(&hold).keys("~30");
            assert!(game.ending.is_none() && !game.shows("ESC again"), "{opening} {hold}");
            assert!(game.keys("RIGHT ESC RIGHT ESC RIGHT ESC ESC").ending.is_some());
        }
    }
}

#[test]
fn two_escapes_leave_at_any_pace() {
    for pause in [0, 2, 4, 9, 19, 40] {
        let mut game = alone(1, |_| {});
        assert!(game.keys(&format!("ESC ~{pause} ESC ~4")).ending.is_some(), "{pause}");
    }
}

#[test]
fn the_key_that_closes_the_public_report_does_not_open_a_lords_map() {
    for key in ["SPACE", "ENTER"] {
        let twice = [0, 2, 6].map(|pause| format!("{key} ~{pause} {key}"));
        for keys in holds(key).iter().chain(&twice) {
            let mut game = duel(1, |_| {});
            game.end_turn().keys("RIGHT").then(keys, "Anne, thy").then("~30", "Anne, thy");
            game.then(key, "Fief");
        }
    }
}

#[test]
fn a_warning_outlasts_the_key_that_came_before_it() {
    let twice = ["SPACE SPACE", "SPACE ~3 SPACE", "ENTER ~3 ENTER"].map(String::from);
    for keys in holds("SPACE").iter().chain(&holds("ENTER")).chain(&twice) {
        let mut game = open(staged(lords(1, 1, 1), |_| {}), "");
        game.disk.protected = true;
        game.then("INS RIGHT 3 q", "SPACE skips").then(keys, "The autosave failed");
    }
}

#[test]
fn a_q_typed_while_the_computer_plays_does_not_end_the_next_turn() {
    let mut game = open(staged(lords(2, 1, 1), |_| {}), "/FAST");
    game.end_turn().type_ahead("ENTER SPACE SPACE z q y").keys("~30");
    game.then("", "Turn 2").then("", "will stand guard").then("q", "state of the realm");
}

#[test]
fn a_yes_typed_ahead_of_a_question_destroys_nothing() {
    let mut game = alone(1, |_| {});
    let kept = game.disk.files.clone();
    game.type_ahead("z F2 1 y").then("~5", "Overwrite slot 1?");
    assert_eq!(game.disk.files, kept);
}
