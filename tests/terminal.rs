//! The `yinit` program, run on a pseudo-terminal and without one.

use fire_and_sword::host::{Machine, Player};
use rustix::io::{FdFlags, fcntl_setfd};
use rustix::process::{Pid, Signal, WaitOptions, kill_process, waitpid};
use rustix::pty::{self, OpenptFlags};
use rustix::termios::{self, LocalModes, Winsize};
use std::fs::File;
use std::io::{Read, Write};
use std::process::{Child, Command, Output};
use std::rc::Rc;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;
use tempfile::TempDir;
use vt100::{MouseProtocolMode, Parser, Screen};

fn yinit(arguments: &[&str], directory: &TempDir) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_yinit"));
    command.args(arguments).current_dir(directory).env("TERM", "xterm").env_remove("NO_COLOR");
    command.env("HOME", directory.path());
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
    _directory: Rc<TempDir>,
}

fn resize(terminal: &File, rows: u16) {
    let size = Winsize { ws_row: rows, ws_col: 80, ws_xpixel: 0, ws_ypixel: 0 };
    termios::tcsetwinsize(terminal, size).unwrap();
}

impl Window {
    fn open(rows: u16) -> Window {
        Window::start(rows, &[], Rc::new(TempDir::new().unwrap()))
    }

    /// A new game of one lord, on his map.
    fn playing(name: &str, directory: &Rc<TempDir>) -> Window {
        let arguments = ["--player", name, "--lords", "1", "--seed", "1", "--fast"];
        let mut window = Window::start(25, &arguments, directory.clone());
        window.then("", "awaits").then(" ", "Fief");
        window
    }

    fn start(rows: u16, arguments: &[&str], directory: Rc<TempDir>) -> Window {
        let keyboard = File::from(pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap());
        fcntl_setfd(&keyboard, FdFlags::CLOEXEC).unwrap();
        pty::grantpt(&keyboard).and(pty::unlockpt(&keyboard)).unwrap();
        let name = pty::ptsname(&keyboard, []).unwrap();
        let flags = rustix::fs::OFlags::RDWR | rustix::fs::OFlags::NOCTTY;
        let terminal = File::from(rustix::fs::open(name, flags, 0.into()).unwrap());
        resize(&terminal, rows);
        let [stdin, stdout, stderr] = [(); 3].map(|()| terminal.try_clone().unwrap());
        let game = yinit(arguments, &directory)
            .stdin(stdin)
            .stdout(stdout)
            .stderr(stderr)
            .spawn()
            .unwrap();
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

    /// Types some bytes at once, and waits for a text.
    fn then(&mut self, typed: &str, text: &str) -> &mut Window {
        self.keyboard.write_all(typed.as_bytes()).unwrap();
        self.wait_for(text);
        self
    }

    fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.game), signal).unwrap();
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
        window.signal(signal);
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

fn scratch() -> Rc<TempDir> {
    Rc::new(TempDir::new().unwrap())
}

#[test]
fn the_version_is_printed() {
    let version = format!("By Fire & Sword {}\n", env!("CARGO_PKG_VERSION"));
    assert_eq!(piped(&["--version"]), (Some(0), version, String::new()));
}

#[test]
fn an_arrow_hard_behind_an_escape_moves_and_two_quick_escapes_leave() {
    let mut window = Window::playing("Anne", &scratch());
    window.then("z", "guard").then("\x1BOQ", "Save in which");
    window.then("\x1B\x1B[C", "Fief").then("u", "Undone").then("u", "nothing more");
    window.keyboard.write_all(b"\x1B\x1B").unwrap();
    assert_eq!(window.restored(), Some(0));
}

#[test]
fn a_paste_is_ignored_on_the_map_and_a_path_is_used_as_typed() {
    let directory = scratch();
    std::fs::create_dir(directory.path().join("Игры é")).unwrap();
    let mut window = Window::playing("Anne", &directory);
    assert!(window.parser.screen().bracketed_paste());
    window.then("\x1B[200~z quay\r\x1B[201~u", "nothing more").then("\x1BOQ", "Save in which");
    window.then("d", "directory?").then("~/Иг\x1B[200~ры éё\x1B[201~\x7F\r", "In ~/???? é/");
    window.then("1", "Saved as").then("", "Turn 1");
    assert!(directory.path().join("Игры é/GAME1.SAV").exists());
}

#[test]
fn a_letter_that_a_name_cannot_hold_is_not_dropped_in_silence() {
    let mut window = Window::start(25, &["--lords", "1"], scratch());
    window.then("", "(n)ew").then("n", "Name of lord 1?").then("Søren\r", "A letter was left out");
    window.wait_for("Name of lord 1? Sren");
    // That ENTER drops the keys which are hard behind it, and nothing shows when it has.
    std::thread::sleep(Duration::from_secs(1));
    window.then("s", "Name of lord 1? Srens").then("\r", "Level of play?");
}

#[test]
fn the_game_goes_on_after_it_has_been_stopped() {
    let mut window = Window::playing("Anne", &scratch());
    window.signal(Signal::TSTP);
    window.wait(|screen| !screen.alternate_screen());
    assert!(window.echoes());
    let stopped = waitpid(Some(Pid::from_child(&window.game)), WaitOptions::UNTRACED);
    assert!(stopped.unwrap().unwrap().1.stopped());
    window.signal(Signal::CONT);
    window.then("", "Fief").then("z", "guard");
    assert!(!window.echoes());
}

#[test]
fn control_c_asks_about_a_game_that_cannot_be_written() {
    let directory = scratch();
    std::fs::create_dir(directory.path().join("AUTO.SAV")).unwrap();
    let mut window = Window::playing("Anne", &directory);
    window.then("z", "guard").then("\x03", "AUTO.SAV: it is a directory.").then("", "lose it");
    window.keyboard.write_all(b"\x03").unwrap();
    assert_eq!(window.restored(), Some(130));
    window.wait_for("Saved as GAME0.SAV.");
}

#[test]
fn two_games_that_end_their_turns_together_both_survive() {
    let directory = scratch();
    let mut windows = ["Anne", "Bors"].map(|name| Window::playing(name, &directory));
    for turn in 1..=12 {
        for window in &mut windows {
            window.then("", &format!("Turn {turn}")).then("", "Fief").then("z", "guard");
        }
        for window in &mut windows {
            window.keyboard.write_all(b"q").unwrap();
        }
        for window in &mut windows {
            window.then("", "ENTER goes on");
        }
        let files = directory.path().read_dir().unwrap().map(|entry| entry.unwrap().path());
        let mut lords: Vec<_> = files.map(|path| std::fs::read(path).unwrap()[24]).collect();
        lords.sort();
        assert!(lords == b"AB" && directory.path().join("AUTO.SAV").exists(), "{lords:?}");
        for window in &mut windows {
            window.then("\r", "awaits").then(" ", "Fief");
        }
    }
}

#[test]
fn a_game_by_mail_is_opened_from_the_downloads_and_ends() {
    let mut anne = Player::start(Machine::default(), "/MAIL /PLAYER:Anne /PLAYER:Bo /LORDS:2");
    anne.keys("ENTER ENTER ! y q").wait("Send ");
    let name = anne.exported[0].clone();
    let directory = scratch();
    let downloads = directory.path().join("Téléchargements");
    std::fs::create_dir(&downloads).unwrap();
    std::fs::write(downloads.join("bo (1).fsm"), &anne.disk.files[&name]).unwrap();

    let mut window = Window::start(25, &["--mail", "--fast"], directory.clone());
    window.then("", "There is no letter").then("d", "directory?");
    for (typed, text) in [
        ("~/Téléchargements\r", "1 bo (1).fsm  for Bo, turn 1"),
        ("1", "New password?"),
        ("lion\rlion\r", "Anne offers to yield"),
        ("y", "Fief"),
        ("xq", "to Anne."),
        ("\r", "Victory! Bo wins"),
    ] {
        window.then(typed, text);
        // A key hard behind so much text would count as part of a paste.
        std::thread::sleep(Duration::from_millis(100));
    }
    assert!(downloads.join(name.replace("BO", "ANN")).exists());
}
