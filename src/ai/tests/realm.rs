//! Building, budgeting, and being beaten.

use super::*;

#[test]
fn a_town_is_built_where_it_repays_more_than_land_would() {
    let settlements = |hundredths| {
        let mut table = Table::scene(setup(4, 2), |stage| {
            endow(stage, ME, hundredths);
            fill(stage, HOME, 2, Terrain::Clear, ME);
            stage.piece(ME, Baron, HOME);
        });
        table.idle_until(5, 600);
        table.orders();
        table.view().held(ME, Terrain::Village) + table.view().held(ME, Terrain::Town)
    };
    assert_eq!(settlements(27), MAX_SETTLEMENTS);
    assert_eq!(settlements(0), 0, "markets add nothing to a small fief");
}

#[test]
fn a_town_is_still_worth_building_when_the_goal_nears_an_even_share_but_nobody_has_one() {
    let mut table = Table::scene(setup(4, 2), |stage| {
        endow(stage, ME, 15);
        fill(stage, HOME, 2, Terrain::Clear, ME);
        stage.piece(ME, Baron, HOME);
    });
    table.idle_until(36, 600);
    assert!(table.orders().contains(&Village));
}

#[test]
fn a_new_chateau_gets_its_markets_before_any_recruit() {
    let mut table = Table::scene(setup(4, 2), |stage| {
        endow(stage, ME, 27);
        fill(stage, HOME, 2, Terrain::Clear, ME);
        stage.land(at(1, 0), Terrain::Chateau, Some(ME));
        stage.piece(ME, Baron, HOME);
        (1..=4).for_each(|dx| stage.piece(ME, Yeoman, at(3 * dx, 6)));
    });
    table.idle_until(5, 145);
    let orders = table.orders();
    assert_eq!(count(&orders, Means::VILLAGE), 2);
    assert!(!orders.iter().any(|order| matches!(order, Add(..))), "{orders:?}");
}

#[test]
fn only_a_hard_lord_borrows_for_his_opening_and_he_keeps_the_army_until_it_has_paid() {
    let homage = crate::rules::Variants::NONE.with_homage(true);
    let begin = |game: &mut Game, setup: &Setup| game.begin_with(setup, homage, &mut |_| {});
    let opening = |skill| Table::with(Setup { skill, size: 5, ..setup(4, 4) }, begin);
    let (mut hard, mut fair) = (opening(Skill::Hard), opening(Skill::Fair));
    // A builder soon begins to save for his town, which is no reason to let the army go.
    hard.minds[ME].temperament = Temperament::Builder;
    hard.play_to(3);
    fair.play_to(3);
    assert!(hard.view().ducats() < -30 && fair.view().ducats() >= 0);
    assert!(hard.view().pieces().count() >= 12);
    hard.play_to(12);
    assert!(hard.view().ducats() >= 0);
}

#[test]
fn an_easy_lord_spends_his_first_ducats_on_an_army() {
    let mut table = Table::new(Setup { skill: Skill::Easy, ..setup(4, 1) });
    table.play_to(2);
    // His income alone would keep four.
    assert!(table.view().pieces().count() >= 6);
}

#[test]
fn a_lord_who_has_just_enough_land_does_not_wait_for_more_to_raise_his_duke() {
    let goal = Table::new(setup(2, 1)).view().winning_fief(1);
    let mut table = Table::scene(setup(2, 1), |stage| {
        endow(stage, RIVAL, 100);
        for index in 0..usize::from(goal) + 20 {
            stage.land(GRID.square(index), Terrain::Clear, Some(ME));
        }
        stage.piece(ME, Baron, HOME);
        stage.piece(ME, Knight, at(5, 5));
        stage.ducats(ME, 120);
    });
    assert!(table.orders().contains(&Elevate(at(5, 5))));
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

/// The first lord's aim in a duel where one lord lacks 100 squares of victory, and has a treasury.
fn aim_in_a_race(leader: Lord, ducats: i32) -> Aim {
    let goal = Table::new(setup(2, 1)).view().winning_fief(1);
    let mut table = Table::scene(setup(2, 1), |stage| {
        endow(stage, if leader == ME { RIVAL } else { ME }, 100);
        for index in 0..usize::from(goal) - 100 {
            stage.land(GRID.square(index), Terrain::Clear, Some(leader));
        }
        stage.piece(ME, Duke, HOME);
        stage.ducats(leader, ducats);
    });
    table.orders();
    table.aim()
}

#[test]
fn he_pushes_when_his_treasury_would_buy_the_land_that_he_lacks() {
    assert_eq!(aim_in_a_race(ME, 1500), Aim::Push);
    assert_eq!(aim_in_a_race(ME, -2500), Aim::Expand);
}

#[test]
fn a_rivals_hoard_counts_toward_his_victory() {
    assert_eq!(aim_in_a_race(RIVAL, 1500), Aim::Push);
    assert_eq!(aim_in_a_race(RIVAL, 0), Aim::Expand);
}

#[test]
fn a_rich_lord_with_a_full_army_trades_yeomen_for_better_pieces() {
    let refits = |ducats| {
        let mut table = Table::scene(setup(2, 1), |stage| {
            endow(stage, ME, 45);
            stage.piece(ME, Baron, HOME);
            (1..MAX_PIECES as i32).for_each(|dx| stage.piece(ME, Yeoman, at(dx, -2)));
            stage.ducats(ME, ducats);
        });
        table.orders().iter().filter(|order| matches!(order, Dismiss(_))).count()
    };
    assert!(refits(600) >= 3 && refits(20) == 0);
}

#[test]
fn idle_knights_are_let_go_but_never_a_duke() {
    for (title, is_kept) in [(Duke, true), (Baron, false)] {
        let mut table = Table::scene(setup(2, 1), |stage| {
            endow(stage, RIVAL, 100);
            endow(stage, ME, 48);
            stage.piece(ME, title, HOME);
            if title == Duke {
                stage.piece(ME, Baron, at(1, 0));
            }
            (1..=4).for_each(|dx| stage.piece(ME, Knight, at(3 * dx, -3)));
        });
        let orders = table.orders();
        assert_eq!(orders.contains(&Dismiss(HOME)), !is_kept, "{title:?}");
        assert!(table.view().muster(ME)[Knight as usize] <= 2);
    }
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
    assert_eq!(table.view().muster(ME), [0, 0, 1, 1, 1, 0, 0]);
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
        assert!(way(&orders, HOME).is_empty());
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
        assert_eq!(table.minds[ME].reason(ME).is_some(), yields);
    }
}
