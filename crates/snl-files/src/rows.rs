//! Rows of separated values, and what spreadsheets do to them.

use std::ops::Range;

use crate::csv::unguarded;

/// Byte offsets in a text.
pub(crate) type Span = Range<usize>;

pub(crate) const SEPARATORS: [u8; 4] = *b"\t;,|";
/// Titles and settings above a header take no more rows than this.
pub(crate) const HEADER_WITHIN: usize = 200;
pub(crate) const MONTHS: [&str; 12] =
    ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

/// What a spreadsheet shows where a formula has failed.
pub(crate) const ERRORS: [&str; 8] =
    ["#REF!", "#N/A", "#VALUE!", "#NAME?", "#DIV/0!", "#NUM!", "#ERROR!", "#NULL!"];

pub(crate) struct Row<'a> {
    pub span: Span,
    /// As it stands in the file.
    pub raw: &'a str,
    pub fields: Vec<String>,
}

impl Row<'_> {
    /// The trimmed field, which is empty past the row's end.
    pub fn field(&self, column: usize) -> &str {
        self.fields.get(column).map_or("", |field| field.trim())
    }

    /// The fields that are not empty.
    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.fields.iter().map(|field| field.trim()).filter(|field| !field.is_empty())
    }

    /// Whether a spreadsheet has made a date or an error of `cell`, which is one of this row's.
    pub fn is_spoilt(&self, cell: &str) -> bool {
        (became_a_date(cell) || ERRORS.contains(&cell)) && !self.raw.contains(&format!("'{cell}"))
    }

    /// Whether a quote that is never closed has swallowed later rows.
    pub fn runs_on(&self) -> bool {
        self.raw.contains('\n') && self.raw.matches('"').count() % 2 == 1
    }
}

/// The rows of `text`, without empty lines. With no separator, each line is one field.
pub(crate) fn rows(text: &str, separator: Option<u8>) -> impl Iterator<Item = Row<'_>> {
    // Pasted lines are not quoted as a spreadsheet's are, and may begin with a quotation.
    let quotation = |field: &str| {
        field.starts_with('"')
            && !field.ends_with('"')
            && field.matches('"').count().is_multiple_of(2)
    };
    let quoting =
        separator.is_some_and(|it| it != b'\t' || !text.split(['\t', '\n']).any(quotation));
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(separator.unwrap_or(0)).quoting(quoting);
    let (mut reader, mut record) = (builder.from_reader(text.as_bytes()), csv::StringRecord::new());
    std::iter::from_fn(move || {
        let start = reader.position().byte() as usize;
        reader.read_record(&mut record).ok().filter(|&read| read)?;
        let whole = text.get(start..reader.position().byte() as usize)?;
        let raw = whole.trim_start_matches('\n');
        let (start, raw) = (start + whole.len() - raw.len(), raw.trim_end());
        let fields = record.iter().filter(|field| separator != Some(b' ') || !field.is_empty());
        let fields = fields.map(|field| unguarded(field).into()).collect();
        Some(Row { span: start..start + raw.len(), raw, fields })
    })
}

/// The separator that makes a header of the earliest row.
pub(crate) fn separator_of_header(
    text: &str,
    separators: &[u8],
    is_header: impl Fn(&Row, u8) -> bool,
) -> Option<u8> {
    let first_header = |&separator: &u8| {
        let mut top = rows(text, Some(separator)).take(HEADER_WITHIN);
        Some((top.find(|row| is_header(row, separator))?.span.start, separator))
    };
    separators.iter().filter_map(first_header).min_by_key(|found| found.0).map(|found| found.1)
}

/// Whether `field` is what a spreadsheet makes of "3-22" or "1/2", such as "22-Mar".
pub(crate) fn became_a_date(field: &str) -> bool {
    const ELSEWHERE: &str = "ene abr ago dic fev mai set out dez mrz mär okt janv févr mars avr juin juil août sept déc mei agu des";
    let is_month = |word: &str| {
        MONTHS
            .into_iter()
            .chain(ELSEWHERE.split(' '))
            .any(|it| it.to_lowercase() == word.to_lowercase())
    };
    let is_day = |word: &str| word.len() <= 2 && word.parse::<u8>().is_ok();
    let parts = field.trim().trim_end_matches('.').split_once(['-', '/', '.']);
    parts.is_some_and(|(a, b)| is_day(a) && is_month(b.trim()) || is_day(b) && is_month(a))
}
