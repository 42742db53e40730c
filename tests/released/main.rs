//! A program written against the public API of release f41ffd9.
//!
//! It stands for other people's code, so it is never edited. If it stops compiling or passing,
//! mend the library.

mod machine;

use fire_and_sword::ai::{Mind, name_lords};
use fire_and_sword::files::{self, HEADER_BYTES, Loaded, Place, Slot, Summary};
use fire_and_sword::options::{Options, Stop};
use fire_and_sword::platform::{Key, Platform, Shelf};
use fire_and_sword::rules::{
    Archive, Command, Game, Kind, Lord, MAX_LORDS, Mix, Outcome, Phase, Refusal, Seat, Setup,
    Skill, Viewer,
};
use fire_and_sword::say;
use fire_and_sword::session::{self, Ending};
use machine::Pc;

const SAVE: &[u8] = include_bytes!("../play/fixtures/V1STATUS.SAV");

/// Writes until it is rewound, and then reads.
#[derive(Default)]
struct Buffer {
    bytes: Vec<u8>,
    reading: Option<usize>,
    rejected: bool,
}

impl Archive for Buffer {
    fn bytes(&mut self, bytes: &mut [u8]) {
        let Some(at) = &mut self.reading else {
            return self.bytes.extend_from_slice(bytes);
        };
        bytes.copy_from_slice(&self.bytes[*at..*at + bytes.len()]);
        *at += bytes.len();
    }

    fn reject(&mut self) {
        self.rejected = true;
    }
}

fn new_game() -> (Box<Game>, [Mind; MAX_LORDS]) {
    let mut setup = Setup {
        seed: 1985,
        lords: 3,
        seats: [Seat::EMPTY; MAX_LORDS],
        size: 1,
        mix: Mix::Plains,
        difficulty: 4,
        skill: Skill::Hard,
        figures: true,
    };
    name_lords(&mut setup);
    let mut game = Box::new(Game::blank());
    game.begin(&setup);
    (game, Lord::ALL.map(|lord| Mind::new(&setup, lord)))
}

fn play(game: &mut Game, minds: &mut [Mind; MAX_LORDS], last_turn: u16) {
    while game.phase() != Phase::Over && game.turn() <= last_turn {
        if let Some(mut court) = game.court() {
            minds[court.lord()].act(&mut court);
        }
        game.advance(None);
    }
}

fn save(game: &mut Game, minds: &mut [Mind; MAX_LORDS]) -> Buffer {
    let mut buffer = Buffer::default();
    game.save(&mut buffer);
    for lord in game.seated() {
        minds[lord].archive(&mut buffer, game.setup());
    }
    buffer
}

fn load(bytes: Vec<u8>) -> (Box<Game>, [Mind; MAX_LORDS]) {
    let mut buffer = Buffer { bytes, reading: Some(0), rejected: false };
    let mut game = Box::new(Game::blank());
    game.load(&mut buffer);
    let mut minds = Lord::ALL.map(|lord| Mind::new(game.setup(), lord));
    for lord in game.seated() {
        minds[lord].archive(&mut buffer, game.setup());
    }
    assert!(!buffer.rejected);
    (game, minds)
}

#[test]
fn minds_play_a_game_to_its_end() {
    let (mut game, mut minds) = new_game();
    play(&mut game, &mut minds, 300);
    let winner = game.winner().expect("somebody wins");
    assert!(game.view(Viewer::Spectator).standing(winner).squares > 0);
}

#[test]
fn a_lord_gives_commands_and_is_refused() {
    let (mut game, mut minds) = new_game();
    while game.phase() != Phase::Seneschal {
        let mut court = game.court().expect("informers are placed first");
        minds[court.lord()].act(&mut court);
        game.advance(None);
    }
    let mut court = game.court().expect("a lord gives orders");
    let baron = court.view().pieces().find(|piece| piece.kind == Kind::Baron).map(|p| p.square);
    let baron = baron.expect("he begins with a baron");
    assert!(matches!(court.command(Command::Guard(baron)), Ok(Outcome::Done(_))));
    assert_eq!(court.command(Command::Add(baron, Kind::Yeoman)), Err(Refusal::Occupied));
}

#[test]
fn a_game_passes_through_an_archive_of_ones_own_and_plays_on() {
    let (mut game, mut minds) = new_game();
    play(&mut game, &mut minds, 8);
    let written = save(&mut game, &mut minds).bytes;
    let (mut copy, mut copied_minds) = load(written.clone());
    assert_eq!(save(&mut copy, &mut copied_minds).bytes, written);
    play(&mut copy, &mut copied_minds, 300);
    assert!(copy.winner().is_some());
}

#[test]
fn a_save_of_the_release_is_read_by_hand() {
    let mut pc = Pc::new(&[]);
    pc.files.insert(b"GAME1.SAV".into(), SAVE.into());
    let summary = files::peek(&mut pc, &Place::here(), Slot::Game(1));
    assert!(matches!(summary, Ok(Some(Summary { turn: 13, .. }))), "{summary:?}");
    let Loaded { version, end } = files::load(&mut pc, &Place::here(), Slot::Game(1)).unwrap();
    assert_eq!((version, end), (1, SAVE.len()));
    let mut body = vec![0; end - HEADER_BYTES];
    pc.unshelve(Shelf::File, HEADER_BYTES, &mut body);
    let (game, _) = load(body.clone());
    assert_eq!((game.turn(), game.phase()), (13, Phase::Status));

    // The same body, saved by hand, is a save that the game opens.
    let summary = Summary::new(game.setup(), game.turn());
    pc.shelve(Shelf::File, HEADER_BYTES, &body);
    files::save(&mut pc, &Place::here(), Slot::Game(2), &summary, end).unwrap();
    let options = Options::parse(b"/LOAD:2 /WATCH /FAST /TURNS:1").unwrap();
    let Ending { code, message } = session::run(&mut pc, &options);
    assert_eq!(code, 0, "{message:?}");
}

#[test]
fn the_whole_program_runs_on_a_platform_of_ones_own() {
    let mut pc = Pc::new(&[Key::Char(b' '), Key::Char(b'x')]);
    let ending = session::run(&mut pc, &Options::parse(b"/PLAYER:Anne /SEED:1").unwrap());
    assert_eq!(ending.code, 0);
    assert!(pc.shown.contains("Anne"), "{}", pc.shown);
    let autosave = files::peek(&mut pc, &Place::here(), Slot::Auto).unwrap();
    assert_eq!(autosave.expect("the hangup kept the game").name.as_bytes(), b"Anne");
}

#[test]
fn options_and_lines_are_as_they_were() {
    assert_eq!(Options::parse(b"/SEED:7").unwrap().seed, Some(7));
    assert!(matches!(Options::parse(b"/?"), Err(Stop::Usage)));
    assert!(matches!(Options::parse(b"/SIZE:9"), Err(Stop::Bad(_))));
    assert_eq!(&*say!("{} has {}", "Anne", 12), b"Anne has 12");
}
