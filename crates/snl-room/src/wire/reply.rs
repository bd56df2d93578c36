//! What the server answers, besides the state.

use serde::{Deserialize, Serialize};
use snl_core::{Draft, Seat, Setup};

use super::{PlayerId, Seq, State};

/// A new game.
#[derive(Clone, Serialize, Deserialize)]
pub struct Created {
    /// Its id.
    pub id: String,
    /// Its host's key. Only the first to ask for a rematch gets one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub host_key: Option<String>,
    /// What was passed over in the set-up.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub warnings: Vec<String>,
}

/// A seat that was taken.
#[derive(Clone, Serialize, Deserialize)]
pub struct Joined {
    /// Where it is for now.
    pub seat: Seat,
    /// The player's id.
    pub id: PlayerId,
    /// The key that holds it.
    pub key: String,
}

/// A set-up with its rules in words.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Described {
    /// A board file's keys.
    pub setup: Draft,
    /// One sentence a rule.
    pub rules: Vec<String>,
}

impl From<&Setup> for Described {
    fn from(setup: &Setup) -> Self {
        Self { setup: setup.draft().clone(), rules: setup.describe() }
    }
}

/// A built-in board.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct BoardEntry {
    /// What to ask for.
    pub name: String,
    /// One line for a menu.
    pub about: String,
    /// A board file's keys.
    pub setup: Draft,
}

/// How long a set-up's games last on average.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Length {
    /// The round in which someone finishes.
    pub rounds: f64,
    /// The time that this takes.
    pub minutes: f64,
    /// False if it comes from a simulation.
    pub exact: bool,
}

/// Who is likely to win.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Chances {
    /// The state that this is about.
    pub seq: Seq,
    /// Each seat's chance to finish first, if it can be had.
    pub win: Option<Vec<f64>>,
    /// False if it comes from a simulation.
    pub exact: bool,
}

/// The link to a game.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Share {
    /// The link.
    pub url: String,
    /// Whether it works only on the server's own machine.
    pub loopback: bool,
}

/// Why a request was not carried out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
#[error("{message}")]
pub struct Refusal {
    /// For programs.
    pub error: Code,
    /// For people.
    pub message: String,
    /// The state that the request was in conflict with.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub state: Option<Box<State>>,
}

/// The stable name of a [`Refusal`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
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
            | NoPlayers | NoUndo | NoChange | TooLong => 409,
            TooLarge => 413,
            RateLimited | Busy => 429,
            StoreFailed => 503,
        }
    }

    pub fn because(self, message: impl ToString) -> Refusal {
        Refusal { error: self, message: message.to_string(), state: None }
    }

    /// Refuses with this code unless `allowed`.
    pub fn unless(self, allowed: bool, message: impl ToString) -> Result<(), Refusal> {
        if allowed { Ok(()) } else { Err(self.because(message)) }
    }
}
