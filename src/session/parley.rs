//! A human's part in the Chamberlain's phase. The rules carry out the offer, the breach and the
//! trade that he set during his orders, so he has only to answer the offers of others.

use super::play::Play;
use super::saver::Saver;
use crate::rules::{Command, Decree, Lord, Viewer};
use crate::ui::screens::parley;
use crate::ui::toolkit::Flow;
use crate::ui::words::motives::Motives;

/// What the computer lords have told a lord.
pub fn motives(play: &Play, lord: Lord) -> Motives {
    Motives {
        epithets: play.epithets(),
        told: Lord::ALL.map(|other| play.minds[other].reason(lord)),
        yielding: Lord::ALL.map(|other| play.minds[other].reason(other)),
    }
}

/// Settles what needs no question, and says whether the acting lord must still be asked.
pub fn has_offers_to_answer(play: &mut Play, lord: Lord) -> bool {
    if let Some(other) = parley::courted_suitor(&play.game.view(Viewer::Lord(lord))) {
        give(play, Command::Accept(other).into());
    }
    let view = play.game.view(Viewer::Lord(lord));
    !view.suppliants().is_empty() || !parley::suitors(&view).is_empty()
}

// Not inlined, so that its frame is off the stack while a human gives orders.
#[inline(never)]
pub fn answer_offers(play: &mut Play, saver: &mut Saver, lord: Lord) -> Flow {
    let viewer = Viewer::Lord(lord);
    let motives = &motives(play, lord);
    for other in play.game.view(viewer).suppliants() {
        if parley::quarter(play.console, &play.game.view(viewer), motives, other)? {
            give(play, Command::AcceptYield(other).into());
            saver.keep_up(play);
        }
    }
    while let Some(ally) = parley::answer(play.console, &play.game.view(viewer), motives)? {
        give(play, Command::Accept(ally).into());
        saver.keep_up(play);
        if let Some(trade) = parley::welcome(play.console, &play.game.view(viewer), motives, ally)?
        {
            give(play, trade);
            saver.keep_up(play);
        }
    }
    Ok(())
}

/// The screens offer only what the rules allow.
fn give(play: &mut Play, decree: Decree) {
    assert!(play.game.decree(decree).is_ok(), "an answer was refused");
    play.touch();
}
