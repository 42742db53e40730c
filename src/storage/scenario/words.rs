//! A scenario's words, which lie after the history in its bank and go into a save with it.
//!
//! Each line is its topic, its length and its bytes. Any bytes at all can be read as lines.

use crate::base::text::Line;
use crate::machine::{Bank, Banks};
use crate::rules::Plot;
use core::ops::Range;

const START: usize = 4096;

/// What a line is about: one of these, or else the place of the clause that opens its passage.
pub type Topic = u8;
pub const TITLE: Topic = 253;
pub const BRIEFING: Topic = 254;
pub const GOAL: Topic = 255;

/// In a lesson, this begins a line that tells the player what to do.
pub const TASK_MARK: u8 = 8;
pub const LESSON_LINES: u8 = 3;

/// How wide the words run on the screen.
pub const WIDTH: usize = 72;

/// The bytes that the words and the plot may take: what a save has left, when a world of this
/// size is as full as it can be.
pub const fn room(size: u8) -> u16 {
    if size < 5 { Plot::MOST_WORDS } else { 3200 }
}

/// The part of `Bank::History` that so many bytes of words take.
pub fn part(length: u16) -> Range<usize> {
    START..START + usize::from(length)
}

pub(super) fn bytes_for(text: &[u8]) -> u16 {
    text.len() as u16 + 2
}

/// Adds a line to words that take `*length` bytes.
pub(super) fn add(banks: &mut Banks, length: &mut u16, topic: Topic, text: &[u8]) {
    let head = [topic, text.len() as u8];
    let at = part(*length).end;
    banks.write(Bank::History, at, &head);
    banks.write(Bank::History, at + head.len(), text);
    *length += bytes_for(text);
}

/// The lines on one topic, in order.
pub struct Lines {
    topic: Topic,
    rest: Range<usize>,
}

impl Lines {
    pub fn on(plot: &Plot, topic: Topic) -> Lines {
        Lines { topic, rest: part(plot.words) }
    }

    pub fn next(&mut self, banks: &mut Banks) -> Option<Line> {
        let mut bytes = [0; u8::MAX as usize];
        loop {
            let mut head = [0; 2];
            banks.read(Bank::History, self.rest.start, &mut head);
            let text = self.rest.start + head.len();
            let end = text + usize::from(head[1]);
            if end > self.rest.end {
                return None;
            }
            self.rest.start = end;
            if head[0] == self.topic {
                let bytes = &mut bytes[..usize::from(head[1])];
                banks.read(Bank::History, text, bytes);
                let mut line = Line::new("");
                line.text(bytes);
                return Some(line);
            }
        }
    }
}
