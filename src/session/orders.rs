//! A human's Seneschal's phase: the orders screen's requests are carried out here.

use super::journal::{self, Journal};
use super::play::Play;
use super::saver::Saver;
use super::{records, tutorial};
use crate::machine::Bank;
use crate::rules::tables::MAX_PIECES;
use crate::rules::{Command, Lord, Viewer};
use crate::say;
use crate::storage::snapshot;
use crate::ui::content::Page;
use crate::ui::map::Animation;
use crate::ui::orders::{OrdersScreen, Request, spare};
use crate::ui::toolkit::Flow;

// Not inlined, so that the journal is off the stack while the computer lords think.
#[inline(never)]
pub fn take(play: &mut Play, saver: &mut Saver, lord: Lord) -> Flow {
    let viewer = Viewer::Lord(lord);
    let commands = &mut [Command::Village; journal::ROOM];
    let journal = &mut Journal::new(commands);
    let view = play.game.view(viewer);
    let screen =
        &mut OrdersScreen::new(&view, play.state.overlays[lord], play.epithets(), lesson(play));
    loop {
        saver.keep_up(play);
        screen.board.lesson = lesson(play);
        screen.ordered = journal.has_orders();
        match screen.ask(play.console, &play.game.view(viewer))? {
            Request::Done => break,
            Request::Command(command) => {
                play.console.hush();
                let result = journal.give(play, viewer, command);
                screen.answer(play.console, &play.game.view(viewer), command, result);
            }
            Request::ClaimAll => claim_all(play, screen, journal, viewer),
            Request::Redo => redo(play, screen, journal, viewer),
            Request::Undo => match journal.undo(play) {
                Some(command) => screen.undone(&play.game.view(viewer), command),
                None => {
                    screen.object(play.console, say!("There is nothing more that can be undone."))
                }
            },
            Request::Save => {
                if let Some(news) = saver.ask_and_save(play)? {
                    screen.notify(news);
                }
            }
            Request::Settings => {
                if let Some(failure) = records::change_settings(play.console)? {
                    screen.warn(failure);
                }
            }
            Request::Replay => replay(play, screen, viewer)?,
        }
    }
    play.state.viewport = screen.board.canvas.viewport;
    play.state.overlays[lord] = screen.board.canvas.overlay;
    Ok(())
}

fn lesson(play: &Play) -> Option<Page> {
    play.state.lesson.map(|reached| tutorial::page(tutorial::progress(play.game, reached)))
}

fn redo(play: &mut Play, screen: &mut OrdersScreen, journal: &mut Journal, viewer: Viewer) {
    let Some(command) = journal.next() else {
        return screen.object(play.console, say!("There is nothing to redo."));
    };
    screen.look_at(&play.game.view(viewer), command);
    let result = journal.redo(play);
    screen.answer(play.console, &play.game.view(viewer), command, result);
}

fn claim_all(play: &mut Play, screen: &mut OrdersScreen, journal: &mut Journal, viewer: Viewer) {
    play.console.announce(b"Giving the orders...");
    let mut count = 0;
    for place in 0..MAX_PIECES {
        let piece = play.game.view(viewer).piece(place).filter(|piece| spare(piece));
        let Some(command) = piece.map(|piece| Command::Claim(piece.square)) else { continue };
        let result = journal.give(play, viewer, command);
        screen.answer(play.console, &play.game.view(viewer), command, result);
        count += u8::from(result.is_ok());
    }
    if count > 0 {
        screen.notify(say!("{} more will claim land.  `N`ext  `Q` ends orders", count));
    }
}

/// The dice are in the game, so the same phase falls out the same way again.
fn replay(play: &mut Play, screen: &mut OrdersScreen, viewer: Viewer) -> Flow {
    if !play.state.has_replay {
        screen.reporting = false;
        let why = say!("There has been no Marshall's phase since this game was opened.");
        screen.object(play.console, why);
        return Ok(());
    }
    play.console.hush();
    snapshot::take(&mut play.console.banks(), Bank::Present, play.game);
    snapshot::restore(&mut play.console.banks(), Bank::Replay, play.game);
    let mut animation = Animation::new(play.console, viewer, screen.board.canvas.viewport);
    play.game.advance_observed(&mut animation);
    let flow = animation.flow;
    play.console.hush();
    snapshot::restore(&mut play.console.banks(), Bank::Present, play.game);
    flow
}
