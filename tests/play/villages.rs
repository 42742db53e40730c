//! Choosing where a village stands.

use crate::table::*;

fn with_chateau(scene: impl FnOnce(&mut Stage)) -> Player {
    let mut game = alone(2, |stage| {
        stage.ducats(A, 900);
        scene(stage);
    });
    game.then("c", "chateau is built");
    game
}

#[test]
fn the_site_is_shown_before_anything_is_spent() {
    let mut game = with_chateau(|_| {});
    game.then("v", "A village here, for 50 ducats?").then("", "810 ducats").then("", "10,9");
    assert!(game.square(0, 1).ends_with('○'), "the other sites are marked:\n{}", game.text());
    game.then("ESC", "10,10").then("", "810 ducats");
    assert_eq!(game.then("v v", "760 ducats").square(0, -1), "⌂ ");
}

#[test]
fn another_site_can_be_chosen_and_a_bad_one_says_why() {
    for keys in ["v DOWN DOWN ENTER", "DOWN v v", "v CLICK:40,12 CLICK:40,12"] {
        assert_eq!(with_chateau(|_| {}).keys(keys).square(0, 1), "⌂ ", "{keys}");
    }
    let mut game = with_chateau(|_| {});
    game.then("v UP", "must touch your chateau").then("v", "810 ducats");
}

#[test]
fn a_site_beside_a_fire_is_not_proposed_and_is_warned_of() {
    let mut game = with_chateau(|stage| {
        stage.land(at(0, -2), Terrain::Forest, None);
        stage.fire(at(0, -2));
    });
    game.then("v", "A village here").then("ESC UP v", "A village beside the fire");
}

#[test]
fn the_sixth_purchase_makes_a_town_of_a_chosen_village() {
    let mut game = with_chateau(|_| {});
    game.keys("v*10").then("v", "A town here").then("UP*4", "choose a village");
    game.then("ESC n LEFT v v", "grows into a town").then("", "9,10  your town");
}

#[test]
fn recruits_can_be_added_from_the_village_that_was_just_built() {
    with_chateau(|_| {}).then("v v a 3 y", "3 of 3 added");
}
