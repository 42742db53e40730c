//! What a command buys, and what it has done.

use super::names::{self as words, Count};
use crate::base::text::Line;
use crate::rules::{Command, Decree, Kind, Order, Outcome, Piece, Role, Terrain, View};
use crate::say;

/// What a command buys or does.
pub fn deed(command: Command) -> Line {
    say!(match command {
        Command::Add(_, Kind::Archer) => "an archer",
        Command::Add(_, kind) => return say!("a {}", kind),
        Command::Chateau(_) => "a chateau",
        Command::Village => "a village or town",
        Command::Ramparts(_) => "a rampart",
        Command::Fire(_) => "a fire",
        Command::Plant(_) => "planting",
        Command::Trees(_) => "felling",
        Command::Siege(_) => "that change",
        Command::Elevate(_) => "that elevation",
        Command::Dismiss(_) | Command::Raze(_) => "the dismissal",
        Command::Place(..) => "placing the figure",
        Command::Yield => "the offer to yield",
        Command::Send(..) => "that trade",
        Command::Offer(_) => "the offer of alliance",
        Command::Break(_) => "breaking the alliance",
        Command::Accept(_) | Command::AcceptYield(_) => "that answer",
        Command::Move(..)
        | Command::GoTo(..)
        | Command::Claim(_)
        | Command::Guard(_)
        | Command::Ambush(_)
        | Command::Flank(..)
        | Command::Cancel(_) => "this piece's order",
    })
}

/// What a piece has been told: "will stand guard".
pub fn orders(view: &View, piece: &Piece) -> Line {
    say!(match piece.order {
        _ if piece.is_shaken() => "is shaken",
        Order::Idle => "awaits orders",
        Order::Move if piece.path.is_empty() => "will stay",
        Order::Move => {
            let (asked, able) = (piece.path.len(), view.steps_within_reach(piece, piece.path));
            let mut line = say!("will move {}", Count(asked.into(), "square"));
            if able < asked {
                line.then(" but may manage only {}").number(able.into());
            }
            return line;
        }
        Order::GoTo(goal) => {
            return match view.quarry(piece) {
                Some(quarry) => say!("will chase {}", &words::piece(view, quarry)),
                None => say!("will go to {}", goal),
            };
        }
        Order::Flank(goal) => return say!("will flank to {}", goal),
        Order::Claim => "will claim land by itself",
        Order::Guard => "will stand guard",
        Order::Ambush if piece.is_in_ambush() => "lies in ambush",
        Order::Ambush => "will lay an ambush",
    })
}

/// What a decree has done, as the view now shows it.
pub fn confirm(view: &View, decree: Decree, outcome: Outcome) -> Line {
    let Some(command) = decree.command() else {
        return say!("You will make no offer, and break no alliance.");
    };
    let deed = match outcome {
        Outcome::Done(deed) => deed,
        Outcome::Revealed(seen) => {
            return say!(
                "You find {} on {}! Nothing is spent, and undo stops here.",
                &words::piece(view, seen),
                seen.square
            );
        }
    };
    let piece = view.own_at(deed.square);
    let kind = piece.map_or(Kind::Yeoman, |piece| piece.kind);
    let mut line = match command {
        Command::Add(..) => say!("Your new {} musters; it may move at once", kind),
        Command::Elevate(_) => say!("Arise, {}", kind),
        Command::Siege(_) => say!("It is now a {}", kind),
        Command::Village if view.tile(deed.square).terrain() == Terrain::Town => {
            say!("A village grows into a town")
        }
        Command::Village | Command::Chateau(_) | Command::Ramparts(_) => {
            say!("A {} is built", view.tile(deed.square).terrain())
        }
        Command::Fire(_) => say!("The fire is lit, and nobody can put it out"),
        Command::Plant(_) => say!("A wood is planted"),
        Command::Trees(_) => say!("The trees are felled"),
        Command::Dismiss(_) | Command::Raze(_) => say!("It is given up, and its upkeep with it"),
        Command::Place(..) if view.figures().last().is_some_and(|figure| figure.cancelled) => {
            say!("He is placed, but he and a rival's figure cancel each other")
        }
        Command::Place(Role::Guide, _) => say!("Your guide takes up his post"),
        Command::Place(..) => say!("Your informer is placed"),
        Command::Yield => say!("Your offer to yield goes to the strongest lord"),
        Command::Offer(other) => say!("Your offer goes to {} after the moves", view.name(other)),
        Command::Break(other) => say!("You will break with {} after the moves", view.name(other)),
        Command::Accept(other) => say!("You and {} are allies", view.name(other)),
        Command::AcceptYield(other) => say!("{} has yielded", view.name(other)),
        Command::Send(other, ducats) => {
            say!("{} will be sent {} a turn", view.name(other), Count(ducats.into(), "ducat"))
        }
        Command::Move(..)
        | Command::GoTo(..)
        | Command::Claim(_)
        | Command::Guard(_)
        | Command::Ambush(_)
        | Command::Flank(..)
        | Command::Cancel(_) => {
            say!("Your {} {}", kind, &piece.map_or(say!(""), |piece| orders(view, piece)))
        }
    };
    if deed.cost > 0 {
        line.then(" ({})").text(&say!("{}", Count(deed.cost, "ducat")));
    }
    line.push(b'.');
    line
}
