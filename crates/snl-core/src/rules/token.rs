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
    /// A bit for each power-up.
    pub(crate) held: u8,
    pub(crate) owes_turn: bool,
}

impl Token {
    /// A token on `cell` that holds nothing.
    pub const fn on(cell: Cell) -> Self {
        Self { cell, held: 0, owes_turn: false }
    }

    /// Whether it holds `power_up`.
    pub const fn holds(self, power_up: PowerUp) -> bool {
        self.held & power_up.bit() != 0
    }

    /// Whether its player is to miss the next turn.
    pub const fn owes_turn(self) -> bool {
        self.owes_turn
    }

    /// Everything it holds.
    pub fn power_ups(self) -> impl Iterator<Item = PowerUp> {
        PowerUp::ALL.into_iter().filter(move |&kind| self.holds(kind))
    }

    /// Takes `power_up` and tells whether it is new.
    pub(crate) fn pick_up(&mut self, power_up: PowerUp) -> bool {
        let new = !self.holds(power_up);
        self.held |= power_up.bit();
        new
    }

    /// Gives up `power_up` and tells whether it was held.
    pub(crate) fn spend(&mut self, power_up: PowerUp) -> bool {
        let held = self.holds(power_up);
        self.held &= !power_up.bit();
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
