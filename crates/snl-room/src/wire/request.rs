//! What clients send.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use snl_core::Colour;

use super::{Level, PlayerId, Seq};

/// A request to change a game: the last part of its path, and its body.
#[derive(
    Clone, Debug, PartialEq, Serialize, Deserialize, strum::IntoStaticStr, strum::VariantNames,
)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "action", content = "body", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    /// Takes a seat.
    Players(Join),
    /// Seats a computer.
    Computers(Computer),
    /// Frees a seat in the lobby.
    Remove(Target),
    /// Puts the seats in a random order.
    Shuffle {},
    /// Starts the game.
    Start {},
    /// Throws the dice.
    Roll(Seen),
    /// Picks the die to move by.
    Pick(Pick),
    /// Answers the question, or judges it.
    Answer(Answer),
    /// Gives up on the question, which counts as a wrong answer.
    Pass(Seen),
    /// Plays the last roll again with the other verdict.
    Overrule(Overrule),
    /// Asks to take back one's last roll.
    Undo(Seen),
    /// Answers a request to undo.
    Vote(Vote),
    /// Lets the computer stand in.
    HandOver(Target),
    /// Ends the standing in.
    TakeBack(OwnSeat),
    /// Gives up a seat for good.
    Leave(OwnSeat),
    /// Ends the game now.
    End {},
    /// Makes the next game, or asks for its id.
    Rematch {},
}

impl Action {
    /// The last part of its path.
    pub fn name(&self) -> &'static str {
        self.into()
    }

    /// Whether there is an action with this name.
    pub fn exists(name: &str) -> bool {
        <Self as strum::VariantNames>::VARIANTS.contains(&name)
    }

    /// Its body.
    pub fn body(&self) -> serde_json::Value {
        serde_json::to_value(self).expect("an action is plain data")["body"].take()
    }
}

/// Asks for a seat.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
pub struct Join {
    /// The name.
    pub name: String,
    /// The colour; by default the first that is free.
    #[cfg_attr(test, ts(type = "Colour | null"))]
    pub colour: Option<Colour>,
    /// A person's share of the dice's randomness.
    pub nonce: Option<String>,
}

/// Asks for a computer player.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
pub struct Computer {
    /// Its name, if it is not to choose one.
    pub name: Option<String>,
    /// Its colour; by default the first that is free.
    #[cfg_attr(test, ts(type = "Colour | null"))]
    pub colour: Option<Colour>,
    /// How well it picks a die.
    #[cfg_attr(test, ts(type = "Level | null"))]
    pub level: Option<Level>,
}

/// Asks for a game on one device, which starts at once.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct Play {
    /// The set-up, as for any new game.
    #[cfg_attr(test, ts(type = "object"))]
    pub setup: Box<RawValue>,
    /// Who plays, in seat order.
    pub players: Vec<Seating>,
    /// Whether to seat them in a random order instead.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub shuffle: bool,
}

/// A player of a game on one device.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct Seating {
    /// Their name. Without one they get a number, or a computer's name.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
    /// Their colour; by default the first that is free.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(type = "Colour | null"))]
    pub colour: Option<Colour>,
    /// Whether the computer plays.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub computer: bool,
    /// How well a computer picks a die.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(type = "Level | null"))]
    pub level: Option<Level>,
}

/// Picks a die.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Pick {
    /// The last state or event that the client saw.
    pub seq: Seq,
    /// Which die, from 1.
    pub die: usize,
}

/// Holds either the mover's answer or the host's verdict.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Answer {
    /// The last state or event that the client saw.
    pub seq: Seq,
    /// What the mover typed or chose. Nothing but spaces is a pass.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub answer: Option<String>,
    /// The host's verdict.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub right: Option<bool>,
}

/// Changes the verdict on the last answer.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Overrule {
    /// The last state or event that the client saw.
    pub seq: Seq,
    /// The new verdict.
    pub right: bool,
}

/// Names one of the asker's seats.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OwnSeat {
    /// The player's id, which the holder of one seat may leave out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub player: Option<PlayerId>,
}

/// Asks to roll, to pass or to undo.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Seen {
    /// The last state or event that the client saw.
    pub seq: Seq,
}

/// Answers a request to undo.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Vote {
    /// The request's `seq`.
    pub seq: Seq,
    /// Yes or no.
    pub agree: bool,
}

/// Names the player to remove or to hand over.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Target {
    /// Their id.
    pub player: PlayerId,
}

/// A message from a client over its socket.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ClientMessage {
    /// Says who is at this device, and asks for [`Presence`](super::Presence).
    Hello {
        /// The keys that it holds.
        #[serde(default)]
        keys: Vec<String>,
        /// Whether to send [`Offers`](super::Offers) too.
        #[serde(default)]
        offers: bool,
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
