//! One game between contenders.

use crate::contender::Contender;
use crate::history::History;
use crate::player::Player;
use fire_and_sword::ai::name_lords;
use fire_and_sword::rules::{Command, Game, Lord, Phase, Seat, Setup, Variants};
use std::collections::BTreeMap;

/// A game that lasts longer counts as undecided.
pub const LAST_TURN: u16 = 300;

/// How often each command was carried out.
pub type Counts = BTreeMap<&'static str, u64>;

/// All that a game is made from.
#[derive(Clone, Copy)]
pub struct Terms {
    pub setup: Setup,
    pub variants: Variants,
}

pub struct Record {
    pub winner: Option<Lord>,
    pub turns: u16,
    /// By seat.
    pub counts: Vec<Counts>,
    pub history: History,
}

pub fn begin(mut terms: Terms) -> Box<Game> {
    name_lords(&mut terms.setup);
    let mut game = Box::new(Game::blank());
    game.begin_with(&terms.setup, terms.variants, &mut |_| {});
    game
}

pub fn is_over(game: &Game) -> bool {
    game.phase() == Phase::Over || game.turn() > LAST_TURN
}

/// Plays a game to its end, with a contender for each seat. All have the same extra production,
/// unless one asks for a human's level.
pub fn play(terms: Terms, seats: &[&Contender], each_turn: &mut dyn FnMut(&Game)) -> Record {
    let mut game = begin(terms);
    let mut players = Vec::new();
    for (lord, contender) in game.seated().zip(seats) {
        players.push(Player::new(contender, game.setup(), lord));
        if let Some(level) = contender.level {
            let seat = Seat { human: true, level, ..game.setup().seats[lord] };
            game.reseat(lord, seat);
        }
    }
    let mut counts = vec![Counts::new(); seats.len()];
    let mut history = History::default();
    while !is_over(&game) {
        if let Some(court) = game.court() {
            let seat = court.lord() as usize;
            let mut count = |command| *counts[seat].entry(label(command)).or_default() += 1;
            players[seat].act(court, &mut count);
        }
        game.advance(None);
        if matches!(game.phase(), Phase::Status | Phase::Over) {
            history.note_turn(&game);
            each_turn(&game);
        }
    }
    Record { winner: game.winner(), turns: game.turn(), counts, history }
}

fn label(command: Command) -> &'static str {
    use Command::*;
    const ADD: [&str; 5] = ["add knight", "add yeoman", "add archer", "add tower", "add wizard"];
    match command {
        Move(..) => "move",
        GoTo(..) | Claim(_) | Guard(_) => "standing order",
        Ambush(_) => "ambush",
        Flank(..) => "flank",
        Cancel(_) => "cancel",
        Add(_, kind) => ADD[kind as usize - 2],
        Chateau(_) => "chateau",
        Elevate(_) => "elevate",
        Fire(_) => "fire",
        Plant(_) => "plant",
        Ramparts(_) => "ramparts",
        Siege(_) => "siege",
        Trees(_) => "trees",
        Village => "village",
        Dismiss(_) => "dismiss",
        Raze(_) => "raze",
        Place(role, _) => ["place guide", "place informer"][role as usize],
        Yield => "yield",
        Offer(_) => "offer alliance",
        Break(_) => "break alliance",
        Accept(_) => "accept alliance",
        AcceptYield(_) => "accept yield",
        Send(..) => "trade",
    }
}
