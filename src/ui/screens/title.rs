//! The title screen.

use super::help;
use crate::base::text::Line;
use crate::machine::{Key, ROWS};
use crate::say;
use crate::storage::Summary;
use crate::ui::content::page;
use crate::ui::toolkit::ink::{BRIGHT, FRAME, PLAIN, WARNING};
use crate::ui::toolkit::screen::{LAST_ROW, MESSAGE_ROW};
use crate::ui::toolkit::{Console, Flow, pages};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    Continue,
    New,
    Saved,
    Tutorial,
    Fame,
    Settings,
    Quit,
}

pub fn draw(console: &mut Console) {
    console.screen.clear_rows(0, ROWS);
    pages::paint(console, const { page("title") }, 0, 0, 0);
    console.screen.centre(18, BRIGHT, b"By Fire & Sword: Conquests of Feudal Kings");
    console.screen.centre(
        19,
        FRAME,
        b"An independent re-creation of the 1985 game by Steve Estvanik (Avalon Hill)",
    );
}

pub fn show(
    console: &mut Console,
    autosave: Option<Summary>,
    mut notice: Option<Line>,
) -> Flow<Choice> {
    loop {
        draw(console);
        let screen = &mut console.screen;
        screen.centre(21, PLAIN, &say!("(`n`)ew or (`s`)aved game   (`t`)utorial   (`h`)elp   (`f`)ame   (`o`)ptions   (`q`)uit"));
        if let Some(summary) = &autosave {
            screen.centre(
                22,
                PLAIN,
                &say!("(`c`)ontinue: {}, turn {}", &summary.name, summary.turn),
            );
        }
        screen.centre(LAST_ROW, PLAIN, &say!("`F3` turns the sound on and off"));
        if let Some(notice) = notice.take() {
            screen.line(MESSAGE_ROW, WARNING, &notice);
        }
        match console.key_or_leave()? {
            Key::Char(b'C') | Key::Enter if autosave.is_some() => return Ok(Choice::Continue),
            Key::Char(b'N') | Key::Enter => return Ok(Choice::New),
            Key::Char(b'S' | b'L') => return Ok(Choice::Saved),
            Key::Char(b'T') => return Ok(Choice::Tutorial),
            Key::Char(b'Q') => return Ok(Choice::Quit),
            Key::Char(b'H' | b'?') | Key::Function(1) => help::show(console, None)?,
            Key::Char(b'F') => return Ok(Choice::Fame),
            Key::Char(b'O' | b'=') => return Ok(Choice::Settings),
            _ => {}
        }
    }
}
