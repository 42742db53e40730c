//! All that a lord has before him while he thinks, and the order of his thoughts.

use super::chart::Chart;
use super::foes::Foes;
use super::memory::{Memory, NOWHERE};
use super::{Knob, Means, Style};
use crate::rules::tables::MAX_PIECES;
use crate::rules::{
    Command, Court, Dice, Grid, Kind, Lord, MAX_LORDS, Order, Outcome, Refusal, Square, Terrain,
    Tile, View,
};

/// One of his own pieces, and its place in his army.
#[derive(Clone, Copy)]
pub struct Man {
    pub place: usize,
    pub kind: Kind,
    pub at: Square,
}

pub struct Council<'a, 'b> {
    court: &'a mut Court<'b>,
    scribe: &'a mut dyn FnMut(Command),
    style: Style,
    pub me: Lord,
    pub grid: Grid,
    pub dice: Dice,
    /// Stirred at each step, where a roll of the dice would take too long.
    pub noise: u32,
    pub memory: Memory,
    /// No piece has a place past this.
    pub places: usize,
    pub muster: [u8; 7],
    pub income: i32,
    /// What he expects to gain each turn, after all that he has bought so far.
    pub net: i32,
    /// The living lords who are not his allies.
    pub rivals: i32,
    /// The vacant squares for each living lord.
    pub room: i32,
    /// Each lord's fief in percent of what will win a few turns from now.
    pub progress: [i32; MAX_LORDS],
    /// The lord with the largest.
    pub leader: Lord,
    /// The noble who stays by the town.
    pub warden: Option<usize>,
    /// Why the last command was refused, if it was.
    pub refusal: Option<Refusal>,
    pub foes: Foes,
    pub chart: Chart<'a>,
}

impl<'a, 'b> Council<'a, 'b> {
    #[inline(always)]
    pub fn new(
        court: &'a mut Court<'b>,
        style: &Style,
        memory: Memory,
        mut dice: Dice,
        scribe: &'a mut dyn FnMut(Command),
        marks: &'a mut [u8],
    ) -> Self {
        Council {
            me: court.lord(),
            leader: court.lord(),
            progress: [0; _],
            grid: court.view().grid(),
            chart: Chart::blank(court.view().grid(), marks),
            court,
            scribe,
            style: *style,
            noise: dice.roll(),
            dice,
            memory,
            places: 0,
            muster: [0; 7],
            income: 0,
            net: 0,
            rivals: 0,
            room: 0,
            warden: None,
            refusal: None,
            foes: Foes::none(),
        }
    }

    /// The Seneschal's phase.
    #[inline(never)]
    pub fn give_orders(&mut self) {
        self.call_roll();
        self.watch_rivals();
        self.price_land();
        self.reckon();
        self.place_guides();
        self.yield_if_beaten();
        self.elevate();
        self.retrench();
        self.storm_walls();
        self.recruit_strikers();
        self.redeploy();
        self.set_fires();
        self.spend();
        self.choose_warden();
        self.fight();
        self.guard_town();
        self.screen_nobles();
        self.send_besiegers();
        self.patrol();
        self.march_the_rest();
    }

    /// Counts the army, and takes back any standing orders that a human left.
    fn call_roll(&mut self) {
        for place in 0..MAX_PIECES {
            let Some(&piece) = self.view().piece(place) else {
                self.memory.errands[place] = NOWHERE;
                continue;
            };
            self.places = place + 1;
            self.muster[piece.kind as usize] += 1;
            if piece.order != Order::Idle && !piece.is_away() {
                self.order(Command::Cancel(piece.square));
            }
        }
    }

    #[inline(always)]
    pub fn view(&self) -> View<'_> {
        self.court.view()
    }

    #[inline(always)]
    pub fn knob(&self, knob: Knob) -> i32 {
        i32::from(self.style.weights[knob as usize])
    }

    #[inline(always)]
    pub fn may(&self, means: Means) -> bool {
        self.style.means.contains(means)
    }

    /// Gives a command, and says whether it was carried out.
    #[inline(never)]
    pub fn order(&mut self, command: Command) -> bool {
        if !self.may(Means::of(command)) {
            return false;
        }
        let outcome = self.court.command(command);
        self.refusal = outcome.err();
        let done = matches!(outcome, Ok(Outcome::Done(_)));
        if done {
            (self.scribe)(command);
        }
        done
    }

    /// The piece in a place, if it is on the map and, when `idle`, waits for orders.
    #[inline(never)]
    pub fn man(&self, place: usize, idle: bool) -> Option<Man> {
        let piece = self.view().piece(place)?;
        let fits = if idle { piece.is_idle() } else { !piece.is_away() };
        fits.then_some(Man { place, kind: piece.kind, at: piece.square })
    }

    /// The nearest idle piece of some kinds, if one is within reach.
    #[inline(never)]
    pub fn nearest(&self, to: Square, mut reach: i32, kinds: Means) -> Option<Man> {
        let (view, mut nearest) = (self.view(), MAX_PIECES);
        for place in 0..self.places {
            if let Some(piece) = view.piece(place)
                && kinds.intersects(Means::of_kind(piece.kind))
                && piece.is_idle()
                && let distance = i32::from(self.grid.distance(piece.square, to))
                && distance <= reach
            {
                (reach, nearest) = (distance - 1, place);
            }
        }
        self.man(nearest, true)
    }

    #[inline(always)]
    pub fn count(&self, kind: Kind) -> i32 {
        i32::from(self.muster[kind as usize])
    }

    pub fn nobles(&self) -> i32 {
        self.count(Kind::Duke) + self.count(Kind::Baron) + self.count(Kind::Knight)
    }

    pub fn commoners(&self) -> i32 {
        self.count(Kind::Yeoman) + self.count(Kind::Archer) + self.count(Kind::Tower)
    }

    pub fn army(&self) -> i32 {
        self.nobles() + self.commoners() + self.count(Kind::Wizard)
    }

    #[inline(never)]
    pub fn distance(&self, from: Square, to: Square) -> i32 {
        i32::from(self.grid.distance(from, to))
    }

    #[inline(never)]
    pub fn offset(&self, from: Square, to: Square) -> (i32, i32) {
        self.grid.offset(from, to)
    }

    #[inline(never)]
    pub fn shift(&self, from: Square, dx: i32, dy: i32) -> Square {
        self.grid.shift(from, dx, dy)
    }

    #[inline(never)]
    pub fn tile(&self, square: Square) -> Tile {
        self.view().tile(square)
    }

    #[inline(never)]
    pub fn price(&self, base: u8) -> i32 {
        self.view().price(base)
    }

    #[inline(never)]
    pub fn ducats(&self) -> i32 {
        // More would change no decision, and could overflow.
        self.view().ducats().clamp(-99_999, 99_999)
    }

    /// A lord's villages, a town counting as two.
    #[inline(never)]
    pub fn villages(&self, lord: Lord) -> i32 {
        let held = |terrain: Terrain| i32::from(self.view().held(lord, terrain));
        held(Terrain::Village) + 2 * held(Terrain::Town)
    }

    /// The middle of a lord's town, or of his first fief if he never had one.
    #[inline(never)]
    pub fn seat(&self, lord: Lord) -> Square {
        let seat = self.memory.dossiers[lord].seat;
        if seat == NOWHERE { self.view().start(lord) } else { seat }
    }

    /// The `nth` seat round the table from his own, so that no seat is everyone's first concern.
    #[inline(never)]
    pub fn round_table(&self, nth: usize) -> Lord {
        Lord::ALL[(self.me as usize + nth) % MAX_LORDS]
    }

    /// Takes the measure of every fief.
    #[inline(never)]
    pub fn size_up(&mut self) {
        let view = self.court.view();
        let goal = view.winning_fief(view.turn().saturating_add(3)).max(1);
        let (mut largest, mut vacant) = (view.fief(self.me), self.grid.area() as i32);
        for lord in view.living() {
            let fief = view.fief(lord);
            self.progress[lord] = i32::from(fief) * 100 / i32::from(goal);
            vacant -= i32::from(fief);
            if fief > largest {
                (largest, self.leader) = (fief, lord);
            }
        }
        self.rivals = view.rivals(self.me).len().into();
        self.room = vacant / i32::from(view.living().len());
    }
}
