//! Where a turn by mail differs from one at a shared keyboard.
//!
//! A human is asked only during his orders. Whoever gives the turn's last orders carries out the
//! rest of it unseen, and each lord is shown it when the game next comes to him.

use super::posting::post;
use crate::machine::Bank;
use crate::rules::{Lord, Lords, Phase, Viewer};
use crate::say;
use crate::session::play::Play;
use crate::session::saver::Saver;
use crate::session::{orders, parley, status};
use crate::storage::save::Envelope;
use crate::storage::{Speed, crc, snapshot};
use crate::ui::map::Viewport;
use crate::ui::orders::report;
use crate::ui::screens::mail::password;
use crate::ui::toolkit::Flow;

/// Takes the game one step on, and says whether it did; the other steps are as in any game.
/// It sets `parting` when the game has left this machine.
// Not inlined, so that its lines of text are off the stack while the computer lords think.
#[inline(never)]
pub fn step(play: &mut Play, saver: &mut Saver) -> Flow<bool> {
    let Some(envelope) = play.state.mail else { return Ok(false) };
    let human = play.game.acting().filter(|&lord| play.humans().has(lord));
    match (play.game.phase(), human) {
        _ if envelope.is_last => read_last_letter(play, saver, envelope.holder)?,
        (Phase::Informers | Phase::Seneschal, Some(lord)) if lord == envelope.holder => {
            sit(play, saver, lord)?;
        }
        (Phase::Informers | Phase::Seneschal, Some(lord)) => {
            post(play, saver, &envelope.addressed_to(lord, false))?;
        }
        (_, Some(_)) => play.advance(),
        (Phase::Marshall, _) => marshall(play)?,
        (Phase::Status | Phase::Over, _) => end_turn(play, saver, &envelope)?,
        (_, None) => return Ok(false),
    }
    Ok(true)
}

/// Asks for the holder's password once, and says whether he gave it.
fn admit(play: &mut Play) -> Flow<bool> {
    let Play { console, game, state, .. } = play;
    let Some(envelope) = state.mail.as_mut().filter(|_| !state.is_admitted) else {
        return Ok(true);
    };
    let (view, holder) = (&game.view(Viewer::Public), envelope.holder);
    password::draw(console, view, holder);
    if envelope.has_password() {
        while !state.is_admitted
            && let Some(typed) = password::ask(console)?
        {
            state.is_admitted = envelope.is_password(&typed);
            if !state.is_admitted {
                password::refuse(console, view, holder);
            }
        }
    } else if let Some(typed) = password::choose(console)? {
        envelope.set_password(&typed);
        state.is_admitted = true;
    }
    if !state.is_admitted {
        state.parting = Some(say!("That letter is for {}. Send it on to him.", view.name(holder)));
    }
    Ok(state.is_admitted)
}

fn sit(play: &mut Play, saver: &mut Saver, lord: Lord) -> Flow {
    if !admit(play)? {
        return Ok(());
    }
    if !core::mem::replace(&mut play.state.is_up_to_date, true) && play.game.turn() > 1 {
        show_replay(play, lord)?;
        // He may change the players there, or open another game.
        return status::offer_choices(play, saver).map(drop);
    }
    if parley::has_offers_to_answer(play, lord) {
        parley::answer_offers(play, saver, lord)?;
    }
    orders::take(play, saver, lord)?;
    play.console.busy(b"");
    play.touch();
    play.advance();
    saver.keep_up(play);
    Ok(())
}

fn show_replay(play: &mut Play, lord: Lord) -> Flow {
    let settings = &play.console.settings;
    if !play.state.has_replay || settings.fast || settings.stored.speed == Speed::Off {
        return Ok(());
    }
    let mut viewport = Viewport::default();
    viewport.centre_on_realm(&play.game.view(Viewer::Lord(lord)), lord);
    orders::show_replay(play, Viewer::Lord(lord), viewport)
}

fn marshall(play: &mut Play) -> Flow {
    play.console.progress(b"The Marshall carries out the orders...")?;
    let banks = &mut play.console.banks();
    let length = snapshot::take(banks, Bank::Replay, play.game);
    if let Some(envelope) = &mut play.state.mail {
        envelope.replay_length = length as u16;
        envelope.replay_crc = crc::of_bank(banks, Bank::Replay, 0, length);
    }
    play.state.has_replay = true;
    play.advance();
    Ok(())
}

/// Tells one human whose game has ended, or else begins the next turn.
fn end_turn(play: &mut Play, saver: &mut Saver, envelope: &Envelope) -> Flow {
    let is_over = play.game.phase() == Phase::Over;
    let playing = if is_over { Lords::NONE } else { play.humans() };
    let untold = play.game.humans().except(playing).except(envelope.told);
    let holder = envelope.holder;
    let told = if let Some(lord) = untold.without(holder).next() {
        post(play, saver, &envelope.addressed_to(lord, true))?;
        lord
    } else if untold.has(holder) {
        if !show_ending(play, holder)? {
            return Ok(());
        }
        holder
    } else if playing.without(holder).is_empty() {
        // Nobody is left to write to, so it goes on as any game does.
        if !playing.has(holder) || admit(play)? {
            if playing.has(holder) {
                show_replay(play, holder)?;
            }
            play.state.mail = None;
            play.game.set_by_mail(false);
            play.touch();
        }
        return Ok(());
    } else {
        play.state.is_up_to_date = false;
        play.note_turn_start();
        play.advance();
        return Ok(());
    };
    if let Some(envelope) = &mut play.state.mail {
        envelope.told = envelope.told.with(told);
    }
    Ok(())
}

/// Shows a lord the last that he saw of the game, and says whether he was let in.
fn show_ending(play: &mut Play, lord: Lord) -> Flow<bool> {
    // A game that is over has no secrets left.
    let is_over = play.game.phase() == Phase::Over;
    if !is_over && !admit(play)? {
        return Ok(false);
    }
    show_replay(play, lord)?;
    if !is_over {
        let view = play.game.view(Viewer::Lord(lord));
        report::farewell(play.console, &view, &parley::motives(play, lord), lord)?;
        play.console.busy(b"");
    }
    Ok(true)
}

fn read_last_letter(play: &mut Play, saver: &mut Saver, lord: Lord) -> Flow {
    if !show_ending(play, lord)? {
        return Ok(());
    }
    if play.game.phase() == Phase::Over {
        play.state.mail = None;
    } else {
        saver.end_game(play);
        let name = &play.game.setup().seats[lord].name;
        play.state.parting = Some(say!("The game goes on without {}.", name));
    }
    Ok(())
}
