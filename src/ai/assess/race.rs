//! The race for victory: how near each lord is, counting what his treasury could buy.

use super::books::{Books, modest, percent};
use crate::ai::memory::Memory;
use crate::rules::{Kind, Lord, MAX_LORDS, View};

/// How many turns ahead a victory is foreseen.
pub const FORESIGHT: u8 = 4;
/// No fief changes faster than this in a turn, unless a lord falls.
const FASTEST: i16 = 400;
/// The recruits that a rival is supposed to have room for. His army is a secret.
const RIVALS_ROOM: u8 = 20;
/// With less of the winning fief, in percent, no treasury would be enough.
const CONTENDING: u8 = 35;

/// What a lord could throw into a last effort.
pub struct Means<'a> {
    pub ducats: i16,
    /// His gain in ducats each turn.
    pub net: i16,
    /// The recruits that he has room for.
    pub room: u8,
    pub books: &'a Books,
    /// The squares to be expected from 100 points of their movement.
    pub efficiency: u8,
}

/// A lord who could win, and in how many turns.
#[derive(Clone, Copy)]
pub struct Menace {
    pub lord: Lord,
    pub turns: u8,
}

#[derive(Clone, Copy)]
pub struct Runner {
    pub fief: i16,
    pub growth: i16,
    /// His fief in percent of the one that wins.
    pub progress: u8,
}

pub struct Race {
    pub runners: [Runner; MAX_LORDS],
    /// The lord with the largest fief.
    pub leader: Lord,
    /// The squares that nobody holds.
    pub vacant: i16,
    /// The fief that wins this turn, and what it loses in each of the next few.
    goal: i16,
    decline: i16,
}

/// Notes how each fief has changed. This is done once a turn.
pub fn note_growth(view: &View, memory: &mut Memory) {
    for lord in view.living() {
        let dossier = &mut memory.dossiers[lord];
        let fief = view.fief(lord);
        if dossier.fief > 0 {
            let change = fief.wrapping_sub(dossier.fief).cast_signed().clamp(-FASTEST, FASTEST);
            dossier.growth = (dossier.growth.clamp(-FASTEST, FASTEST) + change) / 2;
        }
        dossier.fief = fief;
    }
}

impl Race {
    pub const BLANK: Race = Race {
        runners: [Runner { fief: 0, growth: 0, progress: 0 }; _],
        leader: Lord::First,
        vacant: 0,
        goal: 0,
        decline: 0,
    };

    pub fn of(view: &View, me: Lord, memory: &Memory) -> Race {
        let goal = view.winning_fief(view.turn()).max(1) as i16;
        let later = view.winning_fief(view.turn().saturating_add(FORESIGHT.into())) as i16;
        let decline = (goal - later) / i16::from(FORESIGHT);
        let vacant = view.grid().area() as i16;
        let mut race = Race { leader: me, vacant, goal, decline, ..Race::BLANK };
        for lord in view.living() {
            let fief = view.fief(lord) as i16;
            let progress = (i32::from(fief) * 100 / i32::from(goal)).min(200) as u8;
            let growth = memory.dossiers[lord].growth.clamp(-FASTEST, FASTEST);
            race.runners[lord] = Runner { fief, growth, progress };
            race.vacant -= fief;
        }
        for lord in view.living() {
            if race.runners[lord].fief > race.runners[race.leader].fief {
                race.leader = lord;
            }
        }
        race
    }

    /// The fief that wins after so many more Marshall's phases, of which this turn's is the first.
    pub fn goal_in(&self, turns: u8) -> i16 {
        self.goal - self.decline * (i16::from(turns) - 1)
    }

    /// What a lord will hold by then, if he goes on as he has.
    pub fn fief_in(&self, lord: Lord, turns: u8) -> i16 {
        let runner = &self.runners[lord];
        runner.fief + runner.growth * i16::from(turns)
    }

    /// What he would hold by then, if he also spent all that he has on recruits.
    pub fn prospect(&self, lord: Lord, means: &Means, turns: u8) -> i16 {
        let funds = means.ducats + means.net * i16::from(turns);
        let mut steps = i16::MIN;
        for &kind in &[Kind::Yeoman, Kind::Archer] {
            let price = means.books.price(kind);
            let recruits = funds / (price.cost + price.upkeep * i16::from(turns));
            let recruits = recruits.clamp(-i16::from(RIVALS_ROOM), means.room.into());
            steps = steps.max(recruits * i16::from(kind.movement() * turns));
        }
        self.fief_in(lord, turns) + percent(steps, means.efficiency)
    }

    /// The fewest turns, from `least` up, in which a lord could win.
    pub fn turns_to_win(&self, lord: Lord, means: &Means, least: u8) -> Option<u8> {
        if self.runners[lord].progress < CONTENDING {
            return None;
        }
        // What all the recruits that he has room for would add each turn, at the very most.
        let steps = i16::from(means.room) * i16::from(Kind::Archer.movement());
        let most = percent(steps, means.efficiency) + 1;
        let wins = |&turns: &u8| {
            let goal = self.goal_in(turns);
            self.fief_in(lord, turns) + most * i16::from(turns) >= goal
                && self.prospect(lord, means, turns) >= goal
        };
        (least.max(1)..FORESIGHT + 1).find(wins)
    }

    /// The other lord who could win soonest, and in how many turns. Treasuries are public.
    pub fn menace(&self, view: &View, me: Lord, books: &Books, efficiency: u8) -> Option<Menace> {
        let mut menace: Option<Menace> = None;
        for lord in view.living().without(me) {
            let standing = view.standing(lord);
            let ducats = modest(standing.ducats).max(0);
            let means = Means { ducats, net: 0, room: RIVALS_ROOM, books, efficiency };
            let least = if standing.duke { 1 } else { 2 };
            let Some(turns) = self.turns_to_win(lord, &means, least) else { continue };
            let is_sooner = menace.is_none_or(|other| {
                let is_larger = self.runners[lord].fief > self.runners[other.lord].fief;
                turns < other.turns || turns == other.turns && is_larger
            });
            if is_sooner {
                menace = Some(Menace { lord, turns });
            }
        }
        menace
    }

    /// A guess at the turns that the game has left: until the leader's fief meets the falling goal.
    pub fn turns_left(&self) -> u8 {
        const LONGEST: i16 = 40;
        let leader = &self.runners[self.leader];
        // He will grow more slowly as the world fills.
        let closing = self.decline + leader.growth.max(0) / 2;
        ((self.goal - leader.fief) / closing.max(1)).clamp(0, LONGEST) as u8
    }
}
