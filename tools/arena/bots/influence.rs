//! The maps that a planner steers by: what each square is worth, and where to head for more.

use crate::bots::board::{Board, Cell};
use crate::bots::character::{Character, Leaning::*};
use crate::bots::outlook::progress;
use fire_and_sword::rules::{Kind, Lord, MAX_LORDS, Terrain, Tile, View};

/// A rival is alarming from this share of the winning fief on.
const ALARMING: f32 = 0.7;
/// The squares that one commoner takes in a turn, by which unseen ones are counted.
const TRAIL: f32 = 4.0;
/// Pieces within this many squares of each other work the same country.
const COUNTRY: usize = 4;
const COUNTRY_AREA: f32 = ((2 * COUNTRY + 1) * (2 * COUNTRY + 1)) as f32;
/// Where there is less vacant land than this, a noble does not look for more.
const SCRAPS: usize = 30;

pub struct Influence {
    /// What holding each square is worth, or would be.
    pub worth: Vec<f32>,
    /// How good a place each square is for a commoner to start from.
    pub work: Vec<f32>,
    /// The same for a noble, who takes only vacant land.
    pub wilds: Vec<f32>,
    /// About how many rival pieces are in the country around each square.
    pub presence: Vec<f32>,
    /// The chance of being attacked, for a piece that ends its move here.
    pub danger: Vec<f32>,
    /// The chance of being shot, for a piece that steps here.
    pub arrows: Vec<f32>,
    pub vacant: usize,
}

impl Influence {
    pub fn chart(
        view: &View,
        board: &Board,
        tiles_before: &[Tile],
        character: &Character,
    ) -> Influence {
        let presence = presence(board, tiles_before);
        let worth = worth(view, board, &presence, character);
        let mut friends = vec![0.0; board.tiles.len()];
        for piece in view.pieces() {
            friends[board.cell(piece.square)] = COUNTRY_AREA * character.hundredths(Crowd) / 4.0;
        }
        let crowd = board.blur(&friends, COUNTRY);
        let slope = character.hundredths(Slope) / 10.0;
        let prospects = |takes_rivals: bool| {
            let rate = |cell: Cell| {
                let is_wanted = board.is_vacant(cell) || (takes_rivals && board.is_rivals(cell));
                if is_wanted && !board.is_urban(cell) {
                    worth[cell] / f32::from(board.costs[cell])
                } else {
                    0.0
                }
            };
            let rates: Vec<f32> = (0..worth.len()).map(rate).collect();
            let mut map = board.blur(&rates, 2);
            for (value, crowd) in map.iter_mut().zip(&crowd) {
                // Bare country is sunk, so that the slope toward better never levels out.
                *value = if *value < 0.05 { -100.0 } else { *value / (1.0 + crowd) };
            }
            board.spread(&mut map, slope);
            map
        };
        let vacant = board.tiles.iter().filter(|tile| tile.is_vacant()).count();
        let work = prospects(true);
        let mut wilds = vec![0.0; work.len()];
        if vacant > SCRAPS {
            wilds = prospects(false);
            wilds.iter_mut().for_each(|value| *value = value.max(-0.5));
        }
        let danger = danger(board, &presence);
        Influence { worth, work, wilds, presence, danger, arrows: arrows(board), vacant }
    }
}

/// Counts the rivals in sight, and those whose fresh trails give them away.
fn presence(board: &Board, tiles_before: &[Tile]) -> Vec<f32> {
    let mut pieces = vec![0.0; board.tiles.len()];
    for (cell, before) in tiles_before.iter().enumerate() {
        let now = board.tiles[cell];
        if *before != now && board.is_rivals(cell) && before.owner() != now.owner() {
            pieces[cell] = COUNTRY_AREA / TRAIL / 2.0;
        }
    }
    for foe in &board.foes {
        pieces[board.cell(foe.seen.square)] += COUNTRY_AREA / 2.0;
    }
    board.blur(&pieces, COUNTRY)
}

fn worth(view: &View, board: &Board, presence: &[f32], character: &Character) -> Vec<f32> {
    let others = f32::from(view.living().len().max(2) - 1);
    let of_lord: [f32; MAX_LORDS] = Lord::ALL.map(|lord| {
        let is_ahead = view.fief(lord) > view.fief(board.lord);
        let nearness = (progress(view, lord) - ALARMING) / (1.0 - ALARMING);
        let alarm = if is_ahead { nearness.clamp(0.0, 1.0) } else { 0.0 };
        1.0 + character.hundredths(Spite) / others + alarm * character.hundredths(Alarm)
    });
    let of_tile: [f32; Tile::CODES] = std::array::from_fn(|code| {
        let tile = Tile::from_code(code as u8);
        match tile.terrain() {
            Terrain::Village | Terrain::Town | Terrain::Chateau => f32::from(character[Plunder]),
            terrain => {
                let rough = 1.0 + character.hundredths(Rough) * f32::from(terrain.entry() - 1);
                rough * tile.owner().map_or(1.0, |owner| of_lord[owner])
            }
        }
    });
    let shun = character.hundredths(Shun) / 4.0;
    let squares = board.tiles.iter().zip(presence);
    squares.map(|(tile, rivals)| of_tile[tile.code()] / (1.0 + shun * rivals)).collect()
}

fn arrows(board: &Board) -> Vec<f32> {
    let mut arrows = vec![0.0; board.tiles.len()];
    for foe in board.foes.iter().filter(|foe| foe.seen.kind == Kind::Archer) {
        // One that moves shoots less surely, over a wider stretch.
        let (radius, height) = if foe.is_still { (1, 0.3) } else { (2, 0.15) };
        board.stamp(&mut arrows, foe.seen.square, radius, height);
    }
    arrows
}

fn danger(board: &Board, presence: &[f32]) -> Vec<f32> {
    /// The chance of running into a rival who is somewhere in the same country.
    const STUMBLE: f32 = 0.02;
    let mut danger: Vec<f32> = presence.iter().map(|rivals| STUMBLE * rivals).collect();
    for foe in &board.foes {
        let (radius, height) = match foe.seen.kind {
            Kind::Duke | Kind::Baron | Kind::Knight => (5, 0.2),
            Kind::Yeoman | Kind::Archer => (3, 0.15),
            Kind::Tower => (2, 0.3),
            Kind::Wizard => continue,
        };
        board.stamp(&mut danger, foe.seen.square, radius, height);
    }
    danger
}
