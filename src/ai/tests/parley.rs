//! Alliances and trade.

use super::*;

/// Four lords with money, of whom the last leads. Instead the second is about to win if `menace`.
fn court(menace: bool, ally: Option<Lord>) -> Table {
    Table::scene(setup(4, 3), |stage| {
        if menace {
            endow(stage, RIVAL, 50);
        } else {
            endow(stage, Lord::Fourth, 20);
        }
        fill(stage, at(0, 15), 6, Terrain::Clear, ME);
        stage.piece(ME, Baron, at(0, 15));
        Lord::ALL[..4].iter().copied().for_each(|lord| stage.ducats(lord, 400));
        ally.into_iter().for_each(|ally| stage.ally(ME, ally));
    })
}

/// The turn in which the second lord becomes an ally, and sends what is given.
fn befriended(gift: u16) -> Table {
    let mut table = court(false, None);
    while table.game.acting() != Some(RIVAL) || table.game.phase() != Phase::Offers {
        table.game.advance(None);
    }
    table.game.command(Offer(ME)).unwrap();
    table.part(Phase::Answers);
    assert_eq!(table.part(Phase::Trade), [Send(RIVAL, 8)], "a poor lord begins with little");
    table.game.command(Send(ME, gift)).unwrap();
    table
}

/// Plays the first lord's Chamberlain's phase, with the second sending what is given if he can.
fn trade(table: &mut Table, gift: u16) -> Vec<Command> {
    let mut given = table.part(Phase::Offers);
    if table.view().allies(ME).has(RIVAL) {
        given.extend(table.part(Phase::Trade));
        table.game.command(Send(ME, gift)).unwrap();
    }
    given
}

#[test]
fn the_leader_is_dropped_and_refused_and_his_rival_is_courted() {
    let mut table = court(true, Some(RIVAL));
    assert_eq!(table.part(Phase::Offers), [Break(RIVAL)]);
    assert_eq!(table.minds[ME].reason(RIVAL), Some(Reason::NearVictory));
    assert_eq!(court(false, Some(RIVAL)).part(Phase::Offers), []);
    for (menace, answer) in [(true, &[][..]), (false, &[Accept(RIVAL)])] {
        let mut table = court(menace, None);
        let offers = table.part(Phase::Offers);
        assert!(!menace || matches!(offers[..], [Offer(lord)] if lord != RIVAL));
        table.game.command(Offer(ME)).unwrap();
        assert_eq!(table.part(Phase::Answers), answer);
    }
}

#[test]
fn trade_is_answered_in_kind() {
    for (gift, answer) in [(TRADE_CAP, TRADE_CAP), (20, 20), (2, 8)] {
        assert_eq!(trade(&mut befriended(gift), gift), [Send(RIVAL, answer)]);
    }
}

#[test]
fn a_mean_ally_is_dropped_and_not_soon_asked_again() {
    let mut table = befriended(0);
    let given: Vec<_> = (0..8).flat_map(|_| trade(&mut table, 0)).collect();
    assert_eq!(given[..3], [Send(RIVAL, 8); 3], "the first turn's wagons are not judged");
    assert_eq!(given[3], Break(RIVAL));
    assert!(!given.contains(&Offer(RIVAL)));
    assert_eq!(table.minds[ME].reason(RIVAL), Some(Reason::Miserly));
}

/// Has a lord give a command in his next part of the offers.
fn parley(table: &mut Table, lord: Lord, command: Command) {
    while table.game.acting() != Some(lord) || table.game.phase() != Phase::Offers {
        table.game.advance(None);
    }
    table.game.command(command).unwrap();
}

#[test]
fn a_new_alliance_wipes_out_old_slights() {
    let mut table = court(false, None);
    table.minds[ME].memory.dossiers[RIVAL].slights = 30;
    parley(&mut table, RIVAL, Offer(ME));
    assert_eq!(table.part(Phase::Answers), [Accept(RIVAL)]);
    table.part(Phase::Trade);
    assert!((0..4).flat_map(|_| trade(&mut table, 8)).all(|command| command != Break(RIVAL)));
}

#[test]
fn a_lord_who_broke_an_alliance_is_refused_long_afterwards() {
    let mut table = befriended(TRADE_CAP);
    parley(&mut table, RIVAL, Break(ME));
    for _ in 0..10 {
        assert!(!table.part(Phase::Offers).contains(&Offer(RIVAL)));
    }
    parley(&mut table, RIVAL, Offer(ME));
    assert_eq!(table.part(Phase::Answers), []);
    assert_eq!(table.minds[ME].reason(RIVAL), Some(Reason::Betrayed));
}

#[test]
fn he_allies_only_against_a_stronger_lord_and_parts_once_he_is_level() {
    let level = |ally: bool| {
        Table::scene(setup(4, 3), |stage| {
            for (row, lord) in (0..4).zip(Lord::ALL) {
                fill(stage, at(0, 11 * row), if lord == ME { 5 } else { 4 }, Terrain::Clear, lord);
                stage.ducats(lord, 50);
            }
            stage.piece(ME, Baron, HOME);
            if ally {
                stage.ally(ME, RIVAL);
            }
        })
    };
    let mut table = level(false);
    assert_eq!(table.part(Phase::Offers), []);
    table.game.command(Offer(ME)).unwrap();
    assert_eq!(table.part(Phase::Answers), []);
    assert_eq!(table.minds[ME].reason(RIVAL), Some(Reason::NoNeed));
    assert_eq!(level(true).part(Phase::Offers), [Break(RIVAL)]);
}

#[test]
fn an_alliance_that_would_leave_him_one_target_is_refused() {
    let mut table = court(false, Some(THIRD));
    parley(&mut table, RIVAL, Offer(ME));
    assert_eq!(table.part(Phase::Answers), []);
    assert_eq!(table.minds[ME].reason(RIVAL), Some(Reason::NoRing));
}

#[test]
fn no_lord_is_ever_left_as_the_only_target_of_two() {
    let mut alliances = 0;
    for seed in 0..6 {
        let mut table = Table::new(Setup { seed, size: 2, ..setup(4 + seed as u8 % 3, 3) });
        for turn in 1..20 {
            table.play_to(turn);
            let view = table.view();
            if view.living() == view.seated() {
                assert!(view.living().all(|lord| view.rivals(lord).len() >= 2));
                alliances += view.living().filter(|&lord| !view.allies(lord).is_empty()).count();
            }
        }
    }
    assert!(alliances > 20, "{alliances}");
}
