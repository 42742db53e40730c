//! A lord's money, and what things cost him today.

use crate::rules::{Kind, Lord, View};

/// Larger sums would change no decision, and small ones keep to 16 bits.
const PLENTY: i32 = 3000;

pub fn modest(ducats: i32) -> i16 {
    ducats.clamp(-PLENTY, PLENTY) as i16
}

/// A percentage of a sum.
pub fn percent(sum: i16, percent: u8) -> i16 {
    (i32::from(sum) * i32::from(percent) / 100) as i16
}

/// A cost or an upkeep of the rules' tables, in today's ducats.
pub fn price(view: &View, base: u8) -> i16 {
    modest(view.price(base)).max(1)
}

#[derive(Clone, Copy)]
pub struct Price {
    pub cost: i16,
    pub upkeep: i16,
}

pub struct Books {
    pub ducats: i16,
    /// What land, settlements and trade bring in a turn.
    pub income: i16,
    /// What is left of that after the upkeep of all that he has so far.
    pub net: i16,
    prices: [Price; Kind::ALL.len()],
}

impl Books {
    pub const BLANK: Books =
        Books { ducats: 0, income: 0, net: 0, prices: [Price { cost: 0, upkeep: 0 }; _] };

    pub fn ask_prices(&mut self, view: &View) {
        for &kind in &Kind::ALL {
            self.prices[kind as usize] =
                Price { cost: price(view, kind.cost()), upkeep: price(view, kind.upkeep()) };
        }
    }

    /// Asks afresh what he has, earns and owes.
    pub fn reckon(&mut self, view: &View, me: Lord) {
        let Some(budget) = view.budget() else { return };
        let last = view.accounts().1;
        let trade = if view.allies(me).is_empty() { 0 } else { (last.received - last.sent).max(0) };
        self.ducats = modest(view.ducats());
        self.income = modest(budget.income() + trade);
        self.net = modest(budget.net() + trade);
    }

    pub fn price(&self, kind: Kind) -> Price {
        self.prices[kind as usize]
    }
}
