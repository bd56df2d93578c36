//! A player's piece and what it carries.

use serde::{Deserialize, Serialize};
use snl_words::Message;

use crate::Cell;

/// Something a token can hold, at most one of each kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum PowerUp {
    /// Stops the next snake.
    Shield,
    /// Doubles the next roll.
    Boost,
    /// Means nothing to the built-in elements: state for your own.
    Key,
    /// A second piece of state for your own elements.
    Star,
}

impl PowerUp {
    /// Every kind.
    pub const ALL: [Self; 4] = [Self::Shield, Self::Boost, Self::Key, Self::Star];

    /// The word for it.
    pub fn title(self) -> Message {
        Message::new(format!("power-up-{self}"))
    }

    const fn bit(self) -> u8 {
        1 << self as u8
    }
}

/// A player's piece: where it is and what it holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Token {
    /// The cell it rests on.
    pub cell: Cell,
    /// A bit for each power-up, and `OWES_TURN`.
    pub(crate) marks: u8,
}

impl Token {
    const OWES_TURN: u8 = 1 << PowerUp::ALL.len();

    /// A token on `cell` that holds nothing.
    pub const fn on(cell: Cell) -> Self {
        Self { cell, marks: 0 }
    }

    /// Whether it holds `power_up`.
    pub const fn holds(self, power_up: PowerUp) -> bool {
        self.marks & power_up.bit() != 0
    }

    /// Whether its player is to miss the next turn.
    pub const fn owes_turn(self) -> bool {
        self.marks & Self::OWES_TURN != 0
    }

    /// The same token, owing a turn or not.
    pub(crate) const fn owing(self, owes: bool) -> Self {
        Self {
            marks: self.marks & !Self::OWES_TURN | if owes { Self::OWES_TURN } else { 0 },
            ..self
        }
    }

    /// Everything it holds.
    pub fn power_ups(self) -> impl Iterator<Item = PowerUp> {
        PowerUp::ALL.into_iter().filter(move |&kind| self.holds(kind))
    }

    /// Takes `power_up` and tells whether it is new.
    pub(crate) fn pick_up(&mut self, power_up: PowerUp) -> bool {
        let new = !self.holds(power_up);
        self.marks |= power_up.bit();
        new
    }

    /// Gives up `power_up` and tells whether it was held.
    pub(crate) fn spend(&mut self, power_up: PowerUp) -> bool {
        let held = self.holds(power_up);
        self.marks &= !power_up.bit();
        held
    }
}

/// A token about to roll, with all that the rules remember of its turn so far.
///
/// What the rules in force never read stays at its default, so that equal futures are equal
/// values. That keeps the [`Model`](crate::Model), whose states these are, small.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Mover {
    /// The token as it is now.
    pub token: Token,
    /// Extra rolls that the dice earned this turn, counted only when a third one is void.
    pub extra_rolls: u8,
    /// The token as the turn began, kept only when a third extra roll cancels the turn.
    pub began: Option<Token>,
}

impl From<Token> for Mover {
    /// `token` at the beginning of a turn.
    fn from(token: Token) -> Self {
        Self { token, ..Self::default() }
    }
}
