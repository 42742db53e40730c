//! Computer lords under the real rules: packed code of the kind that the game is made of.

use fire_and_sword::ai::Mind;
use fire_and_sword::rules::{Game, Lord, Phase, Setup, Skill};

const TURNS: u16 = 15;

/// The turn that the game has come to, and the hash of its state.
pub fn run(seed: u32) -> (u16, u32) {
    let setup = Setup { seed, difficulty: 5, skill: Skill::Hard, figures: true, ..Setup::DEFAULT };
    let mut minds = Lord::ALL.map(|lord| Mind::new(&setup, lord));
    let mut game = Game::blank();
    game.begin(&setup);
    while game.phase() != Phase::Over && game.turn() < TURNS {
        if let Some(mut court) = game.court() {
            minds[court.lord() as usize].act(&mut court);
        }
        game.advance(None);
    }
    (game.turn(), game.hash())
}
