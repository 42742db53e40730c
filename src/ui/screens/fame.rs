//! The hall of fame.

use crate::base::text::Line;
use crate::say;
use crate::storage::{Feat, Hall};
use crate::ui::toolkit::ink::{BRIGHT, CURSOR, NOTICE, PLAIN, WARNING};
use crate::ui::toolkit::screen::MESSAGE_ROW;
use crate::ui::toolkit::{Console, Flow};

pub struct Honours {
    pub hall: Hall,
    /// The new victory's place.
    pub rank: Option<usize>,
    /// What was wrong with the file.
    pub complaint: Option<Line>,
}

pub fn show(console: &mut Console, honours: &Honours) -> Flow {
    let (screen, Honours { hall, rank, complaint }) = (&mut console.screen, honours);
    screen.sheet(b"The hall of fame");
    screen.print(
        9,
        3,
        NOTICE,
        b"Lord           Points  Turns  Lords  Size  Difficulty        Seed",
    );
    if hall.feats[0].is_none() {
        screen.centre(10, PLAIN, b"No human has won a game yet.");
    }
    for (place, feat) in hall.feats.iter().flatten().enumerate() {
        let (row, ink) = (5 + place, if *rank == Some(place) { CURSOR } else { BRIGHT });
        screen.fill(4, row, 71, b' ', ink);
        screen.print(9, row, ink, feat.name.as_bytes());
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
        for (end, number) in [7, 30, 37, 44, 50, 62, 74].into_iter().zip(numbers) {
            screen.right(end, row, ink, &say!("{}", number));
        }
    }
    if let Some(complaint) = complaint {
        screen.line(19, WARNING, complaint);
    }
    screen.line(MESSAGE_ROW, PLAIN, &say!("`ENTER` goes on"));
    console.key().map(drop)
}
