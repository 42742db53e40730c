//! Help in pages, with a legend and the tables at today's prices.

use crate::machine::Key;
use crate::rules::tables::*;
use crate::rules::{Direction, Kind, Terrain, Tile, View};
use crate::say;
use crate::ui::content::{Page, page};
use crate::ui::map::look;
use crate::ui::map::spot::{Spot, Style};
use crate::ui::toolkit::ink::{BRIGHT, NOTICE, PLAIN};
use crate::ui::toolkit::screen::{MESSAGE_ROW, Screen};
use crate::ui::toolkit::{Console, Flow, pages};
use crate::ui::words;

const LEGEND: Page = page("legend");
const PIECES: Page = page("pieces");
const C64: Page = page("c64");
const FIGURES: Page = page("figures");
/// A page's first line is its title.
const PAGES: [Page; 9] = [
    C64,
    page("commands"),
    page("comforts"),
    LEGEND,
    PIECES,
    page("aims"),
    page("war"),
    page("realm"),
    FIGURES,
];

fn price(view: Option<&View>, base: u8) -> i32 {
    view.map_or(i32::from(base), |view| view.price(base))
}

fn legend(console: &mut Console, view: Option<&View>) {
    const PRICES: [(u8, u8); 4] = [
        (VILLAGE_COST, 0),
        (VILLAGE_COST, 0),
        (CHATEAU_COST, CHATEAU_UPKEEP),
        (RAMPART_COST, RAMPART_UPKEEP),
    ];
    let style = Style::plain(console);
    let screen = &mut console.screen;
    for at in 0..9 {
        let (row, tile) = (3 + at, Tile::sample(Terrain::ALL[at % 8], at == 8));
        screen.row_mut(row)[2..4].copy_from_slice(&look::square(&Spot::of(tile), &style));
        if at == 8 {
            screen.print(6, row, BRIGHT, b"fire");
            screen.number(29, row, PLAIN, price(view, FIRE_COST));
            continue;
        }
        screen.print(6, row, BRIGHT, &say!("{}", tile.terrain()));
        screen.number(22, row, PLAIN, tile.terrain().entry().into());
        if let Some(&(cost, upkeep)) = PRICES.get(at.wrapping_sub(4)) {
            screen.number(29, row, PLAIN, price(view, cost));
            screen.number(37, row, PLAIN, price(view, upkeep));
            screen.number(45, row, PLAIN, BREACH[at % 8].into());
        }
    }
    let (trees, plant, toll) =
        (price(view, TREES_COST), price(view, PLANT_COST), price(view, FIRE_TOLL));
    screen.print(
        2,
        13,
        PLAIN,
        &say!("Felling costs {}, planting {}, and a step through fire {}.", trees, plant, toll),
    );
}

fn pieces(screen: &mut Screen, view: Option<&View>) {
    for kind in Kind::ALL {
        let (at, row) = (kind as usize, 4 + kind as usize);
        screen.print(2, row, BRIGHT, &say!("{} {}", &[words::symbol(kind)][..], kind));
        if at >= Kind::Knight as usize {
            screen.number(21, row, PLAIN, price(view, kind.cost()));
        }
        screen.number(28, row, PLAIN, price(view, kind.upkeep()));
        screen.number(34, row, PLAIN, kind.movement().into());
        screen.number(40, row, PLAIN, kind.sight().into());
        screen.fill(47 + 5 * at, 3, 1, words::symbol(kind), NOTICE);
        for defender in Kind::ALL {
            screen.number(48 + 5 * defender as usize, row, PLAIN, kind.odds(defender).into());
        }
    }
}

/// Without a game it shows the first turn's prices.
pub fn show(console: &mut Console, view: Option<&View>) -> Flow {
    let (c64, figures) = (console.settings.c64, view.is_some_and(|view| view.setup().figures));
    let shown =
        || PAGES.iter().filter(|&&page| (page != C64 || c64) && (page != FIGURES || figures));
    let (mut at, count) = (0usize, shown().count());
    while let Some(&page) = shown().nth(at) {
        let mut body = page;
        let title = pages::line(console, &mut body).unwrap_or(say!(""));
        console.screen.sheet(&say!("Help {} of {}: {}", at + 1, count, &title));
        pages::print(console, body, 2, 2);
        match page {
            LEGEND => legend(console, view),
            PIECES => pieces(&mut console.screen, view),
            _ => {}
        }
        console.screen.line(
            MESSAGE_ROW,
            PLAIN,
            &say!("`SPACE` next page  `\x1B` page before  `ESC` back to the game"),
        );
        use Direction::*;
        at = match console.key()? {
            Key::Arrow(West | North | NorthEast) | Key::Backspace => (at + count - 1) % count,
            Key::Arrow(_) => (at + 1) % count,
            Key::Char(b' ') | Key::Enter | Key::Click(..) => at + 1,
            Key::Char(digit @ b'1'..=b'9') => usize::from(digit - b'1').min(count - 1),
            _ => break,
        };
    }
    Ok(())
}
