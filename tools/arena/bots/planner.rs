//! A planner's Seneschal's phase: read the map, chart it, spend, and walk every piece.

use crate::bots::board::{Board, Cell, Foe};
use crate::bots::character::{Character, Leaning::*};
use crate::bots::chase::give_chase;
use crate::bots::defence::Defence;
use crate::bots::errands::{burn_towns, set_fires};
use crate::bots::hand::Hand;
use crate::bots::influence::Influence;
use crate::bots::outlook::Outlook;
use crate::bots::purse::{Purse, hoard};
use crate::bots::siege::{Raid, strike_idle_towers};
use crate::bots::stratagems::{Stratagems, post_guides};
use crate::bots::walk::Walker;
use fire_and_sword::rules::{Command, Kind, Order, Tile};

/// The worth to a raider of one step toward the wall.
const HASTE: f32 = 2.0;

/// What a planner remembers from turn to turn.
#[derive(Default)]
pub struct Planner {
    tiles: Vec<Tile>,
    foes: Vec<Foe>,
    outlook: Outlook,
    hoard: i32,
}

impl Planner {
    pub fn give_orders(&mut self, hand: &mut Hand, character: &Character) {
        let board = Board::read(&hand.view(), hand.lord(), &self.foes);
        let influence = Influence::chart(&hand.view(), &board, &self.tiles, character);
        self.outlook.update(&hand.view(), hand.lord());
        self.hoard = hoard(hand, character, self.hoard);
        if hand.view().figures_left() > 0 {
            post_guides(hand);
        }
        burn_towns(hand, &board, character);
        strike_idle_towers(hand, &board);
        let raid = Raid::plan(hand, &board, character);
        if let Some(raid) = &raid {
            raid.raise_towers(hand, &board, character);
            raid.send_sappers(hand, &board, character);
        }
        let defence = Defence::plan(&board, character);
        defence.raise_walls(hand, &board);
        set_fires(hand, &board, character);
        let outlook = &self.outlook;
        Purse {
            board: &board,
            influence: &influence,
            character,
            outlook,
            is_besieged: defence.is_breached,
            reserve: self.hoard,
        }
        .spend(hand);
        march(hand, &board, &influence, character, raid.as_ref(), &defence);
        self.tiles = board.tiles;
        self.foes = board.foes;
    }
}

fn march(
    hand: &mut Hand,
    board: &Board,
    influence: &Influence,
    character: &Character,
    raid: Option<&Raid>,
    defence: &Defence,
) {
    let party = raid.map_or(Vec::new(), |raid| raid.party(hand, board, character));
    let relief = defence.relief(hand, board, character);
    let chasers = give_chase(hand, board, character);
    let mut pieces = hand.pieces(|_| true);
    let has_figures = hand.view().setup().figures;
    let mut stratagems = Stratagems { board, influence, character, landings: Vec::new() };
    pieces.retain(|piece| !matches!(piece.order, Order::Flank(_)));
    pieces.retain(|piece| !chasers.contains(&piece.square));
    // Nobles go last, as their recruits may hem them in.
    pieces.sort_by_key(|piece| piece.kind.is_noble());
    let mut walker = Walker::new(board, influence, character, &pieces);
    let pull = character.tenths(Pull);
    let forward = character.tenths(Forward);
    let hunt = character.tenths(Hunt);
    let Influence { work, wilds, presence, .. } = influence;
    for piece in pieces.into_iter().filter(|piece| !piece.is_being_built()) {
        if let Some(&(_, foe)) = relief.iter().find(|(square, _)| *square == piece.square) {
            let nearness =
                |cell: Cell| -f32::from(board.grid.distance(board.grid.square(cell), foe));
            let path = walker.choose(&piece, &|cell| HASTE * nearness(cell).min(-1.0));
            hand.give(Command::Move(piece.square, path));
            continue;
        }
        if has_figures && !party.contains(&piece.square) && stratagems.employ(hand, &piece) {
            continue;
        }
        let roaming = |cell: Cell| 2.0 * pull * wilds[cell] + forward * work[cell];
        let path = match (raid.filter(|_| party.contains(&piece.square)), piece.kind) {
            (Some(raid), _) => walker.choose(&piece, &|cell| HASTE * raid.approach[cell]),
            (None, Kind::Wizard) => {
                walker.choose(&piece, &|cell| 2.0 * presence[cell] + pull * work[cell])
            }
            (None, Kind::Knight) => {
                walker.choose(&piece, &|cell| roaming(cell) + hunt * presence[cell])
            }
            (None, Kind::Baron | Kind::Duke) => walker.choose(&piece, &roaming),
            (None, kind) => {
                let pull = pull * f32::from(kind.movement()) / f32::from(Kind::Yeoman.movement());
                let skirmish =
                    if kind == Kind::Archer { character.hundredths(Skirmish) } else { 0.0 };
                walker.choose(&piece, &|cell| pull * work[cell] + skirmish * presence[cell])
            }
        };
        hand.give(Command::Move(piece.square, path));
    }
}
