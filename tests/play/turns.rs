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
