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

/// A first-time player's turn, by the manual: yeomen who claim land, and a duke when it is time.
fn play_as_a_beginner(court: &mut Court) {
    let view = court.view();
    let pieces: Vec<_> = view.pieces().copied().collect();
    let is_nearly_there = view.fief(ME) * 10 > view.winning_fief(view.turn()) * 8;
    let grid = view.grid();
    for piece in &pieces {
        if is_nearly_there || piece.kind.is_commoner() {
            court.command(Elevate(piece.square)).ok();
        }
        for square in grid.around(piece.square).into_iter().filter(|_| piece.kind.is_noble()) {
            let [dukes, barons, knights, ..] = court.view().muster(ME);
            let wants_knights = is_nearly_there && dukes == 0 && barons < 2;
            if wants_knights && knights < 4 {
                court.command(Add(square, Knight)).ok();
            } else if !wants_knights && court.view().ducats() > 50 {
                court.command(Add(square, Yeoman)).ok();
            }
        }
    }
    let idle: Vec<_> = court.view().pieces().filter(|piece| piece.is_idle()).copied().collect();
    for piece in idle {
        court.command(Claim(piece.square)).ok();
    }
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
        (0..20).filter(won).count()
    };
    let (easy, hard) = (wins(Skill::Easy), wins(Skill::Hard));
    assert!(easy >= 13 && hard <= 8, "{easy} and {hard} of 20");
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

/// A game in which the temperaments take the seats in turn, beginning by the seed.
fn one_of_each(setup: Setup) -> Table {
    let mut table = Table::new(setup);
    for (nth, mind) in table.minds.iter_mut().enumerate() {
        mind.temperament = Temperament::ALL[(nth + setup.seed as usize) % 3];
    }
    table
}

#[test]
fn temperaments_can_be_told_apart_on_the_map() {
    // For each temperament: its buildings and walls, its fires, and its archers and wizards.
    let mut seen = [[0; 3]; 3];
    for seed in 0..12 {
        let mut table = one_of_each(Setup { seed, size: 2, mix: Mix::Plains, ..setup(3, 4) });
        while table.game.turn() <= 20 && table.game.phase() != Phase::Over {
            let acting = table.game.acting().filter(|_| table.game.phase() == Phase::Seneschal);
            let orders = table.advance();
            let Some(lord) = acting else { continue };
            let view = table.game.view(Viewer::Spectator);
            let [buildings, fires, shooters] = &mut seen[table.minds[lord].temperament as usize];
            for terrain in Terrain::ALL.into_iter().filter(|terrain| terrain.is_urban()) {
                *buildings += usize::from(view.held(lord, terrain));
            }
            *fires += count(&orders, Means::FIRE);
            let muster = view.muster(lord);
            // Any lord takes to these once his army is full.
            if view.turn() <= 12 {
                *shooters += usize::from(muster[Archer as usize] + muster[Wizard as usize]);
            }
        }
    }
    for own in 0..seen.len() {
        for other in (0..seen.len()).filter(|&other| other != own) {
            assert!(2 * seen[own][own] > 3 * seen[other][own], "{seen:?}");
        }
    }
}

#[test]
fn a_fair_lords_temperament_shows_even_on_the_smallest_world() {
    // For each temperament: its villages, its knights and its archers.
    let mut seen = [[0; 3]; 3];
    for seed in 0..12 {
        let mut table = one_of_each(Setup { seed, size: 1, skill: Skill::Fair, ..setup(3, 2) });
        for turn in 5..=14 {
            table.play_to(turn);
            let view = table.game.view(Viewer::Spectator);
            for lord in view.living() {
                let [villages, knights, archers] =
                    &mut seen[table.minds[lord].temperament as usize];
                *villages += view.held(lord, Terrain::Village);
                *knights += u16::from(view.muster(lord)[Knight as usize]);
                *archers += u16::from(view.muster(lord)[Archer as usize]);
            }
        }
    }
    let [builder, raider, schemer] = seen;
    assert!(builder[0] > 120 && builder[0] > 4 * raider[0].max(schemer[0]), "{seen:?}");
    assert!(4 * raider[1] > 5 * builder[1].max(schemer[1]), "{seen:?}");
    assert!(schemer[2] > 4 * builder[2].max(raider[2]), "{seen:?}");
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
