//! The machines that are measured, and the table of their figures.

use dosbox_tests::{GAME, Pc};

#[derive(Clone, Copy, PartialEq)]
pub enum Computer {
    /// DOSBox at 3000 cycles.
    Dosbox,
    Xt,
}

impl Computer {
    pub fn pc(self) -> Pc {
        match self {
            Computer::Dosbox => Pc::new(),
            Computer::Xt => Pc::xt(),
        }
    }
}

/// A result for DOSBox and one for the 8088, if each was measured.
pub struct Both<T>([Option<T>; 2]);

impl<T> Both<T> {
    pub fn map<U>(&self, figure: impl Fn(&T) -> U) -> Both<U> {
        Both(self.0.each_ref().map(|result| result.as_ref().map(&figure)))
    }

    pub fn without_the_8088(self) -> Both<T> {
        let [in_dosbox, _] = self.0;
        Both([in_dosbox, None])
    }

    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.0.iter().flatten()
    }
}

/// Milliseconds in DOSBox and on the 8088.
#[derive(Clone, Copy, Default)]
pub struct Targets {
    dosbox: Option<f64>,
    xt: Option<f64>,
}

pub const NO_TARGET: Targets = Targets { dosbox: None, xt: None };

pub const fn in_dosbox(milliseconds: f64) -> Targets {
    Targets { dosbox: Some(milliseconds), xt: None }
}

pub const fn on_xt(milliseconds: f64) -> Targets {
    NO_TARGET.and_on_xt(milliseconds)
}

impl Targets {
    pub const fn and_on_xt(self, milliseconds: f64) -> Targets {
        Targets { xt: Some(milliseconds), ..self }
    }
}

/// Prints the times as they are measured, and the sizes at the end.
pub struct Table {
    computers: Vec<Computer>,
    /// Measures one game or world where there would be several.
    pub is_quick: bool,
    pub misses: usize,
    sizes: Vec<String>,
}

impl Table {
    pub fn begin(computers: Vec<Computer>, is_quick: bool) -> Table {
        println!("| Work | 3000 cycles | Target | 8088 | Target | Method |");
        println!("|---|---|---|---|---|---|");
        Table { computers, is_quick, misses: 0, sizes: Vec::new() }
    }

    /// Does the work on each machine, side by side.
    pub fn measure<T: Send>(&self, work: impl Fn(Computer) -> T + Sync) -> Both<T> {
        std::thread::scope(|scope| {
            let work = &work;
            let start = |it| self.computers.contains(&it).then(|| scope.spawn(move || work(it)));
            let threads = [Computer::Dosbox, Computer::Xt].map(start);
            Both(threads.map(|thread| Some(thread?.join().expect("the work failed"))))
        })
    }

    /// Two cells: the figure and its target.
    fn judge(&mut self, figure: Option<f64>, target: Option<f64>, unit: &str) -> String {
        let is_missed = figure.zip(target).is_some_and(|(figure, target)| figure > target);
        self.misses += usize::from(is_missed);
        let show = |number: Option<f64>| number.map_or("-".into(), |it| format!("{it:.0} {unit}"));
        let verdict = if is_missed { " **missed**" } else { "" };
        format!("{} | {}{verdict}", show(figure), show(target))
    }

    pub fn time(&mut self, what: &str, times: Both<f64>, targets: Targets, method: &str) {
        let dosbox = self.judge(times.0[0], targets.dosbox, "ms");
        let xt = self.judge(times.0[1], targets.xt, "ms");
        println!("| {what} | {dosbox} | {xt} | {method} |");
    }

    pub fn size(&mut self, what: &str, size: usize, limit: usize, unit: &str, method: &str) {
        let cells = self.judge(Some(size as f64), Some(limit as f64), unit);
        self.sizes.push(format!("| {what} | {cells} | {method} |"));
    }

    pub fn stack(&mut self, case: &str, bytes: usize, method: &str) {
        let method = format!("{method}; the limit is 3/4 of its {} bytes", GAME.stack_room);
        let what = format!("The deepest stack, {case}");
        self.size(&what, bytes, GAME.stack_room * 3 / 4, "bytes", &method);
    }

    pub fn end(&self) {
        if !self.sizes.is_empty() {
            println!("\n| Size | Measured | Limit | Method |\n|---|---|---|---|");
            println!("{}", self.sizes.join("\n"));
        }
    }
}

pub fn worst(figures: impl IntoIterator<Item = f64>) -> f64 {
    figures.into_iter().reduce(f64::max).expect("something was measured")
}

pub fn mean(figures: &[f64]) -> f64 {
    figures.iter().sum::<f64>() / figures.len() as f64
}
