//! The status report that ends a turn, and its choices.

use super::play::Play;
use super::saver::Saver;
use crate::ai::Mind;
use crate::base::codepage;
use crate::rules::{Origin, Viewer};
use crate::say;
use crate::ui::map::Animation;
use crate::ui::screens::standings::{self, Choice};
use crate::ui::screens::{players, unsaved};
use crate::ui::toolkit::{Flow, Leave, prompt};

/// How long a status report stays up when nobody is there to press a key.
const GLANCE: u32 = 36;

/// Shows the report and begins the next turn, unless the player opens another game.
// Not inlined, so that its frame is off the stack while a human gives orders.
#[inline(never)]
pub fn report(play: &mut Play, saver: &mut Saver) -> Flow {
    if play.state.is_watched {
        glance(play)?;
    } else if offer_choices(play, saver)? {
        play.console.busy(b"");
    } else {
        play.note_turn_start();
        return Ok(());
    }
    play.state.is_watched |= play.humans().is_empty();
    play.show_safety();
    play.note_turn_start();
    play.advance();
    Ok(())
}

fn glance(play: &mut Play) -> Flow {
    // No key is heard while the screen is drawn.
    play.console.listen()?;
    let view = play.game.view(Viewer::Spectator);
    if play.console.settings.fast {
        Animation::scene(play.console, &view, b"ESC ESC leaves");
    } else {
        standings::draw(play.console, &view, play.state.prices);
    }
    play.console.pause(GLANCE)
}

fn draw(play: &mut Play) {
    standings::draw(play.console, &play.game.view(play.audience()), play.state.prices);
}

/// Says whether this game goes on, and not another.
pub fn offer_choices(play: &mut Play, saver: &mut Saver) -> Flow<bool> {
    let mut notice = play.humans().is_empty().then(|| {
        say!("Your cause is lost. Go on to watch the rest, or change players to take a lord.")
    });
    draw(play);
    let why_unsaved = saver.end_turn(play)?;
    loop {
        draw(play);
        if let Some(why) = why_unsaved.as_ref().filter(|_| play.state.safety.is_past_slot) {
            unsaved::remind(play.console, why);
        }
        match standings::ask(play.console, notice.take())? {
            Choice::GoOn => return Ok(true),
            Choice::Save => notice = saver.ask_and_save(play)?,
            Choice::Quit | Choice::Load if !is_sure(play)? => {}
            Choice::Quit => return Err(Leave::Asked),
            Choice::Load => {
                if open_another(play, saver)? {
                    return Ok(false);
                }
            }
            Choice::ChangePlayers if !matches!(play.origin(), Origin::Ordinary | Origin::File) => {
                notice = Some(say!("The players of a built-in scenario cannot be changed."));
            }
            Choice::ChangePlayers => change_players(play)?,
        }
    }
}

/// Checks that the player means to leave. A game whose autosave fails has a question of its own.
fn is_sure(play: &mut Play) -> Flow<bool> {
    let safety = &play.state.safety;
    if play.is_worth_keeping() && safety.is_past_slot && !safety.is_failing {
        unsaved::may_leave_to_autosave(play.console)
    } else {
        Ok(true)
    }
}

/// Keeps this game, and says whether another was then opened.
fn open_another(play: &mut Play, saver: &mut Saver) -> Flow<bool> {
    if saver.leave(play)?.is_none() {
        return Ok(false);
    }
    match saver.ask_and_open(play, false)? {
        Some(Ok(())) => Ok(true),
        Some(Err(failure)) => {
            prompt::tell(play.console, &codepage::for_screen(&failure)).map(|()| false)
        }
        None => Ok(false),
    }
}

fn change_players(play: &mut Play) -> Flow {
    let epithets = play.epithets();
    while let Some((lord, seat)) =
        players::ask(play.console, &play.game.view(Viewer::Public), &epithets)?
    {
        play.game.reseat(lord, seat);
        play.minds[lord] = Mind::new(play.game.setup(), lord);
        // The last Marshall's phase was kept with the old seats, and so with the old sight.
        play.state.has_replay = false;
        if let Some(envelope) = &mut play.state.mail {
            envelope.forget_password(lord);
        }
        play.touch();
    }
    Ok(())
}
