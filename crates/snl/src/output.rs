//! Standard output for results, standard error for everything else.

pub use snl_terminal::output::*;

pub fn error(error: &anyhow::Error) {
    match error.downcast_ref() {
        Some(problems) => note(crate::diagnostics::render(problems)),
        None => note(format_args!("error: {error:#}")),
    }
}

/// The language of this command.
pub fn language() -> snl_words::Language {
    snl_words::Language::ENGLISH
}

/// `message` in that language.
pub fn say(message: &snl_words::Message) -> String {
    language().say(message)
}
