//! A lord's parts of the Chamberlain's phase: offers, answers and trade.

use super::commander::Commander;
use crate::ai::assess::race::Race;
use crate::ai::memory::{MOST, Memory};
use crate::ai::plan::diplomacy::{self, Table};
use crate::ai::style::Style;
use crate::rules::{Command, Dice, Lord, Lords, Reason};

/// Ends an alliance if he has a quarrel, or else offers one.
pub fn make_offer(commander: &mut Commander, style: &Style, memory: &mut Memory, dice: &mut Dice) {
    let (view, me) = (commander.view(), commander.lord());
    diplomacy::take_stock(&view, me, memory);
    let race = Race::of(&view, me, memory);
    let is_too_late = diplomacy::is_too_late_to_ask(&view, &race);
    if is_too_late && view.allies(me).is_empty() {
        return;
    }
    let table = Table::new(view, me, style, &race);
    let quarrel = |ally| Some((ally, table.quarrel(ally, &memory.dossiers[ally])?));
    if let Some((ally, reason)) = view.allies(me).find_map(quarrel) {
        if commander.give(Command::Break(ally)) {
            let dossier = &mut memory.dossiers[ally];
            dossier.told = Some(reason);
            dossier.was_ally = false;
            diplomacy::slight(dossier, diplomacy::PARTING);
        }
        return;
    }
    if is_too_late {
        return;
    }
    let may_ask = |lord| {
        let dossier = &memory.dossiers[lord];
        !diplomacy::is_too_soon_to_ask(dossier)
            && table.objection(lord, dossier).is_none()
            && view.check(Command::Offer(lord)).is_ok()
    };
    if let Some((lord, reason)) = favourite(&table, view.rivals(me).those(may_ask), memory, dice)
        && commander.give(Command::Offer(lord))
    {
        memory.dossiers[lord].told = Some(reason);
        diplomacy::slight(&mut memory.dossiers[lord], diplomacy::ASKING);
    }
}

/// The lord whom he would most like as an ally, and why.
fn favourite(
    table: &Table,
    lords: Lords,
    memory: &Memory,
    dice: &mut Dice,
) -> Option<(Lord, Reason)> {
    let mut most = i16::MIN;
    let mut favourite = None;
    for lord in lords {
        let (regard, reason) = table.regard(lord, &memory.dossiers[lord]);
        let regard = regard + i16::from(dice.roll() as u8 % 16);
        if regard > most {
            most = regard;
            favourite = Some((lord, reason));
        }
    }
    favourite
}

pub fn answer(commander: &mut Commander, style: &Style, memory: &mut Memory, dice: &mut Dice) {
    let me = commander.lord();
    for lord in commander.view().suppliants() {
        commander.give(Command::AcceptYield(lord));
    }
    let mut suitors = commander.view().suitors();
    while !suitors.is_empty() {
        let race = Race::of(&commander.view(), me, memory);
        let table = Table::new(commander.view(), me, style, &race);
        let Some((lord, _)) = favourite(&table, suitors, memory, dice) else { return };
        suitors = suitors.without(lord);
        let objection = table.objection(lord, &memory.dossiers[lord]);
        if objection.is_some() || !commander.give(Command::Accept(lord)) {
            memory.dossiers[lord].told = objection;
        }
    }
}

pub fn trade(commander: &mut Commander, style: &Style, memory: &mut Memory) {
    let allies = commander.view().allies(commander.lord());
    let mut waiting = allies.len();
    let mut left = diplomacy::trade_budget(&commander.view(), style);
    for ally in allies {
        let view = commander.view();
        let dossier = &mut memory.dossiers[ally];
        let gift = diplomacy::gift(&view, ally, dossier, left / u16::from(waiting));
        let is_sent = gift > 0 && commander.give(Command::Send(ally, gift));
        dossier.sent = if is_sent { gift.min(MOST.into()) as u8 } else { 0 };
        if !dossier.was_ally {
            // They begin afresh. A human whose offer was just taken has had no chance to set a sum.
            dossier.slights = 0;
            dossier.sent = 0;
        }
        dossier.was_ally = true;
        left -= gift;
        waiting -= 1;
    }
}
