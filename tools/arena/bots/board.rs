//! A turn's view of the map, laid out in arrays for searching.

use fire_and_sword::rules::{Grid, Lord, Lords, Seen, Square, Tile, View, tables};
use std::sync::OnceLock;

/// A square's place in the arrays.
pub type Cell = usize;

/// A rival's piece that is in sight.
#[derive(Clone, Copy)]
pub struct Foe {
    pub seen: Seen,
    /// Whether it stood here last turn too.
    pub is_still: bool,
}

/// What the searches ask of a square most often, worked out once.
#[derive(Clone, Copy)]
struct Ground {
    is_vacant: bool,
    is_rivals: bool,
    is_allys: bool,
    is_urban: bool,
}

pub struct Board {
    pub grid: Grid,
    pub lord: Lord,
    pub rivals: Lords,
    pub homage: bool,
    pub tiles: Vec<Tile>,
    /// The movement that entering takes, zones of control counted.
    pub costs: Vec<u8>,
    pub foes: Vec<Foe>,
    pub foe_at: Vec<Option<Foe>>,
    ground: Vec<Ground>,
    links: &'static [[u16; 8]],
}

/// The eight neighbours of every cell of a world size.
fn links(size: u8) -> &'static [[u16; 8]] {
    static LINKS: [OnceLock<Vec<[u16; 8]>>; 5] = [const { OnceLock::new() }; 5];
    let grid = Grid::of_size(size);
    let around = |cell| grid.around(grid.square(cell)).map(|square| grid.index(square) as u16);
    LINKS[usize::from(size - 1)].get_or_init(|| (0..grid.area()).map(around).collect())
}

impl Board {
    pub fn read(view: &View, lord: Lord, seen_before: &[Foe]) -> Board {
        let grid = view.grid();
        let tiles: Vec<Tile> = (0..grid.height).flat_map(|y| view.row(y)).collect();
        let (rivals, allies) = (view.rivals(lord), view.allies(lord));
        let kinds: [Tile; Tile::CODES] = std::array::from_fn(|code| Tile::from_code(code as u8));
        let entries = kinds.map(|tile| tile.terrain().entry());
        let grounds = kinds.map(|tile| Ground {
            is_vacant: tile.is_vacant(),
            is_rivals: tile.owner().is_some_and(|owner| rivals.has(owner)),
            is_allys: tile.owner().is_some_and(|owner| allies.has(owner)),
            is_urban: tile.terrain().is_urban(),
        });
        let mut board = Board {
            grid,
            lord,
            rivals,
            homage: view.homage(),
            costs: tiles.iter().map(|tile| entries[tile.code()]).collect(),
            ground: tiles.iter().map(|tile| grounds[tile.code()]).collect(),
            tiles,
            foes: Vec::new(),
            foe_at: vec![None; grid.area()],
            links: links(view.setup().size),
        };
        for seen in board.rivals.flat_map(|rival| view.seen(rival)) {
            let is_still = seen_before.iter().any(|foe| foe.seen == seen);
            board.add_foe(Foe { seen, is_still });
        }
        board
    }

    fn add_foe(&mut self, foe: Foe) {
        let cell = self.cell(foe.seen.square);
        self.foes.push(foe);
        self.foe_at[cell] = Some(foe);
        for next in self.around(cell) {
            let most = self.tiles[next].terrain().entry() + tables::MAX_HINDRANCE;
            self.costs[next] = most.min(self.costs[next] + 1);
        }
    }

    pub fn cell(&self, square: Square) -> Cell {
        self.grid.index(square)
    }

    /// In the order of `Direction::ALL`.
    pub fn around(&self, cell: Cell) -> [Cell; 8] {
        self.links[cell].map(usize::from)
    }

    pub fn is_rivals(&self, cell: Cell) -> bool {
        self.ground[cell].is_rivals
    }

    pub fn is_allys(&self, cell: Cell) -> bool {
        self.ground[cell].is_allys
    }

    pub fn is_vacant(&self, cell: Cell) -> bool {
        self.ground[cell].is_vacant
    }

    pub fn is_urban(&self, cell: Cell) -> bool {
        self.ground[cell].is_urban
    }

    /// Whether a rival's walls stand on it.
    pub fn is_walled(&self, cell: Cell) -> bool {
        self.is_urban(cell) && self.is_rivals(cell)
    }

    /// Adds a cone of influence to a map: `height` at the centre, and nothing beyond `radius`.
    pub fn stamp(&self, map: &mut [f32], centre: Square, radius: u8, height: f32) {
        let reach = i32::from(radius);
        let fall = height / f32::from(radius + 1);
        for dy in -reach..=reach {
            for dx in -reach..=reach {
                let cell = self.cell(self.grid.shift(centre, dx, dy));
                map[cell] += height - fall * dx.abs().max(dy.abs()) as f32;
            }
        }
    }

    /// The mean of a map within `radius` of each square.
    pub fn blur(&self, map: &[f32], radius: usize) -> Vec<f32> {
        let (width, height) = (usize::from(self.grid.width), usize::from(self.grid.height));
        let side = 2 * radius + 1;
        let mut blurred = vec![0.0; map.len()];
        // One row's column sums, with a margin on each side for the seam.
        let mut sums = vec![0.0; width + 2 * radius];
        for (y, row) in blurred.chunks_exact_mut(width).enumerate() {
            sums.fill(0.0);
            for dy in 0..side {
                let source = &map[(y + height + dy - radius) % height * width..][..width];
                add_to(&mut sums[radius..], source);
            }
            sums.copy_within(width..width + radius, 0);
            sums.copy_within(radius..2 * radius, width + radius);
            for dx in 0..side {
                add_to(row, &sums[dx..]);
            }
            for sum in row {
                *sum /= (side * side) as f32;
            }
        }
        blurred
    }

    /// Raises each square to the best that can be reached from it, less `slope` for each point of
    /// movement on the way.
    pub fn spread(&self, map: &mut [f32], slope: f32) {
        /// What a way through walls or an ally's land is reckoned to take.
        const DETOUR: f32 = 12.0;
        let toll = |cell: Cell| {
            let is_shut = self.is_allys(cell) || self.is_walled(cell);
            slope * if is_shut { DETOUR } else { f32::from(self.costs[cell]) }
        };
        let tolls: Vec<f32> = (0..map.len()).map(toll).collect();
        let width = usize::from(self.grid.width);
        let height = usize::from(self.grid.height);
        // Each sweep goes half round again, to carry values across the seam.
        let rows = (0..height + height / 2).map(|y| y % height);
        let downward = rows.clone().map(|y| (y, (y + height - 1) % height));
        let upward = rows.rev().map(|y| (y, (y + 1) % height));
        let mut offered = vec![0.0; width + 2];
        for (y, source) in downward.chain(upward) {
            for (x, offer) in offered[1..=width].iter_mut().enumerate() {
                *offer = map[source * width + x] - tolls[source * width + x];
            }
            offered[0] = offered[width];
            offered[width + 1] = offered[1];
            let row = &mut map[y * width..][..width];
            for (value, offers) in row.iter_mut().zip(offered.windows(3)) {
                *value = larger(larger(*value, offers[0]), larger(offers[1], offers[2]));
            }
            spread_along(row, &tolls[y * width..][..width]);
        }
    }
}

/// Quicker than `f32::max`, which must allow for NaN.
fn larger(one: f32, other: f32) -> f32 {
    if one > other { one } else { other }
}

fn add_to(sums: &mut [f32], values: &[f32]) {
    for (sum, value) in sums.iter_mut().zip(values) {
        *sum += value;
    }
}

/// Spreads values both ways along one row.
fn spread_along(row: &mut [f32], tolls: &[f32]) {
    let mut carried = row[row.len() - 1] - tolls[row.len() - 1];
    for (value, toll) in row.iter_mut().zip(tolls) {
        *value = larger(*value, carried);
        carried = *value - toll;
    }
    carried = row[0] - tolls[0];
    for (value, toll) in row.iter_mut().zip(tolls).rev() {
        *value = larger(*value, carried);
        carried = *value - toll;
    }
}
