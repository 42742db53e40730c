//! Whole games between computer lords, at every size and difficulty.

use fire_and_sword::ai::{Mind, name_lords};
use fire_and_sword::rules::{Archive, Game, Hasher, Level, Lord, Mix, Phase, Setup, Skill, Viewer};

/// No game runs this long unless something is wrong.
const LAST_TURN: u16 = 200;

pub fn lines() -> Vec<String> {
    let mut lines = Vec::new();
    for size in 1..=5u8 {
        for difficulty in 1..=5u8 {
            // The other choices go round at different rates, so that each meets the rest.
            let nth = lines.len();
            lines.push(play(Setup {
                seed: 1985 + nth as u32,
                lords: 2 + (size + 2 * difficulty) % 5,
                size,
                difficulty,
                mix: Mix::ALL[nth % Mix::ALL.len()],
                skill: Skill::ALL[nth % Skill::ALL.len()],
                figures: nth % 2 == 0,
                ..Setup::DEFAULT
            }));
        }
    }
    lines
}

/// `state` covers the game after every turn, and `reports` all that a lord was told.
fn play(mut setup: Setup) -> String {
    name_lords(&mut setup);
    // Reports are kept only for humans, so the first seat counts as one.
    setup.seats[0].human = true;
    setup.seats[0].level = Level::ALL[usize::from(setup.size) % Level::ALL.len()];
    let mut game = Box::new(Game::blank());
    game.begin(&setup);
    let mut minds = Lord::ALL.map(|lord| Mind::new(&setup, lord));
    let mut state = Hasher::default();
    let mut reports = Hasher::default();
    while game.phase() != Phase::Over && game.turn() < LAST_TURN {
        if let Some(mut court) = game.court() {
            minds[court.lord()].act(&mut court);
        }
        game.advance(None);
        if matches!(game.phase(), Phase::Status | Phase::Over) {
            state.bytes(&mut game.hash().to_le_bytes());
            hash_reports(&game, &mut reports);
        }
    }
    let Setup { seed, lords, size, difficulty, mix, skill, figures, .. } = setup;
    format!(
        "seed {seed}, {lords} {skill:?} lords, size {size}, {mix:?}, difficulty {difficulty}, \
         figures {figures}: {:?} on turn {}, state {:08X}, reports {:08X}",
        game.winner(),
        game.turn(),
        state.0,
        reports.0
    )
}

fn hash_reports(game: &Game, reports: &mut Hasher) {
    let view = game.view(Viewer::Lord(Lord::First));
    for event in (0..).map_while(|nth| view.report(nth)) {
        reports.bytes(&mut format!("{event:?}").into_bytes());
    }
}
