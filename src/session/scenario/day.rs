//! The realm of the day: a short game whose world follows from the date alone.

use super::begin;
use crate::ai;
use crate::base::date::Date;
use crate::rules::{Dice, Level, Lord, Mix, Name, Origin, Seat, Setup, Skill, Variants};
use crate::session::play::Play;
use crate::ui::story::date;
use crate::ui::toolkit::Flow;

/// A PC with no clock starts in 1980, so an earlier year than this is taken for a clock not set.
const FIRST_YEAR: u32 = 1985;

/// Begins today's game, and says whether it is ready.
pub fn begin(play: &mut Play) -> Flow<bool> {
    let mut today = play.console.devices().today();
    if today.is_none_or(|today| today.number() < FIRST_YEAR * 10_000) {
        today = date::ask(play.console)?;
    }
    let Some(today) = today else { return Ok(false) };
    play.console.busy(b"The heralds are surveying the realm...");
    let setup = &mut set_up(today);
    play.game.begin_with(setup, Variants::NONE.with_homage(true), &mut |_| {});
    play.make_minds();
    take_own_name(play, setup);
    begin::built_in(play, Origin::Day);
    Ok(true)
}

fn set_up(date: Date) -> Setup {
    let seed = date.number();
    let mut dice = Dice::new(!seed);
    let mut setup = Setup { seed, difficulty: 2, skill: Skill::Fair, ..Setup::DEFAULT };
    setup.mix = Mix::ALL[dice.below(Mix::ALL.len() as u32) as usize];
    setup.lords = 3 + dice.below(2) as u8;
    let name = Name::new(b"Anne").unwrap_or(Name::NONE);
    setup.seats[Lord::First] = Seat { name, human: true, level: Level::Intermediate };
    ai::name_lords(&mut setup);
    setup
}

/// The player goes by the name of his last game. A rival with that initial takes another name but
/// keeps his mind, so that the game is the same for everyone.
fn take_own_name(play: &mut Play, setup: &mut Setup) {
    let own = play.console.settings.stored.setup.seats[Lord::First];
    if !own.human {
        return;
    }
    for seat in &mut setup.seats {
        if seat.name.initial() == own.name.initial() {
            seat.name = Name::NONE;
        }
    }
    setup.seats[Lord::First].name = own.name;
    ai::name_lords(setup);
    for lord in play.game.seated() {
        play.game.reseat(lord, setup.seats[lord]);
    }
}
