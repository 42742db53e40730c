//! What the computer lords say of their offers, refusals and breaches.

use super::message::{compose, sentence};
use crate::base::text::Line;
use crate::rules::{Fact, Lord, MAX_LORDS, Reason, View};
use crate::ui::content::Page;
use crate::ui::toolkit::Console;

/// What one lord knows of the others besides the game itself.
#[derive(Clone, Copy)]
pub struct Motives {
    /// Each computer lord's temperament, in a word.
    pub epithets: [&'static str; MAX_LORDS],
    /// The reason that each last gave him.
    pub told: [Option<Reason>; MAX_LORDS],
    /// Why each last offered to yield.
    pub yielding: [Option<Reason>; MAX_LORDS],
}

fn saying(reason: Reason) -> Page {
    match reason {
        Reason::CommonFoe => sentence!("common foe"),
        Reason::Trade => sentence!("for trade"),
        Reason::Peace => sentence!("for peace"),
        Reason::OldFriend => sentence!("old friend"),
        Reason::NearVictory => sentence!("near victory"),
        Reason::Betrayed => sentence!("betrayed"),
        Reason::Miserly => sentence!("miserly"),
        Reason::Bloodshed => sentence!("bloodshed"),
        Reason::FriendsEnough => sentence!("friends enough"),
        Reason::NoRing => sentence!("no ring"),
        Reason::WantsLand => sentence!("wants land"),
        Reason::TooStrong => sentence!("too strong"),
        Reason::NoNeed => sentence!("no need"),
        Reason::Landless => sentence!("landless"),
        Reason::Penniless => sentence!("penniless"),
    }
}

/// A reason in the lord's own words, with its quotation marks.
pub fn quote(console: &mut Console, view: &View, reason: Reason) -> Line {
    compose(console, view, saying(reason), &[])
}

impl Motives {
    /// An event told with its reason, if a computer lord gave the viewer one.
    pub fn explain(&self, console: &mut Console, view: &View, fact: &Fact) -> Option<Line> {
        let is_viewer = |lord: Lord| view.lord() == Some(lord);
        let (lord, deed, reason) = match *fact {
            Fact::Refused { by, suitor } if is_viewer(suitor) => {
                (by, "{} refuses your offer: {}", self.told[by])
            }
            Fact::Broke { by, with } if is_viewer(with) => {
                (by, "{} breaks with you: {}", self.told[by])
            }
            Fact::Yielded { lord, .. } => (lord, "{} has yielded: {}", self.yielding[lord]),
            _ => return None,
        };
        Some(crate::say!(deed, view.name(lord), &quote(console, view, reason?)))
    }
}
