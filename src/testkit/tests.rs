use super::*;
use crate::machine::{COLUMNS, Key, Platform, ROWS};
use crate::ports::hosted::{glyph, printable, typed_byte};
use crate::rules::Direction;
use crate::say;
use crate::session::Ending;

/// Shows what is typed from the second row on, and the tenth tick as `!`, until ESC.
fn typewriter(machine: &mut Machine) -> Ending {
    let mut cells = [0x0720; COLUMNS * ROWS];
    let mut at = COLUMNS;
    loop {
        match machine.key() {
            Some(Key::Char(byte)) => (cells[at], at) = (0x1E00 | u16::from(byte), at + 1),
            Some(Key::Escape) => return Ending { code: 0, message: say!("") },
            Some(Key::Hangup) => return Ending { code: 1, message: say!("") },
            Some(_) => panic!("a key that no typewriter has"),
            None if machine.ticks() == 10 => cells[0] = 0x0721,
            None => {}
        }
        machine.show(&cells);
        machine.idle();
    }
}

#[test]
fn a_script_spells_keys_and_pauses() {
    let right = Key::Arrow(Direction::East);
    let keys = [right, right, Key::Char(0x82), Key::Char(b'F'), Key::Function(1), Key::Pad(7)];
    assert_eq!(script("RIGHT*2 éF F1 PAD7"), keys.map(Some));
    let steps = [Some(Key::Control(b'Z')), None, None, Some(Key::RightClick(3, 4))];
    assert_eq!(script("^Z ~2 RCLICK:3,4"), steps);
}

#[test]
fn a_key_comes_only_after_idling_and_the_last_is_a_hangup() {
    let mut machine = Machine::new("ab");
    assert_eq!(machine.key(), None);
    assert_eq!(typewriter(&mut machine).code, 1);
    assert_eq!((machine.row(1).as_str(), machine.clock), ("ab", 3));
}

#[test]
fn a_player_sees_the_screen_between_keys() {
    let mut player = Player::start_with(Machine::default(), typewriter);
    assert_eq!(player.keys("é SPACE x").find("x"), Some((2, 1)));
    assert_eq!(player.attribute(2, 1), 0x1E);
    assert_eq!(player.wait("!").clock, 10);
    player.keys("ESC");
    let (machine, ending) = player.finish();
    assert_eq!((machine.row(1).as_str(), ending.code), ("é x", 0));
    assert_eq!(Player::start_with(machine, typewriter).finish().1.code, 1);
}

#[test]
#[should_panic(expected = "no typewriter")]
fn a_panic_in_the_game_reaches_the_test() {
    Player::start_with(Machine::default(), typewriter).keys("TAB");
}

#[test]
fn every_printable_byte_goes_to_unicode_and_back() {
    for byte in 0..=u8::MAX {
        assert!(!glyph(byte).is_control());
        if !byte.is_ascii_control() && byte != 0xFF {
            assert_eq!(typed_byte(glyph(byte)), Some(byte));
        }
    }
    assert_eq!([5, 0x1F, 0xDB, 0xFE].map(glyph), ['♣', '▼', '█', '■']);
    assert_eq!(printable(b"\x90 \xC3\xA9\x1B"), "É é?");
}
