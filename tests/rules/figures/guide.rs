//! The Guide, a sentence of his rules at a time.

use crate::scene::*;

fn guided(guide: Lord, terrain: Terrain) -> Scene {
    let mut s = duel(Knight);
    s.region(None, terrain, 8).figure(guide, Role::Guide, O);
    s
}

fn stays(s: &Scene) -> bool {
    !s.all().figures().is_empty()
}

fn covers(s: &Scene, square: Square) -> bool {
    s.all().figures()[0].covers(GRID, square)
}

#[test]
fn figures_are_free_and_as_many_as_the_world_allows() {
    for (size, allowed) in (1..).zip([1, 2, 3, 4, 4]) {
        let mut s = Scene::new(&Setup { size, ..setup(2) });
        s.order(A, Do::Place(Role::Informer, Square::new(0, 0)));
        for x in 1..allowed {
            s.buys(Do::Place(Role::Guide, Square::new(x, 0)), 0);
        }
        s.refuses(A, Do::Place(Role::Guide, Square::new(9, 0)), NoFiguresLeft);
        assert_eq!(s.all().figures().len(), usize::from(allowed));
    }
}

#[test]
fn he_is_placed_in_the_first_orders_or_never_and_in_the_country() {
    let place = Do::Place(Role::Guide, O);
    let mut s = duel(Knight);
    assert_eq!(s.part(A, Phase::Informers).game.command(place), Err(WrongPhase));
    s.clone().held(A, Land::Town, O).refuses(A, place, GuideNeedsCountry);
    s.clone().order(A, Do::Place(Role::Guide, camp(B)));
    s.next_turn().refuses(A, place, NoFiguresLeft);
}

#[test]
fn figures_are_markers_that_nothing_can_harm() {
    let mut s = duel(Knight);
    s.ablaze(at(1, 0)).figure(B, Role::Guide, at(1, 0)).figure(B, Role::Informer, at(2, 0));
    s.send(O, East, 3).march();
    assert_eq!((s.find(A, Knight), s.view(A).figures().len()), (Some(at(3, 0)), 2));
}

#[test]
fn his_patch_is_the_connected_terrain_within_five_squares() {
    let s = guided(A, Land::Forest);
    assert!(GRID.within(O, 8).all(|at| covers(&s, at) == (GRID.distance(O, at) <= 5)));
    let mut s = duel(Knight);
    let winding = [O, at(1, 1), at(2, 2), at(3, 1), at(3, 0), at(3, -1), at(2, -2)];
    for square in winding.into_iter().chain([at(-2, 0)]) {
        s.land(Land::Forest, square);
    }
    s.figure(A, Role::Guide, O);
    assert!(GRID.within(O, 6).all(|at| covers(&s, at) == winding.contains(&at)));
    assert!(!covers(s.order(A, Do::Trees(at(1, 1))), at(2, 2)));
}

#[test]
fn his_patch_follows_a_fire_and_a_rampart_that_is_thrown_down() {
    assert!(!covers(guided(A, Land::Forest).ablaze(at(3, 3)).march(), at(3, 3)));
    let mut s = duel(Tower);
    s.held(B, Land::Rampart, at(1, 0)).figure(A, Role::Guide, O).send(O, East, 1);
    assert!(!covers(&s, at(1, 0)));
    assert!(covers(&s.when(Scene::march, |s| s.told(What::Stormed)), at(1, 0)));
}

#[test]
fn the_going_is_a_grade_easier_for_his_lord_and_a_grade_harder_for_rivals() {
    let (open, hard, worst) = (Land::Clear, Land::Forest, Land::Mountain);
    let cases =
        [(open, open, hard), (Land::Stumps, open, hard), (hard, open, worst), (worst, hard, worst)];
    for (terrain, helped, misled) in cases {
        for (guide, like) in [(A, helped), (B, misled)] {
            let (mut s, cost) = (guided(guide, terrain), ENTRY[like as usize]);
            assert_eq!(s.step_cost(SouthEast), Some(cost));
            let end = out(SouthEast, (Knight.movement() / cost).min(5));
            assert!(s.view(A).survey(s.on(O)).reaches(GRID, end));
            assert_eq!(s.send(O, SouthEast, 5).march().find(A, Knight), Some(end));
        }
    }
}

#[test]
fn he_opens_no_wall_and_changes_neither_sight_nor_shooting() {
    let mut s = guided(A, Land::Forest);
    s.held(B, Land::Rampart, at(-1, 0)).piece(B, Archer, at(2, 1));
    assert_eq!((s.step_cost(West), s.sees(A, at(2, 1))), (None, false));
    s.piece(A, Yeoman, O).send(O, East, 1).chance(Scene::march, 15, |s| s.told(What::Shot));
}

#[test]
fn guides_of_one_lord_do_not_add_up() {
    for (guide, terrain) in [(A, Land::Mountain), (B, Land::Clear)] {
        let mut s = guided(guide, terrain);
        assert_eq!(s.figure(guide, Role::Guide, at(1, 0)).step_cost(East), Some(ENTRY[1]));
    }
}

#[test]
fn rival_guides_in_one_patch_cancel_until_one_flees() {
    let mut s = guided(A, Land::Forest);
    assert_eq!(s.figure(B, Role::Guide, at(5, 5)).step_cost(West), Some(ENTRY[1]));
    let alone = |s: &Scene| matches!(s.all().figures(), [figure] if figure.lord == A);
    assert_eq!(s.next_turn().when(Scene::next_turn, alone).step_cost(West), Some(ENTRY[0]));
}

#[test]
fn where_patches_only_overlap_they_offset() {
    let mut s = guided(A, Land::Forest);
    s.figure(B, Role::Guide, at(6, 0));
    assert_eq!([West, East].map(|way| s.step_cost(way)), [Some(ENTRY[0]), Some(ENTRY[1])]);
}

#[test]
fn allies_guides_neither_cancel_nor_mislead() {
    let mut s = Scene::new(&setup(3));
    s.figure(A, Role::Guide, O).figure(B, Role::Guide, O);
    s.order(A, Do::Offer(B)).order(B, Do::Accept(A));
    assert_eq!([A, B, C].map(|lord| s.view(lord).guidance(O)), [-1, -1, 1]);
    s.next_turn().order(A, Do::Break(B));
    assert_eq!([A, B, C].map(|lord| s.view(lord).guidance(O)), [0, 0, 0]);
}

#[test]
fn he_stays_on_1_to_5_from_the_second_turn() {
    let mut s = guided(A, Land::Forest);
    s.chance(Scene::end_turn, 100, stays);
    s.next_turn().chance(Scene::end_turn, 50, stays);
}

#[test]
fn with_a_rival_in_or_touching_his_patch_he_stays_only_on_1_or_2() {
    for (square, percent) in [(at(2, 2), 20), (at(6, 6), 20), (at(7, 0), 50), (at(0, 7), 50)] {
        guided(A, Land::Forest).piece(B, Yeoman, square).next_turn().chance(
            Scene::end_turn,
            percent,
            stays,
        );
    }
    let mut s = duel(Knight);
    s.land(Land::Forest, O).figure(A, Role::Guide, O).piece(B, Yeoman, at(2, 0));
    s.next_turn().chance(Scene::end_turn, 50, stays);
}
