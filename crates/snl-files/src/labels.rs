//! Reads the words for a board's cells: one a line from cell 1, or a column of cells beside a
//! column of labels.

use std::collections::BTreeMap;

use snl_core::MAX_CELLS;

use crate::rows::{HEADER_WITHIN, Row, rows};
use crate::{Flaw, Location, Problem, Problems, Source, problem::quote, questions::without_number};

/// Each label in `source`, by its cell. An empty line leaves its cell without one.
pub fn read(source: Source) -> Result<BTreeMap<i64, String>, Problems> {
    Ok(located(&source)?.into_iter().map(|(_, cell, label)| (cell, label)).collect())
}

pub(crate) fn located(source: &Source) -> Result<Vec<(Location, i64, String)>, Problems> {
    let texts = source.texts()?;
    let [text] = &texts[..] else {
        return Err(source
            .problem(if texts.is_empty() {
                Flaw::NoLabels
            } else {
                Flaw::TooManySheets { most: 1 }
            })
            .into());
    };
    let (content, ending, most) = (&text.content, text.ending(), usize::from(MAX_CELLS));
    let is_table = matches!(ending.as_str(), "csv" | "tsv");
    let separator = separator(content, &ending);
    let filled = || rows(content, separator).filter(|row| row.filled().count() > 0);
    let header = filled().take(HEADER_WITHIN).enumerate().find_map(|(at, row)| {
        let column = |names: [&str; 3]| {
            (0..row.fields.len())
                .find(|&at| names.iter().any(|it| row.field(at).eq_ignore_ascii_case(it)))
        };
        Some((at, column(["cell", "square", "number"])?, column(["label", "word", "text"])?))
    });
    // A first row of words may be a header in any language.
    let is_header = |row: &Row| match row.filled().collect::<Vec<_>>()[..] {
        ["Label" | "Labels"] => true,
        ["label" | "labels" | "Word" | "Words"] => is_table,
        [_, _] => {
            numbered(row).is_none() && filled().nth(1).is_some_and(|it| numbered(&it).is_some())
        }
        _ => false,
    };
    let above = header.map_or(filled().take(1).filter(is_header).count(), |it| it.0 + 1);
    let by_cell = filled().skip(above).all(|row| numbered(&row).is_some())
        && filled().skip(above).any(|row| numbered(&row).is_some_and(|it| !it.1.is_empty()));

    let (mut labels, mut problems) = (BTreeMap::new(), Vec::new());
    let (mut line, mut end) = (1 - above as i64, 0);
    for (at, row) in filled().enumerate() {
        line += content[std::mem::replace(&mut end, row.span.end)..row.span.start]
            .matches('\n')
            .count() as i64;
        let first = row.filled().next().unwrap_or_default();
        let entry = match header {
            _ if at < above => continue,
            _ if ["toml", "json", "yaml", "yml"].contains(&ending.as_str()) => None,
            Some((_, cell, label)) => cell_of(row.field(cell)).zip(Some(row.field(label))),
            None if by_cell => numbered(&row).filter(|_| row.filled().count() < 3),
            None => (row.filled().count() == 1)
                .then(|| (line, first.strip_prefix("• ").unwrap_or(first))),
        };
        let location = Location::new(text, row.span.clone());
        let flaw = match entry {
            _ if row.runs_on() => Flaw::OpenQuote,
            None => Flaw::BadLabel { text: quote(row.raw) },
            Some((_, "")) => continue,
            Some((_, label)) if label.contains(char::REPLACEMENT_CHARACTER) => Flaw::LostLetters,
            Some((_, label)) if is_table && row.is_spoilt(label) => {
                Flaw::SpoiltCell { question: quote(label), text: quote(label) }
            }
            _ if labels.len() == most => Flaw::TooManyLabels { most },
            Some((cell, label)) => match labels.insert(cell, (location, label.to_owned())) {
                Some(_) => Flaw::TwoLabels { cell },
                None => continue,
            },
        };
        problems.push(Problem::at(text, row.span.clone(), flaw));
        break;
    }
    if labels.is_empty() && problems.is_empty() {
        problems.push(source.problem(Flaw::NoLabels));
    }
    let labels = labels.into_iter().map(|(cell, (location, label))| (location, cell, label));
    if problems.is_empty() { Ok(labels.collect()) } else { Err(Problems(problems)) }
}

/// A spreadsheet fills out every row. In a lone column, quotes count but commas part nothing.
fn separator(content: &str, ending: &str) -> Option<u8> {
    let parts_rows = |&separator: &u8| {
        let rows = || rows(content, Some(separator)).take(MAX_CELLS.into());
        let is_parted = |row: Row| {
            row.fields
                .get(1)
                .is_some_and(|it| !it.starts_with(' ') || cell_of(row.field(0)).is_some())
        };
        rows().any(is_parted)
            && rows()
                .all(|row| row.fields.len() > 1 || row.filled().all(|it| cell_of(it).is_some()))
    };
    match ending {
        _ if ending == "tsv" || content.contains('\t') => Some(b'\t'),
        "csv" => b";,".iter().copied().find(parts_rows).or(Some(b'\t')),
        _ => None,
    }
}

fn cell_of(text: &str) -> Option<i64> {
    text.strip_suffix(".0").unwrap_or(text).trim_end_matches(['.', ')']).parse().ok()
}

/// The cell and label of two columns, or of "3. el gato" or "3, el gato". The label may be empty.
fn numbered<'a>(row: &'a Row) -> Option<(i64, &'a str)> {
    let mut fields = row.filled();
    let first = fields.next()?;
    if let Some(cell) = cell_of(first) {
        return Some((cell, fields.next().unwrap_or_default()));
    }
    let (cell, rest) =
        first.split_once(['.', ')', ',', ':', ';']).filter(|_| fields.next().is_none())?;
    // "2, 4, 6" and "3:45" are labels as they stand.
    let is_label = without_number(first) != first || rest.trim().starts_with(char::is_alphabetic);
    Some((cell.parse().ok()?, rest.trim())).filter(|_| is_label)
}
