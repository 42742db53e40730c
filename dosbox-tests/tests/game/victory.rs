//! Whole games, played by keys to the last screen.

use crate::new_game;
use dosbox_tests::{Dos, Pc};
use fire_and_sword::rules::Grid;

/// The digits above the letters, clockwise from north.
const DIGITS: &str = "8 9 6 3 2 1 4 7";

/// Recruits on the first square beside a noble that allows it, and says whether it could.
fn recruit(dos: &mut Dos, letter: &str) -> bool {
    let nobles = [dos.squares("♥A"), dos.squares("☼A")].concat();
    let mut sites = nobles.into_iter().flat_map(|noble| Grid::of_size(1).around(noble));
    sites.any(|site| {
        !dos.square(site).0.ends_with('A')
            && dos.point_with(DIGITS, site).shows("add a piece")
            && dos.keys("a").keys(letter).shows("musters")
    })
}

/// Presses a key on the first piece of a kind.
fn order(dos: &mut Dos, piece: &str, key: &str) {
    let square = dos.squares(piece)[0];
    dos.point_with(DIGITS, square).keys(key);
}

/// Yeomen claim the land; then come four knights, a second baron and a duke.
fn strive(dos: &mut Dos) {
    let count = |dos: &Dos, piece| dos.squares(piece).len();
    while count(dos, "♀A") < 10 && dos.number_after("Anne") > 50 && recruit(dos, "y") {
        dos.keys("x");
    }
    if dos.number_after("Fief") < 60 || count(dos, "☼A") > 0 {
    } else if count(dos, "♥A") > 1 {
        order(dos, "♥A", "e");
    } else if count(dos, "♦A") >= 4 {
        order(dos, "♦A", "e");
    } else {
        while count(dos, "♦A") < 4 && recruit(dos, "k") {}
    }
}

#[test]
fn a_game_without_ins_or_keypad_is_won_and_enters_the_chronicle_and_the_hall_of_fame() {
    let mut dos = Pc::new().run("YINIT /PLAYER:Anne /LORDS:1 /TERRAIN:steppes /SEED:4242 /FAST");
    let mut turns = 0;
    while !dos
        .pass_until(|dos| dos.passing_key() == "Q" || dos.shows("wins the realm"))
        .shows("wins the realm")
    {
        turns = dos.turn().unwrap();
        assert!(turns < 80, "{}", dos.text());
        strive(&mut dos);
        dos.keys("q");
    }
    dos.sees(&format!("Anne wins the realm on turn {turns}.")).sees("4242");
    dos.keys("ENTER").sees("The chronicle").sees(&format!("turn {turns}"));
    let curve = |column| (1..20).find(|&row| dos.attribute(column, row) == 0x09).unwrap();
    assert!(curve(7) > curve(40) && curve(40) > curve(76), "the fief grows:\n{}", dos.text());
    dos.keys("ENTER").wait(&format!("The realm after turn {turns}")).keys("~20 ENTER");
    let (column, row) = dos.sees("The hall of fame").find("Anne").unwrap();
    assert!(dos.row(row).ends_with("4242") && dos.attribute(column, row) == 0x70, "{}", dos.text());
    assert_eq!(dos.keys("ENTER q").finish(), 0);
    dos.sees(&format!("Anne won on turn {turns}; seed 4242."));
    dos.start("YINIT").keys("f").sees("Anne").sees("4242");
}

#[test]
fn a_computer_lord_wins_against_a_human_who_does_nothing() {
    let mut dos = new_game(Pc::new().file("FIRE.CFG", "animation=off\r\n"));
    dos.pass_to("wins the realm").misses("Anne wins").keys("ENTER").sees("The chronicle");
    dos.pass_to("(n)ew").keys("F").sees("No human has won");
}

#[test]
fn the_tutorial_teaches_the_opening() {
    let mut dos = Pc::new().run("YINIT /FAST");
    dos.keys("t").reach_orders();
    dos.sees("Press A, 8, Y").keys("a 8 y").wait("have him claim").keys("n x");
    dos.sees("Press Q to end").pass_to("That is the opening").pass_to("Add four knights");
    assert_eq!(dos.file("AUTO.SAV"), None, "the tutorial takes no game's autosave");
}

#[test]
fn a_chapter_is_won_and_its_result_is_kept() {
    let mut dos = Pc::new().run("YINIT /FAST");
    dos.keys("a").wait("The Duchy").keys("ENTER").wait("It is 843");
    while !dos
        .pass_until(|dos| dos.passing_key() == "Q" || dos.shows(" on turn "))
        .shows(" on turn ")
    {
        dos.keys("SPACE a 8 y ~8 q");
    }
    dos.sees("won on turn").pass_to(">  2  The Pass");
    assert!(dos.file("CAMPAIGN.TXT").unwrap().starts_with(b"chapter, turns\r\n1, "));
}

#[test]
fn an_exported_world_is_listed_and_played_and_a_mistake_is_told() {
    let mut dos =
        Pc::new().file("BAD.SCN", "par none").run("YINIT /SIZE:5 /PLAYER:Anne /EXPORT:MINE.SCN");
    assert_eq!(dos.finish(), 0);
    assert_eq!(dos.start("YINIT /SCENARIO:BAD").finish(), 1);
    dos.sees("BAD.SCN line 1, column 5");
    dos.start("YINIT")
        .keys("a")
        .wait("MINE.SCN")
        .keys("RIGHT DOWN ENTER")
        .wait("Anne, thy seneschal");
}

#[test]
fn the_realm_of_the_day_begins_by_the_date_of_the_pc() {
    Pc::new().run("YINIT").keys("d").wait("Everyone who plays today").pass_to("Hold more land");
}
