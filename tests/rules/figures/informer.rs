//! The Peasant Informer, a sentence of his rules at a time.

use super::stratagem::{ambush, arrived, flanker, trap};
use crate::scene::*;

fn informed(squares: &[(Lord, Square)]) -> Scene {
    let mut s = Scene::new(&setup(2));
    for &(lord, square) in squares {
        s.figure(lord, Role::Informer, square);
    }
    s
}

/// Puts a rival's piece at the edge of the sight of an informer on a square, so that he rolls.
fn sighted(mut s: Scene, rival: Lord, informer: Square) -> Scene {
    s.piece(rival, Yeoman, GRID.shift(informer, 0, INFORMER_SIGHT.into()));
    s
}

fn left(s: &Scene) -> Vec<Lord> {
    s.all().figures().iter().map(|figure| figure.lord).collect()
}

fn traitor(s: &Scene) -> bool {
    s.told(What::InformerTraitor)
}

#[test]
fn he_is_placed_anywhere_outside_rivals_starting_areas() {
    let place = |square| Do::Place(Role::Informer, square);
    for direction in Direction::ALL {
        let mut s = informed(&[]);
        s.edit(|stage| stage.start(B, O)).refuses(A, place(out(direction, 6)), NearRivalStart);
        s.order(A, place(out(direction, 7))).order(A, place(camp(A)));
    }
    assert_eq!(informed(&[]).part(A, Phase::Seneschal).game.command(place(O)), Err(WrongPhase));
}

#[test]
fn the_stronger_lord_places_first_and_a_tie_is_drawn_by_lot() {
    let first = |seed: u32, kind: Kind| {
        let mut game = Game::blank();
        let mut stage = game.stage(&Setup { seed, ..setup(2) });
        stage.piece(A, Knight, O);
        stage.piece(B, kind, at(9, 9));
        stage.open();
        assert_eq!(game.phase(), Phase::Informers);
        game.acting()
    };
    assert!((0..20).all(|seed| first(seed, Baron) == Some(B) && first(seed, Yeoman) == Some(A)));
    assert!((160..240).contains(&(0..400).filter(|&seed| first(seed, Knight) == Some(A)).count()));
}

#[test]
fn he_bans_rivals_ambushes_and_flanks_within_four_squares() {
    for direction in Direction::ALL {
        for (lord, distance, fails) in [(B, 4, true), (B, 5, false), (A, 1, false)] {
            let mut s = ambush(Yeoman);
            s.figure(lord, Role::Informer, out(direction, distance)).piece(A, Archer, at(9, 9));
            s.order(A, Do::Flank(at(9, 9), O)).march();
            assert_eq!((s.told(What::AmbushFailed), s.told(What::FlankFailed)), (fails, fails));
        }
    }
}

#[test]
fn no_flanker_comes_on_within_four_squares_of_him() {
    let mut s = sighted(flanker(), A, at(3, 0));
    s.next_turn().figure(B, Role::Informer, at(3, 0));
    assert_eq!(
        s.when(Scene::end_turn, |s| arrived(s) && left(s) == [B]).find(A, Knight),
        Some(at(-9, 0))
    );
    let gone = s.when(Scene::end_turn, |s| arrived(s) && left(s).is_empty());
    assert_eq!(gone.find(A, Knight), Some(O), "he is rolled for before flankers arrive");
}

#[test]
fn no_morale_is_tested_if_he_is_nearest_to_the_ambush() {
    for (square, spared) in [(at(0, 1), true), (at(0, 2), false)] {
        let mut s = ambush(Yeoman);
        trap(&mut s, Yeoman).figure(B, Role::Informer, square).march();
        let tested = s.told(What::Steady) || s.told(What::Shaken);
        assert_eq!((s.told(What::Forewarned), tested), (spared, !spared));
    }
}

#[test]
fn he_sees_into_forest_and_rolls_only_once_he_sees_a_rival() {
    for (distance, is_seen) in [(INFORMER_SIGHT, true), (INFORMER_SIGHT + 1, false)] {
        let wood = at(0, -i32::from(distance));
        let mut s = informed(&[(A, O)]);
        s.land(Land::Forest, wood).piece(B, Yeoman, wood);
        assert_eq!(s.sees(A, wood), is_seen);
        s.chance(Scene::end_turn, if is_seen { 50 } else { 100 }, |s| left(s) == [A]);
    }
}

#[test]
fn his_roll_has_four_results() {
    let s = sighted(informed(&[(A, O)]), B, O);
    let results = [
        (What::InformerFaithful, 10, 1),
        (What::InformerWrong, 40, 0),
        (What::InformerTraitor, 10, 0),
    ];
    for (what, percent, remain) in results {
        s.chance(Scene::end_turn, percent, |s| s.told(what) && left(s).len() == remain);
    }
    s.chance(Scene::end_turn, 40, |s| left(s) == [A] && !s.told(What::InformerFaithful));
    s.chance(Scene::end_turn, 10, |s| s.all().is_betrayed(A));
}

#[test]
fn a_faithful_man_is_spared_one_roll() {
    let mut s = sighted(informed(&[(A, O)]), B, O)
        .when(Scene::end_turn, |s| s.told(What::InformerFaithful));
    s.chance(Scene::end_turn, 100, |s| left(s) == [A] && !s.told(What::InformerFaithful));
    s.end_turn().chance(Scene::end_turn, 50, |s| left(s) == [A]);
}

#[test]
fn a_traitor_lets_one_of_the_rivals_flankers_in_without_a_test() {
    let mut s = sighted(informed(&[(B, at(-12, -12))]), A, at(-12, -12));
    for (lord, x) in [(A, 0), (A, 1), (B, 9)] {
        s.piece(lord, Knight, at(x, 0)).order(lord, Do::Flank(at(x, 0), at(x, 5)));
    }
    s.chance(Scene::end_turn, 10, |s| {
        let come = [A, B].map(|lord| s.all().seen(lord).count() - 1);
        assert_eq!(come, [1 + usize::from(traitor(s)), 0]);
        traitor(s)
    });
}

#[test]
fn a_traitor_costs_his_lord_two_on_every_later_test_of_morale() {
    let mut s = sighted(ambush(Yeoman), A, at(9, 9))
        .figure(B, Role::Informer, at(9, 9))
        .when(Scene::next_turn, traitor);
    trap(s.next_turn(), Knight)
        .chance(Scene::march, 10 * (NOBLE_MORALE - 2), |s| s.told(What::Steady));
}

#[test]
fn rivals_informers_within_one_square_roll_against_each_other() {
    let s = informed(&[(A, O), (B, at(1, 1))]);
    for (remain, percent) in [(&[A][..], 45), (&[B], 45), (&[A, B], 10)] {
        s.chance(Scene::end_turn, percent, |s| {
            assert!(!traitor(s) && !s.told(What::InformerWrong) && !s.told(What::InformerFaithful));
            left(s) == remain
        });
    }
    for pair in [[(A, O), (B, at(2, 0))], [(A, O), (A, at(1, 0))]] {
        let s = sighted(sighted(informed(&pair), A, at(2, 0)), B, O);
        s.chance(Scene::end_turn, 25, |s| left(s).len() == 2);
    }
}

#[test]
fn cancelled_informers_have_no_effect() {
    let mut s = ambush(Yeoman);
    s.figure(B, Role::Informer, at(0, 1)).figure(A, Role::Informer, at(0, 2));
    let mut s = s.when(Scene::next_turn, |s| left(s).len() == 2);
    s.piece(B, Yeoman, at(2, 1)).send(at(2, 1), West, 1).march();
    assert!(s.told(What::AmbushSprung) && !s.told(What::Forewarned));
}
