//! A lord's part of the Seneschal's phase in progress, and the commands that change his situation.

use super::commander::Commander;
use crate::ai::assess::chart::{BLOCKED, SPOKEN, Spot, WAYS};
use crate::ai::assess::roster::Man;
use crate::ai::assess::situation::Situation;
use crate::ai::memory::Memory;
use crate::ai::plan::effort::Effort;
use crate::ai::plan::glance;
use crate::ai::plan::search::{self, Nodes};
use crate::ai::plan::walk::{Walk, Wish};
use crate::rules::{Command, Dice, Kind, Square, View};

/// Where each chaser stands, and where his rival does.
pub type Chases = [Option<(Square, Square)>; 8];

pub struct Turn<'t, 'a, 'b> {
    pub commander: &'t mut Commander<'a, 'b>,
    pub situation: &'t mut Situation,
    pub memory: &'t mut Memory,
    pub dice: &'t mut Dice,
    pub nodes: &'t mut Nodes,
    pub effort: Effort,
    pub chases: Chases,
}

impl Turn<'_, '_, '_> {
    #[inline(always)]
    pub fn view(&self) -> View<'_> {
        self.commander.view()
    }

    #[inline(always)]
    pub fn man(&self, nth: usize) -> Man {
        self.situation.roster.man(nth)
    }

    /// How many pieces the roster lists.
    #[inline(always)]
    pub fn men(&self) -> usize {
        self.situation.roster.men().len()
    }

    /// Gives a command that costs ducats or changes his income, and keeps the books.
    pub fn buy(&mut self, command: Command) -> bool {
        let is_done = self.commander.give(command);
        if is_done {
            self.reckon();
        }
        is_done
    }

    pub fn reckon(&mut self) {
        self.situation.books.reckon(&self.commander.view(), self.situation.me);
    }

    /// Raises a piece, and says which of the roster it is.
    pub fn recruit(&mut self, kind: Kind, square: Square) -> Option<usize> {
        if !self.commander.give(Command::Add(square, kind)) {
            return None;
        }
        let books = &mut self.situation.books;
        books.ducats -= books.price(kind).cost;
        books.net -= books.price(kind).upkeep;
        self.effort.enlist(kind);
        Some(self.situation.roster.add(kind, square))
    }

    pub fn dismiss(&mut self, nth: usize) -> bool {
        let man = self.man(nth);
        let is_done = self.commander.give(Command::Dismiss(man.at));
        if is_done {
            self.situation.roster.remove(nth);
            self.situation.books.net += self.situation.books.price(man.kind).upkeep;
        }
        is_done
    }

    /// Gives a command that turns a piece into another kind.
    pub fn transform(&mut self, nth: usize, command: fn(Square) -> Command) -> bool {
        let at = self.man(nth).at;
        let is_done = self.buy(command(at));
        if let Some(piece) = self.commander.view().own_at(at) {
            self.situation.roster.change(nth, piece.kind);
        }
        is_done
    }

    /// Spends the rest of a walk on the best land, and gives the order.
    pub fn roam(&mut self, nth: usize, walk: &mut Walk, wish: &Wish) {
        let (view, width) = (self.commander.view(), self.effort.width(walk.kind));
        let steps = if width == 1 && glance::will_do(&view, self.situation, walk) {
            glance::roam(&view, self.situation, walk, wish)
        } else {
            search::roam(&view, self.situation, self.nodes, walk, wish, width)
        };
        self.spend(walk.kind, steps.into());
        self.set_out(nth, walk);
    }

    /// Counts the steps of work that went into a piece's order.
    pub fn spend(&mut self, kind: Kind, steps: i16) {
        self.effort.spend(kind, steps);
        self.commander.count_work(steps);
    }

    /// Gives the order for a walk, and keeps friends out of its way.
    pub fn set_out(&mut self, nth: usize, walk: &Walk) {
        let is_moving = self.commander.give(Command::Move(walk.from, walk.path()));
        self.situation.roster.occupy(nth);
        let view = self.commander.view();
        let chart = &mut self.situation.chart;
        let mut spot = Spot::of(walk.from);
        // A friend who made for this square could meet him head on, and each would wait for the
        // other, turn after turn.
        chart.mark(spot, BLOCKED);
        for &way in if is_moving { walk.ways() } else { &[] } {
            spot = spot.step(way);
            let index = chart.index(spot);
            if walk.kind.is_commoner() || view.tile_at(index).is_vacant() {
                chart.mark_at(index, SPOKEN);
            }
        }
        chart.mark(spot, SPOKEN | BLOCKED);
        self.situation.roster.note_stop(chart.square(spot));
        if walk.kind.is_noble() {
            for &way in WAYS {
                if view.tile_at(chart.index(spot.step(way))).is_vacant() {
                    chart.mark(spot.step(way), SPOKEN);
                }
            }
        }
    }
}
