//! Whether a lord may give a command, judged only by what he can see.

use super::economy::price;
use super::sites::{Worker, chosen_village_site, own_piece, village_site, worker};
use super::{check_land as land, check_parley as parley, check_pieces as pieces};
use crate::rules::state::State;
use crate::rules::tables::{FREE, VILLAGE_COST};
use crate::rules::terms::Refusal::*;
use crate::rules::terms::{
    Command, Decree, Deed, Kind, Lord, Parley, Phase, Refusal, Rule, Square, need,
};

pub use super::check_parley::max_allies;

pub fn consider(state: &State, lord: Lord, decree: Decree) -> Result<Deed, Refusal> {
    let nothing = Deed { cost: 0, square: Square::default() };
    match decree {
        Decree::Command(command) => check(state, lord, command),
        Decree::VillageAt(square) => {
            may_act(state, lord, Some(Rule::Urban), Phase::Seneschal)?;
            need(state.grid().contains(square), OffMap)?;
            chosen_village_site(state, lord, square)?;
            affordable(state, lord, Deed { cost: price(state, VILLAGE_COST), square })
        }
        Decree::Parley(intent) => {
            may_act(state, lord, Some(Rule::Alliances), Phase::Seneschal)?;
            match intent {
                Some(Parley::Offer(other)) => parley::has_room(state, lord, other)?,
                Some(Parley::Break(ally)) => parley::break_off(state, lord, ally)?,
                None => {}
            }
            Ok(nothing)
        }
        Decree::Trade(ally, _) => {
            may_act(state, lord, Some(Rule::Alliances), state.phase)?;
            need(state.estates[lord].allies.has(ally), NotAllied)?;
            Ok(nothing)
        }
    }
}

pub fn check(state: &State, lord: Lord, command: Command) -> Result<Deed, Refusal> {
    let phase = command.phase();
    let phase = if phase == Phase::Answers { state.answering_phase(lord) } else { phase };
    may_act(state, lord, command.rule(), phase)?;
    let square = command.square().unwrap_or_default();
    need(state.grid().contains(square), OffMap)?;
    affordable(state, lord, deed(state, lord, command, square)?)
}

fn may_act(state: &State, lord: Lord, rule: Option<Rule>, phase: Phase) -> Result<(), Refusal> {
    if let Some(rule) = rule {
        need(state.setup.has(rule), NotInPlay(rule))?;
    }
    need(state.acting == Some(lord) && state.phase == phase, WrongPhase)
}

fn affordable(state: &State, lord: Lord, deed: Deed) -> Result<Deed, Refusal> {
    if deed.cost > 0 {
        need(state.ducats(lord) >= 0, InDebt)?;
        need(state.ducats(lord) >= deed.cost, TooDear(deed.cost as u16))?;
    }
    Ok(deed)
}

/// What a command would cost and where it would act, were money no object.
fn deed(state: &State, lord: Lord, command: Command, mut square: Square) -> Result<Deed, Refusal> {
    let free = |()| FREE;
    let base = match command {
        Command::Move(_, path) if !path.is_empty() => {
            pieces::ready_now(state, lord, square).map(|_| FREE)
        }
        Command::Move(..) | Command::Claim(_) | Command::Guard(_) => {
            pieces::ready(state, lord, square).map(|_| FREE)
        }
        Command::Cancel(_) => own_piece(state, lord, square).map(|_| FREE),
        Command::GoTo(_, goal) => pieces::go_to(state, lord, square, goal),
        Command::Flank(_, goal) => pieces::flank(state, lord, square, goal),
        Command::Ambush(_) => pieces::ambush(state, lord, square),
        Command::Add(_, kind) => pieces::add(state, lord, square, kind),
        Command::Elevate(_) => pieces::elevate(state, lord, square),
        Command::Dismiss(_) => pieces::dismiss(state, lord, square),
        Command::Place(role, _) => pieces::place(state, lord, role, square),
        Command::Siege(_) => return Ok(Deed { cost: conversion(state, lord, square)?, square }),

        Command::Chateau(_) => land::chateau(state, lord, square),
        Command::Ramparts(_) => land::ramparts(state, lord, square),
        Command::Raze(_) => land::raze(state, lord, square),
        Command::Fire(_) => land::fire(state, lord, square),
        Command::Trees(_) => land::trees(state, lord, square),
        Command::Plant(_) => {
            square = worker(state, lord, square, Worker::Noble)?;
            land::plant(state, square)
        }
        Command::Village => {
            square = village_site(state, lord)?;
            Ok(VILLAGE_COST)
        }

        Command::Yield => parley::offer_to_yield(state, lord).map(free),
        Command::Offer(other) => parley::offer(state, lord, other).map(free),
        Command::Break(ally) => parley::break_off(state, lord, ally).map(free),
        Command::Accept(suitor) => parley::accept(state, lord, suitor).map(free),
        Command::AcceptYield(other) => parley::accept_yield(state, lord, other).map(free),
        Command::Send(ally, ducats) => {
            return Ok(Deed { cost: parley::send(state, lord, ally, ducats)?, square });
        }
    }?;
    Ok(Deed { cost: price(state, base), square })
}

/// The cost of turning a yeoman into a siege tower, or back.
fn conversion(state: &State, lord: Lord, square: Square) -> Result<i32, Refusal> {
    let kind = own_piece(state, lord, square)?.kind;
    if kind == Kind::Yeoman {
        return Ok(price(state, Kind::Tower.cost()) - price(state, Kind::Yeoman.cost()));
    }
    need(kind == Kind::Tower, NotYeomanOrTower)?;
    Ok(0)
}
