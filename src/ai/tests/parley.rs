//! Alliances and trade.

use super::*;

/// Three lords with money. The second is about to win if `menace`, and the first has an `ally`.
fn court(menace: bool, ally: Option<Lord>) -> Table {
    Table::scene(setup(3, 3), |stage| {
        for index in 0..if menace { GRID.area() * 3 / 5 } else { 0 } {
            stage.land(GRID.square(index), Terrain::Clear, Some(RIVAL));
        }
        fill(stage, at(0, 15), 6, Terrain::Clear, ME);
        stage.piece(ME, Baron, at(0, 15));
        [ME, RIVAL, THIRD].into_iter().for_each(|lord| stage.ducats(lord, 400));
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
    assert_eq!(table.part(Phase::Trade), [Send(RIVAL, TRADE_CAP)], "a new ally is trusted");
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
    assert_eq!(court(true, Some(RIVAL)).part(Phase::Offers), [Break(RIVAL)]);
    assert_eq!(court(false, Some(RIVAL)).part(Phase::Offers), []);
    for (menace, answer) in [(true, &[][..]), (false, &[Accept(RIVAL)])] {
        let mut table = court(menace, None);
        let offers = table.part(Phase::Offers);
        assert!(!menace || offers == [Offer(THIRD)]);
        table.game.command(Offer(ME)).unwrap();
        assert_eq!(table.part(Phase::Answers), answer);
    }
}

#[test]
fn trade_is_answered_in_kind() {
    for (gift, answer) in [(TRADE_CAP, TRADE_CAP), (20, 33)] {
        assert_eq!(trade(&mut befriended(gift), gift), [Send(RIVAL, answer)]);
    }
}

#[test]
fn a_mean_ally_is_dropped_and_not_soon_asked_again() {
    let mut table = befriended(0);
    let given: Vec<_> = (0..8).flat_map(|_| trade(&mut table, 0)).collect();
    assert_eq!(given[..3], [Send(RIVAL, 8), Send(RIVAL, 8), Break(RIVAL)]);
    assert!(!given.contains(&Offer(RIVAL)));
}
