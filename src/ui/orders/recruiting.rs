//! Adding pieces: one, or several at once with an order to claim land.

use super::board::Board;
use crate::base::text::Line;
use crate::machine::Key;
use crate::rules::{Command, Kind, Refusal, Square, View};
use crate::say;
use crate::ui::toolkit::ink::NOTICE;
use crate::ui::toolkit::screen::MESSAGE_ROW;
use crate::ui::toolkit::{Console, Flow, Tune};
use crate::ui::words::Hot;

struct Ware {
    kind: Kind,
    key: u8,
    /// The name after its first letter.
    rest: &'static str,
}

const WARES: [Ware; 5] = [
    Ware { kind: Kind::Knight, key: b'K', rest: "night" },
    Ware { kind: Kind::Yeoman, key: b'Y', rest: "eoman" },
    Ware { kind: Kind::Archer, key: b'A', rest: "rcher" },
    Ware { kind: Kind::Tower, key: b'S', rest: "iege" },
    Ware { kind: Kind::Wizard, key: b'W', rest: "izard" },
];
/// What may be typed by habit after an `A` that was refused.
const ANSWERS: &[u8] = b"#KYASW";

/// Recruits who are still to be added.
#[derive(Clone, Copy)]
pub struct Batch {
    pub kind: Kind,
    pub wanted: u8,
    pub added: u8,
    pub cost: i32,
    /// They muster as near to this square as they can.
    pub near: Square,
    /// The recruit who has just been added, and has yet to be told to claim.
    pub unordered: Option<Square>,
}

pub enum Choice {
    One(Command),
    Several(Batch),
}

impl Batch {
    /// Whether the recruits are of a kind that is sent to claim land.
    pub fn claims(&self) -> bool {
        self.kind.is_commoner() || self.kind == Kind::Knight
    }

    pub fn next_command(&self, view: &View) -> Option<Command> {
        if let Some(recruit) = self.unordered {
            return Some(Command::Claim(recruit));
        }
        let site = || mustering_ground(view, self.near).unwrap_or(self.near);
        (self.added < self.wanted).then(|| Command::Add(site(), self.kind))
    }
}

fn is_free(view: &View, square: Square) -> bool {
    matches!(
        view.check(Command::Add(square, Kind::Yeoman)),
        Ok(_) | Err(Refusal::TooDear(_) | Refusal::InDebt | Refusal::ArmyFull)
    )
}

/// The square nearest the cursor on which a recruit could muster. Open ground comes first.
pub fn mustering_ground(view: &View, cursor: Square) -> Option<Square> {
    let grid = view.grid();
    let squares = grid.within(cursor, 2).filter(|&square| is_free(view, square));
    squares.min_by_key(|&square| {
        2 * grid.distance(cursor, square) + view.tile(square).terrain().entry()
    })
}

fn menu(view: &View, at: Square, count: Option<u8>) -> Line {
    let mut line = count.map_or(say!("Add:  "), |count| say!("Add {} to claim:  ", count));
    for Ware { kind, key, rest } in WARES {
        if !matches!(view.check(Command::Add(at, kind)), Err(Refusal::NotInPlay(_))) {
            let price = view.price(kind.cost()) * i32::from(count.unwrap_or(1));
            line.text(&say!("{}{} {}  ", Hot(key), rest, price));
        }
    }
    line.then(if count.is_some() { "`ESC`" } else { "`2`-9 several  `ESC`" });
    line
}

// Not inlined, so that its lines of text are off the stack while a piece is aimed.
#[inline(never)]
pub fn ask(board: &mut Board, console: &mut Console, view: &View) -> Flow<Option<Choice>> {
    let cursor = board.cursor();
    // The last order leaves the cursor on a piece or a building, where nobody can muster.
    let is_taken = view.own_at(cursor).is_some() || view.tile(cursor).terrain().is_urban();
    let at = if is_taken { mustering_ground(view, cursor) } else { None }.unwrap_or(cursor);
    let cheapest = Command::Add(at, Kind::Yeoman);
    if !matches!(view.check(cheapest), Ok(_) | Err(Refusal::TooDear(_))) {
        board.muffled = ANSWERS;
        return Ok(Some(Choice::One(cheapest)));
    }
    board.jump(view, at);
    board.draw(console, view);
    let mut count = None;
    let kind = loop {
        console.screen.line(MESSAGE_ROW, NOTICE, &menu(view, at, count));
        match console.key()? {
            Key::Escape | Key::RightClick(..) => {
                board.jump(view, cursor);
                return Ok(None);
            }
            Key::Char(digit @ b'1'..=b'9') => count = Some(digit - b'0'),
            key => match WARES.iter().find(|ware| key == Key::Char(ware.key)) {
                Some(ware) => break ware.kind,
                None => console.play(Tune::REFUSAL),
            },
        }
    };
    Ok(Some(match count {
        None => Choice::One(Command::Add(at, kind)),
        Some(wanted) => Choice::Several(Batch {
            kind,
            wanted,
            added: 0,
            cost: 0,
            near: cursor,
            unordered: None,
        }),
    }))
}
