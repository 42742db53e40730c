//! Making a new world of woods and ranges.

use super::noise::Noise;
use super::starts::settle;
use crate::rules::effects::context::Unobserved;
use crate::rules::effects::look::publish_standings;
use crate::rules::state::{Accounts, State};
use crate::rules::tables::{FIGURES, MIXES, START_DUCATS};
use crate::rules::terms::{Dice, Grid, MAX_WIDTH, Setup, Terrain, stir};
use crate::rules::turn::begin_turn;

/// Marks a mountain while the other bytes of the map hold heights.
const PEAK: u8 = u8::MAX;

/// The shares of the work, in percent, that are done when each stage of it ends.
const RANGES_DONE: u8 = 40;
const PEAKS_DONE: u8 = 44;
const WOODS_DONE: u8 = 68;
const TERRAIN_DONE: u8 = 72;
const TOTALS_DONE: u8 = 76;

/// Starts a game on a new world, and tells `progress` the percentage that is made as it goes.
pub fn make_world(state: &mut State, setup: &Setup, progress: &mut dyn FnMut(u8)) {
    let mut dice = seat_lords(state, setup);
    let grid = Grid::of_size(setup.size);
    let (forest, mountain) = MIXES[setup.mix as usize];
    let span = setup.size + 1;
    let mut ranges = Relief::ranges(dice.roll(), span);
    let mut woods = Relief::woods(dice.roll(), span);
    state.map.rewrite(grid, &mut |bytes| {
        bytes.fill(0);
        let tree_line = ranges.raise(bytes, grid, mountain, &mut |rows| {
            progress(between(0, RANGES_DONE, rows, grid.height));
        });
        for byte in bytes.iter_mut() {
            *byte = if *byte < tree_line { PEAK } else { 0 };
        }
        progress(PEAKS_DONE);
        let edge = woods.raise(bytes, grid, forest, &mut |rows| {
            progress(between(PEAKS_DONE, WOODS_DONE, rows, grid.height));
        });
        for byte in bytes.iter_mut() {
            let terrain = match *byte {
                PEAK => Terrain::Mountain,
                height if height < edge => Terrain::Forest,
                _ => Terrain::Clear,
            };
            *byte = terrain as u8;
        }
        progress(TERRAIN_DONE);
    });
    progress(TOTALS_DONE);
    settle(state, &mut dice, &mut |done, of| progress(between(TOTALS_DONE, 100, done, of)));
    state.next_seed = dice.roll();
    publish_standings(state);
    begin_turn(state, &mut Unobserved);
}

/// The percentage that lies so far from one to another.
fn between(from: u8, to: u8, done: u8, of: u8) -> u8 {
    from + (u16::from(to - from) * u16::from(done) / u16::from(of)) as u8
}

/// Empties the game and seats the lords. The map is left for the caller to write.
pub fn seat_lords(state: &mut State, setup: &Setup) -> Dice {
    state.wipe();
    state.setup = *setup;
    state.living = state.seated();
    let mut dice = Dice::new(setup.seed);
    let mut lots = [0, 1, 2, 3, 4, 5];
    dice.shuffle(&mut lots);
    for lord in state.living {
        let estate = &mut state.estates[lord];
        estate.accounts = Accounts::opening(START_DUCATS);
        estate.lot = lots[lord];
        estate.figures = if setup.figures { FIGURES[usize::from(setup.size - 1)] } else { 0 };
    }
    dice
}

/// Heights, of which the lowest become one terrain.
struct Relief {
    broad: Noise,
    fine: Noise,
    /// With gaps, the heights are folded about their middle, so that the lowest run in lines as
    /// ranges do. The gaps break those lines, so that they do not fence the land in.
    gaps: Option<Noise>,
}

impl Relief {
    /// `span` is the world's width in twenties.
    fn ranges(seed: u32, span: u8) -> Relief {
        Relief {
            broad: Noise::new(seed, 2 * span, span + 1),
            fine: Noise::new(!seed, 7 * span, 4 * span),
            gaps: Some(Noise::new(stir(seed), 2 * span, span + 1)),
        }
    }

    fn woods(seed: u32, span: u8) -> Relief {
        Relief {
            broad: Noise::new(seed, 3 * span, 2 * span),
            fine: Noise::new(!seed, 7 * span, 4 * span),
            gaps: None,
        }
    }

    fn row(&mut self, heights: &mut [u8; MAX_WIDTH], grid: Grid, y: u8) {
        let width = usize::from(grid.width).min(MAX_WIDTH);
        let mut fine = [0; MAX_WIDTH];
        self.broad.row(heights, grid, y);
        self.fine.row(&mut fine, grid, y);
        let Some(noise) = &mut self.gaps else {
            for x in 0..width {
                heights[x] = ((3 * u16::from(heights[x]) + u16::from(fine[x])) / 4) as u8;
            }
            return;
        };
        let mut gaps = [0; MAX_WIDTH];
        noise.row(&mut gaps, grid, y);
        for x in 0..width {
            let eighths = 7 * u16::from(heights[x]) + u16::from(fine[x]);
            let folded = eighths.abs_diff(8 * 128) / 4;
            heights[x] = (folded + u16::from(gaps[x] / 2)).min(u8::MAX.into()) as u8;
        }
    }

    /// Writes heights over all but the peaks, and returns the one below which `percent` lie.
    fn raise(&mut self, bytes: &mut [u8], grid: Grid, percent: u8, done: &mut dyn FnMut(u8)) -> u8 {
        let width = usize::from(grid.width);
        let mut counts = [0u16; 256];
        let mut heights = [0; MAX_WIDTH];
        for (y, row) in (0..grid.height).zip(bytes.chunks_exact_mut(width)) {
            self.row(&mut heights, grid, y);
            for x in 0..row.len().min(MAX_WIDTH) {
                if row[x] != PEAK {
                    row[x] = heights[x].min(PEAK - 1);
                    counts[usize::from(row[x])] += 1;
                }
            }
            done(y + 1);
        }
        let wanted = (grid.area() as u32 * u32::from(percent) / 100) as u16;
        let mut below = 0;
        for (height, count) in (0..=u8::MAX).zip(counts.iter()) {
            below += count;
            if below > wanted {
                return height;
            }
        }
        PEAK
    }
}
