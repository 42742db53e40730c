//! The goods that allies send each other.

use crate::rules::effects::context::Context;
use crate::rules::state::State;
use crate::rules::tables::{TRADE_CAP, TRADE_RETURN};
use crate::rules::terms::{Fact, Lord};

/// Sets all that goes to an ally this turn, and pays or takes back the difference.
pub fn send(state: &mut State, lord: Lord, ally: Lord, ducats: u16) {
    let estate = &mut state.estates[lord];
    estate.accounts.sent += i32::from(ducats) - i32::from(estate.sending[ally]);
    estate.sending[ally] = ducats;
}

pub(super) fn deliver(context: &mut Context, from: Lord, to: Lord) {
    let sender = &mut context.state.estates[from];
    // What is over the cap is lost from each ally's part alike.
    let in_all = sender.accounts.sent.max(TRADE_CAP.into());
    let part = i32::from(core::mem::take(&mut sender.sending[to]));
    let sent = (part * i32::from(TRADE_CAP) / in_all).min(TRADE_CAP.into()) as u16;
    if sent == 0 {
        return;
    }
    let least = (sent * TRADE_RETURN.0 as u16).div_ceil(100);
    let most = sent * TRADE_RETURN.1 as u16 / 100;
    let ducats = least + context.dice.under(most - least + 1);
    let estate = &mut context.state.estates[to];
    estate.gifts[from] = sent as u8;
    estate.accounts.received += i32::from(ducats);
    context.tell(Fact::Traded { from, to, ducats });
}
