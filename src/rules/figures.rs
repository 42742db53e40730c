//! The Guide and the Peasant Informer.

use super::check::need;
use super::event::Herald;
use super::tables::*;
use super::{Event, Game, Grid, Lord, Lords, MAX_LORDS, Refusal, Square, What};

const SIDE: usize = 2 * PATCH_RADIUS as usize + 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Guide,
    Informer,
}

/// A marker, which everyone sees and nobody can attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figure {
    pub lord: Lord,
    pub role: Role,
    pub square: Square,
    /// A rival's figure robs it of its effect.
    pub cancelled: bool,
    /// An informer who rolled 1, and is spared the next roll.
    pub(super) faithful: bool,
    /// A guide's patch: a bit a square, in rows, with him in the middle.
    patch: [u16; SIDE],
}

impl Figure {
    pub(super) const fn new(lord: Lord, role: Role, square: Square) -> Figure {
        Figure { lord, role, square, cancelled: false, faithful: false, patch: [0; SIDE] }
    }

    /// Whether a square is in this guide's patch.
    #[inline(never)]
    pub fn covers(&self, grid: Grid, square: Square) -> bool {
        let (dx, dy) = grid.offset(self.square, square);
        let (column, row) = (dx + i32::from(PATCH_RADIUS), dy + i32::from(PATCH_RADIUS));
        (0..SIDE as i32).contains(&column)
            && self.patch.get(row as usize).is_some_and(|bits| bits >> column & 1 != 0)
    }
}

#[derive(Clone)]
pub(super) struct Figures {
    pub all: [Figure; Figures::ROOM],
    pub count: u8,
    /// How many are guides with an effect, so that most steps need not look.
    pub guides: u8,
}

impl Figures {
    pub const ROOM: usize = 4 * MAX_LORDS;

    pub const fn new() -> Figures {
        let nobody = Figure::new(Lord::First, Role::Guide, Square::new(0, 0));
        Figures { all: [nobody; Figures::ROOM], count: 0, guides: 0 }
    }

    pub fn clear(&mut self) {
        (self.count, self.guides) = (0, 0);
    }

    pub fn as_slice(&self) -> &[Figure] {
        self.all.get(..usize::from(self.count)).unwrap_or(&[])
    }
}

impl Game {
    pub(super) fn check_figure(
        &self,
        lord: Lord,
        role: Role,
        square: Square,
    ) -> Result<(), Refusal> {
        let room = usize::from(self.figures.count) < Figures::ROOM;
        need(self.estates[lord].figures > 0 && room, Refusal::NoFiguresLeft)?;
        if role == Role::Guide {
            return need(!self.map.tile(square).terrain().is_urban(), Refusal::GuideNeedsCountry);
        }
        let is_near = |rival: Lord| {
            self.map.grid.distance(self.estates[rival].start, square) <= DEPLOYMENT_RADIUS
        };
        need(!self.seated().without(lord).any(is_near), Refusal::NearRivalStart)
    }

    pub(super) fn place_figure(&mut self, lord: Lord, role: Role, square: Square) {
        self.estates[lord].figures = self.estates[lord].figures.saturating_sub(1);
        let patch = if role == Role::Guide { self.patch(square) } else { [0; SIDE] };
        self.figures.all[usize::from(self.figures.count)] =
            Figure { patch, ..Figure::new(lord, role, square) };
        self.figures.count += 1;
        self.match_figures();
    }

    /// Removes the figures whose places are set bits.
    #[inline(never)]
    fn remove_figures(&mut self, gone: u32) {
        let count = core::mem::take(&mut self.figures.count);
        for at in (0..usize::from(count)).filter(|at| gone >> at & 1 == 0) {
            self.figures.all[usize::from(self.figures.count)] = self.figures.all[at];
            self.figures.count += 1;
        }
        self.chart_patches();
    }

    pub(super) fn withdraw_figures(&mut self, lord: Lord) {
        let figures = self.figures.as_slice().iter().rev();
        self.remove_figures(
            figures.fold(0, |gone, figure| gone << 1 | u32::from(figure.lord == lord)),
        );
    }

    /// Works out the patches and who cancels whom, after the land or the figures have changed.
    #[inline(never)]
    pub(super) fn chart_patches(&mut self) {
        for at in 0..self.figures.as_slice().len() {
            let Figure { role, square, .. } = self.figures.all[at];
            self.figures.all[at].patch =
                if role == Role::Guide { self.patch(square) } else { [0; SIDE] };
        }
        self.match_figures();
    }

    /// The same, when only the squares on or next to one have changed.
    #[inline(never)]
    pub(super) fn chart_patches_near(&mut self, changed: Square) {
        let mut differs = false;
        for at in 0..self.figures.as_slice().len() {
            let Figure { role, square, patch, .. } = self.figures.all[at];
            if role == Role::Guide && self.map.grid.distance(square, changed) <= PATCH_RADIUS + 1 {
                self.figures.all[at].patch = self.patch(square);
                differs |= self.figures.all[at].patch != patch;
            }
        }
        if differs {
            self.match_figures();
        }
    }

    #[inline(never)]
    pub(super) fn match_figures(&mut self) {
        self.figures.guides = 0;
        for at in 0..self.figures.as_slice().len() {
            let figure = &self.figures.all[at];
            let cancelled =
                self.figures.as_slice().iter().any(|other| self.contests(figure, other));
            self.figures.guides += u8::from(figure.role == Role::Guide && !cancelled);
            self.figures.all[at].cancelled = cancelled;
        }
    }

    #[inline(never)]
    fn contests(&self, figure: &Figure, other: &Figure) -> bool {
        let grid = self.map.grid;
        figure.role == other.role
            && self.rivals(figure.lord).has(other.lord)
            && match figure.role {
                Role::Guide => {
                    figure.covers(grid, other.square) || other.covers(grid, figure.square)
                }
                Role::Informer => grid.distance(figure.square, other.square) <= 1,
            }
    }

    /// Floods outward from the middle, a whole row of bits at a time.
    fn patch(&self, centre: Square) -> [u16; SIDE] {
        let terrain = self.map.tile(centre).terrain();
        let (mut alike, mut patch) = ([0; SIDE], [0; SIDE]);
        for (at, square) in self.map.grid.within(centre, PATCH_RADIUS).enumerate() {
            alike[at / SIDE % SIDE] |=
                u16::from(self.map.tile(square).terrain() == terrain) << (at % SIDE);
        }
        patch[SIDE / 2] = 1 << PATCH_RADIUS;
        loop {
            let (mut above, mut grew) = (0, false);
            for row in 0..SIDE {
                let near = above | patch[row] | patch.get(row + 1).unwrap_or(&0);
                above = (near | near << 1 | near >> 1) & alike[row];
                grew |= core::mem::replace(&mut patch[row], above) != above;
            }
            if !grew {
                return patch;
            }
        }
    }

    /// The grades by which guides make a square harder for a lord: -1, 0 or 1.
    #[inline(never)]
    pub(super) fn guidance(&self, lord: Lord, square: Square) -> i8 {
        let (mut helped, mut misled) = (false, false);
        for guide in self.figures.as_slice() {
            if guide.role == Role::Guide && !guide.cancelled && guide.covers(self.map.grid, square)
            {
                helped |= guide.lord == lord;
                misled |= self.rivals(lord).has(guide.lord);
            }
        }
        i8::from(misled) - i8::from(helped)
    }

    fn is_threatened(&self, guide: &Figure) -> bool {
        let grid = self.map.grid;
        self.ids().map(|id| &self.army[id]).any(|piece| {
            piece.is_on_map()
                && self.rivals(guide.lord).has(piece.lord)
                && grid.distance(piece.square, guide.square) <= PATCH_RADIUS + 1
                && grid.within(piece.square, 1).any(|square| guide.covers(grid, square))
        })
    }

    pub(super) fn roll_for_guides(&mut self, herald: &mut Herald) {
        let mut gone = 0;
        for at in 0..self.figures.as_slice().len() {
            let guide = self.figures.all[at];
            if guide.role == Role::Guide && self.turn > 1 {
                let stays =
                    if self.is_threatened(&guide) { THREATENED_GUIDE_STAYS } else { GUIDE_STAYS };
                if herald.dice.ten() > stays {
                    gone |= 1 << at;
                    self.tell(
                        herald,
                        Event::of(What::GuideFled, guide.lord, None).at(guide.square),
                    );
                }
            }
        }
        self.remove_figures(gone);
    }

    /// Returns, for each lord, how many flankers traitors let in for him.
    pub(super) fn roll_for_informers(&mut self, herald: &mut Herald) -> [u8; MAX_LORDS] {
        let rolls = [(); Figures::ROOM].map(|()| herald.dice.ten());
        let (mut gone, mut passes) = (0, [0; MAX_LORDS]);
        for (at, &roll) in rolls.iter().enumerate().take(self.figures.as_slice().len()) {
            let informer = self.figures.all[at];
            self.figures.all[at].faithful = false;
            let mut others = self.figures.as_slice().iter().zip(&rolls);
            let better =
                others.find(|&(other, &his)| his > roll && self.contests(&informer, other));
            let better = better.map(|(other, _)| other.lord);
            let what = match roll {
                _ if informer.role != Role::Informer => continue,
                _ if better.is_some() => What::InformerOutdone,
                _ if informer.cancelled || informer.faithful => continue,
                1 => What::InformerFaithful,
                ..=INFORMER_STAYS => continue,
                10 => What::InformerTraitor,
                _ => What::InformerWrong,
            };
            self.figures.all[at].faithful = what == What::InformerFaithful;
            gone |= u32::from(what != What::InformerFaithful) << at;
            let betrayed = what == What::InformerTraitor;
            self.estates[informer.lord].betrayed |= betrayed;
            for rival in if betrayed { self.rivals(informer.lord) } else { Lords::NONE } {
                passes[rival] += 1;
            }
            self.tell(herald, Event::of(what, informer.lord, better).at(informer.square));
        }
        self.remove_figures(gone);
        passes
    }

    /// How far a square is from the nearest working informer of any of these lords.
    #[inline(never)]
    pub(super) fn nearest_informer(&self, lords: Lords, square: Square) -> u8 {
        let mut nearest = u8::MAX;
        for figure in self.figures.as_slice() {
            if figure.role == Role::Informer && !figure.cancelled && lords.has(figure.lord) {
                nearest = nearest.min(self.map.grid.distance(figure.square, square));
            }
        }
        nearest
    }
}
