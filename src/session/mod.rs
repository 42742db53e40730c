//! The turn sequence, from the title screen to the chronicle.

mod hot_seat;
mod orders;
mod parley;
mod play;
mod records;
mod saving;
mod tape;
mod turn_end;
mod tutorial;

use crate::ai::{self, Mind};
use crate::base::text::Line;
use crate::cli::Options;
use crate::machine::Platform;
use crate::rules::{Game, Lord, Lords, MAX_LORDS, Setup};
use crate::say;
use crate::storage::Preferences;
use crate::storage::{self, Place, Report, Slot};
use crate::ui::map::Viewport;
use crate::ui::map::spot::Overlay;
use crate::ui::screens::title::{self, Choice};
use crate::ui::screens::{fame, setup};
use crate::ui::toolkit::{Console, Flow, Leave, Tune, prompt};

/// How the program ends: its exit code, and a line for the console.
#[derive(Debug)]
pub struct Ending {
    pub code: u8,
    pub message: Line,
}

/// The exit code when a file that an option names cannot be used.
const FILE_FAILED: u8 = 1;

const FAREWELL: &str = "Farewell, my lord.";

struct Session<'a, 'b> {
    console: &'a mut Console<'b>,
    game: &'a mut Game,
    minds: &'a mut [Mind; MAX_LORDS],
    options: &'a Options<'a>,
    report: Option<Report<'a>>,
    /// Where the player keeps his saves.
    place: Place,
    ending: Ending,
    /// The player has been told that the autosave fails.
    warned: bool,
    table: Table,
}

/// What the session knows of the game on the table, none of which is saved.
#[derive(Default)]
struct Table {
    in_play: bool,
    /// No human takes part any longer, or ever did.
    watching: bool,
    /// The tutorial's lesson as the turn began.
    lesson: Option<u8>,
    /// Whether AUTO.SAV is this game's.
    owns_autosave: bool,
    /// Whether the game has moved on since the player saved it, and since the autosave.
    unsaved: bool,
    behind: bool,
    /// Whether `Shelf::Replay` holds the last Marshall's phase.
    replayable: bool,
    /// The lord who last had the screen to himself, if nothing public has been shown since.
    holder: Option<Lord>,
    /// The humans who began the turn.
    playing: Lords,
    /// Those who have been called to answer offers in it.
    called: Lords,
    viewport: Viewport,
    overlays: [Overlay; MAX_LORDS],
    /// The price index as the turn began.
    prices: u8,
    /// This turn's computing time.
    milliseconds: u32,
}

/// Plays until the player leaves.
pub fn run(platform: &mut dyn Platform, options: &Options) -> Ending {
    let mut game = Game::blank();
    let mut console = Console::new(platform, options);
    let (preferences, notice) = Preferences::load(console.platform);
    console.prefer(preferences, options);
    let mut session = Session {
        console: &mut console,
        game: &mut game,
        minds: &mut [Mind::new(&Setup::DEFAULT, Lord::First); MAX_LORDS],
        options,
        report: None,
        place: Place::here(),
        ending: Ending { code: 0, message: say!(FAREWELL) },
        warned: false,
        table: Table::default(),
    };
    if let Err(leave) = session.open(notice) {
        session.save_on_leaving(leave);
    }
    session.close();
    session.ending
}

impl Session<'_, '_> {
    #[inline(never)]
    fn open(&mut self, mut notice: Option<Line>) -> Flow {
        let options = self.options;
        if let Some(path) = options.report {
            self.report = Some(
                Report::create(self.console.platform, path)
                    .map_err(|failure| self.fail(failure))?,
            );
        }
        let skips_title = !options.watch && (options.load.is_some() || options.humans() > 0);
        if let Some(complaint) = notice.take_if(|_| skips_title) {
            prompt::tell(self.console, &complaint)?;
        }
        if let Some(slot) = options.load {
            match self.load(&Place::here(), slot) {
                Ok(()) => self.play()?,
                Err(failure) if options.watch => return Err(self.fail(failure)),
                Err(failure) => notice = Some(failure),
            }
        } else if options.watch || options.humans() > 0 {
            let mut setup = Setup::DEFAULT;
            self.answer(&mut setup);
            self.begin(&mut setup)?;
        }
        if options.watch {
            return Ok(());
        }
        loop {
            self.table = Table::default();
            notice = self.title(notice)?;
        }
    }

    /// Does what the player picks on the title screen, and returns what went wrong.
    #[inline(never)]
    fn title(&mut self, notice: Option<Line>) -> Flow<Option<Line>> {
        // The title goes up first, as a floppy can be slow to answer.
        title::draw(self.console);
        self.console.show();
        let found = storage::peek(self.console.platform, &Place::here(), Slot::Auto);
        let autosave = found.as_ref().ok().copied().flatten();
        self.console.play(Tune::TITLE);
        let mut notice = notice.or(found.err());
        let choice = loop {
            match title::show(self.console, autosave, notice.take())? {
                Choice::Fame => {
                    let honours = self.enter_fame(None);
                    fame::show(self.console, &honours)?;
                }
                Choice::Settings => notice = self.change_settings()?,
                choice => break choice,
            }
        };
        match choice {
            Choice::Fame | Choice::Settings => {}
            Choice::Quit => return Err(Leave::Asked),
            Choice::Continue => match self.load(&Place::here(), Slot::Auto) {
                Ok(()) => self.play()?,
                Err(failure) => return Ok(Some(failure)),
            },
            Choice::Saved => match self.ask_and_load()? {
                Some(Ok(())) => self.play()?,
                outcome => return Ok(outcome.and_then(Result::err)),
            },
            Choice::Tutorial => {
                tutorial::set_scene(self.game);
                self.seat_minds();
                self.table.lesson = Some(0);
                self.play()?;
            }
            Choice::New => {
                let mut setup = self.console.settings.stored.setup;
                self.answer(&mut setup);
                if setup::ask(self.console, self.options, &mut setup, autosave)? {
                    self.console.settings.edit().setup = setup;
                    // A disk that cannot take these cannot take the autosave, which will say so.
                    let _ = self.write_preferences();
                    self.begin(&mut setup)?;
                }
            }
        }
        Ok(None)
    }

    /// Lays the options over a set-up. A seed of its own making is short enough to pass on.
    #[inline(never)]
    fn answer(&mut self, setup: &mut Setup) {
        setup.seed = self.console.platform.entropy() % 1_000_000;
        self.options.answer(setup);
    }

    #[inline(never)]
    fn begin(&mut self, setup: &mut Setup) -> Flow {
        self.console.busy(b"The heralds are surveying the realm...");
        ai::name_lords(setup);
        self.game.begin(setup);
        self.seat_minds();
        self.play()
    }

    #[inline(never)]
    fn seat_minds(&mut self) {
        for lord in self.game.seated() {
            self.minds[lord] = Mind::new(self.game.setup(), lord);
        }
    }

    #[inline(never)]
    fn fail(&mut self, message: Line) -> Leave {
        self.ending = Ending { code: FILE_FAILED, message };
        Leave::Asked
    }

    #[inline(never)]
    fn close(&mut self) {
        self.console.hush();
        if let Some(Err(failure)) =
            self.report.take().map(|report| report.close(self.console.platform))
        {
            self.fail(failure);
        }
        if let (Err(failure), 0) = (self.write_preferences(), self.ending.code) {
            self.ending.message = failure;
        }
    }
}
