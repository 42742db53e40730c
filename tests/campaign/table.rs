//! Small scenarios, and ways to play them by keys.

pub use fire_and_sword::host::{Machine, Player};

/// Ann and Bors, and then a bare map of size 1 that ends on line 25.
pub fn small(rest: &str) -> String {
    format!("player Ann, master\nlord Bors, easy, builder\n{}{rest}", map(1))
}

pub fn map(size: usize) -> String {
    format!("map\n{}", format!("{}\n", ".".repeat(20 * (size + 1))).repeat(11 * (size + 1)))
}

/// The same with a baron each, of whom Bors does nothing. The rest begins on line 29.
pub fn duel(rest: &str) -> String {
    small(&format!("add Ann baron 5,5\nadd Bors baron 25,15\naim Bors wait\n{rest}"))
}

pub fn with_file(name: &str, bytes: impl Into<Vec<u8>>) -> Machine {
    let mut machine = Machine::default();
    machine.disk.files.insert(name.into(), bytes.into());
    machine
}

pub fn file(machine: &Machine, name: &str) -> String {
    String::from_utf8(machine.disk.files[name].clone()).unwrap()
}

/// The exit code and the last words of a run that asks for no key.
pub fn outcome(machine: &mut Machine, options: &str) -> (u8, String) {
    let ending = machine.run(options);
    (ending.code, String::from_utf8_lossy(&ending.message).into())
}

/// How a scenario ends when the computer plays every lord.
pub fn watched(text: &str, turns: u16) -> String {
    let options = format!("/SCENARIO:A.SCN /WATCH /FAST /TURNS:{turns}");
    outcome(&mut with_file("A.SCN", text), &options).1
}

pub trait Playing {
    /// Types keys, and requires a text on the screen after them.
    fn then(&mut self, keys: &str, text: &str) -> &mut Self;
    /// Ends orders and passes every other screen, until a text shows.
    fn pass_to(&mut self, text: &str) -> &mut Self;
    /// Moves the map's cursor to a square.
    fn point(&mut self, x: i32, y: i32) -> &mut Self;
}

impl Playing for Player {
    #[track_caller]
    fn then(&mut self, keys: &str, text: &str) -> &mut Player {
        self.keys(keys);
        assert!(self.shows(text), "no {text:?} after {keys:?}:\n{}", self.text());
        self
    }

    #[track_caller]
    fn pass_to(&mut self, text: &str) -> &mut Player {
        let answers = [("End your orders?", "y"), ("goes on", "~8 ENTER"), ("  Prices ", "~8 q")];
        for _ in 0..1000 {
            if self.shows(text) {
                return self;
            }
            let keys =
                answers.iter().find(|(text, _)| self.shows(text)).map_or("~1", |found| found.1);
            self.keys(keys);
        }
        panic!("{text:?} never shows:\n{}", self.text());
    }

    #[track_caller]
    fn point(&mut self, x: i32, y: i32) -> &mut Player {
        let line = self.row(24);
        let (now_x, now_y) = line.split_whitespace().next().unwrap().split_once(',').unwrap();
        let (dx, dy) = (x - now_x.parse::<i32>().unwrap(), y - now_y.parse::<i32>().unwrap());
        let [right, left, down, up] = [dx, -dx, dy, -dy].map(|steps| steps.max(0));
        self.keys(&format!("RIGHT*{right} LEFT*{left} DOWN*{down} UP*{up}"))
    }
}
