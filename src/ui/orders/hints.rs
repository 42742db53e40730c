//! The keys that are worth naming on the square under the cursor.

use super::keys::{self, Action};
use crate::base::text::{KEY_MARK, Line};
use crate::machine::COLUMNS;
use crate::rules::{Command, Kind, Piece, Square, Terrain, View};
use crate::say;
use crate::ui::content::Page;
use crate::ui::map::spot::Overlay;
use crate::ui::words::message::sentence;

const GAP: &[u8] = b"  ";

/// Whether a piece has no orders and can be risked on claiming land.
pub fn spare(piece: &Piece) -> bool {
    piece.is_idle() && (piece.kind.is_commoner() || piece.kind == Kind::Knight)
}

/// What an overlay shows. It takes the place of the hints.
pub fn legend(overlay: Overlay) -> Option<Page> {
    match overlay {
        Overlay::None => None,
        Overlay::Owners => Some(sentence!("overlay of owners")),
        Overlay::Changes => Some(sentence!("overlay of changes")),
        Overlay::Danger => Some(sentence!("overlay of danger")),
        Overlay::Orders => Some(sentence!("overlay of orders")),
    }
}

/// A key that may be worth naming.
struct Hint {
    action: Action,
    label: &'static str,
    fits: fn(&Place) -> bool,
}

struct Place<'a> {
    view: &'a View<'a>,
    at: Square,
    own: Option<&'a Piece>,
    /// Whether a piece of the lord's is on the square or beside it. Most work needs one.
    is_manned: bool,
}

impl Place<'_> {
    fn allows(&self, command: Command) -> bool {
        self.view.check(command).is_ok()
    }

    fn piece_may(&self, command: Command) -> bool {
        self.own.is_some() && self.allows(command)
    }

    fn workers_may(&self, command: Command) -> bool {
        self.is_manned && self.allows(command)
    }

    fn is_empty(&self) -> bool {
        self.own.is_none()
    }

    fn terrain(&self) -> Terrain {
        self.view.tile(self.at).terrain()
    }

    fn can_recruit(&self) -> bool {
        match self.own {
            Some(piece) => piece.kind.is_noble() && !piece.is_recruit(),
            None => self.workers_may(Command::Add(self.at, Kind::Yeoman)),
        }
    }

    /// Finding a village's site is too slow to do at every step of the cursor.
    fn is_near_chateau(&self) -> bool {
        let chateau = self.view.lord().and_then(|lord| self.view.chateau(lord));
        chateau.is_some_and(|chateau| self.view.grid().distance(chateau, self.at) <= 2)
    }
}

const fn hint(action: Action, label: &'static str, fits: fn(&Place) -> bool) -> Hint {
    Hint { action, label, fits }
}

/// In the order in which they get the room on the line.
const HINTS: [Hint; 24] = [
    hint(Action::PickUp, "move", |it| it.own.is_some()),
    hint(Action::Add, "add a piece", |it| it.can_recruit()),
    hint(Action::GoTo, "go to", |it| it.own.is_some_and(|piece| !piece.is_shaken())),
    hint(Action::Claim, "claim land", |it| it.piece_may(Command::Claim(it.at))),
    hint(Action::Guard, "guard", |it| it.piece_may(Command::Guard(it.at))),
    hint(Action::Elevate, "elevate", |it| it.piece_may(Command::Elevate(it.at))),
    hint(Action::Chateau, "chateau", |it| it.workers_may(Command::Chateau(it.at))),
    hint(Action::Stratagem, "stratagem", |it| it.own.is_some() && it.view.setup().figures),
    hint(Action::Siege, "siege", |it| it.piece_may(Command::Siege(it.at))),
    hint(Action::Ramparts, "ramparts", |it| it.allows(Command::Ramparts(it.at))),
    hint(Action::Trees, "fell trees", |it| it.workers_may(Command::Trees(it.at))),
    hint(Action::Fire, "fire", |it| !it.terrain().is_open() && it.allows(Command::Fire(it.at))),
    hint(Action::Plant, "plant", |it| it.workers_may(Command::Plant(it.at))),
    hint(Action::Village, "village", |it| it.is_near_chateau()),
    hint(Action::Stratagem, "place a guide", |it| it.is_empty() && it.view.figures_left() > 0),
    hint(Action::Next, "next piece", |it| it.is_empty()),
    hint(Action::Claim, "all claim", |it| it.is_empty() && it.view.pieces().any(spare)),
    hint(Action::Alliances, "alliances", |it| it.is_empty() && it.view.max_allies() > 0),
    hint(Action::Overlay, "overlay", |it| it.is_empty()),
    hint(Action::Centre, "centre", |it| it.is_empty()),
    hint(Action::Worldview, "world", |it| it.is_empty()),
    hint(Action::Demesne, "demesne", |it| it.is_empty()),
    hint(Action::Ledger, "ledger", |it| it.is_empty()),
    hint(Action::Report, "report", |it| it.is_empty()),
];

/// Which of the hints a line has. A slow machine writes the line only when this changes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Hints([bool; HINTS.len()]);

impl Hints {
    /// The keys that fit a square, as many as the line has room for.
    pub fn at(view: &View, at: Square) -> Hints {
        let own = view.own_at(at);
        let is_own = |&square: &Square| view.own_at(square).is_some();
        let is_manned = own.is_some() || view.grid().around(at).iter().any(is_own);
        let place = Place { view, at, own, is_manned };
        let mut hints = Hints([false; _]);
        // The line has a margin, and ENTER is longer than a letter.
        let mut room = COLUMNS - 1 - "NTER".len();
        for (is_named, hint) in hints.0.iter_mut().zip(&HINTS) {
            let width = "K ".len() + hint.label.len() + GAP.len();
            if width <= room && (hint.fits)(&place) {
                *is_named = true;
                room -= width;
            }
        }
        hints
    }

    pub fn line(&self, c64: bool) -> Line {
        let mut line = say!("");
        for (_, hint) in self.0.iter().zip(&HINTS).filter(|(is_named, _)| **is_named) {
            match hint.action {
                Action::PickUp => line.then("`ENTER` "),
                action => line.text(&[KEY_MARK, keys::letter_of(action, c64), KEY_MARK, b' ']),
            };
            line.text(hint.label.as_bytes()).text(GAP);
        }
        line
    }
}
