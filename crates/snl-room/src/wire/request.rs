//! What clients send.

use serde::{Deserialize, Serialize};
use snl_core::{Colour, DiceShape, Rules};

use super::{PlayerId, Seq};

/// Asks for a seat, for a person or a computer.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Join {
    /// The name. A computer may do without.
    pub name: String,
    /// The colour; by default the first that is free.
    pub colour: Option<Colour>,
    /// A person's share of the dice's randomness.
    pub nonce: Option<String>,
}

/// Asks to roll or to undo.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Seen {
    /// The last state or event that the client saw.
    pub seq: Seq,
}

/// Answers a request to undo.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Vote {
    /// The request's `seq`.
    pub seq: Seq,
    /// Yes or no.
    pub agree: bool,
}

/// Names the player to remove or to hand over.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Target {
    /// Their id.
    pub player: PlayerId,
}

/// Asks for a new board.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Design {
    /// How long a game should last.
    pub minutes: f64,
    /// For how many players; 2 by default.
    pub players: Option<usize>,
    /// The dice.
    #[serde(default)]
    pub dice: DiceShape,
    /// The house rules.
    #[serde(default)]
    pub rules: Rules,
    /// Repeats a design.
    pub seed: Option<u64>,
}

/// A message from a client over its socket.
#[derive(Clone, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ClientMessage {
    /// Says who is at this device, and asks for [`Presence`](super::Presence).
    Hello {
        /// The keys that it holds.
        #[serde(default)]
        keys: Vec<String>,
    },
    /// Rolls.
    Roll {
        /// The last state or event that the client saw.
        seq: Seq,
        /// The mover's key.
        key: String,
    },
    /// Asks for a pong.
    Ping,
}
