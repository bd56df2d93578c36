//! A request to change a game, with all that deciding it needs from outside.

use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};
use snl_words::{Language, message};

use crate::denial::{Denial, Ruling};
use crate::entry::Receipt;
use crate::key::{Digest, IdempotencyKey, Keys};
use crate::wire::{Action, Code, Play, Refusal, Seen, Seq};

/// What someone asks of a room.
#[derive(Clone)]
pub struct Request {
    pub(crate) action: Action,
    pub(crate) keys: Keys,
    pub(crate) language: Language,
    pub(crate) random: Digest,
    idempotency: Option<IdempotencyKey>,
}

impl Request {
    /// Reads a request. `action` is the last part of its path, and `random` must be fresh.
    pub fn parse(
        action: &str,
        keys: Keys,
        body: &[u8],
        idempotency: Option<IdempotencyKey>,
        language: Language,
        random: [u8; 32],
    ) -> Result<Self, Refusal> {
        let read = || {
            Code::NotFound.require(Action::exists(action), || message!("room-no-such-path"))?;
            let needs_key = action != "players" && keys.is_empty();
            Code::NoKey.require(!needs_key, || message!("room-no-key"))?;
            let body: Map<String, Value> = read_object(body)?;
            serde_json::from_value(json!({"action": action, "body": body})).map_err(bad_json)
        };
        let action = read().map_err(|denial| denial.said_in(language))?;
        Ok(Self { action, keys, language, random: Digest(random), idempotency })
    }

    /// A roll, as a socket asks for it.
    pub fn roll(seq: Seq, key: &str, language: Language) -> Self {
        Self::unsent(Action::Roll(Seen { seq }), Keys::parse(key), language)
    }

    /// A request without randomness: one that needs none, or that is only being tried.
    pub(crate) fn unsent(action: Action, keys: Keys, language: Language) -> Self {
        Self { action, keys, language, random: Digest([0; 32]), idempotency: None }
    }

    /// Whether it could make a new game, for whoever limits those.
    pub fn may_make_game(&self) -> bool {
        matches!(self.action, Action::Rematch {})
    }

    /// What any new key and id come from. With an `Idempotency-Key` it is the same each time.
    pub(crate) fn origin(&self, game: &str) -> Digest {
        self.idempotency.as_ref().map_or(self.random, |key| key.0).derive(game)
    }

    pub(crate) fn receipt(&self, game: &str) -> Option<Receipt> {
        self.idempotency.as_ref()?;
        let key = self.origin(game).derive("receipt");
        let asked = serde_json::to_vec(&self.action).expect("an action is plain data");
        Some(Receipt { key, request: key.derive(asked) })
    }
}

impl Play {
    /// Reads the body of a request for a game on one device.
    pub fn parse(body: &[u8], language: Language) -> Result<Self, Refusal> {
        read_object(body).map_err(|denial| denial.said_in(language))
    }
}

/// Reads a JSON object. No bytes at all count as an empty one.
fn read_object<T: DeserializeOwned>(bytes: &[u8]) -> Ruling<T> {
    let bytes = if bytes.is_empty() { b"{}" } else { bytes.trim_ascii_start() };
    Code::BadRequest.require(bytes.starts_with(b"{"), || message!("room-no-object"))?;
    serde_json::from_slice(bytes).map_err(bad_json)
}

fn bad_json(error: serde_json::Error) -> Denial {
    Code::BadRequest.deny(message!("room-bad-json", error = error.to_string()))
}
