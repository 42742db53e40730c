//! With several humans at one screen, each sees only his own.

use crate::table::*;

/// Bors's knight falls on Cleo's yeoman, far from anything of Anne's.
fn skirmish() -> Player {
    let machine = staged(lords(3, 3, 1), |stage| {
        stage.piece(B, Knight, at(19, 9));
        stage.piece(C, Yeoman, at(21, 9));
    });
    let mut game = open(machine, "");
    game.keys("z q SPACE n INS RIGHT 2");
    game
}

fn film(game: &mut Player, keys: &str, until: &str) -> String {
    game.film = Some(vec![]);
    game.keys(keys).wait(until);
    game.film.take().unwrap().concat()
}

#[test]
fn no_piece_or_battle_shows_between_hand_overs() {
    let mut game = skirmish();
    let between = film(&mut game, "q", "Cleo, thy");
    game.keys("SPACE z");
    let public = between
        + &film(&mut game, "q", "state of the realm")
        + &film(&mut game, "ENTER", "Anne, thy");
    assert!(public.contains("Marshall's phase"));
    for secret in ["♥", "♦", "♀", "knight", "yeoman", "ducats ("] {
        assert!(!public.contains(secret), "{secret} was shown");
    }
}

#[test]
fn each_has_his_own_report_and_replay() {
    let mut game = skirmish();
    game.next_turn();
    let annes = film(&mut game, "j r", "You won 8 squares of unclaimed land.");
    assert!(
        annes.contains("Marshall's phase") && !annes.contains("♦B") && !annes.contains("knight")
    );
    game.keys("SPACE z q").then("SPACE j", "Your knight");
    let before = game.text();
    let his = film(&mut game, "r", "Your report");
    assert!(his.contains("♀C") && his.contains("Cleo's yeoman"));
    assert_eq!(game.text(), before, "a replay changes nothing");
    game.then("DOWN ENTER", "31,19");
}

#[test]
fn a_repeating_q_or_a_hasty_enter_does_not_open_the_next_lords_map() {
    duel(1, |_| {}).then("z q ENTER q q", "Bors, thy seneschal").then("~9 ENTER", "Fief");
}

#[test]
fn only_a_novice_sees_afar() {
    for (level, sees) in [(Level::Novice, true), (Level::Intermediate, false)] {
        let mut setup = lords(2, 2, 1);
        setup.seats[0].level = level;
        let mut game = open(staged(setup, |_| {}), "");
        assert_eq!(game.shows("♥B"), sees);
        game.keys("w");
        assert_eq!((0..22).any(|row| game.row(row).contains('B')), sees);
    }
}

#[test]
fn a_report_tells_losses_first_and_spells_last() {
    let mut game = duel(4, |stage| {
        stage.piece(A, Wizard, at(0, 5));
        stage.ducats(A, 0);
    });
    game.next_turn().keys("j");
    let row = |text| game.find(text).unwrap_or_else(|| panic!("no {text}:\n{}", game.text())).1;
    assert!(row("in debt") < row("spells held"));
}

#[test]
fn an_open_table_shows_every_piece_and_battle_in_the_marshalls_phase() {
    let mut game = skirmish();
    game.then("= t", "open").keys("ENTER q").wait("Cleo, thy").keys("SPACE z");
    let shown = film(&mut game, "q", "state of the realm");
    for public in ["♥A", "♦B", "♀C", "Bors's knight"] {
        assert!(shown.contains(public), "{public} was not shown");
    }
}
