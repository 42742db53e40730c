//! How few keys a turn takes, and what its report puts first.

use crate::table::*;

#[test]
fn a_lone_lord_needs_q_and_one_key_to_come_round_to_his_map() {
    let mut game = open(staged(lords(1, 1, 1), |_| {}), "");
    game.keys("x q").wait("state of the realm").then("ENTER", "Anne, thy seneschal awaits orders");
    game.then("", "Turn 2").then("a", "Add:");
    assert!(!game.shows("thy seneschal"), "the first key is an order, and puts the news away");
}

#[test]
fn the_space_that_puts_the_news_away_orders_nothing() {
    alone(1, |_| {}).then("", "1 without orders").then("SPACE", "will stay");
}

/// Counts the keys from one lord's map round to it again. Each screen gets the key that it names.
fn keys_of_a_turn(game: &mut Player) -> Vec<&'static str> {
    let (mut keys, bar) = (vec![], game.row(22));
    let lord = bar.split_whitespace().next().unwrap();
    let answers = [
        ("Press SPACE", "SPACE"),
        ("ENTER goes on", "ENTER"),
        ("End your orders?", "y"),
        ("key refuses", "ENTER"),
        ("Q ends orders", "q"),
    ];
    while keys.is_empty() || !game.shows(&format!("═ {lord}, thy seneschal awaits orders")) {
        let key = answers.iter().find(|(text, _)| game.shows(text)).map(|found| found.1);
        keys.extend(key);
        game.keys(key.unwrap_or("")).keys("~20");
        assert!(game.clock < 5000, "{keys:?}\n{}", game.text());
    }
    keys
}

#[test]
fn three_allies_cost_a_lone_human_no_key() {
    let mut setup = lords(6, 1, 3);
    fire_and_sword::ai::name_lords(&mut setup);
    let machine = staged(setup, |stage| {
        [B, C, Lord::Fourth].into_iter().for_each(|ally| stage.ally(A, ally));
        // Lords with no ducats make no offers.
        [Lord::Fifth, Lord::Sixth].into_iter().for_each(|lord| stage.ducats(lord, -500));
    });
    let mut game = open(machine, "");
    game.keys("z & b 10 ENTER ENTER");
    assert_eq!(keys_of_a_turn(&mut game), ["q", "ENTER"]);
}

#[test]
fn two_allied_humans_sit_down_once_each() {
    let mut game = open(staged(lords(3, 2, 3), |stage| stage.ally(A, B)), "");
    game.keys("z & b 10 ENTER ENTER q").wait("Bors, thy").keys("SPACE z").next_turn();
    assert_eq!(keys_of_a_turn(&mut game), ["q", "SPACE", "q", "ENTER", "SPACE"]);
}

#[test]
fn a_piece_that_is_left_idle_brings_no_question_turn_after_turn() {
    let mut game = alone(1, |_| {});
    assert_eq!(keys_of_a_turn(&mut game), ["q", "y", "ENTER"]);
    assert_eq!(keys_of_a_turn(&mut game), ["q", "ENTER"], "he has said that he is passing");
    game.keys("a y x").next_turn();
    assert_eq!(keys_of_a_turn(&mut game), ["q", "ENTER"], "the yeoman is at work");
}

/// Anne's yeoman walks over three squares of Bors's and one of nobody's, and his over two of hers.
fn raids() -> Player {
    let mut game = duel(1, |stage| {
        stage.piece(A, Yeoman, at(0, 3));
        stage.piece(B, Yeoman, at(0, -8));
        (0..4)
            .for_each(|dx| stage.land(at(dx, 3), Terrain::Clear, Some([A, B, B, B][dx as usize])));
        (0..3).for_each(|dx| stage.land(at(dx, -8), Terrain::Clear, Some([B, A, A][dx as usize])));
        for square in [HOME, at(13, 0)] {
            let around = Grid::of_size(1).within(square, 1);
            around.for_each(|near| {
                stage.land(near, Terrain::Clear, Some(if square == HOME { A } else { B }))
            });
        }
        stage.ducats(A, 0);
    });
    game.keys("n INS RIGHT 4 q").wait("Bors, thy").keys("SPACE n INS RIGHT 2").end_turn();
    game.keys("ENTER").wait("Anne, thy").keys("SPACE");
    game
}

#[test]
fn the_news_begins_with_land_won_and_lost_and_from_whom() {
    let game = raids();
    let row = |text| game.find(text).unwrap_or_else(|| panic!("no {text}:\n{}", game.text())).1;
    let top = row("thy seneschal");
    assert_eq!(row("You won 4 squares: 3 from Bors, 1 unclaimed."), top + 1);
    assert_eq!(row("You lost 2 squares to Bors."), top + 2);
    assert_eq!(row("in debt"), top + 3);
}

#[test]
fn an_overlay_and_the_report_show_the_squares_won_and_lost() {
    for keys in ["+ +", "j"] {
        let mut game = raids();
        let map: String =
            (1..18).map(|row| game.keys(if row == 1 { keys } else { "" }).row(row)).collect();
        assert_eq!(
            (map.matches("++").count(), map.matches("-B").count()),
            (3, 2),
            "{}",
            game.text()
        );
    }
}

#[test]
fn a_rise_in_prices_is_told_before_it_comes() {
    let machine = staged(lords(2, 2, 1), |stage| {
        (0..40).for_each(|x| stage.land(Square::new(x, 0), Terrain::Town, Some(B)));
    });
    let mut game = Player::start(machine, "/LOAD:1");
    game.wait("await")
        .then("SPACE", "Prices are at 100%, but the realm's wealth is driving them toward");
}

#[test]
fn only_a_novice_is_told_how_to_begin_and_only_once() {
    for (level, is_told) in [("novice", true), ("master", false)] {
        let mut game = Player::start(Machine::default(), &format!("/PLAYER:Anne,{level} /FAST"));
        assert_eq!(game.wait("awaits orders").shows("To begin, A 8 Y"), is_told);
        game.then("a 8 y", "added to claim land").end_turn().keys("ENTER").wait("awaits orders");
        assert!(!game.shows("To begin"));
    }
}

#[test]
fn a_siege_is_told_before_a_piece_that_needs_orders() {
    let mut game = duel(2, |stage| {
        // Of so many assaults, the militia beat off some.
        for row in 3..8 {
            stage.piece(A, Tower, at(0, row));
            stage.land(at(1, row), Terrain::Rampart, Some(B));
        }
        stage.piece(A, Yeoman, at(0, -1));
    });
    game.keys("INS UP 1 n n n n n n SPACE");
    (0..5).for_each(|_| _ = game.keys("n INS RIGHT 1"));
    game.keys("q").wait("Bors, thy").keys("SPACE z").end_turn();
    game.keys("ENTER").wait("Anne, thy").keys("SPACE j");
    let row = |text| game.find(text).unwrap_or_else(|| panic!("no {text}:\n{}", game.text())).1;
    assert!(row("The militia") < row("stopped by a piece"), "{}", game.text());
}

#[test]
fn a_turn_opens_on_a_noble_who_awaits_orders_far_from_the_army() {
    let far = Square::new(50, 30);
    let machine = staged(Setup { size: 5, ..lords(1, 1, 1) }, |stage| {
        for square in Grid::of_size(5).within(far, 4) {
            stage.land(square, Terrain::Clear, Some(A));
        }
        stage.piece(A, Yeoman, far);
    });
    open(machine, "/FAST").then("", "your baron awaits orders");
}
