//! The title screen, and the screen that hands the keyboard to a lord.

use super::console::{Console, Flow};
use super::screen::{LAST_ROW, MESSAGE_ROW};
use super::sound::Tune;
use super::theme::{self, BRIGHT, FRAME, PLAIN, WARNING};
use super::{fame, help, pages, settings};
use crate::base::text::Line;
use crate::machine::{Key, ROWS};
use crate::rules::{Lord, Phase, View};
use crate::say;
use crate::storage::Summary;
use crate::ui::content::page;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    Continue,
    New,
    Saved,
    Tutorial,
    Quit,
}

#[inline(never)]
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

#[inline(never)]
pub fn show(
    console: &mut Console,
    autosave: Option<Summary>,
    mut notice: Option<Line>,
) -> Flow<Choice> {
    console.play(Tune::TITLE);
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
            Key::Char(b'F') => {
                let honours = fame::enter(console, None);
                fame::show(console, &honours)?
            }
            Key::Char(b'O' | b'=') => notice = settings::show(console)?,
            _ => {}
        }
    }
}

/// Shows nothing that any other lord may not know, and waits for this one.
#[inline(never)]
pub fn hand_over(console: &mut Console, view: &View, lord: Lord, shared: bool) -> Flow {
    console.screen.sheet(&say!("Turn {}", view.turn()));
    let livery = if console.screen.mono { 0 } else { theme::colour(lord) };
    pages::paint(console, const { page("shield") }, 31, 3, livery);
    let officer = match view.phase() {
        Phase::Seneschal => "seneschal awaits orders",
        _ if !view.living().has(lord) => "herald brings ill news",
        Phase::Informers => "informers await their places",
        _ => "chamberlain awaits thee",
    };
    let screen = &mut console.screen;
    screen.centre(16, BRIGHT, &say!("{}, thy {}.", view.name(lord), officer));
    screen.centre(18, PLAIN, if shared { b"The other lords should look away." } else { b"" });
    screen.centre(MESSAGE_ROW, PLAIN, &say!("Press `SPACE` or any key"));
    console.play(Tune::SUMMONS);
    if !shared {
        return console.key_or_leave().map(drop);
    }
    console.forget_keys()?;
    // The Q that ended the last lord's orders may still be repeating.
    while console.considered_key(&[Key::Enter])? == Key::Char(b'Q') {}
    Ok(())
}
