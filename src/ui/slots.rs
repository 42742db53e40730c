//! The list of saved games, for saving and for loading.

use super::console::{Console, Flow};
use super::prompt;
use super::screen::{LAST_ROW, MESSAGE_ROW};
use super::theme::{BRIGHT, DIM, PLAIN, WARNING};
use super::words::{Count, Hot};
use crate::base::text::Line;
use crate::machine::Key;
use crate::rules::Mix;
use crate::say;
use crate::storage::{self, Place, Slot, Summary};

fn describe(summary: &Summary) -> Line {
    let others = if summary.humans > 1 { say!(" +{}", summary.humans - 1) } else { say!("") };
    let (lords, mix) = (Count(summary.lords.into(), "lord"), Mix::NAMES[summary.mix as usize]);
    let Summary { name, turn, size, difficulty, .. } = *summary;
    say!(
        "{}{}, turn {}, {}, size {} {}, difficulty {}",
        &name,
        &others,
        turn,
        lords,
        size,
        mix,
        difficulty
    )
}

/// Draws the list, and returns a bit for each slot that holds a file.
#[inline(never)]
fn list(console: &mut Console, place: &Place, saving: bool) -> u16 {
    console.hush();
    console.screen.sheet(if saving { b"Save the game" } else { b"Saved games" });
    let mut taken = 0;
    // An empty drive is slow to say so, and need not do it for every slot.
    let absent = console.platform.free_space(&place.path(Slot::Game(0))).is_err();
    for number in (0..if saving { 10 } else { 11 }).filter(|number| !absent || *number == 0) {
        let (slot, key) =
            if number < 10 { (Slot::Game(number), b'0' + number) } else { (Slot::Auto, b'A') };
        let found = storage::peek(console.platform, place, slot);
        taken |= u16::from(!absent && !matches!(found, Ok(None))) << number;
        let (ink, line) = match found {
            Ok(Some(summary)) => (BRIGHT, describe(&summary)),
            Ok(None) => (DIM, say!("empty")),
            Err(failure) => (WARNING, failure),
        };
        let label = if number < 10 { "" } else { "Autosave: " };
        console.screen.print(
            2,
            4 + usize::from(number) + usize::from(number / 10),
            ink,
            &say!("{} {}{}", Hot(key), label, &line),
        );
    }
    console.screen.print(2, 2, PLAIN, &say!("Slot 0 is {}", &place.path(Slot::Game(0))));
    taken
}

/// Asks for a slot, under a complaint about the last try if there is one. It may change `place`.
#[inline(never)]
pub fn ask(
    console: &mut Console,
    place: &mut Place,
    saving: bool,
    mut complaint: Option<Line>,
) -> Flow<Option<Slot>> {
    loop {
        let taken = list(console, place, saving);
        if let Some(complaint) = complaint.take() {
            console.screen.line(19, WARNING, &complaint);
        }
        loop {
            let verb = if saving { "Save in" } else { "Open" };
            let question =
                say!("{} which slot (0-9)?  `D` another drive or directory  `ESC` goes back", verb);
            console.screen.line(MESSAGE_ROW, PLAIN, &question);
            match console.key()? {
                Key::Escape => return Ok(None),
                Key::Char(b'A') if !saving => return Ok(Some(Slot::Auto)),
                Key::Char(b'D') => break,
                Key::Char(digit @ b'0'..=b'9') => {
                    let number = digit - b'0';
                    let free = !saving || taken >> number & 1 == 0;
                    if free || prompt::confirm(console, &say!("Overwrite slot {}?", number))? {
                        return Ok(Some(Slot::Game(number)));
                    }
                }
                _ => {}
            }
        }
        console.screen.line(
            LAST_ROW,
            PLAIN,
            &say!("Such as B: or C:\\GAMES; nothing means the current one.  `ENTER`   `ESC`"),
        );
        if let Some(typed) = prompt::text(console, b"Drive or directory?", Place::LONGEST)? {
            complaint = Place::new(&typed).map(|new| *place = new).err();
        }
    }
}
