//! Where pieces go to claim land.

use super::*;

/// A world that is all the first lord's, but for what `set` changes.
fn at_home(set: impl FnOnce(&mut Stage)) -> Table {
    Table::scene(setup(2, 1), |stage| {
        fill(stage, HOME, 10, Terrain::Clear, ME);
        for corner in [at(-10, -10), at(-10, 10), at(10, -10), at(10, 10)] {
            fill(stage, corner, 10, Terrain::Clear, ME);
        }
        stage.piece(ME, Baron, at(-9, -9));
        set(stage);
    })
}

#[test]
fn a_path_is_chosen_for_all_its_steps_and_not_for_the_first() {
    let trail = [at(2, 0), at(3, 1), at(4, 1)];
    let mut table = at_home(|stage| {
        stage.piece(ME, Yeoman, HOME);
        stage.land(at(-1, 0), Terrain::Clear, Some(RIVAL));
        trail.iter().for_each(|&square| stage.land(square, Terrain::Clear, Some(RIVAL)));
    });
    assert_eq!(way(&table.orders(), HOME)[1..], trail);
}

#[test]
fn a_piece_with_nothing_to_claim_makes_for_open_ground_before_mountains() {
    for side in [-1, 1] {
        let mut table = at_home(|stage| {
            stage.piece(ME, Yeoman, HOME);
            fill(stage, at(10 * side, 0), 4, Terrain::Clear, RIVAL);
            fill(stage, at(-9 * side, 0), 4, Terrain::Mountain, RIVAL);
        });
        let end = way(&table.orders(), HOME)[3];
        assert_eq!(GRID.offset(HOME, end).0, 4 * side);
    }
}

#[test]
fn among_several_lords_he_keeps_to_his_front_and_in_a_duel_he_raids_farther() {
    let facing = |others| {
        let mut style = Style::of(Skill::Hard);
        style.face(others);
        (style.weight(Knob::Homing), style.weight(Knob::Call))
    };
    let [duel, three, crowd] = [1, 2, 3].map(facing);
    assert!(duel.0 == 0 && three.0 > 0 && crowd.0 > three.0);
    assert!(duel.1 > three.1 && three.1 > crowd.1);
    assert_eq!(facing(5), crowd);
}

#[test]
fn no_two_pieces_are_sent_to_claim_the_same_square() {
    let starts = [at(0, -1), HOME, at(0, 1), at(-1, 0)];
    let mut table = at_home(|stage| {
        fill(stage, at(5, 0), 4, Terrain::Clear, RIVAL);
        starts.iter().for_each(|&start| stage.piece(ME, Yeoman, start));
    });
    let orders = table.orders();
    let steps = starts.iter().flat_map(|&start| way(&orders, start));
    let claims: Vec<_> =
        steps.filter(|&square| table.view().tile(square).is_held_by(RIVAL)).collect();
    let distinct: std::collections::HashSet<_> = claims.iter().collect();
    assert!(claims.len() >= 14 && distinct.len() == claims.len(), "{claims:?}");
}

#[test]
fn under_homage_the_edge_of_a_rivals_fief_is_peeled_and_its_midst_left_alone() {
    let depth = |homage| {
        let mut table = at_home(|stage| {
            stage.variants(crate::rules::Variants::NONE.with_homage(homage));
            fill(stage, at(8, 0), 7, Terrain::Clear, RIVAL);
            stage.piece(ME, Yeoman, HOME);
        });
        way(&table.orders(), HOME).last().unwrap().x - HOME.x
    };
    assert_eq!((depth(false), depth(true)), (4, 2));
}

#[test]
fn paths_and_sieges_cross_the_edge_and_the_corner_is_a_square_like_any_other() {
    let start = Square::new(GRID.width - 6, GRID.height - 2);
    let mut table = Table::scene(setup(2, 2), |stage| {
        town(stage, Square::new(0, 0), RIVAL);
        fill(stage, HOME, 7, Terrain::Clear, ME);
        stage.piece(ME, Baron, HOME);
        stage.piece(ME, Yeoman, start);
    });
    let end = *way(&table.orders(), start).last().unwrap();
    assert_eq!(table.aim(), Aim::Raid);
    assert_eq!(GRID.distance(end, Square::new(0, 0)), 2, "he stops at the wall");
}

#[test]
fn a_lord_lets_the_session_listen_as_he_thinks_and_plays_the_same() {
    let mut table = Table::new(setup(2, 1));
    table.play_to(12);
    let mut quiet = table.clone();
    let mut polls = 0;
    table.minds[ME].act_polled(&mut table.game.court().unwrap(), &mut || polls += 1);
    quiet.minds[ME].act(&mut quiet.game.court().unwrap());
    assert!((5..60).contains(&polls), "{polls}");
    assert_eq!(table.minds[ME], quiet.minds[ME]);
}

#[test]
fn no_two_friends_are_sent_to_wait_for_each_other() {
    let mut waits = 0;
    for seed in 0..4 {
        let mut table =
            Table::new(Setup { seed, mix: Mix::Alpine, skill: Skill::Fair, ..setup(4, 1) });
        while table.game.turn() < 15 {
            let first_step = |order| match order {
                Move(from, mut path) => Some((from, GRID.step(from, Iterator::next(&mut path)?))),
                _ => None,
            };
            let steps: Vec<_> = table.advance().into_iter().filter_map(first_step).collect();
            for &(from, to) in &steps {
                waits += steps.iter().filter(|step| step.0 == to).count();
                assert!(!steps.contains(&(to, from)), "seed {seed}: {from:?} and {to:?}");
            }
        }
    }
    assert!(waits > 20, "{waits}");
}

#[test]
fn a_piece_that_an_allys_land_shuts_in_is_dismissed() {
    for (radius, is_dismissed) in [(0, true), (3, false)] {
        let mut table = Table::scene(setup(3, 3), |stage| {
            fill(stage, at(-12, 0), 5, Terrain::Clear, ME);
            stage.piece(ME, Baron, at(-12, 0));
            fill(stage, HOME, 5, Terrain::Clear, RIVAL);
            fill(stage, HOME, radius, Terrain::Clear, ME);
            stage.piece(ME, Yeoman, HOME);
            stage.ally(ME, RIVAL);
        });
        assert_eq!(table.orders().contains(&Dismiss(HOME)), is_dismissed);
    }
}
