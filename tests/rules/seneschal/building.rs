//! Chateaux, villages, towns, ramparts and trees.

use crate::scene::*;

fn fief() -> Scene {
    let mut s = duel(Baron);
    s.region(Some(A), Land::Clear, 2);
    s
}

fn seat() -> Scene {
    let mut s = fief();
    s.order(A, Do::Chateau(O));
    s
}

#[test]
fn one_chateau_on_open_ground_of_ones_own_by_a_noble() {
    let build = Do::Chateau(at(1, 1));
    let mut s = fief();
    s.refuses(A, Do::Chateau(at(2, 2)), NoNobleNear).land(Land::Clear, at(1, 1));
    s.refuses(A, build, NotOwnFief);
    for terrain in [Land::Forest, Land::Mountain, Land::Village] {
        s.held(A, terrain, at(1, 1)).refuses(A, build, NotOpenGround);
    }
    s.held(A, Land::Stumps, at(1, 1))
        .clone()
        .piece(B, Knight, at(1, 1))
        .refuses(A, build, Occupied);
    assert_eq!(s.buys(build, 90).ground(at(1, 1)), (Land::Chateau, Some(A)));
    s.refuses(A, Do::Chateau(O), HasChateau);
}

#[test]
fn chateaux_keep_their_distance_except_at_home() {
    for direction in Direction::ALL {
        fief().held(B, Land::Chateau, out(direction, CHATEAU_SPACING)).order(A, Do::Chateau(O));
        let mut s = fief();
        s.held(B, Land::Chateau, out(direction, CHATEAU_SPACING - 1));
        s.edit(|stage| stage.start(A, out(direction, START_RADIUS + 1)));
        s.refuses(A, Do::Chateau(O), ChateauTooNear);
        s.edit(|stage| stage.start(A, out(direction, START_RADIUS))).order(A, Do::Chateau(O));
    }
}

#[test]
fn the_sixth_village_is_a_town_instead() {
    fief().refuses(A, Do::Village, NoChateau);
    let mut s = seat();
    for count in [(1, 0), (2, 0), (3, 0), (4, 0), (5, 0), (4, 1), (5, 1), (4, 2)] {
        let view = s.buys(Do::Village, 50).all();
        assert_eq!((view.held(A, Land::Village), view.held(A, Land::Town)), count);
    }
    assert_eq!(GRID.around(O).iter().filter(|&&at| s.ground(at).0.is_settlement()).count(), 6);
}

#[test]
fn settlements_have_a_limit() {
    let mut s = seat();
    s.purse(A, 9000);
    while s.attempt(A, Do::Village).is_ok() {}
    let view = s.refuses(A, Do::Village, TooManySettlements).all();
    assert_eq!(view.held(A, Land::Village) + view.held(A, Land::Town), MAX_SETTLEMENTS);
}

#[test]
fn villages_grow_outward_from_the_chateau_over_open_ground() {
    let mut s = seat();
    s.region(None, Land::Forest, 3).held(A, Land::Chateau, O).land(Land::Clear, at(2, 2));
    s.held(B, Land::Clear, at(1, 1)).refuses(A, Do::Village, NoRoomForVillage);
    s.land(Land::Stumps, at(1, 1)).land(Land::Clear, at(-2, -2));
    for site in [at(1, 1), at(2, 2)] {
        assert_eq!(s.view(A).check(Do::Village), Ok(Deed { cost: 50, square: site }));
        assert_eq!(s.order(A, Do::Village).ground(site), (Land::Village, Some(A)));
    }
    s.refuses(A, Do::Village, NoRoomForVillage);
}

#[test]
fn a_far_village_can_become_a_town_and_one_away_from_fire_comes_first() {
    let mut s = seat();
    for x in 20..25 {
        s.held(A, Land::Village, at(x, 5));
    }
    s.piece(A, Yeoman, at(20, 5)).order(A, Do::Fire(at(20, 5))).order(A, Do::Village);
    let grounds = [20, 21, 22].map(|x| s.ground(at(x, 5)).0);
    assert_eq!(grounds, [Land::Village, Land::Village, Land::Town]);
}

#[test]
fn ramparts_stand_beside_a_village_or_town() {
    let build = Do::Ramparts(at(1, 1));
    let mut s = seat();
    s.refuses(A, build, NoSettlementNear).held(B, Land::Town, O).refuses(
        A,
        build,
        NoSettlementNear,
    );
    s.held(A, Land::Town, O).held(B, Land::Clear, at(1, 1)).refuses(A, build, RivalsLand);
    s.land(Land::Forest, at(1, 1)).refuses(A, build, NotOpenGround).land(Land::Clear, at(1, 1));
    assert_eq!(s.buys(build, RAMPART_COST).ground(at(1, 1)), (Land::Rampart, Some(A)));
}

#[test]
fn a_rampart_can_be_given_up_and_so_can_a_chateau_with_no_village() {
    let mut s = seat();
    s.held(A, Land::Rampart, at(1, 0)).held(A, Land::Town, at(2, 0));
    s.held(B, Land::Rampart, at(3, 0));
    s.refuses(A, Do::Raze(at(2, 0)), NothingToRaze).refuses(A, Do::Raze(at(3, 0)), NothingToRaze);
    s.refuses(A, Do::Raze(O), HasChateau).land(Land::Clear, at(2, 0));
    for square in [O, at(1, 0)] {
        assert_eq!(s.buys(Do::Raze(square), 0).ground(square), (Land::Clear, Some(A)));
    }
    s.order(A, Do::Chateau(O));
}

#[test]
fn a_village_site_can_be_chosen_and_so_can_the_village_that_grows() {
    let mut s = seat();
    assert_eq!(s.decree(A, Decree::VillageAt(at(2, 2))), Err(NoSettlementNear));
    for x in 1..=5 {
        assert_eq!(s.decrees(A, Decree::VillageAt(at(x, x))).ground(at(x, x)).0, Land::Village);
    }
    assert_eq!(s.decree(A, Decree::VillageAt(at(0, 1))), Err(NoRoomForVillage));
    let before = s.ducats(A);
    assert_eq!(s.decrees(A, Decree::VillageAt(at(4, 4))).ground(at(4, 4)).0, Land::Town);
    assert_eq!(before - s.ducats(A), 50);
    assert_eq!(s.decree(A, Decree::VillageAt(at(6, 6))), Err(NoSettlementNear));
}

#[test]
fn a_village_is_put_beside_a_fire_only_when_there_is_no_other_site() {
    let mut s = seat();
    let site = |s: &Scene| s.view(A).check(Do::Village).unwrap().square;
    assert_eq!(site(&s), at(0, -1));
    assert_eq!(site(s.ablaze(at(0, -2))), at(-1, 0));
    s.region(None, Land::Mountain, 1).held(A, Land::Chateau, O).land(Land::Clear, at(0, -1));
    assert_eq!(site(&s), at(0, -1));
}

#[test]
fn a_lord_with_no_room_for_a_village_is_told_what_is_in_the_way() {
    let mut s = seat();
    s.region(None, Land::Mountain, 1).held(A, Land::Chateau, O).held(B, Land::Forest, at(1, 0));
    s.refuses(A, Do::Village, NoRoomForVillage);
    assert_eq!(s.view(A).obstacles_to_village(), Obstacles::MOUNTAINS | Obstacles::BORDER);
    s.held(A, Land::Forest, at(1, 0));
    assert_eq!(s.view(A).obstacles_to_village(), Obstacles::MOUNTAINS | Obstacles::FOREST);
}

#[test]
fn planting_fills_the_open_squares_around_the_noble() {
    duel(Yeoman).refuses(A, Do::Plant(O), NoNobleNear);
    let mut s = duel(Knight);
    s.land(Land::Mountain, at(1, 0)).held(B, Land::Stumps, at(0, 1)).buys(Do::Plant(at(1, 1)), 40);
    assert_eq!(GRID.within(O, 3).filter(|&at| s.ground(at).0 == Land::Forest).count(), 7);
    assert_eq!(
        [O, at(0, 1)].map(|at| s.ground(at)),
        [(Land::Clear, None), (Land::Forest, Some(B))]
    );
    s.refuses(A, Do::Plant(O), NothingToPlant);
}

#[test]
fn any_piece_fells_the_trees_on_or_next_to_it() {
    let mut s = duel(Yeoman);
    s.region(None, Land::Forest, 2).refuses(A, Do::Trees(at(2, 2)), NoPieceNear);
    for square in [O, at(1, 1)] {
        assert_eq!(s.buys(Do::Trees(square), 10).ground(square).0, Land::Stumps);
    }
    s.refuses(A, Do::Trees(O), NotForest).ablaze(at(1, 0)).refuses(A, Do::Trees(at(1, 0)), Burning);
}
