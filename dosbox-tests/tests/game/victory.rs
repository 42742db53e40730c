//! Whole games, played by keys to the last screen.

use crate::new_game;
use dosbox_tests::{Dos, Pc};
use fire_and_sword::rules::{Grid, Square};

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
    while !dos.pass_until(|dos| dos.passing_key() == "Q" || dos.shows("Victory!")).shows("Victory!")
    {
        turns += 1;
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
    dos.pass_to("Victory!").misses("Anne wins").keys("ENTER").sees("The chronicle");
    dos.pass_to("(n)ew").keys("F").sees("No human has won");
}

/// Puts the cursor on a free square beside the baron, and recruits.
fn add(dos: &mut Dos, letter: &str) {
    assert!(recruit(dos, letter), "{}", dos.text());
}

#[test]
fn the_tutorial_leads_from_the_first_move_to_a_duke_a_siege_and_victory() {
    let (scout, village) = (Square::new(19, 16), Square::new(20, 11));
    let mut dos = Pc::new().run("YINIT");
    dos.keys("t").reach_orders();
    dos.sees("Move him east").keys("ENTER RIGHT 3").sees("Press Q to end").end_turn();
    add(dos.sees("press A, then Y"), "y");
    dos.sees("press X").keys("x").sees("Add four knights");
    (0..4).for_each(|_| add(&mut dos, "k"));
    while dos.shows("stands at 19,16") {
        order(&mut dos, "♦A", "g");
        dos.point(scout).sees("Attacks Baldwin's yeoman").keys("ENTER").end_turn();
    }
    order(dos.sees("on a knight who is not new"), "♦A", "e");
    dos.sees("Arise, baron").end_turn();
    order(dos.sees("on a baron and press E"), "♥A", "e");
    order(dos.sees("Hail, duke!"), "☼A", "c");
    dos.sees("Press V").keys("v v");
    add(dos.sees("press A, then S"), "s");
    dos.sees("village at 20,11").keys("g").point(village).keys("ENTER");
    dos.pass_to("The village has fallen").pass_to("offers to yield");
    dos.pass_to("Victory! Anne wins").pass_to("(n)ew");
    assert_eq!(dos.file("AUTO.SAV"), None, "the tutorial takes no game's autosave");
}
