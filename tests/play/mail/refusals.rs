//! Letters that are not played, and why.

use super::*;
use fire_and_sword::files::checksum;
use fire_and_sword::host::random_keys;
use fire_and_sword::platform::{Bank, Platform};
use std::ops::Range;

const RULES: usize = HEADER_BYTES + 4;
const REPLAY_CRC: usize = HEADER_BYTES + 15;

/// Anne's letter of turn 2, which has a replay.
fn second_turn() -> (Friends, Letter) {
    let (mut friends, letter) = Friends::begin(THREE, "x");
    let letter = friends.play(&letter, "x");
    let letter = friends.play(&letter, "x");
    (friends, letter)
}

/// Makes the checksums right again.
fn reseal(bytes: &mut [u8]) {
    let end = usize::from(u16::from_le_bytes([bytes[10], bytes[11]]));
    let parts: [(Range<usize>, usize); 3] =
        [(end..bytes.len(), REPLAY_CRC), (HEADER_BYTES..end, 12), (0..36, 36)];
    for (part, at) in parts {
        let mut machine = Machine::default();
        machine.shelve(Bank::File, 0, &bytes[part.clone()]);
        let crc = checksum(&mut machine, Bank::File, 0, part.len());
        bytes[at..at + 4].copy_from_slice(&crc.to_le_bytes());
    }
}

#[test]
fn another_lords_letter_shows_nothing_of_his() {
    let (mut friends, letter) = second_turn();
    let mut game = friends.open(&letter, "");
    game.film = Some(vec![]);
    for guess in ["Cleo", "", "Ann"] {
        game.then(&format!("{guess} ENTER"), "That is not the password of Anne.");
    }
    game.then("ESC", "That letter is for Anne.").then("", "(n)ew");
    assert!(!game.film.take().unwrap().concat().contains("ducats"));
    assert!(game.disk.files == friends.0["Anne"].files);
    game.then("m 1 SPACE aNNE ENTER", "Marshall's phase");
}

#[test]
fn a_password_is_not_in_the_letter_and_guards_the_autosave_too() {
    let mut game = Player::start(Machine::default(), THREE);
    game.keys("SWORDFISH ENTER SWORDFISH ENTER x");
    let (mut machine, _) = game.finish();
    assert!(!String::from_utf8_lossy(&machine.disk.files["AUTO.SAV"]).contains("SWORDFISH"));
    for options in ["/WATCH /FAST", "/EXPORT:MAP.SCN"] {
        let ending = machine.run(&format!("/LOAD:AUTO {options}"));
        assert!(ending.code == 1 && ending.message.ends_with(b"its secrets."), "{ending:?}");
    }
    Player::start(machine, "").then("c", "Password?");
}

#[test]
fn a_stale_letter_is_refused_and_the_last_is_played_again_only_if_he_says_so() {
    let (mut friends, first) = Friends::begin(THREE, "x");
    let mut letter = first.clone();
    for _ in 0..3 {
        letter = friends.play(&letter, "z");
    }
    friends.play(&letter, "x");
    let kept = friends.0["Bors"].files["AUTO.SAV"].clone();
    let mut game = friends.open(&first, "");
    assert_eq!(game.then("", "it is stale").keys("q").ending.as_ref().unwrap().code, 1);
    let mut game = friends.open(&letter, "");
    game.then("ENTER", "(c)ontinue: Bors, turn 2");
    assert_eq!(game.finish().0.disk.files["AUTO.SAV"], kept);
}

#[test]
fn a_letter_that_was_harmed_on_the_way_is_refused_with_the_cause() {
    let (_, letter) = second_turn();
    let open = |bytes: &[u8]| {
        Friends::default().open(&Letter { bytes: bytes.into(), ..letter.clone() }, "")
    };
    let length = letter.bytes.len();
    for at in [20, 45, 60, 90, length / 2, length - 200, length - 1] {
        open(&letter.bytes[..at]).then("", "it is cut short");
        let mut altered = letter.bytes.clone();
        altered[at] ^= 4;
        open(&altered).then("", "it is damaged");
    }
    open(b"Dear Anne,").then("", "it is not a By Fire & Sword");
    open(&[&letter.bytes[..], &[0x1A; 100]].concat()).then("", "Password?");
}

#[test]
fn other_rules_are_refused_until_the_sender_writes_the_letter_anew() {
    let (mut friends, mut letter) = second_turn();
    let cleo = friends.0.get_mut("Cleo").unwrap();
    for bytes in [&mut letter.bytes, cleo.files.get_mut("AUTO.SAV").unwrap()] {
        bytes[RULES] ^= 1;
        reseal(bytes);
    }
    friends.open(&letter, "").then("", "under other rules");
    let letter = posted(&friends.start("Cleo", "/LOAD:AUTO"));
    friends.sit(&letter).then("", "Turn 2");
}

#[test]
fn an_altered_letter_with_good_checksums_is_refused_or_plays() {
    let (_, letter) = second_turn();
    let end = u32::from(u16::from_le_bytes([letter.bytes[10], letter.bytes[11]]));
    let mut dice = Dice::new(17);
    let mut opened = 0;
    for round in 0..200 {
        let mut bytes = letter.bytes.clone();
        let at = match round % 2 {
            0 => RULES as u32 + 4 + dice.below(12),
            _ => end + dice.below(bytes.len() as u32 - end),
        };
        bytes[at as usize] = dice.below(if round % 4 < 2 { 5 } else { 256 }) as u8;
        reseal(&mut bytes);
        let mut machine = Machine::new("Anne ENTER Anne ENTER ~60 ENTER");
        machine.script.extend(random_keys(&mut dice, 60));
        machine.disk.files.insert("A.FSM".into(), bytes);
        machine.film = Some(vec![]);
        machine.run("/MAIL:A.FSM");
        opened += u32::from(machine.film.unwrap().concat().contains("This letter is for"));
    }
    assert!((30..170).contains(&opened), "{opened}");
}
