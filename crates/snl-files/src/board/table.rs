//! Rows of a spreadsheet, and the header that names their columns.

use super::collector::{Sink, Span};
use super::words::{self, Role, Thing};
use super::{lists, node::Node, phrase::without_comment};

const SEPARATORS: [u8; 5] = *b"\t;,| ";
/// Titles and settings above a header take no more lines than this.
const HEADER_WITHIN: usize = 200;
/// As much of a column's name as counts, since it is read again for every row.
const NAME_CHARS: usize = 100;

pub(super) struct Row {
    pub span: Span,
    pub fields: Vec<String>,
    /// Whether spaces part the fields, which makes it easily mistaken for a sentence.
    spaced: bool,
}

/// The rows of `text`, split as its header is. With no header, each line is one field.
pub(super) fn rows(text: &str) -> impl Iterator<Item = Row> {
    let mut candidates = text.lines().take(HEADER_WITHIN).filter(|it| words::mentions_an_end(it));
    let separator = candidates.find_map(|line| {
        let splits_a_header =
            |&separator: &u8| split(line, separator).any(|row| Header::of(&row).is_some());
        SEPARATORS.into_iter().filter(|it| line.as_bytes().contains(it)).find(splits_a_header)
    });
    split(text, separator.unwrap_or(0))
}

fn split(text: &str, separator: u8) -> impl Iterator<Item = Row> {
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(separator).quoting(separator != 0);
    let (mut reader, mut record) = (builder.from_reader(text.as_bytes()), csv::StringRecord::new());
    let spaced = separator == b' ';
    std::iter::from_fn(move || {
        let start = reader.position().byte() as usize;
        reader.read_record(&mut record).ok().filter(|&read| read)?;
        let row = text.get(start..reader.position().byte() as usize)?;
        let first = start + row.len() - row.trim_start_matches('\n').len();
        let span = first..first.max(start + row.trim_end().len());
        let fields = record.iter().filter(|field| !(spaced && field.is_empty()));
        Some(Row { span, fields: fields.map(String::from).collect(), spaced })
    })
}

/// Whether the line `words` is split just as the line `numbers` is, and so names its columns.
pub(super) fn heads(words: &str, numbers: &str) -> bool {
    let alike = |separator: &u8| {
        let fields = |line: &str| {
            line.split(char::from(*separator)).filter(|field| !field.trim().is_empty()).count()
        };
        fields(words) > 1 && fields(words) == fields(numbers)
    };
    // Otherwise any title of two words would be a header.
    SEPARATORS.iter().filter(|&&it| it != b' ' || words::mentions_an_end(words)).any(alike)
}

/// The names of a table's columns.
pub(super) struct Header {
    names: Vec<String>,
    /// Whether its ends come as they do in a typed line: from, then to.
    pub reads_in_order: bool,
}

impl Header {
    /// `row` as a header, if it names two ends. It may begin with `#`, as numpy writes it.
    pub fn of(row: &Row) -> Option<Self> {
        let name = |field: &String| {
            field.trim_start_matches('#').trim().chars().take(NAME_CHARS).collect()
        };
        let names = row.fields.iter().map(name);
        let names: Vec<String> =
            names.filter(|name: &String| !(row.spaced && name.is_empty())).collect();
        let roles: Vec<_> = names.iter().filter_map(|name| words::role(name)).collect();
        let ends = roles.iter().filter(|it| !matches!(it.0, Role::Kind | Role::Cell)).count();
        let cells = roles.iter().filter(|it| it.0 == Role::Cell && it.1.is_none()).count();
        let is_sentence = row.spaced && (roles.len() < names.len() || ends + cells > 2);
        let has_numbers = names.iter().any(|name| name.starts_with(char::is_numeric));
        let order = roles.iter().map(|it| it.0).filter(|&role| role != Role::Kind);
        let header = Self { names, reads_in_order: order.eq([Role::From, Role::To]) };
        (ends > 0 && ends + cells >= 2 && !is_sentence && !has_numbers).then_some(header)
    }

    /// Whether `row` is one of this table's: split as it is, with a number under one of its ends.
    pub fn fits(&self, row: &Row) -> bool {
        let is_end = |name: &str| words::role(name).is_some_and(|(role, ..)| role != Role::Kind);
        let mut fields = self.names.iter().zip(&row.fields);
        (if row.spaced { row.fields.len() == self.names.len() } else { row.fields.len() > 1 })
            && fields.any(|(name, field)| {
                is_end(name) && words::number(without_comment(field)).is_some()
            })
    }

    /// Reads a row that [`fits`](Self::fits), under a heading that calls it `thing`.
    pub fn read(&self, row: &Row, thing: Option<Thing>, sink: &mut Sink) {
        let span = || row.span.clone();
        if row.fields.iter().skip(self.names.len()).any(|unnamed| words::number(unnamed).is_some())
        {
            return lists::refuse(span(), &row.fields.join(", "), sink);
        }
        let cells: Vec<_> =
            row.fields.iter().map(|it| Node::plain(span(), without_comment(it))).collect();
        lists::read_fields(span(), self.names.iter().map(String::as_str).zip(&cells), thing, sink);
    }
}
