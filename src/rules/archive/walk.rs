//! One walk over the fields saves, loads and hashes a game, so the three cannot differ.

use super::audit::flaw;
use super::fields::Way;
use super::{choices, lists, pieces, plot};
use crate::base::archive::{Archive, Hasher};
use crate::rules::state::{Estate, Figures, Origin, State};
use crate::rules::tables::PRICE_RANGE;
use crate::rules::terms::{Grid, Level, Lord, MAX_LORDS, Mix, Name, Phase, Setup, Skill};

/// Writes the game out. It changes nothing, though the shared walk needs it mutable.
pub fn save(state: &mut State, archive: &mut dyn Archive) {
    walk(state, archive, Way::Saving);
}

/// Reads a game in place of this one. If `archive` is told to reject it, it must not be played.
pub fn load(state: &mut State, archive: &mut dyn Archive) {
    state.wipe();
    walk(state, archive, Way::Loading);
    if flaw(state).is_some() {
        archive.reject();
    }
}

/// A hash of all that bears on play. It is that of format 1 while no later choice is in use, and
/// leaves out what later formats keep only for the reports.
pub fn hash(state: &mut State) -> u32 {
    let mut hasher = Hasher::default();
    save(state, &mut hasher);
    if choices::are_in_use(state) {
        choices::walk(state, &mut hasher);
    }
    if state.plot.origin != Origin::Ordinary {
        plot::walk(state, &mut hasher, Way::Saving);
    }
    hasher.0
}

fn walk(state: &mut State, archive: &mut dyn Archive, way: Way) {
    walk_setup(&mut state.setup, archive);
    let lords = state.setup.lords;
    let grid = Grid::of_size(state.setup.size);
    archive.long(&mut state.next_seed);
    archive.word(&mut state.turn);
    state.phase = Phase::ALL[archive.choice(state.phase as u8, Phase::ALL.len())];
    archive.lord(&mut state.acting, lords);
    archive.lords(&mut state.done, lords);
    archive.lords(&mut state.living, lords);
    archive.lord(&mut state.winner, lords);
    archive.byte(&mut state.price_index, PRICE_RANGE.0, PRICE_RANGE.1);
    archive.word(&mut state.pacts);
    match way {
        Way::Saving => state.map.lend(&mut |bytes| archive.bytes(bytes)),
        Way::Loading => state.map.rewrite(grid, &mut |bytes| archive.bytes(bytes)),
    }
    for lord in state.seated() {
        walk_estate(&mut state.estates[lord], archive, lords, grid);
        pieces::walk(state, archive, lord, way);
    }
    lists::walk_figures(state, archive, way);
    lists::walk_log(state, archive, way);
    if archive.version() >= 2 {
        choices::walk(state, archive);
        state.map.archive_ledger(archive, lords);
        plot::walk(state, archive, way);
        archive.flag(&mut state.is_by_mail);
        if state.is_by_mail {
            archive.byte(&mut state.log.from_last_turn, 0, u8::MAX);
        }
    }
}

fn walk_setup(setup: &mut Setup, archive: &mut dyn Archive) {
    archive.long(&mut setup.seed);
    archive.byte(&mut setup.lords, 1, MAX_LORDS as u8);
    archive.byte(&mut setup.size, 1, 5);
    setup.mix = Mix::ALL[archive.choice(setup.mix as u8, Mix::ALL.len())];
    archive.byte(&mut setup.difficulty, 1, 5);
    setup.skill = Skill::ALL[archive.choice(setup.skill as u8, Skill::ALL.len())];
    archive.flag(&mut setup.figures);
    for seat in setup.seats.iter_mut().take(usize::from(setup.lords)) {
        archive.bytes(&mut seat.name.0);
        if Name::new(seat.name.as_bytes()) != Ok(seat.name) {
            archive.reject();
        }
        archive.flag(&mut seat.human);
        seat.level = Level::ALL[archive.choice(seat.level as u8, Level::ALL.len())];
    }
}

fn walk_estate(estate: &mut Estate, archive: &mut dyn Archive, lords: u8, grid: Grid) {
    archive.square(&mut estate.start, grid);
    archive.accounts(&mut estate.accounts);
    archive.accounts(&mut estate.last_accounts);
    archive.ducats(&mut estate.standing.ducats);
    archive.ducats(&mut estate.standing.points);
    archive.word(&mut estate.standing.squares);
    archive.flag(&mut estate.standing.duke);
    archive.flag(&mut estate.standing.chateau);
    archive.flag(&mut estate.has_elevated);
    archive.flag(&mut estate.has_parleyed);
    archive.flag(&mut estate.betrayed);
    archive.lords(&mut estate.allies, lords);
    archive.lords(&mut estate.suitors, lords);
    archive.lords(&mut estate.suppliants, lords);
    for other in Lord::ALL {
        archive.word(&mut estate.pacts[other]);
        archive.word(&mut estate.sending[other]);
    }
    archive.bytes(&mut estate.gifts);
    archive.bytes(&mut estate.blows);
    archive.byte(&mut estate.yield_pause, 0, u8::MAX);
    archive.byte(&mut estate.figures, 0, Figures::MOST_EACH);
    archive.byte(&mut estate.lot, 0, MAX_LORDS as u8 - 1);
}
