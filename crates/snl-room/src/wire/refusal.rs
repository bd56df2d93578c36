//! Why a request was not carried out.

use serde::{Deserialize, Serialize};

use super::State;

/// Why a request was not carried out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[error("{message}")]
pub struct Refusal {
    /// For programs.
    pub error: Code,
    /// For people.
    pub message: String,
    /// The state that the request was in conflict with.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub state: Option<Box<State>>,
    /// The seconds after which it would be allowed, if waiting helps.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub wait: Option<u64>,
}

/// The stable name of a [`Refusal`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Code {
    /// The body or query is not what the request takes.
    BadRequest,
    /// The board, dice or rules are refused.
    BadSetup,
    /// The name, colour or nonce is not allowed, or is taken.
    BadPlayer,
    /// The request needs a key.
    NoKey,
    /// The key is not of this game.
    WrongKey,
    /// The key may not do this, or not yet.
    NotAllowed,
    /// There is no such game.
    NoGame,
    /// There is no such path or player.
    NotFound,
    /// The path takes another method.
    WrongMethod,
    /// The body did not arrive in time.
    TooSlow,
    /// The body is past its limit.
    TooLarge,
    /// The game has moved on.
    Stale,
    /// Another seat is to roll.
    NotYourTurn,
    /// The roll waits for a pick or an answer.
    Pending,
    /// There is no such pick, question or verdict to deal with.
    NotPending,
    /// The seat that this request took has since been given up.
    Removed,
    /// The `Idempotency-Key` came with another request before.
    KeyReused,
    /// The game is still in the lobby.
    NotStarted,
    /// The game has left the lobby.
    Started,
    /// The game is over.
    Finished,
    /// The game is not over.
    NotFinished,
    /// No seat is free.
    Full,
    /// Nobody has joined.
    NoPlayers,
    /// There is nothing to undo or to vote on.
    NoUndo,
    /// It is so already.
    NoChange,
    /// The game has reached the most events.
    TooLong,
    /// The address has asked for too much.
    RateLimited,
    /// The server has too much to do.
    Busy,
    /// The database failed.
    StoreFailed,
    /// A code from a later release.
    #[serde(other)]
    Unknown,
}

impl Code {
    /// The HTTP status that goes with it.
    pub fn status(self) -> u16 {
        use Code::*;
        match self {
            BadRequest | BadSetup | BadPlayer | Unknown => 400,
            NoKey => 401,
            WrongKey | NotAllowed => 403,
            NoGame | NotFound => 404,
            WrongMethod => 405,
            TooSlow => 408,
            Stale | NotYourTurn | NotStarted | Started | Finished | NotFinished | Full
            | NoPlayers | NoUndo | NoChange | TooLong | Pending | NotPending | Removed => 409,
            TooLarge => 413,
            KeyReused => 422,
            RateLimited | Busy => 429,
            StoreFailed => 503,
        }
    }

    /// A refusal with this code.
    pub fn because(self, message: impl ToString) -> Refusal {
        Refusal { error: self, message: message.to_string(), state: None, wait: None }
    }
}
