//! Where a lord's ducats come from, and where they go.

use crate::rules::{Accounts, Kind, Terrain, View};
use crate::say;
use crate::ui::content::page;
use crate::ui::toolkit::ink::{BRIGHT, PLAIN, WARNING};
use crate::ui::toolkit::screen::{MESSAGE_ROW, Screen};
use crate::ui::toolkit::{Console, Flow, pages};
use crate::ui::words;

/// One turn's dealings, down a column, in the order of the book's page.
fn column(screen: &mut Screen, end: usize, accounts: &Accounts) {
    let Accounts { opening, produced, received, bought, tolls, sent, upkeep } = *accounts;
    for (row, sum) in (4..).zip([opening, produced, received, -upkeep, -bought, -sent, -tolls]) {
        screen.number(end, row, PLAIN, sum);
    }
    screen.number(
        end,
        12,
        if accounts.balance() < 0 { WARNING } else { BRIGHT },
        accounts.balance(),
    );
}

pub fn show(console: &mut Console, view: &View) -> Flow {
    let (Some(lord), Some(budget)) = (view.lord(), view.budget()) else { return Ok(()) };
    console.screen.sheet(&say!("The ledger of {}", view.name(lord)));
    pages::print(console, const { page("ledger") }, 2, 2);
    let screen = &mut console.screen;
    let (now, last) = view.accounts();
    if view.turn() > 1 {
        column(screen, 27, last);
    }
    let forecast = Accounts { produced: budget.income(), upkeep: budget.upkeep(), ..*now };
    column(screen, 38, &forecast);
    let held = |terrain: Terrain| i32::from(view.held(lord, terrain));
    let mut entry = |row: usize, count: i32, sum: i32| {
        screen.number(68, row, PLAIN, count);
        screen.number(77, row, PLAIN, sum);
    };
    entry(4, view.fief(lord).into(), budget.land);
    entry(5, held(Terrain::Village) + held(Terrain::Town), budget.settlements);
    entry(6, view.bonus(lord).into(), budget.bonus);
    entry(8, held(Terrain::Chateau) + held(Terrain::Rampart), -budget.buildings);
    let mut row = 9;
    for (kind, count) in
        Kind::ALL.into_iter().zip(view.muster(lord)).filter(|&(_, count)| count > 0)
    {
        screen.print(44, row, PLAIN, &say!("{} {}", &[words::symbol(kind)][..], kind));
        screen.number(68, row, PLAIN, count.into());
        screen.number(77, row, PLAIN, -i32::from(count) * view.price(kind.upkeep()));
        row += 1;
    }
    let away = (0..crate::rules::tables::MAX_PIECES)
        .filter(|&place| view.piece(place).is_some_and(|piece| piece.is_away()));
    if let away @ 1.. = away.count() {
        screen.print(44, row, PLAIN, &say!("({} away, flanking)", away));
    }
    let line =
        say!("With no more land or spending, next turn opens with {} ducats.", forecast.balance());
    screen.print(2, 18, BRIGHT, &line);
    screen.print(
        2,
        19,
        PLAIN,
        &say!("Costs and upkeep are at {}% of what they first were.", view.price_index()),
    );
    if view.next_price_index() != view.price_index() {
        let outlook =
            say!("The realm's production is taking them toward {}%.", view.price_outlook());
        screen.print(2, 20, WARNING, &outlook);
    }
    screen.line(MESSAGE_ROW, PLAIN, &say!("`ESC` or any key goes back"));
    console.key().map(drop)
}
