//! The account of land won and lost.

use crate::chaos::Chaos;
use crate::scene::*;

#[test]
fn it_says_who_took_which_squares_from_whom_until_the_next_moves() {
    let mut s = duel(Yeoman);
    s.held(B, Land::Clear, at(2, 0)).held(A, Land::Clear, at(3, 0)).send(O, East, 3).next_turn();
    let change = |x, from| LandChange { square: at(x, 0), from, to: Some(A) };
    assert_eq!(s.all().land_changes().collect::<Vec<_>>(), [change(1, None), change(2, Some(B))]);
    assert_eq!([None, Some(B)].map(|from| s.all().taken(Some(A), from)), [1, 1]);
    assert_eq!(s.all().taken(Some(B), Some(A)), 0);
    s.march();
    assert_eq!((s.all().land_changes().count(), s.all().taken(Some(A), None)), (0, 0));
}

#[test]
fn it_agrees_with_the_maps_before_and_after() {
    let mut listed = 0;
    for seed in 0..20 {
        let mut chaos = Chaos { homage: seed % 2 == 0, ..Chaos::new(seed) };
        let mut game = chaos.game();
        let mut start = game.clone();
        while game.turn() < 12 && game.phase() != Phase::Over {
            chaos.play(&mut game, 1);
            if game.phase() == Phase::Marshall {
                start = game.clone();
            }
            if game.phase() == Phase::Status && game.living() == start.living() {
                listed += compare(&start.view(Viewer::Public), &game.view(Viewer::Public));
            }
        }
    }
    assert!(listed > 1000, "{listed}");
}

/// Returns how many squares were listed.
fn compare(before: &View, after: &View) -> usize {
    for lord in after.living() {
        let holders = Lord::ALL.map(Some).into_iter().chain([None]);
        let net = |other| {
            i32::from(after.taken(Some(lord), other)) - i32::from(after.taken(other, Some(lord)))
        };
        let growth = i32::from(after.fief(lord)) - i32::from(before.fief(lord));
        assert_eq!(holders.map(net).sum::<i32>(), growth);
    }
    let is_human = |lord: Option<Lord>| lord.is_some_and(|lord| after.setup().seats[lord].human);
    let changes: Vec<_> = after.land_changes().collect();
    for square in (0..after.grid().area()).map(|index| after.grid().square(index)) {
        let (from, to) = (before.tile(square).owner(), after.tile(square).owner());
        let entries: Vec<_> = changes.iter().filter(|change| change.square == square).collect();
        if from != to && is_human(from) {
            assert_eq!(entries, [&LandChange { square, from, to }]);
        } else if from != to && is_human(to) {
            assert_eq!(entries.iter().map(|change| change.to).collect::<Vec<_>>(), [to]);
        } else if is_human(from) {
            assert!(entries.is_empty());
        }
    }
    changes.len()
}
