//! Prices, the ledger, the race for victory, the status report and changing players.

use crate::table::*;

#[test]
fn a_devaluation_is_announced_and_shown_in_every_price() {
    let mut game = alone(1, |stage| {
        (0..30).for_each(|x| stage.land(Square::new(x, 0), Terrain::Town, Some(A)));
    });
    let index = 100 + i32::from(tables::PRICE_RISE);
    game.then("$", "production is taking them toward 250%").keys("ESC");
    game.end_turn().then("", &format!("devalued. Prices are at {index}%")).keys("ENTER");
    game.then("", &format!("prices are at {index}%, and heading for 250%")).keys("SPACE");
    let knight = (30 * index + 50) / 100;
    game.then("SPACE RIGHT a", &format!("Knight {knight}"))
        .then("ESC h 4", &format!("knight         {knight}"));
}

#[test]
fn the_ledger_foretells_the_next_balance() {
    let mut game = alone(2, |stage| stage.land(at(5, 5), Terrain::Town, Some(A)));
    game.keys("RIGHT a a LEFT * l");
    let line = game.row(18);
    let forecast: i32 = line.split(' ').find_map(|word| word.parse().ok()).unwrap();
    // The baron claims eight more squares at the turn's end.
    game.keys("ESC").next_turn().then("", &format!(" {} ducats (", forecast + 8));
}

#[test]
fn players_change_places_but_one_human_remains() {
    let mut game = open(staged(lords(2, 1, 1), |_| {}), "/FAST");
    game.end_turn()
        .then("c a", "One human must remain")
        .then("ENTER b i ENTER", "human, intermediate");
    game.then("a", "computer, easy").keys("ENTER ENTER").wait("Bors, thy seneschal");
}

#[test]
fn a_rival_is_pointed_out_only_when_he_could_win_within_a_few_turns() {
    let winning = {
        let mut game = Game::blank();
        game.stage(&lords(2, 2, 1)).open();
        usize::from(game.view(Viewer::Public).winning_fief(1))
    };
    // His yeomen take four squares each in the turn.
    for (percent, yeomen, rank, warns) in [
        (90, 0, Duke, false),
        (90, 6, Duke, true),
        (88, 6, Duke, true),
        (88, 6, Baron, false),
        (60, 6, Duke, false),
        (101, 0, Baron, true),
    ] {
        let mut game = duel(1, |stage| {
            let grid = Grid::of_size(1);
            let squares = (0..winning * percent / 100).map(|index| grid.square(index));
            squares.for_each(|square| stage.land(square, Terrain::Clear, Some(B)));
            stage.piece(B, rank, at(13, 0));
            (0..yeomen).for_each(|nth| stage.piece(B, Yeoman, Square::new(6 * nth, 21)));
        });
        game.keys("z q").wait("Bors, thy").keys("SPACE z");
        (0..yeomen).for_each(|_| _ = game.keys("n INS RIGHT 4"));
        let is_warned = game.end_turn().shows("Beware: Bors is close to victory, and lacks");
        assert_eq!(is_warned, warns, "{percent} {yeomen} {rank:?}\n{}", game.text());
    }
}

#[test]
fn the_demesne_counts_a_duke_who_is_in_sight() {
    let mut game = duel(1, |stage| stage.piece(A, Baron, at(10, 0)));
    game.then("n e q SPACE d", "Anne");
    assert!(!game.row(game.find("Anne").unwrap().1).contains("duke"), "{}", game.text());
}

#[test]
fn a_lord_with_the_land_is_told_what_else_he_lacks() {
    let whole_realm = |stage: &mut Stage| {
        let grid = Grid::of_size(1);
        (0..grid.area()).for_each(|index| stage.land(grid.square(index), Terrain::Clear, Some(A)));
        stage.piece(A, Baron, at(1, 0));
    };
    alone(2, whole_realm).then("", "close to victory, but lack a duke and a chateau.");
    let mut game = alone(1, whole_realm);
    game.end_turn()
        .then("", "but lack a duke.")
        .next_turn()
        .keys("ESC e")
        .end_turn()
        .then("", "Victory!");
}

#[test]
fn an_order_given_from_the_report_acts_where_the_cursor_is() {
    let mut game = duel(1, |stage| {
        stage.piece(A, Knight, at(0, 5));
        stage.piece(B, Archer, at(2, 5));
    });
    game.keys("n INS RIGHT 2").next_turn().then("j DOWN", "Your report");
    let place = game.row(24).split_whitespace().next().unwrap().to_owned();
    assert!(place.ends_with(",15") && game.keys("o").row(24).contains(&place), "{}", game.text());
}
