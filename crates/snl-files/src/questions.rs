//! Reads questions as teachers keep them: in a spreadsheet, as pasted lines, or in Moodle's Aiken
//! and GIFT formats.
//!
//! ```
//! use snl_files::{Source, questions};
//!
//! let found = questions::read(Source::new("", "7 × 8?\t56\nName a fruit.".as_bytes()))?;
//! assert_eq!(found.questions[0].answers, ["56"]);
//! assert_eq!(found.questions[1].text, "Name a fruit.");
//! # Ok::<(), snl_files::Problems>(())
//! ```

mod aiken;
mod columns;
mod gift;
mod html;
mod pasted;
pub(crate) mod table;

use snl_core::{MAX_ANSWER_CHARS, MAX_ANSWERS, MAX_QUESTION_CHARS, MAX_QUESTIONS, Question};

use crate::rows::{self, SEPARATORS, Span};
use crate::{Flaw, Location, Problem, Problems, Source, problem::quote, source::Text};

/// The questions of a file.
#[derive(Clone, Debug, Default)]
pub struct Found {
    /// Those that can be played, in the file's order.
    pub questions: Vec<Question>,
    /// Those that cannot, each with the reason.
    pub left_out: Vec<Problem>,
    pub(crate) locations: Vec<Location>,
}

/// Why a part of a file gives no question.
pub(crate) enum Unread {
    /// It is understood, but cannot be played.
    LeftOut(Flaw),
    /// It is not understood, so neither is the file.
    Refused(Flaw),
}

pub(crate) type Entry = (Span, Result<Question, Unread>);

/// The questions in `source`. It fails if any is unclear, or if none can be played.
pub fn read(source: Source) -> Result<Found, Problems> {
    let (mut found, mut refused) = (Found::default(), Vec::new());
    let texts = source.texts()?;
    let has_header = |text: &Text| header_separator(text).is_some();
    let some_have_headers = texts.len() > 1 && texts.iter().any(|text| has_header(text));
    for text in &texts {
        // A template's other sheets hold its instructions.
        if some_have_headers && !has_header(text) {
            found.left_out.push(Problem::at(text, 0..0, Flaw::SheetLeftOut));
            continue;
        }
        for (span, entry) in entries(text) {
            match entry {
                Ok(question) => {
                    found.questions.push(question);
                    found.locations.push(Location::new(text, span));
                }
                Err(Unread::LeftOut(flaw)) => found.left_out.push(Problem::at(text, span, flaw)),
                Err(Unread::Refused(flaw)) => refused.push(Problem::at(text, span, flaw)),
            }
        }
        if found.questions.len() + found.left_out.len() + refused.len() > MAX_QUESTIONS {
            return Err(source.problem(Flaw::TooManyQuestions { most: MAX_QUESTIONS }).into());
        }
    }
    if refused.is_empty() && found.questions.is_empty() {
        refused.push(source.problem(Flaw::NoQuestions));
        refused.append(&mut found.left_out);
    }
    if refused.is_empty() { Ok(found) } else { Err(Problems(refused)) }
}

fn header_separator(text: &Text) -> Option<u8> {
    let separators = if text.sheet.is_some() { &SEPARATORS[..1] } else { &SEPARATORS };
    rows::separator_of_header(&text.content, separators, |row, _| {
        row.filled().count() > 1 && table::Header::of(row).is_some()
    })
}

/// Tells the format by the content.
fn entries(text: &Text) -> Vec<Entry> {
    let (content, ending) = (&text.content, text.ending());
    let is_table = matches!(ending.as_str(), "csv" | "tsv");
    if let Some(entries) = header_separator(text).and_then(|it| under_header(content, it)) {
        entries
    } else if ["toml", "json", "yaml", "yml"].contains(&ending.as_str()) {
        vec![(0..0, Err(Unread::Refused(Flaw::QuestionsInBoard)))]
    } else if ending == "gift" || !is_table && gift::is_gift(content) {
        gift::read(content)
    } else if aiken::is_aiken(content) {
        aiken::read(content)
    } else {
        pasted::read(content, &ending)
    }
}

/// `None` if what looks like a header lies among other words to learn, as "front" and "back" may.
fn under_header(content: &str, separator: u8) -> Option<Vec<Entry>> {
    let (mut rows, mut above) = (rows::rows(content, Some(separator)), Vec::new());
    let (row, header) = loop {
        let row = rows.next()?;
        match table::Header::of(&row).filter(|_| row.filled().count() > 1) {
            Some(header) => break (row, header),
            None => above.push(row),
        }
    };
    // A row as full as the header may be a question, and so is not passed over unsaid.
    above.retain(|it| it.filled().count() >= row.filled().count());
    if !above.is_empty()
        && row.filled().count() == 2
        && !(row.raw.to_lowercase().contains("question") && header.names_answers())
    {
        return None;
    }
    Some(above.iter().map(title).chain(header.read(rows)).collect())
}

fn title(row: &rows::Row) -> Entry {
    let text = quote(&row.filled().collect::<Vec<_>>().join(" "));
    (row.span.clone(), Err(Unread::LeftOut(Flaw::TitleLeftOut { text })))
}

/// The most entries that a reader returns: enough to tell that there are too many.
const MOST_ENTRIES: usize = MAX_QUESTIONS + 1;

/// The question with these parts, if it can be played.
fn question(text: &str, answers: Vec<String>, wrong: Vec<String>) -> Result<Question, Unread> {
    let tidy = |texts: Vec<String>| -> Vec<String> {
        texts
            .iter()
            .map(|it| it.trim().replace(['\n', '\u{a0}'], " "))
            .filter(|it| !it.is_empty())
            .collect()
    };
    let (text, answers, wrong) = (text.trim().to_owned(), tidy(answers), tidy(wrong));
    let all = || answers.iter().chain(&wrong);
    let is_long = text.chars().count() > MAX_QUESTION_CHARS
        || all().count() > MAX_ANSWERS
        || all().any(|answer| answer.chars().count() > MAX_ANSWER_CHARS);
    let start = quote(&text);
    let flaw = if all().chain([&text]).any(|it| it.contains(char::REPLACEMENT_CHARACTER)) {
        return Err(Unread::Refused(Flaw::LostLetters));
    } else if text.is_empty() {
        Flaw::NoText
    } else if is_long {
        let (text, answer, answers) = (MAX_QUESTION_CHARS, MAX_ANSWER_CHARS, MAX_ANSWERS);
        Flaw::LongQuestion { question: start, text, answer, answers }
    } else if answers.is_empty() && !wrong.is_empty() {
        Flaw::NoRightAnswer { question: start }
    } else if let Some(answer) = answers.iter().find(|answer| wrong.contains(answer)) {
        Flaw::RightAndWrong { question: start, answer: quote(answer) }
    } else {
        return Ok(Question { text, answers, wrong });
    };
    Err(Unread::LeftOut(flaw))
}

/// As [`question`], from a spreadsheet, which may have made a date of "1/2" or failed in a formula.
fn question_of_cells(
    row: &rows::Row,
    text: &str,
    answers: Vec<String>,
    wrong: Vec<String>,
) -> Result<Question, Unread> {
    if row.runs_on() {
        return Err(Unread::Refused(Flaw::OpenQuote));
    }
    let spoilt = answers
        .iter()
        .chain(&wrong)
        .map(String::as_str)
        .chain([text])
        .take(MAX_ANSWERS)
        .find(|cell| row.is_spoilt(cell));
    match spoilt {
        Some(cell) => {
            Err(Unread::LeftOut(Flaw::SpoiltCell { question: quote(text), text: quote(cell) }))
        }
        None => question(text, answers, wrong),
    }
}

/// Each line of `text` that is not blank, trimmed, with its place.
fn lines(text: &str) -> impl Iterator<Item = (Span, &str)> {
    let lines = text.split_inclusive('\n').scan(0, |at, line| {
        let start = std::mem::replace(at, *at + line.len());
        Some((start..start + line.trim_end().len(), line.trim()))
    });
    lines.filter(|(_, line)| !line.is_empty())
}

/// `line` without the "1. " or the bullet of a list.
pub(crate) fn without_number(line: &str) -> &str {
    let after_digits = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let marks: &[char] = if after_digits.len() < line.len() { &['.', ')'] } else { &['•', '*'] };
    let rest =
        after_digits.strip_prefix(marks).filter(|rest| rest.starts_with(char::is_whitespace));
    rest.map_or(line, str::trim_start)
}
