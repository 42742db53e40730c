//! The rivals near a claimer: those whom it keeps away from, and the one whom it attacks.

use super::prospect::{Prospect, beside};
use super::taste::Lot;
use crate::rules::query::movement::is_walled;
use crate::rules::state::{Piece, State};
use crate::rules::terms::{Grid, Kind, Square};

/// A rival is feared when he is nearer than this, or within his movement if that is less.
pub const FEARED_WITHIN: u8 = 4;
/// What each square nearer takes from a step's worth.
const FEAR: i16 = 6;
/// A commoner fears a rival whose odds against him beat his own by more than this.
const OUTMATCHED: u8 = 30;
/// A noble is worth more, and fears any whose odds are at least this.
const EVEN_ODDS: u8 = 50;
/// The most that a square beside a rival is worth, for his zone of control and his arrows.
const BESIDE_A_RIVAL: i8 = 21;
/// A failed attack only halts both pieces, so a commoner tries any with these odds.
const FIGHTING_ODDS: u8 = 25;
/// With good odds it chases a rival from this far.
const GOOD_ODDS: u8 = 90;
const CHASES_WITHIN: u8 = 2;

#[derive(Clone, Copy, Default)]
struct Threat {
    square: Square,
    radius: u8,
}

#[derive(Default)]
pub struct Rivals {
    /// A few are enough, as rivals who stand together are shunned together.
    threats: [Threat; 8],
    count: usize,
    /// Whether any rival is near enough for his zone of control to slow the piece.
    pub hindered: bool,
    /// The rival who is best worth attacking, and what that promises.
    pub prey: Option<Square>,
    promise: u16,
}

fn fears(kind: Kind, rival: Kind) -> bool {
    let odds = rival.odds(kind);
    if rival == Kind::Wizard {
        false
    } else if kind.is_commoner() {
        odds > kind.odds(rival) + OUTMATCHED
    } else {
        odds >= EVEN_ODDS
    }
}

impl Rivals {
    /// Notes the pieces of other lords that are in sight, and shuts their squares.
    pub fn note(&mut self, state: &State, piece: &Piece, prospect: &mut Prospect) {
        let reach = piece.kind.movement() + FEARED_WITHIN;
        let rivals = state.rivals(piece.lord);
        for lord in state.living.without(piece.lord) {
            for other in state.army.known(lord, piece.lord) {
                let distance = state.grid().distance(piece.square, other.square);
                if distance > reach {
                    continue;
                }
                if rivals.has(lord) && fears(piece.kind, other.kind) {
                    self.add_threat(other);
                }
                let Some(place) = prospect.place_of(state, other.square) else { continue };
                if rivals.has(lord) {
                    if distance <= CHASES_WITHIN && piece.kind.is_commoner() {
                        self.weigh_attack(state, piece, other, distance);
                    }
                    self.hindered = true;
                    for way in 0..8 {
                        prospect.cap(beside(place, way), BESIDE_A_RIVAL);
                    }
                }
                prospect.shut(place, Lot::Shut);
            }
        }
    }

    fn weigh_attack(&mut self, state: &State, piece: &Piece, rival: &Piece, distance: u8) {
        let odds = piece.kind.odds(rival.kind);
        let mut promise = u16::from(odds) * u16::from(rival.kind.cost());
        let mut least = FIGHTING_ODDS;
        if distance > 1 {
            promise /= 2;
            least = GOOD_ODDS;
        }
        let tile = state.map.tile(rival.square);
        let is_open = !tile.is_burning() && !is_walled(piece.lord, tile);
        if odds >= least && promise > self.promise && is_open {
            self.promise = promise;
            self.prey = Some(rival.square);
        }
    }

    fn add_threat(&mut self, rival: &Piece) {
        if let Some(threat) = self.threats.get_mut(self.count) {
            let radius = FEARED_WITHIN.min(rival.kind.movement() + 1);
            *threat = Threat { square: rival.square, radius };
            self.count += 1;
        }
    }

    /// What being on a square takes from its worth.
    pub fn fear(&self, grid: Grid, square: Square) -> i16 {
        let mut depth = 0;
        for threat in self.threats.iter().take(self.count) {
            depth = depth.max(threat.radius.saturating_sub(grid.distance(threat.square, square)));
        }
        i16::from(depth) * FEAR
    }

    pub fn are_feared(&self) -> bool {
        self.count > 0
    }
}
