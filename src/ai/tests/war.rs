//! Fights, sieges and fires.

use super::*;

/// A hard lord's orders, with enough land to keep the pieces and a baron who is out of the way.
fn orders(difficulty: u8, ducats: i32, set: impl FnOnce(&mut Stage)) -> Vec<Command> {
    let mut table = Table::scene(setup(2, difficulty), |stage| {
        fill(stage, at(-15, 0), 7, Terrain::Clear, ME);
        stage.piece(ME, Baron, at(-15, 0));
        stage.ducats(ME, ducats);
        set(stage);
    });
    table.orders()
}

fn pieces(stage: &mut Stage, lord: Lord, pieces: &[(Kind, i32, i32)]) {
    pieces.iter().for_each(|&(kind, dx, dy)| stage.piece(lord, kind, at(dx, dy)));
}

#[test]
fn a_fight_is_picked_by_the_odds() {
    // A knight has 80% against a knight and 25% against a tower; a yeoman has 30% and 50%.
    for (attacker, choice) in [(Knight, at(0, 1)), (Yeoman, at(0, -1))] {
        let orders = orders(2, 0, |stage| {
            pieces(stage, ME, &[(attacker, 0, 0)]);
            pieces(stage, RIVAL, &[(Tower, 0, -1), (Knight, 0, 1)]);
        });
        assert_eq!(way(&orders, HOME)[0], choice, "{attacker:?}");
    }
    let orders = orders(2, 0, |stage| {
        pieces(stage, ME, &[(Duke, 0, 0)]);
        pieces(stage, RIVAL, &[(Tower, 0, -1)]);
    });
    assert!(!way(&orders, HOME).contains(&at(0, -1)), "a duke is not risked at 20%");
}

#[test]
fn a_noble_with_no_land_to_claim_chases_a_commoner_whom_he_can_catch() {
    let chases = |distance, own_land| {
        let orders = orders(1, 0, |stage| {
            fill(stage, HOME, own_land, Terrain::Clear, ME);
            pieces(stage, ME, &[(Knight, 0, 0), (Yeoman, distance + 2, 0)]);
            stage.piece(RIVAL, Archer, at(distance, 0));
        });
        orders.contains(&GoTo(HOME, at(distance, 0)))
    };
    assert!(chases(2, 9));
    assert!(!chases(5, 0), "the vacant land is worth more");
}

#[test]
fn a_wizard_in_reach_is_hunted() {
    let orders = orders(4, 0, |stage| {
        fill(stage, HOME, 9, Terrain::Clear, ME);
        stage.piece(ME, Knight, HOME);
        stage.piece(RIVAL, Wizard, at(3, 0));
    });
    assert!(attacks(&orders, HOME, at(3, 0)), "{orders:?}");
}

#[test]
fn a_threatened_noble_draws_back() {
    let orders = orders(1, 0, |stage| {
        pieces(stage, ME, &[(Duke, 0, 0)]);
        stage.piece(RIVAL, Knight, at(-3, 0));
    });
    assert!(GRID.distance(*way(&orders, HOME).last().unwrap(), at(-3, 0)) > 5);
}

#[test]
fn attackers_are_raised_beside_a_duke_who_is_about_to_win() {
    let orders = orders(1, 100, |stage| {
        (0..GRID.area())
            .for_each(|index| stage.land(GRID.square(index), Terrain::Clear, Some(RIVAL)));
        fill(stage, at(-15, 0), 7, Terrain::Clear, ME);
        fill(stage, HOME, 1, Terrain::Clear, ME);
        stage.piece(ME, Baron, HOME);
        stage.piece(RIVAL, Duke, at(2, 0));
    });
    let strikes =
        |&&order: &&Command| matches!(order, Add(from, _) if attacks(&orders, from, at(2, 0)));
    assert!(orders.iter().filter(strikes).count() >= 2, "{orders:?}");
}

#[test]
fn a_tower_is_built_at_the_wall_and_escorted() {
    let siege = |kind| {
        orders(2, 15, |stage| {
            town(stage, at(2, 0), RIVAL);
            pieces(stage, ME, &[(kind, 0, 0), (Knight, -2, 0)]);
        })
    };
    assert!(siege(Yeoman).contains(&Siege(HOME)));
    let orders = siege(Tower);
    let breach = way(&orders, HOME)[0];
    assert_eq!(GRID.distance(breach, at(2, 0)), 1);
    assert!(way(&orders, at(-2, 0)).contains(&breach));
}

#[test]
fn besiegers_stop_at_the_wall_and_captors_go_on_through_the_town() {
    let orders = orders(2, 0, |stage| {
        town(stage, HOME, RIVAL);
        stage.land(at(1, 1), Terrain::Village, Some(ME));
        pieces(stage, ME, &[(Yeoman, -4, -1), (Archer, 1, 1)]);
    });
    assert_eq!(GRID.distance(*way(&orders, at(-4, -1)).last().unwrap(), HOME), 2);
    let taken =
        way(&orders, at(1, 1)).into_iter().filter(|&square| GRID.distance(square, HOME) <= 1);
    assert!(taken.count() >= 4);
}

#[test]
fn a_tower_at_his_wall_is_set_upon_by_the_army_and_by_recruits() {
    let orders = orders(2, 30, |stage| {
        town(stage, HOME, ME);
        pieces(stage, ME, &[(Knight, 1, 3), (Yeoman, 4, -2)]);
        stage.piece(RIVAL, Tower, at(2, 0));
    });
    assert!(attacks(&orders, at(4, -2), at(2, 0)));
    let strikes =
        |&order: &Command| matches!(order, Add(from, _) if attacks(&orders, from, at(2, 0)));
    assert!(orders.iter().any(strikes), "{orders:?}");
}

#[test]
fn walls_go_up_all_round_when_a_rival_is_seen_and_the_watch_outlasts_him() {
    let mut table = Table::scene(setup(2, 2), |stage| {
        town(stage, HOME, ME);
        stage.piece(ME, Baron, at(0, 2));
        stage.piece(RIVAL, Knight, at(5, 0));
        stage.land(at(-1, 2), Terrain::Forest, Some(ME));
        stage.ducats(ME, 200);
    });
    let orders = table.orders();
    assert!(orders.contains(&Trees(at(-1, 2))), "a wood would carry fire to the wall");
    let ring = GRID.within(HOME, 2).filter(|&square| GRID.distance(square, HOME) == 2);
    for square in ring.filter(|&square| table.view().own_at(square).is_none()) {
        assert_eq!(table.view().tile(square).terrain(), Terrain::Rampart, "{square:?}");
    }
    assert_eq!(table.aim(), Aim::Hold);
    let mut stage = table.game.restage();
    stage.vacate(at(5, 0));
    stage.open();
    let aims = [(); 2].map(|()| {
        table.orders();
        table.aim()
    });
    assert_eq!(aims, [Aim::Hold, Aim::Expand]);
}

#[test]
fn a_rivals_wood_is_burnt_but_not_one_that_is_mostly_his_own() {
    for (owner, fires) in [(RIVAL, 1), (ME, 0)] {
        let orders = orders(1, 12, |stage| {
            fill(stage, at(4, 0), 3, Terrain::Forest, owner);
            stage.land(at(1, -1), Terrain::Forest, Some(RIVAL));
            stage.piece(ME, Yeoman, HOME);
        });
        assert_eq!(count(&orders, Means::FIRE), fires);
    }
}

#[test]
fn a_rivals_wood_is_spared_if_a_strip_of_trees_joins_it_to_his_own() {
    for (strip, fires) in [(Terrain::Clear, 1), (Terrain::Forest, 0)] {
        let orders = orders(1, 12, |stage| {
            fill(stage, at(3, 0), 2, Terrain::Forest, RIVAL);
            stage.land(at(3, 3), strip, None);
            fill(stage, at(4, 6), 2, Terrain::Forest, ME);
            stage.piece(ME, Yeoman, HOME);
        });
        assert_eq!(count(&orders, Means::FIRE), fires, "{strip:?}");
    }
}

#[test]
fn a_noble_at_an_unwalled_town_plants_a_wood_and_lights_it() {
    for (walls, burns) in [(Terrain::Clear, true), (Terrain::Rampart, false)] {
        let orders = orders(2, 80, |stage| {
            town(stage, at(3, 0), RIVAL);
            (-1..=1).for_each(|dy| stage.land(at(1, dy), walls, Some(RIVAL)));
            stage.piece(ME, Knight, HOME);
        });
        assert_eq!(orders.contains(&Plant(HOME)) && orders.contains(&Fire(at(1, 0))), burns);
    }
}

#[test]
fn a_besieger_who_is_far_from_the_town_flanks_to_its_wall() {
    let mut table = Table::scene(Setup { figures: true, ..setup(2, 2) }, |stage| {
        fill(stage, at(-15, 0), 7, Terrain::Clear, ME);
        town(stage, at(15, 0), RIVAL);
        pieces(stage, ME, &[(Baron, -15, 0), (Yeoman, 0, 0)]);
    });
    let is_leap =
        |&order: &Command| matches!(order, Flank(HOME, to) if GRID.distance(to, at(15, 0)) == 2);
    assert!(table.orders().iter().any(is_leap));
}

#[test]
fn guides_mire_rivals_starts_and_an_informer_watches_the_road() {
    let mut table = Table::new(Setup { figures: true, ..setup(4, 1) });
    let informers = table.part(Phase::Informers);
    let home = table.view().start(ME);
    assert!(matches!(informers[..], [Place(_, post)] if GRID.distance(post, home) == BAN_RADIUS));
    let orders = table.orders();
    let mired = table.view().rivals(ME).filter(|&lord| {
        orders.contains(&Place(crate::rules::Role::Guide, table.view().start(lord)))
    });
    assert_eq!(mired.count(), 2);
}

#[test]
fn a_rich_lord_plants_cover_for_a_hunted_duke() {
    let orders = orders(1, 900, |stage| {
        stage.piece(ME, Duke, HOME);
        stage.piece(RIVAL, Knight, at(3, 0));
    });
    assert!(orders.contains(&Plant(HOME)));
}

#[test]
fn a_noble_lies_in_wait_and_a_commoner_flanks_to_far_land() {
    let mut table = Table::scene(Setup { figures: true, ..setup(2, 1) }, |stage| {
        for square in (0..GRID.area()).map(|index| GRID.square(index)) {
            stage.land(square, Terrain::Clear, Some(if square.x < 50 { ME } else { RIVAL }));
        }
        stage.land(at(0, 9), Terrain::Forest, Some(ME));
        pieces(stage, ME, &[(Baron, 0, 9), (Yeoman, 4, -5)]);
        stage.piece(RIVAL, Yeoman, at(-6, 9));
    });
    let orders = table.orders();
    assert!(orders.contains(&Ambush(at(0, 9))));
    let is_leap =
        |&order: &Command| matches!(order, Flank(from, to) if GRID.distance(from, to) >= 12);
    assert!(orders.iter().any(is_leap), "{orders:?}");
}
