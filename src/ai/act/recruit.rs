//! Fitting the army to the budget.

use super::turn::Turn;
use super::{fight, march, siege};
use crate::ai::plan::army::{self, Wanted};
use crate::ai::plan::budget::Budget;
use crate::ai::plan::goals::Taste;
use crate::ai::plan::sites::Camps;
use crate::ai::style::{Abilities, Weight};
use crate::rules::Kind;

/// With no more commoners than this, there is no way out of poverty without another.
const FEWEST_COMMONERS: u8 = 3;
/// The spare ducats for which a yeoman makes way for an archer.
const REFIT: i16 = 50;

/// Dismisses the knights and wizards who have no work, and more while debt is in sight.
///
/// `owed` is what he must be able to pay within `patience` turns.
pub fn retrench(turn: &mut Turn, wanted: &Wanted, owed: i16, patience: i16, keeps_nobles: bool) {
    // A baron who holds idle knights in his service goes first, and then they can.
    let is_next_to_a_duke = turn.situation.roster.steps_to_duke() <= 1;
    while !keeps_nobles
        && turn.situation.roster.nobles() > 1 + wanted.knights
        && (dismiss_one(turn, Abilities::KNIGHT)
            || !is_next_to_a_duke && dismiss_one(turn, Abilities::TITLED))
    {}
    if turn.situation.roster.count(Kind::Wizard) > 2 * wanted.wizards + 1 {
        dismiss_one(turn, Abilities::WIZARD);
    }
    // A short debt costs less than an army that is dismissed and then raised again.
    let is_short = |turn: &Turn| {
        let books = &turn.situation.books;
        books.ducats + books.net < owed && books.ducats + patience * books.net < owed
    };
    while is_short(turn) {
        let roster = &turn.situation.roster;
        let has_commoners = roster.commoners() > FEWEST_COMMONERS;
        let has_nobles = roster.nobles() > 1 && !keeps_nobles;
        let has_spare_knight = has_nobles && roster.count(Kind::Knight) > wanted.knights;
        let has_spare_wizard = roster.count(Kind::Wizard) > wanted.wizards;
        let is_relieved = has_spare_knight && dismiss_one(turn, Abilities::KNIGHT)
            || has_spare_wizard && dismiss_one(turn, Abilities::WIZARD)
            || has_commoners && dismiss_one(turn, Abilities::COMMONERS)
            || dismiss_one(turn, Abilities::WIZARD)
            || has_nobles && dismiss_one(turn, Abilities::KNIGHT)
            || has_nobles && dismiss_one(turn, Abilities::TITLED);
        if !is_relieved {
            break;
        }
    }
}

/// With a full army and ducats to spare, makes room for faster pieces where the work is.
pub fn refit(turn: &mut Turn, budget: &Budget) {
    const MOST_AT_ONCE: i16 = 5;
    let books = &turn.situation.books;
    let spare = books.ducats - budget.keep + budget.horizon * books.net.min(0);
    let wanted = (spare / REFIT).clamp(0, MOST_AT_ONCE) as u8;
    while turn.situation.may(Abilities::ARCHER)
        && turn.situation.roster.room() < wanted
        && turn.situation.roster.count(Kind::Yeoman) > army::sappers(turn.situation)
        && dismiss_one(turn, Abilities::YEOMAN)
    {}
}

fn dismiss_one(turn: &mut Turn, kinds: Abilities) -> bool {
    army::least_use(turn.situation, kinds).is_some_and(|nth| turn.dismiss(nth))
}

/// Raises what the budget allows. Each recruit gets its orders at once, so the next goes elsewhere.
pub fn levy(turn: &mut Turn, budget: &Budget, wanted: &Wanted) {
    let pioneers = turn.situation.weight(Weight::Pioneers);
    let unsaving = Budget { keep: 0, ..*budget };
    let mut camps = None;
    while turn.situation.roster.room() > 0 {
        let situation = &*turn.situation;
        let lacks = |kind, wanted| {
            situation.roster.count(kind) < wanted && situation.may(Abilities::of_kind(kind))
        };
        let is_destitute = situation.roster.size() <= FEWEST_COMMONERS;
        let budget = if situation.roster.size() <= pioneers { &unsaving } else { budget };
        let affords = |kind| budget.affords(&situation.books, situation.books.price(kind));
        let kind =
            if lacks(Kind::Knight, wanted.knights) && (affords(Kind::Knight) || !is_destitute) {
                Kind::Knight
            } else if lacks(Kind::Wizard, wanted.wizards) {
                Kind::Wizard
            } else {
                army::next_commoner(situation)
            };
        let can_scrape = is_destitute && situation.books.ducats >= situation.books.price(kind).cost;
        if !(affords(kind) || can_scrape) || !situation.may(Abilities::of_kind(kind)) {
            return;
        }
        let taste = if kind == Kind::Knight { Taste::Range } else { Taste::Work };
        if camps.as_ref().is_none_or(|(made_for, _)| *made_for != taste) {
            camps = Some((taste, Camps::find(situation, taste)));
        }
        let Some(camp) = camps.as_mut().and_then(|(_, camps)| camps.best()) else { return };
        let Some(site) = camp.site(&turn.view(), situation, false) else { continue };
        if let Some(nth) = turn.recruit(kind, site) {
            camp.promise -= camp.promise / 6;
            if !siege::storm(turn, nth) && !fight::attack_neighbour(turn, nth) {
                march::march(turn, nth);
            }
        }
    }
}
