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
}

impl Launch<'_> {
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
