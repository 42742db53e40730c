//! The treasury: what may be spent this turn, and whether a town would pay.

use super::army;
use crate::ai::assess::books::{Books, Price, modest, percent, price};
use crate::ai::assess::situation::Situation;
use crate::ai::memory::{Aim, Plan};
use crate::ai::style::{Abilities, Weight};
use crate::rules::tables::{
    ALLIANCE_PURSE, CHATEAU_COST, CHATEAU_UPKEEP, MAX_SETTLEMENTS, TRADE_CAP, VILLAGE_COST,
    VILLAGE_YIELD, VILLAGES_TO_A_TOWN,
};
use crate::rules::{Kind, Lord, Terrain, View};

/// About what a yeoman claims in a turn.
const SQUARES_A_TURN: i16 = 3;
/// A chateau is not begun until he can pay for so many villages too.
const FIRST_VILLAGES: i16 = 3;
/// The war chest is gathered once a lord has this much of the winning fief, in percent.
const HOME_STRETCH: u8 = 60;
const LONGEST_HORIZON: u8 = 8;
/// In these first turns the ducats that he starts with go to an army, and no town is begun.
const OPENING_TURNS: u16 = 2;

#[derive(Clone, Copy)]
pub struct Budget {
    /// The ducats that stay in hand, for trade.
    pub cash: i16,
    /// The least that the treasury should hold at the end of this turn and the next few.
    pub keep: i16,
    pub horizon: i16,
    /// The least that should be left of his income after upkeep.
    pub least_net: i16,
    /// How far into debt he will let upkeep take him. While he saves, he adds none to it.
    pub credit: i16,
}

impl Budget {
    /// Whether he can pay for something, and bear its upkeep.
    pub fn affords(&self, books: &Books, price: Price) -> bool {
        let rest = books.ducats - price.cost;
        let net = books.net - price.upkeep;
        let is_saving = self.keep > self.cash;
        let least = if is_saving { self.keep } else { self.keep - self.credit };
        rest >= self.cash
            && net >= self.least_net
            && rest + net >= least
            && rest + self.horizon * net >= least
    }
}

/// The ducats that he keeps in hand: to make an alliance, to trade, and to meet a raid on his town.
pub fn cash(view: &View, situation: &Situation) -> i16 {
    let mut cash = 0;
    if view.max_allies() > 0 && situation.may(Abilities::ALLIANCE) {
        cash += ALLIANCE_PURSE as i16 + 1;
    }
    if !view.allies(situation.me).is_empty() {
        let gifts = i16::from(situation.weight(Weight::Largesse)).min(TRADE_CAP as i16);
        cash += gifts.min(situation.books.income / 6);
    }
    cash + war_fund(situation)
}

/// The price of the yeomen whom he would raise against a tower at his walls.
fn war_fund(situation: &Situation) -> i16 {
    let yeomen = if situation.is_exposed { situation.weight(Weight::Garrison).min(20) } else { 0 };
    i16::from(yeomen) * situation.books.price(Kind::Yeoman).cost
}

/// The debt that he will run up while his land is growing. It costs no interest, and land is
/// never so cheap as at first.
fn credit(view: &View, situation: &Situation) -> i16 {
    /// Only a lord who would spend so much of his income, in percent, borrows.
    const BORROWER: u8 = 200;
    /// What he borrows in the opening, before his growth is known.
    const OPENING_CREDIT: i16 = 400;
    /// What he borrows after that, for each ducat by which his income rises in a turn.
    const HOPE: i32 = 60;
    // In debt he could buy nothing to save a town, and rising prices would deepen it.
    let is_safe = situation.towns.home.is_none() && view.price_index() <= 100;
    if situation.weight(Weight::Levy) < BORROWER || !is_safe {
        return 0;
    }
    if view.turn() <= OPENING_TURNS {
        return OPENING_CREDIT;
    }
    let fief = view.fief(situation.me);
    let growth = situation.race.runners[situation.me].growth.max(0).cast_unsigned();
    modest(HOPE * (view.land_yield(fief + growth, 0) - view.land_yield(fief, 0)))
}

/// `owed` is what he must have next turn, and `building` what he saves toward for his town.
pub fn draw_up(
    view: &View,
    situation: &Situation,
    plan: &Plan,
    mut cash: i16,
    owed: i16,
    building: i16,
) -> Budget {
    let books = &situation.books;
    let least_net = books.income - percent(books.income, situation.weight(Weight::Levy));
    // Even a thrifty lord spends the ducats that he starts with, before he has an income.
    let least_net =
        if least_net < 0 || view.turn() <= OPENING_TURNS { i16::MIN } else { least_net };
    if plan.aim == Aim::Push {
        let horizon = plan.turns.min(LONGEST_HORIZON).into();
        return Budget { cash, keep: owed, horizon, least_net: i16::MIN, credit: 0 };
    }
    // A chateau is only a burden until its markets stand, so they come before any recruit.
    if situation.towns.home.is_some_and(|home| u16::from(home.mine) < MAX_SETTLEMENTS + 2) {
        cash += building;
    }
    let mut keep = cash;
    // Savings grow by a share of the income each turn, so that the army does not starve.
    let save_toward = |goal: i16, share: u8| goal.min(books.ducats + percent(books.income, share));
    if situation.race.runners[situation.race.leader].progress >= HOME_STRETCH {
        let chest = percent(books.income, situation.weight(Weight::Plenty));
        let share = 100u8.saturating_sub(situation.weight(Weight::Biding));
        keep = keep.max(save_toward(chest, share));
    }
    keep = keep.max(save_toward(building, situation.weight(Weight::Thrift)));
    keep = keep.max(owed);
    let horizon = situation.weight(Weight::Horizon).min(LONGEST_HORIZON).into();
    let credit = if owed > 0 { 0 } else { credit(view, situation) };
    Budget { cash, keep, horizon, least_net, credit }
}

pub fn settlements(view: &View, lord: Lord) -> u16 {
    view.held(lord, Terrain::Village) + view.held(lord, Terrain::Town)
}

/// The villages that he could still buy, a town counting as two.
fn villages_to_buy(view: &View, situation: &Situation) -> i16 {
    let villages = view.held(situation.me, Terrain::Village) as i16;
    let towns = view.held(situation.me, Terrain::Town) as i16;
    // Once the limit is reached, all but a few of the villages have become towns.
    let most = 2 * MAX_SETTLEMENTS as i16 - (VILLAGES_TO_A_TOWN as i16 - 1);
    most.min(situation.weight(Weight::Villages).into()) - villages - 2 * towns
}

/// What the next thing for his town costs, if it would repay him before the game ends.
pub fn next_building(view: &View, situation: &Situation) -> Option<i16> {
    let villages = villages_to_buy(view, situation);
    let may_build = view.setup().urban() && situation.may(Abilities::VILLAGE);
    if !may_build || villages <= 0 || view.turn() <= OPENING_TURNS {
        return None;
    }
    let me = situation.me;
    let fief = view.fief(me);
    let settlements = settlements(view, me);
    let now = view.land_yield(fief, settlements);
    let markets = view.land_yield(fief, MAX_SETTLEMENTS) - now;
    let raised = |ducats: i32| ducats * (100 + i32::from(view.bonus(me))) / 100;
    let village_cost = price(view, VILLAGE_COST);
    let mut gain = raised(markets.max(0) + i32::from(villages) * i32::from(VILLAGE_YIELD));
    let mut cost = i32::from(villages) * i32::from(village_cost);
    let has_chateau = view.chateau(me).is_some();
    if !has_chateau {
        gain -= i32::from(price(view, CHATEAU_UPKEEP));
        cost += i32::from(price(view, CHATEAU_COST));
    }
    let towns_return = 100 * gain / cost;
    let turns_left = i32::from(situation.race.turns_left()).max(1);
    let mut wanted = 100 / turns_left + i32::from(situation.weight(Weight::Founding));
    // Ducats that the army has no room for buy no land.
    if !army::is_nearly_full(situation) {
        let crowding = i32::from(situation.weight(Weight::Crowding));
        wanted += lands_return(view, situation) * crowding / 100;
    }
    if towns_return < wanted {
        None
    } else if has_chateau {
        Some(village_cost)
    } else {
        let price = price(view, CHATEAU_COST) + FIRST_VILLAGES * village_cost;
        situation.may(Abilities::CHATEAU).then_some(price)
    }
}

/// What 100 ducats spent on claiming land would add to his income, and take from a rival's.
fn lands_return(view: &View, situation: &Situation) -> i32 {
    let claimed = (100 * SQUARES_A_TURN / situation.books.price(Kind::Yeoman).upkeep) as u16;
    // The first squares pay better, but he will have those whatever he does.
    let fief = view.fief(situation.me) + claimed;
    let gain = view.land_yield(fief + claimed, 0) - view.land_yield(fief, 0);
    // A lone rival's loss is worth more than a gain of his own, as it feeds on itself.
    // That takes so long on the largest worlds that a town pays first.
    match (view.living().len(), view.setup().size) {
        (..=2, ..=3) => 7 * gain,
        (..=2, 4) => 4 * gain,
        (..=2, _) => 2 * gain,
        (3, _) => gain + gain / 2,
        _ => gain + gain / 4,
    }
}
