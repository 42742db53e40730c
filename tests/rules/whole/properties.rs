//! What must hold in any game, whatever is commanded.

use super::archive::{load, load_newest, save, save_newest};
use crate::chaos::{Chaos, portrait};
use crate::scene::*;
use std::collections::HashSet;

fn treasuries(game: &Game) -> [i32; MAX_LORDS] {
    Lord::ALL.map(|lord| game.view(Viewer::Lord(lord)).ducats())
}

/// Gives a command, and checks it against its forecast. Says whether it was carried out.
fn command_soundly(game: &mut Game, lord: Lord, command: Command) -> bool {
    let (hash, mut ducats) = (game.hash(), treasuries(game));
    let forecast = game.view(Viewer::Lord(lord)).check(command);
    let result = game.command(command);
    match result {
        Ok(Outcome::Done(deed)) => {
            assert_eq!(forecast, Ok(deed));
            ducats[lord] -= deed.cost;
            assert!(deed.cost <= 0 || ducats[lord] >= 0);
        }
        Ok(Outcome::Revealed(seen)) => {
            assert_eq!(forecast.map(|deed| deed.square), Ok(seen.square))
        }
        Err(why) => {
            assert!(forecast == Err(why) || matches!(why, NoWay | NothingToClaim));
            assert_eq!(game.hash(), hash, "{command:?} was refused, yet changed the game");
        }
    }
    assert!(game.living().all(|lord| treasuries(game)[lord] == ducats[lord]), "{command:?}");
    result.is_ok()
}

/// Advances, and checks that every ducat is accounted for. Returns what happened.
fn advance_soundly(game: &mut Game) -> Vec<Event> {
    let (before, mut watcher) = (game.clone(), Watcher(Viewer::Spectator, Vec::new()));
    game.advance(Some(&mut watcher));
    assert_eq!(game.audit(), Ok(()));
    let mut ducats = treasuries(&before);
    for event in &watcher.1 {
        match event.what {
            What::Toll => ducats[event.lord.unwrap()] -= i32::from(event.amount),
            What::Traded => ducats[event.other.unwrap()] += i32::from(event.amount),
            _ => {}
        }
    }
    for lord in game.living() {
        if before.phase() == Phase::Production {
            // Flankers may claim land before the reckoning, and prices may change after it.
            let budget = |game: &Game| game.view(Viewer::Lord(lord)).budget().unwrap();
            if watcher.1.iter().any(|event| event.what == What::Stormed) {
                continue;
            }
            ducats[lord] += budget(game).income() - budget(&before).upkeep();
        }
        assert_eq!(treasuries(game)[lord], ducats[lord], "in {:?}", before.phase());
    }
    watcher.1
}

#[test]
fn a_refusal_changes_nothing_ducats_add_up_and_totals_hold() {
    let (mut obeyed, mut happened) = (HashSet::new(), HashSet::new());
    for seed in 0..60 {
        let mut chaos = Chaos::new(seed);
        let mut game = chaos.game();
        while game.turn() < 25 && game.phase() != Phase::Over {
            for lord in game.acting().into_iter().cycle().take(10) {
                let command = chaos.command(&game.view(Viewer::Lord(lord)));
                if command_soundly(&mut game, lord, command) {
                    obeyed.insert(std::mem::discriminant(&command));
                }
            }
            happened.extend(advance_soundly(&mut game).iter().map(|event| event.what as u8));
        }
    }
    assert_eq!(obeyed.len(), 25, "the games should try every command");
    for what in [
        What::Shot,
        What::WallHeld,
        What::Stormed,
        What::Ablaze,
        What::Toll,
        What::Spell,
        What::Traded,
        What::FlankerArrived,
    ] {
        assert!(happened.contains(&(what as u8)), "the games should bring about {what:?}");
    }
}

#[test]
fn a_game_saved_at_any_moment_goes_on_the_same() {
    // Loaded over whatever was there before, as in play.
    let mut twin = Game::blank();
    for seed in 100..140 {
        let mut chaos = Chaos::new(seed);
        let mut game = chaos.game();
        for step in 0..120 {
            chaos.act(&mut game, 8);
            assert!(load(&mut twin, &save(&mut game)), "seed {seed}, step {step}");
            let figures = |game: &Game| game.view(Viewer::Public).figures().to_vec();
            assert_eq!((twin.audit(), figures(&twin)), (Ok(()), figures(&game)));
            for game in [&mut game, &mut twin] {
                Chaos::new(seed << 8 | step).play(game, 1);
            }
            assert!(save(&mut twin) == save(&mut game), "seed {seed}, step {step}");
        }
    }
}

#[test]
fn format_2_keeps_homage_standing_diplomacy_and_the_whole_report() {
    let mut twin = Game::blank();
    for seed in 140..160 {
        let mut chaos = Chaos { homage: true, ..Chaos::new(seed) };
        let mut game = chaos.game();
        for step in 0..120 {
            chaos.act(&mut game, 8);
            if let Some(mut court) = game.court() {
                let _ = court.decree(chaos.decree(&court.view()));
            }
            assert!(load_newest(&mut twin, &save_newest(&mut game)), "seed {seed}, step {step}");
            for game in [&mut game, &mut twin] {
                Chaos::new(seed << 8 | step).play(game, 1);
            }
            assert_eq!(game.audit(), Ok(()));
            assert!(save_newest(&mut twin) == save_newest(&mut game), "seed {seed}, step {step}");
        }
    }
}

#[test]
fn a_witness_never_changes_the_outcome() {
    for seed in 200..220 {
        let mut chaos = Chaos::new(seed);
        let mut game = chaos.game();
        for _ in 0..150 {
            chaos.act(&mut game, 12);
            let lord = Viewer::Lord(chaos.pick(&Lord::ALL));
            let mut watcher =
                Watcher(chaos.pick(&[lord, lord, Viewer::Public, Viewer::Spectator]), Vec::new());
            let mut watched = game.clone();
            watched.advance(Some(&mut watcher));
            game.advance(None);
            assert_eq!(watched.hash(), game.hash());
        }
    }
}

/// Plays on to a lord's orders. On the way, `secrets` has the others give orders and recruit.
fn reach(game: &mut Game, lord: Lord, mut secrets: Option<&mut Chaos>) {
    while let Some(other) = game.acting().filter(|&other| other != lord) {
        for _ in 0..30 {
            let Some(chaos) = &mut secrets else { break };
            let command = chaos.command(&game.view(Viewer::Lord(other)));
            if matches!(
                command,
                Do::Move(..) | Do::Ambush(_) | Do::Flank(..) | Do::Add(..) | Do::Yield
            ) {
                let _ = game.command(command);
            }
        }
        game.advance(None);
    }
}

/// Takes away the pieces that a lord does not see, puts others around his, and changes the dice.
fn rearrange(game: &mut Game, lord: Lord, chaos: &mut Chaos) {
    let before = game.clone();
    let (view, all) = (before.view(Viewer::Lord(lord)), before.view(Viewer::Spectator));
    let is_hidden = |&at: &Square| view.seen_at(at).is_none() && !view.tile(at).is_burning();
    let mut stage = game.restage();
    stage.luck(chaos.dice.roll());
    for other in view.living().without(lord) {
        stage.ducats(other, 77);
        all.seen(other).map(|seen| seen.square).filter(is_hidden).for_each(|at| stage.vacate(at));
        for piece in view.pieces() {
            if let Some(square) = Some(chaos.near(view.grid(), piece.square, 3)).filter(is_hidden) {
                stage.piece(other, chaos.pick(&Kind::ALL), square);
            }
        }
    }
}

#[test]
fn worlds_that_differ_only_in_hidden_facts_look_and_answer_alike() {
    let mut compared = 0;
    for seed in 300..400 {
        let mut chaos = Chaos::new(seed);
        let mut game = chaos.game();
        chaos.play(&mut game, seed as usize % 90);
        while !matches!(game.phase(), Phase::Status | Phase::Over) {
            chaos.play(&mut game, 1);
        }
        game.advance(None);
        if game.phase() == Phase::Over || game.living().len() < 2 {
            continue;
        }
        let (lord, mut twin) = (chaos.pick(&game.living().collect::<Vec<_>>()), game.clone());
        reach(&mut game, lord, None);
        reach(&mut twin, lord, Some(&mut chaos));
        rearrange(&mut twin, lord, &mut chaos);
        assert_ne!(game.hash(), twin.hash());
        for step in 0..10 {
            let viewer = Viewer::Lord(lord);
            assert_eq!(
                portrait(&game.view(viewer), step),
                portrait(&twin.view(viewer), step),
                "seed {seed}"
            );
            compared += 1;
            let command = chaos.command(&game.view(viewer));
            let results = [game.command(command), twin.command(command)];
            if results.iter().any(|result| matches!(result, Ok(Outcome::Revealed(_)))) {
                break;
            }
            assert_eq!(results[0], results[1], "seed {seed}: {command:?}");
        }
    }
    assert!(compared > 400, "{compared}");
}
