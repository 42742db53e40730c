//! A lord acts on what he sees, and on nothing else.

use super::*;

/// Moves the rivals that `pick` chooses to the far side of the world, where the first lord cannot
/// see them, and changes every die to come. Returns how many it moved.
fn spirit_away(table: &mut Table, pick: impl Fn(&View, Square) -> bool) -> usize {
    let (view, all) = (table.view(), table.game.view(Viewer::Spectator));
    let is_remote = |square: &Square| {
        let town = view.chateau(ME).unwrap_or(view.start(ME));
        let mut watchers = view.pieces().map(|piece| piece.square).chain([town]);
        all.seen_at(*square).is_none() && watchers.all(|mine| GRID.distance(mine, *square) > 9)
    };
    let refuges = (0..GRID.area()).step_by(3).map(|index| GRID.square(index)).filter(is_remote);
    let rivals = view.living().without(ME).flat_map(|lord| all.seen(lord));
    let moves: Vec<_> = rivals.filter(|piece| pick(&view, piece.square)).zip(refuges).collect();
    let mut stage = table.game.restage();
    for &(piece, refuge) in &moves {
        stage.vacate(piece.square);
        stage.piece(piece.lord, if piece.kind == Yeoman { Archer } else { piece.kind }, refuge);
    }
    stage.luck(moves.len() as u32);
    stage.open();
    moves.len()
}

#[test]
fn worlds_that_differ_only_in_hidden_facts_give_the_same_commands() {
    let (mut hidden, mut swayed) = (0, 0);
    for seed in 0..12 {
        let (skill, mix) = (Skill::ALL[seed % 3], Mix::ALL[seed % 4]);
        let mut table = Table::new(Setup { seed: seed as u32, skill, mix, ..setup(4, 5) });
        for turn in [4, 9, 14] {
            table.play_to(turn);
            let (mut plain, mut altered, mut control) =
                (table.clone(), table.clone(), table.clone());
            spirit_away(&mut plain, |_, _| false);
            // To build on an unseen piece reveals it, by the rules, so those by the town stay.
            hidden += spirit_away(&mut altered, |view, square| {
                let by_town = view.chateau(ME).is_some_and(|town| GRID.distance(town, square) <= 4);
                // So do those in a fire, as everyone sees who holds a burning square.
                view.seen_at(square).is_none() && !by_town && !view.tile(square).is_burning()
            });
            spirit_away(&mut control, |view, square| view.seen_at(square).is_some());
            let orders = plain.orders();
            assert_eq!(orders, altered.orders(), "seed {seed}, turn {turn}");
            assert_eq!(plain.minds[ME], altered.minds[ME]);
            swayed += usize::from(orders != control.orders());
        }
    }
    assert!(hidden > 1000, "only {hidden} hidden pieces were moved");
    assert!(swayed > 12, "pieces in sight changed the orders only {swayed} times");
}

#[test]
fn a_rivals_secret_orders_change_nothing() {
    let mut setup = Setup { seed: 3, ..setup(2, 2) };
    setup.seats[ME].human = true;
    setup.seats[ME].level = crate::rules::Level::Master;
    let mut busy = Table::new(setup);
    busy.play_to(15);
    let mut idle = busy.clone();
    let (view, mut moved) = (idle.game.view(Viewer::Lord(RIVAL)), 0);
    let squares: Vec<_> = view.pieces().map(|piece| piece.square).collect();
    for square in squares {
        moved += usize::from(busy.game.command(GoTo(square, HOME)).is_ok());
    }
    assert!(moved > 10);
    assert_eq!(busy.orders(), idle.orders());
}

#[test]
fn a_piece_remembered_in_one_place_is_attacked_from_afar() {
    let mut table = Table::scene(setup(2, 1), |stage| {
        stage.piece(ME, Baron, at(0, 5));
        stage.piece(ME, Yeoman, HOME);
        stage.piece(RIVAL, Archer, at(2, 0));
        fill(stage, at(-1, 0), 3, Terrain::Clear, ME);
        stage.ducats(RIVAL, 500);
    });
    let mut stranger = table.clone();
    assert!(!way(&stranger.orders(), HOME).contains(&at(2, 0)), "it will have moved on");
    table.minds[ME] = stranger.minds[ME];
    table.minds[ME].memory.dossiers[RIVAL].stillness = 60;
    assert!(way(&table.orders(), HOME).contains(&at(2, 0)), "it stood there last turn too");
}
