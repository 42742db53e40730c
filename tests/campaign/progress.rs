//! The list of scenarios, and the campaign's progress.

use crate::table::*;
use fire_and_sword::host::Mishap;

/// Plays the first chapter as its briefing says, until a text shows.
fn play_first_chapter(game: &mut Player, end: &str) {
    game.wait("It is 843").keys("~8 ENTER");
    for _ in 0..14 {
        for _ in 0..1000 {
            if game.shows(end) {
                return;
            } else if game.shows("awaits orders") {
                break;
            }
            let keys = if game.shows("goes on") { "~8 ENTER" } else { "~1" };
            game.keys(keys);
        }
        game.keys("SPACE a 8 y ~8 q");
        if game.shows("End your orders?") {
            game.keys("y");
        }
    }
    game.wait(end);
}

#[test]
fn a_victory_is_kept_and_the_list_goes_on_to_the_next_chapter() {
    let mut game =
        Player::start(with_file("CAMPAIGN.TXT", "# mine\r\nchapter, turns\r\n3, 9\r\n"), "/FAST");
    game.then("a", "The Lord of the Forest")
        .then("", "9*")
        .then("", ">  1  A Baron Without Land")
        .keys("ENTER");
    play_first_chapter(&mut game, "won on turn");
    game.then("~8 ENTER", ">  2  The Pass of Roncal");
    let kept = file(&game, "CAMPAIGN.TXT");
    assert!(
        kept.starts_with("# mine\r\nchapter, turns\r\n1, ") && kept.ends_with("\r\n3, 9\r\n"),
        "{kept}"
    );
    assert_eq!(game.disk.files.len(), 1, "the autosave has gone");
}

#[test]
fn a_worse_result_and_a_defeat_change_nothing() {
    let mut game = Player::start(with_file("CAMPAIGN.TXT", "1, 2"), "/SCENARIO:1 /FAST");
    play_first_chapter(&mut game, "Your best is 2 turns.");
    game.keys("~8 ENTER ENTER").wait("Chapter 2").pass_to("lost on turn");
    assert_eq!(file(&game, "CAMPAIGN.TXT"), "1, 2");
}

#[test]
fn a_victory_that_cannot_be_recorded_is_told_and_can_be_tried_again() {
    let mut machine = with_file("CAMPAIGN.TXT", "3, 9");
    machine.disk.read_only.insert("CAMPAIGN.TXT".into());
    let mut game = Player::start(machine, "/SCENARIO:1 /FAST");
    play_first_chapter(&mut game, "the victory is not recorded");
    assert!(game.shows("Cannot write CAMPAIGN.TXT") && game.disk.files.contains_key("AUTO.SAV"));
    game.disk.read_only.clear();
    game.then("t", "won on turn");
    assert!(file(&game, "CAMPAIGN.TXT").contains("\n1, "));
}

#[test]
fn a_power_cut_while_a_victory_is_recorded_loses_no_earlier_one() {
    let mut machine = with_file("CAMPAIGN.TXT", "3, 9");
    machine.disk.read_only.insert("CAMPAIGN.TXT".into());
    let mut game = Player::start(machine, "/SCENARIO:1 /FAST");
    play_first_chapter(&mut game, "the victory is not recorded");
    let files = game.finish().0.disk.files;
    let mut cuts = 0;
    for operations in 0.. {
        let mut machine = Machine::default();
        machine.disk.files = files.clone();
        let mut game = Player::start(machine, "/LOAD:AUTO /FAST");
        game.pass_to("awaits orders");
        game.disk.mishap = Some((game.disk.operations + operations, Mishap::CutLate));
        for _ in 0..40 {
            if !game.shows("won on turn") && !game.shows("not recorded") {
                let keys = if game.shows("goes on") {
                    "~8 ENTER"
                } else if game.shows("orders?") {
                    "y"
                } else {
                    "~8 q"
                };
                game.keys(keys);
            }
        }
        let was_cut = game.disk.is_powerless();
        let mut machine = Machine::default();
        machine.disk.files = game.disk.files.clone();
        Player::start(machine, "").then("a", "9*");
        if !was_cut {
            break;
        }
        cuts += 1;
    }
    assert!(cuts > 5);
}

#[test]
fn the_list_has_the_players_own_files_and_tells_of_their_mistakes() {
    let mut machine = with_file("BAD.SCN", "par none");
    for nth in 10..23 {
        machine
            .disk
            .files
            .insert(format!("OWN{nth}.SCN"), duel(&format!("brief Number {nth}.")).into());
    }
    machine.disk.files.insert("OTHER.TXT".into(), duel("brief Another.").into());
    let mut game = Player::start(machine, "");
    game.then("a", "OWN20.SCN").then("RIGHT ENTER", "BAD.SCN line 1, column 5");
    game.then("o NONE ENTER", "Cannot read NONE").then("m", "OWN22.SCN");
    game.then("DOWN ENTER", "Number 22.");
    Player::start(game.finish().0, "").then("a o OTHER.TXT ENTER", "Another.");
}
