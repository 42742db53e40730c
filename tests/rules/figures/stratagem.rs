//! Ambush, flanking and morale.

use crate::scene::*;

/// The first lord's piece is in forest on `O`, with the order to lie in ambush.
pub fn ambush(kind: Kind) -> Scene {
    let mut s = duel(kind);
    s.land(Land::Forest, O).order(A, Do::Ambush(O));
    s
}

/// An ambush is laid, and a rival has the order to walk past it.
pub fn trap(s: &mut Scene, victim: Kind) -> &mut Scene {
    s.next_turn().piece(B, victim, at(2, 1)).send(at(2, 1), West, 2)
}

/// The first lord's knight has left the map for `O`.
pub fn flanker() -> Scene {
    let mut s = Scene::new(&setup(2));
    s.piece(A, Knight, at(-9, 0)).order(A, Do::Flank(at(-9, 0), O)).march();
    s
}

pub fn arrived(s: &Scene) -> bool {
    s.told(What::FlankerArrived)
}

#[test]
fn an_ambush_needs_forest_that_is_not_burning() {
    duel(Knight).refuses(A, Do::Ambush(O), NotForest).ablaze(O).refuses(A, Do::Ambush(O), Burning);
}

#[test]
fn it_is_hidden_from_neighbours_and_novices_and_claims_nothing() {
    let mut s = ambush(Knight);
    s.game.reseat(B, Seat { level: Level::Novice, ..setup(2).seats[B] });
    assert!(!s.march().sees(B, O));
    s.next_turn().piece(B, Yeoman, at(1, 1));
    assert!(!s.sees(B, O) && s.all().fief(A) == 0);
    assert!(s.next_turn().on(O).is_in_ambush(), "a rival who comes near does not undo it");
    assert!(s.order(A, Do::Guard(O)).march().sees(B, O));
}

#[test]
fn it_ends_with_its_wood() {
    let mut s = ambush(Knight);
    s.next_turn();
    for command in [Do::Fire(O), Do::Trees(O)] {
        assert!(!s.clone().order(A, command).march().on(O).is_in_ambush());
    }
    let caught = s.ablaze(at(1, 1)).when(Scene::march, |s| s.all().tile(O).is_burning());
    assert!(
        caught.on(O).is_idle() && !caught.on(O).is_in_ambush() && caught.told(What::AmbushFailed)
    );
}

#[test]
fn an_order_within_four_squares_of_a_rival_is_accepted_and_fails() {
    for direction in Direction::ALL {
        for (distance, fails) in [(4, true), (5, false)] {
            let mut s = ambush(Yeoman);
            s.piece(B, Yeoman, out(direction, distance)).order(A, Do::Ambush(O));
            s.piece(A, Knight, at(9, 0)).order(A, Do::Flank(at(9, 0), O)).march();
            assert_eq!(
                [What::AmbushFailed, What::FlankFailed].map(|what| s.reported(A, what)),
                [fails; 2]
            );
            assert_eq!((s.on(O).is_in_ambush(), s.who(at(9, 0)).is_some()), (!fails, fails));
            assert!(s.report(B).is_empty());
        }
    }
}

#[test]
fn it_springs_on_a_rival_who_steps_next_to_it() {
    let mut s = ambush(Yeoman);
    trap(&mut s, Baron).chance(Scene::march, 30 + SURPRISE, |s| {
        assert!(s.told(What::AmbushSprung) && s.view(A).pieces().all(Piece::is_idle));
        s.who(at(1, 1)) == Some((A, Knight))
    });
    let s = s.when(Scene::march, |s| s.told(What::Repelled));
    assert!(s.sees(B, O) && s.find(B, Baron) == Some(at(1, 1)));
}

#[test]
fn an_ambusher_who_moves_in_braves_the_archers() {
    let mut s = ambush(Yeoman);
    trap(&mut s, Yeoman)
        .piece(B, Archer, at(2, 2))
        .chance(Scene::march, 95.0 * 0.15, |s| s.told(What::Shot));
}

#[test]
fn nobles_have_the_steadier_morale() {
    for (victim, nerve) in [(Knight, NOBLE_MORALE), (Archer, COMMON_MORALE)] {
        trap(&mut ambush(Yeoman), victim)
            .chance(Scene::march, 10 * nerve, |s| s.told(What::Steady));
    }
}

#[test]
fn a_shaken_piece_loses_its_next_move() {
    let (mut s, square) = (ambush(Yeoman), at(1, 1));
    s.next_turn().piece(B, Duke, at(2, 1)).send(at(2, 1), West, 1);
    let mut s = s.when(Scene::next_turn, |s| s.told(What::Shaken) && s.told(What::Repelled));
    assert!(!s.on(square).is_idle());
    s.refuses(B, Do::Move(square, Path::straight(East, 1)), Shaken).next_turn();
    assert_eq!(s.send(square, East, 1).march().find(B, Duke), Some(at(2, 1)));
}

#[test]
fn a_flank_has_a_range_and_ends_outside_walls() {
    let mut s = duel(Knight);
    for direction in Direction::ALL {
        s.order(A, Do::Flank(O, out(direction, FLANK_RANGE)));
    }
    s.refuses(A, Do::Flank(O, out(East, FLANK_RANGE + 1)), TooFar);
    s.held(B, Land::Town, at(5, 5)).refuses(A, Do::Flank(O, at(5, 5)), Walled);
}

#[test]
fn a_flanker_leaves_the_map_and_arrives_on_a_test_from_the_next_turns_end() {
    let mut s = flanker();
    assert_eq!((s.find(A, Knight), s.view(A).budget().unwrap().pieces), (None, 20));
    s.chance(Scene::end_turn, 0, arrived);
    s.next_turn().chance(Scene::end_turn, 10 * FLANKER_ARRIVES, |s| s.who(O).is_some());
    assert_eq!(s.when(Scene::end_turn, arrived).owner(O), Some(A));
}

#[test]
fn a_lord_whose_only_piece_is_away_is_still_in() {
    let mut s = flanker();
    assert!(s.order(A, Do::Dismiss(camp(A))).march().game.living().has(A));
}

#[test]
fn the_nearest_rival_within_four_squares_tests_morale() {
    let test =
        |s: &Scene| s.event(What::Steady).or(s.event(What::Shaken)).and_then(|event| event.square);
    let mut s = flanker();
    s.next_turn();
    for (square, tested) in [(at(5, 5), false), (at(4, 4), true), (at(0, 3), true)] {
        let after = s.piece(B, Yeoman, square).when(Scene::end_turn, arrived);
        assert_eq!(test(&after), tested.then_some(square));
    }
}

#[test]
fn a_test_of_morale_does_not_betray_an_ambush() {
    let mut s = flanker();
    s.land(Land::Forest, at(1, 1)).piece(B, Yeoman, at(1, 1)).order(B, Do::Ambush(at(1, 1)));
    s.viewer = Viewer::Lord(A);
    let s = s.when(Scene::end_turn, arrived);
    assert!(s.reported(B, What::Steady) || s.reported(B, What::Shaken));
    assert!(!s.told(What::Steady) && !s.told(What::Shaken));
}

#[test]
fn a_blocked_flanker_lands_beside_its_square_or_turns_back() {
    let landing = |s: &Scene| s.when(Scene::end_turn, arrived).find(A, Knight).unwrap();
    let mut s = flanker();
    assert_eq!(GRID.distance(O, landing(s.next_turn().piece(A, Yeoman, O))), 1);
    assert_eq!(landing(s.region(Some(B), Land::Rampart, 1)), at(-9, 0));
    assert_eq!(GRID.distance(at(-9, 0), landing(s.piece(A, Yeoman, at(-9, 0)))), 1);
}

#[test]
fn no_flanker_lands_in_a_fire() {
    let mut s = flanker();
    let s = s.next_turn().march().ablaze(O).when(Scene::end_turn, arrived);
    assert_eq!(s.find(A, Knight).map(|square| GRID.distance(O, square)), Some(1));
}

#[test]
fn a_shaken_wizard_does_not_wander() {
    let mut s = flanker();
    s.next_turn().march().piece(B, Wizard, at(3, 3));
    let s = s.when(Scene::end_turn, |s| s.told(What::Shaken));
    s.chance(Scene::march, 100, |s| s.find(B, Wizard) == Some(at(3, 3)));
}

#[test]
fn an_ambush_has_no_zone_of_control_and_does_not_attack_through_walls() {
    let mut s = ambush(Knight);
    s.next_turn().held(B, Land::Rampart, at(1, 1)).piece(B, Knight, at(2, 0));
    let path = (1..8).fold(Path::straight(SouthWest, 1), |path, _| path.then(South));
    s.order(B, Do::Move(at(2, 0), path));
    for (what, steps) in [(What::Steady, Knight.movement()), (What::Shaken, 1)] {
        let s = s.when(Scene::march, |s| s.told(what));
        assert_eq!((s.find(B, Knight), s.view(B).blows_from(A)), (Some(at(1, steps.into())), 0));
    }
}

#[test]
fn a_piece_that_blunders_into_an_ambush_attacks_and_uncovers_it() {
    let mut s = ambush(Tower);
    s.next_turn().piece(B, Knight, at(1, 1)).send(at(1, 1), NorthWest, 1);
    let s = s.when(Scene::march, |s| s.told(What::Repelled));
    assert!(s.sees(B, O) && s.on(O).is_idle());
}
