//! Saving, loading and the autosave.

use crate::{HOME, alone, near, new_game};
use dosbox_tests::scene::{Scene, humans};
use dosbox_tests::{Dos, Pc};
use fire_and_sword::host::{Machine, Player};

/// Plays a turn, saves, plays on and quits; then loads, and the same turn is played the same.
fn save_quit_and_load(pc: Pc) {
    let mut dos = new_game(pc);
    dos.keys("X").pass_to("state of the realm").keys("S").sees("empty").keys("3");
    dos.sees("Saved as GAME3.SAV");
    let two_turns_on = |dos: &mut Dos| {
        dos.reach_orders();
        dos.end_turn();
        dos.sees("Turn 3").cells().to_vec()
    };
    let first = two_turns_on(&mut dos);
    dos.pass_to("Change players").keys("Q").wait("only in the autosave");
    assert_eq!(dos.keys("Y").finish(), 0);
    dos.start("YINIT").keys("S").sees("Anne, turn 1, 4 lords").keys("3").sees("after turn 1");
    assert!(two_turns_on(&mut dos) == first, "{}", dos.text());
}

#[test]
fn a_saved_game_goes_on_as_it_would_have() {
    save_quit_and_load(Pc::new());
}

#[test]
#[cfg_attr(not(real_dos), ignore = "needs DOS_BOOT_IMAGE")]
fn a_saved_game_goes_on_as_it_would_have_on_a_real_dos() {
    let pc = Pc::bochs();
    save_quit_and_load(pc);
}

#[test]
fn a_missing_or_damaged_save_is_named_with_its_cause_on_the_title_screen() {
    let good = Scene::staged(&humans(1, 1), |_| {}).save();
    let mut altered = good.clone();
    altered[500] ^= 1;
    let pc = Pc::new().file("GAME2.SAV", altered).file("GAME3.SAV", &good[..700]);
    let mut dos = pc.file("GAME4.SAV", "Dear diary").boot();
    for (slot, cause) in (1..).zip(["no such file", "damaged", "cut short", "not a By Fire"]) {
        dos.start(&format!("YINIT /LOAD:{slot}")).sees("(n)ew").sees(cause);
        let (column, row) = dos.find(&format!("GAME{slot}.SAV")).unwrap();
        assert_eq!(dos.attribute(column, row), 0x0C);
        dos.keys(&format!("S {slot}")).sees("(n)ew").sees(cause).keys("Q");
    }
}

#[test]
fn the_autosave_outlasts_a_power_cut_and_is_offered_as_continue() {
    let mut dos = alone(Pc::new(), "");
    dos.keys("INS DOWN 2").end_turn();
    dos.keys("INS RIGHT 1").end_turn();
    let mut dos = Pc::new().disk(dos.eject()).run("YINIT");
    dos.sees("(c)ontinue: Anne, turn 2").keys("C").reach_orders();
    assert_eq!(dos.sees("Turn 3").cursor(), Some(near(1, 2)));
}

#[test]
fn a_save_in_the_middle_of_orders_keeps_them_and_opens_on_the_host_too() {
    let mut dos = alone(Pc::new(), "");
    dos.keys("INS RIGHT 3 UP A A F2 9").sees("Overwrite slot 9?").keys("N 5").sees("GAME5.SAV");
    let bar = dos.bar();
    dos.keys("DEL Y").misses("♂").keys("ESC ESC").finish();
    dos.start("YINIT /LOAD:5").reach_orders();
    assert_eq!((dos.cursor(), dos.bar()), (Some(HOME), bar));
    dos.sees("♂").sees("will move 3 squares");

    let mut host = Machine::default();
    host.disk.files.insert("GAME5.SAV".into(), dos.file("GAME5.SAV").unwrap());
    let mut host = Player::start(host, "/LOAD:5");
    assert_eq!(host.wait("awaits orders").keys("SPACE").text(), dos.text());
}
