//! The keys that are worth naming on the square under the cursor.

use super::keys::{self, Action};
use crate::base::text::Line;
use crate::machine::COLUMNS;
use crate::rules::{Command, Kind, Piece, Square, View};
use crate::say;
use crate::ui::map::spot::Overlay;
use crate::ui::toolkit::screen::width;
use crate::ui::words::Hot;

/// Whether a piece has no orders and can be risked on claiming land.
pub fn spare(piece: &Piece) -> bool {
    piece.is_idle() && (piece.kind.is_commoner() || piece.kind == Kind::Knight)
}

/// What an overlay shows. It takes the place of the hints.
pub fn legend(overlay: Overlay) -> Option<&'static str> {
    Some(match overlay {
        Overlay::None => return None,
        Overlay::Owners => {
            "Owners: each fief bears its lord's initial.  `+` next overlay  `O` none"
        }
        Overlay::Changes => {
            "Last turn: ++ is land that you won, - land that you lost, and to whom.  `+` next"
        }
        Overlay::Danger => {
            "Danger: enemies in sight could reach !, and their spells ~.  `+` next overlay"
        }
        Overlay::Orders => "Orders: the way that each of your pieces will go.  `+` no overlay",
    })
}

/// The keys that fit a square, as many as fit the line.
pub fn hints(view: &View, at: Square, c64: bool) -> Line {
    let own = view.own_at(at);
    let mut line = say!(if own.is_some() { "`ENTER` move  " } else { "" });
    let offers = [
        (Action::GoTo, Command::Guard(at), "go to"),
        (Action::Claim, Command::Claim(at), "claim land"),
        (Action::Guard, Command::Guard(at), "guard"),
        (Action::Elevate, Command::Elevate(at), "elevate"),
        (Action::Add, Command::Add(at, Kind::Yeoman), "add a piece"),
        (Action::Chateau, Command::Chateau(at), "chateau"),
        (Action::Stratagem, Command::Flank(at, at), "stratagem"),
        (Action::Siege, Command::Siege(at), "siege"),
        (Action::Ramparts, Command::Ramparts(at), "ramparts"),
        (Action::Trees, Command::Trees(at), "fell trees"),
        (Action::Fire, Command::Fire(at), "fire"),
        (Action::Plant, Command::Plant(at), "plant"),
    ];
    let mut offer = |action: Action, label: &'static str| {
        if width(&line) + label.len() < COLUMNS - 4 {
            line.text(&say!("{} {}  ", Hot(keys::letter_of(action, c64)), label));
        }
    };
    if own.is_some_and(|piece| piece.kind.is_noble() && !piece.is_recruit()) {
        offer(Action::Add, "add a piece");
    }
    for (action, command, label) in offers {
        if view.check(command).is_ok() {
            offer(action, label);
        }
    }
    // Finding a village's site is too slow to do at every step of the cursor.
    if view
        .lord()
        .and_then(|lord| view.chateau(lord))
        .is_some_and(|chateau| view.grid().distance(chateau, at) <= 2)
    {
        offer(Action::Village, "village");
    }
    if view.figures_left() > 0 && own.is_none() {
        offer(Action::Stratagem, "place a guide");
    }
    if own.is_none() {
        offer(Action::Next, "next piece");
        if view.pieces().any(spare) {
            offer(Action::Claim, "all claim");
        }
        if view.max_allies() > 0 {
            offer(Action::Alliances, "alliances");
        }
        offer(Action::Overlay, "overlay");
        offer(Action::Centre, "centre");
        offer(Action::Worldview, "world");
        offer(Action::Demesne, "demesne");
        offer(Action::Ledger, "ledger");
    }
    line
}
