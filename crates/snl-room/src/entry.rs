//! A change to a game as it is stored: the least from which the rest follows.

use serde::{Deserialize, Serialize};
use snl_core::{Colour, Seat, Throw};

use crate::key::Digest;
use crate::wire::{Code, Level, PlayerId, Refusal};

/// One line of a game's log. Its form is part of the database's schema version.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Entry {
    /// Someone takes the next seat.
    Join(Box<Newcomer>),
    /// Someone gives up their seat.
    Leave(Seat),
    /// Someone's seat in the lobby is taken from them.
    Remove(Seat),
    /// The seats, as they were, in their new order.
    Shuffle(Box<[Seat]>),
    /// The game begins.
    Start,
    /// It begins, and is played on one device.
    StartOnDevice,
    /// The mover picks this die, from 0.
    Pick(usize),
    /// The question is settled.
    Answer(Box<Verdict>),
    /// The last answer is right, or wrong, after all.
    Overrule(bool),
    /// The host ends the game.
    End,
    /// A request to undo is opened.
    UndoAsked {
        /// By whom.
        seat: Seat,
        /// How many complete rolls would go.
        rolls: usize,
        /// The other seats at the asker's device.
        #[serde(default, skip_serializing_if = "<[_]>::is_empty")]
        agreed: Box<[Seat]>,
    },
    /// It gets a vote.
    UndoAgreed(Seat),
    /// It gets the votes of several seats at one device.
    UndoAgreedByAll(Box<[Seat]>),
    /// It is called off.
    UndoRefused(Seat),
    /// A roll that waits is taken back, and the last complete ones.
    Undo {
        /// Who asked.
        seat: Seat,
        /// How many complete ones.
        rolls: usize,
    },
    /// The computer begins to stand in.
    HandOver(Seat),
    /// It stops.
    TakeBack(Seat),
    /// The next game has this id.
    Rematch(String),
    /// The dice are thrown. Nearly every entry is this, so it is stored as the bare faces.
    #[serde(untagged)]
    Roll(Throw),
}

/// Whoever takes a seat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Newcomer {
    /// Their name.
    pub name: String,
    /// Their token's colour.
    pub colour: Colour,
    /// Their share of the dice.
    pub nonce: String,
    /// The hash of the seat's key. A computer has none.
    pub key: Option<Digest>,
    /// Their id. In a log of version 1 it is the number of the event.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<PlayerId>,
    /// A computer's level.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level: Option<Level>,
    /// What knows the request again, if it had an `Idempotency-Key`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub receipt: Option<Receipt>,
}

/// Hashes by which a request is known when it comes again.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Receipt {
    /// Of its `Idempotency-Key`.
    pub key: Digest,
    /// Of that and all that it asked for.
    pub request: Digest,
}

/// How a question was settled.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    /// Whether it counts as right.
    pub right: bool,
    /// What the mover typed or chose.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub given: Option<String>,
    /// Whether they passed.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub passed: bool,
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
    /// The entry as it is stored, with its line break.
    pub fn line(&self) -> String {
        serde_json::to_string(self).expect("an entry is plain data") + "\n"
    }

    /// Reads a stored line.
    pub fn parse(line: &str) -> Result<Self, Damaged> {
        serde_json::from_str(line).map_err(|error| Damaged(error.to_string()))
    }
}
