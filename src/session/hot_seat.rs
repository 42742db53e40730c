//! A human's part in any phase. The one screen is passed so that none sees another's secrets.

use super::play::Play;
use super::saver::Saver;
use super::{orders, parley};
use crate::rules::{Lord, Lords, Phase, Viewer};
use crate::ui::orders::report;
use crate::ui::screens::hand_over;
use crate::ui::screens::parley::{has_business, no_offers};
use crate::ui::toolkit::Flow;

pub fn human_part(play: &mut Play, saver: &mut Saver, lord: Lord) -> Flow {
    let is_answering =
        play.game.phase() == Phase::Answers && play.game.view(Viewer::Public).max_allies() > 0;
    if is_answering {
        call_the_uncourted(play, Lords::first(lord as u8))?;
        play.state.called = play.state.called.with(lord);
    }
    let view = play.game.view(Viewer::Lord(lord));
    let is_shared = play.humans().len() > 1;
    let is_on_map = matches!(view.phase(), Phase::Informers | Phase::Seneschal);
    if is_on_map || has_business(&view, lord) {
        play.console.keyboard.was_busy();
        if is_shared && (is_on_map || play.state.holder != Some(lord)) {
            hand_over::show(play.console, &view, lord, is_shared)?;
        }
        play.state.holder = Some(lord);
        if is_on_map {
            orders::take(play, saver, lord)?;
        } else {
            parley::hold(play, saver, lord)?;
        }
        if is_shared {
            play.console.busy(b"");
        }
    }
    play.touch();
    play.advance();
    saver.keep_up(play);
    let next = play.game.acting().filter(|_| play.game.phase() == Phase::Answers);
    if is_answering && !next.is_some_and(|next| play.humans().has(next)) {
        call_the_uncourted(play, play.humans())?;
    }
    Ok(())
}

/// When one human has offers to answer, the others are called too, so that none can tell who.
fn call_the_uncourted(play: &mut Play, lords: Lords) -> Flow {
    let epithets = play.epithets();
    for lord in lords.and(play.humans()).except(play.state.called) {
        let view = play.game.view(Viewer::Lord(lord));
        if play.state.holder != Some(lord) {
            hand_over::show(play.console, &view, lord, true)?;
        }
        play.state.holder = Some(lord);
        no_offers(play.console, &view, &epithets)?;
        play.state.called = play.state.called.with(lord);
        play.console.busy(b"");
    }
    Ok(())
}

/// Gives each human who went out this turn his last report.
pub fn tell_the_fallen(play: &mut Play) -> Flow {
    if play.game.phase() == Phase::Over {
        return Ok(());
    }
    let before = play.state.playing;
    for lord in before.except(play.humans()) {
        let view = play.game.view(Viewer::Lord(lord));
        if before.len() > 1 {
            hand_over::show(play.console, &view, lord, true)?;
        }
        report::farewell(play.console, &view, lord)?;
    }
    Ok(())
}
