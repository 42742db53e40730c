//! Building, budgeting, and being beaten.

use super::*;

#[test]
fn a_town_is_built_and_then_walled() {
    let mut table = Table::new(Setup { mix: Mix::Steppes, size: 5, ..setup(2, 2) });
    table.play_to(18);
    let held = |terrain| table.view().held(ME, terrain);
    assert!(held(Terrain::Village) + held(Terrain::Town) >= MAX_SETTLEMENTS - 2);
    assert!(held(Terrain::Town) >= 6 && held(Terrain::Rampart) >= 16);
}

#[test]
fn a_duke_is_raised_in_two_turns_when_victory_is_near() {
    let mut table = Table::scene(setup(2, 1), |stage| {
        (0..GRID.area()).for_each(|index| stage.land(GRID.square(index), Terrain::Clear, Some(ME)));
        stage.piece(ME, Baron, HOME);
        stage.piece(ME, Knight, at(5, 5));
        stage.ducats(ME, 120);
    });
    table.play_to(2);
    assert_eq!(table.game.winner(), Some(ME));
}

#[test]
fn fewer_are_recruited_when_the_ducat_is_about_to_fall() {
    let recruits = |rivals_hoard: i32| {
        let mut table = Table::scene(setup(3, 1), |stage| {
            fill(stage, HOME, 5, Terrain::Clear, ME);
            stage.piece(ME, Baron, HOME);
            (0..22).for_each(|nth| stage.piece(ME, Yeoman, at(nth, 9)));
            stage.ducats(ME, 150);
            [RIVAL, THIRD].into_iter().for_each(|lord| stage.ducats(lord, rivals_hoard));
        });
        table.orders();
        table.view().budget().unwrap().upkeep()
    };
    assert!(recruits(2 * TOO_MUCH_MONEY) < recruits(0));
}

#[test]
fn a_bankrupt_lord_sheds_his_upkeep_and_climbs_out() {
    let mut table = Table::scene(setup(1, 4), |stage| {
        fill(stage, HOME, 2, Terrain::Clear, ME);
        stage.land(HOME, Terrain::Chateau, Some(ME));
        for (nth, kind) in
            [Baron, Knight, Knight, Wizard, Wizard, Archer, Yeoman].into_iter().enumerate()
        {
            stage.piece(ME, kind, at(nth as i32, 3));
        }
        stage.ducats(ME, -400);
    });
    assert!(table.orders().contains(&Raze(HOME)));
    assert_eq!(table.view().muster(ME), [0, 1, 0, 1, 1, 0, 0]);
    table.play_to(15);
    assert!(table.view().ducats() >= 0);
}

#[test]
fn a_lord_boxed_in_and_in_debt_still_ends_every_part() {
    for wall in [Terrain::Rampart, Terrain::Village, Terrain::Mountain] {
        let mut table = Table::scene(Setup { figures: true, ..setup(4, 5) }, |stage| {
            fill(stage, HOME, 4, wall, RIVAL);
            stage.ally(ME, RIVAL);
            for (square, kind) in [(HOME, Baron), (at(2, 2), Tower), (at(-2, 2), Yeoman)] {
                stage.land(square, Terrain::Clear, Some(ME));
                stage.piece(ME, kind, square);
            }
            stage.ducats(ME, -5000);
        });
        let orders = table.orders();
        assert!(way(&orders, HOME).is_empty() && orders.contains(&Dismiss(at(-2, 2))));
        table.play_to(12);
        assert_eq!(table.game.audit(), Ok(()));
    }
}

#[test]
fn a_beaten_lord_yields_and_is_spared_but_a_small_one_with_means_fights_on() {
    for (ducats, yields) in [(-200, true), (2000, false)] {
        let mut table = Table::scene(setup(2, 1), |stage| {
            fill(stage, Square::new(60, 10), 10, Terrain::Clear, RIVAL);
            fill(stage, Square::new(60, 31), 10, Terrain::Clear, RIVAL);
            stage.piece(ME, Yeoman, HOME);
            stage.ducats(ME, ducats);
        });
        assert_eq!(table.play_to(7).contains(&Yield), yields);
        assert_eq!(table.game.winner() == Some(RIVAL), yields);
    }
}
