//! FAME.TXT: the ten best victories.

use super::lines::Draft;
use super::players;
use crate::base::parse::{Allowed, bare, same, split_last};
use crate::base::text::Line;
use crate::machine::Platform;
use crate::rules::Name;
use crate::say;

const PATH: &[u8] = b"FAME.TXT";
const HEADING: &str = "name, points, turns, lords, size, difficulty, seed";
/// A spreadsheet may save with any of these.
const SEPARATORS: &[u8] = b",;\t";

/// What the columns after the name allow.
const COLUMNS: [Allowed; 6] = [
    Allowed::ANY,
    Allowed::Range(0, u16::MAX as u32),
    players::LORDS,
    Allowed::ONE_TO_FIVE,
    Allowed::ONE_TO_FIVE,
    Allowed::ANY,
];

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

impl Hall {
    /// Reads the file. The line tells of anything skipped.
    #[inline(never)]
    pub fn load(platform: &mut dyn Platform) -> (Hall, Option<Line>) {
        let mut hall = Hall::default();
        let notice = hall.read(platform).notice;
        (hall, notice)
    }

    /// Gives a feat its place, 0 for the best, if it earns one. The same victory, won again from
    /// a save, keeps the place that it has.
    #[inline(never)]
    pub fn insert(&mut self, feat: Feat) -> Option<usize> {
        let rank = self.feats.iter().position(|place| {
            place.is_none_or(|old| {
                old == feat || (feat.points, old.turns) > (old.points, feat.turns)
            })
        })?;
        let mut moving = Some(feat);
        for place in self.feats.iter_mut().skip(rank) {
            moving = core::mem::replace(place, moving);
            if moving == Some(feat) {
                break;
            }
        }
        Some(rank)
    }

    #[inline(never)]
    pub fn save(&self, platform: &mut dyn Platform) -> Result<(), Line> {
        let mut draft = Hall::default().read(platform);
        draft.add(HEADING.as_bytes());
        for feat in self.feats.iter().flatten() {
            let Feat { ref name, points, turns, lords, size, difficulty, seed } = *feat;
            let plain = split_last(name.as_bytes(), SEPARATORS).is_none();
            let mut line = say!(if plain { "{}" } else { "\"{}\"" }, name);
            for number in
                &[points, turns.into(), lords.into(), size.into(), difficulty.into(), seed]
            {
                line.then(", ").unsigned(*number);
            }
            draft.add(&line);
        }
        draft.write()
    }

    #[inline(never)]
    fn read<'a>(&mut self, platform: &'a mut dyn Platform) -> Draft<'a> {
        Draft::read(platform, PATH, &mut |line| {
            if let Some(feat) = parse(line)? {
                self.insert(feat);
            }
            Ok(())
        })
    }
}

/// Reads from the right, so that a quoted name may hold a comma. The heading and an empty row are `None`.
fn parse(mut line: &[u8]) -> Result<Option<Feat>, Line> {
    while let Some((rest, [])) = split_last(line, SEPARATORS) {
        line = rest;
    }
    let mut numbers = [0; COLUMNS.len()];
    let mut heading = HEADING.as_bytes();
    for (number, allowed) in numbers.iter_mut().zip(&COLUMNS).rev() {
        let (Some((rest, typed)), Some((before, column))) =
            (split_last(line, SEPARATORS), split_last(heading, SEPARATORS))
        else {
            return if line.is_empty() { Ok(None) } else { Err(say!("It needs {}.", HEADING)) };
        };
        if same(typed, b"seed") {
            return Ok(None);
        }
        *number = allowed.demand(column, typed)?;
        (line, heading) = (rest, before);
    }
    // Otherwise the 1 of 1,912 points would pass for the end of a name.
    if line.first() != Some(&b'"') && split_last(line, SEPARATORS).is_some() {
        return Err(say!("It has too many columns."));
    }
    let [points, turns, lords, size, difficulty, seed] = numbers;
    let (turns, lords, size, difficulty) =
        (turns as u16, lords as u8, size as u8, difficulty as u8);
    Ok(Some(Feat {
        name: players::parse_name(bare(line))?,
        points,
        turns,
        lords,
        size,
        difficulty,
        seed,
    }))
}
