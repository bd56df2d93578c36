//! What a device may do now. The room works it out, and clients only show it.

use serde::{Deserialize, Serialize};
use snl_core::Cell;

use super::{Action, PlayerId, Seq};

/// All that the holder of some keys may do, now or soon.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Offers {
    /// The `seq` of the state that this is about.
    pub at: Seq,
    /// Whose keys they are.
    pub you: You,
    /// What the game is waiting for, as a sentence.
    pub note: String,
    /// The right answers to the question that waits. Only the host gets them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub answers: Vec<String>,
    /// The requests that would be carried out, the likeliest first.
    pub offers: Vec<Offer>,
}

/// Who is at a device.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct You {
    /// Whether the host is.
    pub host: bool,
    /// The players who are, in seat order.
    pub players: Vec<PlayerId>,
}

/// One request, ready to send.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Offer {
    /// Names it within the list. It stays the same for as long as the offer means the same.
    pub id: String,
    /// Its path and body.
    #[serde(flatten)]
    pub action: Action,
    /// Words for its button.
    pub label: String,
    /// Whom it is about.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub player: Option<PlayerId>,
    /// The seconds until it is allowed, if it is not yet.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub wait: Option<u64>,
    /// For a pick: where it leads.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub landing: Option<Landing>,
}

/// Where a die would take the token.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Landing {
    /// The cell that it would walk to. None if it would not move.
    pub lands: Option<Cell>,
    /// Where it would rest, or be asked a question.
    pub to: Cell,
}

impl Offers {
    /// The offer with this id, if it is allowed now.
    pub fn get(&self, id: &str) -> Option<&Offer> {
        self.offers.iter().find(|offer| offer.id == id && offer.wait.is_none())
    }
}
