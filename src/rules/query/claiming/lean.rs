//! Which way a claimer leans: toward rich land that its fellows are not working already.

use super::taste::Taste;
use crate::rules::state::State;
use crate::rules::terms::{Direction, Square};

/// A fellow within this distance lessens the appeal of his side, by so much for each square nearer.
const ELBOW_ROOM: u8 = 13;
const CROWDING: i16 = 6;
/// So much appeal makes one point of a step's worth.
const APPEAL_TO_A_POINT: i16 = 7;

/// The offsets that are sampled to the north, and then to the north-east. A quarter turn of these
/// gives the next two sides.
const SAMPLES: [[(i8, i8); 5]; 2] = [
    [(0, -4), (-2, -5), (2, -6), (-3, -9), (2, -11)],
    [(3, -3), (4, -6), (6, -4), (7, -9), (11, -8)],
];

/// The appeal of each side of a piece, by direction.
pub struct Sides([i16; 8]);

impl Sides {
    pub fn sample(state: &State, centre: Square, taste: &Taste) -> Sides {
        let mut sides = [0; 8];
        for (first, samples) in SAMPLES.iter().enumerate() {
            for &(mut dx, mut dy) in samples {
                for quarter in 0..4 {
                    let square = state.grid().moved(centre, dx.into(), dy.into());
                    sides[(first + 2 * quarter) % 8] += taste.appeal(state.map.tile(square));
                    (dx, dy) = (-dy, dx);
                }
            }
        }
        Sides(sides)
    }

    /// Counts a fellow commoner at an offset.
    pub fn crowd(&mut self, (dx, dy): (i16, i16)) {
        let nearness = i16::from(ELBOW_ROOM) - dx.abs().max(dy.abs());
        let east = if dx.abs() * 2 < dy.abs() { 0 } else { dx };
        let south = if dy.abs() * 2 < dx.abs() { 0 } else { dy };
        if nearness > 0
            && let Some(side) = Direction::along(east.into(), south.into())
        {
            self.0[side as usize] -= CROWDING * nearness;
        }
    }

    /// What a step in each direction gains by leading toward the better sides.
    pub fn leanings(&self) -> [i16; 8] {
        let sides = &self.0;
        let mut leanings = [0; 8];
        for (side, leaning) in leanings.iter_mut().enumerate() {
            let appeal = sides[(side + 7) % 8] + 2 * sides[side] + sides[(side + 1) % 8];
            *leaning = appeal.div_euclid(APPEAL_TO_A_POINT);
        }
        leanings
    }
}
