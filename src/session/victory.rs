//! The end of a game: the victory, the chronicle and the hall of fame.

use super::play::Play;
use super::records;
use super::saver::Saver;
use super::scenario::story;
use crate::base::text::Line;
use crate::rules::{Origin, Viewer};
use crate::say;
use crate::storage::{Feat, Terms};
use crate::ui::screens::{chronicle, fame};
use crate::ui::story::ending;
use crate::ui::toolkit::Flow;

pub fn last_words(play: &mut Play) -> Line {
    let view = play.game.view(Viewer::Public);
    if view.plot().has_goals() {
        return ending::result(play.console, &view);
    }
    let winner = view.winner().map_or(&b"Nobody"[..], |lord| view.name(lord).as_bytes());
    say!("{} won on turn {}; seed {}.", winner, view.turn(), view.setup().seed)
}

// Not inlined, so that its frame is off the stack while a human gives orders.
#[inline(never)]
pub fn celebrate(play: &mut Play, saver: Option<&mut Saver>) -> Flow {
    play.state.is_under_way = false;
    play.state.is_finished = true;
    play.show_safety();
    // Entered at once, so that leaving from the victory screen does not lose it.
    let honours = feat(play).map(|feat| records::enter_fame(play.console, Some(feat)));
    // While the hall cannot take the victory, the autosave can win it again.
    let kept = story::keep_result(play)?;
    let is_recorded =
        !kept.is_lost && honours.as_ref().is_none_or(|honours| honours.complaint.is_none());
    if let Some(saver) = saver.filter(|_| is_recorded) {
        saver.end_game(play);
    }
    let view = play.game.view(Viewer::Public);
    if view.plot().has_goals() {
        ending::show(play.console, &view, kept.best)?;
    } else {
        chronicle::victory(play.console, &view)?;
    }
    if view.plot().is_race() {
        chronicle::show(play.console, &view)?;
    }
    honours.map_or(Ok(()), |honours| fame::show(play.console, &honours))
}

/// The victory, if a human has earned it.
fn feat(play: &Play) -> Option<(Feat, Terms)> {
    let view = play.game.view(Viewer::Public);
    let setup = view.setup();
    let lord = view.winner()?;
    // A scenario can hand out any number of points.
    let is_fair = matches!(view.plot().origin, Origin::Ordinary | Origin::Day);
    let is_earned = setup.seats[lord].human && !play.state.is_watched && is_fair;
    let feat = Feat {
        name: *view.name(lord),
        points: view.standing(lord).points as u32,
        turns: view.turn(),
        lords: setup.lords,
        size: setup.size,
        difficulty: setup.difficulty,
        seed: setup.seed,
    };
    is_earned.then(|| (feat, Terms::of(&view, setup.seats[lord].level)))
}
