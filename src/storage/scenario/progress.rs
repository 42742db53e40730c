//! CAMPAIGN.TXT: the fewest turns in which each chapter has been won.

use crate::base::parse::{Allowed, bare, begins, split_last};
use crate::base::text::Line;
use crate::machine::Disk;
use crate::say;
use crate::storage::atomic::Care;
use crate::storage::lines::Draft;

pub const CHAPTERS: u8 = 12;

const PATH: &[u8] = b"CAMPAIGN.TXT";
const HEADING: &[u8] = b"chapter, turns";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// From the first chapter on; 0 for one that has not been won.
    best: [u16; CHAPTERS as usize],
}

impl Progress {
    /// The line tells of anything that was skipped.
    pub fn read(disk: &mut Disk) -> (Progress, Option<Line>) {
        let mut progress = Progress::default();
        let notice = progress.take_file(disk).notice;
        (progress, notice)
    }

    /// Enters a victory in the file, and returns the best result before it.
    pub fn record(disk: &mut Disk, chapter: u8, turns: u16) -> Result<Option<u16>, Line> {
        disk.locked(PATH, |disk| {
            let mut progress = Progress::default();
            let mut draft = progress.take_file(disk);
            let before = progress.best(chapter);
            progress.note(chapter, turns);
            if progress.best(chapter) != before {
                draft.add(disk, HEADING);
                for chapter in 1..CHAPTERS + 1 {
                    if let Some(turns) = progress.best(chapter) {
                        draft.add(disk, &say!("{}, {}", chapter, turns));
                    }
                }
                draft.write_with(disk, Care { reads_back: true, ..Care::default() })?;
            }
            Ok(before)
        })
    }

    pub fn best(&self, chapter: u8) -> Option<u16> {
        self.best.get(usize::from(chapter).wrapping_sub(1)).copied().filter(|&turns| turns > 0)
    }

    fn note(&mut self, chapter: u8, turns: u16) {
        if let Some(best) = self.best.get_mut(usize::from(chapter).wrapping_sub(1))
            && (*best == 0 || turns < *best)
        {
            *best = turns;
        }
    }

    fn take_file(&mut self, disk: &mut Disk) -> Draft {
        Draft::read(disk, PATH, &mut |line| {
            let (chapter, turns) = split_last(line, b",;\t").unwrap_or((line, &[]));
            if !begins(bare(chapter), b"chapter") {
                let chapter =
                    Allowed::Range(1, CHAPTERS.into()).demand(b"chapter", bare(chapter))?;
                let turns = Allowed::Range(1, u16::MAX.into()).demand(b"turns", turns)?;
                self.note(chapter as u8, turns as u16);
            }
            Ok(())
        })
    }
}
