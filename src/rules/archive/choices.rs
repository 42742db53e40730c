//! The choices that came with format 2: the variants, and each lord's standing diplomacy.

use crate::base::archive::Archive;
use crate::rules::state::State;
use crate::rules::terms::{Parley, Variants};

pub fn are_in_use(state: &State) -> bool {
    let mut estates = state.estates.iter();
    state.variants != Variants::NONE
        || estates.any(|estate| estate.parley.is_some() || estate.standing_trade != [0; _])
}

pub fn walk(state: &mut State, archive: &mut dyn Archive) {
    archive.flag(&mut state.variants.homage);
    let seated = state.seated();
    for lord in seated {
        let estate = &mut state.estates[lord];
        let (mut other, mut breaks) = match estate.parley {
            Some(Parley::Offer(other)) => (Some(other), false),
            Some(Parley::Break(ally)) => (Some(ally), true),
            None => (None, false),
        };
        archive.lord(&mut other, state.setup.lords);
        archive.flag(&mut breaks);
        estate.parley = other.map(if breaks { Parley::Break } else { Parley::Offer });
        for ally in seated {
            archive.word(&mut estate.standing_trade[ally]);
        }
    }
}
