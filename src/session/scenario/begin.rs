//! Beginning a scenario, built in or from a file, and writing a world as one.

use crate::base::text::Line;
use crate::cli::Scenario;
use crate::machine::{Cause, Disk};
use crate::rules::{Lord, Origin, Seat};
use crate::say;
use crate::session::play::Play;
use crate::storage::Fault;
use crate::storage::lines::Supply;
use crate::storage::scenario::{self, Failure, Scene, export};
use crate::ui::content::{SCENARIOS, scenarios::Unpacker};
use crate::ui::story::mistake;
use crate::ui::toolkit::Flow;

pub const EXTENSION: &str = "SCN";

const READING: &[u8] = b"The heralds are setting the scene...";

/// Lends a built-in scenario's text to some work.
// Not inlined, so that the table of pairs is off the stack while a game is played.
#[inline(never)]
pub fn with_text(disk: &mut Disk, origin: Origin, work: &mut dyn FnMut(&mut Disk, Supply)) {
    let unpacker = &mut Unpacker::new(&mut disk.banks(), SCENARIOS, origin);
    work(disk, &mut |disk, bytes| unpacker.read(&mut disk.banks(), bytes));
}

/// Reads a built-in scenario into the game.
pub fn built_in(play: &mut Play, origin: Origin) {
    if origin != Origin::Day {
        play.console.busy(READING);
    }
    let Play { console, game, minds, .. } = play;
    with_text(&mut console.machine.disk(), origin, &mut |disk, supply| {
        let read = scenario::read(disk, supply, &mut Scene { game, minds, origin });
        assert!(read.is_ok(), "a built-in scenario has a mistake");
    });
}

pub fn tutorial(play: &mut Play) -> Flow<bool> {
    built_in(play, Origin::Tutorial);
    Ok(true)
}

/// Reads a player's own scenario into the game. Its name may lack the extension.
pub fn file(play: &mut Play, path: &[u8]) -> Result<(), Line> {
    play.console.busy(READING);
    let scene = &mut Scene { game: play.game, minds: play.minds, origin: Origin::File };
    let disk = &mut play.console.machine.disk();
    let mut read = scenario::read_file(disk, path, scene);
    let mut name = say!("{}", path);
    if read == Err(Failure::Disk(Cause::Missing)) {
        let longer = say!("{}.{}", path, EXTENSION);
        let second = scenario::read_file(disk, &longer, scene);
        if !matches!(second, Err(Failure::Disk(_))) {
            (read, name) = (second, longer);
        }
    }
    read.map_err(|failure| match failure {
        Failure::Disk(cause) => Fault::Disk(cause).reading(&name),
        Failure::Mistake(mistake) => mistake::explain(play.console, &name, &mistake),
    })
}

/// Begins what the command line names.
pub fn named(play: &mut Play, scenario: Scenario) -> Result<(), Line> {
    match scenario {
        Scenario::Chapter(number) => built_in(play, Origin::Chapter(number)),
        Scenario::File(path) => file(play, path)?,
    }
    Ok(())
}

/// Gives the first lord to the player, in a scenario that has only computer lords.
pub fn seat_a_player(play: &mut Play) {
    if play.game.humans().is_empty() {
        let seat = Seat { human: true, ..play.game.setup().seats[Lord::First] };
        play.game.reseat(Lord::First, seat);
    }
}

/// Writes the game's world as a scenario, and returns the words that say so or why it could not.
pub fn export(play: &mut Play, path: &[u8]) -> Result<Line, Line> {
    let disk = &mut play.console.machine.disk();
    export::write(disk, path, play.game, play.minds).map_err(|fault| fault.writing(path))?;
    disk.export(path);
    Ok(say!("The world is written. To play it, use /SCENARIO:{}", path))
}
