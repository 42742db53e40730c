//! Whole games over all settings, audited each turn and reloaded from their saves.

use crate::bout::{self, LAST_TURN, Terms};
use crate::parallel::in_parallel;
use crate::tournament::Tournament;
use fire_and_sword::ai::Mind;
use fire_and_sword::files::VERSION;
use fire_and_sword::host::{Reader, Writer};
use fire_and_sword::rules::{Archive, Dice, Game, Lord, MAX_LORDS, Phase, Setup, Skill};
use std::panic::catch_unwind;

/// The chance in percent of a save and a load, before each part of each phase.
const RELOADS: u8 = 3;

/// A game, and all else that a save of it holds.
struct Bout {
    game: Box<Game>,
    minds: [Mind; MAX_LORDS],
}

impl Bout {
    fn begin(terms: Terms) -> Bout {
        let game = bout::begin(terms);
        let minds = Lord::ALL.map(|lord| Mind::new(game.setup(), lord));
        Bout { game, minds }
    }
}

/// An archive in today's format. One that names no format is of the first, which holds less.
struct Current<A>(A);

impl<A: Archive> Archive for Current<A> {
    fn bytes(&mut self, bytes: &mut [u8]) {
        self.0.bytes(bytes);
    }

    fn reject(&mut self) {
        self.0.reject();
    }

    fn version(&self) -> u16 {
        VERSION
    }
}

fn reload(bout: &mut Bout) -> Result<Bout, String> {
    let (mut writer, setup) = (Current(Writer::default()), *bout.game.setup());
    bout.game.save(&mut writer);
    bout.minds.iter_mut().for_each(|mind| mind.archive(&mut writer, &setup));
    let Current(Writer(save)) = writer;
    let mut reader = Current(Reader(Some(&save)));
    let stranger = Mind::new(&Setup::DEFAULT, Lord::First);
    let mut loaded = Bout { game: Box::new(Game::blank()), minds: [stranger; _] };
    loaded.game.load(&mut reader);
    loaded.minds.iter_mut().for_each(|mind| mind.archive(&mut reader, &setup));
    if !matches!(reader, Current(Reader(Some([])))) {
        return Err("its own save was refused".into());
    }
    Ok(loaded)
}

fn advance(bout: &mut Bout) {
    if let Some(mut court) = bout.game.court() {
        bout.minds[court.lord()].act(&mut court);
    }
    bout.game.advance(None);
}

/// Plays a game twice in step, once with reloads, and returns its length.
fn play(terms: Terms) -> Result<u16, String> {
    let (mut straight, mut reloaded) = (Bout::begin(terms), Bout::begin(terms));
    let mut dice = Dice::new(terms.setup.seed);
    while !bout::is_over(&straight.game) {
        let turn = straight.game.turn();
        let on_turn = |fault: String| format!("turn {turn}: {fault}");
        if dice.chance(RELOADS) {
            reloaded = reload(&mut reloaded).map_err(on_turn)?;
        }
        advance(&mut straight);
        advance(&mut reloaded);
        if matches!(straight.game.phase(), Phase::Marshall | Phase::Status | Phase::Over) {
            straight.game.audit().map_err(|flaw| on_turn(format!("the audit found {flaw:?}")))?;
            if straight.game.hash() != reloaded.game.hash() || straight.minds != reloaded.minds {
                return Err(on_turn("the reloaded game went another way".into()));
            }
        }
    }
    match straight.game.phase() {
        Phase::Over => Ok(straight.game.turn()),
        _ => Err(format!("it had not ended after {LAST_TURN} turns")),
    }
}

pub fn run(seed: u32, games: u32) -> Result<(), String> {
    let worlds = Tournament { lords: (1..=6).collect(), ..Tournament::between(&[], games, seed) };
    let outcomes = in_parallel(games, |nth| {
        let mut terms = worlds.terms(nth);
        let seed = terms.setup.seed;
        terms.setup.skill = Skill::ALL[seed as usize % Skill::ALL.len()];
        terms.setup.figures = seed % 2 == 1;
        terms.variants = terms.variants.with_homage(seed % 4 >= 2);
        let outcome = catch_unwind(|| play(terms)).unwrap_or_else(|_| Err("it panicked".into()));
        outcome.inspect_err(|fault| eprintln!("--seed {seed} --games 1: {fault}"))
    });
    let turns: Vec<u64> = outcomes.into_iter().flatten().map(u64::from).collect();
    let (total, longest) = (turns.iter().sum::<u64>(), turns.iter().max().unwrap_or(&0));
    println!("{} sound games of {total} turns in all; the longest took {longest}", turns.len());
    match games as usize - turns.len() {
        0 => Ok(()),
        failed => Err(format!("{failed} of {games} games failed")),
    }
}

#[test]
fn a_short_soak_finds_nothing() {
    assert_eq!(run(0, 60), Ok(()));
}
