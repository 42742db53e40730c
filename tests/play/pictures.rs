//! The map in pictures, on a screen that can take them.

use crate::table::*;
use fire_and_sword::book::GLYPHS;
use fire_and_sword::host::random_keys;
use fire_and_sword::platform::Key;

fn on_a_vga(machine: Machine, options: &str) -> Player {
    let mut machine = machine;
    machine.has_pictures = true;
    open(machine, options)
}

fn realm() -> Machine {
    staged(lords(3, 3, 3), |stage| {
        stage.ally(A, B);
        for (lord, dx) in [(A, -2), (B, 0), (C, 2)] {
            stage.piece(lord, Yeoman, at(dx, 2));
        }
        for (dx, dy) in [(-4, -3), (-3, -3), (-2, -3), (-2, -2), (3, -3)] {
            stage.land(at(dx, dy), Terrain::Rampart, Some(A));
        }
    })
}

/// The 16 rows of dots of a square's picture.
fn dots(game: &Player, dx: i32, dy: i32) -> [u16; 16] {
    dots_at(game, ((11 + dy) * 80 + 40 + 2 * dx) as usize)
}

fn dots_at(game: &Player, left: usize) -> [u16; 16] {
    let half = |cell: u16| GLYPHS.iter().find(|it| it.code == cell as u8).expect("a picture").rows;
    let (left, right) = (half(game.cells[left]), half(game.cells[left + 1]));
    std::array::from_fn(|row| u16::from_be_bytes([left[row], right[row]]))
}

#[test]
fn own_allied_and_enemy_pieces_are_three_shapes() {
    let game = on_a_vga(realm(), "");
    let [own, ally, enemy] = [-2, 0, 2].map(|dx| dots(&game, dx, 2));
    assert!(own != ally && ally != enemy && enemy != own);
}

#[test]
fn the_top_line_shows_a_piece_of_each_side() {
    let game = on_a_vga(realm(), "");
    let after = |heading: &str| {
        let column = game.find(heading).unwrap().0 + heading.len() + 1;
        dots_at(&game, column)
    };
    let rims = [dots_at(&game, 2), after("Allies"), after("Enemies")].map(|rows| rows[0]);
    assert_eq!(rims, [-2, 0, 2].map(|dx| dots(&game, dx, 2)[0]));
}

#[test]
fn walls_reach_the_edges_at_which_they_join() {
    let game = on_a_vga(realm(), "");
    let reaches = |dx, dy| {
        let rows = dots(&game, dx, dy);
        let any = |bit: u16| rows.iter().any(|row| row & bit != 0);
        (any(0x8000), any(1), rows[15] != 0)
    };
    assert_eq!(reaches(-4, -3), (false, true, false));
    assert_eq!(reaches(-3, -3), (true, true, false));
    assert_eq!(reaches(-2, -3), (true, false, true));
    assert_eq!(reaches(3, -3), (false, false, false));
}

#[test]
fn the_option_and_the_setting_give_the_plain_map() {
    let plain = open(realm(), "").cells.clone();
    let game = on_a_vga(realm(), "/CGA");
    assert!(!game.uses_pictures && game.cells == plain);
    assert!(!on_a_vga(realm(), "/MONO").uses_pictures);

    let mut game = on_a_vga(realm(), "");
    assert!(game.uses_pictures && game.square(-2, 2) != "♀?");
    assert_eq!(game.keys("= p ENTER").square(-2, 2), "♀?");
    assert!(!game.uses_pictures);
    assert!(!Player::start(game.finish().0, "").uses_pictures, "the setting is kept");
}

#[test]
fn a_name_that_needs_a_borrowed_character_is_not_spoilt() {
    let mut setup = lords(2, 1, 1);
    // Álvaro, in code page 850.
    setup.seats[0].name = Name::new(b"\xB5lvaro").unwrap();
    let game = on_a_vga(staged(setup, |_| {}), "");
    assert!(!game.uses_pictures);
    assert_eq!(game.cells, open(staged(setup, |_| {}), "").cells);
}

#[test]
fn no_text_of_the_games_own_needs_a_borrowed_character() {
    for seed in 0..8 {
        let mut setup = lords(3, 1 + seed as u8 % 2, 5);
        setup.figures = true;
        let mut game = on_a_vga(staged(setup, |_| {}), "/FAST");
        game.keys("? SPACE SPACE SPACE SPACE SPACE SPACE SPACE");
        assert!(game.uses_pictures, "in the help");
        // The settings could turn them off, and so could a typed character.
        let is_harmless = |key: &Key| !matches!(key, Key::Char(b'=' | 0x80..) | Key::Click(..));
        for key in random_keys(&mut Dice::new(seed), 1500).into_iter().flatten().filter(is_harmless)
        {
            if game.ending.is_none() && !game.shows("Settings") {
                game.script.push_back(Some(key));
                game.keys("");
                assert!(game.uses_pictures, "{}", game.text());
            }
        }
    }
}
