//! The computer lords' names, each of which tells a temperament.

use super::style::Temperament;
use crate::rules::{Dice, MAX_LORDS, Name, Setup};

/// Builders, raiders and schemers in turn. No two share an initial, so that each temperament
/// has a name left whatever the five other lords are called.
const NAMES: &[u8] = b"Aldous Brand Cosimo Denis Fulk Eudes Hugh Gorm Isolde Osric Ragnar Lucan \
    Piers Tancred Mordred Suger Wulfric Vivien";
const COUNT: u32 = 18;

fn names() -> impl Iterator<Item = &'static [u8]> {
    NAMES.split(|&byte| byte == b' ')
}

pub fn temperament_of(name: &Name) -> Option<Temperament> {
    let place = names().position(|known| known == name.as_bytes())?;
    Some(Temperament::ALL[place % Temperament::ALL.len()])
}

/// Names every lord who has no name yet. The temperaments take turns, so a game has a mix.
pub fn name_lords(setup: &mut Setup) {
    let mut dice = Dice::new(setup.seed ^ 0x4E41_4D45);
    let mut place = dice.below(COUNT);
    // In a random order, so that no seats are always alike in temperament.
    let mut seats: [u8; MAX_LORDS] = [0, 1, 2, 3, 4, 5];
    dice.shuffle(&mut seats);
    for seat in seats {
        if seat >= setup.lords {
            continue;
        }
        let seat = usize::from(seat);
        if setup.seats[seat].name == Name::NONE {
            place += 1 + 3 * dice.below(COUNT / 3);
        }
        while setup.seats[seat].name == Name::NONE {
            let name = Name::new(names().nth((place % COUNT) as usize).unwrap_or(&[]));
            match name.and_then(|name| setup.admit(name, usize::from(setup.lords))) {
                Ok(name) => setup.seats[seat].name = name,
                Err(_) => place += 3,
            }
        }
    }
}
