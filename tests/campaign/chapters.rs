//! Each chapter is won by its recorded game and lost by doing nothing.
//!
//! `cargo recordings` makes the recordings afresh, and `cargo odds` prints how often each chapter
//! is won with its lesson and without it.

use crate::players::{Approach, Player};
use crate::recording::{self, Recording};
use fire_and_sword::ai::Mind;
use fire_and_sword::host::Machine;
use fire_and_sword::rules::{Court, Game, Lord, MAX_LORDS, Outcome, Phase, Viewer};
use std::fs;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

pub const CHAPTERS: RangeInclusive<usize> = 1..=12;
const HERO: Lord = Lord::First;
/// No chapter lasts longer.
const LONGEST: u16 = 25;

pub fn source(chapter: usize) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/ui/content/scenarios");
    let mut paths: Vec<_> =
        fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    fs::read_to_string(&paths[chapter]).unwrap()
}

pub fn begin(text: &str) -> (Game, [Mind; MAX_LORDS]) {
    let mut machine = Machine::default();
    machine.disk.files.insert("A.SCN".into(), text.into());
    machine.read_scenario("A.SCN").unwrap()
}

fn par(text: &str) -> u16 {
    text.lines().find_map(|line| line.strip_prefix("par ")?.parse().ok()).unwrap()
}

fn recording_path(chapter: usize) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join(format!("tests/campaign/recordings/{chapter:02}.txt"))
}

/// Plays to the end with `hero` for the player's parts, and returns the turn of his victory.
fn play(text: &str, hero: &mut dyn FnMut(Court)) -> Option<u16> {
    let (mut game, mut minds) = begin(text);
    while game.phase() != Phase::Over {
        assert!(game.turn() <= LONGEST, "the chapter does not end");
        match game.court() {
            Some(court) if court.lord() == HERO => hero(court),
            Some(mut court) => minds[court.lord()].act(&mut court),
            None => {}
        }
        game.advance(None);
        if game.phase() == Phase::Status && std::env::var_os("SHOW_TURNS").is_some() {
            show(&game);
        }
    }
    assert_eq!(game.audit(), Ok(()));
    (game.winner() == Some(HERO)).then(|| game.turn())
}

/// Prints the map, for whoever is tuning a chapter.
fn show(game: &Game) {
    let view = game.view(Viewer::Spectator);
    let standings: Vec<_> = view
        .living()
        .map(|lord| (view.standing(lord).squares, view.standing(lord).ducats))
        .collect();
    println!("after turn {}: squares and ducats {standings:?}", view.turn());
    for y in 0..view.grid().height {
        let sign = |x| {
            let square = fire_and_sword::rules::Square::new(x, y);
            let tile = view.tile(square);
            match view.seen_at(square) {
                Some(seen) if seen.lord == HERO => b"DBKYASW"[seen.kind as usize],
                Some(seen) => b"dbkyasw"[seen.kind as usize],
                None if tile.is_burning() => b'!',
                None => b".*^_vtc="[tile.terrain() as usize],
            }
        };
        println!("{}", (0..view.grid().width).map(|x| char::from(sign(x))).collect::<String>());
    }
}

/// One game by a scripted player, whose dice settle his small choices.
fn attempt(chapter: usize, text: &str, approach: Approach, seed: u32) -> (Option<u16>, Recording) {
    let mut player = Player::new(chapter, approach, seed);
    let mut recording = Recording::new();
    let won = play(text, &mut |court| recording.push(player.act(court)));
    (won, recording)
}

#[test]
fn each_chapter_is_won_within_par_by_its_recorded_game() {
    for chapter in CHAPTERS {
        let stale = format!("chapter {chapter}: play has changed; run `cargo recordings`");
        let text = source(chapter);
        let mut parts =
            recording::read(&fs::read_to_string(recording_path(chapter)).unwrap()).into_iter();
        let won = play(&text, &mut |mut court| {
            for decree in parts.next().expect(&stale) {
                assert!(
                    matches!(court.decree(decree), Ok(Outcome::Done(_) | Outcome::Revealed(_))),
                    "{stale}"
                );
            }
        });
        assert!(won.is_some_and(|turn| turn <= par(&text)), "{stale}");
    }
}

#[test]
fn each_chapter_is_lost_by_doing_nothing() {
    for chapter in CHAPTERS {
        assert_eq!(play(&source(chapter), &mut |_| {}), None, "chapter {chapter}");
    }
}

#[test]
#[ignore = "it rewrites the recordings"]
fn renew_the_recordings() {
    const TRIES: u32 = 400;
    for chapter in CHAPTERS {
        let text = source(chapter);
        let found = (0..TRIES).find_map(|seed| {
            let (won, recording) = attempt(chapter, &text, Approach::Heedful, seed);
            won.filter(|&turn| turn <= par(&text)).map(|turn| (seed, turn, recording))
        });
        let (seed, turn, recording) =
            found.unwrap_or_else(|| panic!("chapter {chapter} was not won within par"));
        fs::write(recording_path(chapter), recording::write(&recording)).unwrap();
        println!("chapter {chapter}: won on turn {turn}, at try {}", seed + 1);
    }
}

/// `CHAPTER` picks one chapter and `GAMES` sets the sample. `SHOW_TURNS` prints every map.
#[test]
#[ignore = "it only measures"]
fn odds_of_each_chapter() {
    let setting = |name| std::env::var(name).ok().map(|value| value.parse::<usize>().unwrap());
    let games = setting("GAMES").unwrap_or(100);
    println!("| Chapter | Par | Won with the lesson | Turns: least, median | Won without it |");
    for chapter in CHAPTERS.filter(|&chapter| setting("CHAPTER").is_none_or(|only| only == chapter))
    {
        let text = source(chapter);
        let wins = |approach| {
            // Each game has dice of its own, as well as a player of its own.
            let game = |seed| {
                attempt(
                    chapter,
                    &text.replace("\nseed ", &format!("\nseed {seed}")),
                    approach,
                    seed,
                )
                .0
            };
            let mut turns: Vec<u16> = (0..games as u32).filter_map(game).collect();
            turns.sort();
            turns
        };
        let (with, without) = (wins(Approach::Heedful), wins(Approach::Heedless));
        let turn = |place: usize| with.get(place).copied().unwrap_or(0);
        let percent = |wins: &Vec<u16>| 100 * wins.len() / games;
        let (par, least, median) = (par(&text), turn(0), turn(with.len() / 2));
        println!(
            "| {chapter} | {par} | {}% | {least}, {median} | {}% |",
            percent(&with),
            percent(&without)
        );
    }
}
