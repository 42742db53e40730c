//! The realm of the day, and the hall of fame's terms.

use crate::table::*;
use fire_and_sword::files::Hall;
use fire_and_sword::platform::Date;

/// The line that today's game ends with, if the player does nothing.
fn result(mut machine: Machine, today: Option<Date>, keys: &str) -> String {
    machine.today = today;
    let mut game = Player::start(machine, "/FAST");
    game.keys("d").keys(keys).wait("homage").pass_to(" on turn ");
    String::from_utf8_lossy(&game.finish().1.message).into()
}

/// Every rival's standing after a few turns.
fn standings(mut machine: Machine, today: Option<Date>) -> Vec<String> {
    machine.today = today;
    let mut game = Player::start(machine, "/FAST");
    game.keys("d").pass_to("after turn 2");
    (11..18).map(|row| game.row(row).chars().skip(30).take(23).collect()).collect()
}

#[test]
fn the_game_follows_from_the_date_and_ends_with_a_line_to_share() {
    let today = Date::new(2026, 3, 9);
    let line = result(Machine::default(), today, "");
    assert!(
        line.starts_with("By Fire & Sword 2026-03-09: lost on turn ") && line.ends_with(" points."),
        "{line}"
    );
    assert_ne!(
        standings(Machine::default(), today),
        standings(Machine::default(), Date::new(2026, 3, 10))
    );
}

#[test]
fn no_name_of_the_players_changes_the_game() {
    let today = Date::new(2026, 3, 9);
    let usual = standings(Machine::default(), today);
    for initial in "BCDEFGHILMOPRSTVW".chars() {
        assert_eq!(
            standings(with_file("FIRE.CFG", format!("player={initial}x,master")), today),
            usual,
            "{initial}"
        );
    }
}

#[test]
fn a_machine_with_no_clock_asks_for_the_date() {
    let typed = "2026-2-30 ENTER 2026-3-9 ENTER";
    for clock in [None, Date::new(1980, 1, 1)] {
        assert!(result(Machine::default(), clock, typed).contains("2026-03-09"));
    }
    Player::start(Machine::default(), "").then("d x ENTER", "That is no date").then("ESC", "(n)ew");
}

const OLD: &str =
    "name, points, turns, lords, size, difficulty, seed\r\nOld, 900, 30, 2, 1, 1, 1985\r\n";

#[test]
fn a_victory_enters_the_hall_with_its_terms_and_an_old_file_keeps_its_rows() {
    use fire_and_sword::rules::{
        Game, Kind, Level, Lord, Name, Seat, Setup, Skill, Square, Terrain, Variants,
    };
    let mut setup = Setup { lords: 2, skill: Skill::Fair, ..Setup::DEFAULT };
    setup.seats[0] = Seat { name: Name::new(b"Ann").unwrap(), human: true, level: Level::Master };
    fire_and_sword::ai::name_lords(&mut setup);
    let mut game = Game::blank();
    let mut stage = game.stage(&setup);
    stage.variants(Variants::NONE.with_homage(true));
    for at in 0..880u16 {
        stage.land(
            Square::new((at % 40) as u8, (at / 40) as u8),
            Terrain::Clear,
            Some(Lord::First),
        );
    }
    stage.piece(Lord::First, Kind::Duke, Square::new(1, 1));
    stage.piece(Lord::Second, Kind::Baron, Square::new(20, 11));
    stage.open();
    let mut machine = with_file("FAME.TXT", OLD);
    let minds = &mut Lord::ALL.map(|lord| fire_and_sword::ai::Mind::new(&setup, lord));
    machine.put_game(fire_and_sword::files::Slot::Game(1), &mut game, minds);
    let mut game = Player::start(machine, "/LOAD:1 /FAST");
    game.pass_to("wins the realm")
        .keys("~8 ENTER")
        .pass_to("The hall of fame")
        .then("", "fair   master   homage");
    let (mut machine, _) = game.finish();
    let written = file(&machine, "FAME.TXT");
    assert!(
        written.contains("seed, skill, level, rules\r\n")
            && written.contains("Old, 900, 30, 2, 1, 1, 1985, -, -, -\r\n")
    );

    // The first release's way of saving the hall loses nothing, and a short row still reads.
    machine
        .disk
        .files
        .insert("FAME.TXT".into(), (written.clone() + "Typed, 5, 30, 2, 1, 1, 1985").into());
    let (hall, complaint) = Hall::load(&mut machine);
    assert!(
        complaint.is_none() && hall.feats[2].is_some_and(|feat| feat.seed == 1985),
        "{complaint:?}"
    );
    hall.save(&mut machine).unwrap();
    assert!(file(&machine, "FAME.TXT").starts_with(&written));
}
