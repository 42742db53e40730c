//! The `yinit` program, run on a pseudo-terminal and without one.

use rustix::io::{FdFlags, fcntl_setfd};
use rustix::process::{Pid, Signal, kill_process};
use rustix::pty::{self, OpenptFlags};
use rustix::termios::{self, LocalModes, Winsize};
use std::fs::File;
use std::io::{Read, Write};
use std::process::{Child, Command, Output};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;
use tempfile::TempDir;
use vt100::{MouseProtocolMode, Parser, Screen};

fn yinit(arguments: &[&str], directory: &TempDir) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_yinit"));
    command.args(arguments).current_dir(directory).env("TERM", "xterm").env_remove("NO_COLOR");
    command
}

fn piped(arguments: &[&str]) -> (Option<i32>, String, String) {
    let Output { status, stdout, stderr } =
        yinit(arguments, &TempDir::new().unwrap()).output().unwrap();
    (status.code(), String::from_utf8(stdout).unwrap(), String::from_utf8(stderr).unwrap())
}

struct Window {
    keyboard: File,
    terminal: File,
    output: Receiver<Vec<u8>>,
    parser: Parser,
    game: Child,
    _directory: TempDir,
}

fn resize(terminal: &File, rows: u16) {
    let size = Winsize { ws_row: rows, ws_col: 80, ws_xpixel: 0, ws_ypixel: 0 };
    termios::tcsetwinsize(terminal, size).unwrap();
}

impl Window {
    fn open(rows: u16) -> Window {
        let keyboard = File::from(pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap());
        fcntl_setfd(&keyboard, FdFlags::CLOEXEC).unwrap();
        pty::grantpt(&keyboard).and(pty::unlockpt(&keyboard)).unwrap();
        let name = pty::ptsname(&keyboard, []).unwrap();
        let flags = rustix::fs::OFlags::RDWR | rustix::fs::OFlags::NOCTTY;
        let terminal = File::from(rustix::fs::open(name, flags, 0.into()).unwrap());
        resize(&terminal, rows);
        let directory = TempDir::new().unwrap();
        let [stdin, stdout, stderr] = [(); 3].map(|()| terminal.try_clone().unwrap());
        let game =
            yinit(&[], &directory).stdin(stdin).stdout(stdout).stderr(stderr).spawn().unwrap();
        let ((sender, output), mut screen) = (channel(), keyboard.try_clone().unwrap());
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while screen.read(&mut bytes).is_ok_and(|n| sender.send(bytes[..n].to_vec()).is_ok()) {}
        });
        let parser = Parser::new(25, 80, 0);
        Window { keyboard, terminal, output, parser, game, _directory: directory }
    }

    fn wait(&mut self, until: impl Fn(&Screen) -> bool) {
        while !until(self.parser.screen()) {
            let bytes = self.output.recv_timeout(Duration::from_secs(60));
            let bytes = bytes.unwrap_or_else(|_| panic!("{}", self.parser.screen().contents()));
            self.parser.process(&bytes);
        }
    }

    fn wait_for(&mut self, text: &str) {
        self.wait(|screen| screen.contents().contains(text));
    }

    fn wait_for_the_game(&mut self) {
        self.wait(|screen| {
            let text = screen.contents();
            screen.alternate_screen() && !text.trim().is_empty() && !text.contains("The window")
        });
    }

    fn echoes(&self) -> bool {
        termios::tcgetattr(&self.terminal).unwrap().local_modes.contains(LocalModes::ECHO)
    }

    /// The exit code, once the terminal is seen to be as it was.
    fn restored(&mut self) -> Option<i32> {
        self.wait(|screen| !screen.alternate_screen());
        let code = self.game.wait().unwrap().code();
        let screen = self.parser.screen();
        assert!(self.echoes() && !screen.hide_cursor());
        assert_eq!(screen.mouse_protocol_mode(), MouseProtocolMode::None);
        code
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        let _ = self.game.kill().and(self.game.wait());
    }
}

#[test]
fn the_terminal_is_restored_after_a_signal() {
    for (signal, code) in [(Signal::TERM, 143), (Signal::HUP, 129), (Signal::INT, 130)] {
        let mut window = Window::open(25);
        window.wait_for_the_game();
        assert!(!window.echoes());
        kill_process(Pid::from_child(&window.game), signal).unwrap();
        assert_eq!(window.restored(), Some(code));
    }
}

#[test]
fn a_small_window_is_explained_until_it_grows() {
    let mut window = Window::open(24);
    for _ in 0..2 {
        resize(&window.terminal, 24);
        window.wait_for("The window is 80x24");
        resize(&window.terminal, 25);
        window.wait_for_the_game();
    }
    window.keyboard.write_all(b"\x03").unwrap();
    assert_eq!(window.restored(), Some(130));
}

#[test]
fn leaving_a_small_window_says_why() {
    let mut window = Window::open(10);
    window.wait_for("Enlarge it");
    window.keyboard.write_all(b"\x03").unwrap();
    assert_eq!(window.restored(), Some(1));
    window.wait_for("The window is 80x10, and the game needs 80x25.");
}

#[test]
fn usage_and_complaints_need_no_terminal() {
    let (code, usage, _) = piped(&["--help"]);
    assert!(code == Some(0) && usage.contains("/PLAYER"));
    let complaint = "/SIZE takes a number from 1 to 5, not \"é\".\n";
    assert_eq!(piped(&["--size", "é"]), (Some(2), String::new(), complaint.into()));
    let (code, _, why) = piped(&["--watch"]);
    assert!(code == Some(1) && why.starts_with("yinit needs a terminal"), "{why}");
}
