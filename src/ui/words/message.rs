//! Sentences from the content, with their gaps filled. The data segment has no room for them.

use super::names::{self, whose};
use crate::base::text::{Line, Word};
use crate::rules::{Kind, Lord, Terrain, View};
use crate::say;
use crate::ui::content::Page;
use crate::ui::toolkit::{Console, pages};

/// The page of a sentence in `messages.txt`. A wrong name does not build.
macro_rules! sentence {
    ($name:literal) => {
        const { $crate::ui::content::page($name) }
    };
}
pub(crate) use sentence;

/// What fills a gap.
#[derive(Clone, Copy)]
pub enum Gap {
    /// "you" or "Anne".
    Who(Lord),
    /// "your" or "Anne's".
    Whose(Lord),
    /// "your knight" or "Anne's knight".
    Piece(Lord, Kind),
    Kind(Kind),
    Terrain(Terrain),
    Number(u16),
}

impl Gap {
    fn fill(self, view: &View, line: &mut Line) {
        match self {
            Gap::Who(lord) => names::who(view, lord).fill(line),
            Gap::Whose(lord) => whose(view, lord).fill(line),
            Gap::Piece(lord, kind) => say!("{} {}", &whose(view, lord), kind).fill(line),
            Gap::Kind(kind) => kind.fill(line),
            Gap::Terrain(terrain) => terrain.fill(line),
            Gap::Number(number) => number.fill(line),
        }
    }

    /// A name keeps the letters that its owner gave it, even at the start of a sentence.
    fn is_name(self, view: &View) -> bool {
        match self {
            Gap::Who(lord) | Gap::Whose(lord) | Gap::Piece(lord, _) => view.lord() != Some(lord),
            Gap::Kind(_) | Gap::Terrain(_) | Gap::Number(_) => false,
        }
    }
}

pub fn compose(console: &mut Console, view: &View, mut sentence: Page, gaps: &[Gap]) -> Line {
    let mut line = say!("");
    let Some(template) = pages::line(console, &mut sentence) else { return line };
    let mut unused = gaps.iter();
    for &byte in template.iter() {
        if byte == b'}' {
            unused.next().into_iter().for_each(|gap| gap.fill(view, &mut line));
        } else if byte != b'{' {
            line.push(byte);
        }
    }
    if template.starts_with(b"{") && gaps.first().is_some_and(|gap| !gap.is_name(view)) {
        line.capitalise();
    }
    line
}
