//! Listening to a game.

use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::{Position, Roll};

/// Something that a game tells its observers, after it has happened.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notice {
    /// A roll was played, even one that moved nothing.
    Rolled(Roll),
    /// The dice were thrown, and the roll waits for a pick or an answer.
    Waiting(Roll),
    /// This roll, which was told as played, was taken back.
    Undone(Roll),
    /// This roll was played again.
    Redone(Roll),
    /// The game ended, in this position.
    Ended(Position),
    /// The game that had ended in this position is taken back, and goes on.
    Reopened(Position),
}

/// Hears all that happens in a game, in order. Any closure that takes a `&Notice` is one.
///
/// An observer that panics is dropped. The game and the other observers carry on.
pub trait Observer: Send {
    /// Called once for each notice.
    fn hear(&mut self, notice: &Notice);
}

impl<F: FnMut(&Notice) + Send> Observer for F {
    fn hear(&mut self, notice: &Notice) {
        self(notice);
    }
}

pub(crate) type Observers = Vec<Box<dyn Observer>>;

pub(crate) fn tell(observers: &mut Observers, notice: &Notice) {
    observers
        .retain_mut(|observer| catch_unwind(AssertUnwindSafe(|| observer.hear(notice))).is_ok());
}
