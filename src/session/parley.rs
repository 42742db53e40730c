//! A human's part in the Chamberlain's phase.

use super::play::Play;
use super::saver::Saver;
use crate::rules::{Command, Lord, Phase, Viewer};
use crate::ui::screens::parley::Parley;
use crate::ui::toolkit::Flow;

pub fn hold(play: &mut Play, saver: &mut Saver, lord: Lord) -> Flow {
    let viewer = Viewer::Lord(lord);
    let epithets = play.epithets();
    let parley = &mut Parley::new(&epithets);
    // Gives a command and shows what came of it. Says whether it was done.
    let mut give = |play: &mut Play, parley: &mut Parley, command: Command| {
        let result = play.game.command(command);
        play.touch();
        saver.keep_up(play);
        parley.tell(play.console, &play.game.view(viewer), command, result)?;
        Ok(result.is_ok())
    };
    match play.game.phase() {
        Phase::Offers => {
            while let Some(offer) = parley.offer(play.console, &play.game.view(viewer), lord)? {
                if give(play, parley, offer)? {
                    break;
                }
            }
        }
        Phase::Answers => {
            for other in play.game.view(viewer).suppliants() {
                let view = play.game.view(viewer);
                if let Some(answer) = parley.quarter(play.console, &view, other)? {
                    give(play, parley, answer)?;
                }
            }
            while let Some(answer) = parley.answer(play.console, &play.game.view(viewer), lord)? {
                give(play, parley, answer)?;
            }
        }
        _ => {
            for ally in play.game.view(viewer).allies(lord) {
                while let Some(trade) = parley.trade(play.console, &play.game.view(viewer), ally)? {
                    if give(play, parley, trade)? {
                        break;
                    }
                }
            }
        }
    }
    Ok(())
}
