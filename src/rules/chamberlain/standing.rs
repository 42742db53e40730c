//! What a lord has decided beforehand, carried out when his part comes so that he need not be asked.

use super::{parley, trade};
use crate::rules::query::check::check;
use crate::rules::state::State;
use crate::rules::terms::{Command, Fact, Lord, Parley, Phase, Refusal};

/// Makes the offer or the breach that a lord decided on during his orders.
pub fn carry_out_parley(state: &mut State, lord: Lord) {
    let Some(parley) = state.estates[lord].parley.take() else { return };
    match (parley, check(state, lord, parley.command())) {
        (Parley::Offer(to), Ok(_)) => parley::offer(state, lord, to),
        (Parley::Break(ally), Ok(_)) => parley::break_off(state, lord, ally),
        (Parley::Offer(to), Err(Refusal::TooPoorToAlly(poor))) => {
            state.record(&Fact::OfferFailed { by: lord, to, poor: Some(poor) });
        }
        (Parley::Offer(to), Err(Refusal::TooManyAllies(_))) => {
            state.record(&Fact::OfferFailed { by: lord, to, poor: None });
        }
        // The other has fallen or has broken off first, and the report says so already.
        (Parley::Offer(_) | Parley::Break(_), Err(_)) => {}
    }
}

pub fn set_trade(state: &mut State, lord: Lord, ally: Lord, ducats: u16) {
    state.estates[lord].standing_trade[ally] = ducats;
    if state.phase == Phase::Trade {
        send(state, lord, ally);
    }
}

/// Sends each ally his standing amount.
pub fn send_trade(state: &mut State, lord: Lord) {
    for ally in state.estates[lord].allies {
        send(state, lord, ally);
    }
}

/// Sends as much of the standing amount as the treasury holds.
fn send(state: &mut State, lord: Lord, ally: Lord) {
    trade::send(state, lord, ally, 0);
    let wanted = state.estates[lord].standing_trade[ally];
    let ducats = state.ducats(lord).clamp(0, wanted.into()) as u16;
    if check(state, lord, Command::Send(ally, ducats)).is_ok() {
        trade::send(state, lord, ally, ducats);
    }
    if ducats < wanted {
        let ducats = u8::try_from(ducats).unwrap_or(u8::MAX);
        state.record(&Fact::TradeShort { from: lord, to: ally, ducats });
    }
}
