//! Why a request was not carried out.

use serde::Serialize;
use snl_core::Subject;
use snl_words::{Language, Message};

/// A board with more faults than this is not mended one at a time.
const MOST_FAULTS: usize = 100;

/// A refused request. It serializes as the body of an error.
#[derive(Clone, Debug, PartialEq, Serialize, thiserror::Error)]
#[error("{message}")]
pub struct Refusal {
    /// For programs.
    pub error: Code,
    /// For people.
    pub message: String,
    /// One for each line of the message, if a board or a file is at fault.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub faults: Vec<Fault>,
}

/// The stable name of a [`Refusal`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Code {
    /// The body or query is not what the request takes.
    BadRequest,
    /// The board, the file or the order is refused.
    BadSetup,
    /// The body is past its limit.
    TooLarge,
    /// The work was stopped.
    Busy,
}

/// One thing that is wrong with a set-up.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Fault {
    /// The cell that it is on, which may be off the board.
    pub cell: Option<i64>,
    /// The question that it is in, from 0.
    pub question: Option<usize>,
    /// The set-up's key that it is in.
    pub key: Option<&'static str>,
    /// What is wrong, and how to mend it.
    pub message: String,
}

impl Refusal {
    /// The HTTP status that goes with it.
    pub fn status(&self) -> u16 {
        match self.error {
            Code::BadRequest | Code::BadSetup => 400,
            Code::TooLarge => 413,
            Code::Busy => 429,
        }
    }

    pub(crate) fn new(error: Code, message: String) -> Self {
        Self { error, message, faults: Vec::new() }
    }

    /// One line for each message, which may tell of a fault that the check found.
    pub(crate) fn of_faults<'a>(
        told: impl Iterator<Item = (Message, Option<&'a snl_core::Fault>)>,
        language: Language,
    ) -> Self {
        let both =
            |(message, fault)| (language.say(&message), Fault::new(message, fault, language));
        let (lines, faults): (Vec<_>, _) = told.take(MOST_FAULTS).map(both).unzip();
        Self { error: Code::BadSetup, message: lines.join("\n"), faults }
    }
}

impl Fault {
    fn new(message: Message, fault: Option<&snl_core::Fault>, language: Language) -> Self {
        let (question, key) = match fault.map(|fault| fault.subject) {
            Some(Subject::Question(index)) => (Some(index), None),
            Some(Subject::Item(key, _) | Subject::Key(key)) => (None, Some(key)),
            _ => (None, None),
        };
        let plain = fault.map(|fault| fault.cause().attribute("plain")).filter(Message::exists);
        let message = language.say(&plain.unwrap_or(message));
        Self { cell: fault.and_then(snl_core::Fault::cell), question, key, message }
    }
}
