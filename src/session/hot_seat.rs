//! A human's part in any phase. The one screen is passed so that none sees another's secrets.

use super::play::Play;
use super::saver::Saver;
use super::{orders, parley};
use crate::rules::{Lord, Phase, Viewer};
use crate::ui::orders::report;
use crate::ui::screens::hand_over;
use crate::ui::toolkit::Flow;

/// He sits down for his orders, and in the Chamberlain's phase only if he has an offer to answer.
pub fn human_part(play: &mut Play, saver: &mut Saver, lord: Lord) -> Flow {
    let is_on_map = matches!(play.game.phase(), Phase::Informers | Phase::Seneschal);
    if is_on_map || parley::has_offers_to_answer(play, lord) {
        let is_shared = play.humans().len() > 1;
        play.console.keyboard.was_busy();
        if is_shared {
            hand_over::show(play.console, &play.game.view(Viewer::Lord(lord)), lord)?;
        }
        if is_on_map {
            orders::take(play, saver, lord)?;
        } else {
            parley::answer_offers(play, saver, lord)?;
        }
        if is_shared {
            play.console.busy(b"");
        }
    }
    play.touch();
    play.advance();
    saver.keep_up(play);
    Ok(())
}

/// Gives each human who went out this turn his last report.
// Not inlined, so that its frame is off the stack while a human gives orders.
#[inline(never)]
pub fn tell_the_fallen(play: &mut Play) -> Flow {
    if play.game.phase() == Phase::Over || play.state.mail.is_some() {
        return Ok(());
    }
    let before = play.state.playing;
    for lord in before.except(play.humans()) {
        let view = play.game.view(Viewer::Lord(lord));
        if before.len() > 1 {
            hand_over::show(play.console, &view, lord)?;
        }
        report::farewell(play.console, &view, &parley::motives(play, lord), lord)?;
    }
    Ok(())
}
