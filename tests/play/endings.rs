//! Victory, defeat and watched games.

use crate::table::*;

#[test]
fn a_victory_brings_the_chronicle_and_the_hall_of_fame() {
    let mut game = duel(1, |_| {});
    game.next_turn().keys("SPACE z q SPACE ! y q").wait("Anne, thy chamberlain");
    game.then("SPACE", "Bors offers to yield").then("y", "Victory! Anne wins the realm on turn 2");
    assert!(String::from_utf8_lossy(&game.disk.files["FAME.TXT"]).contains("Anne"));
    assert!(!game.disk.files.contains_key("AUTO.SAV"));
    game.then("", "Seed 0").then("ENTER", "share of the realm").keys("ENTER").wait("after turn 2");
    game.then("~20 ENTER", "hall of fame").then("", "Anne").then("ENTER", "(n)ew");
}

#[test]
fn a_beaten_human_can_watch_the_rest() {
    let mut game = open(staged(lords(3, 1, 1), |_| {}), "/FAST");
    game.keys("! y q").wait("Anne is out of the game");
    assert!(!game.shows("to fire"), "{}", game.text());
    game.then("", "You yielded to")
        .then("ENTER", "Your cause is lost")
        .keys("ENTER")
        .wait("wins the realm")
        .then("", "Defeat.");
    assert!(!game.disk.files.contains_key("FAME.TXT"));
}

#[test]
fn a_watched_game_needs_no_key_saves_nothing_and_reports_each_turn() {
    let mut machine = Machine::default();
    let ending = machine.run("/WATCH /FAST /SEED:3 /LORDS:3 /DIFFICULTY:4 /REPORT:R.CSV");
    assert_eq!((ending.code, machine.clock), (0, 0));
    assert_eq!(machine.disk.files.keys().collect::<Vec<_>>(), ["R.CSV"]);
    let report = String::from_utf8(machine.disk.files["R.CSV"].clone()).unwrap();
    let rows: Vec<Vec<&str>> =
        report.lines().skip(1).map(|line| line.split(',').collect()).collect();
    let winners: Vec<_> = rows.iter().filter(|row| row[6] == "1").collect();
    assert_eq!((winners.len(), winners[0][0].parse()), (1, Ok(rows.len() / 3)));
    assert!(ending.message.starts_with(winners[0][1].as_bytes()));
    machine.run("/WATCH /FAST /SEED:3 /LORDS:3 /DIFFICULTY:4 /REPORT:R.CSV /TURNS:2");
    assert!(report.as_bytes().starts_with(&machine.disk.files["R.CSV"]));
    assert_eq!(machine.disk.files["R.CSV"].iter().filter(|&&byte| byte == b'\n').count(), 7);
}

#[test]
fn a_file_that_an_option_names_and_that_fails_gives_exit_code_1() {
    for options in ["/WATCH /LOAD:4", "/WATCH /FAST /REPORT:Q:R.CSV"] {
        let ending = Machine::default().run(options);
        assert!(ending.code == 1 && ending.message.starts_with(b"Cannot"), "{ending:?}");
    }
}
