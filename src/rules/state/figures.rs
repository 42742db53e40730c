//! The Guides and the Peasant Informers that are on the map.

use super::estate::Estate;
use super::map::Map;
use super::patch::Patch;
use crate::rules::tables::PATCH_RADIUS;
use crate::rules::terms::{Grid, Lord, Lords, MAX_LORDS, Role, Square};

/// A marker, which everyone sees and nobody can attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figure {
    pub lord: Lord,
    pub role: Role,
    pub square: Square,
    /// A rival's figure robs it of its effect.
    pub cancelled: bool,
    /// An informer who rolled 1, and is spared the next roll.
    pub(in crate::rules) faithful: bool,
    patch: Patch,
}

impl Figure {
    pub(in crate::rules) const fn new(lord: Lord, role: Role, square: Square) -> Figure {
        Figure { lord, role, square, cancelled: false, faithful: false, patch: Patch::NONE }
    }

    /// Whether a square is in this guide's patch.
    pub fn covers(&self, grid: Grid, square: Square) -> bool {
        let (dx, dy) = grid.delta(self.square, square);
        self.patch.holds(dx, dy)
    }

    /// Whether another figure cancels this one, given its lord's rivals.
    pub(in crate::rules) fn is_contested(&self, other: &Figure, grid: Grid, rivals: Lords) -> bool {
        if self.role != other.role || !rivals.has(other.lord) {
            return false;
        }
        match self.role {
            Role::Guide => self.covers(grid, other.square) || other.covers(grid, self.square),
            Role::Informer => grid.distance(self.square, other.square) <= 1,
        }
    }

    /// Works out a guide's patch again, and says whether it has changed.
    fn chart(&mut self, map: &Map) -> bool {
        if self.role != Role::Guide {
            return false;
        }
        let patch = Patch::around(map, self.square);
        core::mem::replace(&mut self.patch, patch) != patch
    }
}

#[derive(Clone)]
pub struct Figures {
    all: [Figure; Figures::ROOM],
    count: u8,
    /// Whether any guide has an effect, so that most steps need not look.
    guided: bool,
}

impl Figures {
    pub const MOST_EACH: u8 = 4;
    pub const ROOM: usize = Figures::MOST_EACH as usize * MAX_LORDS;

    // Inlined, so that the list is made in place and no second one is on the stack.
    #[inline(always)]
    pub(super) const fn blank() -> Figures {
        let nobody = Figure::new(Lord::First, Role::Guide, Square::new(0, 0));
        Figures { all: [nobody; Figures::ROOM], count: 0, guided: false }
    }

    pub(super) fn clear(&mut self) {
        self.count = 0;
        self.guided = false;
    }

    pub fn as_slice(&self) -> &[Figure] {
        &self.all[..self.len()]
    }

    pub fn len(&self) -> usize {
        usize::from(self.count).min(Figures::ROOM)
    }

    pub fn is_guided(&self) -> bool {
        self.guided
    }

    pub fn set_faithful(&mut self, place: usize, faithful: bool) {
        self.all[place].faithful = faithful;
    }

    /// Adds a figure, if there is room. Who cancels whom is then out of date.
    pub(super) fn push(&mut self, map: &Map, mut figure: Figure) {
        if let Some(place) = self.all.get_mut(usize::from(self.count)) {
            figure.chart(map);
            *place = figure;
            self.count += 1;
        }
    }

    /// Keeps the figures for which `stays` holds, by place. Who cancels whom is then out of date.
    pub(super) fn retain(&mut self, stays: &dyn Fn(usize, &Figure) -> bool) {
        let before = self.len();
        self.count = 0;
        for place in 0..before {
            if stays(place, &self.all[place]) {
                self.all[self.len()] = self.all[place];
                self.count += 1;
            }
        }
    }

    /// Works out the patches that a change on or beside a square could touch, or else all.
    /// Says whether any differs.
    pub(super) fn chart(&mut self, map: &Map, near: Option<Square>) -> bool {
        let count = self.len();
        let mut differs = false;
        for figure in &mut self.all[..count] {
            let reach = PATCH_RADIUS + 1;
            if near.is_none_or(|near| map.grid().distance(figure.square, near) <= reach) {
                differs |= figure.chart(map);
            }
        }
        differs
    }

    /// Works out who cancels whom.
    pub(super) fn cancel(&mut self, grid: Grid, estates: &[Estate; MAX_LORDS]) {
        self.guided = false;
        for place in 0..self.len() {
            let figure = &self.all[place];
            let rivals = estates[figure.lord].rivals(figure.lord);
            let mut others = self.as_slice().iter();
            let cancelled = others.any(|other| figure.is_contested(other, grid, rivals));
            self.guided |= figure.role == Role::Guide && !cancelled;
            self.all[place].cancelled = cancelled;
        }
    }
}
