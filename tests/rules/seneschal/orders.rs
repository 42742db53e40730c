//! Go-to, reach and the standing orders.

use crate::scene::*;

fn way(s: &Scene, goal: Square) -> (Route, Vec<Square>) {
    let route = s.view(A).route(s.on(O), goal);
    let step = |at: &mut Square, direction| {
        *at = GRID.step(*at, direction);
        Some(*at)
    };
    let squares = route.steps().scan(O, step).collect();
    (route, squares)
}

#[test]
fn a_go_to_takes_the_short_way_and_the_turns_that_it_promised() {
    for direction in Direction::ALL {
        let (mut s, goal) = (duel(Yeoman), out(direction, 13));
        let (route, squares) = way(&s, goal);
        assert!(route.arrives && squares.len() == 13 && route.first_leg == Yeoman.movement());
        s.order(A, Do::GoTo(O, goal));
        for _ in 0..route.turns {
            assert_eq!(s.who(goal), None);
            s.next_turn();
        }
        assert!(s.on(goal).is_idle());
    }
}

#[test]
fn a_go_to_crosses_the_largest_and_roughest_worlds() {
    for (seed, mix) in (0..8).zip(Mix::ALL.into_iter().cycle()) {
        let mut s = Scene::new(&setup(1));
        s.game.begin(&Setup { seed, mix, size: 5, ..setup(1) });
        let start = s.all().start(A);
        let goal = s.all().grid().shift(start, 60, 33);
        s.order(A, Do::GoTo(start, goal));
        assert!((0..30).any(|_| s.next_turn().who(goal).is_some()), "seed {seed}");
    }
}

#[test]
fn a_way_goes_round_mountains_fire_walls_friends_and_rivals() {
    let obstacles: [fn(&mut Scene) -> &mut Scene; 5] = [
        |s| s.land(Land::Mountain, at(2, 0)),
        |s| s.ablaze(at(2, 0)).land(Land::Forest, at(2, 1)).land(Land::Forest, at(2, -1)),
        |s| s.held(B, Land::Rampart, at(2, 0)),
        |s| s.piece(A, Yeoman, at(2, 0)),
        |s| s.piece(B, Yeoman, at(2, 0)),
    ];
    assert!(way(&duel(Knight), at(4, 0)).1.contains(&at(2, 0)));
    for obstacle in obstacles {
        let (route, squares) = way(obstacle(&mut duel(Knight)), at(4, 0));
        assert!(route.arrives && squares.last() == Some(&at(4, 0)) && !squares.contains(&at(2, 0)));
    }
}

#[test]
fn a_shut_goal_is_approached_and_then_given_up() {
    let mut s = duel(Knight);
    let (route, squares) = way(s.held(B, Land::Town, at(4, 0)), at(4, 0));
    assert!(!route.arrives && squares.last() == Some(&at(3, 0)));
    s.order(A, Do::GoTo(O, at(4, 0))).next_turn();
    assert!(s.on(at(3, 0)).is_idle() && s.reported(A, What::Finished));
    s.refuses(A, Do::GoTo(at(3, 0), at(4, 0)), NoWay);
}

#[test]
fn a_way_into_a_town_leads_through_ones_own_village() {
    let mut s = duel(Knight);
    let (route, squares) =
        way(s.held(B, Land::Town, at(3, 0)).held(A, Land::Village, at(4, 0)), at(3, 0));
    assert!(route.arrives && squares.ends_with(&[at(4, 0), at(3, 0)]));
}

#[test]
fn a_piece_that_changes_kind_plans_afresh() {
    let mut s = duel(Yeoman);
    s.held(B, Land::Town, at(2, 0)).order(A, Do::GoTo(O, at(2, 0)));
    assert_eq!(s.on(O).path.len(), 1);
    assert_eq!(s.order(A, Do::Siege(O)).next_turn().on(O).path.len(), 2);
    assert_eq!(s.order(A, Do::Siege(O)).on(O).path.len(), 1);
}

#[test]
fn a_way_that_a_later_order_blocks_is_planned_again() {
    let mut s = duel(Knight);
    s.order(A, Do::GoTo(O, at(3, 0))).order(A, Do::Add(at(1, 0), Yeoman)).march();
    assert_eq!(s.find(A, Knight), Some(at(3, 0)));
}

#[test]
fn a_traveller_stops_for_a_new_rival_and_after_a_fight() {
    let (mut s, reach) = (duel(Yeoman), Yeoman.movement());
    s.piece(B, Tower, out(East, reach + 2)).order(A, Do::GoTo(O, at(20, 0))).next_turn();
    assert!(s.on(out(East, reach)).is_idle() && s.reported(A, What::Alerted));
    let mut s = duel(Knight);
    s.piece(B, Tower, at(1, 0)).order(A, Do::GoTo(O, at(1, 0)));
    assert!(s.when(Scene::next_turn, |s| s.told(What::Repelled)).on(O).is_idle());
}

#[test]
fn a_guard_wakes_for_a_new_rival_within_four_squares() {
    for direction in Direction::ALL {
        let mut s = duel(Knight);
        s.piece(B, Yeoman, out(direction, 6)).order(A, Do::Guard(O));
        for (from, order) in [(6, Order::Guard), (5, Order::Idle)] {
            s.send(out(direction, from), direction.turned(4), 1).next_turn();
            assert_eq!(s.on(O).order, order);
        }
        assert_eq!(s.order(A, Do::Guard(O)).next_turn().on(O).order, Order::Guard);
        assert!(s.order(A, Do::Cancel(O)).on(O).is_idle());
    }
}

#[test]
fn the_reach_shown_is_where_the_piece_can_go() {
    let mut s = duel(Yeoman);
    s.land(Land::Mountain, at(1, 1)).land(Land::Forest, at(2, 0)).land(Land::Forest, at(2, 1));
    s.held(B, Land::Rampart, at(0, 2)).piece(B, Tower, at(-2, -2)).piece(A, Tower, at(0, -1));
    let survey = s.view(A).survey(s.on(O));
    for goal in GRID.within(O, 9).filter(|&goal| ![O, at(-2, -2), at(0, -1)].contains(&goal)) {
        let mut s = s.clone();
        let arrived = s.attempt(A, Do::GoTo(O, goal)).is_ok() && s.march().who(goal).is_some();
        assert_eq!(survey.reaches(GRID, goal), arrived, "{goal:?}");
    }
    assert!(survey.reaches(GRID, at(-2, -2)) && !survey.reaches(GRID, at(0, -1)));
    let steps = s.view(A).steps_within_reach(s.on(O), Path::straight(East, 8));
    assert_eq!(s.send(O, East, 8).march().find(A, Yeoman), Some(out(East, steps)));
}
