//! FIRE.CFG: what the player chose last time.

use super::lines::Draft;
use super::players;
use crate::base::parse::{self, Allowed, bare, same};
use crate::base::text::Line;
use crate::machine::Disk;
use crate::rules::{Level, MAX_LORDS, Mix, Seat, Setup, Skill};
use crate::say;

const PATH: &[u8] = b"FIRE.CFG";

/// How fast the Marshall's phase is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Speed {
    Slow,
    Normal,
    Fast,
    Off,
}

impl Speed {
    pub const ALL: [Speed; 4] = [Speed::Slow, Speed::Normal, Speed::Fast, Speed::Off];
    pub const NAMES: [&str; 4] = ["slow", "normal", "fast", "off"];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preferences {
    pub sound: bool,
    pub mono: bool,
    pub speed: Speed,
    pub c64: bool,
    /// Whether the map marks the squares in sight.
    pub sight: bool,
    /// Whether several humans are shown every piece in the Marshall's phase.
    pub open_table: bool,
    /// Whether the map keeps to the PC's own characters, even where it could be drawn.
    pub plain: bool,
    /// The autosave is made after every turn whose number this divides.
    pub autosave: u8,
    /// Whether the last set-up had homage.
    pub homage: bool,
    /// The last set-up. Its seed and its computer lords are not kept, and its humans sit first.
    pub setup: Setup,
}

/// A line of the file, and the preference that it holds as a number.
struct Setting {
    key: &'static str,
    allowed: Allowed,
    get: fn(&Preferences) -> u8,
    set: fn(&mut Preferences, u8),
}

const SWITCH: Allowed = Allowed::Words(&["off", "on"]);
/// Other ways to say off and on, in pairs.
const SYNONYMS: Allowed = Allowed::Words(&["no", "yes", "false", "true", "0", "1"]);

macro_rules! switch {
    ($key:literal, $($field:ident).+) => {
        Setting {
            key: $key,
            allowed: SWITCH,
            get: |all| all.$($field).+.into(),
            set: |all, value| all.$($field).+ = value != 0,
        }
    };
}

macro_rules! number {
    ($key:literal, $($field:ident).+, $allowed:expr) => {
        Setting {
            key: $key,
            allowed: $allowed,
            get: |all| all.$($field).+,
            set: |all, value| all.$($field).+ = value,
        }
    };
}

macro_rules! choice {
    ($key:literal, $($field:ident).+, $kind:ident) => {
        Setting {
            key: $key,
            allowed: Allowed::Words(&$kind::NAMES),
            get: |all| all.$($field).+ as u8,
            set: |all, value| all.$($field).+ = $kind::ALL[usize::from(value)],
        }
    };
}

const SETTINGS: &[Setting] = &[
    switch!("sound", sound),
    switch!("mono", mono),
    switch!("c64", c64),
    switch!("sight", sight),
    switch!("figures", setup.figures),
    switch!("homage", homage),
    switch!("open_table", open_table),
    switch!("plain", plain),
    choice!("animation", speed, Speed),
    number!("autosave", autosave, Allowed::Range(1, 99)),
    number!("lords", setup.lords, players::LORDS),
    number!("size", setup.size, Allowed::ONE_TO_FIVE),
    choice!("terrain", setup.mix, Mix),
    number!("difficulty", setup.difficulty, Allowed::ONE_TO_FIVE),
    choice!("skill", setup.skill, Skill),
];

impl Setting {
    fn parse(&self, key: &[u8], value: &[u8]) -> Result<u8, Line> {
        let is_switch = matches!(self.allowed, Allowed::Words(["off", "on"]));
        match SYNONYMS.read(value) {
            Some(synonym) if is_switch => Ok(synonym as u8 % 2),
            _ => Ok(self.allowed.demand(key, value)? as u8),
        }
    }
}

impl Preferences {
    pub const DEFAULT: Preferences = Preferences {
        sound: true,
        mono: false,
        speed: Speed::Normal,
        c64: false,
        sight: true,
        open_table: false,
        plain: false,
        autosave: 1,
        homage: false,
        setup: Setup::DEFAULT,
    };

    /// Reads the file, with defaults for what it lacks. The line tells of anything skipped.
    pub fn read(disk: &mut Disk) -> (Preferences, Option<Line>) {
        let mut found = Found::NOTHING;
        let notice = Draft::read(disk, PATH, &mut |line| found.take(line)).notice;
        let setup = &mut found.preferences.setup;
        if !found.has_skill {
            setup.skill = Skill::at_difficulty(setup.difficulty);
        }
        for (at, human) in found.humans.iter().flatten().enumerate() {
            setup.seats[at] = *human;
            setup.lords = setup.lords.max(at as u8 + 1);
        }
        (found.preferences, notice)
    }

    pub fn write(&self, disk: &mut Disk) -> Result<(), Line> {
        let mut old = Found::NOTHING;
        let mut draft = Draft::read(disk, PATH, &mut |line| old.take(line));
        for setting in SETTINGS {
            let value = (setting.get)(self);
            let mut line = say!("{}=", setting.key);
            match setting.allowed {
                Allowed::Words(words) => line.then(words[usize::from(value)]),
                Allowed::Range(..) => line.unsigned(value.into()),
            };
            draft.add(disk, &line);
        }
        for seat in self.setup.seats.iter().take(self.setup.lords.into()) {
            if seat.human {
                let level = Level::NAMES[seat.level as usize];
                draft.add(disk, &say!("player={},{}", &seat.name, level));
            }
        }
        draft.write(disk)
    }
}

/// What the lines so far have said.
struct Found {
    preferences: Preferences,
    /// Unless the file names a skill, it follows the difficulty.
    has_skill: bool,
    humans: [Option<Seat>; MAX_LORDS],
}

impl Found {
    const NOTHING: Found =
        Found { preferences: Preferences::DEFAULT, has_skill: false, humans: [None; MAX_LORDS] };

    fn take(&mut self, line: &[u8]) -> Result<(), Line> {
        let mut parts = line.splitn(2, |byte| matches!(byte, b'=' | b':'));
        let key = bare(parts.next().unwrap_or(line));
        let value = parts.next().unwrap_or(&[]);
        if same(key, b"player") {
            return players::add_player(&mut self.humans, bare(value));
        }
        let Some(setting) = SETTINGS.iter().find(|setting| same(key, setting.key.as_bytes()))
        else {
            let mut why = Line::new("");
            parse::quote(&mut why, key);
            why.then(" is not a setting.");
            return Err(why);
        };
        let before_comment = value.split(|byte| matches!(byte, b'#' | b';')).next();
        let value = setting.parse(key, bare(before_comment.unwrap_or(value)))?;
        (setting.set)(&mut self.preferences, value);
        self.has_skill |= same(key, b"skill");
        Ok(())
    }
}
