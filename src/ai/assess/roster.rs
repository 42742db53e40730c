//! A lord's own pieces, and which of them still wait for orders.

use crate::ai::style::Abilities;
use crate::rules::tables::{MAX_PIECES, SUPPORTERS};
use crate::rules::{Grid, Kind, Square, View};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    /// Dismissed this turn, or away on a flank march.
    Gone,
    Idle,
    Busy,
}

#[derive(Clone, Copy)]
pub struct Man {
    pub kind: Kind,
    pub at: Square,
    pub status: Status,
    /// Its place in the army. A recruit's is not known, and is past the end.
    pub place: u8,
}

impl Man {
    #[inline(always)]
    pub fn is_recruit(&self) -> bool {
        usize::from(self.place) >= MAX_PIECES
    }

    #[inline(always)]
    pub fn is_idle(&self) -> bool {
        self.status == Status::Idle
    }

    #[inline(always)]
    pub fn is_titled(&self) -> bool {
        matches!(self.kind, Kind::Duke | Kind::Baron)
    }

    /// Whether recruits can be raised beside it.
    pub fn can_recruit(&self) -> bool {
        self.kind.is_noble() && self.status != Status::Gone && !self.is_recruit()
    }
}

pub struct Roster {
    men: [Man; MAX_PIECES],
    length: usize,
    muster: [u8; Kind::ALL.len()],
    size: u8,
    /// Where the pieces that have been sent out will stop.
    stops: [Square; MAX_PIECES],
    sent: usize,
}

impl Roster {
    pub const BLANK: Roster = Roster {
        men: [Man { kind: Kind::Duke, at: Square::new(0, 0), status: Status::Gone, place: 0 }; _],
        length: 0,
        muster: [0; _],
        size: 0,
        stops: [Square::new(0, 0); _],
        sent: 0,
    };

    pub fn call(&mut self, view: &View) {
        for place in 0..MAX_PIECES {
            let Some(piece) = view.piece(place) else { continue };
            self.muster[piece.kind as usize] += 1;
            self.size += 1;
            if !piece.is_away() {
                let status = if piece.is_shaken() { Status::Busy } else { Status::Idle };
                let place = if piece.is_recruit() { u8::MAX } else { place as u8 };
                self.men[self.length] = Man { kind: piece.kind, at: piece.square, status, place };
                self.length += 1;
            }
        }
    }

    #[inline(always)]
    pub fn men(&self) -> &[Man] {
        &self.men[..self.length]
    }

    #[inline(always)]
    pub fn man(&self, nth: usize) -> Man {
        self.men[nth]
    }

    #[inline(always)]
    pub fn stops(&self) -> &[Square] {
        &self.stops[..self.sent]
    }

    pub fn note_stop(&mut self, square: Square) {
        if let Some(stop) = self.stops.get_mut(self.sent) {
            *stop = square;
            self.sent += 1;
        }
    }

    /// Enters a recruit, and says which he is.
    pub fn add(&mut self, kind: Kind, at: Square) -> usize {
        let mut nth = self.length;
        if nth < MAX_PIECES {
            self.length += 1;
        } else {
            nth = self.men.iter().position(|man| man.status == Status::Gone).unwrap_or(0);
        }
        self.men[nth] = Man { kind, at, status: Status::Idle, place: u8::MAX };
        self.muster[kind as usize] += 1;
        self.size += 1;
        nth
    }

    pub fn remove(&mut self, nth: usize) {
        self.men[nth].status = Status::Gone;
        self.size -= 1;
        self.muster[self.men[nth].kind as usize] -= 1;
    }

    pub fn change(&mut self, nth: usize, kind: Kind) {
        self.muster[self.men[nth].kind as usize] -= 1;
        self.men[nth].kind = kind;
        self.muster[kind as usize] += 1;
    }

    pub fn occupy(&mut self, nth: usize) {
        self.men[nth].status = Status::Busy;
    }

    #[inline(always)]
    pub fn count(&self, kind: Kind) -> u8 {
        self.muster[kind as usize]
    }

    pub fn nobles(&self) -> u8 {
        self.count(Kind::Duke) + self.count(Kind::Baron) + self.count(Kind::Knight)
    }

    pub fn commoners(&self) -> u8 {
        self.count(Kind::Yeoman) + self.count(Kind::Archer)
    }

    pub fn size(&self) -> u8 {
        self.size
    }

    /// How many more pieces he may have.
    pub fn room(&self) -> u8 {
        MAX_PIECES as u8 - self.size()
    }

    /// The elevations, one a turn, that stand between him and a duke.
    pub fn steps_to_duke(&self) -> u8 {
        if self.count(Kind::Duke) > 0 {
            return 0;
        }
        1 + SUPPORTERS.saturating_sub(self.count(Kind::Baron)) + u8::from(self.nobles() == 0)
    }

    /// The nearest idle piece of some kinds, if one is within reach.
    pub fn nearest(&self, grid: Grid, to: Square, reach: u8, kinds: Abilities) -> Option<usize> {
        let mut least = reach.saturating_add(1);
        let mut nearest = None;
        for (nth, man) in self.men().iter().enumerate() {
            if man.is_idle() && kinds.has_kind(man.kind) {
                let distance = grid.distance(man.at, to);
                if distance < least {
                    least = distance;
                    nearest = Some(nth);
                }
            }
        }
        nearest
    }
}
