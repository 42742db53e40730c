//! Turning a key into a command, through any questions that it needs.

use super::aim::Aim;
use super::console::{Console, Flow};
use super::desk::Desk;
use super::keys::Action;
use super::prompt;
use super::words::{self, Hot};
use crate::rules::{Command, Kind, Phase, Refusal, Role, Rule, Square, View};
use crate::say;

const WARE_KEYS: &[u8] = b"KYASW";

/// The square nearest the cursor on which a recruit could muster. Open ground comes first.
#[inline(never)]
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

impl Desk {
    /// The command that an action stands for, after any questions that it needs.
    #[inline(never)]
    pub(super) fn command(
        &mut self,
        console: &mut Console,
        view: &View,
        action: Action,
    ) -> Flow<Option<Command>> {
        let at = self.lens.cursor;
        Ok(Some(match action {
            Action::PickUp if view.phase() == Phase::Informers && view.figures_left() == 0 => {
                return Ok(None);
            }
            Action::PickUp if view.phase() == Phase::Informers => {
                Command::Place(Role::Informer, at)
            }
            Action::PickUp => return self.aim(console, view, Aim::Move),
            Action::GoTo => return self.aim(console, view, Aim::GoTo),
            Action::Add => return self.recruit(console, view),
            Action::Stratagem => return self.stratagem(console, view),
            Action::Dismiss | Action::Yield => {
                let (command, question) = match view.own_at(at) {
                    _ if action == Action::Yield => {
                        (Command::Yield, say!("Offer to yield, and leave the game?"))
                    }
                    Some(piece)
                        if view.check(Command::Dismiss(at)).is_ok()
                            || view.check(Command::Raze(at)).is_err() =>
                    {
                        (
                            Command::Dismiss(at),
                            say!("Dismiss {} for good?", &words::piece(view, piece.seen())),
                        )
                    }
                    _ => (Command::Raze(at), say!("Pull down your {}?", view.tile(at).terrain())),
                };
                let refused = view.check(command).is_err();
                self.muffled = if refused { b"Y" } else { b"" };
                let wanted = refused || prompt::confirm(console, &question)?;
                return Ok(wanted.then_some(command));
            }
            Action::Chateau => Command::Chateau(at),
            Action::Elevate => Command::Elevate(at),
            Action::Fire => Command::Fire(at),
            Action::Plant => Command::Plant(at),
            Action::Ramparts => Command::Ramparts(at),
            Action::Siege => Command::Siege(at),
            Action::Trees => Command::Trees(at),
            Action::Village => Command::Village,
            Action::Claim => Command::Claim(at),
            Action::Guard => Command::Guard(at),
            Action::Cancel => Command::Cancel(at),
            _ => Command::Move(at, crate::rules::Path::STAY),
        }))
    }

    fn recruit(&mut self, console: &mut Console, view: &View) -> Flow<Option<Command>> {
        const WARES: [(Kind, &str); 5] = [
            (Kind::Knight, "Knight"),
            (Kind::Yeoman, "Yeoman"),
            (Kind::Archer, "Archer"),
            (Kind::Tower, "Siege"),
            (Kind::Wizard, "Wizard"),
        ];
        let cursor = self.lens.cursor;
        let at = view.own_at(cursor).and_then(|_| mustering_ground(view, cursor)).unwrap_or(cursor);
        let cheapest = Command::Add(at, Kind::Yeoman);
        if !matches!(view.check(cheapest), Ok(_) | Err(Refusal::TooDear(_))) {
            self.muffled = WARE_KEYS;
            return Ok(Some(cheapest));
        }
        self.lens.point(view.grid(), at);
        self.draw(console, view, &mut |painter| painter.orders());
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
            self.lens.point(view.grid(), cursor);
        }
        Ok(choice.and_then(|choice| WARES.get(choice)).map(|ware| Command::Add(at, ware.0)))
    }

    fn stratagem(&mut self, console: &mut Console, view: &View) -> Flow<Option<Command>> {
        if !view.setup().has(Rule::Figures) {
            self.muffled = b"GAF";
            self.notify(say!("* is not a command in this game; `H` lists them."));
            return Ok(None);
        }
        let at = self.lens.cursor;
        let guide =
            if view.figures_left() > 0 { say!("`G`uide on this square  ") } else { say!("") };
        let menu = say!("Stratagem:  {}`A`mbush  `F`lank  `ESC` cancels", &guide);
        Ok(match prompt::pick(console, &menu, b"GAF")? {
            Some(0) => Some(Command::Place(Role::Guide, at)),
            Some(1) => Some(Command::Ambush(at)),
            Some(_) => self.aim(console, view, Aim::Flank)?,
            None => None,
        })
    }
}
