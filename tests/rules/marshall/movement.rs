//! Steps, their cost, and the land that they claim.

use crate::scene::*;

#[test]
fn each_piece_goes_its_allowance_in_every_direction() {
    for kind in Kind::ALL.into_iter().filter(|&kind| kind != Wizard) {
        for direction in Direction::ALL {
            let mut s = duel(kind);
            s.send(O, direction, 8).march();
            assert_eq!(s.find(A, kind), Some(out(direction, MOVEMENT[kind as usize])));
        }
    }
}

#[test]
fn a_move_stops_where_it_was_told_and_is_then_spent() {
    let mut s = duel(Knight);
    s.send(O, East, 2).next_turn();
    assert!(s.on(at(2, 0)).is_idle());
    assert!(!s.send(at(2, 0), East, 0).on(at(2, 0)).is_idle());
    assert_eq!(s.march().find(A, Knight), Some(at(2, 0)));
}

#[test]
fn a_path_may_bend() {
    let mut s = duel(Knight);
    s.order(A, Do::Move(O, Path::straight(East, 2).then(South).then(SouthWest))).march();
    assert_eq!(s.find(A, Knight), Some(at(1, 2)));
}

#[test]
fn the_ground_takes_its_due_but_never_the_first_step() {
    for terrain in [Land::Forest, Land::Mountain, Land::Stumps, Land::Village] {
        for kind in [Knight, Tower] {
            let mut s = duel(kind);
            s.region(Some(A), terrain, 8).send(O, SouthEast, 8).march();
            let steps = (MOVEMENT[kind as usize] / ENTRY[terrain as usize]).max(1);
            assert_eq!(s.find(A, kind), Some(out(SouthEast, steps)), "{kind:?} in {terrain:?}");
        }
    }
}

#[test]
fn zones_of_control_add_up_to_a_limit() {
    let mut s = duel(Knight);
    for (rivals, square) in (1..).zip([at(2, 2), at(2, 1), at(1, 2), at(2, 0)]) {
        s.piece(B, Yeoman, square);
        assert_eq!(s.step_cost(SouthEast), Some(1 + MAX_HINDRANCE.min(rivals)));
    }
    assert_eq!(s.step_cost(NorthWest), Some(1));
}

#[test]
fn a_rival_beside_the_way_slows_a_piece_and_a_friend_does_not() {
    for (lord, lost) in [(A, 0), (B, 1)] {
        let mut s = duel(Knight);
        s.piece(lord, Yeoman, at(0, 1)).send(O, East, 8).march();
        assert_eq!(s.find(A, Knight), Some(out(East, Knight.movement() - lost)));
    }
}

#[test]
fn a_piece_waits_for_a_friend_to_move_on() {
    let mut s = duel(Knight);
    s.piece(A, Baron, at(1, 0)).send(O, East, 3);
    assert_eq!(s.clone().march().find(A, Knight), Some(O));
    s.send(at(1, 0), East, 3).chance(Scene::march, 100, |s| s.find(A, Knight) == Some(at(3, 0)));
}

#[test]
fn friends_who_meet_head_on_both_stay() {
    let mut s = duel(Knight);
    s.piece(A, Baron, at(1, 0)).send(O, East, 3).send(at(1, 0), West, 3).march();
    assert_eq!((s.find(A, Knight), s.find(A, Baron)), (Some(O), Some(at(1, 0))));
}

#[test]
fn giving_orders_first_is_no_advantage() {
    let mut s = duel(Knight);
    s.piece(B, Knight, at(2, 0)).send(O, East, 1).send(at(2, 0), West, 1);
    s.chance(Scene::march, 50, |s| {
        s.event(What::Captured).or(s.event(What::Repelled)).unwrap().lord == Some(A)
    });
}

#[test]
fn the_order_of_steps_is_drawn_afresh_each_round() {
    let mut s = duel(Knight);
    s.piece(A, Baron, at(2, 0)).piece(A, Duke, at(0, 2));
    // The knight and the baron race for one square, and then the winner and the duke for another.
    s.order(A, Do::Move(O, Path::straight(East, 1).then(South))).send(at(2, 0), West, 1);
    s.order(A, Do::Move(at(0, 2), Path::straight(East, 1).then(North)));
    s.chance(Scene::march, 25, |s| s.find(A, Knight) == Some(at(1, 1)));
}

#[test]
fn commoners_take_any_land_and_others_only_what_is_unclaimed() {
    for (kind, taker) in [(Yeoman, A), (Archer, A), (Knight, B), (Baron, B), (Duke, B), (Tower, B)]
    {
        let mut s = duel(kind);
        s.held(B, Land::Clear, at(1, 1)).send(O, SouthEast, 2).march();
        assert_eq!((s.owner(at(1, 1)), s.owner(at(2, 2))), (Some(taker), Some(A)), "{kind:?}");
        assert_eq!(s.owner(at(3, 3)).is_some(), kind.is_noble());
    }
}

#[test]
fn a_noble_takes_his_last_square_and_the_unclaimed_country_around_it() {
    let mut s = duel(Baron);
    s.held(B, Land::Clear, at(1, 1)).held(B, Land::Clear, at(2, 2)).land(Land::Village, at(2, 1));
    s.send(O, SouthEast, 1).march();
    assert_eq!([at(1, 1), at(2, 2), at(2, 1)].map(|at| s.owner(at)), [Some(A), Some(B), None]);
    assert_eq!(s.all().fief(A), 7);
    assert_eq!(duel(Knight).march().all().fief(A), 9, "even if he has not moved");
}
