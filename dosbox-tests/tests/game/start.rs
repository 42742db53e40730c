//! From the DOS prompt to the first orders.

use crate::BLUE;
use dosbox_tests::Pc;
use fire_and_sword::rules::tables::START_DUCATS;

#[test]
fn the_title_offers_its_choices_and_leaving_brings_dos_back() {
    let mut dos = Pc::new().run("YINIT");
    dos.sees("By Fire & Sword").sees("(t)utorial").misses("(c)ontinue");
    let (column, row) = dos.find("(n)ew").unwrap();
    assert_eq!([1, 3].map(|at| dos.attribute(column + at, row)), [0x0E, 0x07], "keys are yellow");
    dos.keys("h").sees("commands").keys("ESC f").sees("No human has won").keys("ENTER");
    dos.keys("ESC").sees("ESC again").keys("x").misses("ESC again");
    assert_eq!(dos.keys("ESC ESC").finish(), 0);
    assert_eq!(dos.text().trim(), "Farewell, my lord.");
}

#[test]
fn every_prompt_of_a_new_game_is_asked_and_heeded_and_remembered() {
    let mut dos = Pc::new().run("YINIT /SEED:77");
    dos.keys("N").sees("Total number of players?").keys("9 ENTER").sees("not one of the choices");
    dos.keys("3 ENTER").sees("Number of human players?").keys("PAD2 ENTER");
    dos.sees("Name of lord 1?").keys("Renée SPACE II ENTER").sees("Level of play?").keys("m ENTER");
    dos.sees("Name of lord 2?").keys("Robert ENTER").sees("Name of lord 2?");
    assert!(dos.caption().contains("Renée II"), "a clash names the other lord:\n{}", dos.text());
    dos.keys("Bob ENTER ENTER").sees("World size?").keys("ESC").sees("Level of play?");
    dos.keys("RIGHT ENTER 2 ENTER").sees("terrain type?").keys("ALP ENTER");
    dos.sees("difficulty?").keys("3 ENTER").sees("Skill of").keys("hard ENTER");
    dos.sees("Special figures?").sees("Renée II, master").sees("Bob, intermediate").keys("ENTER");
    dos.sees("Homage?").keys("ENTER");
    dos.wait("Renée II, thy seneschal awaits orders").keys("SPACE").sees("♥?");
    dos.keys("D").sees("77").sees("alpine").sees("hard").keys("ESC F2 0 F2");
    dos.sees("Renée II +1, turn 1, 3 lords, size 2 alpine, difficulty 3").keys("ESC*3");
    assert_eq!(dos.finish(), 0);
    dos.start("YINIT").keys("N").sees("Renée II, master").sees("size 2").sees("alpine");
}

#[test]
fn a_player_on_the_command_line_starts_on_her_baron_in_her_fief() {
    let mut dos = Pc::new().run("YINIT /player:Anne /seed=1");
    dos.wait("Anne, thy seneschal awaits orders").keys("SPACE").sees("your baron");
    let baron = dos.cursor().unwrap();
    assert_eq!(dos.square(baron), ("♥A".into(), 0x70));
    assert_eq!((dos.number_after("Anne"), dos.number_after("Turn")), (START_DUCATS, 1));
    assert_eq!(dos.attribute(0, 22) >> 4, BLUE);
    dos.keys("RIGHT").sees("your clear");
    assert_eq!(dos.square(baron).1, 0x70, "his own piece is grey");
    dos.keys("C").sees("come with difficulty 2");
}
