//! Fire: setting it, its spread, and what it costs.

use crate::scene::*;

fn burns(s: &Scene, square: Square) -> bool {
    s.all().tile(square).is_burning()
}

fn blaze() -> Scene {
    let mut s = Scene::new(&setup(2));
    s.ablaze(O);
    s
}

#[test]
fn fire_is_set_in_forest_by_a_piece_or_in_ones_own_settlement() {
    let mut s = duel(Yeoman);
    s.refuses(A, Do::Fire(O), NothingToBurn).region(None, Land::Forest, 2);
    s.refuses(A, Do::Fire(at(2, 2)), NoPieceNear).buys(Do::Fire(at(1, 1)), 10);
    s.refuses(A, Do::Fire(at(1, 1)), Burning);
    s.held(B, Land::Village, at(1, 0)).refuses(A, Do::Fire(at(1, 0)), NothingToBurn);
    s.held(A, Land::Chateau, at(0, 1)).refuses(A, Do::Fire(at(0, 1)), NothingToBurn);
    s.held(A, Land::Town, at(9, 9)).buys(Do::Fire(at(9, 9)), 10);
    assert_eq!(s.march().ground(at(9, 9)), (Land::Stumps, None));
}

#[test]
fn it_spreads_one_square_a_turn_in_every_direction_and_leaves_stumps() {
    for direction in Direction::ALL {
        let mut s = blaze();
        s.land(Land::Forest, out(direction, 1)).land(Land::Forest, out(direction, 2));
        s.chance(Scene::march, FIRE_SPREADS, |s| {
            assert!(s.ground(O).0 == Land::Stumps && !burns(s, O) && !burns(s, out(direction, 2)));
            burns(s, out(direction, 1))
        });
    }
}

#[test]
fn it_may_ignite_a_village_or_town_and_nothing_else() {
    for terrain in Terrain::ALL.into_iter().filter(|&terrain| terrain != Land::Forest) {
        let percent = if terrain.is_settlement() { FIRE_IGNITES_TOWN } else { 0 };
        blaze().held(B, terrain, at(1, 1)).chance(Scene::march, percent, |s| {
            assert_eq!(s.reported(B, What::Ablaze), burns(s, at(1, 1)));
            burns(s, at(1, 1))
        });
    }
}

#[test]
fn it_always_burns_out() {
    let mut s = blaze();
    s.region(None, Land::Forest, 3).ablaze(O);
    for _ in 0..49 {
        s.end_turn();
    }
    assert_eq!(s.all().fires(), 0);
}

#[test]
fn a_burning_square_is_kept_only_while_its_owners_piece_stands_there() {
    let caught = |s: &Scene| burns(s, at(1, 1));
    let mut s = blaze();
    let lost = s.held(A, Land::Forest, at(1, 1)).when(Scene::march, caught);
    assert!(lost.owner(at(1, 1)).is_none() && lost.reported(A, What::Scorched));
    assert_eq!(s.piece(B, Yeoman, at(1, 1)).when(Scene::march, caught).owner(at(1, 1)), None);
    let mut kept = s.piece(A, Yeoman, at(1, 1)).when(Scene::march, caught);
    assert_eq!(kept.clone().march().ground(at(1, 1)), (Land::Stumps, Some(A)));
    assert_eq!(kept.send(at(1, 1), East, 1).march().ground(at(1, 1)), (Land::Stumps, None));
}

#[test]
fn walking_through_it_costs_ducats_and_fans_it() {
    let mut s = blaze();
    s.land(Land::Forest, at(1, 1)).piece(A, Knight, at(-1, 0)).send(at(-1, 0), East, 4);
    s.chance(Scene::march, FANNED_FIRE_SPREADS, |s| burns(s, at(1, 1)));
    assert_eq!(s.ducats(A) - s.march().ducats(A), i32::from(FIRE_TOLL));
    assert_eq!(s.owner(O), None);
    const { assert!(FANNED_FIRE_SPREADS > FIRE_SPREADS) };
}

#[test]
fn neither_a_noble_nor_a_claimer_takes_a_burning_square() {
    let mut s = blaze();
    assert_eq!(s.piece(A, Knight, at(1, 1)).march().owner(O), None);
    let mut s = duel(Yeoman);
    s.region(None, Land::Mountain, 1);
    for direction in [West, NorthWest, North, NorthEast, East, SouthEast, South] {
        s.ablaze(out(direction, 1));
    }
    assert_eq!({ s.order(A, Do::Claim(O)).on(O).path }.next(), Some(SouthWest));
    s.held(A, Land::Mountain, out(SouthWest, 1)).order(A, Do::Claim(O));
    assert!(!s.march().told(What::Toll));
}
