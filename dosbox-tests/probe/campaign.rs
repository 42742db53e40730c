//! The real rules under random commands: packed code of the kind that the game is made of.

use fire_and_sword::rules::Command::*;
use fire_and_sword::rules::{Dice, Direction, Game, Kind, Path, Phase, Role, Setup};

const TURNS: u16 = 12;

/// The state's hash at the end, and how many commands were taken.
pub fn run(seed: u32) -> (u32, u32) {
    let (mut game, mut dice, mut taken) = (Game::blank(), Dice::new(seed), 0);
    game.begin(&Setup { seed, lords: 6, difficulty: 5, figures: true, ..Setup::DEFAULT });
    while game.phase() != Phase::Over && game.turn() < TURNS {
        for _ in 0..30 {
            let Some(mut court) = game.court() else { break };
            let view = court.view();
            let nth = dice.below(view.pieces().count().max(1) as u32) as usize;
            let Some(here) = view.pieces().nth(nth).map(|piece| piece.square) else { break };
            let way = Direction::from_eighths(dice.roll() as u8);
            let Some(lord) = view.living().nth(dice.below(6) as usize) else { continue };
            let (near, far) = (view.grid().step(here, way), view.start(lord));
            let commands = [
                Move(here, Path::straight(way, 2)),
                GoTo(here, far),
                Claim(here),
                Add(near, Kind::ALL[dice.below(7) as usize]),
                Chateau(near),
                Fire(near),
                Place(Role::Guide, near),
                Offer(lord),
                Accept(lord),
                Send(lord, 2),
            ];
            taken += u32::from(court.command(commands[dice.below(10) as usize]).is_ok());
        }
        game.advance(None);
    }
    (game.hash(), taken)
}
