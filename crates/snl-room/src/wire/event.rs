//! What the server sends over a socket.

use serde::{Deserialize, Serialize};
use snl_core::{Cell, PowerUp, Roll, Seat};

use super::{Answered, Offers, PlayerId, Refusal, Seq, State, Status};

/// Any message from the server.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub enum Message {
    /// A stored event.
    Event(Event),
    /// An answer to a [`ClientMessage`](super::ClientMessage).
    Notice(Notice),
}

/// One stored change to a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Event {
    /// Its number, from 1.
    pub seq: Seq,
    /// What happened.
    #[serde(flatten)]
    pub what: EventKind,
    /// The same as a sentence, without a full stop.
    pub text: String,
    /// Further sentences to announce, such as who has won.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub news: Vec<String>,
    /// The new state, with everything but a roll.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub state: Option<Box<State>>,
}

/// The kinds of [`Event`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum EventKind {
    /// A person or a computer sat down.
    Join {
        /// Where.
        seat: Seat,
    },
    /// Someone left or was removed.
    Leave {
        /// Where they sat.
        seat: Seat,
        /// Whether someone else took the seat from them.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        removed: bool,
    },
    /// The game began.
    Start,
    /// The seats were put in a random order.
    Shuffle,
    /// A roll now waits for what the state's `pending` says.
    Pending {
        /// Whose roll.
        seat: Seat,
        /// The cells that the token hops on to reach a question.
        hops: Vec<Cell>,
    },
    /// A roll is complete.
    Roll(#[cfg_attr(test, ts(type = "Rolled & Roll"))] Box<Rolled>),
    /// The host changed a verdict. This roll replaces the last one.
    Overrule(#[cfg_attr(test, ts(type = "Rolled & Roll"))] Box<Rolled>),
    /// The host ended the game.
    End,
    /// A request to undo was opened.
    UndoAsked {
        /// By whom.
        seat: Seat,
    },
    /// It got a vote, and needs more.
    UndoAgreed {
        /// From whom.
        seat: Seat,
    },
    /// It was closed.
    UndoRefused {
        /// By whom.
        seat: Seat,
    },
    /// The last rolls no longer stand, nor does one that was waiting.
    Undo {
        /// How many complete ones.
        rolls: usize,
    },
    /// The computer began to stand in.
    HandOver {
        /// For whom.
        seat: Seat,
    },
    /// The computer stopped standing in.
    TakeBack {
        /// For whom.
        seat: Seat,
    },
    /// The state names the next game.
    Rematch,
}

/// A roll, and what it changed in the [`State`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Rolled {
    /// The roll.
    #[serde(flatten)]
    #[cfg_attr(test, ts(skip))]
    pub roll: Roll,
    /// The mover's name.
    pub player: String,
    /// The cells that the token hops on before any jump.
    pub hops: Vec<Cell>,
    /// Each seat's power-ups.
    #[cfg_attr(test, ts(type = "string[][]"))]
    pub held: Vec<Vec<PowerUp>>,
    /// The seats that will miss their next turn.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub owing: Vec<Seat>,
    /// Its question, if it asked one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub answered: Option<Box<Answered>>,
    /// Whether the game goes on.
    pub status: Status,
    /// The seat to roll.
    pub next: Option<Seat>,
    /// Seats in finishing order.
    pub places: Vec<Seat>,
    /// The dice's secret, with the last roll.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub secret: Option<String>,
}

/// A message that is not stored and has no `seq`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Notice {
    /// Who is there.
    Presence(Presence),
    /// What the device may do.
    Offers(Offers),
    /// A message was refused.
    Error(Refusal),
    /// The answer to a ping.
    Pong,
}

/// Who has the game open, and whether it has waited too long.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Presence {
    /// The players who are there.
    pub players: Vec<PlayerId>,
    /// Whether the host is.
    pub host: bool,
    /// Whether nobody has moved for so long that any player may move things on.
    pub stalled: bool,
}
