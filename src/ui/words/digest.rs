//! A lord's report in the order of what matters: land, then nobles and towns, then the rest.

use super::message::{Gap, compose, sentence};
use super::motives::Motives;
use super::names::Count;
use super::news;
use crate::base::text::Line;
use crate::machine::COLUMNS;
use crate::rules::{Fact, Kind, Level, Lord, Lords, Phase, Piece, Square, Terrain, View};
use crate::say;
use crate::ui::toolkit::Console;

/// More entries than a report can have.
const ROOM: usize = 112;
/// So many commoners must fall before a line sums them up.
const MANY_FALLEN: u8 = 3;

/// Where an event stands in the report.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    /// How to begin, for a novice.
    Advice,
    LandWon,
    LandLost,
    GraveLoss,
    /// Nobles, towns, and the lords themselves.
    Grave,
    Fights,
    Spells,
    Trade,
    Prices,
    Loss,
    /// A piece that needs new orders.
    Summons,
    Skirmish,
    /// A piece that was held up, and needs no new orders.
    Delay,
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
    /// Whether it is best shown by the overlay of land won and lost.
    pub is_of_land: bool,
}

/// None for what a lord needs no telling of.
fn rank(view: &View, fact: &Fact) -> Option<Rank> {
    use Fact::*;
    let is_grave = match *fact {
        // The line of prices tells of these.
        Round | Devalued { .. } | Revalued { .. } => return None,
        Refused { by, .. } | NoQuarter { by, .. } if view.lord() == Some(by) => return None,
        // He has been asked already, unless he had no room for an ally.
        Offered { by, to } => {
            let allies = view.allies(to);
            let was_full = allies.len() >= view.max_allies() && !allies.has(by);
            return (view.lord() == Some(to) && was_full).then_some(Rank::Skirmish);
        }
        Spell { .. } | Wilful { .. } => return Some(Rank::Spells),
        Traded { .. } => return Some(Rank::Trade),
        Alerted { .. } | Finished { .. } | AmbushFailed { .. } | FlankFailed { .. } => {
            return Some(Rank::Summons);
        }
        // One with a standing order tries again by itself.
        Blocked { piece, .. } if !view.own_at(piece.square).is_some_and(Piece::is_idle) => {
            return Some(Rank::Delay);
        }
        Blocked { .. } | Missed { follows: false, .. } => return Some(Rank::Summons),
        OfferFailed { .. } | TradeShort { .. } | WallHeld { .. } | TowerLost { .. } => true,
        Repelled { attacker, .. } => attacker.kind == Kind::Tower,
        Missed { .. } | HomageWon { .. } | HomageLost { .. } | Pinned { .. } => false,
        Captured { defender: piece, .. } | Shot { target: piece, .. } => piece.kind.is_noble(),
        Stormed { terrain, .. } => terrain != Terrain::Rampart,
        Knighted { .. } | Ablaze { .. } | InDebt { .. } | Yielded { .. } | Fallen { .. } => true,
        Refused { .. } | NoQuarter { .. } | Allied { .. } | Broke { .. } | Lapsed { .. } => true,
        InformerTraitor { .. } => true,
        AmbushSprung { .. } | Shaken { .. } | Steady { .. } | FlankerArrived { .. } => false,
        Toll { .. } | Forewarned { .. } | Scorched { .. } => false,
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
        if is_beginning(view, lord) {
            digest.insert(Rank::Advice, 0);
        }
        for rank in [Rank::LandWon, Rank::LandLost] {
            // A fallen lord's fief goes to nobody, which would be told as a fire.
            if total(view, lord, rank) > 0 && view.living().has(lord) {
                digest.insert(rank, 0);
            }
        }
        if !unpaid_allies(view, lord).is_empty() {
            digest.insert(Rank::Trade, 0);
        }
        if view.next_price_index() != view.price_index() || revaluation(view).is_some() {
            digest.insert(Rank::Prices, 0);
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

    pub fn item(
        &self,
        console: &mut Console,
        view: &View,
        motives: &Motives,
        at: usize,
    ) -> Option<Item> {
        let Entry { rank, nth } = *self.entries[..self.count].get(at)?;
        let lord = view.lord()?;
        let mut item = Item { line: say!(""), square: None, hurts: false, is_of_land: false };
        item.line = match rank {
            Rank::LandWon | Rank::LandLost => {
                item.hurts = rank == Rank::LandLost;
                item.is_of_land = true;
                land_line(view, lord, rank)
            }
            Rank::Advice => compose(console, view, sentence!("first advice"), &[]),
            Rank::Fights => fights(view, lord),
            Rank::Spells => spells(view, lord),
            Rank::Trade => trade(console, view, lord),
            Rank::Prices => prices(console, view),
            Rank::GraveLoss
            | Rank::Grave
            | Rank::Loss
            | Rank::Summons
            | Rank::Skirmish
            | Rank::Delay => {
                let fact = view.facts().nth(nth.into())?;
                item.square = fact.square();
                item.hurts = news::hurts(view, &fact);
                match motives.explain(console, view, &fact) {
                    Some(line) => line,
                    None => news::describe(console, view, &fact),
                }
            }
        };
        Some(item)
    }
}

/// Whether a novice is giving the first orders of an ordinary game.
fn is_beginning(view: &View, lord: Lord) -> bool {
    let is_novice = view.setup().seats[lord].level == Level::Novice;
    let is_ordinary = view.plot().is_race() && view.lesson().is_none();
    is_novice && is_ordinary && view.turn() == 1 && view.phase() == Phase::Seneschal
}

/// The squares that a lord won from another, or lost to him. `None` is nobody.
fn land(view: &View, lord: Lord, other: Option<Lord>, rank: Rank) -> u16 {
    match rank {
        Rank::LandWon => view.taken(Some(lord), other),
        _ => view.taken(other, Some(lord)),
    }
}

fn total(view: &View, lord: Lord, rank: Rank) -> u16 {
    let mut total = land(view, lord, None, rank);
    for other in view.seated() {
        total += land(view, lord, Some(other), rank);
    }
    total
}

/// "You won 12 squares: 9 from Anne, 3 unclaimed." The lords who matter most come first.
fn land_line(view: &View, lord: Lord, rank: Rank) -> Line {
    let (verb, toward, nobody) = match rank {
        Rank::LandWon => ("won", "from", "unclaimed"),
        _ => ("lost", "to", "to fire"),
    };
    let squares = |other: Lord| land(view, lord, Some(other), rank);
    let mut left = total(view, lord, rank);
    let wild = land(view, lord, None, rank);
    let mut line = say!("You {} {}", verb, Count(left.into(), "square"));
    if wild == left {
        line.then(if rank == Rank::LandWon { " of unclaimed land." } else { " to fire." });
        return line;
    }
    if let Some(only) = view.seated().find(|&other| squares(other) == left) {
        line.text(&say!(" {} {}.", toward, view.name(only)));
        return line;
    }
    line.push(b':');
    let ending = if wild > 0 { say!(" {} {},", wild, nobody) } else { say!("") };
    left -= wild;
    let mut others = view.seated();
    while let Some(other) = others.max_by_key(|&other| squares(other)).filter(|_| left > 0) {
        let share = say!(" {} {} {},", squares(other), toward, view.name(other));
        let kept_free = if squares(other) < left { " 123 from others,".len() } else { 0 };
        if line.len() + share.len() + kept_free + ending.len() >= COLUMNS {
            line.text(&say!(" {} {} others,", left, toward));
            break;
        }
        line.text(&share);
        left -= squares(other);
        others = others.without(other);
    }
    line.text(&ending);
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
    say!("In battle you took {} and lost {}.", Count(taken, "piece"), lost)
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
    let mut line = match (own, others) {
        (0, 0) => say!("The spells held nobody."),
        (_, 0) => say!("Spells held {} of your pieces.", own),
        (0, _) => say!("Your spells held {}.", Count(others.into(), "piece")),
        _ => say!("Spells held {} of your pieces, and yours held {}.", own, others),
    };
    if wilful > 0 {
        line.text(&say!(" {} strayed.", Count(wilful, "wizard")));
    }
    line
}

/// The allies for whom a lord has set no sum, or under half of what they send him.
fn unpaid_allies(view: &View, lord: Lord) -> Lords {
    let least = |ally| u16::from(view.gift_from(ally) / 2).max(1);
    view.allies(lord).those(|ally| view.standing_trade(ally) < least(ally))
}

fn trade(console: &mut Console, view: &View, lord: Lord) -> Line {
    let (mut home, mut abroad) = (0, 0);
    for fact in view.facts() {
        match fact {
            Fact::Traded { to, ducats, .. } if to == lord => home += ducats,
            Fact::Traded { ducats, .. } => abroad += ducats,
            _ => {}
        }
    }
    let brought = Count(home.into(), "ducat");
    match unpaid_allies(view, lord).next() {
        None => say!("Trade brought you {}, and brought your allies {}.", brought, abroad),
        Some(ally) if home == 0 => {
            compose(console, view, sentence!("unpaid ally"), &[Gap::Who(ally)])
        }
        Some(ally) => {
            let sum = if view.standing_trade(ally) == 0 { "nothing" } else { "too little" };
            let name = view.name(ally);
            say!("Trade brought you {}. You send {} {}; `&` sets a sum.", brought, name, sum)
        }
    }
}

/// The change of prices with which the last turn ended.
fn revaluation(view: &View) -> Option<Fact> {
    view.facts().find(|fact| matches!(fact, Fact::Devalued { .. } | Fact::Revalued { .. }))
}

/// What prices have done, and what they are about to do.
fn prices(console: &mut Console, view: &View) -> Line {
    let (index, next) = (view.price_index(), view.next_price_index());
    let sentence = match revaluation(view) {
        Some(fact) if next == index => return news::describe(console, view, &fact),
        Some(Fact::Devalued { .. }) if next > index => sentence!("prices rose"),
        _ if next > index => sentence!("prices will rise"),
        _ => sentence!("prices will fall"),
    };
    let gaps = [Gap::Number(index.into()), Gap::Number(view.price_outlook().into())];
    compose(console, view, sentence, &gaps)
}
