//! Offers, breaches and trade, which are set during orders, and the answers to offers.

use crate::table::*;

fn three_humans(scene: impl FnOnce(&mut Stage)) -> Player {
    open(staged(lords(3, 3, 3), scene), "/FAST")
}

/// Ends the orders of the lord at the keyboard, and seats the next.
fn pass_to<'a>(game: &'a mut Player, name: &str) -> &'a mut Player {
    game.keys("z q").wait(&format!("{name}, thy")).keys("~9 SPACE")
}

#[test]
fn an_offer_is_made_during_orders_and_only_the_courted_lord_is_called() {
    let mut game = three_humans(|_| {});
    game.then("& x", "No other lord").then("b", "Your offer goes to Bors after the moves");
    game.then("", "enemy: you will offer").keys("ENTER");
    pass_to(pass_to(&mut game, "Bors"), "Cleo").then("z q", "Bors, thy chamberlain");
    game.then("SPACE", "Offers of alliance:  Anne").then("a", "You and Anne are allies");
    game.then("lots ENTER", "not a whole number");
    game.then("50 ENTER", "All over 40 is lost: 10 ducats");
    game.then("n 20 ENTER", "state of the realm");
    game.then("ENTER SPACE", "Bors made an alliance with you");
    game.then("", "You send Bors nothing; & sets a sum.");
}

#[test]
fn a_lord_who_cannot_pay_for_his_offer_is_asked_before_his_orders_end() {
    let mut game = three_humans(|stage| stage.ducats(A, 11));
    game.keys("& b ENTER a y").then("q", "Your offer needs 2 ducats in hand");
    game.keys("n u").keys("z q").wait("Bors, thy");
}

#[test]
fn a_lord_is_told_when_he_sends_an_ally_under_half_of_what_he_gets() {
    for (sum, is_told) in [(9, true), (10, false)] {
        let mut game = three_humans(|stage| stage.ally(A, B));
        game.keys(&format!("& b {sum} ENTER ENTER"));
        pass_to(&mut game, "Bors").keys("& a 20 ENTER ENTER");
        pass_to(&mut game, "Cleo").then("z q", "state of the realm");
        game.then("ENTER SPACE", "Trade brought you");
        assert_eq!(game.shows("You send Bors too little; & sets a sum."), is_told);
    }
}

#[test]
fn a_sum_stands_until_it_is_changed() {
    let mut game = three_humans(|stage| stage.ally(A, B));
    game.then("F5 b 25 ENTER", "Bors will be sent 25 ducats a turn").then("ENTER $", "-25");
    game.keys("ESC");
    for sent in [25, 25, 0] {
        game.next_turn().keys("$");
        let row = game.row(game.find("Trade sent").unwrap().1);
        assert_eq!(row.split_whitespace().nth(2), Some(&*(-sent).to_string()), "{}", game.text());
        game.keys("ESC");
        if game.shows("Turn 3") {
            game.keys("& b t 0 ENTER ENTER");
        }
    }
}

#[test]
fn the_bar_counts_the_trade_that_will_be_sent() {
    let gain = |game: &Player| -> i32 {
        let bar = game.row(game.find(" ducats (").unwrap().1);
        bar.split(['(', ')']).nth(1).unwrap().parse().unwrap()
    };
    let mut game = three_humans(|stage| stage.ally(A, B));
    let before = gain(&game);
    assert_eq!(gain(game.keys("F5 b 25 ENTER ENTER")), before - 25);
}

#[test]
fn an_offer_can_be_replaced_taken_back_and_undone() {
    let mut game = three_humans(|_| {});
    game.keys("& b c");
    assert_eq!(game.find("you will offer").unwrap().1, game.find("C  Cleo").unwrap().1);
    assert!(!game.then("c", "You will make no offer").shows("you will offer"));
    game.then("ENTER u &", "you will offer").keys("ENTER u u");
    assert!(!game.keys("&").shows("you will offer"));
}

#[test]
fn a_breach_is_made_after_the_moves_and_any_other_key_refuses_an_offer() {
    let mut game = three_humans(|stage| stage.ally(B, C));
    game.then("& b", "Bors cannot have another ally").keys("ENTER");
    pass_to(&mut game, "Bors").then("& c b", "You will break with Cleo").keys("ENTER");
    pass_to(&mut game, "Cleo").then("", "Allies+ Bors").then("z q", "state of the realm");
    game.then("ENTER SPACE", "Bors broke the alliance with Cleo").keys("& c ENTER");
    pass_to(pass_to(&mut game, "Bors"), "Cleo").then("z q", "Cleo, thy chamberlain");
    game.then("SPACE", "Offers of alliance:  Anne").then("x", "state of the realm");
    game.then("ENTER SPACE", "Cleo refused an alliance with you");
}

#[test]
fn two_lords_who_offer_each_other_an_alliance_are_not_asked_again() {
    let mut game = three_humans(|_| {});
    game.keys("& b ENTER");
    pass_to(&mut game, "Bors").keys("& a ENTER");
    pass_to(&mut game, "Cleo").then("z q", "state of the realm");
    game.then("ENTER SPACE", "Allies+ Bors");
}

#[test]
fn a_computer_lord_says_why_he_refuses() {
    let machine = staged(lords(3, 1, 3), |stage| {
        let realm = (0..600).map(|index| Grid::of_size(1).square(index));
        realm.for_each(|square| stage.land(square, Terrain::Clear, Some(A)));
    });
    let mut game = open(machine, "/FAST");
    game.keys("z & b ENTER").end_turn().keys("ENTER").wait("awaits orders");
    let refusal = game.then("", "Bors refuses your offer: \"").find("Bors refuses").unwrap().1;
    let row = game.row(refusal);
    game.then("&", row.split_once(": ").unwrap().1);
}

#[test]
fn a_computer_lord_says_why_he_offers() {
    let mut game = open(staged(lords(3, 1, 3), |_| {}), "/FAST");
    game.keys("z");
    while !game.keys("q ~9").shows("Offers of alliance") {
        game.then("", "state of the realm").keys("ENTER ~9");
    }
    let row = game.find("offers you an alliance").unwrap().1;
    assert!(game.row(row + 2).trim().starts_with('"'), "{}", game.text());
}

#[test]
fn the_key_says_why_there_are_no_alliances() {
    alone(2, |_| {}).then("&", "come with difficulty 3");
    duel(3, |_| {}).then("&", "at least three lords");
}
