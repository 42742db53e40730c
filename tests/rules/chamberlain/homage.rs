//! Homage, the optional rule by which a fief takes in what it nearly surrounds.

use crate::chaos::Chaos;
use crate::scene::*;

/// Three lords with homage, the first holding so many of the squares around [`O`].
fn ringed(neighbours: usize) -> Scene {
    let mut s = Scene::new(&setup(3));
    s.edit(|stage| stage.variants(Variants::NONE.with_homage(true)));
    for square in GRID.around(O).into_iter().take(neighbours) {
        s.held(A, Land::Clear, square);
    }
    s
}

#[test]
fn five_neighbours_of_eight_take_a_square_of_any_country() {
    for terrain in Terrain::ALL {
        let expected = if terrain.is_urban() { B } else { A };
        assert_eq!(ringed(5).held(B, terrain, O).end_turn().owner(O), Some(expected));
    }
    assert_eq!(ringed(4).end_turn().owner(O), None);
    assert_eq!(ringed(8).edit(|stage| stage.variants(Variants::NONE)).end_turn().owner(O), None);
}

#[test]
fn both_lords_are_told_and_the_square_produces_at_once() {
    let mut s = ringed(8);
    s.held(B, Land::Clear, O).end_turn();
    assert!(s.facts(A).contains(&Fact::HomageWon { lord: A, squares: 1 }));
    assert!(s.facts(B).contains(&Fact::HomageLost { lord: B, squares: 1 }));
    assert_eq!(s.view(A).accounts().0.produced, 9);
}

#[test]
fn a_piece_or_an_alliance_holds_a_square_back_only_while_it_lasts() {
    let mut s = ringed(8);
    s.held(B, Land::Clear, O).piece(B, Yeoman, O).next_turn().next_turn();
    assert_eq!(s.owner(O), Some(B));
    assert_eq!(s.order(B, Do::Dismiss(O)).end_turn().owner(O), Some(A));

    let mut s = ringed(8);
    s.held(B, Land::Clear, O).ally(A, B).next_turn().next_turn();
    assert_eq!(s.owner(O), Some(B));
    assert_eq!(s.order(A, Do::Break(B)).end_turn().owner(O), Some(A));
}

#[test]
fn it_does_not_betray_an_ambush() {
    let mut s = ringed(8);
    s.land(Land::Forest, O).piece(B, Yeoman, O).order(B, Do::Ambush(O)).end_turn();
    assert_eq!((s.owner(O), s.who(O)), (Some(A), Some((B, Yeoman))));
}

/// The rule as it is written, applied to one square with no short cut.
fn owner_after(view: &View, square: Square) -> Option<Lord> {
    let tile = view.tile(square);
    let held = view.own_at(square).is_some_and(|piece| !piece.is_in_ambush());
    let around = view.grid().around(square);
    let takes = |&lord: &Lord| {
        around.iter().filter(|&&at| view.tile(at).is_held_by(lord)).count() >= 5
            && !tile.owner().is_some_and(|owner| view.allies(lord).has(owner))
    };
    let free = !held && !tile.terrain().is_urban() && !tile.is_burning();
    view.living().find(takes).filter(|_| free).or(tile.owner())
}

#[test]
fn looking_only_near_changes_finds_all_that_looking_everywhere_would() {
    let mut gone_over = 0;
    for seed in 0..25 {
        let mut chaos = Chaos { homage: true, ..Chaos::new(seed) };
        let mut game = chaos.game();
        while game.turn() < 15 && game.phase() != Phase::Over {
            let before = game.clone();
            chaos.play(&mut game, 1);
            let view = before.view(Viewer::Spectator);
            // A flanker comes on, and claims, between the two maps that are compared.
            let is_away = |lord| {
                let own = before.view(Viewer::Lord(lord));
                (0..MAX_PIECES).any(|place| own.piece(place).is_some_and(Piece::is_away))
            };
            if before.phase() != Phase::Production || before.living().any(is_away) {
                continue;
            }
            for square in (0..view.grid().area()).map(|index| view.grid().square(index)) {
                let owner = game.view(Viewer::Public).tile(square).owner();
                assert_eq!(owner, owner_after(&view, square), "seed {seed}, {square:?}");
                gone_over += u32::from(owner != view.tile(square).owner());
            }
        }
    }
    assert!(gone_over > 500, "{gone_over}");
}
