//! A go-to that is aimed at a rival, and orders that cannot be carried out.

use crate::scene::*;

fn fought(s: &Scene) -> bool {
    s.told(What::Captured) || s.told(What::Repelled)
}

/// A knight sent against a rival three squares to his east.
fn hunt(quarry: Kind) -> Scene {
    let mut s = duel(Knight);
    s.piece(B, quarry, at(3, 0)).order(A, Do::GoTo(O, at(3, 0)));
    s
}

fn seen(kind: Kind, square: Square) -> Seen {
    Seen { lord: A, kind, square }
}

#[test]
fn a_quarry_is_caught_whichever_way_he_runs() {
    assert_eq!(hunt(Yeoman).view(A).quarry(hunt(Yeoman).on(O)).map(|seen| seen.lord), Some(B));
    for direction in [North, NorthEast, SouthEast, South, SouthWest] {
        let mut s = hunt(Yeoman);
        s.send(at(3, 0), direction, 2);
        assert!(s.trials(Scene::march).take(100).all(|s| fought(&s)), "{direction:?}");
    }
}

#[test]
fn a_miss_is_reported_and_the_chase_goes_on_next_turn() {
    let mut s = hunt(Archer);
    s.edit(|stage| stage.piece(A, Baron, O)).order(A, Do::GoTo(O, at(3, 0)));
    s.send(at(3, 0), East, 6).next_turn();
    let quarry = Party { lord: B, kind: Archer };
    assert_eq!(s.facts(A), [Fact::Missed { piece: seen(Baron, at(6, 0)), quarry, follows: true }]);
    assert!(s.facts(B).is_empty());
    assert_eq!(s.on(at(6, 0)).order, Order::GoTo(at(9, 0)));
    s.when(Scene::march, fought);
}

#[test]
fn a_quarry_who_slips_into_a_wood_is_lost_and_betrays_nothing() {
    let mut s = duel(Yeoman);
    s.piece(A, Knight, at(0, 3)).piece(B, Knight, at(6, 0));
    for y in 1..=4 {
        s.land(Land::Forest, at(6, -y));
    }
    s.order(A, Do::GoTo(O, at(6, 0))).send(at(6, 0), North, 4).next_turn();
    let piece = seen(Yeoman, at(4, 0));
    let quarry = Party { lord: B, kind: Knight };
    assert_eq!(s.facts(A), [Fact::Missed { piece, quarry, follows: false }]);
    assert!(s.on(at(4, 0)).is_idle());
}

#[test]
fn an_order_to_enter_a_building_does_not_follow_its_garrison() {
    let mut s = duel(Tower);
    s.held(B, Land::Town, at(1, 0)).piece(B, Yeoman, at(1, 0)).order(A, Do::GoTo(O, at(1, 0)));
    assert_eq!(s.view(A).quarry(s.on(O)), None);
    s.send(at(1, 0), North, 1);
    s.when(Scene::march, |s| s.owner(at(1, 0)) == Some(A) && !fought(s));
}

#[test]
fn a_move_that_is_blocked_is_reported_with_its_cause() {
    type Staging = fn(&mut Scene) -> &mut Scene;
    let obstacles: [(Staging, Obstacles); 3] = [
        (|s| s.piece(A, Yeoman, at(2, 0)), Obstacles::PIECES),
        (|s| s.held(C, Land::Rampart, at(2, 0)), Obstacles::BUILDINGS),
        (|s| s.held(B, Land::Clear, at(2, 0)), Obstacles::BORDER),
    ];
    for (obstacle, by) in obstacles {
        let mut s = Scene::new(&setup(3));
        obstacle(s.ally(A, B).piece(A, Knight, O)).send(O, East, 4).march();
        assert_eq!(s.facts(A), [Fact::Blocked { piece: seen(Knight, at(1, 0)), by }]);
    }
    // Running out of movement is no news.
    assert!(duel(Yeoman).piece(A, Yeoman, at(5, 0)).send(O, East, 8).march().facts(A).is_empty());
}

#[test]
fn travellers_who_block_each_other_ask_for_orders() {
    let mut s = duel(Yeoman);
    s.region(Some(B), Land::Rampart, 2).land(Land::Clear, O);
    for x in [-1, 1] {
        s.land(Land::Clear, at(x, 0));
    }
    s.piece(A, Yeoman, at(1, 0)).order(A, Do::GoTo(O, at(-1, 0)));
    s.order(A, Do::GoTo(at(1, 0), O)).order(A, Do::GoTo(O, at(1, 0))).next_turn();
    assert!(s.on(O).is_idle() && s.on(at(1, 0)).is_idle());
    assert_eq!(s.facts(A).iter().filter(|fact| matches!(fact, Fact::Blocked { .. })).count(), 2);
}
