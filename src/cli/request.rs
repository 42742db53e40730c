//! Reads a command line, and says what is wrong with it.

use super::launch::{Launch, Scenario};
use super::scanner::Scanner;
use super::switches::{self, Named, Switch};
use crate::base::parse::{self, Allowed, bare, same};
use crate::base::text::Line;
use crate::rules::{Mix, Skill};
use crate::say;
use crate::storage::scenario::progress::CHAPTERS;
use crate::storage::{Slot, players};

const TURNS: Allowed = Allowed::Range(1, u16::MAX as u32);
const TERRAINS: Allowed = Allowed::Words(&Mix::NAMES);
const SKILLS: Allowed = Allowed::Words(&Skill::NAMES);

/// What a command line asks a port to do.
#[derive(Debug)]
pub enum Request<'a> {
    Play(Launch<'a>),
    /// Print [`USAGE`](crate::options::USAGE) and exit with 0.
    Usage,
    /// Print [`VERSION`](crate::options::VERSION) and exit with 0.
    Version,
    /// Print the line and exit with 2.
    Refused(Line),
}

impl From<Line> for Request<'_> {
    fn from(line: Line) -> Self {
        Request::Refused(line)
    }
}

impl<'a> Request<'a> {
    /// Reads a DOS command tail.
    pub fn from_tail(tail: &'a [u8]) -> Request<'a> {
        scan(Scanner::tail(tail)).map_or_else(|other| other, Request::Play)
    }

    /// Reads arguments that a Unix shell has split, joined by zero bytes.
    pub fn from_arguments(joined: &'a [u8]) -> Request<'a> {
        scan(Scanner::arguments(joined)).map_or_else(|other| other, Request::Play)
    }
}

fn scan(mut scanner: Scanner<'_>) -> Result<Launch<'_>, Request<'_>> {
    let mut launch = Launch::default();
    let mut last = None;
    scanner.skip_blanks();
    while !scanner.rest.is_empty() {
        let mut quoted = scanner.quoted_word();
        let word = quoted.as_mut().unwrap_or(&mut scanner);
        let Some(named) = switches::take(word) else { return Err(unknown(word, last).into()) };
        take_option(&mut launch, named, word)?;
        last = Some(named.switch);
        if let Some(mut word) = quoted.filter(|word| !word.rest.is_empty()) {
            return Err(unknown(&mut word, last).into());
        }
        scanner.skip_blanks();
    }
    match launch.conflict() {
        Some(why) => Err(say!(why).into()),
        None => Ok(launch),
    }
}

fn take_option<'a>(
    launch: &mut Launch<'a>,
    named: &Named,
    scanner: &mut Scanner<'a>,
) -> Result<(), Request<'a>> {
    let name = named.name.as_bytes();
    let options = &mut launch.options;
    let flag = match named.switch {
        Switch::Figures => &mut options.figures,
        Switch::Homage => &mut launch.homage,
        Switch::Watch => &mut options.watch,
        Switch::Fast => &mut options.fast,
        Switch::Mono => &mut options.mono,
        Switch::Cga => &mut launch.cga,
        Switch::Quiet => &mut options.quiet,
        Switch::Snow => &mut options.snow,
        Switch::C64 => &mut options.c64,
        Switch::Version => return Err(Request::Version),
        Switch::Help => return Err(Request::Usage),
        switch => {
            let value = take_value(scanner, switch);
            return Ok(set_value(launch, switch, name, value)?);
        }
    };
    *flag = true;
    if scanner.at_break() { Ok(()) } else { Err(say!("{} takes no value.", name).into()) }
}

/// The value after an option's name; nothing if another option comes first.
fn take_value<'a>(scanner: &mut Scanner<'a>, switch: Switch) -> &'a [u8] {
    scanner.skip_blanks();
    scanner.eat(b":=");
    scanner.skip_blanks();
    // A Unix path may begin as an option does, as /report/run.csv.
    let is_path = scanner.split && switch.takes_path();
    let mut ahead = Scanner { ..*scanner };
    let option_follows = switches::take(&mut ahead).is_some();
    if option_follows && !(is_path && ahead.rest.first() == Some(&b'/')) {
        return &[];
    }
    bare(scanner.value(scanner.slashed && !is_path))
}

fn set_value<'a>(
    launch: &mut Launch<'a>,
    switch: Switch,
    name: &[u8],
    value: &'a [u8],
) -> Result<(), Line> {
    let options = &mut launch.options;
    let number = |allowed: Allowed| allowed.demand(name, value);
    match switch {
        Switch::Seed => options.seed = Some(number(Allowed::ANY)?),
        Switch::Lords => options.lords = Some(number(players::LORDS)? as u8),
        Switch::Size => options.size = Some(number(Allowed::ONE_TO_FIVE)? as u8),
        Switch::Terrain => options.mix = Some(Mix::ALL[number(TERRAINS)? as usize]),
        Switch::Difficulty => options.difficulty = Some(number(Allowed::ONE_TO_FIVE)? as u8),
        Switch::Skill => options.skill = Some(Skill::ALL[number(SKILLS)? as usize]),
        Switch::Turns => options.turns = Some(number(TURNS)? as u16),
        Switch::Player => players::add_player(&mut options.players, value)
            .map_err(|why| say!("{}: {}", name, &why))?,
        Switch::Load => options.load = Some(parse_slot(value)?),
        Switch::Mail => launch.mail = Some(value),
        _ if value.is_empty() => return Err(say!("{} takes the name of a file.", name)),
        Switch::Scenario if value.iter().all(u8::is_ascii_digit) => {
            let chapter = number(Allowed::Range(1, CHAPTERS.into()))?;
            launch.scenario = Some(Scenario::Chapter(chapter as u8));
        }
        Switch::Scenario => launch.scenario = Some(Scenario::File(value)),
        Switch::Export => launch.export = Some(value),
        _ => options.report = Some(value),
    }
    Ok(())
}

/// The complaint about a word that is no option, with a guess at what was meant.
fn unknown(scanner: &mut Scanner, last: Option<Switch>) -> Line {
    scanner.skip_blanks();
    let word = scanner.value(true);
    let mut line = Line::new("");
    parse::quote(&mut line, word);
    line.then(" is not an option; /? or --help lists them.");
    if matches!(word, [b'/' | b'-', ..]) {
        return line;
    }
    if let Some(named) = switches::find(Scanner::tail(word).keyword()) {
        line.then(" An option begins with a slash: {}.").text(named.name.as_bytes());
    } else if word.len() > 1 && parse_slot(word).is_ok() {
        line.then(" To open that save, use /LOAD:{}.").text(word);
    } else if word.last_chunk::<4>().is_some_and(|ending| same(ending, b".FSM")) {
        line.then(" To open that letter, use /MAIL:{}.").text(word);
    } else if last.is_some_and(|last| last == Switch::Player || last.takes_path()) {
        line.then(" A name with spaces needs quotes.");
    }
    line
}

/// Reads a slot as its digit, or as the name of its file.
fn parse_slot(typed: &[u8]) -> Result<Slot, Line> {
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
            parse::refuse(&mut line, typed);
            Err(line)
        }
    }
}
