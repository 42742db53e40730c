//! How every lord stands, and what each still lacks for victory.

use super::console::{Console, Flow};
use super::screen::{MESSAGE_ROW, Screen};
use super::theme::{self, BRIGHT, DIM, GOOD, NOTICE, PLAIN, WARNING};
use super::words::{self, Count};
use crate::base::text::Line;
use crate::machine::COLUMNS;
use crate::rules::{Kind, Level, Lord, MAX_LORDS, Mix, Skill, View};
use crate::say;

/// Each computer lord's temperament, in a word.
pub type Epithets = [&'static str; MAX_LORDS];

/// A rival with so much of a winning fief is close.
const CLOSE: u32 = 80;

/// By the last report, or because one is in sight now.
#[inline(never)]
fn has_duke(view: &View, lord: Lord) -> bool {
    view.standing(lord).duke || view.seen(lord).any(|seen| seen.kind == Kind::Duke)
}

/// "a duke, 12 squares", or nothing if he would win.
#[inline(never)]
fn lacks(view: &View, lord: Lord, article: &str) -> Line {
    let standing = view.standing(lord);
    let squares = view.winning_fief(view.turn()).saturating_sub(standing.squares);
    let mut line = if has_duke(view, lord) { say!("") } else { say!("{}duke, ", article) };
    if view.chateau(lord).is_none() && view.setup().urban() {
        line.then("{}chateau, ").text(article.as_bytes());
    }
    line.then(if standing.ducats < 0 { "ducats, " } else { "" });
    if squares > 0 {
        line.text(&say!("{}, ", Count(squares.into(), "square")));
    }
    line.pop();
    line.pop();
    line
}

/// What the viewer should know of the race for victory. A want that he can mend comes first.
#[inline(never)]
pub fn warning(view: &View) -> Option<Line> {
    let own = view.lord().filter(|&lord| words::percent(view, view.fief(lord)) >= CLOSE);
    let Some(lord) = own else { return threat(view) };
    let lacks = lacks(view, lord, "a ");
    if lacks.is_empty() {
        Some(say!("You lack nothing: hold it all to the end of the turn, and you win."))
    } else if lacks.starts_with(b"a ") || lacks.starts_with(b"ducats") {
        Some(say!("You are close to victory, but lack {}.", &lacks))
    } else {
        threat(view)
    }
}

/// A warning, if a lord other than the viewer is close to victory.
#[inline(never)]
fn threat(view: &View) -> Option<Line> {
    let is_close =
        |&lord: &Lord| view.lord() != Some(lord) && words::percent(view, view.fief(lord)) >= CLOSE;
    let mut close = view.living().filter(is_close);
    let leader = close.clone().max_by_key(|&lord| (has_duke(view, lord), view.fief(lord)))?;
    let lacks = lacks(view, leader, "a ");
    let lacks = if lacks.is_empty() { b"only the turn's end" } else { &*lacks };
    let mut line = say!("Beware: {} is close to victory, and lacks {}.", view.name(leader), lacks);
    if let Some(other) = close.find(|&lord| lord != leader) {
        let more = say!(" {} is close too.", view.name(other));
        line.text(if line.len() + more.len() < COLUMNS { &more } else { &[] });
    }
    Some(line)
}

/// The lord in a place, counted from 0, by points. A winner comes first, and those who are out last.
#[inline(never)]
pub fn ranked(view: &View, place: usize) -> Option<Lord> {
    let rank = |lord: Lord| {
        let points = if view.living().has(lord) { view.standing(lord).points } else { -1 };
        if view.winner() == Some(lord) {
            i32::MAX
        } else {
            points.clamp(-1, 1 << 24) * 8 - lord as i32
        }
    };
    let mut ranks = [i32::MIN; MAX_LORDS];
    view.seated().for_each(|lord| ranks[lord] = rank(lord));
    view.seated().find(|&lord| ranks.iter().filter(|&&other| other > ranks[lord]).count() == place)
}

/// A lord's initial on his colour, and his name.
#[inline(never)]
pub fn badge(screen: &mut Screen, view: &View, lord: Lord, column: usize, row: usize) {
    let ink = if screen.mono { theme::CURSOR } else { theme::banner(lord) };
    screen.print(column, row, ink, &[b' ', view.name(lord).initial(), b' ']);
    screen.print(
        column + 4,
        row,
        if view.living().has(lord) { BRIGHT } else { DIM },
        view.name(lord).as_bytes(),
    );
}

/// Points, ducats and fief, ending 26, 35 and 42 columns on. Says whether he is still in.
#[inline(never)]
pub fn figures(screen: &mut Screen, view: &View, lord: Lord, column: usize, row: usize) -> bool {
    badge(screen, view, lord, column, row);
    let (standing, living) = (view.standing(lord), view.living().has(lord));
    if living {
        screen.figure(column + 24, row, PLAIN, standing.points);
        screen.figure(
            column + 33,
            row,
            if standing.ducats < 0 { WARNING } else { PLAIN },
            standing.ducats,
        );
        screen.right(column + 40, row, PLAIN, &say!("{}%", words::percent(view, standing.squares)));
    } else {
        screen.print(column + 21, row, DIM, b"out of the game");
    }
    living
}

pub const HEADINGS: &[u8] = b"Lord              Points   Ducats   Fief";

/// "human, novice" or "hard raider".
#[inline(never)]
pub fn player(view: &View, lord: Lord, epithets: &Epithets) -> Line {
    match view.setup().seats[lord] {
        seat if seat.human => say!("human, {}", Level::NAMES[seat.level as usize]),
        _ => say!("computer, {} {}", Skill::NAMES[view.setup().skill as usize], epithets[lord]),
    }
}

/// What it takes to make this world again.
#[inline(never)]
pub fn world(view: &View) -> Line {
    let setup = view.setup();
    let mix = Mix::NAMES[setup.mix as usize];
    say!(
        "Seed {}, {}, size {}, {}, difficulty {}",
        setup.seed,
        Count(setup.lords.into(), "lord"),
        setup.size,
        mix,
        setup.difficulty
    )
}

#[inline(never)]
pub fn draw(screen: &mut Screen, view: &View, epithets: &Epithets, title: &[u8]) {
    screen.sheet(title);
    screen.print(2, 1, NOTICE, HEADINGS);
    screen.print(45, 1, NOTICE, b"Lacks for victory");
    for (place, row) in (2..20).step_by(3).enumerate() {
        let Some(lord) = ranked(view, place) else { break };
        if figures(screen, view, lord, 2, row) {
            let lacks = lacks(view, lord, "");
            screen.print(
                45,
                row,
                if lacks.is_empty() { GOOD } else { PLAIN },
                if lacks.is_empty() { b"nothing" } else { &lacks },
            );
            let mut line = player(view, lord, epithets);
            let mut joint = "; allied with ";
            for ally in view.allies(lord) {
                line.then(core::mem::replace(&mut joint, ", ")).text(view.name(ally).as_bytes());
            }
            line.then(if view.is_betrayed(lord) { "; betrayed" } else { "" });
            screen.print(6, row + 1, theme::FRAME, &line);
        }
    }
    let (now, later) =
        (view.winning_fief(view.turn()), view.winning_fief(view.turn().saturating_add(10)));
    let prices = view.price_index();
    screen.print(
        2,
        20,
        PLAIN,
        &say!(
            "A fief of 100% is {} squares now, {} in ten turns. Prices are at {}%.",
            now,
            later,
            prices
        ),
    );
    screen.print(2, 21, PLAIN, &world(view));
}

#[inline(never)]
pub fn show(console: &mut Console, view: &View, epithets: &Epithets) -> Flow {
    draw(&mut console.screen, view, epithets, &say!("The Demesne, turn {}", view.turn()));
    console.screen.line(MESSAGE_ROW, PLAIN, &say!("`ESC` or any key goes back"));
    console.key().map(drop)
}
