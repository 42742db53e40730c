//! The tutorial, played by doing what each lesson says.

use crate::table::*;
use fire_and_sword::rules::{Grid, Square};

/// Moves the cursor from square to square around itself, until the last line has a text.
#[track_caller]
fn seek(game: &mut Player, text: &str) {
    let squares = (0..22).flat_map(|y| (0..40).map(move |x| (x, y)));
    game.keys("SPACE");
    for (x, y) in squares {
        if game.point(x, y).row(24).contains(text) {
            return;
        }
    }
    panic!("no square has {text:?}:\n{}", game.text());
}

fn next_turn(game: &mut Player) {
    game.pass_to("state of the realm").pass_to("awaits orders");
}

#[test]
fn the_tutorial_teaches_the_opening_and_leads_to_a_duke_a_siege_and_victory() {
    let game = &mut Player::start(Machine::default(), "/FAST");
    game.keys("t").wait("Press A, 8, Y").then("a 8 y", "press X to have him claim");
    game.then("u", "Press A, 8, Y").keys("y n").then("x", "Press Q to end");
    game.pass_to("That is the opening").pass_to("Add four knights");
    while game.shows("Add four knights") {
        seek(game, "your baron");
        game.keys("a k");
        if game.shows("Add four knights") && !game.shows("Undo") {
            next_turn(game);
        }
    }
    if game.shows("steer a piece") {
        seek(game, "your knight");
        game.keys("ENTER UP 1");
    }
    while game.shows("stands near 19,16") {
        seek(game, "   Baldwin's yeoman");
        let line = game.row(24);
        let (x, y) = line.split_whitespace().next().unwrap().split_once(',').unwrap();
        let scout = Square::new(x.parse().unwrap(), y.parse().unwrap());
        assert!(Grid::of_size(1).distance(scout, Square::new(19, 16)) <= 2);
        seek(game, "your knight");
        game.keys("g").point(scout.x.into(), scout.y.into()).keys("ENTER");
        next_turn(game);
    }
    next_turn(game);
    seek(game, "your knight");
    game.then("e", "only one noble");
    next_turn(game);
    seek(game, "your baron");
    game.then("e", "Hail, duke");
    for keys in ["LEFT*3", "RIGHT", "UP", "DOWN"].iter().cycle().take(12) {
        if !game.keys("c").shows("Hail, duke") {
            break;
        }
        seek(game, "your duke");
        game.keys("g").point(10, 13).keys(keys).keys("ENTER");
        next_turn(game);
        seek(game, "your duke");
    }
    game.then("v ENTER", "siege tower");
    assert!(game.point(18, 11).row(24).contains("your knight"), "{}", game.text());
    game.then("a s", "militia");
    seek(game, "your siege tower");
    game.keys("g").point(20, 11).keys("ENTER");
    game.pass_to("has had enough").then("", "Tutorial: won on turn").pass_to("(n)ew");
    assert!(game.disk.files.is_empty(), "the tutorial takes no game's autosave");
}
