//! The sequence of a turn, phase by phase.

use super::play::Play;
use super::saver::Saver;
use super::{hot_seat, mail, status};
use crate::machine::Bank;
use crate::rules::{Lord, Phase, Viewer};
use crate::say;
use crate::storage::{Speed, history, snapshot};
use crate::ui::map::{Animation, Viewport};
use crate::ui::toolkit::Flow;

/// Plays on until a turn has ended, or the game has, or it has gone in the mail. Says whether a turn has.
pub fn play_to_its_end(play: &mut Play, saver: &mut Saver) -> Flow<bool> {
    loop {
        play.state.pulse.heed()?;
        if play.state.parting.is_some() {
            return Ok(false);
        }
        if mail::step(play, saver)? {
            continue;
        }
        match (play.game.phase(), play.game.acting()) {
            (_, Some(lord)) if play.humans().has(lord) => hot_seat::human_part(play, saver, lord)?,
            (_, Some(lord)) => computer_part(play, lord)?,
            (Phase::Marshall, _) => marshall(play)?,
            (Phase::Status, _) => status::report(play, saver)?,
            (Phase::Over, _) => return Ok(false),
            _ => {
                play.advance();
                close(play);
                return Ok(true);
            }
        }
    }
}

// Not inlined, so that its frame is off the stack while a human gives orders.
#[inline(never)]
fn computer_part(play: &mut Play, lord: Lord) -> Flow {
    if play.game.phase() == Phase::Seneschal {
        announce(play, lord)?;
    }
    play.work(&mut |play| {
        if let Some(mut court) = play.game.court() {
            play.minds[lord].act_polled(&mut court, &mut || play.state.pulse.beat(play.console));
        }
    });
    play.advance();
    Ok(())
}

// Not inlined, so that its line of text is off the stack while he thinks.
#[inline(never)]
fn announce(play: &mut Play, lord: Lord) -> Flow {
    let name = &play.game.setup().seats[lord].name;
    play.console.progress(&say!("{} gives orders...", name))
}

// Not inlined, so that its frame is off the stack while a human gives orders.
#[inline(never)]
fn marshall(play: &mut Play) -> Flow {
    play.state.has_replay = !play.humans().is_empty();
    if play.state.has_replay {
        snapshot::take(&mut play.console.banks(), Bank::Replay, play.game);
    }
    if play.console.settings.fast || play.console.settings.stored.speed == Speed::Off {
        play.console.progress(b"The Marshall carries out the orders...")?;
        play.advance();
        return Ok(());
    }
    let audience = match play.audience() {
        Viewer::Public if play.console.settings.stored.open_table => Viewer::Spectator,
        audience => audience,
    };
    // Where a lord was looking is his own affair.
    let is_private = matches!(audience, Viewer::Lord(_));
    let viewport = if is_private { play.state.viewport } else { Viewport::default() };
    let mut flow = Ok(());
    play.work(&mut |play| {
        let mut animation = Animation::new(play.console, audience, viewport);
        play.game.advance_observed(&mut animation);
        flow = animation.finish();
        play.state.milliseconds = play.state.milliseconds.wrapping_sub(animation.spent);
    });
    flow
}

/// Writes a turn that has ended into the history.
// Not inlined, so that its frame is off the stack while a human gives orders.
#[inline(never)]
fn close(play: &mut Play) {
    #[cfg(not(target_os = "none"))]
    assert_eq!(play.game.audit(), Ok(()), "the game contradicts itself");
    play.touch();
    play.state.pulse.beat(play.console);
    history::record(&mut play.console.banks(), &play.game.view(Viewer::Public));
    play.state.pulse.beat(play.console);
}
