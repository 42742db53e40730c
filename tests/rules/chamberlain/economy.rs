//! Production, upkeep, debt, the ducat's worth and victory.

use crate::scene::*;

/// Gives a lord so many squares, counted from a row.
fn grant(s: &mut Scene, lord: Lord, terrain: Terrain, row: usize, squares: usize) {
    let grid = s.all().grid();
    let first = row * usize::from(grid.width);
    s.edit(|stage| {
        (first..first + squares).for_each(|at| stage.land(grid.square(at), terrain, Some(lord)))
    });
}

fn realm() -> Realm {
    REALMS[usize::from(setup(2).size - 1)]
}

fn budget(s: &Scene) -> Budget {
    s.view(A).budget().unwrap()
}

#[test]
fn what_each_ground_yields_and_each_building_takes() {
    let cases = [
        (Land::Clear, 12, 0),
        (Land::Forest, 12, 0),
        (Land::Stumps, 12, 0),
        (Land::Mountain, 12 / MOUNTAINS_TO_A_FIELD, 0),
        (Land::Village, 120, 0),
        (Land::Town, 240, 0),
        (Land::Rampart, 0, 12 * i32::from(RAMPART_UPKEEP)),
    ];
    for (terrain, income, upkeep) in cases {
        let mut s = Scene::new(&setup(2));
        grant(&mut s, A, terrain, 0, 12);
        assert_eq!((budget(&s).income(), budget(&s).buildings), (income, upkeep), "{terrain:?}");
        assert_eq!(-s.ducats(A) + s.end_turn().ducats(A), income - upkeep - 5);
    }
    assert_eq!(budget(duel(Baron).held(A, Land::Chateau, O)).buildings, 50);
}

#[test]
fn land_past_the_heartland_pays_evenly_by_the_share_of_the_world() {
    for (size, realm) in (1..).zip(REALMS) {
        for lords in [4, 6] {
            let mut s = Scene::new(&Setup { size, ..setup(lords) });
            let heartland = usize::from(realm.heartland);
            let half_share = s.all().grid().area() / usize::from(lords) / 2;
            for halves in 0..3 {
                grant(&mut s, A, Land::Clear, 0, heartland + halves * half_share);
                let expected = heartland + halves * usize::from(realm.share_yield) / 2;
                assert!(budget(&s).land.abs_diff(expected as i32) <= 1, "size {size}");
            }
        }
    }
}

#[test]
fn a_square_is_worth_claiming_even_for_two_lords_on_the_largest_world() {
    let s = Scene::new(&Setup { size: 5, ..setup(2) });
    let heartland = u16::from(REALMS[4].heartland);
    let squares = heartland + 100 * MOST_SQUARES_TO_A_DUCAT;
    assert_eq!(s.view(A).land_yield(squares, 0), i32::from(heartland) + 100);
}

#[test]
fn homage_raises_the_winning_fief() {
    let mut game = Box::new(Game::blank());
    game.begin_with(&setup(4), Variants::NONE.with_homage(true), &mut |_| {});
    let expected = GRID.area() * usize::from(realm().homage_share) / 400;
    assert!(usize::from(game.view(Viewer::Public).winning_fief(1)).abs_diff(expected) < 3);
}

#[test]
fn each_of_six_markets_raises_the_yield_beyond_the_heartland() {
    let s = Scene::new(&setup(4));
    let (view, realm) = (s.view(A), realm());
    let heartland = u16::from(realm.heartland);
    let squares = heartland + GRID.area() as u16 / 4;
    let five_markets = realm.share_yield * 5 * MARKET / 100;
    let gain = view.land_yield(squares, 5) - view.land_yield(squares, 0);
    assert!(gain.abs_diff(five_markets.into()) <= 1);
    assert_eq!(view.land_yield(squares, 60), view.land_yield(squares, 6));
    assert_eq!(view.land_yield(heartland, 6), i32::from(heartland));
    let mut s = Scene::new(&setup(4));
    grant(&mut s, A, Land::Clear, 0, squares.into());
    grant(&mut s, A, Land::Town, 12, 2);
    assert_eq!(budget(&s).land, s.view(A).land_yield(squares, 2));
}

#[test]
fn a_bought_pieces_upkeep_is_half_its_cost() {
    let upkeeps = [UPKEEP[0], UPKEEP[1], 15, 5, 8, 10, 25];
    for (kind, upkeep) in Kind::ALL.into_iter().zip(upkeeps) {
        assert_eq!(budget(&duel(kind)).pieces, i32::from(upkeep) + 5, "{kind:?} and the camp");
    }
}

#[test]
fn humans_produce_more_by_level_and_computers_by_difficulty() {
    let humans = [
        (true, Level::Novice, 3, 20),
        (true, Level::Intermediate, 3, 10),
        (true, Level::Master, 3, 0),
    ];
    let computers =
        (1..).zip([8, 16, 24, 32, 40]).map(|(hard, extra)| (false, Level::Novice, hard, extra));
    for (human, level, difficulty, extra) in computers.chain(humans) {
        let mut setup = Setup { difficulty, ..setup(2) };
        (setup.seats[A].human, setup.seats[A].level) = (human, level);
        let mut s = Scene::new(&setup);
        grant(&mut s, A, Land::Village, 0, 10);
        assert_eq!(s.end_turn().view(A).accounts().0.produced, 100 + extra);
    }
}

#[test]
fn unpaid_pieces_stay_and_run_up_debt() {
    let mut s = duel(Archer);
    s.purse(A, 3).end_turn();
    assert_eq!(s.event(What::InDebt).map(|event| event.amount), Some(10));
    assert_eq!((s.end_turn().ducats(A), s.who(O)), (-23, Some((A, Archer))));
}

/// Three lords, of whom the last has towns that make the mean production this percentage of par.
fn producing(percent: usize) -> Scene {
    let mut setup = setup(3);
    (setup.seats[C].human, setup.seats[C].level) = (true, Level::Master);
    let mut s = Scene::new(&setup);
    let total = 3 * usize::from(realm().par_production) * percent / 100;
    grant(&mut s, C, Land::Town, 1, total.div_ceil(TOWN_YIELD.into()));
    s
}

#[test]
fn prices_climb_by_steps_to_where_production_points() {
    let mut s = producing(130);
    assert!((130..140).contains(&s.view(A).price_outlook()));
    for index in [110, 120, 130] {
        assert_eq!(s.view(A).next_price_index(), index);
        assert_eq!(s.end_turn().all().price_index(), index);
        assert!(s.reported(A, What::Devalued));
    }
    assert_eq!(s.end_turn().all().price_index(), 130);
}

#[test]
fn prices_ease_when_production_falls() {
    let mut s = producing(130);
    s.next_turn().next_turn();
    grant(&mut s, C, Land::Mountain, 1, 60);
    assert_eq!(s.end_turn().all().price_index(), 120 - PRICE_FALL);
    assert!(s.reported(A, What::Revalued));
    for _ in 0..20 {
        s.next_turn();
    }
    assert!((PAR_PRICES..PAR_PRICES + PRICE_RISE).contains(&s.all().price_index()));
}

#[test]
fn no_treasury_moves_prices() {
    for ducats in [99_999, -999] {
        let mut s = producing(100);
        s.purse(A, ducats).purse(B, ducats).purse(C, ducats);
        assert_eq!(s.end_turn().all().price_index(), PAR_PRICES);
    }
}

#[test]
fn a_busy_marshalls_phase_leaves_room_in_the_report_for_the_chamberlain() {
    let mut s = Scene::new(&setup(6));
    let rows = Lord::ALL.map(|lord| {
        (0..20).map(move |x| (lord, Square::new(x, lord as u8 % 3 + lord as u8 / 3 * 10)))
    });
    for (lord, square) in rows.into_iter().flatten() {
        s.land(Land::Forest, square).piece(lord, Yeoman, square).order(lord, Do::Ambush(square));
    }
    s.purse(B, 0).end_turn();
    assert!(s.reported(B, What::AmbushFailed) && s.reported(B, What::InDebt));
}

#[test]
fn the_index_stops_at_its_ceiling_and_scales_costs_and_upkeep() {
    let mut s = producing(400);
    for _ in 0..30 {
        s.next_turn();
    }
    s.purse(A, 999).piece(A, Knight, O);
    assert_eq!(budget(&s).pieces, 38 + 13, "two and a half times 15 and 5, each rounded");
    s.buys(Do::Add(at(1, 0), Wizard), 125);
}

#[test]
fn the_winning_fief_shrinks_to_a_floor() {
    for lords in 1..=6 {
        let s = Scene::new(&setup(lords));
        let share =
            (f64::from(realm().victory_share) / f64::from(lords)).min(f64::from(VICTORY_CEILING));
        let from = VICTORY_SHRINKS_FROM;
        let stages = [
            (1, 1000),
            (from - 1, 1000),
            (from + 4, 1000 - 5 * u32::from(realm().victory_shrinks_by)),
            (u16::MAX, VICTORY_FLOOR),
        ];
        for (turn, thousandths) in stages {
            let expected = GRID.area() as f64 * share * f64::from(thousandths) / 100_000.0;
            assert!((f64::from(s.all().winning_fief(turn)) - expected).abs() < 3.0, "turn {turn}");
        }
    }
}

/// Gives a lord all that victory takes and `spare` squares more, from a row on.
fn contender(s: &mut Scene, lord: Lord, row: u8, spare: i32) {
    let squares = i32::from(s.all().winning_fief(1)) + spare;
    grant(s, lord, Land::Clear, usize::from(row), squares as usize);
    s.held(lord, Land::Chateau, Square::new(0, row)).piece(lord, Duke, Square::new(5, row + 1));
}

/// Leaves the second lord so many ducats after the Chamberlain.
fn ending_with(s: &mut Scene, ducats: i32) -> &mut Scene {
    let net = s.view(B).budget().unwrap().net();
    s.purse(B, ducats - net)
}

#[test]
fn victory_takes_a_duke_a_chateau_a_whole_fief_and_no_debt() {
    let winner = |difficulty: u8, spare: i32, change: fn(&mut Scene) -> &mut Scene| {
        let mut s = Scene::new(&Setup { difficulty, ..setup(6) });
        contender(&mut s, B, 0, spare);
        let winner = change(&mut s).end_turn().game.winner();
        assert_eq!(s.game.phase(), if winner.is_some() { Phase::Over } else { Phase::Status });
        winner
    };
    assert_eq!(winner(2, 0, |s| s), Some(B));
    assert_eq!(winner(2, -1, |s| s), None);
    assert_eq!(winner(2, 0, |s| s.piece(B, Baron, Square::new(5, 1))), None);
    assert_eq!(winner(2, 0, |s| ending_with(s, 0)), Some(B));
    assert_eq!(winner(2, 0, |s| ending_with(s, -1)), None);
    for (difficulty, expected) in [(1, Some(B)), (2, None)] {
        assert_eq!(winner(difficulty, 0, |s| s.held(B, Land::Clear, Square::new(0, 0))), expected);
    }
}

#[test]
fn the_larger_fief_breaks_a_tie_and_then_points() {
    for (spares, richer, winner) in [([0, 1], B, C), ([1, 0], C, B), ([0, 0], B, B), ([0, 0], C, C)]
    {
        let mut s = Scene::new(&setup(6));
        contender(&mut s, B, 0, spares[0]);
        contender(&mut s, C, 17, spares[1]);
        assert_eq!(s.purse(richer, 5000).ally(B, C).end_turn().game.winner(), Some(winner));
    }
}

#[test]
fn a_lord_with_no_piece_is_out_and_the_last_of_several_wins() {
    let (mut s, from) = (Scene::new(&setup(2)), GRID.step(camp(B), South));
    s.held(B, Land::Chateau, O).piece(A, Knight, from).send(from, North, 1);
    let mut s = s.when(Scene::march, |s| s.told(What::Fallen));
    assert_eq!(s.ground(O), (Land::Chateau, None));
    assert_eq!(s.end_turn().game.winner(), Some(A));
    assert_eq!(s.advance().game.phase(), Phase::Over);
    assert_eq!(Scene::new(&setup(1)).end_turn().game.winner(), None);
}

#[test]
fn points_count_land_pieces_buildings_and_money() {
    let mut s = duel(Knight);
    s.held(A, Land::Town, O).held(A, Land::Chateau, at(1, 0)).purse(A, 7 * DUCATS_TO_A_POINT);
    assert_eq!(s.view(B).standing(A).points, 2 + (30 + 10 + 100 + 90) / 2 + 7);
}
