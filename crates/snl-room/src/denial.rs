//! A refusal that has no language yet.

use std::time::Duration;

use snl_core::Faults;
use snl_words::{Language, Message};

use crate::wire::{Code, Refusal};

pub struct Denial {
    code: Code,
    lines: Vec<Message>,
    /// How long until it would be allowed, if waiting helps.
    wait: Option<Duration>,
}

pub type Ruling<T = ()> = Result<T, Denial>;

impl Code {
    pub(crate) fn deny(self, message: Message) -> Denial {
        Denial { code: self, lines: vec![message], wait: None }
    }

    /// Denies with this code unless `allowed`.
    pub(crate) fn require(self, allowed: bool, message: impl FnOnce() -> Message) -> Ruling {
        if allowed { Ok(()) } else { Err(self.deny(message())) }
    }
}

impl Denial {
    pub fn of_players(faults: Faults) -> Self {
        let lines = faults.iter().map(|fault| fault.message()).collect();
        Self { code: Code::BadPlayer, lines, wait: None }
    }

    pub fn until(self, wait: Duration) -> Self {
        Self { wait: Some(wait), ..self }
    }

    /// The wait, rounded up.
    pub fn seconds(&self) -> Option<u64> {
        self.wait.map(|wait| wait.as_secs_f64().ceil() as u64)
    }

    pub fn said_in(self, language: Language) -> Refusal {
        let lines: Vec<_> = self.lines.iter().map(|line| language.say(line)).collect();
        Refusal { wait: self.seconds(), ..self.code.because(lines.join("\n")) }
    }
}
