//! The army that a lord wants: how many of each kind, and who is let go.

use crate::ai::assess::regions::Place;
use crate::ai::assess::situation::Situation;
use crate::ai::style::{Abilities, Weight};
use crate::rules::{Kind, View};

/// A knight is kept to claim land for every so many vacant squares of a lord's share.
const RANGE: i16 = 75;
/// Commoners take land from rivals too, so more knights than this do not pay. By the world's size.
const MOST_RANGERS: [u8; 5] = [2, 2, 3, 4, 4];
/// A knight of the retinue goes with so many commoners.
const BAND: i16 = 28;
/// A further knight is kept for every so many ducats that he cannot spend.
const IDLE_DUCATS: i16 = 180;
/// With less room than this, places in the army are scarcer than ducats.
const NEARLY_FULL: u8 = 10;
/// What that adds to the share of wizards.
const CRAMPED: u8 = 4;
/// The yeomen who are kept while there is a town to take or to hold, which archers do badly.
const SAPPERS: u8 = 6;

#[derive(Clone, Copy)]
pub struct Wanted {
    pub knights: u8,
    pub wizards: u8,
}

pub fn is_nearly_full(situation: &Situation) -> bool {
    situation.roster.room() < NEARLY_FULL
}

/// `supporters` is the number of knights that his next title needs, `keep` what he is saving, and
/// `credit` what he may borrow.
pub fn wanted(
    view: &View,
    situation: &Situation,
    supporters: u8,
    keep: i16,
    credit: i16,
) -> Wanted {
    let Situation { books, roster, .. } = situation;
    let spending = books.income + (books.ducats.max(0) + credit) / 6;
    let most_knights = (spending / books.price(Kind::Knight).upkeep).clamp(0, 40);
    let vacant = situation.race.vacant / i16::from(view.living().len());
    let is_full = is_nearly_full(situation);
    let ranges = (vacant / RANGE).min(MOST_RANGERS[usize::from(view.setup().size - 1)].into());
    let rangers = most_knights * i16::from(situation.weight(Weight::Rangers)) / 8;
    let retinue =
        i16::from(roster.commoners()) * i16::from(situation.weight(Weight::Retinue)) / BAND;
    let mut hunters =
        (retinue + i16::from(situation.weight(Weight::Hunters))).min(most_knights / 4);
    let vanguard = most_knights.min(situation.weight(Weight::Vanguard).into());
    // Ducats that lie idle while the army has room want more places to recruit in.
    if !is_full && view.turn() > 2 {
        hunters += ((books.ducats - keep) / IDLE_DUCATS).clamp(0, 3);
    }
    let knights = rangers.min(ranges).max(hunters).max(vanguard).min(40) as u8;

    let mut wizards = 0;
    if view.setup().wizards() {
        let in_sight: u16 =
            situation.foes.all().iter().map(|foe| u16::from(foe.kind.upkeep())).sum();
        // A wizard does the work of several pieces, which counts once there is no room for more.
        let share =
            situation.weight(Weight::Wizards).saturating_add(if is_full { CRAMPED } else { 0 });
        // Among several rivals, his spell helps the others as much as his lord.
        let others = u16::from(view.living().len() - 1).max(1);
        let upkeep = in_sight / 16 * u16::from(share) / others;
        wizards = (upkeep / u16::from(Kind::Wizard.upkeep())).min((roster.size() / 5).into()) as u8;
    }
    Wanted { knights: knights.max(supporters), wizards }
}

pub fn sappers(situation: &Situation) -> u8 {
    let has_towns = situation.towns.all().iter().any(|town| town.mine + town.theirs > 0);
    if has_towns { SAPPERS } else { 0 }
}

/// The kind of commoner to raise next.
pub fn next_commoner(situation: &Situation) -> Kind {
    let Situation { books, roster, .. } = situation;
    let yeoman = books.price(Kind::Yeoman);
    let could_keep = (books.net + books.ducats / 3) / (yeoman.upkeep + yeoman.cost / 3);
    let fills_up = is_nearly_full(situation) || could_keep > roster.room().into();
    let share = situation.weight(if fills_up { Weight::Bowmen } else { Weight::Archers });
    let archers = u16::from(roster.count(Kind::Archer)) + 1;
    let is_due = 100 * archers <= u16::from(roster.commoners() + 1) * u16::from(share);
    let prefers_archer = is_due && roster.count(Kind::Yeoman) >= sappers(situation);
    if situation.may(Abilities::ARCHER) && (prefers_archer || !situation.may(Abilities::YEOMAN)) {
        Kind::Archer
    } else {
        Kind::Yeoman
    }
}

/// The idle piece of some kinds that has least to do where it stands.
pub fn least_use(situation: &Situation, kinds: Abilities) -> Option<usize> {
    let mut least = u16::MAX;
    let mut idlest = None;
    for (nth, man) in situation.roster.men().iter().enumerate() {
        if man.is_idle() && !man.is_recruit() && kinds.has_kind(man.kind) {
            let region = situation.regions.at(Place::of(man.at));
            let use_of_it = u16::from(region.work) + u16::from(region.vacant);
            if use_of_it < least {
                least = use_of_it;
                idlest = Some(nth);
            }
        }
    }
    idlest
}
