//! The line of lords: how near each is to victory, and who is the viewer's ally.

use super::look;
use super::spot::{Figure, Overlay, Side, Sign, Spot, Style};
use crate::base::text::Line;
use crate::machine::COLUMNS;
use crate::rules::{Kind, Lord, Lords, Name, View};
use crate::say;
use crate::ui::toolkit::Console;
use crate::ui::toolkit::ink::{BRIGHT, PLAIN};
use crate::ui::words::{self, race};

/// The columns of the sample of the viewer's land, which begins the line.
const SAMPLE: usize = 2;
/// The columns of " 100%" and a duke's sign.
const WIDEST_PROGRESS: usize = 6;
const LEADS: &str = " leads";

struct Group {
    side: Side,
    heading: &'static str,
    /// Beside pictures, the heading ends in room for a sample of that side's pieces.
    drawn_heading: &'static str,
}

const GROUPS: [Group; 3] = [
    Group { side: Side::Own, heading: "", drawn_heading: "  " },
    Group { side: Side::Ally, heading: "Allies+ ", drawn_heading: "Allies   " },
    Group { side: Side::Enemy, heading: "Enemies ", drawn_heading: "Enemies   " },
];

/// Each name has the colours of that lord's pieces.
pub fn draw(console: &mut Console, view: &View, row: usize) {
    let style = Style::of(console, view, Overlay::None);
    let screen = &mut console.screen;
    let on_side = |side: Side| view.living().those(|lord| style.side(lord) == side);
    let heading = |group: &Group| {
        if view.lord().is_none() || on_side(group.side).is_empty() {
            ""
        } else if style.drawn {
            group.drawn_heading
        } else {
            group.heading
        }
    };
    let headings: usize = GROUPS.iter().map(|group| heading(group).len()).sum();
    let leader = leader(view);
    let (longest, gap) = fit(view, COLUMNS - headings - SAMPLE);
    screen.clear_rows(row, 1);
    let mut column = 0;
    if let Some(lord) = view.lord().filter(|&lord| view.living().has(lord)) {
        let land = look::square(&Spot { seen: true, ..Spot::of(look::clear_land(lord)) }, &style);
        screen.row_mut(row)[..SAMPLE].copy_from_slice(&land);
        column = SAMPLE;
    }
    for group in &GROUPS {
        column = screen.print(column, row, PLAIN, heading(group).as_bytes());
        if let Some(lord) =
            on_side(group.side).next().filter(|_| style.drawn && !heading(group).is_empty())
        {
            let figure = Figure { sign: Sign::Piece(Kind::Knight), lord, idle: true };
            let spot = Spot { figure: Some(figure), ..Spot::of(look::clear_land(lord)) };
            screen.row_mut(row)[column - SAMPLE..column]
                .copy_from_slice(&look::square(&spot, &style));
        }
        for lord in on_side(group.side) {
            column = screen.print(column, row, style.livery(lord), name(view, lord, longest));
            let mut progress = progress(view, lord);
            if leader == Some(lord) {
                progress.then(LEADS);
            }
            let ink = if leader == Some(lord) { BRIGHT } else { PLAIN };
            column = screen.print(column, row, ink, &progress);
            column += gap;
        }
    }
}

fn name<'a>(view: &View<'a>, lord: Lord, longest: usize) -> &'a [u8] {
    let name = if view.lord() == Some(lord) { b"You" } else { view.name(lord).as_bytes() };
    &name[..name.len().min(longest)]
}

/// " 78%", and a sign if he has a duke.
fn progress(view: &View, lord: Lord) -> Line {
    let mut line = say!(" {}", &words::fief(view, view.fief(lord)));
    if race::has_duke(view, lord) {
        line.push(words::symbol(Kind::Duke));
    }
    line
}

/// The lord with the largest fief, unless it is a tie.
fn leader(view: &View) -> Option<Lord> {
    let largest = view.living().map(|lord| view.fief(lord)).max()?;
    let mut leaders: Lords = view.living().those(|lord| view.fief(lord) == largest);
    if leaders.len() == 1 && view.living().len() > 1 { leaders.next() } else { None }
}

/// The longest that a name can be for the line to fit, and the gap after each lord.
fn fit(view: &View, room: usize) -> (usize, usize) {
    let needed = |longest: usize, gap: usize, figures: usize| {
        let names: usize = view.living().map(|lord| name(view, lord, longest).len() + gap).sum();
        names + figures + LEADS.len() - gap
    };
    // Working the figures out is slow, and there is mostly room for the widest.
    let mut figures = WIDEST_PROGRESS * usize::from(view.living().len());
    if needed(Name::LONGEST, 2, figures) > room {
        figures = view.living().map(|lord| progress(view, lord).len()).sum();
    }
    if needed(Name::LONGEST, 2, figures) <= room {
        return (Name::LONGEST, 2);
    }
    let longest = (1..=Name::LONGEST).rev().find(|&longest| needed(longest, 1, figures) <= room);
    (longest.unwrap_or(1), 1)
}
