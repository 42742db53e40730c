//! Questions on the message line.

use super::console::Console;
use super::ink::{BRIGHT, CURSOR, NOTICE, PLAIN, WARNING};
use super::keyboard::Flow;
use super::screen::{LAST_ROW, MESSAGE_ROW, width};
use super::sound::Tune;
use crate::base::text::{KEY_MARK, Line};
use crate::machine::{COLUMNS, Key};
use crate::rules::Direction;
use crate::say;

/// Waits for one of some letters, and returns its place among them; none for ESC.
pub fn pick(console: &mut Console, question: &[u8], letters: &[u8]) -> Flow<Option<usize>> {
    console.screen.line(MESSAGE_ROW, NOTICE, question);
    loop {
        match console.key()? {
            Key::Escape | Key::RightClick(..) => return Ok(None),
            Key::Char(letter) if letters.contains(&letter) => {
                return Ok(letters.iter().position(|&known| known == letter));
            }
            _ => console.play(Tune::REFUSAL),
        }
    }
}

/// Only Y is a yes, so that no slip or repeat of a key does harm.
pub fn confirm(console: &mut Console, question: &[u8]) -> Flow<bool> {
    Ok(yes_or_no(console, question)? == Key::Char(b'Y'))
}

/// For a question that only checks that the last key was meant.
pub fn confirm_or_enter(console: &mut Console, question: &[u8]) -> Flow<bool> {
    Ok(matches!(yes_or_no(console, question)?, Key::Char(b'Y') | Key::Enter))
}

fn yes_or_no(console: &mut Console, question: &[u8]) -> Flow<Key> {
    console.screen.line(MESSAGE_ROW, NOTICE, &say!("{}  `Y`es  `N`o", question));
    console.key()
}

/// Shows a message until a key is pressed.
pub fn tell(console: &mut Console, message: &[u8]) -> Flow {
    console.screen.line(LAST_ROW, PLAIN, &say!("`ENTER` goes on"));
    let row = if width(message) < COLUMNS { MESSAGE_ROW } else { MESSAGE_ROW - 1 };
    console.screen.line(row, WARNING, message);
    console.key().map(drop)
}

pub fn complain(console: &mut Console, complaint: &[u8]) {
    console.play(Tune::REFUSAL);
    console.screen.line(LAST_ROW, WARNING, complaint);
}

/// Shows what has been typed after the question, takes a key, and edits by it.
fn edit(console: &mut Console, question: &[u8], typed: &mut Line, limit: usize) -> Flow<Key> {
    let screen = &mut console.screen;
    screen.clear_rows(MESSAGE_ROW, 1);
    let column = screen.print(1, MESSAGE_ROW, NOTICE, question) + 1;
    let room = (COLUMNS - 2).saturating_sub(column);
    let tail = &typed[typed.len().saturating_sub(room)..];
    let column = screen.print(column, MESSAGE_ROW, BRIGHT, tail);
    screen.put(column, MESSAGE_ROW, b'_', BRIGHT);
    let key = match console.typed()? {
        Key::Pad(digit) => Key::Char(b'0' + digit),
        key => key,
    };
    match key {
        Key::Char(_) if typed.len() >= limit => {
            complain(console, &say!("At most {} characters fit here.", limit))
        }
        Key::Char(byte) if byte != KEY_MARK => typed.push(byte),
        Key::Backspace | Key::Delete => typed.pop(),
        _ => {}
    }
    Ok(key)
}

/// Reads a line of text; none for ESC. The caller has the last line for a hint.
pub fn text(console: &mut Console, question: &[u8], limit: usize) -> Flow<Option<Line>> {
    let mut typed = say!("");
    loop {
        match edit(console, question, &mut typed, limit)? {
            Key::Enter => return Ok(Some(typed)),
            Key::Escape => return Ok(None),
            _ => {}
        }
    }
}

/// One of some choices: typed whole, begun or by number and then ENTER; by the arrows; or clicked.
pub fn choose(
    console: &mut Console,
    question: &[u8],
    choices: &[&str],
    mut chosen: usize,
) -> Flow<Option<usize>> {
    let mut typed = say!("");
    console.screen.line(
        LAST_ROW,
        PLAIN,
        &say!("Type a choice or use `\x1B` `\x1A`, then  `ENTER`   `ESC` goes back"),
    );
    loop {
        let wanted = typed.trim_ascii();
        let fits = |at: &usize| {
            let start = choices[*at].as_bytes().get(..wanted.len());
            start.is_some_and(|start| start.eq_ignore_ascii_case(wanted))
                || wanted == [b'1' + *at as u8]
        };
        let found = if wanted.is_empty() { Some(chosen) } else { (0..choices.len()).find(fits) };
        chosen = found.unwrap_or(chosen).min(choices.len() - 1);
        if console.keyboard.was_clicked() && !wanted.is_empty() {
            return Ok(Some(chosen));
        }
        let mut column = 2;
        console.screen.clear_rows(MESSAGE_ROW - 2, 1);
        for (at, choice) in choices.iter().enumerate() {
            let ink = if at == chosen { CURSOR } else { PLAIN };
            column =
                console.screen.print(column, MESSAGE_ROW - 2, ink, &say!(" `{}` ", *choice)) + 2;
        }
        let step = match edit(console, question, &mut typed, 14)? {
            Key::Escape => return Ok(None),
            Key::Enter if found.is_some() => return Ok(Some(chosen)),
            Key::Enter => {
                let (first, last) = (choices[0], choices[choices.len() - 1]);
                complain(
                    console,
                    &say!("\"{}\" is not one of the choices, {} to {}.", &typed, first, last),
                );
                0
            }
            Key::Arrow(Direction::East | Direction::South) => 1,
            Key::Arrow(Direction::West | Direction::North) => choices.len() - 1,
            _ => continue,
        };
        chosen = (chosen + step) % choices.len();
        typed = say!("");
    }
}
