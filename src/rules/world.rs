//! Making a new world: woods, ranges and fair starts.

use super::dice::stir;
use super::tables::{FIGURES, MIXES, START_DUCATS, START_RADIUS};
use super::{Accounts, Dice, Game, Grid, Kind, MAX_LORDS, MAX_WIDTH, Setup, Square, Terrain};

/// Marks a mountain while the other bytes of the map hold heights.
const PEAK: u8 = u8::MAX;
/// Sites are compared, and evened, this far around each start.
const HOMELAND: u8 = 5;

/// Adds one row of smooth noise that wraps, on a lattice of so many cells across and down.
#[inline(never)]
fn add_noise(row: &mut [u32], grid: Grid, y: u8, seed: u32, cells: (u32, u32), weight: u32) {
    let down = u32::from(y) * cells.1 * 256 / u32::from(grid.height);
    let blend = |from: u32, to: u32, part: u32| (from * (256 - part) + to * part) >> 8;
    let column = |x: u32| {
        let corner = |y: u32| stir(seed ^ (x % cells.0) << 8 ^ (y % cells.1) << 20) & 255;
        blend(corner(down >> 8), corner((down >> 8) + 1), down & 255)
    };
    let stride = (cells.0 << 16) / u32::from(grid.width);
    let (mut across, mut cell, mut west, mut east) = (0, 0, column(0), column(1));
    for height in row {
        if across >> 16 > cell {
            cell += 1;
            (west, east) = (east, column(cell + 1));
        }
        *height += blend(west, east, across >> 8 & 255) * weight;
        across += stride;
    }
}

impl Game {
    /// Starts a game on a new world. The same set-up gives the same world.
    pub fn begin(&mut self, setup: &Setup) {
        let mut dice = self.prepare(setup);
        let (forest, mountain) = MIXES[setup.mix as usize];
        let tree_line = self.raise(dice.roll(), mountain, true);
        let area = self.map.grid.area();
        for byte in self.map.bytes.iter_mut().take(area) {
            *byte = if *byte < tree_line { PEAK } else { 0 };
        }
        let edge = self.raise(dice.roll(), forest, false);
        for byte in self.map.bytes.iter_mut().take(area) {
            *byte = match *byte {
                PEAK => Terrain::Mountain,
                height if height < edge => Terrain::Forest,
                _ => Terrain::Clear,
            } as u8;
        }
        self.map.recount();
        self.settle(&mut dice);
        self.luck = dice.roll();
        self.publish_standings();
        self.begin_turn();
    }

    /// Empties the game and seats the lords.
    pub(super) fn prepare(&mut self, setup: &Setup) -> Dice {
        self.wipe();
        self.setup = *setup;
        self.map.grid = Grid::of_size(setup.size);
        self.living = self.seated();
        let mut dice = Dice::new(setup.seed);
        let mut lots = [0, 1, 2, 3, 4, 5];
        dice.shuffle(&mut lots);
        for lord in self.living {
            let estate = &mut self.estates[lord];
            (estate.accounts, estate.lot) = (Accounts::opening(START_DUCATS), lots[lord]);
            estate.figures = if setup.figures { FIGURES[usize::from(setup.size - 1)] } else { 0 };
        }
        dice
    }

    /// Writes heights over all but the peaks, and returns the one below which `percent` lie.
    /// Folding the noise about its middle makes the lowest ground run in lines, as ranges do.
    fn raise(&mut self, seed: u32, percent: u8, folded: bool) -> u8 {
        let (grid, span) = (self.map.grid, u32::from(self.setup.size) + 1);
        let mut counts = [0u16; 256];
        let rows = self.map.bytes.chunks_exact_mut(usize::from(grid.width));
        for (y, bytes) in (0..grid.height).zip(rows) {
            let (mut row, mut gaps) = ([0; MAX_WIDTH], [0; MAX_WIDTH]);
            let width = bytes.len();
            let broad = if folded { (2 * span, span + 1) } else { (3 * span, 2 * span) };
            add_noise(&mut row[..width], grid, y, seed, broad, if folded { 7 } else { 6 });
            add_noise(
                &mut row[..width],
                grid,
                y,
                !seed,
                (7 * span, 4 * span),
                if folded { 1 } else { 2 },
            );
            if folded {
                add_noise(&mut gaps[..width], grid, y, stir(seed), (2 * span, span + 1), 1);
            }
            for ((byte, height), gap) in bytes.iter_mut().zip(&row).zip(&gaps) {
                if *byte != PEAK {
                    // The gaps break the ranges, so that they do not fence the land in.
                    let height =
                        if folded { height.abs_diff(1024) / 4 + gap / 2 } else { height / 8 };
                    *byte = height.min(254) as u8;
                    counts[usize::from(*byte)] += 1;
                }
            }
        }
        let mut wanted = (grid.area() * usize::from(percent) / 100) as i32;
        let enough = |&count: &u16| {
            wanted -= i32::from(count);
            wanted < 0
        };
        counts.iter().position(enough).map_or(PEAK, |height| height as u8)
    }

    /// The `nth` of the points that lie evenly on the wrapped map.
    #[inline(never)]
    fn lattice(&self, origin: Square, nth: u8) -> Square {
        let (grid, lords) = (self.map.grid, i32::from(self.setup.lords));
        let twist = [0, 1, 1, 2, 2, 3][usize::from(self.setup.lords - 1)];
        let dx = i32::from(nth) * i32::from(grid.width) / lords;
        grid.shift(origin, dx, i32::from(nth) * twist % lords * i32::from(grid.height) / lords)
    }

    /// How hard the going is around a site.
    #[inline(never)]
    fn roughness(&self, site: Square) -> u32 {
        let squares = self.map.grid.within(site, HOMELAND);
        squares.map(|square| u32::from(self.map.tile(square).terrain().entry())).sum()
    }

    /// The least and the most roughness among the sites.
    #[inline(never)]
    fn spread(&self, origin: Square) -> (u32, u32) {
        let sites = (0..self.setup.lords).map(|nth| self.roughness(self.lattice(origin, nth)));
        sites.fold((u32::MAX, 0), |(least, most), site| (least.min(site), most.max(site)))
    }

    fn settle(&mut self, dice: &mut Dice) {
        let grid = self.map.grid;
        let mut best = (u32::MAX, Square::default());
        for _ in 0..12 {
            let origin = grid.square(dice.below(grid.area() as u32) as usize);
            let (least, most) = self.spread(origin);
            if most - least < best.0 {
                best = (most - least, origin);
            }
        }
        let mut sites: [u8; MAX_LORDS] = [0, 1, 2, 3, 4, 5];
        dice.shuffle(&mut sites[..usize::from(self.setup.lords)]);
        for lord in self.living {
            let start = self.lattice(best.1, sites[lord]);
            self.estates[lord].start = start;
            for square in grid.within(start, START_RADIUS) {
                let mut tile = self.map.tile(square).with_owner(Some(lord));
                if tile.terrain() == Terrain::Mountain || grid.distance(start, square) <= 1 {
                    tile = tile.with_terrain(Terrain::Clear);
                }
                self.map.set(square, tile);
            }
            self.enlist(lord, Kind::Baron, start);
        }
        // Clearings grow around the rougher sites until all are alike.
        let (least, _) = self.spread(best.1);
        for lord in self.living {
            let start = self.estates[lord].start;
            let mut excess = self.roughness(start).saturating_sub(least);
            for radius in START_RADIUS..=HOMELAND {
                for square in grid.within(start, radius) {
                    let tile = self.map.tile(square);
                    if let Some(rest) = excess.checked_sub(u32::from(tile.terrain().entry() - 1)) {
                        excess = rest;
                        self.map.set(square, tile.with_terrain(Terrain::Clear));
                    }
                }
            }
        }
    }
}
