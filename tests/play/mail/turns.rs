//! The round of the letter, from a game's beginning to its end.

use super::*;

#[test]
fn a_game_is_begun_and_a_letter_opened_from_the_title() {
    let mut game = Player::start(Machine::default(), "/FAST");
    game.then("m", "There is no letter").then("n ENTER 1 ENTER Anne ENTER", "Level of play?");
    game.keys("ENTER*7").wait("at least two humans");
    game.keys("m n ENTER ENTER ENTER ENTER Bors ENTER");
    while !game.shows("This letter is for") {
        game.keys("ENTER");
    }
    game.then("one ENTER two ENTER", "The two differ").then("Anne", "New password? ****");
    let letter = end_orders(game.keys("ENTER Anne ENTER"));
    assert!(letter.to == "Bors" && letter.name.starts_with("BOR-"));
    game.then("~21 ENTER", "(c)ontinue: Anne, turn 1").then("m", "for Bors, turn 1");
    sign_in(game.keys("1"), "Bors").then("", "Bors, thy seneschal");
    let letter = end_orders(&mut game);
    let (machine, ending) = game.finish();
    assert_eq!(*ending.message, *format!("Send {} to Anne.", letter.name).as_bytes());
    assert!(!machine.disk.files.contains_key("AUTO1.SAV"), "one machine keeps one autosave");
}

#[test]
fn each_human_has_the_letter_once_a_turn_and_no_files_pile_up() {
    for options in ["/DIFFICULTY:1", "/DIFFICULTY:5 /SIZE:3"] {
        let (mut friends, mut letter) = Friends::begin(&format!("{THREE} {options}"), "x");
        for (sitting, lord) in (1..16).zip(["Bors", "Cleo", "Anne"].iter().cycle()) {
            assert_eq!(letter.to, *lord);
            let mut game = friends.sit(&letter);
            while game.shows("Chamberlain's phase") {
                game.keys("~21 n");
            }
            game.then("", &format!("Turn {}", 1 + sitting / 3)).keys("z");
            letter = friends.send(lord, game);
        }
        assert!(friends.0.values().all(|disk| disk.files.len() == 3), "two letters, one autosave");
    }
}

#[test]
fn informers_are_placed_in_a_round_of_their_own() {
    let mut friends = Friends::default();
    let mut game = friends.start("Anne", &format!("{THREE} /FIGURES"));
    if !game.shows("Send ") {
        sign_in(&mut game, "Anne");
    }
    let mut letter = friends.send("Anne", game);
    let mut placed = vec![];
    loop {
        let mut game = friends.sit(&letter);
        if game.shows("thy seneschal") {
            break;
        }
        placed.push(letter.to.clone());
        game.then("", "nformer");
        letter = friends.send(&letter.to, game);
    }
    assert!(["Bors", "Cleo"].iter().all(|lord| placed.iter().filter(|it| it == lord).count() == 1));
}

#[test]
fn the_realm_fares_as_it_would_at_one_keyboard() {
    const ORDERS: &str = "n x n RIGHT a y x";
    let mut table = Player::start(Machine::default(), THREE.trim_start_matches("/MAIL"));
    table.reach_map().keys(ORDERS);
    let (mut friends, mut letter) = Friends::begin(THREE, ORDERS);
    for _ in 0..11 {
        table.keys("~21 q");
        if table.shows("End your orders?") {
            table.keys("y");
        }
        while !table.shows("Press SPACE") {
            table.keys("~21 ENTER");
        }
        table.keys("~21 SPACE");
        let mut game = friends.sit(&letter);
        assert_eq!(game.text(), table.text());
        table.keys(ORDERS);
        game.keys(ORDERS);
        letter = friends.send(&letter.to, game);
    }
}

#[test]
fn the_same_orders_give_the_same_letter_on_any_machine() {
    let (mut friends, letter) = Friends::begin(THREE, "x");
    let last = friends.play(&letter, "x");
    let first = friends.play(&last, "a y x");

    let mut again = friends.open(&last, "/FAST");
    again.then("", "You have had this letter").then("", "It holds Cleo +2, turn 2.");
    sign_in(again.keys("y"), "Cleo").keys("a k u a y x");
    assert_eq!(end_orders(&mut again), first);
    assert_eq!(Friends::default().play(&last, "a y x"), first);
    assert_ne!(Friends::default().play(&last, "a k x"), first);
}

/// Bors sees a fight that Anne does not.
fn skirmish() -> (Friends, Letter) {
    let scene = |stage: &mut Stage| {
        stage.piece(B, Knight, at(20, 8));
        stage.piece(C, Yeoman, at(21, 8));
    };
    let (mut friends, letter) = Friends::stage(lords(3, 3, 1), scene, "z");
    let letter = friends.play(&letter, "n INS RIGHT 1");
    (friends, letter)
}

fn filmed(game: &mut Player, act: impl FnOnce(&mut Player)) -> String {
    game.film = Some(vec![]);
    act(game);
    game.film.take().unwrap().concat()
}

#[test]
fn each_lord_is_replayed_what_he_saw_and_the_last_sees_nothing_early() {
    let (mut friends, letter) = skirmish();
    let tells_of_it = |film: &str| film.contains("captures") || film.contains("beaten off");
    let mut cleo = friends.open(&letter, "");
    sign_in(&mut cleo, "Cleo").keys("z");
    assert!(!filmed(&mut cleo, |game| drop(end_orders(game))).contains("Marshall's phase"));

    let mut anne = friends.open(&posted(&cleo), "");
    let film = filmed(&mut anne, |game| _ = sign_in(game, "Anne"));
    assert!(film.contains("Marshall's phase") && film.contains("after turn 1"));
    assert!(!tells_of_it(&film));

    // The replay goes on to Bors, though Anne breaks off her orders.
    anne.keys("x");
    let mut anne = Player::start(anne.finish().0, "/LOAD:AUTO /FAST");
    let mut bors = friends.open(&end_orders(sign_in(&mut anne, "Anne")), "");
    let film = filmed(&mut bors, |game| _ = sign_in(game, "Bors"));
    assert!(tells_of_it(film.split("after turn 1").next().unwrap()));
}

#[test]
fn an_offer_is_answered_with_the_next_orders_and_the_suitor_hears_of_it() {
    for (answer, news) in [("a ENTER", "made an alliance"), ("ENTER", "refused")] {
        let rich = |stage: &mut Stage| Lords::first(3).for_each(|lord| stage.ducats(lord, 300));
        let (mut friends, mut letter) = Friends::stage(lords(3, 3, 3), rich, "z & b ENTER");
        for _ in 0..3 {
            letter = friends.play(&letter, "z");
        }
        let mut bors = friends.sit(&letter);
        bors.then("", "Offers of alliance").keys("~21").then(answer, "Turn 2");
        letter = friends.send("Bors", bors);
        letter = friends.play(&letter, "");
        for is_news in [true, false] {
            let mut anne = friends.sit(&letter);
            assert_eq!(anne.keys("j").shows(news), is_news, "{}", anne.text());
            letter = friends.send("Anne", anne);
            let bors = friends.sit(&letter);
            assert!(!bors.shows("Offers of alliance"));
            letter = friends.send("Bors", bors);
            letter = friends.play(&letter, "");
        }
    }
}

#[test]
fn a_lord_who_falls_gets_a_last_letter_and_the_rest_play_on() {
    let strong = |stage: &mut Stage| stage.ducats(C, 900);
    let (mut friends, letter) = Friends::stage(lords(3, 3, 1), strong, "! y");
    let letter = friends.play(&letter, "z");
    let mut cleo = friends.sit(&letter);
    let last = end_orders(cleo.then("", "Anne offers to yield").keys("y"));
    cleo.then("", "needs no answer").then("~21 ENTER", "to Bors.");
    let letter = posted(&cleo);

    let mut anne = friends.sit(&last);
    anne.then("", "Anne is out of the game").then("~21 ENTER", "goes on without Anne");
    assert!(!anne.disk.files.contains_key("AUTO.SAV"));
    let letter = friends.play(&letter, "");
    assert_eq!(friends.play(&letter, "").to, "Bors");
}

#[test]
fn everybody_is_shown_the_victory() {
    let (mut friends, letter) = Friends::stage(lords(2, 2, 1), |_| {}, "! y");
    let mut bors = friends.sit(&letter);
    let last = end_orders(bors.keys("y"));
    bors.then("~21 ENTER", "Victory! Bors wins");
    let mut anne = friends.open(&last, "");
    anne.wait("Victory! Bors wins");
    assert!([anne, bors].iter().all(|game| !game.disk.files.contains_key("AUTO.SAV")));
}

#[test]
fn a_forgotten_password_is_lifted_and_a_silent_friend_replaced() {
    let (mut friends, letter) = Friends::stage(lords(2, 2, 1), |_| {}, "z");
    let letter = friends.play(&letter, "z");
    let change = |keys: &str| {
        let mut anne = Friends::default().open(&letter, "/FAST");
        anne.then("Anne ENTER", "after turn 1").keys(keys).then("ENTER ENTER", "thy seneschal");
        anne
    };
    friends.open(&end_orders(&mut change("c b b ENTER")), "").wait("New password?");
    let mut alone = change("c b");
    alone.keys("x").end_turn().then("", "after turn 2").next_turn().then("", "Turn 3");
    Player::start(alone.finish().0, "/LOAD:AUTO").then("", "after turn 2");
}
