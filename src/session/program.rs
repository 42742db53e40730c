//! The whole program: the options, the title screen, one game after another, and the way out.

use super::play::{Play, State};
use super::records::{self, Reporter};
use super::saver::Saver;
use super::scenario::{begin, choose, day};
use super::{catalogue, hot_seat, mail, turn, victory};
use crate::ai::{self, Mind};
use crate::base::codepage;
use crate::base::text::Line;
use crate::cli::{Launch, Options};
use crate::machine::{Machine, Platform};
use crate::rules::{Game, Lord, MAX_LORDS, Origin, Phase, Setup, Variants};
use crate::say;
use crate::storage::report::Report;
use crate::storage::{Preferences, SaveName, Slot};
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

/// A seed of the game's own making is below this, and so short enough to pass on.
const SEEDS: u32 = 1_000_000;

/// What came of the title screen.
enum Picked {
    Game {
        is_ready: bool,
    },
    /// This and the next take much stack, so they are begun once the title's own is free.
    Mail,
    Scenario(fn(&mut Play) -> Flow<bool>),
}

struct Program<'a, 'b> {
    play: Play<'a, 'b>,
    saver: Saver,
    reporter: Reporter<'a>,
    launch: &'a Launch<'a>,
    options: &'a Options<'a>,
    ending: Ending,
}

/// As [`launch`], with only the options that [`Options`] has.
pub fn run(platform: &mut dyn Platform, options: &Options) -> Ending {
    launch(platform, &options.clone().into())
}

/// Plays until the player leaves.
pub fn launch(platform: &mut dyn Platform, launch: &Launch) -> Ending {
    launch_with(platform, launch, &mut Game::blank())
}

// Not inlined, so that the screen is not yet on the stack while the game's parts are made there.
#[inline(never)]
fn launch_with(platform: &mut dyn Platform, launch: &Launch, game: &mut Game) -> Ending {
    let options = &launch.options;
    let minds = &mut [Mind::new(&Setup::DEFAULT, Lord::First); MAX_LORDS];
    let console = &mut Console::new(Machine::new(platform), options);
    let is_unattended = options.watch && options.fast;
    let mut program = Program {
        play: Play { console, game, minds, state: State::default() },
        saver: Saver::new(),
        reporter: Reporter { report: None, is_unattended, failure: None },
        launch,
        options,
        ending: Ending { code: 0, message: say!(FAREWELL) },
    };
    // Whatever game was in play has been kept by the time that this returns.
    let _ = program.start();
    program.close();
    program.ending
}

impl Program<'_, '_> {
    fn start(&mut self) -> Flow {
        let options = self.options;
        let mut notice = self.read_preferences();
        if let Some(path) = self.launch.export {
            return self.export(path);
        }
        if self.obey_options(&mut notice)? {
            self.play_game()?;
        }
        if options.watch {
            return Ok(());
        }
        loop {
            // One chapter leads to the next.
            let is_in_campaign =
                matches!(self.play.origin(), Origin::Chapter(_)) && self.play.state.is_finished;
            notice = notice.or(self.play.state.parting.take());
            self.play.reset(State::default());
            if is_in_campaign && self.begin_scenario(choose::choose)?
                || self.prepare(&mut notice)?
            {
                self.play_game()?;
            }
        }
    }

    /// Makes ready the game that the options ask for, and says whether there is one.
    // Not inlined, so that its lines of text are off the stack while a game is played.
    #[inline(never)]
    fn obey_options(&mut self, notice: &mut Option<Line>) -> Flow<bool> {
        let options = self.options;
        if let Some(scenario) = self.launch.scenario {
            begin::named(&mut self.play, scenario).map_err(|failure| self.give_up(&failure))?;
        }
        self.start_report()?;
        let has_scenario = self.launch.scenario.is_some();
        let skips_title = !options.watch
            && (options.load.is_some() || options.humans() > 0 || has_scenario)
            || self.launch.mail.is_some();
        if let Some(complaint) = notice.take_if(|_| skips_title) {
            prompt::tell(self.play.console, &codepage::for_screen(&complaint))?;
        }
        if let Some(slot) = options.load {
            let Err(failure) = self.load(slot) else { return Ok(true) };
            self.fail(notice.insert(failure));
            Ok(false)
        } else if let Some(path) = self.launch.mail.filter(|_| options.humans() == 0) {
            self.open_letter(path, notice)
        } else if has_scenario {
            if !options.watch {
                begin::seat_a_player(&mut self.play);
            }
            Ok(true)
        } else if options.watch || options.humans() > 0 {
            let mut setup = Setup::DEFAULT;
            self.apply_options(&mut setup);
            self.begin(&mut setup, self.launch.vary(Variants::NONE))?;
            if self.launch.mail.is_some() {
                mail::begin(&mut self.play);
            }
            Ok(true)
        } else {
            Ok(false)
        }
    }

    /// Shows the title screen, and says whether a game is then ready.
    fn prepare(&mut self, notice: &mut Option<Line>) -> Flow<bool> {
        match self.title(notice)? {
            Picked::Game { is_ready } => Ok(is_ready),
            Picked::Mail => self.open_letter(b"", notice),
            Picked::Scenario(begin) => self.begin_scenario(begin),
        }
    }

    /// Opens the save of `/LOAD`.
    // Not inlined, so that its lines of text are off the stack while a game is played.
    #[inline(never)]
    fn load(&mut self, slot: Slot) -> Result<(), Line> {
        self.saver.open_here(&mut self.play, slot.into())?;
        let shows_all = self.options.watch || self.launch.export.is_some();
        if shows_all && self.play.state.mail.is_some() {
            return Err(say!("That is a game by mail, which keeps its secrets."));
        }
        Ok(())
    }

    /// Opens a letter, or lists them if there is no `path`. Says whether a game is then ready.
    // Not inlined, so that its lines of text are off the stack while a game is played.
    #[inline(never)]
    fn open_letter(&mut self, path: &[u8], notice: &mut Option<Line>) -> Flow<bool> {
        if !path.is_empty() {
            let opened = mail::open_path(&mut self.play, &mut self.saver, path)?;
            return Ok(opened.unwrap_or_else(|failure| {
                self.fail(notice.insert(failure));
                false
            }));
        }
        match mail::ask(&mut self.play, &mut self.saver)? {
            mail::Errand::Opened => Ok(true),
            mail::Errand::Nothing => Ok(false),
            mail::Errand::NewGame if !self.set_up(mail::FEWEST_HUMANS)? => Ok(false),
            mail::Errand::NewGame if self.play.humans().len() < mail::FEWEST_HUMANS => {
                *notice = Some(say!("A game by mail needs at least two humans."));
                Ok(false)
            }
            mail::Errand::NewGame => {
                mail::begin(&mut self.play);
                Ok(true)
            }
        }
    }

    /// Writes the world that the options describe as a scenario.
    // Not inlined, so that its lines of text are off the stack while a game is played.
    #[inline(never)]
    fn export(&mut self, path: &[u8]) -> Flow {
        let mut made = Ok(());
        if let Some(slot) = self.options.load {
            made = self.load(slot);
        } else if let Some(scenario) = self.launch.scenario {
            made = begin::named(&mut self.play, scenario);
        } else {
            let mut setup = Setup::DEFAULT;
            self.apply_options(&mut setup);
            self.begin(&mut setup, self.launch.vary(Variants::NONE))?;
        }
        match made.and_then(|()| begin::export(&mut self.play, path)) {
            Ok(news) => self.ending.message = news,
            Err(failure) => self.fail(&failure),
        }
        Ok(())
    }

    fn begin_scenario(&mut self, begin: fn(&mut Play) -> Flow<bool>) -> Flow<bool> {
        self.saver.begin_game();
        begin(&mut self.play)
    }

    /// Returns any complaint about the file.
    // Not inlined, so that its lines of text are off the stack while a game is played.
    #[inline(never)]
    fn read_preferences(&mut self) -> Option<Line> {
        let (preferences, notice) = Preferences::read(&mut self.play.disk());
        self.play.console.prefer(preferences, self.options);
        self.play.console.settings.pictures &= !self.launch.cga;
        self.play.console.choose_look();
        notice
    }

    // Not inlined, so that its lines of text are off the stack while a game is played.
    #[inline(never)]
    fn start_report(&mut self) -> Flow {
        let Some(path) = self.options.report else { return Ok(()) };
        match Report::create(&mut self.play.disk(), path) {
            Ok(report) => self.reporter.report = Some(report),
            Err(failure) => self.reporter.failure = Some(failure),
        }
        if !self.reporter.is_unattended {
            self.reporter.close(&mut self.play);
        }
        if self.reporter.failure.is_some() { Err(Leave::Asked) } else { Ok(()) }
    }

    /// Does what the player picks on the title screen.
    // Not inlined, so that its many lines of text are off the stack while a game is played.
    #[inline(never)]
    fn title(&mut self, notice: &mut Option<Line>) -> Flow<Picked> {
        let console = &mut *self.play.console;
        // The title goes up first, as a floppy can be slow to answer.
        title::draw(console);
        console.show();
        let (kept, complaint) = catalogue::kept_games(console);
        console.play(Tune::TITLE);
        let mut shown = notice.take().or(complaint);
        let opened = loop {
            let play = &mut self.play;
            match title::show(play.console, &kept, shown.take())? {
                Choice::Fame => {
                    let honours = records::enter_fame(play.console, None);
                    fame::show(play.console, &honours)?;
                }
                Choice::Settings => shown = records::change_settings(play.console)?,
                Choice::Quit => return Err(Leave::Asked),
                Choice::Continue => break Some(self.saver.open_here(play, SaveName::LATEST)),
                Choice::Unfinished => break self.saver.ask_and_open(play, true)?,
                Choice::Saved => break self.saver.ask_and_open(play, false)?,
                Choice::New => return Ok(Picked::Game { is_ready: self.set_up(1)? }),
                Choice::Mail => return Ok(Picked::Mail),
                Choice::Tutorial => return Ok(Picked::Scenario(begin::tutorial)),
                Choice::Campaign => return Ok(Picked::Scenario(choose::choose)),
                Choice::Day => return Ok(Picked::Scenario(day::begin)),
            }
        };
        let is_ready = matches!(opened, Some(Ok(())));
        *notice = opened.and_then(Result::err);
        Ok(Picked::Game { is_ready })
    }

    /// Asks about a new game, offering at least so many humans, and says whether the player went
    /// through with it.
    fn set_up(&mut self, humans: u8) -> Flow<bool> {
        let mut setup = self.play.console.settings.stored.setup;
        setup.lords = setup.lords.max(humans);
        for seat in &mut setup.seats[..humans.into()] {
            seat.human = true;
        }
        self.apply_options(&mut setup);
        let last = Variants::NONE.with_homage(self.play.console.settings.stored.homage);
        let mut variants = self.launch.vary(last);
        if !setup::ask(self.play.console, self.launch, &mut setup, &mut variants)? {
            return Ok(false);
        }
        let preferences = self.play.console.settings.edit();
        preferences.setup = setup;
        preferences.homage = variants.homage();
        // A disk that cannot take these cannot take the autosave, which will say so.
        let _ = records::write_preferences(self.play.console);
        self.begin(&mut setup, variants)?;
        Ok(true)
    }

    fn apply_options(&mut self, setup: &mut Setup) {
        setup.seed = self.play.console.devices().entropy() % SEEDS;
        self.options.answer(setup);
    }

    // Not inlined, so that its lines of text are off the stack while a game is played.
    #[inline(never)]
    fn begin(&mut self, setup: &mut Setup, variants: Variants) -> Flow {
        ai::name_lords(setup);
        let mut bar = setup::ProgressBar::new(self.play.console);
        self.play.game.begin_with(setup, variants, &mut |percent| bar.show(percent));
        bar.finish()?;
        self.play.make_minds();
        self.saver.begin_game();
        Ok(())
    }

    /// Plays the game that is ready, until it ends or the player leaves it safely.
    fn play_game(&mut self) -> Flow {
        self.play.state.is_under_way = true;
        self.play.state.is_watched = self.options.watch;
        self.saver.seek_room(&mut self.play)?;
        self.play.note_turn_start();
        self.play.choose_look();
        self.ending.message = say!(FAREWELL);
        loop {
            let flow = self.play_turns();
            if let Some(words) = &self.play.state.parting {
                self.ending.message = words.clone();
            }
            let Err(leave) = flow else { return Ok(()) };
            let Some(words) = self.leave_game(leave) else { continue };
            if !words.is_empty() {
                self.ending.message = words;
            }
            return Err(leave);
        }
    }

    fn play_turns(&mut self) -> Flow {
        let mut played = 0u16;
        while turn::play_to_its_end(&mut self.play, &mut self.saver)? {
            self.report_turn()?;
            hot_seat::tell_the_fallen(&mut self.play)?;
            played = played.saturating_add(1);
            if self.options.turns == Some(played) && self.play.game.phase() != Phase::Over {
                break;
            }
        }
        self.end_game()
    }

    /// Follows the last turn that is played here, whether or not anybody has won.
    // Not inlined, so that its lines of text are off the stack while a game is played.
    #[inline(never)]
    fn end_game(&mut self) -> Flow {
        if self.play.state.parting.is_some() {
            return Ok(());
        }
        let game = &self.play.game;
        if game.phase() != Phase::Over {
            self.ending.message =
                say!("Stopped after turn {}; seed {}.", game.turn(), game.setup().seed);
            return Ok(());
        }
        self.ending.message = victory::last_words(&mut self.play);
        if self.reporter.is_unattended {
            return Ok(());
        }
        // A save that is only watched stays as it is.
        let saver = (!self.options.watch).then_some(&mut self.saver);
        victory::celebrate(&mut self.play, saver)
    }

    // Not inlined, so that its lines of text are off the stack while a game is played.
    #[inline(never)]
    fn report_turn(&mut self) -> Flow {
        let ms = core::mem::take(&mut self.play.state.milliseconds);
        match self.reporter.add_turn(&mut self.play, ms) {
            None => Ok(()),
            Some(_) if self.options.watch => Err(Leave::Asked),
            // A game that people are playing matters more than its report.
            Some(failure) => prompt::tell(self.play.console, &codepage::for_screen(failure)),
        }
    }

    /// Keeps the game and returns any last words, or none if the player would rather play on.
    // Not inlined, so that its lines of text are off the stack while a game is played.
    #[inline(never)]
    fn leave_game(&mut self, leave: Leave) -> Option<Line> {
        let Program { play, saver, .. } = self;
        if leave == Leave::Hangup {
            match saver.leave_unasked(play) {
                Ok(words) => return Some(words),
                Err(_) if play.console.devices().withdraw_hangup() => {}
                Err(failure) => return Some(saver.rescue(play).unwrap_or(failure)),
            }
        }
        // If he hangs up on the question, it is not asked again.
        saver.leave(play).unwrap_or_else(|_| {
            let kept = saver.leave_unasked(play);
            Some(kept.unwrap_or_else(|failure| saver.rescue(play).unwrap_or(failure)))
        })
    }

    fn fail(&mut self, message: &Line) {
        self.ending = Ending { code: FILE_FAILED, message: message.clone() };
    }

    fn give_up(&mut self, message: &Line) -> Leave {
        self.fail(message);
        Leave::Asked
    }

    // Not inlined, so that its lines of text are off the stack while a game is played.
    #[inline(never)]
    fn close(&mut self) {
        self.play.console.hush();
        self.reporter.close(&mut self.play);
        let written = records::write_preferences(self.play.console);
        // Where the game is kept matters more than these.
        let has_room = self.options.watch || *self.ending.message == *FAREWELL.as_bytes();
        if self.reporter.failure.is_some() {
            self.ending.code = FILE_FAILED;
        }
        if let Some(failure) = self.reporter.failure.take().or(written.err()).filter(|_| has_room) {
            self.ending.message = failure;
        }
    }
}
