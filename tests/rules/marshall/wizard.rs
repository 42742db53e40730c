//! A wizard's will and his spell.

use crate::scene::*;

/// A wizard on an island in a rival's ramparts, who cannot wander from `O`.
fn penned(lords: u8) -> Scene {
    let mut s = Scene::new(&setup(lords));
    s.region(Some(Lord::ALL[usize::from(lords - 1)]), Land::Rampart, 1);
    s.land(Land::Clear, O).piece(A, Wizard, O);
    s
}

fn held(s: &Scene) -> bool {
    s.event(What::Spell).unwrap().amount > 0
}

#[test]
fn he_obeys_only_when_he_likes_and_ignores_the_ground() {
    let (mut s, reach) = (duel(Wizard), Wizard.movement());
    s.region(None, Land::Mountain, 8).send(O, SouthEast, 8);
    s.chance(Scene::march, WIZARD_OBEYS, |s| {
        let end = s.find(A, Wizard).unwrap();
        assert!(s.told(What::Wilful) || end == out(SouthEast, reach));
        assert_eq!(s.owner(end), Some(A));
        !s.told(What::Wilful)
    });
    duel(Wizard).chance(Scene::march, WIZARD_OBEYS, |s| s.find(A, Wizard) == Some(O));
}

#[test]
fn he_never_attacks_what_he_can_see() {
    let mut s = duel(Wizard);
    s.piece(B, Yeoman, at(2, 0)).send(O, East, 3);
    s.chance(Scene::march, 0, |s| s.told(What::Captured) || s.told(What::Repelled));
    s.land(Land::Forest, O).refuses(A, Do::Ambush(O), WizardsDoNotAttack);
}

#[test]
fn his_spell_fades_with_distance_and_ends_at_ten_squares() {
    for (direction, distance) in [(East, 2), (South, 6), (SouthEast, 10), (East, 11), (South, 11)] {
        let percent = if distance > 10 { 0 } else { SPELL_HOLDS - SPELL_FADES * distance };
        penned(2).piece(B, Knight, out(direction, distance)).chance(Scene::march, percent, held);
    }
}

#[test]
fn it_stops_or_slows_before_anyone_moves_and_for_one_phase() {
    let mut s = penned(2);
    s.piece(B, Knight, at(3, 0)).send(at(3, 0), East, 8);
    let (full, holds) = (Knight.movement(), f64::from(SPELL_HOLDS - 3 * SPELL_FADES));
    for (steps, percent) in [(0, holds * 0.3), (full / 2, holds * 0.7), (full, 100.0 - holds)] {
        s.chance(Scene::march, percent, |s| s.find(B, Knight) == Some(out(East, 3 + steps)));
    }
    let mut s = s.when(Scene::march, |s| s.find(B, Knight) == Some(at(3, 0)));
    s.order(A, Do::Dismiss(O)).send(at(3, 0), East, 8).march();
    assert_eq!(s.find(B, Knight), Some(out(East, 3 + full)));
}

#[test]
fn it_spares_friends_and_allies() {
    let mut s = penned(3);
    s.ally(A, B).piece(A, Knight, at(2, 0)).piece(B, Knight, at(0, 2)).chance(
        Scene::march,
        0,
        held,
    );
}

#[test]
fn it_is_announced_without_showing_where_he_is() {
    let mut s = penned(2);
    s.piece(B, Yeoman, at(9, 0));
    for viewer in [Viewer::Lord(A), Viewer::Lord(B), Viewer::Public] {
        s.viewer = viewer;
        let s = s.when(Scene::march, held);
        assert_eq!(s.event(What::Spell).unwrap().square, (viewer == Viewer::Lord(A)).then_some(O));
        let spell = s.report(B).into_iter().find(|event| event.what == What::Spell);
        assert_eq!(spell.unwrap().square, None);
    }
}

#[test]
fn the_announcement_does_not_count_an_ambush() {
    let mut s = penned(2);
    s.land(Land::Forest, at(5, 0)).piece(B, Yeoman, at(5, 0)).order(B, Do::Ambush(at(5, 0)));
    s.chance(Scene::march, 0, held);
}

#[test]
fn he_may_decline_to_flank() {
    let mut s = duel(Wizard);
    s.order(A, Do::Flank(O, at(5, 0)))
        .chance(Scene::march, WIZARD_OBEYS, |s| s.find(A, Wizard).is_none());
}

#[test]
fn either_of_two_wizards_may_cast_first() {
    let mut s = duel(Wizard);
    s.piece(B, Wizard, at(20, 0));
    s.chance(Scene::march, 50, |s| s.event(What::Spell).unwrap().lord == Some(A));
}

#[test]
fn however_many_wizards_there_are_a_piece_is_stopped_less_than_half_the_time() {
    let mut s = duel(Yeoman);
    s.region(Some(A), Land::Rampart, 3).land(Land::Clear, O).land(Land::Clear, at(1, 0));
    for square in [at(2, 2), at(-2, 2), at(2, -2), at(-2, -2)] {
        s.land(Land::Clear, square).piece(B, Wizard, square);
    }
    let none_holds = (1.0 - f64::from(SPELL_HOLDS - 2 * SPELL_FADES) / 100.0).powi(4);
    s.send(O, East, 1).chance(Scene::march, 40.0 * (1.0 - none_holds), |s| s.who(O).is_some());
}
