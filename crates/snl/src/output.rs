//! Standard output for results, standard error for everything else.

pub use snl_terminal::output::*;

pub fn error(error: &anyhow::Error) {
    match error.downcast_ref() {
        Some(problems) => note(crate::diagnostics::render(problems)),
        None => note(format_args!("error: {error:#}")),
    }
}
