//! What is wrong with a board file, and where.

use std::{fmt, ops::Range, sync::Arc};

use snl_core::Fault;

use super::Source;

/// A stretch of a file.
#[derive(Clone, Debug)]
pub struct Place {
    /// The file.
    pub source: Arc<Source>,
    /// Byte offsets in its text; empty where the whole file is meant.
    pub span: Range<usize>,
}

impl Place {
    /// The line on which it begins, from 1.
    pub fn line(&self) -> usize {
        self.source.text().bytes().take(self.span.start).filter(|&byte| byte == b'\n').count() + 1
    }
}

/// One thing that is wrong with a board, or that was passed over.
#[derive(Clone, Debug)]
pub struct Problem {
    /// Where, if it lies in a file.
    pub place: Option<Place>,
    /// What is wrong.
    pub cause: String,
    /// How to mend it.
    pub fix: String,
}

impl From<&Fault> for Problem {
    fn from(fault: &Fault) -> Self {
        Self { place: None, cause: fault.cause().to_string(), fix: fault.fix().to_string() }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(place) = &self.place {
            write!(f, "{}", place.source.name())?;
            if !place.span.is_empty() {
                write!(f, ", line {}", place.line())?;
            }
            f.write_str(": ")?;
        }
        write!(f, "{}; {}", self.cause, self.fix)
    }
}

/// Everything that is wrong with a board. It displays one problem a line.
#[derive(Clone, Debug, Default)]
pub struct Problems(pub Vec<Problem>);

impl Problems {
    /// The most that are worth showing: a file with more is no board.
    pub const SHOWN: usize = 100;
}

impl fmt::Display for Problems {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut lines: Vec<_> = self.0.iter().take(Self::SHOWN).map(Problem::to_string).collect();
        lines.extend((self.0.len() > Self::SHOWN).then(|| "and more".into()));
        f.write_str(&lines.join("\n"))
    }
}

impl std::error::Error for Problems {}

/// A file's words as a message may show them: short, and with no control codes.
pub(super) fn quote(text: &str) -> String {
    const MOST_CHARS: usize = 60;
    let shown: String = text.trim().chars().take(MOST_CHARS).collect();
    let more = if shown.len() < text.trim().len() { "..." } else { "" };
    format!("{shown:?}{more}")
}
