//! The command line, which DOS and the terminal read alike.

mod scanner;
#[cfg(test)]
mod tests;

use crate::base::text::Line;
use crate::rules::{MAX_LORDS, Mix, Seat, Setup, Skill};
use crate::say;
use crate::storage::Slot;
use crate::storage::typed::{self, Allowed, bare, same};
use scanner::Scanner;

/// The length of [`USAGE`].
pub const USAGE_BYTES: usize = include_bytes!("usage.txt").len();

/// What `/?` prints, in lines ended by LF. The library never names it, so that DOS can keep it
/// outside the data segment.
pub const USAGE: [u8; USAGE_BYTES] = *include_bytes!("usage.txt");

/// What the command line asked for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options<'a> {
    pub seed: Option<u32>,
    pub lords: Option<u8>,
    pub size: Option<u8>,
    pub mix: Option<Mix>,
    pub difficulty: Option<u8>,
    pub skill: Option<Skill>,
    pub figures: bool,
    /// The `/PLAYER` seats, from the first on.
    pub players: [Option<Seat>; MAX_LORDS],
    pub load: Option<Slot>,
    pub watch: bool,
    pub turns: Option<u16>,
    pub fast: bool,
    pub report: Option<&'a [u8]>,
    pub mono: bool,
    pub quiet: bool,
    pub snow: bool,
    pub c64: bool,
}

/// Why no game is to start.
#[derive(Debug)]
pub enum Stop {
    /// Print [`USAGE`] and exit with 0.
    Usage,
    /// Print the line and exit with 2.
    Bad(Line),
}

impl From<Line> for Stop {
    fn from(line: Line) -> Stop {
        Stop::Bad(line)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Switch {
    Seed,
    Lords,
    Size,
    Terrain,
    Difficulty,
    Skill,
    Turns,
    Player,
    Load,
    Report,
    Figures,
    Watch,
    Fast,
    Mono,
    Quiet,
    Snow,
    C64,
    Help,
}

const NAMES: &[u8] =
    b"/SEED /LORDS /SIZE /TERRAIN /DIFFICULTY /SKILL /TURNS /PLAYER /LOAD /REPORT \
    /FIGURES /WATCH /FAST /MONO /QUIET /SNOW /C64 /? /HELP /H";

/// In the order of [`NAMES`].
const SWITCHES: [Switch; 20] = {
    use Switch::*;
    [
        Seed, Lords, Size, Terrain, Difficulty, Skill, Turns, Player, Load, Report, Figures, Watch,
        Fast, Mono, Quiet, Snow, C64, Help, Help, Help,
    ]
};

/// What the first of [`SWITCHES`] allow.
const ALLOWED: [Allowed; 7] = [
    Allowed::ANY,
    Allowed::LORDS,
    Allowed::ONE_TO_FIVE,
    Allowed::Words(&Mix::NAMES),
    Allowed::ONE_TO_FIVE,
    Allowed::Words(&Skill::NAMES),
    Allowed::Range(1, u16::MAX as u32),
];

impl<'a> Options<'a> {
    /// Reads a DOS command tail.
    pub fn parse(tail: &'a [u8]) -> Result<Options<'a>, Stop> {
        Options::scan(Scanner { rest: tail, split: false })
    }

    /// Reads arguments that a Unix shell has split, joined by zero bytes.
    pub fn parse_arguments(joined: &'a [u8]) -> Result<Options<'a>, Stop> {
        Options::scan(Scanner { rest: joined, split: true })
    }

    /// How many `/PLAYER` options there were.
    #[inline(never)]
    pub fn humans(&self) -> u8 {
        self.players.iter().flatten().count() as u8
    }

    /// Lays the answers given over `setup`. `/PLAYER` and `/WATCH` replace its seats, and
    /// `/DIFFICULTY` alone brings its own skill.
    #[inline(never)]
    pub fn answer(&self, setup: &mut Setup) {
        setup.seed = self.seed.unwrap_or(setup.seed);
        setup.lords = self.lords.unwrap_or(setup.lords).max(self.humans());
        setup.size = self.size.unwrap_or(setup.size);
        setup.mix = self.mix.unwrap_or(setup.mix);
        setup.difficulty = self.difficulty.unwrap_or(setup.difficulty);
        let following = self.difficulty.map_or(setup.skill, Skill::at_difficulty);
        setup.skill = self.skill.unwrap_or(following);
        setup.figures |= self.figures;
        if self.watch || self.humans() > 0 {
            for (seat, player) in setup.seats.iter_mut().zip(&self.players) {
                *seat = player.unwrap_or(Seat::EMPTY);
            }
        }
    }

    #[inline(never)]
    fn scan(mut scanner: Scanner<'a>) -> Result<Options<'a>, Stop> {
        let mut options = Options::default();
        loop {
            scanner.skip_blanks();
            if scanner.rest.is_empty() {
                return options.conflict().map_or(Ok(options), |why| Err(say!(why).into()));
            }
            let mut quoted = scanner.quoted_word();
            let word = quoted.as_mut().unwrap_or(&mut scanner);
            options.take_option(word)?;
            if let Some(mut word) = quoted.filter(|word| !word.rest.is_empty()) {
                return Err(unknown(&mut word).into());
            }
        }
    }

    #[inline(never)]
    fn take_option(&mut self, scanner: &mut Scanner<'a>) -> Result<(), Stop> {
        let slashed = scanner.rest.first() == Some(&b'/');
        let Some((switch, name)) = take_switch(scanner) else {
            return Err(unknown(scanner).into());
        };
        let flag = match switch {
            Switch::Figures => &mut self.figures,
            Switch::Watch => &mut self.watch,
            Switch::Fast => &mut self.fast,
            Switch::Mono => &mut self.mono,
            Switch::Quiet => &mut self.quiet,
            Switch::Snow => &mut self.snow,
            Switch::C64 => &mut self.c64,
            Switch::Help => return Err(Stop::Usage),
            _ => {
                scanner.skip_blanks();
                scanner.eat(b":=");
                scanner.skip_blanks();
                // A Unix path may begin as an option does, as /report/run.csv.
                let path = scanner.split && switch == Switch::Report;
                let mut ahead = Scanner { ..*scanner };
                let missing = take_switch(&mut ahead).is_some()
                    && !(path && ahead.rest.first() == Some(&b'/'));
                let value = if missing { &[] } else { scanner.value(slashed && !path) };
                return Ok(self.take_value(switch, name, bare(value))?);
            }
        };
        *flag = true;
        if scanner.at_break() { Ok(()) } else { Err(say!("{} takes no value.", name).into()) }
    }

    fn take_value(&mut self, switch: Switch, name: &[u8], value: &'a [u8]) -> Result<(), Line> {
        let number = match ALLOWED.get(switch as usize) {
            Some(allowed) => allowed.demand(name, value)?,
            None => 0,
        };
        match switch {
            Switch::Seed => self.seed = Some(number),
            Switch::Lords => self.lords = Some(number as u8),
            Switch::Size => self.size = Some(number as u8),
            Switch::Terrain => self.mix = Mix::ALL.get(number as usize).copied(),
            Switch::Difficulty => self.difficulty = Some(number as u8),
            Switch::Skill => self.skill = Skill::ALL.get(number as usize).copied(),
            Switch::Turns => self.turns = Some(number as u16),
            Switch::Player => {
                typed::sit(&mut self.players, value).map_err(|why| say!("{}: {}", name, &why))?;
            }
            Switch::Load => self.load = Some(slot(value)?),
            _ if value.is_empty() => return Err(say!("{} takes the name of a file.", name)),
            _ => self.report = Some(value),
        }
        Ok(())
    }

    fn conflict(&self) -> Option<&'static str> {
        let humans = self.humans();
        let answers = self.seed.is_some()
            | self.lords.is_some()
            | self.size.is_some()
            | self.mix.is_some()
            | self.difficulty.is_some()
            | self.skill.is_some()
            | self.figures;
        if self.turns.is_some() && !self.watch {
            Some("/TURNS works only with /WATCH.")
        } else if self.watch && humans > 0 {
            Some("/WATCH is for computer lords only; leave out /PLAYER.")
        } else if self.load.is_some() && (answers || humans > 0) {
            Some("/LOAD resumes a game as it was; leave out /PLAYER and the set-up options.")
        } else if self.lords.is_some_and(|lords| lords < humans) {
            Some("/LORDS counts the humans too; raise it, or leave out a /PLAYER.")
        } else {
            None
        }
    }
}

/// Takes an option's name, and gives it as the usage spells it. It takes nothing if there is none.
#[inline(never)]
fn take_switch(scanner: &mut Scanner) -> Option<(Switch, &'static [u8])> {
    let mut ahead = Scanner { ..*scanner };
    if !ahead.eat(b"/-") {
        return None;
    }
    ahead.eat(b"-");
    let keyword = ahead.keyword();
    if !ahead.at_break() && !matches!(ahead.rest, [b':' | b'=', ..]) {
        return None;
    }
    let mut known = SWITCHES.into_iter().zip(NAMES.split(|&byte| byte == b' '));
    let found = known.find(|(_, name)| same(name.get(1..).unwrap_or(name), keyword))?;
    scanner.rest = ahead.rest;
    Some(found)
}

#[inline(never)]
fn unknown(scanner: &mut Scanner) -> Line {
    scanner.skip_blanks();
    let word = scanner.value(true);
    let mut line = Line::new("");
    typed::quote(&mut line, word);
    line.then(" is not an option; /? or --help lists them.");
    if !matches!(word, [b'/' | b'-', ..]) {
        line.then(" A name with spaces needs quotes.");
    }
    line
}

/// Reads a slot as its digit, or as the name of its file.
fn slot(typed: &[u8]) -> Result<Slot, Line> {
    let stem = match typed.split_last_chunk::<4>() {
        Some((stem, ending)) if same(ending, b".SAV") => stem,
        _ => typed,
    };
    match stem {
        [game @ .., digit @ b'0'..=b'9'] if game.is_empty() || same(game, b"GAME") => {
            Ok(Slot::Game(digit - b'0'))
        }
        _ if same(stem, b"AUTO") => Ok(Slot::Auto),
        _ => {
            let mut line = say!("/LOAD takes a digit or AUTO");
            typed::refuse(&mut line, typed);
            Err(line)
        }
    }
}
