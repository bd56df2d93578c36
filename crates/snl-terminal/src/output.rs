//! Standard output for results, standard error for everything else. Neither panics when closed.

use std::fmt::Display;
use std::io::{self, ErrorKind, IsTerminal, Write};

use snl_words::Language;

use crate::words::tame_lines;

/// Prints a result, followed by a line break.
pub fn line(text: impl Display) -> io::Result<()> {
    io::stdout().write_all(format!("{text}\n").as_bytes())
}

/// Prints a remark that is no part of the result. What it quotes cannot control the terminal.
pub fn note(text: impl Display) {
    styled_note(&tame_lines(&text.to_string()));
}

/// Prints a remark that has colours of its own, and so must have been made printable before.
pub fn styled_note(text: &str) {
    // If standard error is closed there is nowhere left to say so.
    let _ = writeln!(io::stderr(), "{text}");
}

/// Prints a remark as a warning.
pub fn warn(language: Language, text: impl Display) {
    note(say!(language, "term-warning", text = text.to_string()));
}

/// Whether `error` only says that nobody reads the output any more.
pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}

/// Whether colours may be sent to `stream`.
pub fn takes_colour(stream: &impl IsTerminal) -> bool {
    stream.is_terminal() && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}
