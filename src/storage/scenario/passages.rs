//! A scenario's passages and words as they are read, and the room that is left for them.

use super::clauses;
use super::mistake::{Slip, need};
use super::scanner::Scanner;
use super::words::{self, Topic};
use crate::base::text::{KEY_MARK, Line};
use crate::machine::{Banks, COLUMNS};
use crate::rules::{Clause, Link, Plot, Setup};

const LONGEST_TITLE: usize = 40;
/// What a clause takes in a save, at most.
const CLAUSE_BYTES: u16 = 13;

/// The words that begin their statements, each list in the order of the table after it.
pub const TEXTS: &str = "title brief goal say task";
pub const TEXT: [Text; 5] = [Text::Title, Text::Brief, Text::Goal, Text::Say, Text::Task];
pub const OPENINGS: &str = "win lose when whenever lesson";
pub const OPENING: [Link; 5] = [Link::Win, Link::Lose, Link::When, Link::Whenever, Link::Lesson];

#[derive(Clone, Copy, PartialEq)]
pub enum Text {
    Title,
    Brief,
    Goal,
    Say,
    Task,
}

/// The last passage that was opened.
#[derive(Clone, Copy)]
struct Passage {
    link: Link,
    topic: Topic,
    lines: u8,
}

#[derive(Default)]
pub struct Passages {
    last: Option<Passage>,
    /// The bytes of the words, and of those and the clauses together.
    pub words: u16,
    bytes: u16,
    /// The size of the world, or 0 until that is known.
    pub size: u8,
    /// Whether the scenario has its own words for what the player is to do.
    has_goal: bool,
}

impl Passages {
    /// What opened the passage that is being read, unless the first is yet to come.
    pub fn open_link(&self) -> Option<Link> {
        self.last.map(|passage| passage.link)
    }

    /// Counts so many more bytes against the room that a save has for them.
    pub fn spend(&mut self, scanner: &mut Scanner, bytes: u16) -> Result<(), Slip> {
        let room = words::room(self.size);
        self.bytes += bytes;
        need(self.bytes <= room, scanner.past(room.into(), Slip::ManyWords))
    }

    pub fn push(
        &mut self,
        plot: &mut Plot,
        scanner: &mut Scanner,
        clause: &Clause,
    ) -> Result<(), Slip> {
        self.spend(scanner, CLAUSE_BYTES)?;
        need(plot.push(clause), scanner.past(Plot::ROOM, Slip::ManyClauses))
    }

    /// Reads the tests that open a passage.
    pub fn open(
        &mut self,
        banks: &mut Banks,
        plot: &mut Plot,
        setup: &Setup,
        scanner: &mut Scanner,
        mut link: Link,
    ) -> Result<(), Slip> {
        self.last = Some(Passage { link, topic: plot.clauses().len() as Topic, lines: 0 });
        // With no words for his goal and no lessons, the player is shown the scenario's own line.
        self.has_goal |= link == Link::Lesson;
        if !self.has_goal && matches!(link, Link::Win | Link::Lose) {
            let whole = scanner.whole();
            self.add_words(banks, scanner, words::GOAL, whole)?;
        }
        scanner.eat("if until");
        loop {
            let clause = &mut Clause { link, ..Clause::BLANK };
            clauses::test(scanner, setup, clause)?;
            self.push(plot, scanner, clause)?;
            link = match scanner.take("and or") {
                Some(0) => Link::And,
                Some(_) => Link::Or,
                None => return Ok(()),
            };
        }
    }

    /// Reads the rest of a line as words.
    pub fn text(
        &mut self,
        banks: &mut Banks,
        scanner: &mut Scanner,
        text: Text,
    ) -> Result<(), Slip> {
        let topic = match text {
            Text::Title => words::TITLE,
            Text::Brief => words::BRIEFING,
            Text::Goal => words::GOAL,
            Text::Say | Text::Task => {
                let passage = self.last.as_mut().ok_or(Slip::OutsidePassage)?;
                passage.lines = passage.lines.saturating_add(1);
                let Passage { link, topic, lines } = *passage;
                if link == Link::Lesson {
                    let line = lesson_line(scanner.rest(), text);
                    need(lines <= words::LESSON_LINES && fits_a_row(&line), Slip::LongLesson)?;
                    return self.add_words(banks, scanner, topic, &line);
                }
                topic
            }
        };
        self.has_goal |= text == Text::Goal;
        let typed = scanner.rest();
        let longest = match text {
            Text::Title => LONGEST_TITLE,
            Text::Goal => words::WIDTH,
            Text::Brief | Text::Say | Text::Task => usize::MAX,
        };
        need(typed.len() <= longest, scanner.past(longest, Slip::LongText))?;
        self.add_words(banks, scanner, topic, typed)
    }

    fn add_words(
        &mut self,
        banks: &mut Banks,
        scanner: &mut Scanner,
        topic: Topic,
        text: &[u8],
    ) -> Result<(), Slip> {
        self.spend(scanner, words::bytes_for(text))?;
        words::add(banks, &mut self.words, topic, text);
        Ok(())
    }
}

fn fits_a_row(line: &[u8]) -> bool {
    line.iter().filter(|&&byte| !matches!(byte, KEY_MARK | words::TASK_MARK)).count() < COLUMNS
}

/// In a lesson alone, backticks mark a key.
fn lesson_line(typed: &[u8], text: Text) -> Line {
    let mut line = Line::new("");
    if text == Text::Task {
        line.push(words::TASK_MARK);
    }
    for &byte in typed {
        line.push(if byte == b'`' { KEY_MARK } else { byte });
    }
    line
}
