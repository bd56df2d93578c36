//! The header that names a table's columns, and the rows below it.

use super::columns::{Columns, Role};
use super::facts::Facts;
use super::lines::without_comment;
use super::vocabulary::{Kind, Vocabulary, has_digits};
use crate::rows::{self, Row};
use crate::{questions, source::Text};

const MOST_COLUMNS: usize = 2048;

pub(super) struct Header {
    columns: Columns,
    width: usize,
    /// Whether spaces part the fields, which makes it easily mistaken for a sentence.
    pub spaced: bool,
}

impl Header {
    /// What parts the fields of `text`, if it has a header.
    pub fn separator(text: &Text, vocabulary: &Vocabulary) -> Option<u8> {
        let separators: &[u8] = if text.sheet.is_some() { b"\t" } else { b"\t;,| " };
        let is_header = |row: &Row, separator| {
            let asks = || {
                separator != b' '
                    && questions::table::Header::of(row).is_some_and(|it| it.names_answers())
            };
            row.filled().count() > 1
                && (Self::of(row, Some(separator), vocabulary).is_some() || asks())
        };
        rows::separator_of_header(&text.content, separators, is_header)
    }

    /// `row` as a header, if it is one. It may begin with `#`, as numpy writes it.
    pub fn of(row: &Row, separator: Option<u8>, vocabulary: &Vocabulary) -> Option<Self> {
        if row.fields.len() < 2
            || row.filled().nth(MOST_COLUMNS).is_some()
            || row.filled().any(|name| name.starts_with(char::is_numeric))
        {
            return None;
        }
        let spaced = separator == Some(b' ');
        let names = row.fields.iter().map(|name| name.trim_start_matches('#').trim());
        let names: Vec<&str> = names.filter(|name| !(spaced && name.is_empty())).collect();
        let columns = Columns::of(names.iter().copied(), vocabulary);
        let ends = columns.roles().filter(|it| it.0.is_end()).count();
        let is_sentence = spaced
            && (columns.roles().count() < names.len()
                || ends != 2
                || names.len() > 3
                || row.raw.contains([',', ';', '\t']));
        (columns.describe_cells() && !is_sentence).then_some(Self {
            columns,
            width: names.len(),
            spaced,
        })
    }

    /// Whether its ends come as they do in a typed line: from, then to.
    pub fn reads_in_order(&self) -> bool {
        let ends = self.columns.roles().map(|it| it.0).filter(|role| role.is_end());
        ends.eq([Role::From, Role::To])
    }

    /// Whether `row` is one of this table's: split as it is, with a number where a cell belongs.
    pub fn fits(&self, row: &Row) -> bool {
        let is_cell = |(role, column): (Role, usize)| {
            let field = without_comment(row.field(column));
            (role.is_end() || role == Role::Cell)
                && field.trim_start_matches(['\'', '-', '+']).starts_with(char::is_numeric)
        };
        let is_split = match self.spaced {
            true => row.fields.len() == self.width,
            false => {
                row.fields.len() > 1
                    || !self.reads_in_order() && row.field(0).chars().all(char::is_numeric)
            }
        };
        is_split && self.columns.roles().take_while(|it| it.1 < row.fields.len() + 16).any(is_cell)
    }

    /// Reads a row that [`fits`](Self::fits), under a heading that calls it `kind`.
    pub fn read(&self, row: &Row, kind: Option<Kind>, facts: &mut Facts) {
        let label = self.columns.roles().take(16).find(|it| it.0 == Role::Label).map(|it| it.1);
        let field =
            |at| if label == Some(at) { row.field(at) } else { without_comment(row.field(at)) };
        let fields: Vec<&str> = (0..row.fields.len()).map(field).collect();
        // Past the last column lies a second jump, or the rest of a label with a comma in it.
        if fields
            .iter()
            .skip(self.width)
            .any(|it| has_digits(it) || label.is_some() && !it.is_empty())
        {
            return facts.not_understood(&row.span, row.raw);
        }
        self.columns.read(&row.span, &fields, kind, false, facts);
    }
}
