//! A change to a game as it is stored: the least from which the rest follows.

use serde::{Deserialize, Serialize};
use snl_core::{Colour, Seat, Throw};

use crate::key::Digest;
use crate::wire::{Code, Refusal};

/// One line of a game's log. Its form is part of the database's schema version.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Entry {
    Join(Box<Newcomer>),
    Leave(Seat),
    Start,
    UndoAsked {
        seat: Seat,
        rolls: usize,
    },
    UndoAgreed(Seat),
    UndoRefused(Seat),
    Undo {
        seat: Seat,
        rolls: usize,
    },
    HandOver(Seat),
    TakeBack(Seat),
    Rematch(String),
    /// Nearly every entry is one, so it is stored as the bare faces.
    #[serde(untagged)]
    Roll(Throw),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Newcomer {
    pub name: String,
    pub colour: Colour,
    pub nonce: String,
    /// A computer has none.
    pub key: Option<Digest>,
}

/// A stored game that cannot be played back.
#[derive(Debug, thiserror::Error)]
#[error("a stored game is damaged: {0}")]
pub struct Damaged(pub String);

impl From<Damaged> for Refusal {
    fn from(damage: Damaged) -> Self {
        Code::StoreFailed.because(damage)
    }
}

impl Entry {
    pub fn line(&self) -> String {
        serde_json::to_string(self).expect("an entry is plain data") + "\n"
    }

    pub fn parse(line: &str) -> Result<Self, Damaged> {
        serde_json::from_str(line).map_err(|error| Damaged(error.to_string()))
    }
}
