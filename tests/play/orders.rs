//! The Seneschal's phase by keys.

use crate::table::*;

#[test]
fn every_way_to_say_three_squares_north_east_is_the_same_move() {
    let ways = [
        ("", "INS PGUP 3"),
        ("", "ENTER 9 3"),
        ("", "ENTER UP RIGHT 3"),
        ("", "PAD0 PAD9 PAD3"),
        ("", "INS INS INS PGUP 3"),
        ("", "g PGUP*3 ENTER"),
        ("", "CLICK:40,11 CLICK:47,8"),
        ("/C64", "CTRL p 3"),
    ];
    for (options, keys) in ways {
        let mut game = open(staged(lords(1, 1, 1), |_| {}), &format!("/FAST {options}"));
        game.keys(keys);
        assert_eq!(
            [game.square(1, -1), game.square(3, -3)].map(|s| s.ends_with(['/', '○'])),
            [true; 2],
            "{keys}"
        );
        game.next_turn();
        assert_eq!((game.square(3, -3).as_str(), game.ink(1, -1)), ("♥?", 1), "{keys}");
    }
}

#[test]
fn an_enter_after_the_number_does_not_pick_the_piece_up_again() {
    alone(1, |_| {})
        .then("INS RIGHT 3 ENTER", "will move 3 squares.")
        .then("ENTER", "Which direction?");
}

#[test]
fn a_key_finds_each_noble_whatever_his_orders() {
    let mut game = alone(1, |stage| {
        stage.piece(A, Kind::Yeoman, at(3, 0));
        stage.piece(A, Kind::Knight, at(6, 0));
    });
    game.then("x k", "your knight").then("z F6", "your baron").then("k", "your knight");
}

#[test]
fn staying_is_an_order() {
    for keys in ["INS 0", "INS 5", "INS CENTRE", "INS RIGHT 0", "SPACE"] {
        alone(1, |_| {}).then(keys, "will stay").then("q", "state of the realm");
    }
}

#[test]
fn a_refusal_names_the_price_and_the_purse() {
    let mut game = alone(1, |stage| stage.ducats(A, 12));
    game.then("RIGHT a k", "A knight costs 30 ducats; you have 12.");
    game.then("a w", "Wizards come with difficulty 4").then("c", "come with difficulty 2");
    game.then("RIGHT a", "next to one of your nobles").then("INS", "one of your pieces");
    game.then("m", "INS").then("j", "Nothing befell you").then("SPACE i", "i is not a command");
}

#[test]
fn aiming_shows_reach_turns_and_odds() {
    let mut game = duel(1, |stage| stage.piece(B, Yeoman, at(3, 0)));
    game.keys("ENTER ~1");
    assert!(game.square(0, 6).ends_with('.') && !game.square(0, 7).ends_with('.'));
    game.then("RIGHT ~1", "At 3: Attacks Bors's yeoman: 90%");
    game.then("ESC g LEFT*13 ~1", "Arrives in 3 turns");
    game.then("ESC CLICK:40,11 CLICK:46,11 ~1", "90%")
        .then("CLICK:46,11", "will chase Bors's yeoman");
}

#[test]
fn a_traveller_goes_on_until_a_rival_appears() {
    let mut game = duel(1, |stage| stage.piece(B, Yeoman, at(-16, 0)));
    game.keys("g LEFT*19 UP ENTER").next_turn();
    assert!(game.shows("will go to") && game.shows("All have orders"), "{}", game.text());
    game.next_turn().then("", "has sighted a rival").then("SPACE", "1 without orders");
}

#[test]
fn undo_and_redo_walk_through_buying_building_and_moving() {
    let mut game = alone(2, |stage| stage.ducats(A, 200));
    let mut seen = vec![];
    // With every order drawn, and the cursor out of the way.
    let map = |game: &mut Player| {
        game.keys("CLICK:10,15");
        (0..=22).map(|row| game.row(row)).collect::<Vec<_>>()
    };
    game.keys("+ + + +");
    let steps = ["n c", "v v", "n DOWN a y", "CLICK:40,12 x", "n INS LEFT 2", "CLICK:40,12 DEL y"];
    for keys in steps {
        seen.push(map(&mut game));
        assert_ne!(Some(&map(game.keys(keys))), seen.last(), "{keys}");
    }
    let last = map(&mut game);
    for before in seen.iter().rev() {
        assert_eq!(&map(game.then("u", "Undone")), before);
    }
    game.then("u", "nothing more").keys("y*6");
    assert_eq!(map(&mut game), last);
    game.then("^Y", "nothing to redo").then("^Z z y", "nothing to redo");
}

#[test]
fn undo_outlasts_a_full_journal() {
    let mut game = alone(1, |_| {});
    game.keys("RIGHT a y").keys(&"z BACKSPACE ".repeat(120));
    game.then("u*101", "Undone").then("u", "nothing more").then("", "90 ducats");
}

#[test]
fn undo_leaves_earlier_standing_orders_the_paths_that_they_found() {
    let map_after = |keys: &str| {
        let mut game = alone(1, |stage| stage.piece(A, Yeoman, at(1, 0)));
        game.keys(&"z BACKSPACE ".repeat(60)).keys("x CLICK:42,11 x CLICK:40,11 ESC").keys(keys);
        game.end_turn().next_turn();
        (1..=20).map(|row| game.row(row)).collect::<Vec<_>>()
    };
    // Enough more orders to fill the journal, and then all of those undone.
    let undone = map_after(&("z BACKSPACE ".repeat(45) + "u*90"));
    assert_eq!(undone, map_after(""));
    assert_ne!(undone, map_after("z"));
}

#[test]
fn finding_a_hidden_piece_seals_what_went_before() {
    let mut game = duel(1, |stage| {
        stage.vacate(at(13, 0));
        stage.piece(B, Baron, at(2, 0));
        stage.land(at(1, 0), Terrain::Clear, None);
    });
    game.then("RIGHT a y", "Your new yeoman").keys("q").wait("Bors, thy").keys("SPACE");
    assert!(!game.shows("♀A"), "a recruit is hidden:\n{}", game.text());
    game.then("z LEFT a y", "You find Anne's yeoman").then("u", "nothing more").then("UP", "♀A");
}

#[test]
fn quitting_asks_only_if_nothing_was_ordered() {
    alone(1, |_| {})
        .then("q", "None of your pieces has an order")
        .then("n", "awaits orders")
        .then("q y", "realm");
    alone(1, |_| {}).then("RIGHT a y q", "state of the realm");
}

#[test]
fn next_visits_each_piece_without_orders() {
    let mut game =
        alone(1, |stage| [3, 5].into_iter().for_each(|dx| stage.piece(A, Archer, at(dx, 0))));
    game.then("n", "13,10").then("z TAB", "15,10").then("n", "10,10").then("n", "15,10");
    game.then("z n z n", "Every piece has its orders");
}

#[test]
fn dismissing_is_confirmed() {
    let mut game = alone(2, |stage| stage.piece(A, Archer, at(1, 0)));
    game.then("RIGHT DEL ENTER", "♂?").keys("DEL y");
    assert!(!game.shows("♂?"));
    game.then("LEFT DEL", "your last piece").then("c DEL", "Pull down your chateau?");
}

#[test]
fn only_two_escapes_in_a_row_leave() {
    let mut game = alone(1, |_| {});
    game.then("INS ESC ESC", "ESC again").keys("RIGHT ESC h ESC ESC");
    assert!(game.ending.is_none());
    assert_eq!(game.keys("ESC").ending.as_ref().map(|ending| ending.code), Some(0));
}

#[test]
fn the_c64_keys_plant_fell_and_wall() {
    let mut game = open(staged(lords(1, 1, 2), |stage| stage.ducats(A, 500)), "/FAST /C64");
    game.then("c v v", "village is built").then("o b", "rampart is built");
    game.then("n t", "wood is planted").then(". r", "felled");
    assert_eq!(game.square(0, -1), "⌂ ");
    game.keys("m , , ,");
    assert_eq!(
        (game.square(0, 1), game.square(1, 1), game.square(0, -1)),
        (",.".into(), "♠♠".into(), "⌂a".into())
    );
}

#[test]
fn figures_are_placed_with_a_reminder_and_unknown_without_the_option() {
    let setup = Setup { figures: true, size: 2, ..lords(1, 1, 1) };
    let mut game = open(staged(setup, |_| {}), "/FAST");
    game.then("UP*2 ENTER", "☻A").keys("q").wait("awaits orders");
    game.then("SPACE q", "1 guide not placed")
        .then("n DOWN * g", "☺A")
        .then("* g", "no figure left");
    let mut game = alone(5, |_| {});
    game.film = Some(vec![]);
    game.keys("* RIGHT d SPACE h SPACE*8");
    let film = game.film.take().unwrap().concat().to_lowercase();
    assert!(film.contains("help 7 of 7"));
    assert!(!["guide", "informer", "ambush", "flank"].iter().any(|word| film.contains(word)));
}

#[test]
fn a_claiming_baron_stops_for_a_rival_and_a_claiming_yeoman_does_not() {
    let mut game = duel(1, |stage| {
        // Whichever way the baron goes, he comes in sight of one.
        for (dx, dy) in [(7, 7), (-7, 7), (7, -7), (-7, -7), (8, 0), (-8, 0), (0, 8), (0, -8)] {
            stage.piece(B, Archer, at(dx, dy));
        }
        stage.piece(A, Yeoman, at(-18, 2));
        stage.piece(B, Archer, at(-18, -1));
    });
    game.keys("x n x")
        .next_turn()
        .then("", "Your baron has sighted a rival")
        .then("SPACE", "1 without orders");
}

#[test]
fn the_answer_to_a_refused_question_is_not_taken_for_a_command() {
    let mut game = alone(2, |_| {});
    game.then("c u", "Undone: a chateau").then("RIGHT*5 a y", "next to one of your nobles");
    game.then("DEL y", "no piece, rampart or chateau")
        .then("", &format!("{} ducats", tables::START_DUCATS));
}

#[test]
fn recruits_muster_round_the_noble_and_can_all_be_set_to_claim() {
    let mut game = alone(1, |_| {});
    game.then("a y a y a k", "4 without orders").then("DOWN*5 x y", "3 more will claim");
    game.then("", "1 without orders").then("u", "4 without orders");
}

#[test]
fn a_lord_with_no_noble_is_told_the_way_back() {
    let mut game = alone(1, |stage| stage.piece(A, Yeoman, HOME));
    game.then("", "You have no noble").then("a", "knights him").then("e", "Arise, knight");
}

#[test]
fn a_digit_recruits_several_and_sends_them_to_claim() {
    let mut game = alone(1, |stage| stage.ducats(A, 75));
    game.then("a 4", "Add 4 to claim:  Knight 120  Yeoman 40");
    game.then("y", "4 of 4 added to claim land (40 ducats)").then("", "1 without orders");
    assert_eq!(game.text().matches("♀A").count(), 4);
    game.then(
        "a 9 y",
        "3 of 9 added to claim land (30 ducats).  A yeoman costs 10 ducats; you have 5.",
    );
    game.then("u", "Undone: those recruits").then("", "35 ducats").then("y", "   5 ducats");
    assert_eq!(game.text().matches("♀A").count(), 7);
}

#[test]
fn a_noble_with_no_room_around_him_says_so() {
    let mut game = alone(1, |_| {});
    game.then("a 9 y", "8 of 9 added").then("", "hemmed in by").then("a", "hemmed in by");
}

#[test]
fn the_hints_never_spill_into_the_last_line() {
    for figures in [false, true] {
        let machine = staged(Setup { figures, ..lords(3, 3, 3) }, |stage| {
            stage.land(HOME, Terrain::Forest, Some(A));
            stage.piece(A, Yeoman, at(1, 0));
            stage.piece(A, Knight, at(2, 0));
        });
        let mut game = open(machine, "/FAST");
        while !game.shows("Q ends orders") {
            game.keys("q ~9 SPACE");
        }
        for key in ["F9", "RIGHT", "RIGHT", "UP", "UP"] {
            assert!(game.keys(key).row(24).contains(','), "{}", game.text());
        }
    }
}

#[test]
fn the_odds_against_an_archer_do_not_hide_his_shot() {
    let mut game = duel(1, |stage| stage.piece(B, Archer, at(2, 0)));
    game.then("g RIGHT RIGHT ~9", "Attacks Bors's archer, who may shoot: 95%");
}

#[test]
fn the_rest_of_a_refused_batch_leaves_the_cause_in_view() {
    let mut game = alone(1, |stage| stage.ducats(A, -5));
    let cause = game.keys("a").row(23);
    assert!(cause.contains("debt"), "{cause}");
    assert_eq!(game.keys("3 y").row(23), cause);
    game.then("a 3 3", "11,11");
}
