//! The front end for spreadsheets and typed lists: what kind of line is each?

mod aside;

use snl_core::Field;

use super::counts::Runs;
use super::facts::{Fact, Facts};
use super::keys::Key;
use super::node::Node;
use super::phrase::Phrase;
use super::prose::Prose;
use super::table::Header;
use super::tree;
use super::vocabulary::{
    Kind, Word, came_later, field, has_digits, kinds_in, number, numbers_in, option_called,
};
use crate::rows::{self, Row, Span};
use crate::{Flaw, Problems, problem::quote, questions};

/// Enough for an item, a label and a comment on every cell of the largest board.
const MAX_LINES: usize = 50_000;

pub(super) fn read(facts: &mut Facts) {
    let text = facts.text;
    let separator = Header::separator(text, facts.words);
    let mut reader = Reader {
        facts,
        heading: None,
        labelling: false,
        header: None,
        at_top: true,
        words_above: None,
        runs: Runs::default(),
    };
    let mut rows = rows::rows(&text.content, separator);
    for count in 0.. {
        let Some(row) = rows.next().filter(|_| reader.facts.refused.len() <= Problems::SHOWN)
        else {
            break;
        };
        if count == MAX_LINES {
            return reader.facts.refuse(&row.span, Flaw::TooManyLines { most: MAX_LINES });
        }
        let header = Header::of(&row, separator, reader.facts.words);
        match questions::table::Header::of(&row).filter(|it| header.is_none() && it.names_answers())
        {
            Some(questions) => reader.questions(questions.read(&mut rows)),
            None => reader.row(&row, header),
        }
    }
    reader.runs.settle(reader.facts);
}

struct Reader<'a, 'b> {
    facts: &'a mut Facts<'b>,
    /// What the last heading calls the lines below it.
    heading: Option<Kind>,
    /// Whether that heading was "Labels".
    labelling: bool,
    header: Option<Header>,
    /// Whether no header, heading or item has come yet, so that a title may.
    at_top: bool,
    /// The line before, if it has no digits, and whether it could be a title.
    words_above: Option<(Span, String, bool)>,
    runs: Runs,
}

impl Reader<'_, '_> {
    fn row(&mut self, row: &Row, header: Option<Header>) {
        let (span, raw) = (&row.span, row.raw);
        let fitted = self.header.as_ref().filter(|header| header.fits(row));
        let is_row = |line: &str| {
            has_digits(line) && (fitted.is_none() || !line.contains(char::is_alphabetic))
        };
        if row.runs_on() || raw.lines().skip(1).any(is_row) {
            self.facts.refuse(span, Flaw::OpenQuote);
        } else if header.is_some() {
            (self.header, self.at_top, self.words_above, self.labelling) =
                (header, false, None, false);
        } else if without_comment(raw.trim_start_matches([' ', '\t', '"'])).is_empty() {
            self.comment(span, raw.trim_start_matches([' ', '\t', '"']));
        } else if let [key, value, rest @ ..] = &row.fields[..]
            && matches!(self.facts.words.key(key), Key::Setting(_) | Key::Board)
            && rest.iter().all(|field| field.trim().is_empty())
            && !self.header.as_ref().is_some_and(|header| header.spaced)
            && (!value.trim().is_empty() || !self.at_top || key == "name")
            && !raw.starts_with(&format!("{key} "))
        {
            self.setting(span, key, value);
        } else if let Some(header) = fitted {
            header.read(row, self.heading, self.facts);
        } else {
            self.line(span, raw);
        }
    }

    fn questions(&mut self, entries: Vec<questions::Entry>) {
        for (span, entry) in entries {
            match entry {
                Ok(question) => self.facts.add(&span, Fact::Question(question)),
                Err(questions::Unread::LeftOut(flaw)) => self.facts.ignore(&span, flaw),
                Err(questions::Unread::Refused(flaw)) => self.facts.refuse(&span, flaw),
            }
        }
    }

    fn comment(&mut self, span: &Span, line: &str) {
        let numbers = numbers_in(&self.facts.words.read(line));
        // "#2, 3, 22" is the second jump, or one that is commented out.
        if numbers > 2
            && line[1..].starts_with(char::is_numeric)
            && Prose::of(line, self.facts.words).may_be_jump
        {
            self.facts.refuse(span, Flaw::MaybeComment { text: quote(line) });
        }
        // "# Snakes" ends the list above it, though alone it may be a mere title.
        if let Key::Items(kind) = self.facts.words.key(line.trim_start_matches(['#', '/'])) {
            self.heading = self.heading.and(Some(kind));
        }
    }

    fn setting(&mut self, span: &Span, key: &str, value: &str) {
        tree::read_key(
            &Node::plain(span.clone(), key),
            &Node::plain(span.clone(), value),
            self.facts,
        );
    }

    fn line(&mut self, span: &Span, whole: &str) {
        let padded = without_comment(whole).trim();
        let line = padded.trim_matches(|c: char| c.is_whitespace() || ",;|\"".contains(c));
        if !line.contains(char::is_alphanumeric) || line.eq_ignore_ascii_case("sep=") {
            return;
        }
        let words = self.facts.words.read(line);
        let phrases = Phrase::all_in(&words);
        let above = self.words_above.take();
        if !has_digits(line) {
            let is_heading = phrases.as_ref().is_some_and(|it| it.len() == 1);
            self.words_above = (!is_heading).then(|| (span.clone(), line.into(), self.at_top));
        }
        if self.facts.words.key(line) == Key::Labels {
            (self.labelling, self.at_top, self.words_above) = (true, false, None);
            return;
        }
        if let Some((cell, label)) =
            as_label(line).filter(|it| self.labelling && (phrases.is_none() || !has_digits(it.1)))
        {
            return self.facts.add(span, Fact::Label(cell, label.into()));
        }
        if let Some((key, value)) = self.as_setting(line) {
            self.words_above = None;
            return self.setting(span, key, value.trim().trim_matches('"'));
        }
        // Below "Square, Go back", two numbers are no jump.
        if !has_digits(line) && phrases.iter().flatten().any(Phrase::has_direction) {
            return self.facts.not_understood(span, line);
        }
        let is_title = self.at_top
            && kinds_in(&words).is_empty()
            && !line.contains([':', '='])
            && (words.contains(&Word::Game) || !has_digits(line));
        let Some(phrases) = phrases.filter(|_| !is_title) else {
            return self.prose(span, line, &words);
        };
        if padded.starts_with(';') && !line.contains(';') && has_digits(line) {
            return self.facts.refuse(span, Flaw::MaybeComment { text: quote(padded) });
        }
        if let Some((span, above, at_top)) =
            above.filter(|_| phrases[0].kind.is_none() && phrases[0].numbers.len() > 1)
        {
            self.check_words_above(&span, &above, at_top, line);
        }
        for phrase in &phrases {
            let is_bare = line == padded && self.header.is_none();
            if self.phrase(span, phrase, line, is_bare).is_none() {
                return self.prose(span, line, &words);
            }
        }
        if phrases.len() > 1 {
            self.heading = None;
        }
        self.at_top = false;
    }

    /// A heading, a count, or items.
    fn phrase(&mut self, span: &Span, phrase: &Phrase, line: &str, is_bare: bool) -> Option<()> {
        let kind = phrase.kind.or(self.heading);
        // "Snakes: 2" is a count, but "snake 17" and "41," are halves of jumps.
        let is_plural = || {
            line.split(|c: char| !c.is_alphabetic())
                .any(|it| it.len() > 1 && it.ends_with(['s', 'S']))
        };
        match (&phrase.numbers[..], phrase.kind) {
            ([], _) => {
                (self.heading, self.labelling) = (phrase.kind, false);
                self.runs.begin(None);
            }
            (&[count], named) if field(kind) != Field::None && phrase.has_plain_ends() => {
                match named {
                    Some(kind) if is_plural() => {
                        self.facts.add(span, Fact::Count(kind, count));
                        self.heading = named;
                        self.runs.begin(None);
                    }
                    None if is_bare && !line.contains(char::is_alphabetic) => {
                        self.runs.begin(Some((span.clone(), count)))
                    }
                    _ => return None,
                }
            }
            // Under "Quiz", a pair below other numbers may be two cells or a jump.
            _ if phrase.is_bare_pair()
                && kind.is_some_and(came_later)
                && field(kind) == Field::None
                && self.runs.has_items() =>
            {
                return None;
            }
            // Under a header that a line does not fit, the order of its ends is unknown.
            _ if self.header.as_ref().is_some_and(|it| !it.reads_in_order())
                || self.labelling && phrase.kind.is_none() =>
            {
                return None;
            }
            _ => {
                for item in phrase.items(self.heading)? {
                    self.runs.add(self.facts.said.len(), phrase.is_bare_pair());
                    self.facts.add(span, item);
                }
            }
        }
        Some(())
    }

    /// "Board size: 8x8", "8x8", "cells 64" or "64 cells" as a key and a value.
    fn as_setting<'l>(&self, line: &'l str) -> Option<(&'l str, &'l str)> {
        if line.split_once(['x', 'X', '×']).is_some_and(|(a, b)| number(a).and(number(b)).is_some())
        {
            return Some(("cells", line));
        }
        let meaning = |key| self.facts.words.key(key);
        let marked =
            line.split_once([':', '=']).into_iter().chain(line.split_once([',', ';', '\t']));
        let marked = marked.filter(|(key, value)| match meaning(key) {
            Key::Setting(key) => {
                !value.trim().is_empty()
                    && (has_digits(value) || !["rules", "cells"].contains(&key))
            }
            Key::Board => {
                value.trim().starts_with(char::is_numeric)
                    || line.contains([':', '=']) && !value.trim().is_empty()
            }
            key => matches!(key, Key::Count(_)),
        });
        let spaced = line.match_indices(' ').take(4).map(|(at, _)| (&line[..at], &line[at + 1..]));
        let reversed =
            line.split_once(' ').filter(|it| number(it.0).is_some()).map(|it| (it.1, it.0));
        let spaced = spaced.chain(reversed).filter(|(key, value)| {
            let is_value = value.starts_with(char::is_numeric)
                || option_called(key).is_some_and(|it| it != "ask");
            is_value
                && !value.trim().contains(' ')
                && matches!(meaning(key), Key::Setting(_) | Key::Board)
        });
        marked.chain(spaced).next()
    }
}

/// The cell and the words of "3, el gato".
fn as_label(line: &str) -> Option<(i64, &str)> {
    let (cell, text) = line.split_once([',', ';', '\t', ':', '=', ' '])?;
    let text = text.trim_start_matches([' ', ':', '=']).trim_matches('"');
    Some((number(cell.trim_end_matches(['.', ')']))?, text))
}

/// "Snake # 1: 17 to 4" has no comment, and neither has a spreadsheet's "#REF!".
pub(super) fn without_comment(line: &str) -> &str {
    let first_digit = line.find(char::is_numeric).unwrap_or(line.len());
    let begins = |&(at, _): &(usize, char)| match line[at..].strip_prefix('#') {
        Some(_) if rows::ERRORS.iter().any(|error| line[at..].starts_with(error)) => false,
        Some(_) if at == 0 => true,
        Some(rest) if rest.starts_with("####") => false,
        Some(rest) if at < first_digit => !rest.trim_start().starts_with(char::is_numeric),
        Some(rest) => !rest.starts_with(char::is_numeric),
        None => line[at..].starts_with("//") && !line[..at].ends_with(':'),
    };
    &line[..line.char_indices().find(begins).map_or(line.len(), |(at, _)| at)]
}
