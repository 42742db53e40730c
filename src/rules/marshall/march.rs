//! What the Marshall keeps only while the pieces move.

use crate::rules::effects::context::Context;
use crate::rules::state::{Id, NOBODY};
use crate::rules::terms::{Path, Square};

/// Only so many of the last steps through fire are remembered to fan it.
const FANNED: usize = 64;

/// How far one piece has got.
#[derive(Clone, Copy)]
pub struct Progress {
    /// Its movement left.
    pub left: u8,
    /// Whether it has taken its first step, which it can always afford.
    pub started: bool,
    /// Whether a spell has taken hold of it, after which no other can.
    pub spellbound: bool,
    /// The rival whom it chases, or [`NOBODY`].
    pub quarry: Id,
    pub last_seen: Square,
}

pub struct March {
    progress: [Progress; 1 << Id::BITS],
    fanned: [Square; FANNED],
    steps_in_fire: usize,
}

impl March {
    // Inlined, so that it is made in place and no second one is on the stack.
    #[inline(always)]
    pub fn new() -> March {
        March {
            progress: [Progress {
                left: 0,
                started: false,
                spellbound: false,
                quarry: NOBODY,
                last_seen: Square::new(0, 0),
            }; _],
            fanned: [Square::default(); FANNED],
            steps_in_fire: 0,
        }
    }

    pub fn of(&mut self, id: Id) -> &mut Progress {
        &mut self.progress[usize::from(id)]
    }

    /// Ends a piece's move for this turn.
    pub fn halt(&mut self, context: &mut Context, id: Id) {
        context.state.army.set_path(id, Path::STAY);
        self.of(id).left = 0;
    }

    pub fn fan(&mut self, square: Square) {
        self.fanned[self.steps_in_fire % FANNED] = square;
        self.steps_in_fire += 1;
    }

    /// The burning squares that pieces have walked through.
    pub fn fanned(&self) -> &[Square] {
        &self.fanned[..self.steps_in_fire.min(FANNED)]
    }
}
