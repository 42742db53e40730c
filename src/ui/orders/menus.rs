//! The questions that some commands need.

use super::aim::{Aim, aim};
use super::board::Board;
use crate::rules::{Command, Kind, Refusal, Role, Rule, Square, View};
use crate::say;
use crate::ui::toolkit::{Console, Flow, prompt};
use crate::ui::words::{self, Hot};

const WARE_KEYS: &[u8] = b"KYASW";

/// The square nearest the cursor on which a recruit could muster. Open ground comes first.
fn mustering_ground(view: &View, cursor: Square) -> Option<Square> {
    let is_free = |&square: &Square| {
        matches!(
            view.check(Command::Add(square, Kind::Yeoman)),
            Ok(_) | Err(Refusal::TooDear(_) | Refusal::InDebt | Refusal::ArmyFull)
        )
    };
    let squares = view.grid().within(cursor, 2).filter(is_free);
    squares.min_by_key(|&square| {
        2 * view.grid().distance(cursor, square) + view.tile(square).terrain().entry()
    })
}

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

pub fn recruit(board: &mut Board, console: &mut Console, view: &View) -> Flow<Option<Command>> {
    const WARES: [(Kind, &str); 5] = [
        (Kind::Knight, "Knight"),
        (Kind::Yeoman, "Yeoman"),
        (Kind::Archer, "Archer"),
        (Kind::Tower, "Siege"),
        (Kind::Wizard, "Wizard"),
    ];
    let cursor = board.cursor();
    let at = view.own_at(cursor).and_then(|_| mustering_ground(view, cursor)).unwrap_or(cursor);
    let cheapest = Command::Add(at, Kind::Yeoman);
    if !matches!(view.check(cheapest), Ok(_) | Err(Refusal::TooDear(_))) {
        board.muffled = WARE_KEYS;
        return Ok(Some(cheapest));
    }
    board.canvas.viewport.point(view.grid(), at);
    board.draw(console, view);
    let mut line = say!("Add:  ");
    for (kind, name) in WARES {
        if let (false, [initial, rest @ ..]) = (
            matches!(view.check(Command::Add(at, kind)), Err(Refusal::NotInPlay(_))),
            name.as_bytes(),
        ) {
            line.text(&say!("{}{} {}  ", Hot(*initial), rest, view.price(kind.cost())));
        }
    }
    let choice = prompt::pick(console, line.then("`ESC` cancels"), WARE_KEYS)?;
    if choice.is_none() {
        board.canvas.viewport.point(view.grid(), cursor);
    }
    Ok(choice.and_then(|choice| WARES.get(choice)).map(|ware| Command::Add(at, ware.0)))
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
