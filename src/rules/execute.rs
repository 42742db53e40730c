//! Carrying out a command: its check, and then the phase's own code.

use super::chamberlain::{parley, standing, trade};
use super::query::check::consider;
use super::seneschal::orders::{Planning, assign, instruct};
use super::seneschal::{pieces, works};
use super::state::{NOBODY, State};
use super::terms::{Command, Decree, Deed, Lord, Order, Outcome, Path, Refusal, Terrain};

/// Gives a decree for the acting lord. A refusal changes nothing.
pub fn decree(state: &mut State, decree: Decree, planning: Planning) -> Result<Outcome, Refusal> {
    let lord = state.acting.ok_or(Refusal::WrongPhase)?;
    let deed = consider(state, lord, decree)?;
    match decree {
        Decree::Command(command) => return obey(state, lord, command, deed, planning),
        Decree::VillageAt(_) => return obey(state, lord, Command::Village, deed, planning),
        Decree::Parley(parley) => state.estates[lord].parley = parley,
        Decree::Trade(ally, ducats) => standing::set_trade(state, lord, ally, ducats),
    }
    Ok(Outcome::Done(deed))
}

fn obey(
    state: &mut State,
    lord: Lord,
    command: Command,
    deed: Deed,
    planning: Planning,
) -> Result<Outcome, Refusal> {
    if uses_square(command)
        && let Some(id) = state.id_at(deed.square)
        && !state.army[id].seen_by.has(lord)
    {
        state.army.reveal(id, lord);
        return Ok(Outcome::Revealed(state.army[id].seen()));
    }
    carry_out(state, lord, command, deed, planning)?;
    // Trade has its own line in the accounts.
    if !matches!(command, Command::Send(..)) {
        state.estates[lord].accounts.bought += deed.cost;
    }
    Ok(Outcome::Done(deed))
}

/// Whether a command would discover an unseen piece on its square.
fn uses_square(command: Command) -> bool {
    use Command::*;
    match command {
        Add(..) | Chateau(_) | Ramparts(_) | Village => true,
        // A burning square that stayed held would betray the piece, and could be undone.
        Fire(_) => true,
        Move(..) | GoTo(..) | Claim(_) | Guard(_) | Ambush(_) | Flank(..) | Cancel(_) => false,
        Elevate(_) | Siege(_) | Dismiss(_) | Raze(_) | Plant(_) | Trees(_) | Place(..) => false,
        Yield | Offer(_) | Break(_) | Accept(_) | AcceptYield(_) | Send(..) => false,
    }
}

fn carry_out(
    state: &mut State,
    lord: Lord,
    command: Command,
    deed: Deed,
    planning: Planning,
) -> Result<(), Refusal> {
    let square = deed.square;
    let id = state.id_at(square).unwrap_or(NOBODY);
    match command {
        Command::Move(_, path) => assign(state, id, Order::Move, path),
        Command::GoTo(_, goal) if goal == square => assign(state, id, Order::Move, Path::STAY),
        Command::GoTo(_, goal) => instruct(state, id, Order::GoTo(goal), planning)?,
        Command::Claim(_) => instruct(state, id, Order::Claim, planning)?,
        Command::Guard(_) => assign(state, id, Order::Guard, Path::STAY),
        Command::Ambush(_) => assign(state, id, Order::Ambush, Path::STAY),
        Command::Flank(_, goal) => assign(state, id, Order::Flank(goal), Path::STAY),
        Command::Cancel(_) => assign(state, id, Order::Idle, Path::STAY),

        Command::Add(_, kind) => pieces::recruit(state, lord, kind, square)?,
        Command::Elevate(_) => pieces::elevate(state, id, planning),
        Command::Siege(_) => pieces::convert(state, id, planning),
        Command::Dismiss(_) => state.discharge(id),
        Command::Place(role, _) => pieces::place_figure(state, lord, role, square),

        Command::Chateau(_) => works::build(state, lord, square, Terrain::Chateau),
        Command::Ramparts(_) => works::build(state, lord, square, Terrain::Rampart),
        Command::Raze(_) => works::build(state, lord, square, Terrain::Clear),
        Command::Village => works::settle(state, lord, square),
        Command::Trees(_) => works::fell(state, square),
        Command::Plant(_) => works::plant_around(state, square),
        Command::Fire(_) => state.ignite(square),

        Command::Yield => parley::offer_to_yield(state, lord),
        Command::Offer(other) => parley::offer(state, lord, other),
        Command::Break(ally) => parley::break_off(state, lord, ally),
        Command::Accept(suitor) => parley::accept(state, lord, suitor),
        Command::AcceptYield(suppliant) => parley::accept_yield(state, lord, suppliant),
        Command::Send(ally, ducats) => trade::send(state, lord, ally, ducats),
    }
    Ok(())
}
