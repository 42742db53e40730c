//! Choosing the site of a village, or the village that is to become a town.

use super::board::Board;
use super::keys::{self, Action};
use crate::base::text::Line;
use crate::machine::Key;
use crate::rules::{Command, Decree, Refusal, Square, Terrain, View};
use crate::say;
use crate::ui::map::spot::Mark;
use crate::ui::toolkit::ink::{Ink, NOTICE, WARNING};
use crate::ui::toolkit::screen::MESSAGE_ROW;
use crate::ui::toolkit::{Console, Flow, Tune};
use crate::ui::words::message::{compose, sentence};
use crate::ui::words::{Count, refusals};

/// So many of the other sites are marked, within so many squares of the first.
const MARKED: usize = 20;
const MARKED_WITHIN: u8 = 3;

/// Why a square will not do, when another would.
fn objection(console: &mut Console, view: &View, refusal: Refusal) -> Line {
    match refusal {
        Refusal::NoRoomForVillage => compose(console, view, sentence!("site no village"), &[]),
        _ => refusals::explain(console, view, Command::Village, refusal),
    }
}

fn question(console: &mut Console, view: &View, site: Square) -> (Ink, Line) {
    let deed = match view.consider(Decree::VillageAt(site)) {
        Ok(deed) => deed,
        Err(refusal) => return (WARNING, objection(console, view, refusal)),
    };
    let what = if view.tile(site).terrain() == Terrain::Village { "town" } else { "village" };
    let is_in_peril = view.grid().around(site).iter().any(|&at| view.tile(at).is_burning());
    let (ink, place) = if is_in_peril { (WARNING, "beside the fire") } else { (NOTICE, "here") };
    let question = "A {} {}, for {}?  `V` builds  Arrows choose  `ESC`";
    (ink, say!(question, what, place, Count(deed.cost, "ducat")))
}

fn is_yes(key: Key, c64: bool) -> bool {
    matches!(keys::action(key, c64), Some(Action::Village | Action::PickUp))
        || matches!(key, Key::Char(b'Y' | b'y'))
}

/// Shows a site and lets the player take it or another. If there is none, the decree says why.
// Not inlined, so that its lines of text are off the stack while a piece is aimed.
#[inline(never)]
pub fn ask(board: &mut Board, console: &mut Console, view: &View) -> Flow<Option<Decree>> {
    let fits = |square: Square| view.consider(Decree::VillageAt(square)).is_ok();
    let Ok(proposal) = view.check(Command::Village) else {
        return Ok(Some(Command::Village.into()));
    };
    let before = board.cursor();
    // On a piece, the cursor is only where the last order left it.
    if !fits(before) || view.own_at(before).is_some() {
        board.jump(view, proposal.square);
    }
    let mut sites = [board.cursor(); MARKED];
    let mut count = 0;
    for square in view.grid().within(board.cursor(), MARKED_WITHIN) {
        if count < MARKED && fits(square) {
            sites[count] = square;
            count += 1;
        }
    }
    loop {
        let site = board.cursor();
        board.draw_marked(console, view, None, &mut |frame| {
            for &other in sites[..count].iter().filter(|&&other| other != site) {
                frame.mark(other, Mark::Goal);
            }
        });
        let (ink, question) = question(console, view, site);
        console.screen.line(MESSAGE_ROW, ink, &question);
        let Some(key) = board.key(console)? else { continue };
        let is_chosen = if board.steer(console, view, key) {
            matches!(key, Key::Click(..)) && board.cursor() == site
        } else if is_yes(key, console.settings.c64) {
            true
        } else {
            // Any other command is meant for the map.
            if key != Key::Escape {
                console.keyboard.put_back(key);
            }
            board.jump(view, before);
            return Ok(None);
        };
        if is_chosen && fits(site) {
            return Ok(Some(Decree::VillageAt(site)));
        } else if is_chosen {
            console.play(Tune::REFUSAL);
        }
    }
}
