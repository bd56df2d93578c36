//! Keys, their hashes, and what is derived from them.

use std::fmt;

use serde::{Deserialize, Serialize};
use sha2::{Digest as _, Sha256};
use snl_words::{Language, message};

use crate::limits::{IDEMPOTENCY_CHARS, KEYS};
use crate::wire::{Code, PlayerId, Refusal};

/// A SHA-256 hash. It is all that is stored of a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Digest(#[serde(with = "hex")] pub [u8; 32]);

impl Digest {
    /// The hash of `bytes`.
    pub fn of(bytes: impl AsRef<[u8]>) -> Self {
        Self(Sha256::digest(bytes).into())
    }

    /// The hash of `prefix` and then of each part, behind its length.
    pub(crate) fn of_parts(prefix: &[u8], parts: impl IntoIterator<Item: AsRef<[u8]>>) -> Self {
        let hash = parts.into_iter().fold(Sha256::new_with_prefix(prefix), |hash, part| {
            hash.chain_update((part.as_ref().len() as u64).to_be_bytes()).chain_update(part)
        });
        Self(hash.finalize().into())
    }

    /// Another hash, from which neither this one nor that for any other `purpose` can be found.
    pub(crate) fn derive(self, purpose: impl AsRef<[u8]>) -> Self {
        Self::of_parts(&self.0, [purpose])
    }

    pub(crate) fn word(self) -> u64 {
        u64::from_be_bytes(*self.0.first_chunk().expect("a hash is longer than a word"))
    }

    /// A key of 192 bits.
    pub(crate) fn key(self) -> String {
        hex::encode(&self.derive("key").0[..24])
    }

    /// A game's id of 130 bits, without the letters that are taken for digits.
    pub(crate) fn game_id(self) -> String {
        const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
        let bytes = self.derive("game").0;
        bytes[..26].iter().map(|byte| char::from(ALPHABET[usize::from(byte % 32)])).collect()
    }

    /// A player's id. It is not counted, since a restored backup would count the same again.
    pub(crate) fn player_id(self) -> PlayerId {
        1 << 30 | self.derive("player").word() >> 34
    }
}

impl fmt::Display for Digest {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

/// All the keys that one device holds for a game. It has no `Debug`, which keeps them out of logs.
#[derive(Clone, Default)]
pub struct Keys(Box<[(Digest, Box<str>)]>);

impl Keys {
    /// Reads keys that are joined by dots, as in a bearer token.
    pub fn parse(joined: &str) -> Self {
        Self::of(&[joined])
    }

    /// Takes a list of keys.
    pub fn of(keys: &[impl AsRef<str>]) -> Self {
        let keys = keys.iter().flat_map(|joined| joined.as_ref().split('.')).map(str::trim);
        let latest = keys.filter(|key| !key.is_empty()).rev().take(KEYS);
        Self(latest.map(|key| (Digest::of(key), key.into())).collect())
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The key with this hash.
    pub(crate) fn find(&self, hash: Digest) -> Option<&str> {
        self.0.iter().find(|key| key.0 == hash).map(|key| &*key.1)
    }
}

/// A client's secret name for one request, so that sending it again acts only once.
#[derive(Clone)]
pub struct IdempotencyKey(pub(crate) Digest);

impl IdempotencyKey {
    /// Takes the header's text, unless it is short enough to be guessed.
    pub fn new(text: &str, language: Language) -> Result<Self, Refusal> {
        let text = text.trim();
        if text.chars().count() < IDEMPOTENCY_CHARS {
            let message = message!("room-idempotency-short", least = IDEMPOTENCY_CHARS);
            return Err(Code::BadRequest.deny(message).said_in(language));
        }
        Ok(Self(Digest::of_parts(b"idempotency", [text])))
    }
}
