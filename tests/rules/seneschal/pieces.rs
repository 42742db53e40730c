//! Recruiting, elevating, dismissing, and what each difficulty allows.

use crate::scene::*;

#[test]
fn recruits_cost_what_they_did_in_1985() {
    let mut s = duel(Knight);
    let prices = [(Knight, 30), (Yeoman, 10), (Archer, 16), (Tower, 20), (Wizard, 50)];
    for ((kind, price), square) in prices.into_iter().zip(GRID.around(O)) {
        assert_eq!(s.buys(Do::Add(square, kind), price).who(square), Some((A, kind)));
    }
    s.refuses(A, Do::Add(at(-1, 0), Baron), NotForSale).refuses(
        A,
        Do::Add(at(-1, 0), Duke),
        NotForSale,
    );
}

#[test]
fn a_recruit_needs_free_country_beside_a_noble() {
    let add = Do::Add(at(1, 1), Yeoman);
    for terrain in Terrain::ALL {
        let fits = matches!(terrain, Land::Clear | Land::Stumps | Land::Forest);
        let refusal = duel(Duke).held(A, terrain, at(1, 1)).attempt(A, add).err();
        assert_eq!(refusal, (!fits).then_some(BadGroundToAdd));
    }
    duel(Archer).refuses(A, add, NoNobleNear);
    duel(Baron).refuses(A, Do::Add(at(2, 2), Yeoman), NoNobleNear).refuses(
        A,
        Do::Add(O, Yeoman),
        Occupied,
    );
    duel(Baron).piece(B, Yeoman, at(1, 1)).refuses(A, add, Occupied);
    duel(Baron).ablaze(at(1, 1)).refuses(A, add, Burning);
    duel(Baron).held(B, Land::Clear, at(1, 1)).refuses(A, add, RivalsLand);
    duel(Baron).held(A, Land::Clear, at(1, 1)).order(A, add);
}

#[test]
fn a_recruit_can_move_but_do_no_work_until_the_next_turn() {
    let (mut s, beyond) = (duel(Baron), at(2, 2));
    s.held(A, Land::Clear, beyond).land(Land::Forest, at(2, 1)).order(A, Do::Add(at(1, 1), Knight));
    let work = [
        Do::Add(beyond, Yeoman),
        Do::Chateau(beyond),
        Do::Plant(beyond),
        Do::Trees(at(2, 1)),
        Do::Fire(at(2, 1)),
        Do::Elevate(at(1, 1)),
    ];
    for command in work {
        s.refuses(A, command, Recruit);
    }
    s.send(at(1, 1), East, 1).next_turn().order(A, Do::Add(beyond, Yeoman));
}

#[test]
fn the_army_has_a_limit() {
    let mut s = duel(Baron);
    for x in 3..MAX_PIECES as u8 {
        s.piece(A, Yeoman, Square::new(x, 10));
    }
    s.order(A, Do::Add(at(1, 0), Yeoman)).refuses(A, Do::Add(at(0, 1), Yeoman), ArmyFull);
}

#[test]
fn nothing_is_bought_without_the_money() {
    let add = Do::Add(at(1, 0), Knight);
    let mut s = duel(Baron);
    s.purse(A, 29).refuses(A, add, TooDear(30));
    s.purse(A, -1).refuses(A, add, InDebt).send(O, East, 1);
    assert_eq!(s.purse(A, 30).order(A, add).ducats(A), 0);
}

fn court_of(kinds: &[Kind]) -> Scene {
    let mut s = duel(kinds[0]);
    for (x, &kind) in (0..).zip(kinds) {
        s.piece(A, kind, at(x, 0));
    }
    s
}

#[test]
fn two_knights_support_each_baron_and_two_barons_each_duke() {
    let cases: [(&[Kind], u8, Kind); 4] = [
        (&[Knight], 2, Baron),
        (&[Knight, Knight, Knight, Baron], 4, Baron),
        (&[Baron], 2, Duke),
        (&[Baron, Baron, Baron, Duke], 4, Duke),
    ];
    for (kinds, needed, title) in cases {
        let mut s = court_of(kinds);
        s.refuses(A, Do::Elevate(O), Unsupported(needed, kinds[0])).piece(A, kinds[0], at(0, 1));
        assert_eq!(s.buys(Do::Elevate(O), 0).who(O), Some((A, title)));
    }
}

#[test]
fn one_elevation_a_turn_and_a_title_outlasts_its_supporters() {
    let mut s = court_of(&[Knight, Knight, Baron, Knight, Knight]);
    s.order(A, Do::Elevate(O)).refuses(A, Do::Elevate(O), ElevatedAlready);
    s.next_turn().order(A, Do::Elevate(O)).edit(|stage| stage.vacate(at(2, 0))).next_turn();
    assert_eq!(s.refuses(A, Do::Elevate(O), CannotRise).who(O), Some((A, Duke)));
}

#[test]
fn a_lord_with_no_noble_may_knight_a_commoner() {
    assert_eq!(duel(Archer).buys(Do::Elevate(O), 30).who(O), Some((A, Knight)));
    court_of(&[Yeoman, Knight]).refuses(A, Do::Elevate(O), CannotRise);
    duel(Wizard).refuses(A, Do::Elevate(O), CannotRise);
}

#[test]
fn a_yeoman_builds_a_tower_for_the_difference_and_leaves_it_for_nothing() {
    let mut s = duel(Yeoman);
    assert_eq!(s.buys(Do::Siege(O), 10).who(O), Some((A, Tower)));
    assert_eq!(s.buys(Do::Siege(O), 0).who(O), Some((A, Yeoman)));
    duel(Archer).refuses(A, Do::Siege(O), NotYeomanOrTower);
}

#[test]
fn any_piece_but_the_last_can_be_dismissed() {
    let mut s = duel(Knight);
    assert_eq!(s.buys(Do::Dismiss(O), 0).who(O), None);
    s.refuses(A, Do::Dismiss(camp(A)), LastPiece);
}

#[test]
fn orders_are_for_ones_own_pieces_on_the_map_in_the_right_phase() {
    let mut s = duel(Knight);
    s.piece(B, Knight, at(1, 0)).refuses(A, Do::Guard(at(1, 0)), NotOwnPiece);
    s.refuses(A, Do::Dismiss(at(2, 0)), NotOwnPiece);
    for off in [Square::new(GRID.width, 0), Square::new(0, GRID.height)] {
        s.refuses(A, Do::Guard(off), OffMap).refuses(A, Do::GoTo(O, off), OffMap);
    }
    assert_eq!(s.view(B).check(Do::Guard(at(1, 0))), Err(WrongPhase));
    assert_eq!(s.game.command(Do::Offer(B)), Err(WrongPhase));
    assert_eq!(s.end_turn().game.command(Do::Guard(O)), Err(WrongPhase));
}

#[test]
fn difficulty_decides_what_is_in_play() {
    let gates = [
        (Do::Add(O, Tower), Rule::Urban, 2),
        (Do::Chateau(O), Rule::Urban, 2),
        (Do::Village, Rule::Urban, 2),
        (Do::Ramparts(O), Rule::Urban, 2),
        (Do::Siege(O), Rule::Urban, 2),
        (Do::Offer(B), Rule::Alliances, 3),
        (Do::Send(B, 1), Rule::Alliances, 3),
        (Do::Add(O, Wizard), Rule::Wizards, 4),
        (Do::Ambush(O), Rule::Figures, 6),
        (Do::Flank(O, O), Rule::Figures, 6),
        (Do::Place(Role::Guide, O), Rule::Figures, 6),
    ];
    for difficulty in 1..=5 {
        let s = Scene::new(&Setup { difficulty, figures: false, ..setup(3) });
        assert_eq!((s.game.phase(), s.view(A).figures_left()), (Phase::Seneschal, 0));
        for (command, rule, from) in gates {
            assert_eq!(s.view(A).check(command) == Err(NotInPlay(rule)), difficulty < from);
        }
    }
}

#[test]
fn computers_give_orders_first_at_difficulty_1_and_2() {
    for difficulty in 1..=5 {
        let mut setup = Setup { difficulty, figures: false, ..setup(4) };
        (setup.seats[A].human, setup.seats[C].human) = (false, false);
        let mut s = Scene::new(&setup);
        for lord in if difficulty <= 2 { [A, C, B, D] } else { [B, D, A, C] } {
            assert_eq!(s.game.acting(), Some(lord));
            s.advance();
        }
        assert_eq!(s.game.phase(), Phase::Marshall);
    }
}

#[test]
fn a_supporter_cannot_be_dismissed_from_under_a_title() {
    let mut s = court_of(&[Knight, Knight, Knight, Knight, Baron]);
    s.order(A, Do::Elevate(O)).refuses(A, Do::Dismiss(at(1, 0)), Unsupported(4, Knight));
    s.next_turn().order(A, Do::Elevate(O)).refuses(A, Do::Dismiss(at(4, 0)), Unsupported(2, Baron));
    s.order(A, Do::Dismiss(at(1, 0))).refuses(A, Do::Dismiss(at(2, 0)), Unsupported(2, Knight));
    // From the top down, anyone can go.
    for x in [0, 4, 2, 3] {
        s.order(A, Do::Dismiss(at(x, 0)));
    }
}

#[test]
fn a_new_siege_tower_waits_a_turn_however_it_was_made() {
    let mut bought = duel(Baron);
    bought.order(A, Do::Add(at(1, 0), Tower));
    let mut built = duel(Baron);
    built.piece(A, Yeoman, at(1, 0)).send(at(1, 0), East, 2).order(A, Do::Siege(at(1, 0)));
    for mut s in [bought, built] {
        assert!(!s.on(at(1, 0)).is_idle());
        s.refuses(A, Do::Move(at(1, 0), Path::straight(East, 1)), Recruit);
        s.refuses(A, Do::Flank(at(1, 0), at(5, 0)), Recruit);
        assert!(s.clone().next_turn().on(at(1, 0)).is_idle());
        s.order(A, Do::GoTo(at(1, 0), at(3, 0)));
        assert_eq!(s.next_turn().find(A, Tower), Some(at(1, 0)));
        assert_eq!(s.next_turn().find(A, Tower), Some(at(3, 0)));
    }
}

#[test]
fn a_noble_with_no_room_for_a_recruit_says_what_is_in_the_way() {
    let mut s = duel(Baron);
    s.land(Land::Mountain, at(1, 0)).held(B, Land::Forest, at(-1, 0));
    for square in GRID.around(O) {
        assert_eq!(s.view(A).obstacles_to_recruiting(O), None);
        let _ = s.attempt(A, Do::Add(square, Yeoman));
    }
    let expected = Obstacles::PIECES | Obstacles::MOUNTAINS | Obstacles::BORDER;
    for cursor in [O, at(1, 1)] {
        assert_eq!(s.view(A).obstacles_to_recruiting(cursor), Some(expected));
    }
}
