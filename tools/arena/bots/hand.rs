//! A bot's only hold on the game.

use fire_and_sword::rules::{Command, Court, Kind, Lord, Outcome, Piece, View};

pub struct Hand<'a> {
    pub court: Court<'a>,
    /// Is told each command that was carried out.
    pub scribe: &'a mut dyn FnMut(Command),
}

impl Hand<'_> {
    pub fn lord(&self) -> Lord {
        self.court.lord()
    }

    pub fn view(&self) -> View<'_> {
        self.court.view()
    }

    /// Gives a command, and says whether it was carried out.
    pub fn give(&mut self, command: Command) -> bool {
        let done = matches!(self.court.command(command), Ok(Outcome::Done(_)));
        if done {
            (self.scribe)(command);
        }
        done
    }

    pub fn may(&self, command: Command) -> bool {
        self.view().check(command).is_ok()
    }

    /// The lord's pieces of some kinds, as they stand now.
    pub fn pieces(&self, wanted: impl Fn(Kind) -> bool) -> Vec<Piece> {
        self.view().pieces().filter(|piece| wanted(piece.kind)).copied().collect()
    }

    pub fn count(&self, kind: Kind) -> u8 {
        self.view().muster(self.lord())[kind as usize]
    }

    /// What the treasury would gain this turn if nothing changed.
    pub fn net_income(&self) -> i32 {
        self.view().budget().map_or(0, |budget| budget.net())
    }
}
