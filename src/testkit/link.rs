//! A line along which two threads pass one thing back and forth.

use std::boxed::Box;
use std::sync::mpsc::{Receiver, Sender, channel};

/// One end of the line.
pub(super) struct Link<T> {
    out: Sender<Box<T>>,
    back: Receiver<Box<T>>,
}

impl<T: Default> Link<T> {
    pub(super) fn pair() -> (Link<T>, Link<T>) {
        let (to_other, from_one) = channel();
        let (to_one, from_other) = channel();
        (Link { out: to_other, back: from_other }, Link { out: to_one, back: from_one })
    }

    /// Waits for the thing. None if the other end has gone.
    pub(super) fn receive(&self) -> Option<T> {
        self.back.recv().ok().map(|boxed| *boxed)
    }

    /// Hands the thing over and waits for it. Says whether the other end is still there.
    pub(super) fn exchange(&self, thing: &mut T) -> bool {
        if let Err(unsent) = self.out.send(Box::new(core::mem::take(thing))) {
            *thing = *unsent.0;
            return false;
        }
        let Some(returned) = self.receive() else { return false };
        *thing = returned;
        true
    }
}
