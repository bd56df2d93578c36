//! A request, and the reading of its parts.

use std::fmt::Display;
use std::sync::atomic::{AtomicBool, Ordering};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use snl_core::{Faults, Players};
use snl_odds::SECONDS_A_TURN;
use snl_words::{Language, Message, message};

use crate::{Code, Refusal, SLOWEST_PACE};

/// All that a reply depends on.
#[derive(Clone, Copy, Debug)]
pub struct Request<'a> {
    /// The query string, without its `?`.
    pub query: &'a str,
    /// The body.
    pub body: &'a [u8],
    /// The language of the reply's sentences.
    pub language: Language,
    /// Set it to stop the work.
    pub stop: &'a AtomicBool,
    /// For a design that is given none.
    pub seed: u64,
}

/// Who plays, and how fast.
#[derive(Clone, Copy, Deserialize)]
pub(crate) struct Teams {
    pub players: Option<usize>,
    /// Seconds a turn.
    pub pace: Option<f64>,
}

impl Request<'_> {
    pub(crate) fn query<T: DeserializeOwned>(&self) -> Result<T, Refusal> {
        serde_urlencoded::from_str(self.query).map_err(|error| self.malformed(error))
    }

    /// The body, which must be a JSON object. No bytes at all count as an empty one.
    pub(crate) fn json<T: DeserializeOwned>(&self) -> Result<T, Refusal> {
        if !self.object().starts_with(b"{") {
            return Err(self.malformed("send a JSON object"));
        }
        serde_json::from_slice(self.object()).map_err(|error| self.malformed(error))
    }

    pub(crate) fn object(&self) -> &[u8] {
        if self.body.is_empty() { b"{}" } else { self.body.trim_ascii_start() }
    }

    /// The players and their pace.
    pub(crate) fn teams(&self, teams: Teams) -> Result<(Players, f64), Refusal> {
        let players = Players::numbered(teams.players.unwrap_or(2))
            .map_err(|faults| Refusal { error: Code::BadRequest, ..self.faulty(&faults) })?;
        let pace = teams.pace.unwrap_or(SECONDS_A_TURN);
        if !(pace > 0.0 && pace <= SLOWEST_PACE) {
            let message = message!("studio-pace", most = SLOWEST_PACE as usize);
            return Err(self.refuse(Code::BadRequest, &message));
        }
        Ok((players, pace))
    }

    pub(crate) fn say(&self, message: &Message) -> String {
        self.language.say(message)
    }

    pub(crate) fn say_all(&self, messages: &[Message]) -> Vec<String> {
        messages.iter().map(|message| self.say(message)).collect()
    }

    pub(crate) fn refuse(&self, code: Code, message: &Message) -> Refusal {
        Refusal::new(code, self.say(message))
    }

    pub(crate) fn faulty(&self, faults: &Faults) -> Refusal {
        Refusal::of_faults(faults.iter().map(|fault| (fault.message(), Some(fault))), self.language)
    }

    /// For what only a program can get wrong.
    pub(crate) fn malformed(&self, detail: impl Display) -> Refusal {
        self.refuse(Code::BadRequest, &message!("studio-bad-request", detail = detail.to_string()))
    }

    pub(crate) fn unless_stopped(&self) -> Result<(), Refusal> {
        match self.stop.load(Ordering::Relaxed) {
            true => Err(self.refuse(Code::Busy, &message!("studio-stopped"))),
            false => Ok(()),
        }
    }

    pub(crate) fn reply(&self, reply: &impl Serialize) -> Result<String, Refusal> {
        serde_json::to_string(reply).map_err(|error| self.malformed(error))
    }
}
