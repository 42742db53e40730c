//! Help in pages, with legends and the tables at today's prices.

use crate::machine::Key;
use crate::rules::tables::*;
use crate::rules::{Direction, Kind, Lord, Lords, Role, Terrain, Tile, View};
use crate::say;
use crate::ui::content::{Page, page};
use crate::ui::map::look;
use crate::ui::map::spot::{Figure, Mark, Sign, Spot, Style};
use crate::ui::toolkit::ink::{BRIGHT, NOTICE, PLAIN};
use crate::ui::toolkit::screen::{MESSAGE_ROW, Screen};
use crate::ui::toolkit::{Console, Flow, pages};
use crate::ui::words;

const LEGEND: Page = page("legend");
const PIECES: Page = page("pieces");
const C64: Page = page("c64");
const HOMAGE: Page = page("homage");
const FIGURES: Page = page("figures");
/// A page's first line is its title.
const PAGES: [Page; 10] = [
    C64,
    page("commands"),
    page("comforts"),
    LEGEND,
    PIECES,
    page("aims"),
    page("war"),
    page("realm"),
    HOMAGE,
    FIGURES,
];

const GUIDE_ROW: usize = 4;
const INFORMER_ROW: usize = 8;

const MARGIN: usize = 2;

/// Where the figures go on the page of the land. A column is named by its end.
mod land {
    pub const FIRST_ROW: usize = 3;
    pub const NAME_LEFT: usize = 6;
    pub const STEPS: usize = 22;
    pub const COST: usize = 29;
    pub const UPKEEP: usize = 37;
    pub const BREACH: usize = 45;
    pub const FIRE_ROW: usize = 11;
    pub const SAMPLES_ROW: usize = 15;
    pub const SAMPLES_APART: usize = 26;
}

/// And on that of the pieces.
mod army {
    pub const FIRST_ROW: usize = 4;
    pub const COST: usize = 21;
    pub const UPKEEP: usize = 28;
    pub const MOVES: usize = 34;
    pub const SIGHT: usize = 40;
    pub const ODDS: usize = 48;
    pub const ODDS_APART: usize = 5;
}

fn price(view: Option<&View>, base: u8) -> i32 {
    view.map_or(i32::from(base), |view| view.price(base))
}

fn sample(screen: &mut Screen, column: usize, row: usize, spot: &Spot, style: &Style) {
    screen.row_mut(row)[column..][..2].copy_from_slice(&look::square(spot, style));
}

/// The cost and the upkeep of what can be built.
fn building(terrain: Terrain) -> Option<(u8, u8)> {
    match terrain {
        Terrain::Clear | Terrain::Forest | Terrain::Mountain | Terrain::Stumps => None,
        Terrain::Village | Terrain::Town => Some((VILLAGE_COST, 0)),
        Terrain::Chateau => Some((CHATEAU_COST, CHATEAU_UPKEEP)),
        Terrain::Rampart => Some((RAMPART_COST, RAMPART_UPKEEP)),
    }
}

fn terrains(screen: &mut Screen, view: Option<&View>, style: &Style) {
    for (row, terrain) in (land::FIRST_ROW..).zip(Terrain::ALL) {
        sample(screen, MARGIN, row, &Spot::of(Tile::sample(terrain, false)), style);
        screen.print(land::NAME_LEFT, row, BRIGHT, &say!("{}", terrain));
        screen.number(land::STEPS, row, PLAIN, terrain.entry().into());
        if let Some((cost, upkeep)) = building(terrain) {
            screen.number(land::COST, row, PLAIN, price(view, cost));
            screen.number(land::UPKEEP, row, PLAIN, price(view, upkeep));
            screen.number(land::BREACH, row, PLAIN, BREACH[terrain as usize].into());
        }
    }
    let row = land::FIRE_ROW;
    sample(screen, MARGIN, row, &Spot::of(Tile::sample(Terrain::Forest, true)), style);
    screen.print(land::NAME_LEFT, row, BRIGHT, b"fire");
    screen.number(land::COST, row, PLAIN, price(view, FIRE_COST));
    let mut line = say!("Felling costs {}, planting {}, and a step through fire {}.");
    for base in [TREES_COST, PLANT_COST, FIRE_TOLL] {
        line.number(price(view, base));
    }
    screen.print(MARGIN, row + 1, PLAIN, &line);
}

/// Pieces, fiefs and marks as the first lord would see them, in rows of three.
fn signs(screen: &mut Screen, mut style: Style) {
    let (own, ally, enemy) = (Lord::First, Lord::Third, Lord::Second);
    style.viewer = Some(own);
    style.allies = Lords::NONE.with(ally);
    let wild = Spot::of(Tile::sample(Terrain::Clear, false));
    let knight = |lord: Lord, idle: bool| Spot {
        figure: Some(Figure { sign: Sign::Piece(Kind::Knight), lord, idle }),
        ..wild
    };
    let fief = |lord: Lord| Spot { labelled: true, ..Spot::of(look::clear_land(lord)) };
    let marked = |mark: Mark| Spot { mark: Some(mark), ..wild };
    let samples = [
        knight(own, false),
        knight(ally, false),
        knight(enemy, false),
        knight(own, true),
        fief(own),
        fief(enemy),
        marked(Mark::Step(Direction::East)),
        marked(Mark::Goal),
        marked(Mark::Reach),
    ];
    for (nth, spot) in samples.iter().enumerate() {
        sample(
            screen,
            MARGIN + nth % 3 * land::SAMPLES_APART,
            land::SAMPLES_ROW + nth / 3,
            spot,
            &style,
        );
    }
}

/// Each beside its heading.
fn special_figures(screen: &mut Screen, mut style: Style) {
    style.viewer = Some(Lord::First);
    for (role, row) in [(Role::Guide, GUIDE_ROW), (Role::Informer, INFORMER_ROW)] {
        let figure = Some(Figure { sign: Sign::Special(role), lord: Lord::First, idle: false });
        let spot = Spot { figure, ..Spot::of(Tile::sample(Terrain::Clear, false)) };
        sample(screen, MARGIN, row, &spot, &style);
    }
}

fn pieces(screen: &mut Screen, view: Option<&View>) {
    let odds_column = |defender: Kind| army::ODDS + army::ODDS_APART * defender as usize;
    for (row, kind) in (army::FIRST_ROW..).zip(Kind::ALL) {
        screen.print(MARGIN, row, BRIGHT, &say!("{} {}", &[words::symbol(kind)][..], kind));
        if !matches!(kind, Kind::Duke | Kind::Baron) {
            screen.number(army::COST, row, PLAIN, price(view, kind.cost()));
        }
        screen.number(army::UPKEEP, row, PLAIN, price(view, kind.upkeep()));
        screen.number(army::MOVES, row, PLAIN, kind.movement().into());
        screen.number(army::SIGHT, row, PLAIN, kind.sight().into());
        screen.right(odds_column(kind), army::FIRST_ROW - 1, NOTICE, &[words::symbol(kind)]);
        for defender in Kind::ALL {
            screen.number(odds_column(defender), row, PLAIN, kind.odds(defender).into());
        }
    }
}

/// Without a game it shows the first turn's prices.
pub fn show(console: &mut Console, view: Option<&View>) -> Flow {
    use Direction::{North, NorthEast, West};
    let c64 = console.settings.c64;
    let is_in_play = |&&page: &&Page| match page {
        C64 => c64,
        HOMAGE => view.is_some_and(|view| view.homage()),
        FIGURES => view.is_some_and(|view| view.setup().figures),
        _ => true,
    };
    let shown = || PAGES.iter().filter(is_in_play);
    let count = shown().count();
    let mut at = 0;
    while let Some(&page) = shown().nth(at) {
        let mut body = page;
        let title = pages::line(console, &mut body).unwrap_or(say!(""));
        console.screen.sheet(&say!("Help {} of {}: {}", at + 1, count, &title));
        pages::print(console, body, MARGIN, 2);
        if page == LEGEND {
            let style = Style::plain(console);
            terrains(&mut console.screen, view, &style);
            signs(&mut console.screen, style);
        } else if page == PIECES {
            pieces(&mut console.screen, view);
        } else if page == FIGURES {
            let style = Style::plain(console);
            special_figures(&mut console.screen, style);
        }
        let keys = say!("`SPACE` next page  `\x1B` page before  `ESC` back to the game");
        console.screen.line(MESSAGE_ROW, PLAIN, &keys);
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
