//! What a player does: a throw, and then perhaps a pick and an answer.

use serde::{Deserialize, Serialize};

use crate::{Cell, Throw};

/// One thing that the mover does. A [`Position`](crate::Position) says which it waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    /// Throws the dice, which show this.
    Throw(Throw),
    /// Picks a die, counted from 0.
    Pick(usize),
    /// Answers rightly or wrongly.
    Answer(bool),
}

impl From<Throw> for Move {
    fn from(throw: Throw) -> Self {
        Self::Throw(throw)
    }
}

/// What a roll that has been thrown waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Pending {
    /// The mover is to pick one of the dice.
    Pick {
        /// What they show.
        dice: Throw,
    },
    /// The mover is to answer a question.
    Question {
        /// What the dice show.
        dice: Throw,
        /// Where the token has landed.
        cell: Cell,
    },
}

impl Pending {
    /// What the dice show.
    pub const fn dice(self) -> Throw {
        let (Self::Pick { dice } | Self::Question { dice, .. }) = self;
        dice
    }
}

/// What the mover has decided in one roll, so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Choices {
    pub(crate) pick: Option<u8>,
    pub(crate) answer: Option<bool>,
}
