//! What a scenario tells the player as he plays, and what is kept of its end.

use crate::base::codepage;
use crate::rules::{Lord, Origin, Phase, Viewer};
use crate::session::play::Play;
use crate::storage::scenario::progress::Progress;
use crate::ui::orders::OrdersScreen;
use crate::ui::story::{briefing, ending};
use crate::ui::toolkit::Flow;

/// Gives a lord who sits down to his orders the briefing, if he has not had it, and the turn's events.
pub fn tell(play: &mut Play, screen: &mut OrdersScreen, lord: Lord) -> Flow {
    let view = &play.game.view(Viewer::Lord(lord));
    if !play.state.briefed.has(lord) {
        play.state.briefed = play.state.briefed.with(lord);
        briefing::show(play.console, view)?;
    }
    let mut from = 0;
    while view.phase() == Phase::Seneschal
        && let Some((event, rows)) = briefing::next_event(play.console, view, from)
    {
        screen.board.draw_afresh(play.console, view);
        briefing::tell(play.console, view, event, rows)?;
        from = event + 1;
    }
    Ok(())
}

/// What became of a finished scenario's result.
#[derive(Default)]
pub struct Kept {
    /// The best result before this one.
    pub best: Option<u16>,
    /// Whether it should be on the disk, and is not.
    pub is_lost: bool,
}

/// Enters a chapter that the player has won in the campaign's progress.
pub fn keep_result(play: &mut Play) -> Flow<Kept> {
    let view = play.game.view(Viewer::Public);
    let Origin::Chapter(number) = view.plot().origin else { return Ok(Kept::default()) };
    if play.state.is_watched || view.winner() != Some(Lord::First) {
        return Ok(Kept::default());
    }
    let turns = view.turn();
    loop {
        let failure = match Progress::record(&mut play.disk(), number, turns) {
            Ok(best) => return Ok(Kept { best, is_lost: false }),
            Err(failure) => codepage::for_screen(&failure),
        };
        if !ending::may_try_again(play.console, &failure)? {
            return Ok(Kept { best: None, is_lost: true });
        }
    }
}
