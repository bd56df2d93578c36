//! What is wrong with a set-up or its players, and how to mend it.

use std::{fmt, ops::Deref};

/// The part of a [`Draft`](crate::Draft) or of the players that a fault is about.
///
/// An index counts entries of the draft's list, so that a reader of files can point at the line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Subject {
    /// An entry of `snakes`.
    Snake(usize),
    /// An entry of `ladders`.
    Ladder(usize),
    /// An entry of `shields`.
    Shield(usize),
    /// An entry of `boosts`.
    Boost(usize),
    /// An entry of `custom`.
    Custom(usize),
    /// A single value, by its key in a board file: `"cells"`, `"extra-roll"` and so on.
    Key(&'static str),
    /// The players.
    Players,
    /// Board, dice and rules taken together.
    Whole,
}

/// One reason why a game cannot be built.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// Where it lies.
    pub subject: Subject,
    /// What is wrong, naming the cell or option.
    pub cause: String,
    /// How to mend it.
    pub fix: String,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}; {}", self.cause, self.fix)
    }
}

/// Every fault found. It derefs to a slice and displays one fault a line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Faults(Vec<Fault>);

impl Faults {
    pub(crate) fn add(
        &mut self,
        subject: Subject,
        cause: impl Into<String>,
        fix: impl Into<String>,
    ) {
        self.0.push(Fault { subject, cause: cause.into(), fix: fix.into() });
    }

    /// `value`, unless there is a fault.
    pub(crate) fn or<T>(self, value: T) -> Result<T, Self> {
        if self.is_empty() { Ok(value) } else { Err(self) }
    }
}

impl Deref for Faults {
    type Target = [Fault];

    fn deref(&self) -> &[Fault] {
        &self.0
    }
}

impl fmt::Display for Faults {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.iter().map(Fault::to_string).collect::<Vec<_>>().join("\n"))
    }
}

impl std::error::Error for Faults {}
