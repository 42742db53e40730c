//! A human's Seneschal's phase: the orders screen's requests are carried out here.

use super::journal::{self, Journal, Step};
use super::play::Play;
use super::saver::Saver;
use super::scenario::story;
use super::{parley, records};
use crate::machine::Bank;
use crate::rules::tables::MAX_PIECES;
use crate::rules::{Command, Decree, Lord, Viewer};
use crate::say;
use crate::storage::snapshot;
use crate::ui::map::{Animation, Viewport};
use crate::ui::orders::{OrdersScreen, Panel, Request, is_all_idle, spare};
use crate::ui::toolkit::Flow;

// Not inlined, so that the journal is off the stack while the computer lords think.
#[inline(never)]
pub fn take(play: &mut Play, saver: &mut Saver, lord: Lord) -> Flow {
    let viewer = Viewer::Lord(lord);
    let decrees = &mut [Decree::Parley(None); journal::ROOM];
    let journal = &mut Journal::new(decrees);
    let view = play.game.view(viewer);
    let screen =
        &mut OrdersScreen::new(&view, play.state.overlays[lord], parley::motives(play, lord));
    story::tell(play, screen, lord)?;
    loop {
        saver.keep_up(play);
        screen.is_resolved = journal.has_orders() || play.state.passing.has(lord);
        match screen.ask(play.console, &play.game.view(viewer))? {
            Request::Done => break,
            Request::Decree(decree) => {
                give(play, screen, journal, decree, Step::First);
            }
            Request::Sequel(command) => {
                give(play, screen, journal, command.into(), Step::Further);
            }
            Request::ClaimAll => claim_all(play, screen, journal, viewer)?,
            Request::Redo => redo(play, screen, journal, viewer),
            Request::Undo => undo(play, screen, journal, viewer),
            Request::Save => save(play, saver, screen)?,
            Request::Settings => change_settings(play, screen)?,
            Request::Replay => replay(play, screen, viewer)?,
        }
    }
    let passing = play.state.passing.without(lord);
    let has_passed = !journal.has_orders() && is_all_idle(&play.game.view(viewer));
    play.state.passing = if has_passed { passing.with(lord) } else { passing };
    play.state.viewport = screen.board.canvas.viewport;
    play.state.overlays[lord] = screen.board.canvas.overlay;
    Ok(())
}

/// Gives a decree and shows what came of it. Says whether it was carried out.
fn give(
    play: &mut Play,
    screen: &mut OrdersScreen,
    journal: &mut Journal,
    decree: Decree,
    step: Step,
) -> bool {
    let Some(viewer) = play.game.acting().map(Viewer::Lord) else { return false };
    play.console.hush();
    let result = journal.give(play, viewer, decree, step);
    screen.answer(play.console, &play.game.view(viewer), decree, result);
    result.is_ok()
}

// Not inlined, so that its lines of text are off the stack during a search.
#[inline(never)]
fn save(play: &mut Play, saver: &mut Saver, screen: &mut OrdersScreen) -> Flow {
    if let Some(news) = saver.ask_and_save(play)? {
        screen.notify(news);
    }
    Ok(())
}

// Not inlined, so that its lines of text are off the stack during a search.
#[inline(never)]
fn change_settings(play: &mut Play, screen: &mut OrdersScreen) -> Flow {
    if let Some(failure) = records::change_settings(play.console)? {
        screen.warn(failure);
    }
    Ok(())
}

// Not inlined, so that its lines of text are off the stack during a search.
#[inline(never)]
fn undo(play: &mut Play, screen: &mut OrdersScreen, journal: &mut Journal, viewer: Viewer) {
    match journal.undo(play) {
        Some((decree, steps)) => screen.undone(&play.game.view(viewer), decree, steps),
        None => screen.object(play.console, say!("There is nothing more that can be undone.")),
    }
}

fn redo(play: &mut Play, screen: &mut OrdersScreen, journal: &mut Journal, viewer: Viewer) {
    let Some(decree) = journal.next() else {
        return screen.object(play.console, say!("There is nothing to redo."));
    };
    screen.look_at(&play.game.view(viewer), decree);
    let result = journal.redo(play);
    screen.answer(play.console, &play.game.view(viewer), decree, result);
    while journal.has_further_step() && journal.redo(play).is_ok() {
        screen.notify(say!("All of that is done again.  `N`ext  `U`ndo"));
    }
}

fn claim_all(
    play: &mut Play,
    screen: &mut OrdersScreen,
    journal: &mut Journal,
    viewer: Viewer,
) -> Flow {
    play.console.announce(b"Giving the orders...");
    let mut count = 0;
    for place in 0..MAX_PIECES {
        let piece = play.game.view(viewer).piece(place).filter(|piece| spare(piece));
        let Some(command) = piece.map(|piece| Command::Claim(piece.square)) else { continue };
        let step = if count == 0 { Step::First } else { Step::Further };
        count += u8::from(give(play, screen, journal, command.into(), step));
        play.state.pulse.beat(play.console);
    }
    if count > 0 {
        screen.notify(say!("{} more will claim land.  `N`ext  `Q` ends orders", count));
    }
    play.state.pulse.heed()
}

// Not inlined, so that the animation is off the stack during a search.
#[inline(never)]
fn replay(play: &mut Play, screen: &mut OrdersScreen, viewer: Viewer) -> Flow {
    if !play.state.has_replay {
        refuse_replay(play, screen);
        return Ok(());
    }
    show_replay(play, viewer, screen.board.canvas.viewport)
}

// Not inlined, so that its line of text is off the stack during a replay.
#[inline(never)]
fn refuse_replay(play: &mut Play, screen: &mut OrdersScreen) {
    screen.panel = Panel::None;
    let why = say!("There has been no Marshall's phase since this game was opened.");
    screen.object(play.console, why);
}

/// The dice are in the game, so the same phase falls out the same way again.
pub fn show_replay(play: &mut Play, viewer: Viewer, viewport: Viewport) -> Flow {
    play.console.hush();
    snapshot::take(&mut play.console.banks(), Bank::Present, play.game);
    snapshot::restore(&mut play.console.banks(), Bank::Replay, play.game);
    let mut animation = Animation::new(play.console, viewer, viewport);
    play.game.advance_observed(&mut animation);
    let flow = animation.finish();
    play.console.hush();
    snapshot::restore(&mut play.console.banks(), Bank::Present, play.game);
    flow
}
