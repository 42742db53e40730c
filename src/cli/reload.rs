//! The options of a link, when its page is loaded again.

use super::launch::Launch;

impl<'a> Launch<'a> {
    /// Leaves out whatever starts a game, so that the title screen comes first.
    pub fn without_game(self) -> Launch<'a> {
        let mut options = self.options;
        options.players.fill(None);
        options.load = None;
        Launch { options, cga: self.cga, homage: self.homage, ..Launch::default() }
    }
}
