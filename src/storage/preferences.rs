//! FIRE.CFG: what the player chose last time.

use super::lines::Draft;
use super::players;
use crate::base::parse::{self, Allowed, bare, same};
use crate::base::text::Line;
use crate::machine::Platform;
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
    /// The last set-up. Its seed and its computer lords are not kept, and its humans sit first.
    pub setup: Setup,
}

const SWITCH: Allowed = Allowed::Words(&["off", "on"]);
/// Other ways to say off and on, in pairs.
const SYNONYMS: Allowed = Allowed::Words(&["no", "yes", "false", "true", "0", "1"]);

/// The first are switches. The order is that of [`Preferences::values`].
const SETTINGS: [(&str, Allowed); 11] = [
    ("sound", SWITCH),
    ("mono", SWITCH),
    ("c64", SWITCH),
    ("sight", SWITCH),
    ("figures", SWITCH),
    ("animation", Allowed::Words(&Speed::NAMES)),
    ("lords", players::LORDS),
    ("size", Allowed::ONE_TO_FIVE),
    ("terrain", Allowed::Words(&Mix::NAMES)),
    ("difficulty", Allowed::ONE_TO_FIVE),
    ("skill", Allowed::Words(&Skill::NAMES)),
];
const SWITCHES: usize = 5;
const SKILL: usize = 10;

type Values = [u8; SETTINGS.len()];

impl Preferences {
    pub const DEFAULT: Preferences = Preferences {
        sound: true,
        mono: false,
        speed: Speed::Normal,
        c64: false,
        sight: true,
        setup: Setup::DEFAULT,
    };

    /// Reads the file, with defaults for what it lacks. The line tells of anything skipped.
    #[inline(never)]
    pub fn load(platform: &mut dyn Platform) -> (Preferences, Option<Line>) {
        let mut values = Preferences::DEFAULT.values();
        // Unless the file names a skill, it follows the difficulty.
        values[SKILL] = u8::MAX;
        let mut humans = [None; MAX_LORDS];
        let notice = read(platform, &mut values, &mut humans).notice;
        let [sound, mono, c64, sight, figures, speed, lords, size, mix, difficulty, skill] = values;
        let mut setup = Setup {
            lords,
            size,
            mix: Mix::ALL[usize::from(mix) % 4],
            difficulty,
            skill: *Skill::ALL.get(usize::from(skill)).unwrap_or(&Skill::at_difficulty(difficulty)),
            figures: figures != 0,
            ..Setup::DEFAULT
        };
        for (at, human) in humans.iter().enumerate() {
            if let Some(human) = human {
                setup.seats[at] = *human;
                setup.lords = lords.max(at as u8 + 1);
            }
        }
        let [sound, mono, c64, sight] = [sound != 0, mono != 0, c64 != 0, sight != 0];
        let speed = Speed::ALL[usize::from(speed) % 4];
        (Preferences { sound, mono, speed, c64, sight, setup }, notice)
    }

    #[inline(never)]
    pub fn save(&self, platform: &mut dyn Platform) -> Result<(), Line> {
        let mut draft = read(platform, &mut [0; SETTINGS.len()], &mut [None; MAX_LORDS]);
        for ((key, allowed), value) in SETTINGS.iter().zip(&self.values()) {
            let mut line = Line::new(key);
            line.push(b'=');
            match allowed {
                Allowed::Words(words) => line.then(words[usize::from(*value)]),
                Allowed::Range(..) => line.unsigned((*value).into()),
            };
            draft.add(&line);
        }
        for seat in self.setup.seats.iter().take(self.setup.lords.into()) {
            if seat.human {
                draft.add(&say!("player={},{}", &seat.name, Level::NAMES[seat.level as usize]));
            }
        }
        draft.write()
    }

    fn values(&self) -> Values {
        let setup = &self.setup;
        [
            self.sound.into(),
            self.mono.into(),
            self.c64.into(),
            self.sight.into(),
            setup.figures.into(),
            self.speed as u8,
            setup.lords,
            setup.size,
            setup.mix as u8,
            setup.difficulty,
            setup.skill as u8,
        ]
    }
}

#[inline(never)]
fn read<'a>(
    platform: &'a mut dyn Platform,
    values: &mut Values,
    humans: &mut [Option<Seat>; MAX_LORDS],
) -> Draft<'a> {
    Draft::read(platform, PATH, &mut |line| {
        let mut parts = line.splitn(2, |byte| matches!(byte, b'=' | b':'));
        let key = bare(parts.next().unwrap_or(line));
        let value = parts.next().unwrap_or(&[]);
        if same(key, b"player") {
            return players::add_player(humans, bare(value));
        }
        let value = bare(value.split(|byte| matches!(byte, b'#' | b';')).next().unwrap_or(value));
        for (at, (name, allowed)) in SETTINGS.iter().enumerate() {
            if same(key, name.as_bytes()) {
                values[at] = match SYNONYMS.read(value) {
                    Some(synonym) if at < SWITCHES => synonym % 2,
                    _ => allowed.demand(key, value)?,
                } as u8;
                return Ok(());
            }
        }
        let mut why = Line::new("");
        parse::quote(&mut why, key);
        why.then(" is not a setting.");
        Err(why)
    })
}
