//! `/EXPORT`: a world written as a scenario reads back as the same world.

use crate::table::*;

#[test]
fn a_new_world_of_any_size_is_written_and_read_back_the_same() {
    for size in 1..=5 {
        let machine = &mut Machine::default();
        let options = format!(
            "/SIZE:{size} /SEED:9 /LORDS:6 /DIFFICULTY:4 /FIGURES /HOMAGE /PLAYER:\"Zoë, d'A\",master"
        );
        let (code, news) = outcome(machine, &format!("{options} /EXPORT:A.SCN"));
        assert!(code == 0 && news.ends_with("/SCENARIO:A.SCN"), "{news}");
        assert_eq!(outcome(machine, "/SCENARIO:A.SCN /EXPORT:B.SCN").0, 0);
        let text = file(machine, "A.SCN");
        assert_eq!(text, file(machine, "B.SCN"));
        for line in ["player Zoë, d'A, master", "rules homage", "difficulty 4", "ducats Z 300"] {
            assert!(text.contains(&format!("\r\n{line}\r\n")), "no {line:?}");
        }
        assert_eq!(
            text.lines().filter(|line| line.len() == 20 * (size + 1)).count(),
            2 * 11 * (size + 1)
        );
    }
}

#[test]
fn a_saved_game_is_written_with_its_land_and_its_pieces() {
    use fire_and_sword::rules::{Game, Viewer};
    let (mut game, mut minds) = {
        let mut machine = Machine::default();
        outcome(
            &mut machine,
            "/SEED:3 /LORDS:4 /DIFFICULTY:5 /TERRAIN:forest /FIGURES /EXPORT:A.SCN",
        );
        machine.read_scenario("A.SCN").unwrap()
    };
    while game.turn() < 8 && game.winner().is_none() {
        if let Some(mut court) = game.court() {
            minds[court.lord()].act(&mut court);
        }
        game.advance(None);
    }
    let machine = &mut Machine::default();
    machine.put_game(fire_and_sword::files::Slot::Game(2), &mut game, &mut minds);
    assert_eq!(outcome(machine, "/LOAD:2 /EXPORT:B.SCN").0, 0);
    let world = |game: &Game| {
        let view = game.view(Viewer::Spectator);
        let tiles = (0..view.grid().area()).map(|at| view.tile_at(at));
        let land: Vec<_> = tiles
            .map(|tile| {
                (tile.terrain(), tile.is_burning(), tile.owner().map(|lord| *view.name(lord)))
            })
            .collect();
        let lords: Vec<_> =
            view.living().map(|lord| (view.muster(lord), view.allies(lord).len())).collect();
        (land, lords, view.price_index())
    };
    assert_eq!(world(&machine.read_scenario("B.SCN").unwrap().0), world(&game));
}

#[test]
fn a_world_with_no_player_gives_him_its_first_lord() {
    let mut machine = Machine::default();
    outcome(&mut machine, "/SEED:1 /EXPORT:A.SCN");
    Player::start(machine, "/SCENARIO:A.SCN").wait("awaits orders");
}

#[test]
fn an_export_replaces_nothing_and_leaves_no_part_of_a_file() {
    let machine = &mut with_file("A.SCN", "mine");
    let exists = "Cannot write A.SCN: there is such a file already.";
    assert_eq!(outcome(machine, "/EXPORT:A.SCN"), (1, exists.into()));
    assert!(outcome(machine, "/EXPORT:AUTO.SAV").1.contains("own files"));
    assert!(outcome(machine, "/LOAD:4 /EXPORT:B.SCN").1.contains("no such file"));
    machine.disk.capacity = Some(900);
    assert_eq!(
        outcome(machine, "/EXPORT:B.SCN"),
        (1, "Cannot write B.SCN: the disk is full.".into())
    );
    assert_eq!((machine.disk.files.len(), file(machine, "A.SCN")), (1, "mine".into()));
}
