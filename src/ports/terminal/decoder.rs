//! Turns the bytes from a terminal into keys, however they are bunched or split on the way.
//!
//! `vte` parses UTF-8 and the control sequences. What it cannot know is decided here: whether an
//! ESC is the key or the start of a sequence, and whether text was typed or pasted.

use crate::keys::{self, Stroke};
use fire_and_sword::platform::Key;
use fire_and_sword::rules::Name;
use std::time::{Duration, Instant};
use vte::{Params, Parser, Perform};

const ESC: u8 = 0x1B;
/// How long an ESC waits for the rest of a sequence before it counts as the key.
const PATIENCE: Duration = Duration::from_millis(80);
/// The same where a mistake is likely or dear: on a link that has split a sequence, and for a
/// second ESC, which may leave the game.
const LONG_PATIENCE: Duration = Duration::from_millis(600);
/// After this silence, whatever was begun will not be finished.
const SILENCE: Duration = Duration::from_secs(2);
/// A paste without brackets goes on for as long as its parts come this close together.
const PASTE_GAP: Duration = Duration::from_millis(50);
const PASTE_BEGINS: u16 = 200;
const PASTE_ENDS: u16 = 201;

/// Bytes whose meaning depends on the next.
#[derive(Default)]
enum Lead {
    #[default]
    None,
    Escape,
    /// `ESC O`.
    Shift,
    /// `ESC [ [`, which begins F1 to F5 on the Linux console.
    LinuxFunction,
    /// `ESC [ M`, and what has come of the three bytes of an old mouse report.
    Mouse(Vec<u8>),
}

/// Takes what the parser finds.
#[derive(Default)]
struct Listener {
    strokes: Vec<Stroke>,
    lead: Lead,
    is_bracketed: bool,
    is_prose: bool,
}

impl Listener {
    fn hear(&mut self, stroke: Stroke) {
        let is_text = matches!(stroke.key, Key::Char(_));
        if is_text || !self.is_bracketed {
            self.strokes.push(Stroke { is_pasted: self.is_bracketed || self.is_prose, ..stroke });
        }
    }

    fn press(&mut self, key: Option<Key>) {
        if let Some(key) = key {
            self.hear(Stroke::new(key));
        }
    }
}

impl Perform for Listener {
    fn print(&mut self, typed: char) {
        if typed.is_control() {
            self.execute(typed as u8);
        } else {
            self.hear(Stroke::character(typed));
        }
    }

    fn execute(&mut self, byte: u8) {
        self.press(keys::control(byte));
    }

    fn csi_dispatch(&mut self, params: &Params, marks: &[u8], _ignore: bool, last: char) {
        let numbers: Vec<u16> = params.iter().map(|parts| parts[0]).collect();
        match (marks, &numbers[..], last) {
            ([], [PASTE_BEGINS], '~') => self.is_bracketed = true,
            ([], [PASTE_ENDS], '~') => self.is_bracketed = false,
            ([], [number, ..], '~' | '^' | '@') => self.press(keys::numbered(*number)),
            ([], _, '[') => self.lead = Lead::LinuxFunction,
            ([], [0], 'M') => self.lead = Lead::Mouse(Vec::new()),
            ([], _, letter) => self.press(keys::lettered(letter as u8)),
            (b"<", &[button, column, row], 'M') => self.press(keys::click(button, column, row)),
            _ => {}
        }
    }
}

pub struct Decoder {
    parser: Parser,
    listener: Listener,
    last_byte: Instant,
    /// Whether the ESC that leads has been passed on as the key already.
    is_escape_told: bool,
    /// How many of the last keys were ESC.
    escapes: usize,
    is_link_slow: bool,
}

impl Decoder {
    pub fn new(now: Instant) -> Decoder {
        Decoder {
            parser: Parser::new(),
            listener: Listener::default(),
            last_byte: now,
            is_escape_told: false,
            escapes: 0,
            is_link_slow: false,
        }
    }

    /// Takes the bytes of one read.
    pub fn feed(&mut self, bytes: &[u8], now: Instant) {
        self.let_time_pass(now);
        let goes_on = self.listener.is_prose && now.duration_since(self.last_byte) < PASTE_GAP;
        self.listener.is_prose = goes_on || is_prose(bytes);
        self.last_byte = now;
        for &byte in bytes {
            self.take(byte);
        }
    }

    /// The keys that are certain by now.
    pub fn strokes(&mut self, now: Instant) -> Vec<Stroke> {
        self.let_time_pass(now);
        std::mem::take(&mut self.listener.strokes)
    }

    fn let_time_pass(&mut self, now: Instant) {
        let waited = now.duration_since(self.last_byte);
        let is_wary = self.is_link_slow || self.escapes > 0 || self.listener.is_bracketed;
        let patience = if is_wary { LONG_PATIENCE } else { PATIENCE };
        if waited >= patience && matches!(self.listener.lead, Lead::Escape) {
            self.tell_escape();
        }
        if waited >= SILENCE {
            if matches!(std::mem::take(&mut self.listener.lead), Lead::Shift) {
                self.tell_escape();
                self.listener.print('O');
            }
            self.parser = Parser::new();
            self.listener.is_bracketed = false;
            self.escapes = 0;
        }
    }

    fn tell_escape(&mut self) {
        if !std::mem::replace(&mut self.is_escape_told, true) {
            self.listener.press(Some(Key::Escape));
            self.escapes += 1;
        }
    }

    fn take(&mut self, byte: u8) {
        match (std::mem::take(&mut self.listener.lead), byte) {
            (Lead::Escape, b'[') => {
                self.is_link_slow |= self.is_escape_told;
                self.escapes = 0;
                self.parser.advance(&mut self.listener, b"\x1B[");
            }
            (Lead::Escape, b'O') | (Lead::Shift, b'0'..=b'9' | b';') => {
                self.listener.lead = Lead::Shift;
            }
            (Lead::Escape, _) => {
                self.tell_escape();
                self.take(byte);
            }
            (Lead::Shift, _) => self.take_shifted(byte),
            (Lead::LinuxFunction, b'A'..=b'E') => {
                self.listener.press(Some(Key::Function(byte - b'A' + 1)));
            }
            (Lead::Mouse(report), _) => self.take_mouse(report, byte),
            (_, ESC) => {
                self.listener.lead = Lead::Escape;
                self.is_escape_told = false;
                // A third in a row is a held key, which the game should see with the second.
                if self.escapes >= 2 {
                    self.tell_escape();
                }
            }
            _ => {
                self.escapes = 0;
                self.parser.advance(&mut self.listener, &[byte]);
            }
        }
    }

    fn take_shifted(&mut self, byte: u8) {
        if let Some(key) = keys::shifted(byte) {
            self.is_link_slow |= self.is_escape_told;
            self.escapes = 0;
            self.listener.press(Some(key));
        } else {
            self.tell_escape();
            self.take(b'O');
            self.take(byte);
        }
    }

    fn take_mouse(&mut self, mut report: Vec<u8>, byte: u8) {
        report.push(byte.wrapping_sub(b' '));
        match report[..] {
            [button, column, row] => {
                self.listener.press(keys::click(button.into(), column.into(), row.into()));
            }
            _ => self.listener.lead = Lead::Mouse(report),
        }
    }
}

/// Whether one read holds more words than anybody types at once. It tells a paste in a terminal
/// that does not bracket them.
fn is_prose(bytes: &[u8]) -> bool {
    let has_word = |line: &[u8]| {
        let is_word = |letters: &[u8]| {
            letters.iter().all(u8::is_ascii_alphabetic) && letters.windows(2).all(|p| p[0] != p[1])
        };
        line.windows(4).any(is_word)
    };
    let mut lines = bytes.split(u8::is_ascii_control);
    !bytes.contains(&ESC) && lines.any(|line| line.len() > Name::LONGEST && has_word(line))
}

#[cfg(test)]
mod tests {
    use super::*;
    use fire_and_sword::host::script;

    /// The strokes that come of some reads, each so many milliseconds after the last.
    fn strokes(reads: &[(u64, &[u8])]) -> Vec<Stroke> {
        let mut now = Instant::now();
        let mut decoder = Decoder::new(now);
        for &(delay, bytes) in reads {
            now += Duration::from_millis(delay);
            decoder.feed(bytes, now);
        }
        decoder.strokes(now + SILENCE)
    }

    #[track_caller]
    fn assert_keys(reads: &[(u64, &[u8])], expected: &str) {
        let typed = strokes(reads).into_iter().filter(|stroke| !stroke.is_pasted);
        assert_eq!(Vec::from_iter(typed.map(|stroke| Some(stroke.key))), script(expected));
    }

    const SEQUENCES: [(&[u8], &str); 20] = [
        (b"\x1B[C", "RIGHT"),
        (b"\x1BOA", "UP"),
        (b"\x1B[1;5D", "LEFT"),
        (b"\x1B[2~", "INS"),
        (b"\x1B[3;2~", "DEL"),
        (b"\x1B[5~", "PGUP"),
        (b"\x1B[4~", "END"),
        (b"\x1BOQ", "F2"),
        (b"\x1B[[B", "F2"),
        (b"\x1B[24~", "F12"),
        (b"\x1B[E", "CENTRE"),
        (b"\x1B[G", "CENTRE"),
        (b"\x1BOE", "CENTRE"),
        (b"\x1BOu", "PAD5"),
        (b"\x1BOM", "ENTER"),
        (b"\x1BOj", "*"),
        (b"\x1B[<0;11;6M", "CLICK:10,5"),
        (b"\x1B[M\"qq", "RCLICK:80,80"),
        (b"\x1B[<35;11;6M", ""),
        (b"\x1B[?1;2c", ""),
    ];

    #[test]
    fn a_sequence_is_one_key_alone_or_hard_behind_an_escape() {
        for (bytes, key) in SEQUENCES {
            assert_keys(&[(0, bytes)], key);
            assert_keys(&[(0, &[b"\x1B", bytes, b"x"].concat())], &format!("ESC {key} x"));
        }
    }

    #[test]
    fn a_split_sequence_never_becomes_letters() {
        for (bytes, key) in SEQUENCES {
            for cut in 1..bytes.len() {
                let (first, rest) = bytes.split_at(cut);
                assert_keys(&[(0, first), (30, rest)], key);
                // Only the first split that outlasts the patience is taken for ESC.
                let stray = if cut == 1 { "ESC" } else { "" };
                let twice = [(0, first), (400, rest), (0, first), (400, rest)];
                assert_keys(&twice, &format!("{stray} {key} {key}"));
                assert_keys(&[(0, b"\x1B"), (300, first), (400, rest)], &format!("ESC {key}"));
            }
        }
    }

    #[test]
    fn escapes_and_characters_are_kept_apart() {
        assert_keys(&[(0, b"\x1B\x1B")], "ESC ESC");
        assert_keys(&[(0, b"\x1Bq\x1B \x1BP\x1BO")], "ESC q ESC SPACE ESC P ESC O");
        assert_keys(&[(0, b"\xC3"), (500, b"\x89\x7F\0\x1A\r")], "É BACKSPACE CTRL ^Z ENTER");
        assert_eq!(strokes(&[(0, "ø".as_bytes())])[0].foreign, Some('ø'));
    }

    #[test]
    fn a_paste_is_marked_with_brackets_or_without() {
        let bracketed = [(0, &b"\x1B[200~q\r\x03"[..]), (900, b"y\x1B[201~x")];
        assert_keys(&bracketed, "x");
        assert_eq!(strokes(&bracketed).len(), 3);
        assert_keys(&[(0, b"Hi\rthe quick brown fox\r"), (5, b"q\r"), (200, b"x")], "x");
        assert_keys(
            &[(0, b"n\rAnne Marie\r nx nx nx nx nx q")],
            &format!("n ENTER Anne SPACE Marie ENTER {} SPACE q", "SPACE nx ".repeat(5)),
        );
    }
}
