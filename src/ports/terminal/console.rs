//! Borrows the terminal, and gives it back however the program ends.

use crate::paint::{Painter, Palette, Window};
use crossterm::cursor::{Hide, Show};
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::execute;
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{
    self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use fire_and_sword::platform::Cells;
use rustix::{process, termios};
use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};

static BORROWED: AtomicBool = AtomicBool::new(false);

/// The window's size, or `None` once it has been closed.
pub fn window() -> Option<Window> {
    let size = termios::tcgetwinsize(io::stdout()).ok()?;
    // A serial line does not know its size.
    Some(if size.ws_col == 0 { (80, 25) } else { (size.ws_col.into(), size.ws_row.into()) })
}

/// The window, if there is a terminal to play in.
pub fn usable() -> Result<Window, String> {
    let lack = match window().filter(|_| io::stdin().is_terminal()) {
        None => "its input or output is not one",
        Some(_) if std::env::var_os("TERM").is_some_and(|name| name == "dumb") => "TERM is dumb",
        Some(_) if termios::tcgetpgrp(io::stdin()).is_ok_and(|job| job != process::getpgrp()) => {
            "it was started in the background"
        }
        Some(window) => return Ok(window),
    };
    Err(format!("yinit needs a terminal, and {lack}. Only --watch --fast runs without one."))
}

/// Puts the terminal back as it was found. Any thread may call this, any number of times.
pub fn restore() {
    if BORROWED.swap(false, Ordering::SeqCst) {
        // Each can fail only if the terminal has gone.
        let _ = terminal::disable_raw_mode();
        let plain = SetAttribute(Attribute::Reset);
        let mut out = io::stdout();
        let _ = execute!(out, DisableMouseCapture, DisableBracketedPaste);
        let _ = execute!(out, plain, EnableLineWrap, Show, LeaveAlternateScreen);
    }
}

fn borrow() -> io::Result<()> {
    BORROWED.store(true, Ordering::SeqCst);
    terminal::enable_raw_mode()?;
    let mut out = io::stdout();
    execute!(out, EnterAlternateScreen, Hide, DisableLineWrap)?;
    execute!(out, EnableMouseCapture, EnableBracketedPaste)
}

pub struct Console {
    pub painter: Painter,
}

impl Console {
    pub fn open(mono: bool) -> io::Result<Console> {
        // A panic's message would otherwise vanish with the alternate screen.
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
        }));
        let variable = |name| std::env::var(name).unwrap_or_default();
        let palette = Palette::choose(mono, &variable("TERM"), &variable("COLORTERM"));
        let console = Console { painter: Painter::new(palette) };
        borrow()?;
        Ok(console)
    }

    /// Gives the terminal back to the shell, and stops until the program is continued.
    pub fn suspend(&mut self) {
        restore();
        let _ = signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGTSTP);
    }

    /// Takes the terminal again, whose modes and screen the shell has changed meanwhile.
    pub fn resume(&mut self) {
        // Each can fail only if the terminal has gone, which the next drawing will find.
        let _ = terminal::disable_raw_mode();
        let _ = borrow();
        self.painter.forget();
    }

    /// Brings the window up to date, and gives its size. `None` means that it has been closed.
    pub fn draw(&mut self, cells: &Cells) -> Option<Window> {
        let window = window()?;
        if !BORROWED.load(Ordering::SeqCst) {
            return Some(window);
        }
        let mut out = io::stdout().lock();
        out.write_all(self.painter.paint(cells, window).as_bytes()).and(out.flush()).ok()?;
        Some(window)
    }
}

impl Drop for Console {
    fn drop(&mut self) {
        restore();
    }
}
