//! What a room answers, besides the state.

use serde::{Deserialize, Serialize};
use snl_core::{Draft, Seat};

use super::{PlayerId, Seq};

/// A new game.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Created {
    /// Its id.
    pub id: String,
    /// Its host's key. Only the first to ask for a rematch gets one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub host_key: Option<String>,
    /// What was passed over in the set-up.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub warnings: Vec<String>,
    /// For the host of a rematch with a lobby: the names of the people to wait for.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub expected: Vec<String>,
}

/// A seat that was taken.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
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
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Described {
    /// A board file's keys. Only the host gets the questions.
    #[cfg_attr(test, ts(type = "Setup"))]
    pub setup: Draft,
    /// One sentence a rule.
    pub rules: Vec<String>,
    /// The board in words, a sentence for each kind of cell.
    #[serde(default)]
    pub words: Vec<String>,
    /// Whether players are asked questions.
    #[serde(default)]
    pub asks: bool,
}

/// Who is likely to win.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Chances {
    /// The state that this is about.
    pub seq: Seq,
    /// Each seat's chance to finish first, if it can be had.
    pub win: Option<Vec<f64>>,
    /// The same as whole percentages, such as "52%" and "<1%".
    #[serde(default)]
    pub text: Vec<String>,
    /// False if it comes from a simulation.
    pub exact: bool,
}

/// The better die to pick.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Hint {
    /// The state that this is about.
    pub seq: Seq,
    /// Which die, from 1.
    pub die: usize,
    /// The turns that it saves on average.
    pub saves: f64,
    /// The same as a sentence.
    pub text: String,
}

/// The link to a game.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Share {
    /// The link.
    pub url: String,
    /// Whether it works only on the server's own machine.
    pub loopback: bool,
}
