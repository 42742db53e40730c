//! Where a lord's ducats come from, and where they go.

use crate::rules::tables::MAX_PIECES;
use crate::rules::{Accounts, Budget, Kind, Lord, Terrain, View};
use crate::say;
use crate::ui::content::page;
use crate::ui::toolkit::ink::{BRIGHT, PLAIN, WARNING};
use crate::ui::toolkit::screen::{MESSAGE_ROW, Screen};
use crate::ui::toolkit::{Console, Flow, pages};
use crate::ui::words;

/// Where the figures go on the content's page. A column is named by its end.
const MARGIN: usize = 2;
const LAST_TURN: usize = 27;
const THIS_TURN: usize = 38;
const ITEMS_LEFT: usize = 44;
const NUMBER: usize = 68;
const DUCATS: usize = 77;
const FIRST_ROW: usize = 4;
const UPKEEP_ROW: usize = 8;
const BALANCE_ROW: usize = 12;
const FORECAST_ROW: usize = 18;

/// One turn's dealings, down a column.
fn dealings(screen: &mut Screen, end: usize, accounts: &Accounts) {
    let Accounts { opening, produced, received, bought, tolls, sent, upkeep } = *accounts;
    let sums = [opening, produced, received, -upkeep, -bought, -sent, -tolls];
    for (row, sum) in (FIRST_ROW..).zip(sums) {
        screen.number(end, row, PLAIN, sum);
    }
    let balance = accounts.balance();
    screen.number(end, BALANCE_ROW, if balance < 0 { WARNING } else { BRIGHT }, balance);
}

fn item(screen: &mut Screen, row: usize, number: u16, ducats: i32) {
    screen.number(NUMBER, row, PLAIN, number.into());
    screen.number(DUCATS, row, PLAIN, ducats);
}

/// This turn's production and upkeep, by their sources.
fn items(screen: &mut Screen, view: &View, lord: Lord, budget: &Budget) {
    let held = |terrain: Terrain| view.held(lord, terrain);
    item(screen, FIRST_ROW, view.fief(lord), budget.land);
    item(screen, FIRST_ROW + 1, held(Terrain::Village) + held(Terrain::Town), budget.settlements);
    item(screen, FIRST_ROW + 2, view.bonus(lord).into(), budget.bonus);
    item(screen, UPKEEP_ROW, held(Terrain::Chateau) + held(Terrain::Rampart), -budget.buildings);
    let mut row = UPKEEP_ROW + 1;
    for (kind, count) in Kind::ALL.into_iter().zip(view.muster(lord)) {
        if count > 0 {
            screen.print(ITEMS_LEFT, row, PLAIN, &say!("{} {}", &[words::symbol(kind)][..], kind));
            item(screen, row, count.into(), -i32::from(count) * view.price(kind.upkeep()));
            row += 1;
        }
    }
    let away =
        (0..MAX_PIECES).filter_map(|nth| view.piece(nth)).filter(|piece| piece.is_away()).count();
    if away > 0 {
        screen.print(ITEMS_LEFT, row, PLAIN, &say!("({} away, flanking)", away));
    }
}

// Not inlined, so that its lines of text are off the stack while a piece is aimed.
#[inline(never)]
pub fn show(console: &mut Console, view: &View) -> Flow {
    let (Some(lord), Some(budget)) = (view.lord(), view.budget()) else { return Ok(()) };
    console.screen.sheet(&say!("The ledger of {}", view.name(lord)));
    pages::print(console, const { page("ledger") }, MARGIN, 2);
    let screen = &mut console.screen;
    let (now, last) = view.accounts();
    if view.turn() > 1 {
        dealings(screen, LAST_TURN, last);
    }
    let mut forecast = Accounts { produced: budget.income(), upkeep: budget.upkeep(), ..*now };
    forecast.sent += view.trade_due();
    dealings(screen, THIS_TURN, &forecast);
    items(screen, view, lord, &budget);
    let line =
        say!("With no more land or spending, next turn opens with {} ducats.", forecast.balance());
    screen.print(MARGIN, FORECAST_ROW, BRIGHT, &line);
    let line = say!("Costs and upkeep are at {}% of what they first were.", view.price_index());
    screen.print(MARGIN, FORECAST_ROW + 1, PLAIN, &line);
    if view.next_price_index() != view.price_index() {
        let outlook =
            say!("The realm's production is taking them toward {}%.", view.price_outlook());
        screen.print(MARGIN, FORECAST_ROW + 2, WARNING, &outlook);
    }
    screen.line(MESSAGE_ROW, PLAIN, &say!("`ESC` or any key goes back"));
    console.key().map(drop)
}
