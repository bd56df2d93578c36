//! What the page asks of the engine, and the form of the answers.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use snl_room::wire::{Code, Refusal, Seq};
use snl_room::{Damaged, Digest, IdempotencyKey, Reply};
use snl_words::Language;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Call {
    /// Lists the studio's paths.
    Routes,
    /// The code of the first of these languages that there is.
    Language(Vec<String>),
    /// Gives a language's catalogue to a module that lacks it.
    Words {
        language: String,
        source: String,
    },
    /// A request that needs no game.
    Studio(Asked),
    /// `POST /api/play`. The answer has the `game` to store.
    Create(Asked),
    /// Opens a stored game, before its first entry.
    Open {
        name: String,
        head: Head,
    },
    Close {
        name: String,
    },
    Game {
        name: String,
        job: Job,
    },
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Job {
    /// Applies stored entries. The answer has the `events` after `after`.
    Follow { entries: Vec<String>, after: Seq, language: String },
    /// The `notices` for a device with these keys, and in how many `beats` a computer is due.
    Greet { keys: Vec<String>, language: String },
    /// Judges a request. The answer may have an `entry` and a `game` to store.
    Decide(Asked),
    /// The reply to a request that was decided, once any entry is applied.
    Reply { asked: Asked, stored: bool },
    /// The `entry` of a computer's move.
    OwnMove,
    /// A request that only looks.
    Look(Asked),
}

/// A request, but for its body.
#[derive(Deserialize)]
pub struct Asked {
    /// What follows `/api/`, or the game's id.
    pub path: String,
    pub query: String,
    pub key: String,
    idempotency: Option<String>,
    language: String,
    pub random: [u8; 32],
}

impl Asked {
    pub fn language(&self) -> Language {
        language(&self.language)
    }

    pub fn idempotency(&self) -> Result<Option<IdempotencyKey>, Refusal> {
        self.idempotency.as_deref().map(|key| IdempotencyKey::new(key, self.language())).transpose()
    }
}

pub fn language(code: &str) -> Language {
    Language::find(code).unwrap_or_default()
}

/// What is stored of a game besides its entries.
#[derive(Serialize, Deserialize)]
pub struct Head {
    pub id: String,
    /// A board file's keys, as JSON.
    pub setup: String,
    pub host: Digest,
    pub secret: String,
}

pub type Answer = Result<Value, Refused>;

pub fn reply(reply: &Reply) -> Value {
    let Reply { status, content_type, file_name, body } = reply;
    json!({"reply": {"status": status, "type": content_type, "name": file_name, "body": body}})
}

/// The reply to a call that was not carried out.
pub struct Refused(pub Reply);

impl Refused {
    /// For what only a fault in the page or damage to its storage can bring about.
    pub fn failure(cause: impl ToString) -> Self {
        Code::BadRequest.because(cause).into()
    }
}

impl From<Refusal> for Refused {
    fn from(refusal: Refusal) -> Self {
        Self(Reply::json(refusal.error.status(), &refusal))
    }
}

impl From<snl_studio::Refusal> for Refused {
    fn from(refusal: snl_studio::Refusal) -> Self {
        Self(Reply::json(refusal.status(), &refusal))
    }
}

impl From<Damaged> for Refused {
    fn from(damage: Damaged) -> Self {
        Self::failure(damage)
    }
}
