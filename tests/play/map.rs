//! What the map tells at a glance.

use crate::screens::countryside;
use crate::table::*;

const MAP_ROWS: std::ops::Range<usize> = 1..22;

fn map_cells(game: &Player) -> Vec<u16> {
    game.cells[MAP_ROWS.start * 80..MAP_ROWS.end * 80].to_vec()
}

/// Anne and her ally Bors against Cleo, with a yeoman each in a row.
fn three_sides(options: &str) -> Player {
    let machine = staged(lords(3, 3, 3), |stage| {
        stage.ally(A, B);
        for (lord, dx) in [(A, -2), (B, 0), (C, 2)] {
            stage.piece(lord, Yeoman, at(dx, 2));
        }
    });
    open(machine, options)
}

#[test]
fn own_allied_and_enemy_pieces_differ_in_shape_and_not_only_in_colour() {
    for options in ["", "/MONO"] {
        let mut game = three_sides(options);
        assert_eq!([-2, 0, 2].map(|dx| game.square(dx, 2)), ["♀?", "♀+", "♀C"]);
        assert_eq!([-2, 0, 2].map(|dx| game.ink(dx, 2) == 0x70), [true, false, false]);
        assert_eq!(game.keys("n z").square(-2, 2), "♀A");
    }
}

#[test]
fn the_top_line_has_every_lord_with_his_progress_and_his_side() {
    assert_eq!(three_sides("").row(0), "▒▒You 0%  Allies+ Bors 0%  Enemies Cleo 0%");
    let game = duel(1, |stage| {
        (1..80)
            .for_each(|index| stage.land(Grid::of_size(1).square(index), Terrain::Clear, Some(B)));
    });
    assert!(
        game.row(0).ends_with("% leads") && game.row(22).contains("Prices 100%"),
        "{}",
        game.text()
    );
}

#[test]
fn six_long_names_fit_the_top_line() {
    let mut setup = lords(6, 1, 3);
    for (seat, initial) in setup.seats.iter_mut().zip(b'A'..) {
        seat.name = Name::new(&[initial; Name::LONGEST]).unwrap();
    }
    let machine = staged(setup, |stage| {
        stage.ally(A, B);
        (1..700).for_each(|index| {
            stage.land(
                Grid::of_size(1).square(index),
                Terrain::Clear,
                Lord::at(1 + index as u8 % 5),
            )
        });
    });
    let top = open(machine, "").row(0);
    assert_eq!(top.matches('%').count(), 6, "{top}");
}

#[test]
fn a_world_that_is_all_owned_has_no_solid_colour_but_its_pieces() {
    let game = duel(1, |stage| {
        let grid = Grid::of_size(1);
        (0..grid.area()).for_each(|index| {
            stage.land(grid.square(index), Terrain::Clear, Lord::at((index / 500) as u8))
        });
    });
    let solid = map_cells(&game).into_iter().filter(|&cell| cell >> 12 != 0 || cell as u8 == 0xDB);
    assert_eq!(solid.count(), 2, "only the baron");
    assert!(game.shows("░b"), "a rival's land bears his initial here and there");
}

/// The share of the map's cells that have a background or a full block, in percent.
fn solid_share(game: &Player) -> usize {
    let cells = map_cells(game);
    let is_solid = |cell: &&u16| **cell >> 12 & 7 != 0 || **cell as u8 == 0xDB;
    cells.iter().filter(is_solid).count() * 100 / cells.len()
}

#[test]
fn at_most_30_percent_of_a_crowded_war_is_solid_colour() {
    let mut setup = Setup { skill: Skill::Hard, mix: Mix::Forest, ..lords(6, 1, 4) };
    setup.seats[0].level = Level::Novice;
    fire_and_sword::ai::name_lords(&mut setup);
    let mut game = Game::blank();
    game.begin(&setup);
    let mut minds = Lord::ALL.map(|lord| Mind::new(&setup, lord));
    let mut most = 0;
    while game.turn() < 16 && game.living().has(A) && game.phase() != Phase::Over {
        if game.phase() == Phase::Seneschal && game.acting() == Some(A) {
            let mut machine = Machine::default();
            machine.put_game(Slot::Game(1), &mut game, &mut minds);
            most = most.max(solid_share(&open(machine, "")));
        }
        if let Some(mut court) = game.court() {
            minds[court.lord()].act(&mut court);
        }
        game.advance(None);
    }
    println!("At most {most}% was solid.");
    assert!((5..=30).contains(&most), "{most}%");
}

#[test]
fn owners_show_by_colour_by_letter_and_without_colour() {
    let mut game = duel(1, countryside);
    assert_eq!((game.ink(2, 0), game.square(3, 0)), (4, "▲▒".into()));
    assert_eq!((game.keys("o").square(2, 0), game.ink(2, 0) >> 4), ("♠b".into(), 4));
    assert_eq!(game.keys("o").square(3, 0), "▲▒");
    let game = open(staged(lords(2, 2, 1), countryside), "/MONO");
    assert_eq!((game.square(2, 0), game.square(3, 0)), ("♠b".into(), "▲░".into()));
}

#[test]
fn a_fire_flickers_and_is_named() {
    let mut game = duel(1, countryside);
    let frames: Vec<String> = (0..12).map(|_| game.keys("~1").square(4, 0)).collect();
    assert!(frames.contains(&"‼▒".into()) && frames.contains(&"▒‼".into()));
    assert!(game.row(24).ends_with("‼▒ fire"));
}

#[test]
fn sight_is_marked_across_the_seam_of_the_screen() {
    let game = alone(1, |stage| stage.piece(A, Yeoman, at(19, 10)));
    let dotted = |dx, dy| game.square(dx, dy).starts_with('·');
    assert!(dotted(6, -6) && !dotted(7, 0) && !dotted(0, -7));
    assert!(dotted(-19, -10) && !dotted(-18, -10) && !dotted(-19, -9) && dotted(17, 8));
}

#[test]
fn arrows_show_for_the_piece_under_the_cursor_or_on_request_and_hide_no_piece() {
    let mut game = alone(1, |stage| stage.piece(A, Archer, at(0, 2)));
    game.keys("INS DOWN 4");
    assert_eq!([1, 2, 3].map(|dy| game.square(0, dy)), ["·↓", "♂?", "·↓"]);
    assert_eq!(game.keys("UP").square(0, 3), "· ");
    assert_eq!(game.then("+ + + +", "Orders:").square(0, 3), "·↓");
    assert_eq!(game.keys("F4").square(0, 3), "· ");
}

#[test]
fn the_danger_overlay_marks_the_reach_of_enemies_in_sight_and_no_others() {
    let mut game = duel(4, |stage| stage.piece(B, Yeoman, at(4, 0)));
    game.then("UP*2 + + +", "Danger:");
    let marked = |dx, dy| game.square(dx, dy).ends_with('!');
    assert!(marked(0, 0) && marked(8, 4) && !marked(-1, 1) && !marked(9, 0), "{}", game.text());
    let mut game = duel(4, |stage| stage.piece(B, Wizard, at(4, 0)));
    game.keys("+ + +");
    assert!(game.square(-12, 0).ends_with('~') && !game.square(-13, 0).ends_with('~'));
}

#[test]
fn the_danger_overlay_singles_out_the_enemy_under_the_cursor() {
    let mut game =
        duel(1, |stage| [-5, 5].into_iter().for_each(|dx| stage.piece(B, Yeoman, at(dx, 0))));
    let marked = |game: &Player| [-8, 8].map(|dx| game.square(dx, 2).ends_with('!'));
    assert_eq!(marked(game.keys("+ + +")), [true, true]);
    assert_eq!(marked(game.keys("RIGHT*5")), [false, true]);
    assert_eq!(marked(game.keys("UP")), [true, true]);
}

#[test]
fn the_map_opens_on_the_realm_and_a_key_brings_it_back() {
    for size in [1, 3] {
        let machine = staged(Setup { size, ..lords(1, 1, 1) }, |stage| {
            let realm = Grid::of_size(size).within(Square::new(23, 10), 6);
            realm.for_each(|square| stage.land(square, Terrain::Clear, Some(A)));
        });
        let mut game = open(machine, "");
        assert_eq!(game.square(-12, 0), "♥?", "{}", game.text());
        for key in ["5", "CENTRE", "PAD5"] {
            assert_ne!(game.keys("LEFT*25").square(-12, 0), "♥?");
            assert_eq!(game.keys(key).square(-12, 0), "♥?");
        }
    }
}

/// The cursor's keys paint only what changed, and closing the help paints it all.
#[test]
fn a_map_that_was_scrolled_is_the_same_as_one_painted_afresh() {
    for (size, options) in [(1, ""), (3, ""), (2, "/MONO")] {
        let tail = format!("/PLAYER:Anne,master /SEED:7 /SIZE:{size} /LORDS:6 /FAST {options}");
        let mut game = Player::start(Machine::default(), &tail);
        game.wait("await").keys("SPACE a y x a k x").next_turn().next_turn().keys("SPACE");
        let mut dice = Dice::new(size);
        for round in 0..30 {
            let key = ["UP", "DOWN", "LEFT", "RIGHT", "HOME", "END", "PGUP", "PGDN", "n", "5"];
            game.keys(&format!("{}*{}", key[dice.below(10) as usize], 1 + dice.below(25)));
            let scrolled = map_cells(&game);
            assert!(scrolled == map_cells(game.keys("h ESC")), "size {size}, round {round}");
            game.keys(if round % 4 == 3 { "+" } else { "" });
        }
    }
}

/// An order paints only the squares that it can have changed.
#[test]
fn a_map_after_any_order_is_the_same_as_one_painted_afresh() {
    let orders = [
        "a y",
        "a k",
        "a 3 y",
        "a s",
        "x",
        "z",
        "s",
        "c",
        "v v",
        "v LEFT ESC",
        "r",
        "p",
        "t",
        "f",
        "e",
        "DEL y",
        "INS RIGHT ~2 3",
        "g UP*14 ~2 ENTER",
        "g ~2 ESC",
        "BACKSPACE",
        "u",
        "y",
        "+",
    ];
    for (seed, size) in [(1, 1), (2, 1), (3, 2)] {
        let mut machine = staged(Setup { size, ..lords(1, 1, 2) }, |stage| {
            stage.ducats(A, 9000);
            stage.piece(A, Knight, at(-19, 9));
            stage.piece(A, Knight, at(4, 0));
            stage.land(at(5, 1), Terrain::Forest, None);
        });
        machine.has_pictures = seed == 2;
        let mut game = open(machine, "/FAST");
        let mut dice = Dice::new(seed);
        let screen = |game: &Player| game.cells[..23 * 80].to_vec();
        for round in 0..150 {
            let step = ["n", "n UP", "n RIGHT", "n END", "LEFT", ""][dice.below(6) as usize];
            let order = orders[dice.below(orders.len() as u32) as usize];
            let (ordered, text) = (screen(game.keys(step).keys(order).keys("F9")), game.text());
            // Flames may be in either frame.
            let frames = [screen(game.keys("h ESC")), screen(game.keys("h ~2 ESC"))];
            assert!(
                frames.contains(&ordered),
                "{seed}, {round}: {step} {order}\n{text}\n{}",
                game.text()
            );
        }
    }
}

#[test]
fn the_marks_of_reach_scroll_out_and_in_again() {
    let mut game = open(staged(Setup { size: 3, ..lords(1, 1, 1) }, |_| {}), "");
    let dots = |game: &Player| (1..22).map(|row| game.row(row).matches('.').count()).sum::<usize>();
    let before = dots(game.keys("g ~2"));
    assert!(before > 150 && dots(game.keys("RIGHT*45")) == 0);
    assert_eq!(dots(game.keys("LEFT*55 RIGHT*10 ~2")), before, "{}", game.text());
}

#[test]
fn without_colour_a_rivals_land_steps_back_under_an_overlay() {
    let mut game = open(staged(lords(2, 2, 1), countryside), "/MONO");
    assert_eq!([game.square(2, 0), game.keys("+ +").square(2, 0)], ["♠b", "♠ "]);
}
