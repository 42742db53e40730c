//! The keyboard, the mouse, the screen, the clock and the speaker.

use crate::{answer, on_both, probe, probing};
use dosbox_tests::{Card, Dos, Pc};
use fire_and_sword::host::script;

const BIOS: u16 = 0x40;

on_both!(every_key_arrives_as_itself);
fn every_key_arrives_as_itself(pc: Pc) {
    let mut dos = pc.run("PROBE");
    let keys = "a ? 5 é α SPACE ENTER ESC TAB BACKSPACE INS DEL CENTRE UP PGUP RIGHT PGDN DOWN END \
                LEFT HOME PAD0 PAD5 PAD9 F1 F10 F11 F12 ^C ^H ^I ^M ^Z CTRL";
    for key in keys.split_whitespace() {
        assert_eq!(answer(&mut dos, key), format!("{:?}", script(key)[0].unwrap()));
    }
}

#[test]
fn the_keypad_is_the_same_as_the_grey_keys_on_old_and_new_bioses() {
    let keys = [
        (0x5200, "Insert"),
        (0x4800, "Arrow(North)"),
        (0x5300, "Delete"),
        (0x4FE0, "Arrow(SouthWest)"),
        (0x532C, "Delete"),
        (0x5230, "Pad(0)"),
        (0xE00D, "Enter"),
        (0xE02F, "Char(47)"),
        (0x4A2D, "Char(45)"),
        (0x4E2B, "Char(43)"),
    ];
    for (keyboard_kind, f11) in [(0x10, "Function(11)"), (0x00, "Char(43)")] {
        let mut dos = probing(Pc::new()).boot();
        dos.poke(BIOS, 0x96, &[keyboard_kind]);
        dos.start("PROBE");
        for (word, key) in keys {
            assert_eq!(dos.bios_key(word).row(0), key, "{word:04X}");
        }
        assert_eq!(answer(&mut dos, "F11"), f11, "only the new functions give F11");
    }
}

#[test]
fn keys_without_a_meaning_are_dropped() {
    let mut dos = probe();
    // Ctrl-Break, Alt-X, Ctrl and a grey arrow, Shift-Tab.
    for word in [0x0000, 0x2D00, 0x73E0, 0x0F00] {
        assert_eq!(dos.bios_key(word).row(0), "mono: false");
    }
}

#[test]
fn control_is_not_alone_with_a_letter_or_with_alt() {
    let mut dos = probe();
    for (shifts, keys) in
        [(0x04, "~1 ^Z"), (0x00, "~2"), (0x04, "~1"), (0x0C, "~1"), (0x04, "~1"), (0x00, "~2")]
    {
        dos.poke(BIOS, 0x17, &[shifts]);
        assert_eq!(answer(&mut dos, keys), "Control(90)");
    }
}

#[test]
fn clicks_arrive_and_the_pointer_leaves_no_mark() {
    let mut dos = probe();
    let marked = |dos: &Dos| (80..2000).filter(|&at| dos.cells()[at] != 0x0720).collect::<Vec<_>>();
    assert_eq!(marked(&dos), [], "a mouse that has not moved has no pointer");
    assert_eq!(answer(&mut dos, "CLICK:79,24"), "Click(79, 24)");
    assert_eq!(marked(&dos), [1999]);
    assert_eq!(answer(&mut dos, "RCLICK:3,0 a RCLICK:10,5"), "RightClick(10, 5)");
    assert_eq!(marked(&dos), [410]);
}

#[test]
fn every_card_shows_the_screen_without_blinking() {
    for card in [Card::Cga, Card::Tandy, Card::Ega, Card::Vga, Card::Hercules] {
        let mut dos = probing(Pc::new().card(card)).boot();
        for command in ["PROBE", "PROBE SNOW"] {
            assert_eq!(
                dos.start(command).text().trim(),
                format!("mono: {}", card == Card::Hercules)
            );
            assert_eq!((dos.cells()[0], dos.cells()[1999]), (0x1E6D, 0x0720), "{card:?} {command}");
            dos.keys("Q");
        }
    }
}

#[test]
fn a_screenshot_has_the_letters_in_their_colours() {
    let file = tempfile::NamedTempFile::new().unwrap();
    probe().png(file.path());
    let mut reader =
        png::Decoder::new(std::io::BufReader::new(file.reopen().unwrap())).read_info().unwrap();
    let mut pixels = vec![0; 640 * 400];
    reader.next_frame(&mut pixels).unwrap();
    let inked = |column: usize| {
        (0..128).filter(|at| pixels[at / 8 * 640 + column * 8 + at % 8] == 14).count()
    };
    assert!(inked(0) > inked(4) && inked(4) > inked(5), "m, a colon and a space");
    assert_eq!((pixels[0], pixels[640 * 16]), (1, 0));
}

fn clocks(dos: &mut Dos) -> (u32, u32) {
    let shown = answer(dos, "C");
    let (ticks, milliseconds) = shown.trim_matches(['(', ')']).split_once(", ").unwrap();
    (ticks.parse().unwrap(), milliseconds.parse().unwrap())
}

#[test]
fn the_clocks_agree_at_any_speed() {
    for cycles in [1000, 50_000] {
        let mut dos = probing(Pc::new().cycles(cycles)).run("PROBE");
        let (start, (ticks, milliseconds)) = (dos.ticks(), clocks(&mut dos));
        dos.keys("~90");
        let (end, (later_ticks, later_milliseconds)) = (dos.ticks(), clocks(&mut dos));
        assert!((later_ticks - ticks).abs_diff(end - start) <= 1);
        assert!((later_milliseconds - milliseconds).abs_diff((end - start) * 54_925 / 1000) < 55);
        assert_eq!(later_milliseconds * 1000 / 54_925, later_ticks);
    }
}

#[test]
fn midnight_does_not_stall_the_clock() {
    let mut dos = probing(Pc::new()).boot();
    dos.poke(BIOS, 0x6C, &0x18_0000_u32.to_le_bytes());
    dos.start("PROBE");
    let to_midnight = 0xB0 - u32::from(dos.peek_word(BIOS, 0x6C));
    // DOSBox's BIOS would count on past the day's 1800B0h ticks.
    dos.poke(BIOS, 0x6C, &4_u32.to_le_bytes());
    let (ticks, _) = clocks(&mut dos);
    assert!((4..=6).contains(&(ticks - to_midnight)), "{ticks}");
    assert!(clocks(dos.keys("~5")).0 >= ticks + 5);
}

#[test]
fn entropy_changes() {
    let mut dos = probe();
    assert_ne!(answer(&mut dos, "E"), answer(&mut dos, "E"));
}

#[test]
fn a_note_sounds_until_the_next() {
    let mut dos = probe();
    assert_eq!(dos.keys("N ~3").port(0x61) & 3, 3);
    assert_eq!(dos.keys("Z").port(0x61) & 3, 0);
}

#[test]
fn the_emulated_clock_times_a_key_in_proportion_to_the_cycles() {
    let time = |cycles| probing(Pc::new().cycles(cycles)).run("PROBE").time_key("A");
    let ratio = time(1000) / time(4000);
    assert!((3.9..4.1).contains(&ratio), "{ratio}");
}
