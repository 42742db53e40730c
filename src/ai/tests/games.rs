//! Whole games, names and saves.

use super::*;
use crate::rules::{Archive, Name};

#[test]
fn every_setting_is_played_to_a_victory() {
    for seed in 0..60u8 {
        let setup = Setup {
            seed: seed.into(),
            size: 1 + seed / 12,
            mix: Mix::ALL[usize::from(seed % 4)],
            skill: Skill::ALL[usize::from(seed / 2 % 3)],
            figures: seed % 7 < 3,
            ..setup(1 + seed % 6, 1 + seed % 5)
        };
        let mut table = Table::new(setup);
        table.play_to(150);
        assert!(table.game.winner().is_some(), "{setup:?}");
    }
}

#[test]
fn each_skill_beats_the_one_below() {
    for (better, worse) in [(Skill::Hard, Skill::Fair), (Skill::Fair, Skill::Easy)] {
        let wins = (0..40u8).filter(|&seed| {
            let size = 1 + seed % 3;
            let duel = Setup { seed: seed.into(), size, skill: worse, ..setup(2, 1 + seed % 5) };
            let (mut table, seat) = (Table::new(duel), Lord::ALL[usize::from(seed % 2)]);
            table.minds[seat].skill = better;
            table.play_to(150);
            table.game.winner() == Some(seat)
        });
        assert!(wins.count() >= 28, "{better:?} against {worse:?}");
    }
}

/// A first-time player's turn: a dozen yeomen, all told to claim land, and a duke when it is time.
fn play_as_a_beginner(court: &mut Court) {
    let view = court.view();
    let pieces: Vec<_> = view.pieces().copied().collect();
    let [dukes, barons, knights, yeomen, ..] = view.muster(ME);
    let nearly = view.fief(ME) * 10 > view.winning_fief(view.turn()) * 8;
    let wanted = match () {
        _ if nearly && dukes == 0 && barons < 2 && knights < 4 => Some(Knight),
        _ => (yeomen < 12).then_some(Yeoman),
    };
    let grid = view.grid();
    for piece in &pieces {
        let _ = court.command(Elevate(piece.square));
        if let Some(kind) = wanted.filter(|_| piece.kind.is_noble()) {
            grid.around(piece.square).into_iter().take(4).for_each(|square| {
                let _ = court.command(Add(square, kind));
            });
        }
    }
    let idle: Vec<_> = court.view().pieces().filter(|piece| piece.is_idle()).copied().collect();
    idle.iter().for_each(|piece| {
        let _ = court.command(Claim(piece.square));
    });
}

#[test]
fn a_beginner_usually_beats_easy_lords_and_seldom_hard_ones() {
    let wins = |skill| {
        let won = |&seed: &u32| {
            let mut setup = Setup { seed, skill, ..Setup::DEFAULT };
            setup.seats[ME].human = true;
            let mut table = Table::new(setup);
            while table.game.phase() != Phase::Over {
                if table.game.acting() == Some(ME) {
                    play_as_a_beginner(&mut table.game.court().unwrap());
                    table.game.advance(None);
                } else {
                    table.advance();
                }
            }
            table.game.winner() == Some(ME)
        };
        (0..40).filter(won).count()
    };
    let (easy, hard) = (wins(Skill::Easy), wins(Skill::Hard));
    assert!(easy >= 24 && hard <= 14, "{easy} and {hard} of 40");
}

#[test]
fn hard_lords_use_every_piece_building_and_stratagem() {
    let mut given = Vec::new();
    for seed in 0..8 {
        let mix = Mix::ALL[seed as usize % 4];
        given.extend(Table::new(Setup { seed, mix, figures: true, ..setup(4, 5) }).play_to(150));
    }
    for (name, means) in (Means::all() - Means::ATTACK - Means::PLANT - Means::TREES).iter_names() {
        assert!(count(&given, means) > 0, "{name}");
    }
}

#[test]
fn temperaments_show_in_the_commands() {
    let counts = Temperament::ALL.map(|temperament| {
        let mut given = Vec::new();
        for seed in 0..6 {
            let mut table = Table::new(Setup { seed, ..setup(4, 4) });
            table.minds.iter_mut().for_each(|mind| mind.temperament = temperament);
            given.extend(table.play_to(20));
        }
        [Means::RAMPART, Means::FIRE, Means::WIZARD].map(|means| count(&given, means))
    });
    for own in 0..counts.len() {
        for other in (0..counts.len()).filter(|&other| other != own) {
            assert!(4 * counts[own][own] > 5 * counts[other][own], "{counts:?}");
        }
    }
}

#[test]
fn names_clash_with_nobody_and_tell_the_temperament() {
    let mut firsts = std::collections::BTreeSet::new();
    for seed in 0..400 {
        let mut setup = Setup { seed, ..setup(6, 1) };
        // Five humans take all but one of the builders' initials.
        let humans: &[&str] =
            if seed % 2 == 0 { &["anne", "Dora", "Hal", "Ödo", "Pia"] } else { &[] };
        for (seat, name) in setup.seats.iter_mut().rev().zip(humans) {
            let typed: Vec<_> =
                name.chars().map(|c| if c == 'Ö' { 0x99 } else { c as u8 }).collect();
            seat.name = Name::new(&typed).unwrap();
        }
        name_lords(&mut setup);
        assert!((0..6).all(|seat| setup.admit(setup.seats[seat].name, seat).is_ok()));
        let (name, mind) = (setup.seats[ME].name, Mind::new(&setup, ME));
        assert_eq!(names::temperament_of(&name), Some(mind.temperament));
        let words = Lord::ALL.map(|lord| Mind::new(&setup, lord).temperament());
        assert!(!humans.is_empty() || Temperament::NAMES.iter().all(|word| words.contains(word)));
        firsts.insert(name.initial());
    }
    assert_eq!(firsts.len(), 18);
}

/// Reads small random bytes, which most fields accept, and large ones now and then.
struct Noise(Dice);

impl Archive for Noise {
    fn bytes(&mut self, bytes: &mut [u8]) {
        let limit = if self.0.chance(80) { 44 } else { 256 };
        bytes.fill_with(|| self.0.below(limit) as u8);
    }

    fn reject(&mut self) {}
}

#[test]
fn a_mind_read_from_any_bytes_can_play() {
    for seed in 0..20 {
        let setup = Setup { seed, size: 1 + seed as u8 % 3, figures: true, ..setup(5, 5) };
        let (mut table, mut noise) = (Table::new(setup), Noise(Dice::new(seed)));
        for turn in 1..30 {
            for mind in &mut table.minds {
                mind.archive(&mut noise, &setup);
                mind.skill = Skill::ALL[turn as usize % 3];
            }
            table.play_to(turn);
            assert_eq!(table.game.audit(), Ok(()));
        }
    }
}

#[test]
fn a_humans_standing_orders_are_taken_over() {
    let mut table = Table::scene(setup(2, 1), |stage| {
        stage.piece(ME, Baron, HOME);
        stage.piece(ME, Yeoman, at(2, 2));
        stage.ducats(ME, 9);
        fill(stage, HOME, 3, Terrain::Clear, ME);
    });
    table.game.command(Guard(HOME)).unwrap();
    table.game.command(GoTo(at(2, 2), at(30, 2))).unwrap();
    let orders = table.orders();
    assert!(!way(&orders, HOME).is_empty() && !way(&orders, at(2, 2)).is_empty());
    assert!(table.view().pieces().all(|piece| piece.order == crate::rules::Order::Move));
}
