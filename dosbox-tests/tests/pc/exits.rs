//! Machines that are refused, faults that are reported, and what is put back afterwards.

use crate::{PROBE, on_both, probe, probing};
use dosbox_tests::{Card, Dos, GAME, Pc};

#[track_caller]
fn assert_refused(dos: &mut Dos, need: &str) {
    assert_eq!(dos.start("YINIT").finish(), 3);
    assert_eq!(dos.text().trim(), format!("By Fire & Sword needs {need}."));
}

#[test]
fn an_old_dos_is_refused() {
    assert_refused(&mut Pc::new().first("ver set 2 11").boot(), "DOS 3.0 or later");
}

/// A PC with so many bytes free, counting the program's environment.
fn with_memory(bytes: usize) -> Dos {
    let mut dos = Pc::new().boot();
    let [_, free, ..] = dos.interrupt(0x21, [0x4800, 0xFFFF, 0, 0]);
    dos.interrupt(0x21, [0x4800, free - (bytes / 16) as u16, 0, 0]);
    dos
}

#[test]
fn the_game_runs_in_450_kb_and_says_when_it_has_too_little() {
    assert!(with_memory(450 * 1024).start("YINIT").is_running());
    assert_refused(&mut with_memory(GAME.memory - 1024), "450 KB of free memory");
}

#[test]
fn a_bad_option_is_explained_on_the_console() {
    let mut dos = Pc::new().run("YINIT /SIZE:9");
    assert_eq!(dos.finish(), 2);
    assert!(dos.row(0).starts_with("/SIZE takes"), "{}", dos.text());
    assert_eq!(dos.start("YINIT /?").finish(), 0);
    assert!(dos.shows("/SNOW"));
}

#[test]
fn a_failed_check_names_its_address() {
    let mut dos = probe();
    assert_eq!(dos.keys("P").finish(), 4);
    let said = dos.row(0);
    let address = said.strip_prefix("By Fire & Sword stopped: the check at address ").expect(&said);
    let address = address.strip_suffix(" failed.").unwrap().parse().unwrap();
    assert_eq!(PROBE.function_at(address).unwrap().name, "probe_dos::out_of_bounds");
    assert_eq!(dos.start("PROBE").keys("T").finish(), 4, "a write past a shelf's end");
}

on_both!(a_stack_overflow_is_reported);
fn a_stack_overflow_is_reported(pc: Pc) {
    let mut dos = pc.run("PROBE");
    assert_eq!(dos.keys("O").finish(), 4);
    assert_eq!(dos.row(0), "By Fire & Sword stopped: the stack overflowed.");
}

/// The vectors, the video mode with its columns, cursor, page and rows, the speaker, and BREAK.
fn state(dos: &mut Dos) -> Vec<Vec<u8>> {
    let mut vectors = dos.peek(0, 0, 0x100);
    // DOS keeps the last program's return address here.
    vectors[0x22 * 4..0x23 * 4].fill(0);
    let mut state =
        [(0x49, 3), (0x60, 3), (0x84, 1)].map(|(at, length)| dos.peek(0x40, at, length)).to_vec();
    state.extend([
        vectors,
        vec![dos.port(0x61) & 3, dos.interrupt(0x21, [0x3300, 0, 0, 0])[3] as u8],
    ]);
    state
}

on_both!(every_exit_leaves_the_pc_as_it_was_found);
fn every_exit_leaves_the_pc_as_it_was_found(pc: Pc) {
    let mut dos = pc.boot();
    dos.interrupt(0x10, [0x0100, 0, 0x0105, 0]);
    dos.interrupt(0x21, [0x3301, 0, 0, 1]);
    let before = state(&mut dos);
    for (key, code) in [("Q", 7), ("P", 4), ("O", 4)] {
        assert_ne!(state(dos.start("PROBE").keys("N")), before);
        assert_eq!(dos.keys(key).finish(), code);
        assert_eq!(state(&mut dos), before, "after {key}");
    }
    let rows: Vec<_> = (0..4).map(|row| dos.row(row)).collect();
    assert!(
        rows[0] == "Done." && rows[1].contains("check") && rows[3].contains("stack"),
        "{rows:?}"
    );
}

#[test]
fn a_fault_puts_back_the_font_and_the_palette_too() {
    let mut dos = probing(Pc::new().card(Card::Vga)).boot();
    let look = |dos: &mut Dos| (dos.font(), dos.palette(), dos.character_width());
    let found = look(&mut dos);
    for key in ["P", "O"] {
        assert!(look(dos.start("PROBE").keys("V")) != found);
        assert_eq!(dos.keys(key).finish(), 4);
        assert!(look(&mut dos) == found, "after {key}");
    }
}

#[test]
fn an_mda_gets_its_own_cursor_back_though_an_early_bios_notes_the_cgas() {
    let mut dos = probing(Pc::new().card(Card::Hercules)).boot();
    dos.poke(0x40, 0x60, &0x0607_u16.to_le_bytes());
    dos.poke(0x40, 0x84, &[0]);
    dos.start("PROBE").keys("Q").finish();
    assert_eq!(dos.peek_word(0x40, 0x60), 0x0B0C);
}

#[test]
fn it_starts_from_any_video_mode_and_goes_back_to_it() {
    // Calls to the video BIOS: modes, another page, and the small font with 50 and with 43 rows.
    let cga: &[&[u16]] = &[&[0x01], &[0x02], &[0x04], &[0x06], &[0x03, 0x0502]];
    let vga: &[&[u16]] = &[&[0x13], &[0x12], &[0x03, 0x1112], &[0x1201, 0x03, 0x1112]];
    for (card, modes) in
        [(Card::Cga, cga), (Card::Vga, vga), (Card::Ega, &[&[0x10], &[0x03, 0x1112]])]
    {
        let mut dos = probing(Pc::new().card(card)).boot();
        for calls in modes {
            for &call in *calls {
                dos.interrupt(0x10, [call, if call == 0x1201 { 0x30 } else { 0 }, 0, 0]);
            }
            let before = state(&mut dos);
            assert_eq!(dos.start("PROBE").row(0), format!("mono: {}", calls == &[0x02]));
            assert_eq!((dos.peek_word(0x40, 0x4A), dos.peek_word(0x40, 0x4E)), (80, 0));
            assert_eq!(state(dos.keys("Q")), before, "{card:?} {calls:X?}");
        }
    }
}
