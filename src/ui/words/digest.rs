//! A lord's report in the order of what matters: land, then nobles and towns, then the rest.

use super::names::Count;
use super::news;
use crate::base::text::Line;
use crate::rules::{Fact, Lord, Square, Terrain, View};
use crate::say;
use crate::ui::toolkit::Console;

/// More entries than a report can have.
const ROOM: usize = 112;
/// So many commoners must fall before a line sums them up.
const MANY_FALLEN: u8 = 3;

/// Where an event stands in the report.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    LandWon,
    LandLost,
    GraveLoss,
    /// Nobles, towns, and the lords themselves.
    Grave,
    Fights,
    Spells,
    Trade,
    Loss,
    /// A piece that needs new orders.
    Summons,
    Skirmish,
}

#[derive(Clone, Copy)]
struct Entry {
    rank: Rank,
    /// Which of the viewer's facts it tells, unless its rank is one that sums up many.
    nth: u8,
}

pub struct Digest {
    entries: [Entry; ROOM],
    count: usize,
}

/// One line of a report.
pub struct Item {
    pub line: Line,
    pub square: Option<Square>,
    pub hurts: bool,
}

/// None for what a lord needs no telling of.
fn rank(view: &View, fact: &Fact) -> Option<Rank> {
    use Fact::*;
    let is_grave = match *fact {
        Round => return None,
        Offered { by, .. } | Refused { by, .. } | NoQuarter { by, .. }
            if view.lord() == Some(by) =>
        {
            return None;
        }
        Spell { .. } | Wilful { .. } => return Some(Rank::Spells),
        Traded { .. } => return Some(Rank::Trade),
        Alerted { .. } | Finished { .. } | AmbushFailed { .. } | FlankFailed { .. } => {
            return Some(Rank::Summons);
        }
        Blocked { .. } | Missed { follows: false, .. } => return Some(Rank::Summons),
        OfferFailed { .. } => true,
        Missed { .. } | HomageWon { .. } | HomageLost { .. } | TradeShort { .. } => false,
        Captured { defender: piece, .. } | Shot { target: piece, .. } => piece.kind.is_noble(),
        Stormed { terrain, .. } => terrain != Terrain::Rampart,
        Knighted { .. } | Ablaze { .. } | InDebt { .. } | Yielded { .. } | Fallen { .. } => true,
        Refused { .. } | NoQuarter { .. } | Allied { .. } | Broke { .. } | Lapsed { .. } => true,
        Devalued { .. } | Revalued { .. } | InformerTraitor { .. } => true,
        Repelled { .. } | Pinned { .. } | WallHeld { .. } | TowerLost { .. } => false,
        AmbushSprung { .. } | Shaken { .. } | Steady { .. } | FlankerArrived { .. } => false,
        Toll { .. } | Forewarned { .. } | Offered { .. } | Scorched { .. } => false,
        GuideFled { .. } | InformerFaithful { .. } | InformerWrong { .. } => false,
        InformerOutdone { .. } => false,
    };
    Some(match (is_grave, news::hurts(view, fact)) {
        (true, true) => Rank::GraveLoss,
        (true, false) => Rank::Grave,
        (false, true) => Rank::Loss,
        (false, false) => Rank::Skirmish,
    })
}

impl Digest {
    pub fn of(view: &View) -> Digest {
        let mut digest =
            Digest { entries: [Entry { rank: Rank::Skirmish, nth: 0 }; ROOM], count: 0 };
        let Some(lord) = view.lord() else { return digest };
        for rank in [Rank::LandWon, Rank::LandLost] {
            if parties(view).any(|other| land(view, lord, other, rank) > 0) {
                digest.insert(rank, 0);
            }
        }
        let mut fallen = 0;
        for (nth, fact) in (0..).zip(view.facts()) {
            let Some(rank) = rank(view, &fact) else { continue };
            let is_folded = matches!(rank, Rank::Spells | Rank::Trade);
            if !is_folded || !digest.entries[..digest.count].iter().any(|entry| entry.rank == rank)
            {
                digest.insert(rank, nth);
            }
            fallen += u8::from(news::casualty(&fact).is_some());
        }
        if fallen >= MANY_FALLEN {
            digest.insert(Rank::Fights, 0);
        }
        digest
    }

    /// Puts an entry after those of its own rank.
    fn insert(&mut self, rank: Rank, nth: u8) {
        let at = self.entries[..self.count].partition_point(|entry| entry.rank <= rank);
        if self.count < ROOM {
            self.entries.copy_within(at..self.count, at + 1);
            self.entries[at] = Entry { rank, nth };
            self.count += 1;
        }
    }

    pub fn len(&self) -> usize {
        self.count
    }

    pub fn item(&self, console: &mut Console, view: &View, at: usize) -> Option<Item> {
        let Entry { rank, nth } = *self.entries[..self.count].get(at)?;
        let lord = view.lord()?;
        let line = match rank {
            Rank::LandWon | Rank::LandLost => land_line(view, lord, rank),
            Rank::Fights => fights(view, lord),
            Rank::Spells => spells(view, lord),
            Rank::Trade => trade(view, lord),
            Rank::GraveLoss | Rank::Grave | Rank::Loss | Rank::Summons | Rank::Skirmish => {
                let fact = view.facts().nth(nth.into())?;
                let line = news::describe(console, view, &fact);
                return Some(Item { line, square: fact.square(), hurts: news::hurts(view, &fact) });
            }
        };
        Some(Item { line, square: None, hurts: rank == Rank::LandLost })
    }
}

/// Every lord, and then nobody.
fn parties(view: &View) -> impl Iterator<Item = Option<Lord>> {
    view.seated().map(Some).chain([None])
}

/// The squares that a lord won from another, or lost to him.
fn land(view: &View, lord: Lord, other: Option<Lord>, rank: Rank) -> u16 {
    let _ = (view, lord, other, rank);
    0
}

/// "You won 12 squares: 9 from Anne, 3 unclaimed."
fn land_line(view: &View, lord: Lord, rank: Rank) -> Line {
    let (verb, toward, nobody) = match rank {
        Rank::LandWon => ("won", "from", "unclaimed"),
        _ => ("lost", "to", "to fire"),
    };
    let total: u16 = parties(view).map(|other| land(view, lord, other, rank)).sum();
    let mut line = say!("You {} {}:", verb, Count(total.into(), "square"));
    for other in parties(view) {
        match (land(view, lord, other, rank), other) {
            (0, _) => continue,
            (squares, Some(other)) => {
                line.text(&say!(" {} {} {},", squares, toward, view.name(other)))
            }
            (squares, None) => line.text(&say!(" {} {},", squares, nobody)),
        };
    }
    full_stop(line)
}

/// Ends a list whose last item has a comma.
fn full_stop(mut line: Line) -> Line {
    line.pop();
    line.push(b'.');
    line
}

fn fights(view: &View, lord: Lord) -> Line {
    let (mut taken, mut lost) = (0, 0);
    for casualty in view.facts().filter_map(|fact| news::casualty(&fact)) {
        if casualty.lord == lord {
            lost += 1;
        } else {
            taken += 1;
        }
    }
    say!("In all you took {} and lost {}.", Count(taken, "piece"), lost)
}

fn spells(view: &View, lord: Lord) -> Line {
    let (mut own, mut others, mut wilful) = (0u16, 0u16, 0);
    for fact in view.facts() {
        match fact {
            Fact::Spell { victim, slowed, stopped, .. } if victim == Some(lord) => {
                own += u16::from(slowed + stopped);
            }
            Fact::Spell { slowed, stopped, .. } => others += u16::from(slowed + stopped),
            Fact::Wilful { .. } => wilful += 1,
            _ => {}
        }
    }
    let mut line = say!("Spells held {} of your pieces, and yours held {}.", own, others);
    if wilful > 0 {
        line.text(&say!(" {} strayed.", Count(wilful, "wizard")));
    }
    line
}

fn trade(view: &View, lord: Lord) -> Line {
    let mut line = say!("Trade brought");
    let mut abroad = 0;
    for fact in view.facts() {
        match fact {
            Fact::Traded { from, to, ducats } if to == lord => {
                line.text(&say!(" {} from {},", ducats, view.name(from)));
            }
            Fact::Traded { ducats, .. } => abroad += ducats,
            _ => {}
        }
    }
    if !line.ends_with(b",") {
        line.then(" you nothing,");
    }
    match abroad {
        0 => line.then(" and you sent none (`&`)."),
        _ => line.then(" and your allies {}.").unsigned(abroad.into()),
    };
    line
}
