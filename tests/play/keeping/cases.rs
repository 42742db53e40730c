//! Ways in which ordinary play could lose a game or mislead about one.

use crate::table::*;
use fire_and_sword::host::Disk;

/// A new game of one lord, on his map.
fn begun(machine: Machine, name: &str) -> Player {
    let mut game = Player::start(machine, &format!("/PLAYER:{name} /LORDS:1 /SEED:3 /FAST"));
    game.reach_map();
    game
}

/// The disk after some lords have each played a turn of a game and left it.
fn after_games(names: &[&str]) -> Machine {
    let mut machine = Machine::default();
    for name in names {
        let mut game = begun(machine, name);
        game.keys("z").next_turn();
        machine = game.finish().0;
    }
    machine
}

fn last_words(game: Player) -> String {
    String::from_utf8_lossy(&game.ending.as_ref().expect("it has ended").message).into()
}

fn fill(disk: &mut Disk) {
    disk.capacity = Some(disk.files.values().map(Vec::len).sum::<usize>() + 100);
}

const TEN: [&str; 10] = ["Al", "Bo", "Cy", "Di", "Ed", "Fay", "Gus", "Hal", "Ida", "Jo"];

#[test]
fn earlier_games_are_listed_newest_first_and_any_can_be_continued() {
    let mut game = Player::start(after_games(&TEN[..3]), "/FAST");
    game.then("", "(c)ontinue: Cy, turn 1   (u)nfinished games: 2 more").keys("u");
    let rows = ["0 Cy", "2 Bo", "1 Al"].map(|entry| game.find(entry).unwrap().1);
    assert!(rows.is_sorted());
    game.keys("1").reach_map().keys("x");
    let mut game = Player::start(game.finish().0, "");
    game.then("", "(c)ontinue: Al, turn 2   (u)nfinished games: 2 more");
}

#[test]
fn the_latest_game_opens_when_a_later_one_has_been_deleted() {
    let mut game = Player::start(after_games(&TEN[..3]), "/FAST");
    game.then("u DEL 0", "Delete AUTO.SAV? It holds Cy, turn 1.").keys("y");
    Player::start(game.finish().0, "/LOAD:AUTO").wait("Bo");
}

#[test]
fn a_tenth_game_asks_which_to_give_up_and_a_hangup_need_not() {
    let mut game = begun(after_games(&TEN[..9]), "Jo");
    let crowded = game.disk.clone();
    game.keys("z q").wait("Give up one of these");
    game.then("3", "It holds Cy, turn 1.").keys("y").wait("state of the realm");
    let mut game = Player::start(game.finish().0, "");
    game.then("", "Jo, turn 1   (u)nfinished games: 8 more").keys("u");
    assert!(!game.shows("Cy,") && game.shows("Al,"));

    let mut machine = Machine::default();
    machine.disk = crowded;
    let mut game = begun(machine, "Jo");
    game.keys("z");
    let (machine, ending) = game.finish();
    assert!(ending.message.starts_with(b"The game is kept"), "{ending:?}");

    // An eleventh is asked before it begins, and takes a slot if no room was made.
    let mut game = Player::start(machine, "/FAST /PLAYER:Kit");
    game.wait("Give up one of these").keys("~9 ESC").wait("awaits orders").keys("z");
    let (machine, ending) = game.finish();
    assert!(ending.message.starts_with(b"Saved as GAME0.SAV."), "{ending:?}");
    Player::start(machine, "/FAST /LOAD:AUTO").wait("awaits orders");
}

#[test]
fn opening_an_older_slot_spares_the_later_autosave_and_leaving_keeps_the_recruit() {
    let mut game = begun(Machine::default(), "Anne");
    game.keys("F2 1 z").next_turn().next_turn();
    let later = game.disk.files["AUTO.SAV"].clone();
    let mut game = Player::start(game.finish().0, "/LOAD:1 /FAST");
    let bar = game.reach_map().keys("a y").row(22);
    game.keys("ESC ESC");
    assert_eq!(game.disk.files["AUTO1.SAV"], later);
    let mut game = Player::start(game.finish().0, "/FAST");
    assert_eq!(game.keys("c").reach_map().row(22), bar);
}

#[test]
fn a_game_that_cannot_be_written_says_so_and_is_not_left_unasked() {
    let mut game = begun(Machine::default(), "Anne");
    fill(&mut game.disk);
    game.disk.places.insert("B".into());
    game.then("z q", "The autosave failed").then("ENTER", "Not saved. Cannot write AUTO.SAV");
    game.reach_map().then("", " Not saved").then("d", " Not saved").keys("ESC RIGHT");
    game.then("ESC ESC", "The game of Anne, turn 2, is not saved.").then("", "the disk is full");
    game.then("ESC ENTER SPACE q", "Leave it all the same?").keys("n").reach_map();
    game.disk.capacity = None;
    game.disk.protected = true;
    game.then("ESC ESC", "write-protected").keys("s d b ENTER 4");
    assert_eq!(last_words(game), "Saved as b/GAME4.SAV.");
}

#[test]
fn the_warning_comes_down_while_the_game_is_in_a_slot_and_once_the_autosave_works() {
    let mut game = begun(Machine::default(), "Anne");
    game.disk.read_only.insert("AUTO.TM~".into());
    game.keys("z q ENTER").reach_map();
    assert!(!game.keys("F2 1").shows("Not saved") && game.keys("x").shows("Not saved"));
    game.disk.read_only.clear();
    assert!(!game.end_turn().shows("Not saved"));
}

#[test]
fn the_last_words_name_the_place_when_the_autosave_has_moved() {
    let mut game = begun(Machine::default(), "Anne");
    game.disk.protected = true;
    game.disk.places.insert("B".into());
    game.keys("F2 d b ENTER 1 z ESC ESC");
    assert!(last_words(game).starts_with("The game is kept in b/. To open it, press S, then D"));
}

#[test]
fn a_slot_is_looked_at_when_it_is_chosen_and_again_after_the_question() {
    let [mut theirs, mut third] = ["Bo", "Cy"].map(|name| {
        let mut game = begun(Machine::default(), name);
        game.keys("F2 1").disk.clone()
    });
    let kept = third.files.clone();
    let mut game = begun(Machine::default(), "Anne");
    std::mem::swap(&mut game.keys("F2").disk, &mut theirs);
    game.then("1", "Overwrite slot 1? It holds Bo, turn 1.");
    std::mem::swap(&mut game.disk, &mut third);
    assert_eq!(game.then("y", "the disk has changed").disk.files, kept);
    game.then("d nowhere ENTER 1", "Cannot write nowhere/GAME1.SAV: there is no such drive");
}

#[test]
fn a_report_is_not_written_into_a_strangers_file_and_goes_on_when_its_disk_is_back() {
    let mut game = Player::start(Machine::default(), "/PLAYER:Anne /LORDS:1 /FAST /REPORT:R.CSV");
    let mut other = Disk::default();
    other.files.insert("R.CSV".into(), vec![b'x'; 500]);
    game.reach_map().next_turn();
    std::mem::swap(&mut game.disk, &mut other);
    game.then("z q", "Cannot write R.CSV: the disk has changed.").keys("ENTER").reach_map();
    std::mem::swap(&mut game.disk, &mut other);
    game.next_turn();
    let (machine, ending) = game.finish();
    let report = String::from_utf8_lossy(&machine.disk.files["R.CSV"]);
    assert_eq!(Vec::from_iter(report.lines().map(|row| &row[..1])), ["t", "1", "3"]);
    assert_eq!((ending.code, &other.files["R.CSV"]), (1, &vec![b'x'; 500]));
}

#[test]
fn a_report_never_replaces_one_of_the_games_own_files() {
    let mut machine = after_games(&["Anne"]);
    let save = machine.disk.files["AUTO.SAV"].clone();
    machine.disk.files.insert("LINK".into(), save);
    let files = machine.disk.files.clone();
    let anywhere = ["GAME2.SAV", "auto.sav", "AUTO3.SAV", "Fire.cfg", "FAME.TXT", "AUTO.OL~"];
    for (is_dos, last) in [(false, "LINK"), (true, "GAME2.SAVE"), (true, "YINIT.EXE.")] {
        machine.disk.is_dos = is_dos;
        for name in anywhere.iter().chain([&last]) {
            let ending = machine.run(&format!("/LOAD:AUTO /REPORT:{name}"));
            assert!(ending.code == 1 && ending.message.ends_with(b"own files."), "{name}");
        }
    }
    assert_eq!(machine.disk.files, files);
    assert_eq!(machine.run("/WATCH /FAST /TURNS:1 /REPORT:GAME2.CSV").code, 0);
}

#[test]
fn a_save_that_cannot_be_opened_gives_exit_code_1() {
    let mut game = Player::start(Machine::default(), "/LOAD:3");
    assert_eq!(game.keys("q").ending.as_ref().unwrap().code, 1);
    assert_eq!(last_words(game), "Cannot read GAME3.SAV: there is no such file.");
}

#[test]
fn the_title_and_the_slots_name_the_directory() {
    let mut machine = Machine::default();
    machine.disk.directory = "C:\\GAMES\\FIRE".into();
    Player::start(machine, "").then("", "Saves: C:\\GAMES\\FIRE").then("s", "In C:\\GAMES\\FIRE");
}

#[test]
fn the_autosave_says_that_it_is_at_work_and_can_be_made_every_nth_turn() {
    let mut machine = Machine::default();
    machine.disk.files.insert("FIRE.CFG".into(), b"autosave=2".into());
    let mut game = begun(machine, "Anne");
    game.end_turn().then("", "Not saved. The autosave is made every 2 turns");
    assert!(!game.disk.files.contains_key("AUTO.SAV"));
    game.reach_map().film = Some(vec![]);
    assert!(!game.end_turn().shows("Not saved") && game.disk.files.contains_key("AUTO.SAV"));
    assert!(game.film.take().unwrap().concat().contains("Saving..."));
}
