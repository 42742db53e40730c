//! The order to claim land.

use crate::chaos::Chaos;
use crate::scene::*;

#[test]
fn claimers_take_fresh_land_with_nearly_every_step() {
    let mut s = duel(Yeoman);
    s.piece(A, Yeoman, at(1, 0)).order(A, Do::Claim(O)).order(A, Do::Claim(at(1, 0)));
    for _ in 0..5 {
        s.next_turn();
    }
    assert!(s.all().fief(A) >= 9 * u16::from(Yeoman.movement()), "{}", s.all().fief(A));
}

#[test]
fn a_claimer_seeks_out_the_last_land_and_then_stops() {
    let mut s = duel(Yeoman);
    s.edit(|stage| {
        (0..GRID.area()).for_each(|at| stage.land(GRID.square(at), Land::Clear, Some(A)))
    });
    s.refuses(A, Do::Claim(O), NothingToClaim)
        .held(B, Land::Clear, at(3, 4))
        .order(A, Do::Claim(O));
    assert!((0..4).any(|_| s.next_turn().reported(A, What::Finished)));
    assert_eq!(s.owner(at(3, 4)), Some(A));
}

#[test]
fn a_claiming_noble_picks_no_fight() {
    let mut s = duel(Knight);
    for square in GRID.around(O) {
        s.piece(B, Yeoman, square);
    }
    assert_eq!(s.order(A, Do::Claim(O)).next_turn().view(B).blows_from(A), 0);
}

#[test]
fn a_claiming_commoner_attacks_a_neighbour_unless_it_is_hopeless_and_seeks_out_only_a_near_commoner()
 {
    let attacks = |kind, rival, distance| {
        let mut s = duel(kind);
        s.piece(B, rival, out(West, distance)).order(A, Do::Claim(O));
        steps(&s).contains(&out(West, distance))
    };
    assert!(attacks(Yeoman, Yeoman, 1) && attacks(Yeoman, Duke, 1) && attacks(Archer, Tower, 1));
    assert!(attacks(Yeoman, Archer, 2) && !attacks(Yeoman, Archer, 3));
    assert!(
        !attacks(Archer, Baron, 1) && !attacks(Yeoman, Knight, 2) && !attacks(Archer, Tower, 2)
    );
}

#[test]
fn a_claimer_follows_the_commoner_that_it_seeks_out_and_then_claims_again() {
    for flight in [North, South] {
        let mut s = duel(Yeoman);
        s.piece(B, Baron, at(20, 9)).piece(B, Yeoman, at(2, 0)).order(A, Do::Claim(O));
        s.send(at(2, 0), flight, 1).march();
        assert_eq!(s.view(B).blows_from(A), 1);
        assert_eq!(s.on(s.find(A, Yeoman).unwrap()).order, Order::Claim);
    }
}

#[test]
fn a_claimer_in_a_captured_village_goes_on_through_the_town() {
    let mut s = duel(Yeoman);
    s.held(B, Land::Village, at(-1, 0)).held(B, Land::Town, at(-2, 1));
    assert_eq!(s.clone().order(A, Do::Claim(O)).next_turn().owner(at(-1, 0)), Some(B));
    s.held(A, Land::Village, O).order(A, Do::Claim(O)).next_turn();
    assert_eq!([s.owner(at(-1, 0)), s.owner(at(-2, 1))], [Some(A); 2]);
}

#[test]
fn mountains_are_claimed_when_nothing_else_is_left() {
    let mut s = at_home();
    s.held(B, Land::Mountain, at(5, 2)).edit(|stage| stage.land(at(-3, 0), Land::Mountain, None));
    s.order(A, Do::Claim(O));
    assert!((0..8).any(|_| s.next_turn().reported(A, What::Finished)));
    assert_eq!([s.owner(at(5, 2)), s.owner(at(-3, 0))], [Some(A); 2]);
}

/// A yeoman in a world that is all his lord's.
fn at_home() -> Scene {
    let mut s = duel(Yeoman);
    s.edit(|stage| {
        (0..GRID.area()).for_each(|at| stage.land(GRID.square(at), Land::Clear, Some(A)))
    });
    s
}

fn steps(s: &Scene) -> Vec<Square> {
    let step = |at: &mut Square, direction| {
        *at = GRID.step(*at, direction);
        Some(*at)
    };
    s.on(O).path.scan(O, step).collect()
}

#[test]
fn a_claimer_takes_easy_ground_before_hard() {
    for side in [-1, 1] {
        let mut s = duel(Yeoman);
        for square in GRID.within(O, 6).filter(|&square| GRID.offset(O, square).1 * side >= 0) {
            s.land(Land::Forest, square);
        }
        s.order(A, Do::Claim(O));
        assert_eq!(steps(&s).len(), usize::from(Yeoman.movement()));
        assert!(steps(&s).iter().all(|&square| GRID.offset(O, square).1 * side < 0));
    }
}

#[test]
fn of_two_like_squares_a_claimer_takes_the_one_that_joins_the_fief() {
    for side in [-1, 1] {
        let mut s = at_home();
        s.edit(|stage| {
            stage.land(at(1, 0), Land::Clear, None);
            stage.land(at(-1, 0), Land::Clear, None);
            for square in [at(-side, 1), at(-side, -1)] {
                stage.land(square, Land::Rampart, Some(B));
            }
        });
        assert_eq!(steps(s.order(A, Do::Claim(O)))[0], at(side, 0));
    }
}

#[test]
fn with_homage_claimers_leave_gaps_for_it_to_fill() {
    let mut s = duel(Yeoman);
    s.edit(|stage| stage.variants(Variants::NONE.with_homage(true)));
    s.piece(A, Yeoman, at(1, 0)).order(A, Do::Claim(O)).order(A, Do::Claim(at(1, 0)));
    for _ in 0..8 {
        s.next_turn();
    }
    let steps = 2 * 8 * u16::from(Yeoman.movement());
    assert!(s.all().fief(A) > steps * 5 / 4, "{} squares in {steps} steps", s.all().fief(A));
}

#[test]
fn with_homage_a_claimer_wins_a_square_a_step_from_a_solid_fief() {
    let mut s = at_home();
    s.edit(|stage| {
        stage.variants(Variants::NONE.with_homage(true));
        GRID.within(at(9, 0), 8).for_each(|square| stage.land(square, Land::Clear, Some(B)));
    });
    let before = s.order(A, Do::Claim(O)).all().fief(B);
    for _ in 0..4 {
        s.next_turn();
    }
    let won = before - s.all().fief(B);
    assert!(won >= 4 * u16::from(Yeoman.movement()), "{won}");
}

#[test]
fn with_homage_a_claimer_passes_up_the_best_step_for_the_best_path() {
    for side in [-1, 1] {
        let mut s = at_home();
        s.edit(|stage| {
            stage.variants(Variants::NONE.with_homage(true));
            // A rival's land is worth more than free land, but a village lies behind the free.
            stage.land(at(-side, 0), Land::Clear, Some(B));
            (1..=2).for_each(|x| stage.land(at(x * side, 0), Land::Clear, None));
            stage.land(at(3 * side, 0), Land::Village, None);
        });
        assert!(steps(s.order(A, Do::Claim(O))).contains(&at(3 * side, 0)));
    }
}

#[test]
fn a_claimer_does_not_walk_up_to_a_rival_who_outmatches_him() {
    for direction in Direction::ALL {
        let mut s = at_home();
        let knight = out(direction, 4);
        s.edit(|stage| GRID.within(knight, 3).for_each(|at| stage.land(at, Land::Clear, Some(B))));
        s.land(Land::Clear, out(direction.turned(4), 4)).piece(
            A,
            Baron,
            out(direction.turned(2), 2),
        );
        let nearest = |s: &Scene| steps(s).iter().map(|&at| GRID.distance(at, knight)).min();
        assert!(nearest(s.clone().order(A, Do::Claim(O))) < Some(4));
        assert!(nearest(s.piece(B, Knight, knight).order(A, Do::Claim(O))) >= Some(4));
    }
}

#[test]
fn a_claimer_does_not_meet_a_friend_head_on() {
    let mut s = at_home();
    s.edit(|stage| (2..6).for_each(|x| stage.land(at(x, 0), Land::Clear, Some(B))));
    for wall in [at(1, -1), at(1, 1)] {
        s.edit(|stage| stage.land(wall, Land::Rampart, Some(B)));
    }
    s.piece(A, Yeoman, at(1, 0));
    s.order(A, Do::Move(at(1, 0), Path::straight(Direction::West, 3))).order(A, Do::Claim(O));
    assert_ne!(steps(&s).first(), Some(&at(1, 0)));
}

#[test]
fn a_claimer_goes_round_a_wall() {
    let mut s = at_home();
    for y in -4..=4 {
        s.held(B, Land::Rampart, at(1, y));
    }
    s.held(B, Land::Clear, at(2, 0)).order(A, Do::Claim(O));
    assert!((0..3).any(|_| s.next_turn().owner(at(2, 0)) == Some(A)));
}

#[test]
fn among_any_walls_a_claimer_soon_takes_land_or_asks_for_orders() {
    let mut took_land = 0;
    for seed in 0..60 {
        let mut chaos = Chaos::new(seed);
        let mut s = at_home();
        s.edit(|stage| {
            for _ in 0..8 {
                let mut square = chaos.near(GRID, O, 7);
                let direction = chaos.pick(&[East, South]);
                for _ in 0..chaos.below(9) {
                    stage.land(square, Land::Rampart, Some(B));
                    square = GRID.step(square, direction);
                }
            }
            for _ in 0..3 {
                stage.land(chaos.near(GRID, O, 8), Land::Clear, Some(B));
            }
            stage.land(O, Land::Clear, Some(A));
        });
        if s.attempt(A, Do::Claim(O)).is_err() {
            continue;
        }
        let before = s.all().fief(A);
        let is_done =
            |s: &Scene| s.all().fief(A) > before || s.view(A).pieces().all(Piece::is_idle);
        assert!((0..7).any(|_| is_done(s.next_turn())), "seed {seed}");
        took_land += u32::from(s.all().fief(A) > before);
    }
    assert!(took_land > 50, "{took_land}");
}
