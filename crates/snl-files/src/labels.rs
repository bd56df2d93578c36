//! Reads the words for a board's cells: one a line from cell 1, or a column of cells beside a
//! column of labels.

use std::collections::BTreeMap;

use snl_core::MAX_CELLS;

use crate::rows::{Row, rows};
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
    let (content, most) = (&text.content, usize::from(MAX_CELLS));
    let cell_of = |row: &Row| row.filled().next()?.trim_end_matches(['.', ')']).parse::<i64>().ok();
    // The first row may be a header, and a cell may be listed with no label.
    let numbers_cells = |&separator: &u8| {
        let rows =
            || rows(content, Some(separator)).filter(|row| row.filled().count() > 0).take(most);
        rows().any(|row| row.filled().count() == 2 && cell_of(&row).is_some())
            && rows()
                .enumerate()
                .all(|(at, row)| at == 0 && row.filled().count() > 1 || cell_of(&row).is_some())
    };
    let is_table = matches!(text.ending().as_str(), "csv" | "tsv");
    let separators: &[u8] = if text.ending() == "csv" { b"\t;," } else { b"\t" };
    let by_cell = separators.iter().copied().find(numbers_cells);
    // A lone column is quoted as any other, but its commas part nothing.
    let separator = by_cell.or((is_table || content.contains('\t')).then_some(b'\t'));

    let (mut labels, mut problems) = (BTreeMap::new(), Vec::new());
    let (mut line, mut end) = (1, 0);
    for (at, row) in rows(content, separator).enumerate() {
        line += content[std::mem::replace(&mut end, row.span.end)..row.span.start]
            .matches('\n')
            .count() as i64;
        let mut fields = row.filled().skip(by_cell.is_some().into());
        let (Some(label), more) = (fields.next(), fields.next()) else { continue };
        let cell = if by_cell.is_some() { cell_of(&row) } else { Some(line) };
        let is_header =
            at == 0 && is_table && ["label", "labels"].contains(&&*label.to_lowercase());
        let Some(cell) = cell.filter(|_| !is_header) else {
            line -= 1;
            continue;
        };
        let is_own_number = label.split(['.', ')']).next() == Some(&cell.to_string());
        let label = if is_own_number { without_number(label) } else { label };
        let flaw =
            match labels.insert(cell, (Location::new(text, row.span.clone()), label.to_owned())) {
                _ if row.runs_on() => Flaw::OpenQuote,
                _ if more.is_some() => Flaw::BadLabel { text: quote(row.raw) },
                _ if label.contains(char::REPLACEMENT_CHARACTER) => Flaw::LostLetters,
                _ if labels.len() > most => Flaw::TooManyLabels { most },
                Some(_) => Flaw::TwoLabels { cell },
                None => continue,
            };
        problems.push(Problem::at(text, row.span.clone(), flaw));
        break;
    }
    problems.extend(labels.is_empty().then(|| source.problem(Flaw::NoLabels)));
    let labels = labels.into_iter().map(|(cell, (location, label))| (location, cell, label));
    if problems.is_empty() { Ok(labels.collect()) } else { Err(Problems(problems)) }
}
