//! Goals, events and words in play, and in a save.

use crate::chapters::begin;
use crate::table::*;
use fire_and_sword::files::SAVE_BYTES;
use fire_and_sword::rules::{Kind, Lord, Phase, Square, Terrain, Viewer};

/// The turn on which a scenario ends if Ann does nothing, and whether she has won.
fn left_alone(text: &str) -> (u16, bool) {
    let (mut game, mut minds) = begin(&format!("{text}\nlose if turn 20"));
    while game.phase() != Phase::Over {
        if let Some(mut court) = game.court().filter(|court| court.lord() != Lord::First) {
            minds[court.lord()].act(&mut court);
        }
        game.advance(None);
    }
    assert_eq!(game.audit(), Ok(()));
    (game.turn(), game.winner() == Some(Lord::First))
}

#[test]
fn each_test_holds_just_when_it_should() {
    for (test, holds) in [
        ("Ann holds 4,4 to 6,6", true),
        ("Ann holds 4,4 to 7,6", false),
        ("Ann loses 4,4 to 7,6", true),
        ("Ann has 9 squares", true),
        ("Ann has 10 squares", false),
        ("Ann has under 4 squares in 6,0 to 9,9", true),
        ("Ann has a baron at 5,5", true),
        ("Ann has a noble in 6,5 to 9,9", false),
        ("Bors has no wizards", true),
        ("Bors has no baron", false),
        ("not Ann has a village", true),
        ("Ann has 250 ducats", true),
        ("Ann has 301 ducats", false),
        ("Ann leads", false),
        ("Ann joins Bors", false),
        ("prices 100", true),
        ("prices 200 and turn 1 or turn 1", true),
        ("turn 1 or turn 1 and prices 200", true),
        ("prices 200 or turn 1 and prices 200", false),
    ] {
        assert_eq!(
            left_alone(&duel(&format!("win if {test}"))),
            if holds { (1, true) } else { (20, false) },
            "{test}"
        );
    }
}

#[test]
fn the_first_goal_in_the_file_decides() {
    assert_eq!(left_alone(&duel("win if turn 3\nlose if turn 3")), (3, true));
    assert_eq!(left_alone(&duel("lose if turn 3\nwin if turn 3")), (3, false));
    let alone = format!("player Ann, master\n{}add Ann baron 1,1\nlose if turn 2", map(1));
    assert_eq!(left_alone(&alone), (2, false));
}

#[test]
fn goals_replace_the_ordinary_victory_unless_the_race_is_kept() {
    let ready = duel("add Bors duke 1,1\ngrant Bors 0,0 to 39,21\nwin if turn 9");
    assert_eq!(left_alone(&format!("difficulty 1\n{ready}")), (9, true));
    assert_eq!(left_alone(&format!("difficulty 1\nrules race\n{ready}")), (1, false));
}

#[test]
fn an_event_comes_once_or_every_turn_as_the_turn_begins() {
    assert_eq!(
        left_alone(&duel("when turn 4\nadd Ann 3 knights 5,5\nwin if Ann has 3 knights")),
        (4, true)
    );
    assert_eq!(
        left_alone(&duel("when turn 2\nadd Ann yeoman 5,5\nwin if Ann has 2 yeomen")),
        (20, false)
    );
    assert_eq!(
        left_alone(&duel("whenever turn 2\nadd Ann yeoman 5,5\nwin if Ann has 4 yeomen")),
        (5, true)
    );
    assert_eq!(
        left_alone(&duel("when turn 3\npay Ann 900\nwin if Ann has 1000 ducats")),
        (3, true)
    );
}

/// A scene with Ann's village at 10,10, and her baron far off.
fn village(rest: &str) -> String {
    let mut text =
        small(&format!("grant Ann 10,10\nadd Ann baron 30,2\nadd Bors baron 20,12\n{rest}"));
    let at = text.find("map\n").unwrap() + 4 + 10 * 41 + 10;
    text.replace_range(at..=at, "v");
    text
}

#[test]
fn a_computer_lord_storms_what_he_is_set_to_take_or_what_the_goals_imply() {
    let goal = "add Bors 4 yeomen 18,12\nlose if Ann loses 10,10";
    assert_eq!(left_alone(&village(&format!("aim Bors wait\n{goal}"))).0, 20);
    for aim in ["aim Bors take 10,10", ""] {
        let (turn, _) = left_alone(&village(&format!("{aim}\n{goal}")));
        assert!(turn < 12, "{aim:?}: {turn}");
    }
}

#[test]
fn a_computer_lord_hunts_and_a_guard_keeps_to_his_ground() {
    let scene = |aim| village(&format!("add Bors 4 knights 22,12\naim Bors {aim}\nwin if turn 15"));
    assert!(matches!(left_alone(&scene("hunt Ann")), (..8, false)));
    assert_eq!(left_alone(&scene("guard 18,10 to 25,15")), (15, true));
    assert!(matches!(left_alone(&scene("guard 27,0 to 33,5")), (..8, false)));
}

#[test]
fn a_watched_hero_pursues_his_goal() {
    let text = duel("add Ann 4 knights 5,6\nwin if Ann has a piece in 22,2\nlose if turn 4");
    assert!(watched(&text, 9).contains("won"), "{}", watched(&text, 9));
}

const STORY: &str = "title {}`Q`uest\npar 4\nbrief First {} and\nbrief `second`.\nbrief\nbrief Third.\n\
    goal Hold on.\nwhen turn 2\nsay Riders!\nadd Ann 2 knights 5,5\nwhen turn 3\nsay More!\n\
    win if turn 3 and Ann has 2 knights\nsay Well held.";

fn story() -> String {
    "par 4\n".to_string() + &duel(&STORY.replace("par 4\n", ""))
}

#[test]
fn the_words_are_told_in_their_turn_and_stay_text() {
    let mut game = Player::start(with_file("A.SCN", story()), "/SCENARIO:A.SCN /FAST");
    game.wait("First {} and `second`.").then("", "{}`Q`uest").then("", "Par is 4 turns");
    assert_eq!([3, 4].map(|row| game.row(row)), ["", "    Third."]);
    game.then("~8 ENTER", "Hold on.").then("d", "Third.").then("~8 ENTER", "Demesne").keys("ESC");
    game.pass_to("Riders!").pass_to("More!");
    assert!(!game.shows("Riders!"));
    game.pass_to("Well held.").then("", "{}`Q`uest: won on turn 3, par 4.").pass_to("(n)ew");
    assert_eq!(
        game.disk.files.keys().collect::<Vec<_>>(),
        ["A.SCN"],
        "it earns no fame, and leaves no save"
    );
}

#[test]
fn a_save_holds_the_whole_scenario() {
    let mut game = Player::start(with_file("A.SCN", story()), "/SCENARIO:A.SCN /FAST");
    game.pass_to("Riders!");
    let mut machine = Machine::default();
    machine.disk.files = game.finish().0.disk.files;
    machine.disk.files.remove("A.SCN");
    let mut game = Player::start(machine, "/LOAD:AUTO /FAST");
    game.pass_to("Third.").pass_to("More!").pass_to("Well held.");
}

#[test]
fn without_words_for_the_goal_its_own_lines_are_shown() {
    let mut game =
        Player::start(with_file("A.SCN", duel("Win if Ann has 50 squares")), "/SCENARIO:A.SCN");
    game.wait("Win if Ann has 50 squares").then("~8 ENTER", "Win if Ann has 50 squares (0 of 50)");
}

#[test]
fn a_goal_to_leave_nothing_counts_what_is_left() {
    let mut game = Player::start(Machine::default(), "/SCENARIO:3 /FAST");
    game.wait("ENTER goes on").then("~8 ENTER", "no village by turn 18. (5 left)");
}

#[test]
fn prices_that_a_scenario_sets_do_not_ease() {
    let mut game = Player::start(Machine::default(), "/SCENARIO:11 /FAST");
    game.pass_to("Turn 4").then("", "Prices 130% ");
    assert!(!game.shows("easing"), "{}", game.text());
}

#[test]
fn a_small_map_is_shown_as_it_was_drawn() {
    let text = small("add Ann baron 8,9\nadd Bors baron 25,15");
    let mut game = Player::start(with_file("A.SCN", text), "/SCENARIO:A.SCN");
    assert_eq!(game.wait("awaits orders").find("♥?"), Some((2 * 8, 9)));
}

/// Six full armies, every figure, and as many words and clauses as are allowed.
#[test]
fn the_largest_scenario_of_each_size_fits_in_a_save_to_the_end() {
    /// What a long game adds: the log, the account of land, and the chronicle's graph. Its maps
    /// are left out of a save that has no room for them.
    const GROWTH: usize = 1000 + 768 + 384;
    for (size, room) in [(4, 4000), (5, 3200)] {
        let names = || "ABCDEF".chars().enumerate();
        let mut text = format!(
            "rules figures\n{}",
            names().map(|(_, name)| format!("player {name}, master\n")).collect::<String>()
        );
        text += &map(size);
        for (nth, name) in names() {
            text += &format!(
                "add {name} 40 yeomen {},9\n{}",
                5 + 12 * nth,
                format!("guide {name} 1,1\n").repeat(4)
            );
        }
        text += &"when A holds 1,1\n".repeat(80);
        text += &format!("brief {}\n", "x".repeat(38)).repeat((room - 80 * 13) / 40);
        assert!(watched(&format!("{text}brief"), 1).contains(&format!("at most {room} bytes")));
        let mut machine = with_file("A.SCN", text);
        let (mut game, mut minds) = machine.read_scenario("A.SCN").unwrap();
        assert_eq!(game.view(Viewer::Spectator).muster(Lord::Sixth)[Kind::Yeoman as usize], 40);
        assert_eq!(game.view(Viewer::Public).tile(Square::new(79, 43)).terrain(), Terrain::Clear);
        machine.put_game(fire_and_sword::files::Slot::Game(1), &mut game, &mut minds);
        let length = machine.disk.files["GAME1.SAV"].len();
        assert!(length + GROWTH <= SAVE_BYTES, "size {size}: {length}");
    }
}
