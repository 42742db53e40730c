//! Why a scenario cannot be played, in the player's words.

use crate::base::text::Line;
use crate::say;
use crate::storage::scenario::{Mistake, Slip};
use crate::ui::content::page;
use crate::ui::toolkit::{Console, pages};

/// The end of a long path names the file, and leaves room in a line for the cause.
const LONGEST_PATH: usize = 44;

pub fn explain(console: &mut Console, path: &[u8], mistake: &Mistake) -> Line {
    let Mistake { line, column, slip, hint } = *mistake;
    let mut causes = const { page("mistakes") };
    for _ in 0..slip as u8 {
        pages::line(console, &mut causes);
    }
    let path = &path[path.len().saturating_sub(LONGEST_PATH)..];
    let mut words = say!("{} line {}, column {}: ", path, line, column);
    let Some(cause) = pages::line(console, &mut causes) else { return words };
    let mut numbers = hint.numbers.iter();
    for &byte in cause.iter() {
        match byte {
            b'{' => {}
            b'}' if slip == Slip::Choice => drop(words.then(hint.words)),
            b'}' => drop(words.unsigned(*numbers.next().unwrap_or(&0))),
            _ => words.push(byte),
        }
    }
    words
}
