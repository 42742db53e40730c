//! All that a command line asks of a game.

use super::options::Options;
use crate::rules::Variants;

/// [`Options`] can gain no field, since programs build it by name. The other options stand here.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Launch<'a> {
    pub options: Options<'a>,
    /// Whether the map keeps its plain look on a screen that could show pictures.
    pub(crate) cga: bool,
    /// Whether a new game is played with homage.
    pub(crate) homage: bool,
    /// The letter that `/MAIL` names, which may be none at all.
    pub(crate) mail: Option<&'a [u8]>,
    pub(crate) scenario: Option<Scenario<'a>>,
    /// The file that the world is written to, in place of playing it.
    pub(crate) export: Option<&'a [u8]>,
}

/// What `/SCENARIO` names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scenario<'a> {
    Chapter(u8),
    File(&'a [u8]),
}

impl Launch<'_> {
    /// Whether the program will end without waiting for any key.
    pub fn is_unattended(&self) -> bool {
        self.options.watch && self.options.fast || self.export.is_some()
    }

    /// Why these options cannot be given together, if they cannot.
    pub(super) fn conflict(&self) -> Option<&'static str> {
        let options = &self.options;
        let has_world = options.has_answers() || self.homage || options.load.is_some();
        if self.scenario.is_some() && (has_world || options.humans() > 0) {
            Some("/SCENARIO has its own world; leave out /LOAD, /PLAYER and the set-up options.")
        } else if self.export.is_some() && (options.watch || options.report.is_some()) {
            Some("/EXPORT plays no game; leave out /WATCH and /REPORT.")
        } else if self.mail.is_some()
            && (self.scenario.is_some()
                || self.export.is_some()
                || options.watch
                || options.load.is_some())
        {
            Some("/MAIL does not go with /LOAD, /SCENARIO, /EXPORT or /WATCH.")
        } else if self.mail.is_some_and(|path| !path.is_empty())
            && (has_world || options.humans() > 0)
        {
            Some("A letter has its own game; leave out /PLAYER and the set-up options.")
        } else if self.mail.is_some() && options.humans() == 1 {
            Some("/MAIL needs a /PLAYER for each of two or more humans.")
        } else {
            options.conflict(self.homage)
        }
    }

    /// Lays the optional rules that were asked for over `variants`.
    pub(crate) fn vary(&self, variants: Variants) -> Variants {
        variants.with_homage(variants.homage() || self.homage)
    }
}

impl<'a> From<Options<'a>> for Launch<'a> {
    fn from(options: Options<'a>) -> Launch<'a> {
        Launch { options, ..Launch::default() }
    }
}
