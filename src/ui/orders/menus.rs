//! The questions that some commands need.

use super::aim::{Aim, aim};
use super::board::Board;
use crate::base::text::Line;
use crate::rules::{Command, Phase, Refusal, Role, Rule, View};
use crate::say;
use crate::ui::toolkit::{Console, Flow, prompt};
use crate::ui::words::{self, refusals};

/// Asks before a command that cannot be mended. If it would be refused, giving it says why.
fn confirmed(
    board: &mut Board,
    console: &mut Console,
    view: &View,
    command: Command,
    question: &[u8],
) -> Flow<Option<Command>> {
    if view.check(command).is_err() {
        board.muffled = b"Y";
        return Ok(Some(command));
    }
    Ok(prompt::confirm(console, question)?.then_some(command))
}

/// Gives up the piece under the cursor, or else the building.
pub fn dismiss(board: &mut Board, console: &mut Console, view: &View) -> Flow<Option<Command>> {
    let at = board.cursor();
    let (dismiss, raze) = (Command::Dismiss(at), Command::Raze(at));
    match view.own_at(at) {
        Some(piece) if view.check(dismiss).is_ok() || view.check(raze).is_err() => {
            let question = say!("Dismiss {} for good?", &words::piece(view, piece.seen()));
            confirmed(board, console, view, dismiss, &question)
        }
        _ => {
            let question = say!("Pull down your {}?", view.tile(at).terrain());
            confirmed(board, console, view, raze, &question)
        }
    }
}

pub fn give_up(board: &mut Board, console: &mut Console, view: &View) -> Flow<Option<Command>> {
    confirmed(board, console, view, Command::Yield, b"Offer to yield, and leave the game?")
}

pub fn stratagem(board: &mut Board, console: &mut Console, view: &View) -> Flow<Option<Command>> {
    if !view.setup().has(Rule::Figures) {
        board.muffled = b"GAF";
        board.notify(say!("* is not a command in this game; `H` lists them."));
        return Ok(None);
    }
    let at = board.cursor();
    let guide = if view.figures_left() > 0 { say!("`G`uide on this square  ") } else { say!("") };
    let menu = say!("Stratagem:  {}`A`mbush  `F`lank  `ESC` cancels", &guide);
    Ok(match prompt::pick(console, &menu, b"GAF")? {
        Some(0) => Some(Command::Place(Role::Guide, at)),
        Some(1) => Some(Command::Ambush(at)),
        Some(_) => aim(board, console, view, Aim::Flank)?,
        None => None,
    })
}

/// Why the screen of alliances would be of no use, if it would not.
pub fn why_no_alliances(console: &mut Console, view: &View) -> Option<Line> {
    let refusal = if !view.setup().has(Rule::Alliances) {
        Refusal::NotInPlay(Rule::Alliances)
    } else if view.phase() != Phase::Seneschal {
        Refusal::WrongPhase
    } else if view.max_allies() == 0 {
        return Some(say!("Alliances need at least three lords in the game."));
    } else {
        return None;
    };
    Some(refusals::explain(console, view, Command::Offer(view.lord()?), refusal))
}
