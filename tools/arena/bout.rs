//! One game between computer lords.

use crate::contender::Contender;
use fire_and_sword::ai::{Mind, name_lords};
use fire_and_sword::rules::{Command, Game, Lord, MAX_LORDS, Phase, Setup};
use std::collections::BTreeMap;

/// A game that lasts longer counts as undecided.
pub const LAST_TURN: u16 = 300;

/// How often each command was carried out.
pub type Counts = BTreeMap<&'static str, u64>;

pub struct Bout {
    pub game: Box<Game>,
    pub minds: [Mind; MAX_LORDS],
}

pub struct Record {
    pub winner: Option<Lord>,
    pub turns: u16,
    /// By seat.
    pub counts: Vec<Counts>,
}

impl Bout {
    /// No seat is a human's, so all have the same extra production.
    pub fn begin(mut setup: Setup) -> Bout {
        name_lords(&mut setup);
        let mut game = Box::new(Game::blank());
        game.begin(&setup);
        Bout { game, minds: Lord::ALL.map(|lord| Mind::new(&setup, lord)) }
    }

    pub fn is_over(&self) -> bool {
        self.game.phase() == Phase::Over || self.game.turn() > LAST_TURN
    }

    /// Plays to the end, with a contender for each seat.
    pub fn play(mut self, seats: &[&Contender]) -> Record {
        let mut counts = vec![Counts::new(); seats.len()];
        while !self.is_over() {
            if let Some(mut court) = self.game.court() {
                let seat = court.lord() as usize;
                let style = seats[seat].style_for(&self.minds[seat]);
                let mut count = |command| *counts[seat].entry(label(command)).or_default() += 1;
                self.minds[seat].act_as(&mut court, &style, &mut count);
            }
            self.game.advance(None);
        }
        Record { winner: self.game.winner(), turns: self.game.turn(), counts }
    }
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
