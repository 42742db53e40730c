//! How much thought each piece gets. Work is counted in steps and never in time, so that a game
//! is the same on every machine. A step makes one path longer: about 800 instructions of an 8086.

use crate::ai::assess::situation::Situation;
use crate::ai::style::Weight;
use crate::rules::{Kind, MAX_LORDS, View};

/// The steps that a whole turn of six lords may take, by the world's size.
const STEPS_A_TURN: [i16; 5] = [1600, 2200, 2600, 2800, 2800];
/// What is added for each empty seat, up to a limit. A lord with few rivals is more closely tested.
const AN_EMPTY_SEAT: i16 = 1300;
const MOST_STEPS: i16 = 5400;
/// What a lord's assessment takes: at least, and for each size of the world.
pub const ASSESSING: i16 = 50;
const SURVEYING: i16 = 15;
/// What a piece takes besides its search: its goal, its order, and the Marshall's work on it.
const A_PIECE: i16 = 11;
/// What the rules spend on a chase.
pub const CHASING: i16 = 50;
/// What it takes to work out where a fire would go.
pub const WEIGHING_A_WOOD: i16 = 10;

pub struct Effort {
    /// The steps that are left, and the movement of the pieces that are to share them.
    steps: i16,
    movement: i16,
    widest: u8,
}

impl Effort {
    pub fn allowed(view: &View, situation: &Situation) -> Effort {
        let size = view.setup().size;
        let empty_seats = MAX_LORDS as i16 - i16::from(view.setup().lords);
        let steps = STEPS_A_TURN[usize::from(size - 1)] + AN_EMPTY_SEAT * empty_seats;
        let share = steps.min(MOST_STEPS) / i16::from(view.living().len());
        let mut effort = Effort {
            steps: share - ASSESSING - SURVEYING * i16::from(size),
            movement: 0,
            widest: 1 + situation.weight(Weight::Foresight) / 3,
        };
        for man in situation.roster.men() {
            effort.enlist(man.kind);
        }
        effort
    }

    pub fn enlist(&mut self, kind: Kind) {
        self.steps -= A_PIECE;
        self.movement += i16::from(kind.movement());
    }

    /// How many paths the next piece may keep in mind.
    pub fn width(&self, kind: Kind) -> u8 {
        /// Some steps are kept for the recruits, who come last.
        const RECRUITS: i16 = 16;
        /// A noble must be able to choose where he stops, and needs few paths besides.
        const A_NOBLES: (i16, i16) = (2, 6);
        let mut width = self.steps / (self.movement.max(0) + RECRUITS);
        if kind.is_noble() {
            width = width.clamp(A_NOBLES.0, A_NOBLES.1);
        }
        width.clamp(1, self.widest.into()) as u8
    }

    /// Whether some work would leave the pieces time to think.
    pub fn can_spare(&self, steps: i16) -> bool {
        self.steps - steps > 2 * self.movement
    }

    /// Notes work that is no piece's share.
    pub fn charge(&mut self, steps: i16) {
        self.steps -= steps;
    }

    /// Notes that a piece has had its share.
    pub fn spend(&mut self, kind: Kind, steps: i16) {
        self.steps -= steps;
        self.movement -= i16::from(kind.movement());
    }
}
