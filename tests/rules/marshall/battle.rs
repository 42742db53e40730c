//! Attacks, arrows and sieges.

use crate::scene::*;

/// Table 4 of the 1985 rulebook.
pub const TABLE: [[u8; 7]; 7] = [
    [90, 90, 70, 95, 95, 20, 40], // duke
    [70, 80, 60, 90, 95, 20, 35], // baron
    [55, 65, 80, 95, 95, 25, 40], // knight
    [25, 30, 30, 90, 90, 50, 25], // yeoman
    [15, 15, 40, 60, 60, 30, 15], // archer
    [90, 90, 90, 50, 80, 50, 80], // siege tower
    [80, 80, 90, 90, 90, 20, 50], // wizard
];

fn fight(attacker: Kind, defender: Kind, squares: u8) -> Scene {
    let mut s = duel(attacker);
    s.part(A, Phase::Seneschal);
    // Put there after the lords have looked, as a wizard attacks only what he cannot see.
    s.game.restage().piece(B, defender, at(1, 1));
    s.send(O, SouthEast, squares);
    s
}

fn captured(s: &Scene) -> bool {
    s.told(What::Captured)
}

#[test]
fn all_49_chances_of_capture_are_1985s() {
    for (attacker, row) in Kind::ALL.into_iter().zip(TABLE) {
        for (defender, percent) in Kind::ALL.into_iter().zip(row) {
            assert_eq!(attacker.odds(defender), percent);
            // A wizard on either side can prevent the attack, so only first attacks are counted.
            let (mut attacks, mut won) = (0.0, 0.0);
            for s in fight(attacker, defender, 1).trials(Scene::march) {
                let blow = |e: &&Event| matches!(e.what, What::Captured | What::Repelled);
                if let Some(blow) = s.events.iter().find(blow).filter(|e| e.lord == Some(A)) {
                    attacks += 1.0;
                    won += f64::from(blow.what == What::Captured);
                }
            }
            let odds = f64::from(percent) / 100.0;
            let slack = 4.0 * (odds * (1.0 - odds) / attacks).sqrt();
            assert!(attacks > 200.0, "{attacker:?} on {defender:?}: {attacks} attacks");
            assert!((won / attacks - odds).abs() < slack, "{attacker:?} on {defender:?}");
        }
    }
}

#[test]
fn the_victor_moves_in_and_goes_on() {
    let s = fight(Knight, Baron, 3).when(Scene::march, captured);
    assert_eq!((s.find(A, Knight), s.find(B, Baron)), (Some(at(3, 3)), None));
    assert_eq!((s.view(B).blows_from(A), s.view(A).blows_from(B)), (1, 0));
    assert!(s.reported(A, What::Captured) && s.reported(B, What::Captured));
}

#[test]
fn a_failed_attack_stops_both() {
    let mut s = fight(Yeoman, Knight, 3);
    let s = s.send(at(1, 1), East, 5).when(Scene::march, |s| s.told(What::Repelled));
    assert_eq!((s.find(A, Yeoman), s.find(B, Knight)), (Some(O), Some(at(1, 1))));
}

#[test]
fn a_commoner_who_captures_a_noble_is_knighted() {
    let cases = [
        (Yeoman, Duke, Knight),
        (Archer, Knight, Knight),
        (Yeoman, Archer, Yeoman),
        (Tower, Baron, Tower),
    ];
    for (attacker, defender, after) in cases {
        let s = fight(attacker, defender, 1).when(Scene::march, captured);
        assert_eq!(s.who(at(1, 1)), Some((A, after)));
        assert_eq!(s.told(What::Knighted), after != attacker);
    }
}

fn passing_an_archer(kind: Kind) -> Scene {
    let mut s = duel(kind);
    s.piece(B, Archer, at(0, 1)).send(O, East, 2);
    s
}

#[test]
fn arrows_capture_15_percent_and_stop_15_more() {
    for (kind, captures) in [(Yeoman, 15), (Knight, ARROW_CAPTURES_NOBLE)] {
        let s = passing_an_archer(kind);
        s.chance(Scene::march, captures, |s| s.find(A, kind).is_none());
        s.chance(Scene::march, 15, |s| s.find(A, kind) == Some(at(1, 0)));
    }
    const { assert!(ARROW_CAPTURES_NOBLE < 15) };
}

#[test]
fn an_arrow_earns_no_knighthood() {
    let s = passing_an_archer(Baron).when(Scene::march, |s| s.told(What::Shot));
    assert_eq!(s.who(at(0, 1)), Some((B, Archer)));
}

#[test]
fn archers_spare_friends_and_those_who_stand_still() {
    let mut s = duel(Yeoman);
    s.piece(A, Archer, at(1, 1)).piece(B, Yeoman, at(2, 2)).send(O, East, 1);
    s.chance(Scene::march, 0, |s| s.told(What::Shot) || s.told(What::Pinned));
}

const WALLS: [Terrain; 4] = [Land::Village, Land::Town, Land::Chateau, Land::Rampart];

fn assault(kind: Kind, walls: Terrain) -> Scene {
    let mut s = duel(kind);
    s.held(B, walls, at(1, 1)).send(O, SouthEast, 1);
    s
}

fn stormed(s: &Scene) -> bool {
    s.owner(at(1, 1)) == Some(A)
}

#[test]
fn only_a_tower_gets_past_walls() {
    for walls in WALLS {
        for kind in Kind::ALL.into_iter().filter(|&kind| kind != Tower) {
            assert!(assault(kind, walls).trials(Scene::march).take(20).all(|s| !stormed(&s)));
        }
        assault(Tower, walls).chance(Scene::march, BREACH[walls as usize], stormed);
    }
}

#[test]
fn a_tower_is_abandoned_once_through_and_kept_if_the_wall_holds() {
    let s = assault(Tower, Land::Town);
    assert_eq!(s.when(Scene::march, stormed).who(at(1, 1)), Some((A, Yeoman)));
    let held = s.when(Scene::march, |s| s.told(What::WallHeld));
    assert_eq!((held.who(O), held.owner(at(1, 1))), (Some((A, Tower)), Some(B)));
}

#[test]
fn a_defender_is_fought_on_the_siege_row_and_destroys_the_tower_if_he_wins() {
    let mut s = assault(Tower, Land::Town);
    s.piece(B, Archer, at(1, 1));
    let breach = f64::from(BREACH[Land::Town as usize]);
    s.chance(Scene::march, breach * 0.8, |s| stormed(s) && s.who(at(1, 1)) == Some((A, Tower)));
    s.chance(Scene::march, breach * 0.2, |s| s.find(A, Tower).is_none() && !stormed(s));
}

#[test]
fn what_a_stormed_square_becomes() {
    for (walls, after) in
        WALLS.into_iter().zip([Land::Village, Land::Town, Land::Chateau, Land::Clear])
    {
        assert_eq!(assault(Tower, walls).when(Scene::march, stormed).ground(at(1, 1)).0, after);
    }
    let mut s = assault(Tower, Land::Chateau);
    let mut s = s.held(A, Land::Chateau, at(9, 9)).when(Scene::march, stormed);
    assert_eq!(s.ground(at(1, 1)).0, Land::Town);
    assert_eq!((s.all().chateau(A), s.all().chateau(B)), (Some(at(9, 9)), None));
    s.piece(B, Baron, camp(B)).held(B, Land::Clear, camp(B)).purse(B, 200);
    s.order(B, Do::Chateau(camp(B)));
}

#[test]
fn from_a_settlement_any_piece_goes_on_into_any_walls() {
    for walls in WALLS {
        let mut s = assault(Knight, walls);
        assert!(stormed(s.held(A, Land::Village, O).march()));
    }
    assert!(!stormed(assault(Knight, Land::Village).held(A, Land::Rampart, O).march()));
    assert!(!stormed(assault(Knight, Land::Village).land(Land::Village, O).march()));
}

#[test]
fn a_lord_passes_his_own_walls_and_takes_vacant_ones() {
    let mut s = duel(Yeoman);
    s.held(A, Land::Rampart, at(1, 0)).land(Land::Chateau, at(2, 0)).send(O, East, 2).march();
    assert_eq!((s.ground(at(1, 0)).0, s.all().chateau(A)), (Land::Rampart, Some(at(2, 0))));
}
