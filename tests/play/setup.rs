//! The title screen, the prompts and what is remembered of them.

use crate::table::*;

fn new_game(options: &str) -> Player {
    let mut game = Player::start(Machine::default(), options);
    game.then("", "(n)ew or (s)aved").keys("N");
    game
}

#[test]
fn the_prompts_come_in_the_rulebooks_order_and_are_remembered() {
    let mut game = new_game("/SEED:5");
    let answers = [
        ("Total number of players?", "3"),
        ("Number of human players?", "PAD2"),
        ("Name of lord 1?", "Éloïse SPACE II"),
        ("Level of play?", "MASTER"),
        ("Name of lord 2?", "bo"),
        ("Level of play?", "RIGHT"),
        ("World size?", "2"),
        ("General terrain type?", "a"),
        ("Overall difficulty?", "4"),
        ("Skill of the computer lords?", ""),
        ("Special figures?", "n"),
        ("Homage?", "y"),
    ];
    for (question, answer) in answers {
        game.then("", question).keys(answer).keys("ENTER");
    }
    let check = |game: &mut Player| {
        game.wait("Éloïse II, thy seneschal awaits orders.").keys("SPACE d");
        for text in [
            "Seed 5, 3 lords, size 2, alpine, difficulty 4, homage",
            "human, master",
            "human, intermediate",
            "computer, hard",
        ] {
            game.then("", text);
        }
    };
    check(&mut game);
    let mut again = Player::start(game.finish().0, "/SEED:5");
    check(again.keys("n ENTER*12"));
}

#[test]
fn a_bad_answer_is_explained_and_asked_again() {
    let mut game = new_game("");
    game.then("7 ENTER", "\"7\" is not one of the choices, 1 to 6").keys("ENTER 2 ENTER");
    game.then("ENTER", "needs a name").then("9 ENTER", "begins with a letter");
    game.then("Abcdefghijklm", "At most 12").keys("ENTER ENTER");
    game.then("àla ENTER", "Abcdefghijkl has that initial").then("ESC ESC", "Name of lord 1?");
    game.then("ESC ESC ESC", "(n)ew or (s)aved");
}

#[test]
fn options_answer_their_prompts() {
    let mut game = new_game("/LORDS:1 /SIZE:3 /TERRAIN:forest /DIFFICULTY:2");
    game.then("", "Name of lord 1?").then("Al ENTER ENTER", "Special figures?");
    game.then("ENTER", "five or more of the eight squares");
    game.keys("ENTER").wait("awaits").then("SPACE d", "1 lord, size 3, forest, difficulty 2");
}

#[test]
fn a_whole_set_up_can_be_clicked() {
    let mut game = Player::start(Machine::default(), "/LORDS:1");
    for text in ["ew or", "Al", "master", " 2 ", "alpine", " 1 ", "no  ", "no  "] {
        let keys = match text {
            "Al" => "Al ENTER".into(),
            "ew or" => click(&game, text),
            _ => format!("CLICK:{},21", game.row(21).find(text.trim()).unwrap()),
        };
        game.keys(&keys);
    }
    game.wait("awaits").then("CLICK:1,1 d", "size 2, alpine, difficulty 1").then("", "master");
}

#[test]
fn settings_last_but_options_do_not() {
    let mut game = Player::start(Machine::default(), "/MONO /QUIET");
    game.then("o a k", "Commodore 64").keys("ENTER");
    assert_eq!(game.tones, []);
    let mut game = Player::start(game.finish().0, "");
    game.then("o", "Commodore 64").then("", "fast");
    assert!(game.row(5).ends_with("on") && game.row(9).ends_with("on"), "{}", game.text());
    game.keys("ENTER F3");
    let mut game = Player::start(game.finish().0, "");
    assert!(game.keys("o").row(5).ends_with("off"));
}

#[test]
fn a_bad_line_of_the_preferences_is_told_however_the_game_starts() {
    for options in ["", "/PLAYER:Anne"] {
        let mut machine = Machine::default();
        machine.disk.files.insert("FIRE.CFG".into(), b"sound=loud\r\n".into());
        Player::start(machine, options).then("", "FIRE.CFG");
    }
}

#[test]
fn homage_is_played_only_when_it_is_asked_for() {
    for (options, is_played) in [("/PLAYER:Anne /homage", true), ("/PLAYER:Anne", false)] {
        let mut game = Player::start(Machine::default(), options);
        game.wait("awaits").then("SPACE d", "difficulty 1");
        assert_eq!(game.text().contains("homage"), is_played);
    }
    let mut game = new_game("/LORDS:1 /SIZE:1 /TERRAIN:forest /DIFFICULTY:2 /FIGURES /HOMAGE");
    game.keys("Al ENTER ENTER").wait("Al,");
}
