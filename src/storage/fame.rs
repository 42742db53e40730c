//! FAME.TXT: the ten best victories.

use super::lines::Draft;
use super::players;
use crate::base::parse::{Allowed, bare, same, split_last};
use crate::base::text::Line;
use crate::machine::Disk;
use crate::rules::Name;
use crate::say;

const PATH: &[u8] = b"FAME.TXT";
const HEADING: &str = "name, points, turns, lords, size, difficulty, seed";
/// A spreadsheet may save with any of these.
const SEPARATORS: &[u8] = b",;\t";

struct Column {
    title: &'static str,
    allowed: Allowed,
}

/// In the order that the game writes them. The first holds text.
const COLUMNS: [Column; 7] = [
    Column { title: "name", allowed: Allowed::ANY },
    Column { title: "points", allowed: Allowed::ANY },
    Column { title: "turns", allowed: Allowed::Range(0, u16::MAX as u32) },
    Column { title: "lords", allowed: players::LORDS },
    Column { title: "size", allowed: Allowed::ONE_TO_FIVE },
    Column { title: "difficulty", allowed: Allowed::ONE_TO_FIVE },
    Column { title: "seed", allowed: Allowed::ANY },
];
const NAME: usize = 0;

/// For each cell of a row, from the left, its place in [`COLUMNS`].
type Order = [usize; COLUMNS.len()];
const USUAL_ORDER: Order = [0, 1, 2, 3, 4, 5, 6];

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
    /// Reads the file. The line tells of anything skipped.
    pub(crate) fn read(disk: &mut Disk) -> (Hall, Option<Line>) {
        let mut hall = Hall::default();
        let notice = hall.take_file(disk).notice;
        (hall, notice)
    }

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

    pub(crate) fn write(&self, disk: &mut Disk) -> Result<(), Line> {
        let mut draft = Hall::default().take_file(disk);
        draft.add(disk, HEADING.as_bytes());
        for feat in self.feats.iter().flatten() {
            draft.add(disk, &feat.line());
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
                self.insert(parse_row(line, order)?);
            }
            Ok(())
        })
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
    let mut order = USUAL_ORDER;
    let mut cells = line.split(is_separator);
    let mut seen = [false; COLUMNS.len()];
    for column in &mut order {
        *column = column_titled(cells.next()?).unwrap_or(*column);
        if core::mem::replace(&mut seen[*column], true) {
            return None;
        }
    }
    cells.next().is_none().then_some(order)
}

/// Takes the numbers from both ends, and what is left is the name. So it may hold a comma.
fn parse_row(mut line: &[u8], order: &Order) -> Result<Feat, Line> {
    let lacking = || say!("It needs {}.", HEADING);
    let mut numbers = [0; COLUMNS.len()];
    let mut take = |at: usize, typed: &[u8]| {
        let Column { title, allowed } = COLUMNS[at];
        allowed.demand(title.as_bytes(), typed).map(|number| numbers[at] = number)
    };
    for &column in order.iter().rev().take_while(|&&column| column != NAME) {
        let (rest, typed) = split_last(line, SEPARATORS).ok_or_else(lacking)?;
        take(column, typed)?;
        line = rest;
    }
    for &column in order.iter().take_while(|&&column| column != NAME) {
        let end = line.iter().position(is_separator).ok_or_else(lacking)?;
        take(column, bare(&line[..end]))?;
        line = &line[end + 1..];
    }
    // Otherwise the 1 of 1,912 points would pass for the end of a name.
    if line.trim_ascii_start().first() != Some(&b'"') && line.iter().any(is_separator) {
        return Err(say!("It has too many columns."));
    }
    let [_, points, turns, lords, size, difficulty, seed] = numbers;
    Ok(Feat {
        name: players::parse_name(bare(line))?,
        points,
        turns: turns as u16,
        lords: lords as u8,
        size: size as u8,
        difficulty: difficulty as u8,
        seed,
    })
}
