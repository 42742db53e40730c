//! The hall of fame.

use crate::base::text::Line;
use crate::machine::COLUMNS;
use crate::say;
use crate::storage::{Feat, Roll};
use crate::ui::toolkit::ink::{BRIGHT, CURSOR, NOTICE, PLAIN, WARNING};
use crate::ui::toolkit::screen::MESSAGE_ROW;
use crate::ui::toolkit::{Console, Flow};

pub struct Honours {
    pub roll: Roll,
    /// The new victory's place.
    pub rank: Option<usize>,
    /// What was wrong with the file.
    pub complaint: Option<Line>,
}

pub fn show(console: &mut Console, honours: &Honours) -> Flow {
    let (screen, Honours { roll, rank, complaint }) = (&mut console.screen, honours);
    screen.sheet(b"The hall of fame");
    screen.print(
        4,
        3,
        NOTICE,
        b"Lord        Points Turns Lords Size Diff Rivals Level    Rules         Seed",
    );
    if roll.hall.feats[0].is_none() {
        screen.centre(10, PLAIN, b"No human has won a game yet.");
    }
    for (place, feat) in roll.hall.feats.iter().flatten().enumerate() {
        let (row, ink) = (5 + place, if *rank == Some(place) { CURSOR } else { BRIGHT });
        screen.fill(0, row, COLUMNS, b' ', ink);
        screen.print(4, row, ink, feat.name.as_bytes());
        let Feat { points, turns, lords, size, difficulty, seed, .. } = *feat;
        let numbers = [
            place as u32 + 1,
            points,
            turns.into(),
            lords.into(),
            size.into(),
            difficulty.into(),
            seed,
        ];
        for (end, number) in [3, 22, 28, 34, 39, 44, 79].into_iter().zip(numbers) {
            screen.right(end, row, ink, &say!("{}", number));
        }
        for (column, word) in [45, 52, 61].into_iter().zip(roll.terms[place].words()) {
            // "intermediate" alone is too long.
            let word = if word.len() > 8 { "interm." } else { word };
            screen.print(column, row, ink, word.as_bytes());
        }
    }
    if let Some(complaint) = complaint {
        screen.line(19, WARNING, complaint);
    }
    screen.line(MESSAGE_ROW, PLAIN, &say!("`ENTER` goes on"));
    console.key().map(drop)
}
