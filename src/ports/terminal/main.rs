//! `yinit`: the game in a Linux or macOS terminal.

#![forbid(unsafe_code)]

mod console;
mod decoder;
mod disk;
mod keys;
mod machine;
mod paint;
#[cfg(test)]
mod tests;

use fire_and_sword::hosted::printable;
use fire_and_sword::options::{Launch, Request, USAGE, VERSION};
use fire_and_sword::session;
use machine::Terminal;
use std::io::{self, Write};
use std::os::unix::ffi::OsStringExt;
use std::process::ExitCode;

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).map(OsStringExt::into_vec).collect();
    let (code, message) = match Request::from_arguments(&arguments.join(&0)) {
        Request::Play(launch) => play(&launch).unwrap_or_else(|error| (1, error.to_string())),
        Request::Usage => (0, String::from_utf8_lossy(USAGE.trim_ascii_end()).into()),
        Request::Version => (0, VERSION.into()),
        Request::Refused(why) => (2, printable(&why)),
    };
    if !message.is_empty() {
        let out: &mut dyn Write = if code == 0 { &mut io::stdout() } else { &mut io::stderr() };
        // The terminal or the pipe may be gone, and then there is nobody to tell.
        let _ = writeln!(out, "{message}");
    }
    ExitCode::from(code)
}

/// Gives the exit code and the last words, once the terminal is as it was found.
fn play(launch: &Launch) -> io::Result<(u8, String)> {
    let options = &launch.options;
    let mono = options.mono || std::env::var_os("NO_COLOR").is_some_and(|set| !set.is_empty());
    let unattended = launch.is_unattended();
    let shown = match console::usable() {
        Ok(window) => !unattended || paint::fits(window),
        Err(_) if unattended => false,
        Err(why) => return Err(io::Error::other(why)),
    };
    let mut terminal = Terminal::new(mono, shown)?;
    terminal.await_room()?;
    let ending = session::launch(&mut terminal, launch);
    let code = terminal.interruption().filter(|_| ending.code == 0).unwrap_or(ending.code);
    Ok((code, printable(&ending.message)))
}
