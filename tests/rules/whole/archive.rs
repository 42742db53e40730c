//! A game as bytes: its size, and what happens when they are altered.

use crate::chaos::{Chaos, portrait};
use crate::scene::*;
use fire_and_sword::files::{HEADER_BYTES, SAVE_BYTES};
use fire_and_sword::host::{Reader, Writer};

/// The most squares that are listed as having changed hands.
const LISTED_CHANGES: usize = 384;

pub fn save(game: &mut Game) -> Vec<u8> {
    let mut writer = Writer::default();
    game.save(&mut writer);
    writer.0
}

/// Says whether the bytes were a game.
pub fn load(game: &mut Game, bytes: &[u8]) -> bool {
    let mut reader = Reader(Some(bytes));
    game.load(&mut reader);
    reader.0.is_some()
}

/// An archive in format 2.
struct Newest<A>(A);

impl<A: Archive> Archive for Newest<A> {
    fn bytes(&mut self, bytes: &mut [u8]) {
        self.0.bytes(bytes);
    }

    fn reject(&mut self) {
        self.0.reject();
    }

    fn version(&self) -> u16 {
        2
    }
}

pub fn save_newest(game: &mut Game) -> Vec<u8> {
    let mut writer = Newest(Writer::default());
    game.save(&mut writer);
    writer.0.0
}

pub fn load_newest(game: &mut Game, bytes: &[u8]) -> bool {
    let mut reader = Newest(Reader(Some(bytes)));
    game.load(&mut reader);
    reader.0.0.is_some()
}

#[test]
fn format_1_leaves_out_the_later_facts_and_choices() {
    let mut s = Scene::new(&setup(3));
    s.ally(A, B).piece(A, Yeoman, O).held(C, Land::Town, at(1, 0));
    s.send(O, East, 1).march();
    let mut twin = Game::blank();
    assert!(load(&mut twin, &save(&mut s.game)));
    assert_eq!((s.facts(A).len(), twin.view(Viewer::Lord(A)).facts().count()), (1, 0));
    assert_eq!(twin.hash(), s.game.hash());

    s.decrees(A, Decree::Trade(B, 9));
    assert!(load(&mut twin, &save(&mut s.game)));
    assert_eq!(twin.view(Viewer::Lord(A)).standing_trade(B), 0);
    assert_ne!(twin.hash(), s.game.hash());
}

#[test]
fn the_largest_archive_is_as_documented_and_fits_a_save() {
    let mut s = Scene::new(&Setup { size: 5, ..setup(6) });
    for lord in Lord::ALL {
        let square = |x: usize| Square::new(x as u8, 2 * lord as u8);
        for x in 1..MAX_PIECES {
            s.land(Land::Forest, square(x)).piece(lord, Yeoman, square(x));
        }
        for x in 0..4 {
            s.figure(lord, Role::Guide, square(x));
        }
    }
    // Guards who all wake at once, when their woods are gone, fill the log.
    let squares: Vec<_> = Lord::ALL.iter().flat_map(|&lord| s.all().seen(lord)).collect();
    for seen in &squares {
        s.order(seen.lord, Do::Guard(seen.square));
    }
    s.edit(|stage| squares.iter().for_each(|seen| stage.land(seen.square, Land::Clear, None)));
    s.next_turn().part(Lord::Sixth, Phase::Seneschal);
    let listed = s.all().land_changes().count();
    let size = save_newest(&mut s.game).len() + 2 * (LISTED_CHANGES - listed);
    assert!(HEADER_BYTES + size <= SAVE_BYTES);
    let figure = format!("at most {},{:03} bytes", size / 1000, size % 1000);
    assert!(
        include_str!("../../../docs/saves.md").contains(&figure),
        "docs/saves.md should say {figure}"
    );
}

#[test]
fn an_archive_that_is_cut_short_is_rejected() {
    let (bytes, mut game) = (save(&mut duel(Knight).game), Game::blank());
    assert!((0..bytes.len()).all(|length| !load(&mut game, &bytes[..length])));
    assert!(load(&mut game, &bytes));
}

#[test]
fn a_game_that_contradicts_itself_is_rejected() {
    let flaws: [fn(&mut Scene); 4] = [
        |s| s.game.reseat(B, setup(2).seats[A]),
        |s| s.game.restage().vacate(camp(B)),
        |s| s.game.restage().land(O, Land::Clear, Some(C)),
        |s| {
            [O, at(9, 9)]
                .into_iter()
                .for_each(|at| s.game.restage().land(at, Land::Chateau, Some(A)))
        },
    ];
    for flaw in flaws {
        let mut s = duel(Knight);
        flaw(&mut s);
        assert!(!load(&mut Game::blank(), &save(&mut s.game)));
    }
}

#[test]
fn a_piece_needs_its_own_square_and_a_path_that_can_be() {
    let bytes = save(&mut duel(Knight).game);
    let knight = bytes.windows(3).position(|run| run == [Knight as u8, O.x, O.y]).unwrap();
    for (offset, forged) in [(1, &[camp(B).x, camp(B).y][..]), (9, &[1]), (12, &[9])] {
        let mut bytes = bytes.clone();
        bytes[knight + offset..][..forged.len()].copy_from_slice(forged);
        assert!(!load(&mut Game::blank(), &bytes), "{forged:?} at {offset}");
    }
}

#[test]
fn an_event_must_name_a_terrain_that_exists() {
    let mut s = duel(Yeoman);
    let mut bytes = save(&mut s.land(Land::Town, at(1, 0)).send(O, East, 1).march().game);
    let amount = bytes.len() - 2;
    assert_eq!(std::mem::replace(&mut bytes[amount], 8), Land::Town as u8);
    assert!(!load(&mut s.game, &bytes));
}

#[test]
fn whatever_loads_after_being_altered_can_be_played() {
    let (mut played, mut rejected, mut game) = (0, 0, Game::blank());
    for seed in 0..30 {
        let mut chaos = Chaos { homage: seed % 2 == 0, ..Chaos::new(seed) };
        let mut source = chaos.game();
        chaos.play(&mut source, seed as usize * 3);
        let (bytes, area) = (save_newest(&mut source), source.view(Viewer::Public).grid().area());
        let map = 24 + 14 * usize::from(source.setup().lords);
        for _ in 0..120 {
            let mut bytes = bytes.clone();
            for _ in 0..=chaos.below(3) {
                // The map is most of the bytes, but the least of the risk.
                let rest = map + area + chaos.below(bytes.len() - map - area);
                let places = [chaos.below(map), chaos.below(bytes.len()), rest, rest, rest];
                let (at, any) = (chaos.pick(&places), chaos.dice.roll() as u8);
                let old = bytes[at];
                bytes[at] =
                    chaos.pick(&[0, 0xFF, any, any % 8, old ^ 1 << (any % 8), old.wrapping_add(1)]);
            }
            if !load_newest(&mut game, &bytes) {
                rejected += 1;
                continue;
            }
            played += 1;
            portrait(&game.view(game.acting().map_or(Viewer::Spectator, Viewer::Lord)), seed);
            for _ in 0..24 {
                chaos.act(&mut game, 2);
                game.advance(Some(&mut Watcher(Viewer::Lord(A), Vec::new())));
            }
        }
    }
    assert!(played > 800 && rejected > 800, "{played} played, {rejected} rejected");
}
