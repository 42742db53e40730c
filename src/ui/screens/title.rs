//! The title screen.

use super::{help, slots};
use crate::base::codepage;
use crate::base::text::Line;
use crate::machine::{Key, ROWS};
use crate::say;
use crate::storage::Summary;
use crate::ui::content::page;
use crate::ui::toolkit::ink::{BRIGHT, FRAME, PLAIN, WARNING};
use crate::ui::toolkit::screen::{LAST_ROW, MESSAGE_ROW};
use crate::ui::toolkit::{Console, Flow, Screen, pages};

const CHOICES_ROW: usize = 21;
const LONGEST_DIRECTORY: usize = 38;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    Continue,
    /// To pick among all the unfinished games.
    Unfinished,
    New,
    Saved,
    Tutorial,
    Campaign,
    Day,
    Mail,
    Fame,
    Settings,
    Quit,
}

/// What is on the disk to be continued.
pub struct Kept {
    /// The game that was played last.
    pub latest: Option<Summary>,
    /// How many other autosaves there are.
    pub others: u8,
    /// The name of the directory.
    pub directory: Line,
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

fn draw_choices(screen: &mut Screen, kept: &Kept) {
    let choices = say!(
        "(`n`)ew or (`s`)aved game   (`t`)utorial   (`h`)elp   (`f`)ame   (`o`)ptions   (`q`)uit"
    );
    screen.centre(CHOICES_ROW - 1, PLAIN, &choices);
    screen.centre(
        CHOICES_ROW,
        PLAIN,
        &say!("c(`a`)mpaign and scenarios   realm of the (`d`)ay   play by (`m`)ail"),
    );
    let mut line = say!("");
    if let Some(summary) = &kept.latest {
        line = say!("(`c`)ontinue: {}, turn {}", &summary.name, summary.turn);
    }
    if kept.others > 0 {
        line.then("   (`u`)nfinished games: {} more").unsigned(kept.others.into());
    }
    screen.centre(CHOICES_ROW + 1, PLAIN, line.trim_ascii_start());
    let mut foot = say!("`F3` turns the sound on and off");
    if !kept.directory.is_empty() {
        foot.then("   Saves: ").text(&slots::shortened(&kept.directory, LONGEST_DIRECTORY));
    }
    screen.centre(LAST_ROW, PLAIN, &foot);
}

pub fn show(console: &mut Console, kept: &Kept, mut notice: Option<Line>) -> Flow<Choice> {
    loop {
        draw(console);
        draw_choices(&mut console.screen, kept);
        if let Some(notice) = notice.take() {
            console.screen.line(MESSAGE_ROW, WARNING, &codepage::for_screen(&notice));
        }
        match console.key_or_leave()? {
            Key::Char(b'C') | Key::Enter if kept.latest.is_some() => return Ok(Choice::Continue),
            Key::Char(b'U') => return Ok(Choice::Unfinished),
            Key::Char(b'N') | Key::Enter => return Ok(Choice::New),
            Key::Char(b'S' | b'L') => return Ok(Choice::Saved),
            Key::Char(b'A') => return Ok(Choice::Campaign),
            Key::Char(b'D') => return Ok(Choice::Day),
            Key::Char(b'M') => return Ok(Choice::Mail),
            Key::Char(b'T') => return Ok(Choice::Tutorial),
            Key::Char(b'Q') if console.was_meant()? => return Ok(Choice::Quit),
            Key::Char(b'H' | b'?') | Key::Function(1) => help::show(console, None)?,
            Key::Char(b'F') => return Ok(Choice::Fame),
            Key::Char(b'O' | b'=') => return Ok(Choice::Settings),
            _ => {}
        }
    }
}
