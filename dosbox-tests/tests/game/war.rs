//! Battles, sieges, fire, spells, alliances and the special figures, between humans at one keyboard.

use crate::{HOME, near, until_reported};
use dosbox_tests::scene::{ANNE, BOB, PURSE, Scene, humans};
use dosbox_tests::{Dos, Pc};
use fire_and_sword::rules::tables::{BREACH, FIRE_COST, TRADE_RETURN};
use fire_and_sword::rules::{Grid, Kind, Setup, Stage, Terrain};

/// Bob's colour, as a background.
const RED: u8 = 4;

fn duel(difficulty: u8, dress: impl FnOnce(&mut Stage)) -> Dos {
    Scene::staged(&humans(2, difficulty), dress).open(Pc::new(), "")
}

#[test]
fn a_battle_has_its_odds_shown_and_both_lords_hear_how_it_ended() {
    let (knight, yeoman) = (near(2, 0), near(3, 0));
    let mut dos = duel(1, |stage| {
        stage.piece(ANNE, Kind::Knight, knight);
        stage.piece(BOB, Kind::Yeoman, yeoman);
    });
    assert_eq!(dos.square(yeoman), ("♀B".into(), RED << 4 | 0x0F));
    let odds = format!("Attacks Bob's yeoman: {}%", Kind::Knight.odds(Kind::Yeoman));
    until_reported(&mut dos, "Your knight captures Bob's yeoman.", |dos| {
        dos.point(knight).keys("INS RIGHT").sees(&odds).keys("1");
    });
    assert_eq!((dos.squares("♦A"), dos.squares("♀B")), (vec![yeoman], vec![]));
    assert!(dos.end_orders().contains("Anne's knight captures your yeoman."));
    dos.keys("J R").wait("captures your yeoman").sees("Marshall's phase");
    assert_eq!(dos.attribute(2, 23), 0x0C, "the replay shows a loss in red");
}

#[test]
fn a_siege_tower_storms_a_village_that_a_knight_cannot_enter() {
    let (tower, village, knight) = (near(2, 0), near(3, 0), near(4, 0));
    let mut dos = duel(2, |stage| {
        stage.land(village, Terrain::Village, Some(BOB));
        stage.piece(ANNE, Kind::Yeoman, tower);
        stage.piece(ANNE, Kind::Knight, knight);
    });
    dos.point(knight).keys("G LEFT ENTER").sees("Only a siege tower");
    dos.point(tower).keys("S").sees("now a siege tower").sees("◘");
    assert_eq!(dos.square(village), ("⌂ ".into(), RED | 0x08));
    let odds = format!("Breach {}%", BREACH[Terrain::Village as usize]);
    until_reported(&mut dos, "You stormed Bob's village!", |dos| {
        dos.point(tower).keys("INS RIGHT").sees(&odds).keys("1");
    });
    dos.point(village).sees("your village").sees("your yeoman").misses("◘");
}

#[test]
fn a_fire_flickers_spreads_through_a_wood_and_leaves_stumps() {
    let spark = near(1, 0);
    let mut dos = duel(1, |stage| {
        for square in Grid::of_size(1).within(near(5, 0), 3).chain([spark]) {
            stage.land(square, Terrain::Forest, Some(BOB));
        }
    });
    let flames = |dos: &Dos| dos.squares("‼▒").len() + dos.squares("▒‼").len();
    dos.point(spark).keys("F").sees("on fire").keys("LEFT LEFT");
    assert_eq!(dos.number_after("Anne"), PURSE - i32::from(FIRE_COST));
    let flame = dos.square(spark);
    assert_eq!((flames(&dos), flame.1), (1, 0x4E));
    dos.wait_for("the next frame", |dos| dos.square(spark) != flame);
    // A fire may die at once, so the baron lights the whole edge of the wood.
    dos.point(HOME).keys("INS RIGHT 1").end_turn();
    dos.point(spark).sees("stumps");
    for south in -1..=1 {
        dos.point(near(2, south)).keys("F");
    }
    dos.end_turn();
    dos.point(near(-3, 0));
    assert!(flames(&dos) > 0 && dos.squares(",.").len() >= 3, "{}", dos.text());
    assert!(dos.end_orders().contains("Fire takes"));
}

#[test]
fn a_wizard_is_hired_and_his_spell_is_announced() {
    let mut dos = duel(4, |stage| {
        for square in [near(4, 0), near(-4, 0), near(0, 4), near(0, -4)] {
            stage.piece(BOB, Kind::Yeoman, square);
        }
    });
    dos.keys("UP A W").sees("§");
    until_reported(&mut dos, "Your spells held", |_| {});
    assert!(dos.end_orders().contains("of your pieces."));
}

#[test]
fn allies_trade_in_private_and_the_alliance_can_be_broken() {
    let mut dos = Scene::staged(&humans(3, 3), |_| {}).open(Pc::new(), "");
    dos.keys("& b").sees("Your offer goes to Bob").keys("ENTER");
    dos.pass_to("Offers of alliance:  Anne").keys("a").sees("You and Anne are allies");
    dos.sees("Ducats to send to Anne").keys("20 ENTER");
    let annes = dos.reach_orders();
    let (_, cleos) = (dos.end_orders(), dos.end_orders());
    let gain = annes.split_once("Trade brought you ").expect(&annes).1;
    let gain: u32 = gain.split(' ').next().unwrap().parse().unwrap();
    assert!((20 * TRADE_RETURN.0..=20 * TRADE_RETURN.1).contains(&(gain * 100)), "{gain}");
    assert!(cleos.contains("an alliance") && !cleos.contains("Trade"), "{cleos}");
    assert!(dos.end_orders().contains("Trade brought you"), "the sum stands");
    dos.keys("F5 b b").sees("You will break with Bob").keys("ENTER").end_turn();
    assert!(dos.end_orders().contains("Anne broke the alliance with you"));
}

#[test]
fn both_figures_are_placed_and_an_ambush_is_sprung() {
    let (wood, informer) = (near(2, 0), near(0, -5));
    let setup = Setup { figures: true, size: 2, ..humans(2, 1) };
    let scene = Scene::staged(&setup, |stage| {
        stage.land(wood, Terrain::Forest, None);
        stage.piece(ANNE, Kind::Knight, wood);
        stage.piece(BOB, Kind::Yeoman, near(7, 0));
    });
    let mut dos = Pc::new().file("GAME1.SAV", scene.save()).run("YINIT /LOAD:1");
    dos.pass_to("Anne, thy informers").keys("~1 SPACE").sees("2 figures left");
    dos.keys("RIGHT*20 ENTER").sees("from a rival's start");
    dos.keys("LEFT*20 UP*5 ENTER").sees("☻A").sees("1 figure left").end_turn();
    dos.point(informer).sees("your informer");
    dos.keys("Q").sees("1 guide not placed").keys("N").point(near(-3, 0));
    dos.keys("* G").sees("your guide").sees("☺A").keys("UP").sees("eased by your guide");
    dos.point(wood).keys("* A").sees("will lay an ambush").end_turn();
    dos.point(wood).sees("lies in ambush").end_orders();
    dos.point(near(7, 0)).misses("♦").keys("INS LEFT 4");
    assert!(dos.end_orders().contains("Your knight springs an ambush on Bob's yeoman!"));
    assert!(dos.end_orders().contains("a morale test"));
}
