//! Shares with their confidence intervals, and the spread of game lengths.

use std::fmt;
use std::ops::AddAssign;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Share {
    pub hits: u32,
    pub trials: u32,
}

impl Share {
    pub fn add(&mut self, hit: bool) {
        self.hits += u32::from(hit);
        self.trials += 1;
    }

    pub fn percent(self) -> f64 {
        100.0 * f64::from(self.hits) / f64::from(self.trials)
    }

    /// Wilson's 95% interval, in percent.
    pub fn interval(self) -> (f64, f64) {
        let (share, trials) = (self.percent() / 100.0, f64::from(self.trials));
        let slack = 1.96 * 1.96 / trials;
        let margin = (slack * share * (1.0 - share) + slack * slack / 4.0).sqrt();
        let bound = |margin: f64| (100.0 * (share + slack / 2.0 + margin) / (1.0 + slack)).max(0.0);
        (bound(-margin), bound(margin))
    }
}

impl AddAssign for Share {
    fn add_assign(&mut self, other: Share) {
        self.hits += other.hits;
        self.trials += other.trials;
    }
}

impl fmt::Display for Share {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (low, high) = self.interval();
        out.pad(&format!("{:.1}% ({low:.1}-{high:.1})", self.percent()))
    }
}

/// The turns that some games took, shortest first.
pub struct Lengths(Vec<u16>);

impl Lengths {
    pub fn new(mut turns: Vec<u16>) -> Lengths {
        turns.sort_unstable();
        Lengths(turns)
    }

    /// The turn by which a percentage of the games had ended.
    pub fn percentile(&self, percent: usize) -> u16 {
        self.0[(self.0.len() * percent).div_ceil(100).max(1) - 1]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn intervals_are_wilsons() {
        assert_eq!(Share { hits: 50, trials: 100 }.to_string(), "50.0% (40.4-59.6)");
        assert_eq!(Share { hits: 0, trials: 10 }.to_string(), "0.0% (0.0-27.8)");
    }

    #[test]
    fn a_percentile_is_the_length_of_a_real_game() {
        let lengths = Lengths::new(vec![40, 10, 30, 20, 90]);
        assert_eq!([0, 50, 99].map(|percent| lengths.percentile(percent)), [10, 30, 90]);
    }
}
