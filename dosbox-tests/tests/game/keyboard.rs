//! Each way to give an order: the grey keys, the keypad, a laptop's keys, the C64's and the mouse.

use crate::{BLUE, HOME, alone, near};
use dosbox_tests::{Dos, Pc};

const DARK_GREY: u8 = 8;

/// Ends the turn, and checks that the baron has gone three squares east and taken the land there.
#[track_caller]
fn assert_claims_three_east(dos: &mut Dos) {
    dos.sees("will move 3 squares");
    assert_eq!(dos.square(near(2, 0)).0.chars().last(), Some('→'));
    assert_eq!(dos.square(near(4, 1)).1, DARK_GREY);
    dos.end_turn();
    assert_eq!(dos.squares("♥A"), [near(3, 0)]);
    for (square, colour) in [(near(1, 0), BLUE), (near(4, 1), BLUE), (near(5, 0), DARK_GREY)] {
        assert_eq!(dos.square(square).1, colour, "{square:?}\n{}", dos.text());
    }
}

#[test]
fn an_ins_move_claims_land_by_the_grey_keys_and_the_keypad_with_num_lock_on_or_off() {
    const NUM_LOCK: u8 = 0x20;
    for (shifts, ins_right_3) in [
        (0, [0x52E0, 0x4DE0, 0x0433]),
        (NUM_LOCK, [0x52E0, 0x4DE0, 0x5133]),
        (0, [0x5200, 0x4D00, 0x0433]),
        (NUM_LOCK, [0x5230, 0x4D36, 0x5133]),
    ] {
        let mut dos = alone(Pc::new(), "");
        dos.poke(0x40, 0x17, &[shifts]);
        for (word, prompt) in ins_right_3.into_iter().zip(["Which direction?", "How many", "Your"])
        {
            dos.bios_key(word).sees(prompt);
        }
        assert_claims_three_east(&mut dos);
    }
}

#[test]
fn the_c64_layout_has_control_for_ins_and_its_own_compass() {
    let mut dos = alone(Pc::new(), "/C64");
    dos.point_with("o p ; / . , k i", near(2, -3)).point_with("O P ; / . , K I", HOME);
    assert_eq!(dos.keys("m").square(near(1, 1)).0.chars().last(), Some('a'), "M names the owners");
    assert_claims_three_east(dos.keys("m CTRL").sees("Which direction?").keys("; 3"));
}

#[test]
fn undo_takes_an_order_back_and_redo_gives_it_again() {
    let mut dos = alone(Pc::new(), "");
    let before = dos.number_after("Anne");
    dos.keys("ENTER 6 3 8 a k").sees("♦?");
    assert!(dos.number_after("Anne") < before);
    dos.keys("u ^Z").misses("♦").sees("awaits orders");
    assert_eq!(dos.number_after("Anne"), before);
    assert_claims_three_east(dos.keys("y"));
}

/// Clicks on the first letter of a text.
#[track_caller]
fn click(dos: &mut Dos, text: &str) {
    let (column, row) = dos.sees(text).find(text).unwrap();
    dos.keys(&format!("CLICK:{column},{row}"));
}

#[test]
fn the_mouse_alone_selects_sends_recruits_scrolls_and_ends_a_turn() {
    let mut dos = alone(Pc::new(), "");
    let on = |dos: &mut Dos, button: &str, square| {
        let (column, row) = dos.cell(square);
        dos.keys(&format!("{button}:{},{row}", column + 1));
    };
    on(&mut dos, "CLICK", near(0, 1));
    click(&mut dos, "A add");
    click(&mut dos, "Yeoman");
    click(&mut dos, "♥?");
    on(dos.sees("Go to where?"), "CLICK", near(4, -2));
    dos.sees("will go to 12,8");
    let before = dos.find("♀").unwrap();
    on(&mut dos, "RCLICK", near(10, 0));
    assert_eq!(dos.find("♀"), Some((before.0 - 20, before.1)));
    click(&mut dos, "Q ends");
    click(dos.wait("ENTER goes on"), "ENTER goes on");
    dos.wait("thy seneschal awaits orders");
    dos.sees("12,8").sees("your baron").sees("Turn 2");
}
