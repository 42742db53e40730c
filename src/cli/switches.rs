//! The options by name.

use super::scanner::Scanner;
use crate::base::parse::same;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Switch {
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
    Mail,
    Scenario,
    Export,
    Figures,
    Homage,
    Watch,
    Fast,
    Mono,
    Cga,
    Quiet,
    Snow,
    C64,
    Version,
    Help,
}

impl Switch {
    pub(super) fn takes_path(self) -> bool {
        matches!(self, Switch::Report | Switch::Mail | Switch::Scenario | Switch::Export)
    }
}

pub(super) struct Named {
    pub(super) switch: Switch,
    /// As the usage spells it.
    pub(super) name: &'static str,
}

pub(super) const SWITCHES: &[Named] = &[
    Named { switch: Switch::Seed, name: "/SEED" },
    Named { switch: Switch::Lords, name: "/LORDS" },
    Named { switch: Switch::Size, name: "/SIZE" },
    Named { switch: Switch::Terrain, name: "/TERRAIN" },
    Named { switch: Switch::Difficulty, name: "/DIFFICULTY" },
    Named { switch: Switch::Skill, name: "/SKILL" },
    Named { switch: Switch::Turns, name: "/TURNS" },
    Named { switch: Switch::Player, name: "/PLAYER" },
    Named { switch: Switch::Load, name: "/LOAD" },
    Named { switch: Switch::Report, name: "/REPORT" },
    Named { switch: Switch::Mail, name: "/MAIL" },
    Named { switch: Switch::Scenario, name: "/SCENARIO" },
    Named { switch: Switch::Export, name: "/EXPORT" },
    Named { switch: Switch::Figures, name: "/FIGURES" },
    Named { switch: Switch::Homage, name: "/HOMAGE" },
    Named { switch: Switch::Watch, name: "/WATCH" },
    Named { switch: Switch::Fast, name: "/FAST" },
    Named { switch: Switch::Mono, name: "/MONO" },
    Named { switch: Switch::Cga, name: "/CGA" },
    Named { switch: Switch::Quiet, name: "/QUIET" },
    Named { switch: Switch::Snow, name: "/SNOW" },
    Named { switch: Switch::C64, name: "/C64" },
    Named { switch: Switch::Version, name: "/VERSION" },
    Named { switch: Switch::Help, name: "/?" },
    Named { switch: Switch::Help, name: "/HELP" },
    Named { switch: Switch::Help, name: "/H" },
];

/// The option that a word names, without its slash.
pub(super) fn find(keyword: &[u8]) -> Option<&'static Named> {
    SWITCHES.iter().find(|named| same(&named.name.as_bytes()[1..], keyword))
}

/// Takes an option's name. It takes nothing if there is none.
pub(super) fn take(scanner: &mut Scanner) -> Option<&'static Named> {
    let mut ahead = Scanner { ..*scanner };
    if !ahead.eat(b"/-") {
        return None;
    }
    ahead.eat(b"-");
    let keyword = ahead.keyword();
    if !ahead.at_break() && !matches!(ahead.rest, [b':' | b'=', ..]) {
        return None;
    }
    let named = find(keyword)?;
    scanner.slashed = scanner.rest.first() == Some(&b'/');
    scanner.rest = ahead.rest;
    Some(named)
}
