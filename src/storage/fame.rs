//! FAME.TXT: the ten best victories.

use super::lines::Draft;
use super::players;
use crate::base::parse::{Allowed, bare, same, split_last};
use crate::base::text::Line;
use crate::machine::Disk;
use crate::rules::{Level, Name, Origin, Skill, View};
use crate::say;

const PATH: &[u8] = b"FAME.TXT";
const HEADING: &str = "name, points, turns, lords, size, difficulty, seed";
/// The columns that the first release lacked. A file may be without them.
const TERMS_HEADING: &str = ", skill, level, rules";
/// A spreadsheet may save with any of these.
const SEPARATORS: &[u8] = b",;\t";

struct Column {
    title: &'static str,
    allowed: Allowed,
}

/// In the order that the game writes them. The first holds text.
const COLUMNS: [Column; 10] = [
    Column { title: "name", allowed: Allowed::ANY },
    Column { title: "points", allowed: Allowed::ANY },
    Column { title: "turns", allowed: Allowed::Range(0, u16::MAX as u32) },
    Column { title: "lords", allowed: players::LORDS },
    Column { title: "size", allowed: Allowed::ONE_TO_FIVE },
    Column { title: "difficulty", allowed: Allowed::ONE_TO_FIVE },
    Column { title: "seed", allowed: Allowed::ANY },
    Column { title: "skill", allowed: Allowed::Words(&SKILLS) },
    Column { title: "level", allowed: Allowed::Words(&LEVELS) },
    Column { title: "rules", allowed: Allowed::Words(&RULES) },
];
const NAME: usize = 0;
/// How many columns a feat has without its terms.
const OF_A_FEAT: usize = 7;

/// Each begins with the word for what was not recorded.
const SKILLS: [&str; 4] = ["-", Skill::NAMES[0], Skill::NAMES[1], Skill::NAMES[2]];
const LEVELS: [&str; 4] = ["-", Level::NAMES[0], Level::NAMES[1], Level::NAMES[2]];
const RULES: [&str; 6] = ["-", "1985", "homage", "figures", "both", "day"];

/// For each cell of a row, from the left, its place in [`COLUMNS`].
#[derive(Clone, Copy)]
struct Order {
    columns: [u8; COLUMNS.len()],
    count: usize,
}
const USUAL_ORDER: Order = Order { columns: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9], count: COLUMNS.len() };

/// One victory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Feat {
    pub name: Name,
    pub points: u32,
    pub turns: u16,
    pub lords: u8,
    pub size: u8,
    pub difficulty: u8,
    pub seed: u32,
}

/// The best feats: by points, then by fewer turns, then by age.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hall {
    /// The best first, and the empty places last.
    pub feats: [Option<Feat>; 10],
}

/// What a victory was won against, as places in the lists of words above.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Terms {
    skill: u8,
    level: u8,
    rules: u8,
}

/// The hall with the terms of each of its feats, for which [`Feat`] has no room.
#[derive(Default)]
pub struct Roll {
    pub hall: Hall,
    pub terms: [Terms; 10],
}

impl Terms {
    pub fn of(view: &View, level: Level) -> Terms {
        let setup = view.setup();
        let has_computer = view.seated().any(|lord| !setup.seats[lord].human);
        let rules = match view.plot().origin {
            Origin::Day => RULES.len() as u8 - 1,
            _ => 1 + u8::from(view.homage()) + 2 * u8::from(setup.figures),
        };
        Terms {
            skill: if has_computer { setup.skill as u8 + 1 } else { 0 },
            level: level as u8 + 1,
            rules,
        }
    }

    /// The rivals' skill, the winner's level and the rules.
    pub fn words(self) -> [&'static str; 3] {
        [
            SKILLS[usize::from(self.skill)],
            LEVELS[usize::from(self.level)],
            RULES[usize::from(self.rules)],
        ]
    }
}

impl Feat {
    fn beats(&self, other: &Feat) -> bool {
        self.points > other.points || self.points == other.points && self.turns < other.turns
    }

    fn line(&self) -> Line {
        let Feat { ref name, points, turns, lords, size, difficulty, seed } = *self;
        let needs_quotes = name.as_bytes().iter().any(is_separator);
        let mut line = say!(if needs_quotes { "\"{}\"" } else { "{}" }, name);
        for number in [points, turns.into(), lords.into(), size.into(), difficulty.into(), seed] {
            line.then(", ").unsigned(number);
        }
        line
    }
}

impl Hall {
    /// Gives a feat its rank, 0 for the best, if it earns one. The same victory, won again from
    /// a save, keeps the rank that it has.
    pub fn insert(&mut self, feat: Feat) -> Option<usize> {
        let gives_way = |old: &Option<Feat>| old.is_none_or(|old| old == feat || feat.beats(&old));
        let rank = self.feats.iter().position(gives_way)?;
        if self.feats[rank] != Some(feat) {
            let last = self.feats.len() - 1;
            self.feats.copy_within(rank..last, rank + 1);
            self.feats[rank] = Some(feat);
        }
        Some(rank)
    }
}

impl Roll {
    /// Reads the file. The line tells of anything skipped.
    pub(crate) fn read(disk: &mut Disk) -> (Roll, Option<Line>) {
        let mut roll = Roll::default();
        let notice = roll.take_file(disk).notice;
        (roll, notice)
    }

    pub fn rank_of(&self, feat: &Feat) -> Option<usize> {
        self.hall.feats.iter().position(|old| old.as_ref() == Some(feat))
    }

    /// As [`Hall::insert`].
    pub fn insert(&mut self, feat: Feat, terms: Terms) -> Option<usize> {
        let is_known = self.rank_of(&feat).is_some();
        let rank = self.hall.insert(feat)?;
        if !is_known {
            let last = self.terms.len() - 1;
            self.terms.copy_within(rank..last, rank + 1);
            self.terms[rank] = terms;
        }
        Some(rank)
    }

    pub(crate) fn write(&self, disk: &mut Disk) -> Result<(), Line> {
        let mut draft = Roll::default().take_file(disk);
        let has_terms = self.terms.iter().any(|terms| *terms != Terms::default());
        draft.add(disk, say!(HEADING).then(if has_terms { TERMS_HEADING } else { "" }));
        for (feat, terms) in self.hall.feats.iter().zip(&self.terms) {
            let Some(feat) = feat else { continue };
            let mut line = feat.line();
            if has_terms {
                for word in terms.words() {
                    line.then(", ").then(word);
                }
            }
            draft.add(disk, &line);
        }
        draft.write(disk)
    }

    fn take_file(&mut self, disk: &mut Disk) -> Draft {
        // None under a heading that was refused, as the rows there would be misread.
        let mut order = Some(USUAL_ORDER);
        Draft::read(disk, PATH, &mut |mut line| {
            while let Some((rest, [])) = split_last(line, SEPARATORS) {
                line = rest;
            }
            if line.is_empty() {
                return Ok(());
            }
            let is_heading = is_heading(line);
            if is_heading {
                order = parse_heading(line);
            }
            let order = order
                .as_ref()
                .ok_or_else(|| say!("The heading must be {}, in any order.", HEADING))?;
            if !is_heading {
                let (feat, terms) = parse_row(line, order.for_row(line))?;
                self.insert(feat, terms);
            }
            Ok(())
        })
    }
}

impl Order {
    /// The columns of one row. It may stop at the seed, if only terms come after that.
    fn for_row(&self, line: &[u8]) -> &[u8] {
        let (of_feat, rest) = self.columns.split_at(OF_A_FEAT);
        let may_stop = rest.iter().all(|&column| usize::from(column) >= OF_A_FEAT);
        let cells = line.split(is_separator).count();
        let last = split_last(line, SEPARATORS).map_or(line, |(_, last)| last);
        let is_rules = |&word: &&str| same(last, word.as_bytes());
        let stops =
            cells < self.count || Allowed::ANY.read(last).is_some() && !RULES.iter().any(is_rules);
        if may_stop && stops { of_feat } else { &self.columns[..self.count] }
    }
}

fn is_separator(byte: &u8) -> bool {
    SEPARATORS.iter().any(|separator| separator == byte)
}

fn column_titled(cell: &[u8]) -> Option<usize> {
    COLUMNS.iter().position(|column| same(bare(cell), column.title.as_bytes()))
}

/// A heading has several cells, of which one is a title, and no number.
fn is_heading(line: &[u8]) -> bool {
    let mut cells = line.split(is_separator);
    cells.clone().count() > 1
        && cells.clone().any(|cell| column_titled(cell).is_some())
        && cells.all(|cell| Allowed::ANY.read(bare(cell)).is_none())
}

/// A title that is not known stands for the column that is usually in its place.
fn parse_heading(line: &[u8]) -> Option<Order> {
    let mut order = Order { count: 0, ..USUAL_ORDER };
    let mut seen = [false; COLUMNS.len()];
    // Where there is no room for the terms, "level" is somebody's word for the difficulty.
    let has_terms = line.split(is_separator).count() > OF_A_FEAT;
    for cell in line.split(is_separator) {
        let is_of_a_feat = order.count < OF_A_FEAT;
        let titled = column_titled(cell).filter(|&column| has_terms || column < OF_A_FEAT);
        let column = titled.or(is_of_a_feat.then_some(order.count))?;
        if core::mem::replace(&mut seen[column], true) {
            return None;
        }
        order.columns[order.count] = column as u8;
        order.count += 1;
    }
    (!seen[..OF_A_FEAT].contains(&false)).then_some(order)
}

/// Takes the numbers from both ends, and what is left is the name. So it may hold a comma.
fn parse_row(mut line: &[u8], order: &[u8]) -> Result<(Feat, Terms), Line> {
    let lacking = || say!("It needs {}.", HEADING);
    let mut numbers = [0; COLUMNS.len()];
    let mut take = |at: usize, typed: &[u8]| {
        let Column { title, allowed } = COLUMNS[at];
        allowed.demand(title.as_bytes(), typed).map(|number| numbers[at] = number)
    };
    for &column in order.iter().rev().take_while(|&&column| usize::from(column) != NAME) {
        let (rest, typed) = split_last(line, SEPARATORS).ok_or_else(lacking)?;
        take(column.into(), typed)?;
        line = rest;
    }
    for &column in order.iter().take_while(|&&column| usize::from(column) != NAME) {
        let end = line.iter().position(is_separator).ok_or_else(lacking)?;
        take(column.into(), bare(&line[..end]))?;
        line = &line[end + 1..];
    }
    // Otherwise the 1 of 1,912 points would pass for the end of a name.
    if line.trim_ascii_start().first() != Some(&b'"') && line.iter().any(is_separator) {
        return Err(say!("It has too many columns."));
    }
    let [_, points, turns, lords, size, difficulty, seed, skill, level, rules] = numbers;
    let feat = Feat {
        name: players::parse_name(bare(line))?,
        points,
        turns: turns as u16,
        lords: lords as u8,
        size: size as u8,
        difficulty: difficulty as u8,
        seed,
    };
    Ok((feat, Terms { skill: skill as u8, level: level as u8, rules: rules as u8 }))
}
