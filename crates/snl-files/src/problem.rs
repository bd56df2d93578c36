//! What is wrong with a file, and where.

use std::{fmt, ops::Range, sync::Arc};

use snl_core::Fault;
use snl_words::{Message, message};

use crate::{Flaw, printable::excerpt, source::Text};

/// A stretch of a file.
#[derive(Clone, Debug)]
pub struct Location {
    text: Arc<Text>,
    /// Byte offsets in [`text`](Self::text); empty where the whole file is meant.
    pub span: Range<usize>,
}

impl Location {
    pub(crate) fn new(text: &Arc<Text>, span: Range<usize>) -> Self {
        Self { text: text.clone(), span }
    }

    /// The file's name, with the sheet's where a workbook has several.
    pub fn file(&self) -> &str {
        &self.text.name
    }

    /// The file's whole text. It may hold control characters: see [`printable`](crate::printable).
    pub fn text(&self) -> &str {
        &self.text.content
    }

    /// The line, or a sheet's row, on which it begins, from 1.
    pub fn line(&self) -> usize {
        self.text.line_at(self.span.start)
    }

    /// The start of that line, fit to be shown.
    pub fn line_text(&self) -> String {
        quote(self.text().lines().nth(self.line() - 1).unwrap_or_default())
    }
}

/// One thing that is wrong with a file or with what it describes, or that was passed over.
#[derive(Clone, Debug)]
pub struct Problem {
    /// Where, if it lies in a file.
    pub location: Option<Location>,
    /// What.
    pub kind: ProblemKind,
}

/// Who found a problem.
#[derive(Clone, Debug)]
pub enum ProblemKind {
    /// The reader: the file is not understood.
    File(Flaw),
    /// The check: it is understood, but cannot be played.
    Setup(Fault),
}

impl Problem {
    pub(crate) fn at(text: &Arc<Text>, span: Range<usize>, flaw: Flaw) -> Self {
        Self::in_file(Location::new(text, span), flaw)
    }

    pub(crate) fn in_file(location: Location, flaw: Flaw) -> Self {
        Self { location: Some(location), kind: ProblemKind::File(flaw) }
    }

    /// The check's fault, which may name a cell, a key or a question.
    pub fn fault(&self) -> Option<&Fault> {
        if let ProblemKind::Setup(fault) = &self.kind { Some(fault) } else { None }
    }

    /// What is wrong.
    pub fn cause(&self) -> Message {
        match &self.kind {
            ProblemKind::File(flaw) => flaw.message(),
            ProblemKind::Setup(fault) => fault.cause(),
        }
    }

    /// How to mend it.
    pub fn fix(&self) -> Message {
        match &self.kind {
            ProblemKind::File(flaw) => flaw.message().attribute("fix"),
            ProblemKind::Setup(fault) => fault.fix(),
        }
    }

    /// The file, the line, the cause and the fix.
    pub fn message(&self) -> Message {
        let (cause, fix) = (self.cause(), self.fix());
        let file = self.location.as_ref().map(Location::file).filter(|file| !file.is_empty());
        let line = self.location.as_ref().filter(|it| !it.span.is_empty()).map(Location::line);
        match (file, line) {
            (Some(file), Some(line)) => {
                message!("file-problem-in-line", file = file, line = line, cause = cause, fix = fix)
            }
            (Some(file), None) => {
                message!("file-problem-in", file = file, cause = cause, fix = fix)
            }
            (None, Some(line)) => {
                message!("file-problem-pasted", line = line, cause = cause, fix = fix)
            }
            (None, None) => message!("file-problem", cause = cause, fix = fix),
        }
    }
}

impl From<&Fault> for Problem {
    fn from(fault: &Fault) -> Self {
        Self { location: None, kind: ProblemKind::Setup(fault.clone()) }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.message().fmt(f)
    }
}

/// Everything that is wrong. It displays one problem a line.
#[derive(Clone, Debug, Default)]
pub struct Problems(pub Vec<Problem>);

impl Problems {
    /// The most that are worth showing.
    pub const SHOWN: usize = 100;

    /// A message for each problem up to [`SHOWN`](Self::SHOWN), and one to say if there are more.
    pub fn messages(&self) -> Vec<Message> {
        let more = (self.0.len() > Self::SHOWN).then(|| message!("file-more-problems"));
        self.0.iter().take(Self::SHOWN).map(Problem::message).chain(more).collect()
    }
}

impl From<Problem> for Problems {
    fn from(problem: Problem) -> Self {
        Self(vec![problem])
    }
}

impl fmt::Display for Problems {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.messages().iter().map(Message::to_string).collect::<Vec<_>>().join("\n"))
    }
}

impl std::error::Error for Problems {}

/// A file's words as a message may show them.
pub(crate) fn quote(text: &str) -> String {
    excerpt(text, 60)
}
