//! Human lords as people type them, on the command line or in a file.

use crate::base::codepage;
use crate::base::parse::{Allowed, bare, split_last};
use crate::base::text::Line;
use crate::rules::{Level, MAX_LORDS, Name, NameError, Seat};
use crate::say;

/// How many lords a game may have.
pub const LORDS: Allowed = Allowed::Range(1, MAX_LORDS as u32);

pub fn parse_name(typed: &[u8]) -> Result<Name, Line> {
    match codepage::decode(typed) {
        Some(text) => Name::new(&text).map_err(|error| error.explain()),
        None => Err(say!("A name holds only the characters of code page 437.")),
    }
}

/// Reads `name[,level]`, and gives that human the first free seat.
pub fn add_player(seats: &mut [Option<Seat>; MAX_LORDS], typed: &[u8]) -> Result<(), Line> {
    let mut seat = Seat { human: true, ..Seat::EMPTY };
    let mut called = typed;
    if let Some((before, level)) = split_last(typed, b",") {
        let level = Allowed::Words(&Level::NAMES).demand(b"A level", level)?;
        seat.level = Level::ALL[level as usize];
        called = before;
    }
    seat.name = parse_name(bare(called))?;
    for taken in seats {
        let Some(other) = taken else {
            *taken = Some(seat);
            return Ok(());
        };
        if other.name.initial() == seat.name.initial() {
            return Err(NameError::Clash(other.name).explain());
        }
    }
    Err(say!("A game has at most six lords."))
}
