//! Alliances, trade and yielding.

use crate::scene::*;

fn realm(lords: u8) -> Scene {
    Scene::new(&setup(lords))
}

fn allies() -> Scene {
    let mut s = realm(3);
    s.ally(A, B);
    s
}

fn allied(s: &Scene, one: Lord, other: Lord) -> bool {
    s.all().allies(one).has(other) && s.all().allies(other).has(one)
}

#[test]
fn an_offer_is_private_and_answered_after_all_are_made() {
    let mut s = realm(4);
    s.order(A, Do::Offer(B)).part(B, Phase::Offers);
    assert!(s.view(B).suitors().is_empty() && !s.reported(B, What::Offered));
    s.order(C, Do::Offer(B)).part(B, Phase::Answers);
    assert_eq!(s.view(B).suitors().collect::<Vec<_>>(), [A, C]);
    s.refuses(B, Do::Accept(D), NoOffer).order(B, Do::Accept(A)).end_turn();
    assert!(allied(&s, A, B) && !allied(&s, C, B) && s.reported(C, What::Refused));
    assert_eq!(s.report(D).iter().map(|event| event.what).collect::<Vec<_>>(), [What::Allied]);
    s.order(D, Do::Offer(B)).refuses(B, Do::Accept(C), NoOffer);
}

#[test]
fn one_offer_or_breach_a_turn() {
    let mut s = allies();
    s.refuses(A, Do::Offer(A), NoSuchLord).refuses(A, Do::Offer(D), NoSuchLord);
    s.refuses(A, Do::Offer(B), AlliedAlready).refuses(A, Do::Break(C), NotAllied);
    assert!(!allied(s.order(A, Do::Break(B)), A, B));
    s.refuses(A, Do::Offer(C), ParleyedAlready).next_turn();
    s.order(A, Do::Offer(C)).refuses(A, Do::Offer(B), ParleyedAlready);
}

#[test]
fn both_need_more_than_one_ducat() {
    for lord in [A, B] {
        let mut s = realm(3);
        s.purse(lord, 1).refuses(A, Do::Offer(B), TooPoorToAlly(lord));
        s.purse(lord, 2).order(A, Do::Offer(B));
    }
}

#[test]
fn a_lord_has_two_allies_fewer_than_there_are_lords() {
    assert_eq!([1, 2, 3, 4, 5, 6].map(|lords| realm(lords).all().max_allies()), [0, 0, 1, 2, 3, 4]);
    allies().refuses(A, Do::Offer(C), TooManyAllies(A)).refuses(C, Do::Offer(B), TooManyAllies(B));
    let mut s = realm(3);
    s.order(A, Do::Offer(B)).order(C, Do::Offer(B)).order(B, Do::Accept(C));
    s.refuses(B, Do::Accept(A), TooManyAllies(B));
}

#[test]
fn the_newest_alliance_lapses_when_a_lord_falls() {
    let mut s = realm(4);
    s.ally(A, C).ally(A, B).piece(A, Knight, GRID.step(camp(D), South));
    let s =
        s.send(GRID.step(camp(D), South), North, 1).when(Scene::march, |s| s.told(What::Fallen));
    assert!(allied(&s, A, C) && !allied(&s, A, B) && s.reported(B, What::Lapsed));
}

#[test]
fn an_allys_land_is_closed() {
    let mut s = allies();
    s.piece(A, Knight, O).held(B, Land::Clear, at(1, 1));
    for command in [Do::Add(at(1, 1), Yeoman), Do::GoTo(O, at(1, 1)), Do::Flank(O, at(1, 1))] {
        s.refuses(A, command, AllysLand);
    }
    assert_eq!(s.send(O, SouthEast, 3).march().find(A, Knight), Some(O));
}

#[test]
fn a_piece_inside_walks_out_and_claims_nothing_there() {
    for kind in [Yeoman, Knight] {
        let mut s = allies();
        s.region(Some(B), Land::Clear, 1).piece(A, kind, O).send(O, East, 1).next_turn();
        assert_eq!(s.all().fief(A), 0);
        s.send(at(1, 0), East, 1).march();
        assert_eq!((s.owner(at(2, 0)), s.all().fief(B)), (Some(A), 9));
    }
}

#[test]
fn allies_do_not_fight_shoot_or_hinder() {
    let mut s = allies();
    s.piece(A, Knight, O).piece(B, Archer, at(1, 1));
    s.send(O, SouthEast, 1)
        .chance(Scene::march, 100, |s| s.who(O).is_some() && s.who(at(1, 1)).is_some());
    s.send(O, East, 8).chance(Scene::march, 100, |s| s.who(out(East, Knight.movement())).is_some());
}

#[test]
fn a_ducat_sent_is_worth_one_and_a_half_to_three_and_any_over_40_is_lost() {
    for (sent, least, most) in [(1, 2, 3), (10, 15, 30), (40, 60, 120), (50, 60, 120)] {
        let mut s = allies();
        assert_eq!(s.ducats(A) - s.order(A, Do::Send(B, sent)).ducats(A), i32::from(sent));
        let received = |s: Scene| s.view(B).accounts().0.received;
        let sums: Vec<i32> = s.trials(Scene::end_turn).map(received).collect();
        assert_eq!((sums.iter().min(), sums.iter().max()), (Some(&least), Some(&most)));
        let mean = f64::from(sums.iter().sum::<i32>()) / sums.len() as f64;
        assert!((mean / f64::from(least + most) - 0.5).abs() < 0.01, "{mean}");
        assert_eq!(u16::from(s.end_turn().view(B).gift_from(A)), sent.min(40));
        assert!(s.reported(B, What::Traded) && !s.reported(C, What::Traded));
        assert_eq!(s.end_turn().view(B).accounts().0.received, 0);
    }
}

#[test]
fn the_cap_of_40_is_shared_among_all_allies() {
    let mut s = Scene::new(&setup(4));
    s.ally(A, B).ally(A, C).order(A, Do::Send(B, 60)).order(A, Do::Send(C, 20)).end_turn();
    assert_eq!([B, C].map(|ally| s.view(ally).gift_from(A)), [30, 10]);
}

#[test]
fn a_sum_to_send_replaces_the_last_and_must_be_in_the_treasury() {
    let mut s = allies();
    s.purse(A, 30).refuses(A, Do::Send(C, 1), NotAllied).refuses(A, Do::Send(B, 31), TooDear(31));
    assert_eq!(s.order(A, Do::Send(B, 30)).order(A, Do::Send(B, 5)).ducats(A), 25);
}

#[test]
fn a_lord_yields_to_the_strongest_and_leaves_all_vacant() {
    let mut s = realm(3);
    s.held(C, Land::Town, O)
        .held(C, Land::Clear, at(1, 0))
        .figure(C, Role::Guide, at(1, 0))
        .ally(B, C);
    s.order(C, Do::Yield);
    assert!(s.view(A).suppliants().is_empty());
    s.refuses(A, Do::AcceptYield(B), NoOffer).order(A, Do::AcceptYield(C)).end_turn();
    assert_eq!([O, at(1, 0)].map(|at| s.ground(at)), [(Land::Town, None), (Land::Clear, None)]);
    assert!(!s.game.living().has(C) && s.who(camp(C)).is_none() && s.all().figures().is_empty());
    assert!(s.all().allies(B).is_empty());
}

#[test]
fn a_refused_offer_to_yield_must_wait() {
    realm(1).refuses(A, Do::Yield, NobodyToYieldTo);
    let mut s = realm(2);
    assert!(s.order(B, Do::Yield).next_turn().reported(B, What::NoQuarter));
    for _ in 1..YIELD_PAUSE {
        s.refuses(B, Do::Yield, YieldedLately).next_turn();
    }
    s.order(B, Do::Yield).order(A, Do::AcceptYield(B)).end_turn();
    assert_eq!((s.game.phase(), s.game.winner()), (Phase::Over, Some(A)));
}

#[test]
fn an_allys_walls_are_shut_even_to_a_tower_on_his_land() {
    let mut s = allies();
    s.held(B, Land::Clear, O).held(B, Land::Town, at(1, 0)).piece(A, Tower, O);
    assert_eq!(s.send(O, East, 1).march().find(A, Tower), Some(O));
}

#[test]
fn an_alliance_lapses_when_a_lord_yields() {
    let mut s = allies();
    assert!(!allied(s.order(C, Do::Yield).order(A, Do::AcceptYield(C)), A, B));
}
