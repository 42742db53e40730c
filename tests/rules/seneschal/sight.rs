//! Who sees what, and that nothing else gets through the fog.

use crate::scene::*;

/// Checks the reach of the piece on `O`, both as the turn begins and once pieces have moved.
#[track_caller]
fn assert_reach(s: &Scene, reach: u8) {
    for direction in Direction::ALL {
        let (near, far) = (out(direction, reach), out(direction, reach + 1));
        let mut s = s.clone();
        s.piece(B, Yeoman, near).piece(B, Yeoman, far);
        assert!(s.sees(A, near) && !s.sees(A, far), "{direction:?} at {reach}");
        let s = s.when(Scene::march, |s| s.who(O).is_some());
        assert!(s.sees(A, near) && !s.sees(A, far), "{direction:?} at {reach}, later");
    }
}

#[test]
fn yeomen_see_two_squares_nobles_six_and_all_farther_from_a_mountain() {
    for kind in Kind::ALL {
        let reach = match kind {
            Duke | Baron | Knight => 6,
            Yeoman => 2,
            _ => SIGHT[kind as usize],
        };
        assert_reach(&duel(kind), reach);
        assert_reach(duel(kind).land(Land::Mountain, O), reach + MOUNTAIN_SIGHT);
    }
}

#[test]
fn forest_hides_all_but_a_neighbour_and_blocks_no_line_of_sight() {
    assert_reach(duel(Knight).region(None, Land::Forest, 2), 1);
    assert_reach(duel(Knight).region(None, Land::Forest, 5), 6);
}

#[test]
fn the_last_of_a_full_army_sees_as_well_as_the_first() {
    let mut s = Scene::new(&setup(2));
    for x in 2..MAX_PIECES as u8 {
        s.piece(A, Yeoman, Square::new(x, 14));
    }
    assert_reach(s.piece(A, Knight, O), 6);
}

#[test]
fn only_a_human_novice_sees_every_piece() {
    for (level, human) in Level::ALL.into_iter().flat_map(|level| [(level, true), (level, false)]) {
        let mut setup = setup(2);
        setup.seats[A] = Seat { level, human, ..setup.seats[A] };
        let mut s = Scene::new(&setup);
        s.held(A, Land::Forest, O).piece(B, Knight, O);
        let shown = human && level == Level::Novice;
        assert_eq!((s.sees(A, O), s.march().sees(A, O)), (shown, shown));
        assert!(s.game.view(Viewer::Public).seen_at(O).is_none());
    }
}

#[test]
fn nothing_done_in_the_seneschals_phase_shows_more() {
    let mut s = duel(Knight);
    s.piece(B, Yeoman, at(7, 0)).land(Land::Forest, at(2, 0)).piece(B, Yeoman, at(2, 0));
    s.order(A, Do::Add(at(1, 0), Knight));
    assert!(!s.sees(A, at(7, 0)) && !s.sees(A, at(2, 0)) && !s.sees(B, at(1, 0)));
    assert!(!s.part(B, Phase::Seneschal).advance().sees(B, at(1, 0)));
    s.march();
    assert!(s.sees(A, at(7, 0)) && s.sees(A, at(2, 0)) && s.sees(B, at(1, 0)));
}

#[test]
fn using_a_square_that_an_unseen_piece_holds_reveals_it_and_costs_nothing() {
    let square = at(1, 1);
    let uses = [
        Do::Add(square, Yeoman),
        Do::Chateau(square),
        Do::Ramparts(square),
        Do::Village,
        Do::Fire(square),
    ];
    for command in uses {
        let mut s = duel(Baron);
        s.region(None, Land::Mountain, 2).held(B, Land::Village, O).piece(B, Baron, O);
        s.land(if command == Do::Fire(square) { Land::Forest } else { Land::Clear }, square);
        if command == Do::Village {
            s.held(B, Land::Chateau, at(1, 0));
        }
        s.purse(B, 100).piece(A, Baron, at(2, 2)).order(A, Do::Add(square, Archer));
        let ground = s.ground(square).0;
        s.game.restage().land(square, ground, Some(B));
        let found = Seen { lord: A, kind: Archer, square };
        assert_eq!(s.attempt(B, command), Ok(Outcome::Revealed(found)), "{command:?}");
        assert!(s.sees(B, square) && s.ducats(B) == 100 && s.owner(square) == Some(B));
    }
}

#[test]
fn a_path_tells_nothing_of_where_a_rival_has_gone() {
    let mut s = duel(Yeoman);
    s.land(Land::Forest, at(2, 1)).piece(B, Knight, at(2, 0));
    assert_eq!(s.step_cost(East), Some(2));
    s.send(at(2, 0), South, 1).march();
    assert_eq!((s.sees(A, at(2, 1)), s.step_cost(East)), (false, Some(1)));
}

#[test]
fn a_fight_is_told_to_its_lords_and_to_those_who_see_it() {
    let mut s = Scene::new(&setup(4));
    s.piece(A, Knight, O).piece(B, Yeoman, at(1, 0)).piece(C, Knight, at(7, 0)).piece(
        D,
        Knight,
        at(8, 0),
    );
    s.send(O, East, 1);
    let viewers = [A, B, C, D].map(Viewer::Lord).into_iter().chain([Viewer::Public]);
    for (viewer, told) in viewers.zip([true, true, true, false, false]) {
        s.viewer = viewer;
        let s = s.when(Scene::march, |s| s.find(B, Yeoman).is_none());
        assert_eq!(s.told(What::Captured), told, "{viewer:?}");
        assert!(!s.reported(D, What::Captured));
    }
}

#[test]
fn a_private_matter_is_not_told_to_an_onlooker() {
    let mut s = duel(Knight);
    s.piece(B, Knight, at(4, 0)).ablaze(at(1, 0)).send(O, East, 1).viewer = Viewer::Lord(B);
    assert!(!s.march().told(What::Toll) && s.reported(A, What::Toll) && !s.reported(B, What::Toll));
}

#[test]
fn a_rivals_standing_is_the_one_last_reported() {
    let mut s = duel(Baron);
    let before = s.view(B).standing(A);
    s.order(A, Do::Add(at(1, 0), Knight));
    assert_eq!((s.view(B).standing(A), s.view(B).muster(A)), (before, [0; 7]));
    assert_eq!(s.view(A).standing(A).ducats, before.ducats - 30);
    assert!(s.view(B).own_at(O).is_none());
}
