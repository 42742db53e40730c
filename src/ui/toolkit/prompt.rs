//! Questions on the message line.

use super::console::Console;
use super::ink::{BRIGHT, CURSOR, NOTICE, PLAIN, WARNING};
use super::keyboard::Flow;
use super::screen::{LAST_ROW, MESSAGE_ROW, Screen, width};
use super::sound::Tune;
use crate::base::codepage;
use crate::base::text::{KEY_MARK, Line};
use crate::machine::{COLUMNS, Key};
use crate::rules::Direction;
use crate::say;

const NO_SUCH_LETTER: &[u8] = b"A letter was left out, as the PC's character set lacks it.";
const LONGEST_CHOICE: usize = 14;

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

/// As [`confirm`], where something would be lost. A key typed before the question is no answer.
pub fn confirm_loss(console: &mut Console, question: &[u8]) -> Flow<bool> {
    console.forget_keys()?;
    confirm(console, question)
}

/// For a question that only checks that the last key was meant.
pub fn confirm_or_enter(console: &mut Console, question: &[u8]) -> Flow<bool> {
    Ok(matches!(yes_or_no(console, question)?, Key::Char(b'Y') | Key::Enter))
}

fn yes_or_no(console: &mut Console, question: &[u8]) -> Flow<Key> {
    console.screen.line(MESSAGE_ROW, NOTICE, &say!("{}  `Y`es  `N`o", question));
    console.key()
}

/// Shows a warning until it has been seen.
pub fn tell(console: &mut Console, message: &[u8]) -> Flow {
    console.screen.line(LAST_ROW, PLAIN, &say!("`ENTER` goes on"));
    let row = if width(message) < COLUMNS { MESSAGE_ROW } else { MESSAGE_ROW - 1 };
    console.screen.line(row, WARNING, message);
    console.acknowledgement(Key::Enter, Console::key).map(drop)
}

pub fn complain(console: &mut Console, complaint: &[u8]) {
    console.play(Tune::REFUSAL);
    console.screen.line(LAST_ROW, WARNING, complaint);
}

/// A text that is being typed.
struct Field {
    typed: Line,
    /// In bytes.
    limit: usize,
    /// Whether it is kept in UTF-8, and so can hold any character.
    is_unicode: bool,
    /// Whether a character has been refused since the text was last offered.
    has_gap: bool,
    /// Whether stars stand for it on the screen.
    is_secret: bool,
}

impl Field {
    fn new(limit: usize) -> Field {
        Field { typed: say!(""), limit, is_unicode: false, has_gap: false, is_secret: false }
    }

    /// Shows what has been typed after the question, takes a key, and edits by it.
    fn edit(&mut self, console: &mut Console, question: &[u8]) -> Flow<Key> {
        self.draw(&mut console.screen, question);
        console.keyboard.takes_text = true;
        let key = console.typed();
        console.keyboard.takes_text = false;
        let key = match key? {
            Key::Pad(digit) => Key::Char(b'0' + digit),
            key => key,
        };
        match key {
            Key::Char(KEY_MARK) => {}
            Key::Char(byte) => self.add(console, byte),
            Key::Backspace | Key::Delete => self.rub_out(),
            _ => {}
        }
        Ok(key)
    }

    fn draw(&self, screen: &mut Screen, question: &[u8]) {
        screen.clear_rows(MESSAGE_ROW, 1);
        let start = screen.print(1, MESSAGE_ROW, NOTICE, question) + 1;
        let room = (COLUMNS - 2).saturating_sub(start);
        let shown = codepage::for_screen(&self.typed);
        let column =
            screen.print(start, MESSAGE_ROW, BRIGHT, &shown[shown.len().saturating_sub(room)..]);
        if self.is_secret {
            screen.fill(start, MESSAGE_ROW, column - start, b'*', BRIGHT);
        }
        screen.put(column, MESSAGE_ROW, b'_', BRIGHT);
    }

    fn add(&mut self, console: &mut Console, byte: u8) {
        let mut buffer = [byte; 4];
        let foreign = console.devices().foreign_character();
        let character = foreign.or(char::from_u32(codepage::to_unicode(byte).into()));
        let bytes = match character {
            Some(character) if self.is_unicode => character.encode_utf8(&mut buffer).as_bytes(),
            _ => &buffer[..1],
        };
        if foreign.is_some() && !self.is_unicode {
            self.has_gap = true;
            complain(console, NO_SUCH_LETTER);
        } else if self.typed.len() + bytes.len() > self.limit {
            complain(console, &say!("At most {} characters fit here.", self.limit));
        } else {
            self.typed.text(bytes);
        }
    }

    fn rub_out(&mut self) {
        while self.is_unicode && matches!(self.typed.last(), Some(0x80..=0xBF)) {
            self.typed.pop();
        }
        self.typed.pop();
    }

    fn fill(mut self, console: &mut Console, question: &[u8]) -> Flow<Option<Line>> {
        loop {
            match self.edit(console, question)? {
                // A quick typist has not yet seen the complaint.
                Key::Enter if core::mem::take(&mut self.has_gap) => console.forget_keys()?,
                Key::Enter => return Ok(Some(self.typed)),
                Key::Escape => return Ok(None),
                _ => {}
            }
        }
    }
}

/// Reads a line of text; none for ESC. The caller has the last line for a hint.
pub fn text(console: &mut Console, question: &[u8], limit: usize) -> Flow<Option<Line>> {
    Field::new(limit).fill(console, question)
}

/// As [`text`], for a password.
pub fn secret(console: &mut Console, question: &[u8], limit: usize) -> Flow<Option<Line>> {
    Field { is_secret: true, ..Field::new(limit) }.fill(console, question)
}

/// As [`text`], in the encoding that the machine's paths have.
pub fn path(
    console: &mut Console,
    question: &[u8],
    limit: usize,
    is_dos: bool,
) -> Flow<Option<Line>> {
    Field { is_unicode: !is_dos, ..Field::new(limit) }.fill(console, question)
}

/// One of some choices: typed whole, begun or by number and then ENTER; by the arrows; or clicked.
pub fn choose(
    console: &mut Console,
    question: &[u8],
    choices: &[&str],
    mut chosen: usize,
) -> Flow<Option<usize>> {
    let mut field = Field::new(LONGEST_CHOICE);
    console.screen.line(
        LAST_ROW,
        PLAIN,
        &say!("Type a choice or use `\x1B` `\x1A`, then  `ENTER`   `ESC` goes back"),
    );
    loop {
        let wanted = field.typed.trim_ascii();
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
        let step = match field.edit(console, question)? {
            Key::Escape => return Ok(None),
            Key::Enter if found.is_some() => return Ok(Some(chosen)),
            Key::Enter => {
                let (first, last) = (choices[0], choices[choices.len() - 1]);
                complain(
                    console,
                    &say!("\"{}\" is not one of the choices, {} to {}.", &field.typed, first, last),
                );
                0
            }
            Key::Arrow(Direction::East | Direction::South) => 1,
            Key::Arrow(Direction::West | Direction::North) => choices.len() - 1,
            _ => continue,
        };
        chosen = (chosen + step) % choices.len();
        field.typed = say!("");
    }
}
