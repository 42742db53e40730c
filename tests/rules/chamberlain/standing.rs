//! Offers, breaches and trade that are decided on during orders.

use crate::scene::*;

fn offer(to: Lord) -> Decree {
    Decree::Parley(Some(Parley::Offer(to)))
}

fn allies() -> Scene {
    let mut s = Scene::new(&setup(4));
    s.ally(A, B);
    s
}

#[test]
fn an_offer_is_made_in_the_chamberlains_phase_and_the_last_word_counts() {
    let mut s = Scene::new(&setup(4));
    s.decrees(A, offer(B)).decrees(A, offer(C));
    assert_eq!((s.view(A).parley(), s.view(C).parley()), (Some(Parley::Offer(C)), None));
    s.refuses(A, Do::Offer(D), ParleyedAlready).part(C, Phase::Answers);
    assert_eq!(s.view(C).suitors().collect::<Vec<_>>(), [A]);
    assert!(s.view(B).suitors().is_empty() && s.view(A).parley().is_none());

    let mut s = Scene::new(&setup(4));
    s.decrees(A, offer(B)).decrees(A, Decree::Parley(None)).end_turn();
    assert!(s.facts(A).is_empty());
}

#[test]
fn a_breach_leaves_the_border_shut_for_that_turns_moves() {
    let mut s = allies();
    s.piece(A, Yeoman, O).held(B, Land::Clear, at(1, 0));
    s.decrees(A, Decree::Parley(Some(Parley::Break(B)))).send(O, East, 1).end_turn();
    assert_eq!(s.owner(at(1, 0)), Some(B));
    assert!(s.all().allies(A).is_empty() && s.facts(B) == [Fact::Broke { by: A, with: B }]);
}

#[test]
fn what_cannot_be_is_refused_at_once_but_a_rivals_purse_stays_secret() {
    let mut s = allies();
    assert_eq!(s.decree(A, offer(B)), Err(AlliedAlready));
    assert_eq!(s.decree(A, Decree::Parley(Some(Parley::Break(C)))), Err(NotAllied));
    assert_eq!(s.decree(A, Decree::Trade(C, 5)), Err(NotAllied));
    s.purse(C, 0).decrees(A, offer(C)).end_turn();
    assert_eq!(s.facts(A), [Fact::OfferFailed { by: A, to: C, poor: Some(C) }]);
    assert!(s.facts(C).iter().all(|fact| !fact.involves(A)));

    let mut s = Scene::new(&Setup { difficulty: 2, ..setup(4) });
    assert_eq!(s.decree(A, offer(B)), Err(NotInPlay(Rule::Alliances)));
}

#[test]
fn trade_stands_until_it_is_changed_or_the_alliance_ends() {
    let mut s = allies();
    s.decrees(A, Decree::Trade(B, 12));
    for _ in 0..3 {
        assert_eq!((s.next_turn().view(B).gift_from(A), s.view(A).accounts().1.sent), (12, 12));
    }
    assert_eq!(s.order(A, Do::Send(B, 3)).next_turn().view(B).gift_from(A), 3);
    assert_eq!(s.next_turn().view(B).gift_from(A), 12);
    s.part(A, Phase::Trade).game.decree(Decree::Trade(B, 7)).unwrap();
    assert_eq!(s.next_turn().view(B).gift_from(A), 7);
    s.order(B, Do::Break(A)).next_turn().ally(A, B);
    assert_eq!(s.next_turn().view(B).gift_from(A), 0);
}

#[test]
fn a_lord_sends_no_more_than_he_has_and_is_told() {
    for (purse, ducats) in [(5, 5), (-20, 0)] {
        let mut s = allies();
        s.decrees(A, Decree::Trade(B, 30)).purse(A, purse).end_turn();
        assert_eq!(s.view(B).gift_from(A), ducats);
        assert!(s.facts(A).contains(&Fact::TradeShort { from: A, to: B, ducats }));
    }
}
