//! The language that this run speaks.

use std::io::{self, IsTerminal};
use std::sync::OnceLock;

use snl_words::Language;

static CHOSEN: OnceLock<Option<Language>> = OnceLock::new();

/// Takes the value of `--language`, before any command runs. JSON is the same in every language.
pub fn choose(language: Option<Language>, json: bool) {
    CHOSEN.get_or_init(|| if json { Some(Language::ENGLISH) } else { language });
}

/// What `--language` asked for.
pub fn chosen() -> Option<Language> {
    CHOSEN.get().copied().flatten()
}

/// That, or else the system's language for someone at a terminal, or else English.
pub fn of_output() -> Language {
    let of_system = || Language::find(&sys_locale::get_locale()?);
    chosen().or_else(|| io::stdout().is_terminal().then(of_system)?).unwrap_or_default()
}
