//! Standard output for results, standard error for everything else. Neither panics when closed.

use std::fmt::Display;
use std::io;
use std::sync::{Mutex, PoisonError};

use serde::Serialize;
pub use snl_terminal::output::{is_closed_pipe, line, note, takes_colour};
use snl_terminal::{output, words};
use snl_words::{Message, message};

use crate::{diagnostics, language};

/// The full screen covers standard error, and so has to show these again.
static WARNINGS: Mutex<Vec<String>> = Mutex::new(Vec::new());

/// Prints a result as one line of JSON.
pub fn json(value: &impl Serialize) -> io::Result<()> {
    line(serde_json::to_string(value)?)
}

/// `message` in the language of this run.
pub fn say(message: &Message) -> String {
    words::say(language::of_output(), message)
}

pub fn warn(text: impl Display) {
    output::warn(language::of_output(), &text);
    WARNINGS.lock().unwrap_or_else(PoisonError::into_inner).push(words::tame(&text.to_string()));
}

/// The warnings printed so far.
pub fn warnings() -> Vec<String> {
    WARNINGS.lock().unwrap_or_else(PoisonError::into_inner).clone()
}

pub fn error(error: &anyhow::Error) {
    let language = language::of_output();
    match error.downcast_ref() {
        Some(problems) => output::styled_note(&diagnostics::render(problems)),
        None => note(language.say(&message!("term-error", text = words::explain(language, error)))),
    }
}

/// "1 snake", "1,200 snakes".
pub fn count(number: u64, noun: &str) -> String {
    format!("{} {noun}{}", words::in_thousands(number), if number == 1 { "" } else { "s" })
}
