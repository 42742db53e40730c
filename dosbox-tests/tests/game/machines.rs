//! The same game on every card, at every speed, in little memory, and on the host.

use crate::{alone, near};
use dosbox_tests::scene::{ANNE, BOB, Scene, humans};
use dosbox_tests::{Card, Dos, Pc};
use fire_and_sword::rules::{Kind, Terrain};
use std::collections::BTreeSet;

/// Every attribute that shows from the title, through each screen of a turn, to the castle.
fn attributes(card: Card, options: &str) -> (BTreeSet<u8>, Dos) {
    let scene = Scene::staged(&humans(2, 2), |stage| {
        stage.land(near(3, 3), Terrain::Town, Some(BOB));
        stage.land(near(5, 3), Terrain::Forest, None);
        stage.fire(near(5, 3));
    });
    let pc = Pc::new().card(card).file("GAME1.SAV", scene.save());
    let (mut dos, mut seen) = (pc.run(&format!("YINIT {options}")), BTreeSet::new());
    let mut note = |dos: &Dos| seen.extend(dos.cells().iter().map(|cell| (cell >> 8) as u8));
    let tour =
        "~1 N ESC F ESC S 1 SPACE H RIGHT RIGHT RIGHT ESC D ESC $ ESC W ESC = ESC INS RIGHT 2 Q";
    tour.split(' ').for_each(|key| note(dos.keys(key)));
    dos.pass_until(|dos| {
        note(dos);
        dos.shows("state of the realm")
    });
    dos.reach_orders();
    assert_eq!(dos.squares("♥A"), [near(2, 0)], "{card:?}");
    (seen, dos)
}

#[test]
fn without_colour_there_are_only_mono_attributes_and_fiefs_bear_letters() {
    for (card, options) in [(Card::Hercules, ""), (Card::Cga, "/MONO")] {
        let (seen, dos) = attributes(card, options);
        assert_eq!(seen, BTreeSet::from([0x07, 0x0F, 0x70]), "{card:?}");
        assert!(dos.square(near(3, 1)).0.ends_with('░') && dos.square(near(3, 3)).0.ends_with('b'));
    }
}

#[test]
fn every_colour_card_shows_the_same_colours_and_nothing_blinks() {
    let (cga, _) = attributes(Card::Cga, "/SNOW");
    assert!(cga.len() > 16 && cga.iter().all(|attribute| attribute & 0x80 == 0), "{cga:02X?}");
    for card in [Card::Tandy, Card::Ega, Card::Vga] {
        assert_eq!(attributes(card, "/CGA").0, cga, "{card:?}");
    }
}

/// Whether the speaker is on in any of the next ticks.
fn sounds(dos: &mut Dos) -> bool {
    (0..6).any(|_| dos.keys("~1").port(0x61) & 3 == 3)
}

#[test]
fn the_speaker_plays_without_blocking_unless_it_is_muted_or_told_to_be_quiet() {
    let mut dos = Pc::new().run("YINIT /QUIET");
    assert!(!sounds(&mut dos));
    dos.keys("ESC ESC").finish();
    assert!(sounds(dos.start("YINIT")));
    assert!(sounds(dos.keys("H").sees("Help 1")), "the tune goes on behind the next screen");
    assert!(!sounds(dos.keys("F3 ~1 ESC")));
    // Any sooner, these would have the rhythm of a key that is held down.
    dos.keys("~21 ESC ESC").finish();
    assert!(!sounds(dos.start("YINIT")), "the choice is remembered");
}

#[test]
fn a_message_stays_up_equally_long_at_1000_cycles_and_at_50000() {
    let scene = Scene::staged(&humans(1, 4), |stage| stage.piece(ANNE, Kind::Wizard, near(3, 3)));
    let [slow, fast] = [1000, 50_000].map(|cycles| {
        let mut dos = scene.open(Pc::new().cycles(cycles), "");
        let start = dos.pass_to("casts a spell").ticks();
        dos.pass_until(|dos| !dos.shows("casts a spell")).ticks() - start
    });
    // The slow PC also takes some ticks to draw what comes next.
    assert!(fast >= 18 && slow.abs_diff(fast) <= 3, "{slow} and {fast} ticks");
}

#[test]
fn the_largest_world_is_played_and_saved_in_450_kb_of_free_memory() {
    let mut dos = Pc::new().boot();
    let [_, free, ..] = dos.interrupt(0x21, [0x4800, 0xFFFF, 0, 0]);
    // The build with overflow checks is larger than the one that is shipped, and has no limit.
    if std::env::var_os(xtask::compile::OVERFLOW_CHECKS).is_none() {
        dos.interrupt(0x21, [0x4800, free - 450 * 64, 0, 0]);
    }
    dos.start("YINIT /PLAYER:Anne /LORDS:6 /SIZE:5 /DIFFICULTY:5 /SEED:1").reach_orders();
    dos.keys("X U Y").end_turn();
    dos.sees("Turn 2").keys("J R").wait("Your report").keys("SPACE F2 1").sees("Saved as");
}

#[test]
fn it_can_be_started_on_another_drive_and_saves_there() {
    let mut dos = alone(Pc::new(), "");
    dos.keys("ESC ESC").finish();
    dos.interrupt(0x21, [0x0E00, 0, 0, u16::from(b'Y' - b'A')]);
    dos.start("A:\\YINIT /PLAYER:Anne /LORDS:1").pass_to("state of the realm");
    assert!(dos.file("Y:AUTO.SAV").is_some() && dos.file("A:AUTO.SAV").is_none());
}
