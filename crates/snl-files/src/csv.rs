//! CSV that a spreadsheet opens rightly.

use std::fmt::Display;

/// One cell of a row.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Field(String);

impl Field {
    /// A number, which a spreadsheet should take as one.
    pub fn number(number: impl Display) -> Self {
        Self(number.to_string())
    }
}

/// Text, which stays text: where a spreadsheet would run or change it, an apostrophe comes first.
impl<T: AsRef<str>> From<T> for Field {
    fn from(text: T) -> Self {
        let text = text.as_ref();
        Self(if needs_guard(text) { format!("'{text}") } else { text.into() })
    }
}

/// Whether `text` would become a formula, a date or another number, or looks guarded already.
fn needs_guard(text: &str) -> bool {
    const MONTHS: [&str; 12] =
        ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
    let text = text.trim().trim_start_matches('\'');
    let lower = text.to_lowercase();
    let is_whole = text.parse::<i32>().is_ok_and(|number| number.to_string() == text);
    let of_a_date = |word: &str| {
        ["", "e", "am", "pm"].contains(&word) || MONTHS.iter().any(|it| word.starts_with(it))
    };
    let converts = text.contains(|c: char| c.is_ascii_digit())
        && !text.contains('?')
        && lower.split(|c: char| !c.is_alphabetic()).all(of_a_date);
    !is_whole && (converts || text.starts_with(['=', '+', '-', '@']))
}

/// The text that a [`Field`] was made from.
#[cfg(feature = "read")]
pub(crate) fn unguarded(field: &str) -> &str {
    field.strip_prefix('\'').filter(|text| needs_guard(text)).unwrap_or(field)
}

/// The text of a file with these rows.
///
/// Unless it is all ASCII it begins with a byte-order mark, without which Excel garbles UTF-8.
///
/// ```
/// use snl_files::csv::{Field, write};
///
/// assert_eq!(write([[Field::from("=1+1"), Field::number(-2.5)]]), "'=1+1,-2.5\n");
/// ```
pub fn write(rows: impl IntoIterator<Item = impl IntoIterator<Item = Field>>) -> String {
    let mut writer = csv::WriterBuilder::new().flexible(true).from_writer(Vec::new());
    for row in rows {
        writer.write_record(row.into_iter().map(|field| field.0)).expect("it writes to memory");
    }
    let bytes = writer.into_inner().expect("it writes to memory");
    let mark = if bytes.is_ascii() { "" } else { "\u{feff}" };
    format!("{mark}{}", String::from_utf8_lossy(&bytes))
}
