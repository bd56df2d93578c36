//! Lines with no header: a question on each, and perhaps its answer.

use super::table::Header;
use super::{Entry, MOST_ENTRIES, Unread, lines, question, question_of_cells, without_number};
use crate::rows::{Row, rows};
use crate::{Flaw, problem::quote};

pub(super) fn read(text: &str, ending: &str) -> Vec<Entry> {
    let is_table = matches!(ending, "csv" | "tsv");
    let mut rows: Vec<Row> = rows(text, separator(text, ending))
        .filter(|row| row.filled().count() > 0)
        .take(MOST_ENTRIES + 2)
        .collect();
    rows.retain(|row| !row.raw.trim_matches('"').starts_with("sep="));
    let is_header = |row: &Row| row.filled().count() == 1 && Header::of(row).is_some();
    if let Some(at) = rows.iter().take(3).position(is_header) {
        rows.drain(..=at);
    }
    // Empty columns at the left, and one that only numbers the rows, hold no question.
    let margin = |row: &Row| row.fields.iter().take_while(|field| field.trim().is_empty()).count();
    let mut first = rows.iter().map(margin).min().unwrap_or(0);
    let is_numbered = (1..)
        .zip(&rows)
        .all(|(number, row)| row.field(first).trim_end_matches(['.', ')']).parse() == Ok(number));
    let is_punctuated = rows.iter().all(|row| row.field(first).ends_with(['.', ')']));
    if is_numbered
        && (is_punctuated || rows.iter().any(|row| row.filled().count() > 2))
        && rows.iter().all(|row| row.filled().count() > 1)
    {
        first += 1;
    }
    let has_answer = |row: &Row| !row.field(first + 1).is_empty();
    let is_heading = |row: &&Row| !has_answer(row) && !row.field(first).ends_with(['?', '.', '!']);
    let titles = rows.iter().take_while(is_heading).count();
    let titles =
        if titles < rows.len() && rows[titles..].iter().all(has_answer) { titles } else { 0 };
    let ragged = ending == "csv" && rows.iter().any(|row| row.fields.len() != rows[0].fields.len());
    let entry = |(at, row): (usize, &Row)| {
        let (text, answer) = (without_number(row.field(first)), row.field(first + 1));
        let is_title = at < titles;
        // In a file that no spreadsheet saved, a comma and a space may be part of a sentence.
        let is_sentence = ragged && row.fields.get(first + 1).is_some_and(|it| it.starts_with(' '));
        let entry = match row.fields.iter().skip(first + 2).any(|field| !field.trim().is_empty()) {
            true => Err(Unread::Refused(Flaw::NeedsHeader)),
            _ if is_sentence => Err(Unread::Refused(Flaw::NeedsHeader)),
            _ if is_title => Err(Unread::LeftOut(Flaw::TitleLeftOut { text: quote(text) })),
            _ if is_table || row.runs_on() => {
                question_of_cells(row, text, vec![answer.into()], vec![])
            }
            _ => question(text, vec![answer.into()], vec![]),
        };
        (row.span.clone(), entry)
    };
    let mut entries: Vec<Entry> = rows.iter().enumerate().map(entry).collect();
    let mut said = false;
    entries.retain(|it| {
        !matches!(it.1, Err(Unread::Refused(Flaw::NeedsHeader)))
            || !std::mem::replace(&mut said, true)
    });
    entries
}

/// A tab always parts a question from its answer. So does a comma or semicolon in a CSV file, or
/// where every line has just one with no space after it.
fn separator(text: &str, ending: &str) -> Option<u8> {
    let parts_every = |&separator: &u8| {
        let mut rows =
            rows(text, Some(separator)).take(MOST_ENTRIES).skip((ending == "csv").into());
        let is_pair = |row: &Row| match &row.fields[..] {
            [text, answer] if ending != "csv" => {
                let is_decimal =
                    text.ends_with(char::is_numeric) && answer.starts_with(char::is_numeric);
                !answer.starts_with(' ') && !is_decimal
            }
            fields => ending == "csv" && fields.len() > 1,
        };
        let first_is_pair =
            rows.next().map_or(text.contains(char::from(separator)), |row| is_pair(&row));
        let has_more = ending == "csv" || lines(text).nth(1).is_some();
        has_more && first_is_pair && rows.all(|row| is_pair(&row))
    };
    match ending {
        _ if lines(text).any(|(_, line)| line.contains('\t')) => Some(b'\t'),
        "tsv" => Some(b'\t'),
        "csv" => b";,".iter().copied().find(parts_every).or(Some(b',')),
        _ => b";,".iter().copied().find(parts_every),
    }
}
