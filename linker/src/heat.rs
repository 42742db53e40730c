//! Which functions are worth bytes for the sake of speed. All others are made as small as can be.

use crate::select::Weight;
use anyhow::{Result, bail};
use std::collections::HashMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Heat {
    Cold,
    Warm,
    Hot,
}

/// The heat of functions, by name. It changes no result, so it may be out of date.
#[derive(Debug, Default)]
pub struct HeatList(HashMap<String, Heat>);

impl Heat {
    pub const fn name(self) -> &'static str {
        match self {
            Heat::Cold => "cold",
            Heat::Warm => "warm",
            Heat::Hot => "hot",
        }
    }

    /// What a cycle is worth inside so many loops.
    pub(crate) fn weight(self, depth: u32) -> Weight {
        let by_depth = match self {
            Heat::Cold => [0, 1, 1, 1],
            Heat::Warm => [1, 6, 20, 40],
            Heat::Hot => [12, 48, 96, 192],
        };
        Weight(by_depth[(depth as usize).min(by_depth.len() - 1)])
    }
}

impl HeatList {
    /// Each line is `warm` or `hot`, a space and a function's name. A `#` begins a remark.
    pub fn parse(text: &str) -> Result<HeatList> {
        let mut list = HashMap::new();
        for line in text.lines().filter(|line| !line.starts_with('#')) {
            let (word, name) = line.split_once(' ').unwrap_or((line, ""));
            let Some(heat) = [Heat::Warm, Heat::Hot].into_iter().find(|it| it.name() == word)
            else {
                bail!("`{line}` is neither warm nor hot");
            };
            list.insert(name.to_owned(), heat);
        }
        Ok(HeatList(list))
    }

    pub(crate) fn of(&self, name: &str) -> Heat {
        self.0.get(name).copied().unwrap_or(Heat::Cold)
    }
}
