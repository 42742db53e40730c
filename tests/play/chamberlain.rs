//! Alliances, trade, the status report and changing players.

use crate::table::*;

fn three_humans(scene: impl FnOnce(&mut Stage)) -> Player {
    let mut game = open(staged(lords(3, 3, 3), scene), "/FAST");
    game.keys("z q SPACE z q SPACE z q").wait("thy chamberlain").keys("SPACE");
    game
}

#[test]
fn an_offer_is_made_answered_and_followed_by_trade() {
    let mut game = three_humans(|_| {});
    game.then("x", "No other lord").then("b", "Bors, thy chamberlain");
    game.then("SPACE SPACE ENTER ENTER", "Cleo, thy").then("SPACE ENTER", "Anne, thy chamberlain");
    game.then("SPACE", "Nobody has made you an offer").then("ENTER", "Bors, thy chamberlain");
    game.then("SPACE", "Offers of alliance:  Anne")
        .then("SPACE ENTER A", "Cleo, thy")
        .then("SPACE ENTER SPACE", "send to Bors");
    game.then("lots ENTER", "not a whole number")
        .then("500 ENTER", &format!("you have {}", fire_and_sword::rules::tables::START_DUCATS));
    game.then("50 ENTER", "All over 40 is lost: 10 ducats").keys("n 20 ENTER SPACE ENTER");
    game.then("", "state of the realm")
        .keys("ENTER SPACE")
        .then("", "Bors accepted an alliance with you");
    game.then("", "Trade brought you nothing, and your allies").then("SPACE $", "-20");
}

#[test]
fn any_other_key_refuses_and_an_allys_initial_breaks() {
    let mut game = three_humans(|stage| stage.ally(B, C));
    game.then("a", "You cannot have another ally")
        .then("c", "Break your alliance with Cleo?")
        .then("y", "Cleo, thy")
        .keys("SPACE a");
    game.then("SPACE", "Offers of alliance:  Cleo").keys("x").end_turn();
    game.then("ENTER SPACE", "Bors broke the alliance with Cleo")
        .then("", "Cleo offered you an alliance");
}

#[test]
fn a_devaluation_is_announced_and_shown_in_every_price() {
    let mut game = alone(1, |stage| {
        (0..20).for_each(|x| stage.land(Square::new(x, 0), Terrain::Town, Some(A)));
    });
    let index = 100 + i32::from(tables::PRICE_RISE);
    game.then("$", "production is taking them toward 200%").keys("ESC");
    game.end_turn().then("", &format!("devalued. Prices are at {index}%")).next_turn();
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
    for (percent, rank, warns) in
        [(85, Duke, false), (95, Baron, false), (95, Duke, true), (101, Baron, true)]
    {
        let game = duel(1, |stage| {
            let squares = (0..winning * percent / 100).map(|index| Grid::of_size(1).square(index));
            squares.for_each(|square| stage.land(square, Terrain::Clear, Some(B)));
            stage.piece(B, rank, at(13, 0));
        });
        assert_eq!(
            game.shows("Beware: Bors is close to victory, and lacks"),
            warns,
            "{percent} {rank:?}"
        );
    }
}

#[test]
fn two_lords_who_offer_each_other_an_alliance_are_not_asked_again() {
    let mut game = three_humans(|_| {});
    game.keys("b SPACE a SPACE ENTER")
        .wait("Anne, thy")
        .then("SPACE", "Bors, thy")
        .then("SPACE ENTER SPACE ENTER SPACE", "Ducats to send to Bors");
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
    alone(2, whole_realm).then("", "close to victory, but lack a duke, a chateau.");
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
