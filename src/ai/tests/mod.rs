use super::*;
use crate::rules::{Game, Mix};

#[test]
fn every_setting_is_played_to_a_victory() {
    for seed in 0..30u8 {
        let mut setup = Setup {
            seed: seed.into(),
            lords: 1 + seed % 6,
            size: 1 + seed / 6,
            mix: Mix::ALL[usize::from(seed % 4)],
            difficulty: 1 + seed % 5,
            skill: Skill::ALL[usize::from(seed / 2 % 3)],
            figures: seed % 7 < 3,
            ..Setup::DEFAULT
        };
        name_lords(&mut setup);
        let mut minds = Lord::ALL.map(|lord| Mind::new(&setup, lord));
        let mut game = Game::blank();
        game.begin(&setup);
        while game.phase() != Phase::Over && game.turn() < 200 {
            if let Some(mut court) = game.court() {
                minds[court.lord()].act(&mut court);
            }
            game.advance(None);
        }
        assert!(game.winner().is_some(), "{setup:?}");
    }
}
