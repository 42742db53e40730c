//! A contender in its seat, for one game.

use crate::bots::{Bot, Hand, put_commoners_on_claim};
use crate::contender::{Brain, Contender, named};
use fire_and_sword::ai::{Mind, Style, Temperament};
use fire_and_sword::rules::{Command, Court, Lord, Phase, Setup};

enum Thinker {
    Lord(Box<Mind>, Style),
    Bot(Bot),
}

pub struct Player {
    thinker: Thinker,
    claims: bool,
}

impl Player {
    pub fn new(contender: &Contender, setup: &Setup, lord: Lord) -> Player {
        let thinker = match &contender.brain {
            Brain::Lord { style, draws_temperament } => {
                let mind = Mind::new(setup, lord);
                let drawn = named(mind.temperament(), &Temperament::NAMES, &Temperament::ALL);
                let style = match drawn {
                    Some(temperament) if *draws_temperament => style.tempered(temperament),
                    _ => *style,
                };
                Thinker::Lord(Box::new(mind), style)
            }
            Brain::Bot(character) => Thinker::Bot(Bot::new(character.clone())),
        };
        Player { thinker, claims: contender.claims }
    }

    /// Does its part of the phase, and tells `scribe` each command that was carried out.
    pub fn act(&mut self, court: Court, scribe: &mut dyn FnMut(Command)) {
        let mut hand = Hand { court, scribe };
        match &mut self.thinker {
            Thinker::Lord(mind, style) => mind.act_as(&mut hand.court, style, hand.scribe),
            Thinker::Bot(bot) => bot.act(&mut hand),
        }
        if self.claims && hand.view().phase() == Phase::Seneschal {
            put_commoners_on_claim(&mut hand);
        }
    }
}
