//! A human's Seneschal's phase, with undo, redo and the replay.

use super::{Session, tape, tutorial};
use crate::machine::Shelf;
use crate::rules::tables::MAX_PIECES;
use crate::rules::{Command, Lord, Outcome, Viewer};
use crate::say;
use crate::ui::map::Animation;
use crate::ui::orders::{OrdersScreen, Request, spare};
use crate::ui::toolkit::Flow;

/// Five commands for each piece that a lord can have.
const JOURNAL: usize = 200;

/// The commands since the game was put on `Shelf::Undo`. Undo brings that back and repeats them.
struct Journal<'a> {
    /// Borrowed, as a copy made in building the journal would stay on the stack.
    commands: &'a mut [Command; JOURNAL],
    done: usize,
    /// Those from `done` to here can be redone.
    known: usize,
    /// Whether any command is beyond undoing.
    sealed: bool,
}

impl Session<'_, '_> {
    #[inline(never)]
    pub(super) fn take_orders(&mut self, lord: Lord) -> Flow {
        let viewer = Viewer::Lord(lord);
        let commands = &mut [Command::Village; JOURNAL];
        let mut journal = Journal { commands, done: 0, known: 0, sealed: false };
        let mut screen = OrdersScreen::new(
            &self.game.view(viewer),
            self.table.overlays[lord],
            self.epithets(),
            self.lesson(),
        );
        loop {
            (screen.board.lesson, screen.ordered) =
                (self.lesson(), journal.done > 0 || journal.sealed);
            match screen.ask(self.console, &self.game.view(viewer))? {
                Request::Done => break,
                Request::Command(command) => {
                    self.console.hush();
                    if self.obey(&mut screen, &mut journal, command, viewer) {
                        journal.known = journal.done;
                    }
                }
                Request::ClaimAll => self.claim_all(&mut screen, &mut journal, viewer),
                Request::Redo if journal.done < journal.known => {
                    let command = journal.commands[journal.done % JOURNAL];
                    screen.look_at(&self.game.view(viewer), command);
                    self.obey(&mut screen, &mut journal, command, viewer);
                }
                Request::Redo => screen.object(self.console, say!("There is nothing to redo.")),
                Request::Undo if journal.done > 0 => {
                    journal.done -= 1;
                    self.rewind(&journal.commands[..journal.done]);
                    screen
                        .undone(&self.game.view(viewer), journal.commands[journal.done % JOURNAL]);
                }
                Request::Undo => {
                    screen.object(self.console, say!("There is nothing more that can be undone."))
                }
                Request::Save => {
                    if let Some(news) = self.ask_and_save()? {
                        screen.notify(news);
                    }
                }
                Request::Settings => {
                    if let Some(failure) = self.change_settings()? {
                        screen.warn(failure);
                    }
                }
                Request::Replay if self.table.replayable => self.replay(viewer, &screen)?,
                Request::Replay => {
                    screen.reporting = false;
                    screen.object(
                        self.console,
                        say!("There has been no Marshall's phase since this game was opened."),
                    );
                }
            }
        }
        (self.table.viewport, self.table.overlays[lord]) =
            (screen.board.canvas.viewport, screen.board.canvas.overlay);
        Ok(())
    }

    #[inline(never)]
    fn claim_all(&mut self, screen: &mut OrdersScreen, journal: &mut Journal, viewer: Viewer) {
        self.console.announce(b"Giving the orders...");
        let mut count = 0;
        for place in 0..MAX_PIECES {
            let piece = self.game.view(viewer).piece(place).filter(|piece| spare(piece));
            if let Some(command) = piece.map(|piece| Command::Claim(piece.square))
                && self.obey(screen, journal, command, viewer)
            {
                (journal.known, count) = (journal.done, count + 1);
            }
        }
        if count > 0 {
            screen.notify(say!("{} more will claim land.  `N`ext  `Q` ends orders", count));
        }
    }

    /// Gives a command, and says whether it changed anything.
    #[inline(never)]
    fn obey(
        &mut self,
        screen: &mut OrdersScreen,
        journal: &mut Journal,
        command: Command,
        viewer: Viewer,
    ) -> bool {
        if journal.done == JOURNAL {
            // The older half can no longer be undone.
            self.rewind(&journal.commands[..JOURNAL / 2]);
            tape::shelve(self.console.platform, Shelf::Undo, self.game);
            journal.commands.copy_within(JOURNAL / 2.., 0);
            (journal.done, journal.known, journal.sealed) = (JOURNAL / 2, JOURNAL / 2, true);
            self.rewind(&journal.commands[..JOURNAL / 2]);
        } else if journal.known == 0 && self.game.view(viewer).check(command).is_ok() {
            tape::shelve(self.console.platform, Shelf::Undo, self.game);
        }
        let result = self.game.command(command);
        match result {
            Ok(Outcome::Done(_)) => {
                journal.commands[journal.done % JOURNAL] = command;
                journal.done += 1;
            }
            Ok(Outcome::Revealed(_)) => (journal.done, journal.sealed) = (0, true),
            Err(_) => {}
        }
        if result.is_ok() {
            self.touch();
        }
        screen.answer(self.console, &self.game.view(viewer), command, result);
        result.is_ok()
    }

    #[inline(never)]
    fn rewind(&mut self, commands: &[Command]) {
        self.console.announce(b"Going back over your orders...");
        tape::unshelve(self.console.platform, Shelf::Undo, self.game);
        for &command in commands {
            assert!(self.game.command(command).is_ok(), "a command was refused the second time");
        }
        self.touch();
    }

    /// The dice are in the game, so the same phase falls out the same way again.
    #[inline(never)]
    fn replay(&mut self, viewer: Viewer, screen: &OrdersScreen) -> Flow {
        self.console.hush();
        tape::shelve(self.console.platform, Shelf::Present, self.game);
        tape::unshelve(self.console.platform, Shelf::Replay, self.game);
        let mut animation = Animation::new(self.console, viewer, screen.board.canvas.viewport);
        self.game.advance(Some(&mut animation));
        let flow = animation.flow;
        self.console.hush();
        tape::unshelve(self.console.platform, Shelf::Present, self.game);
        flow
    }

    fn lesson(&self) -> Option<crate::ui::content::Page> {
        self.table.lesson.map(|reached| tutorial::page(tutorial::progress(self.game, reached)))
    }
}
