//! Lines with no header: a question on each, and perhaps its answer.

use super::table::Header;
use super::{Entry, MOST_ENTRIES, Unread, lines, question_of_cells, title, without_number};
use crate::Flaw;
use crate::rows::{Row, rows};

pub(super) fn read(text: &str, ending: &str) -> Vec<Entry> {
    // Quizlet can also export its cards on one line, with semicolons between them.
    let is_card = |card: &str| card.matches([',', '\t']).count() == 1 && !card.starts_with(' ');
    let cards = || text.trim().split_terminator(';');
    let is_one_line = lines(text).count() == 1 && cards().count() > 2 && cards().all(is_card);
    let text = &if is_one_line { text.replace(';', "\n") } else { text.into() };
    let mut rows: Vec<Row> = rows(text, separator(text, ending))
        .filter(|row| row.filled().count() > 0)
        .take(MOST_ENTRIES + 2)
        .collect();
    rows.retain(|row| !row.raw.trim_matches('"').starts_with("sep="));
    let ragged = ending == "csv" && rows.iter().any(|row| row.fields.len() != rows[0].fields.len());
    let is_sentence = |row: &Row| row.filled().any(|it| it.ends_with(['?', '.', '!']));
    let header = (rows.iter().take(3).take_while(|row| !is_sentence(row))).position(|row| {
        row.filled().count() == 1 && Header::of(row).is_some() || names_columns(row)
    });
    let mut above: Vec<Row> = rows.drain(..header.map_or(0, |at| at + 1)).collect();
    above.pop_if(|row| row.filled().count() == 1);
    // Empty columns at the left, and one that only numbers the rows, hold no question.
    let margin = |row: &Row| row.fields.iter().take_while(|field| field.trim().is_empty()).count();
    let mut first = rows.iter().map(margin).min().unwrap_or(0);
    let is_numbered = (1..)
        .zip(&rows)
        .all(|(number, row)| row.field(first).trim_end_matches(['.', ')']).parse() == Ok(number));
    let is_list = rows.iter().all(|row| {
        row.field(first).ends_with(['.', ')']) || row.field(first + 1).contains([' ', '?'])
    });
    if is_numbered
        && (is_list || rows.iter().any(|row| row.filled().count() > 2))
        && rows.iter().all(|row| row.filled().count() > 1)
    {
        first += 1;
    }
    let has_answer = |row: &Row| !row.field(first + 1).is_empty();
    let titles = rows.iter().take_while(|row| !has_answer(row) && !is_sentence(row)).count();
    let titles =
        if titles < rows.len() && rows[titles..].iter().all(has_answer) { titles } else { 0 };
    above.extend(rows.drain(..titles));
    // Either the questions come second, or a comma has cut each one in two.
    let asks = |row: &Row, column| row.field(column).ends_with('?');
    let is_reversed = rows.iter().all(|row| asks(row, first + 1) && !asks(row, first));
    let entry = |row: &Row| {
        let (text, answer) = (without_number(row.field(first)), row.field(first + 1));
        // In a file that no spreadsheet saved, a comma and a space may be part of a sentence.
        let is_cut = ragged && row.fields.get(first + 1).is_some_and(|it| it.starts_with(' '));
        let has_more = row.fields.iter().skip(first + 2).any(|field| !field.trim().is_empty());
        let entry = match is_cut || is_reversed || has_more {
            true => Err(Unread::Refused(Flaw::NeedsHeader)),
            false => question_of_cells(row, text, vec![answer.into()], vec![]),
        };
        (row.span.clone(), entry)
    };
    let mut entries: Vec<Entry> = above.iter().map(title).chain(rows.iter().map(entry)).collect();
    let mut said = false;
    entries.retain(|it| {
        !matches!(it.1, Err(Unread::Refused(Flaw::NeedsHeader)))
            || !std::mem::replace(&mut said, true)
    });
    entries
}

/// Whether `row` is a header such as "Sum, Answer" or "English, French".
fn names_columns(row: &Row) -> bool {
    const LANGUAGES: [&str; 6] = ["English", "Spanish", "French", "German", "Italian", "Latin"];
    const ANSWERS: [&str; 5] = ["Answer", "Answers", "Definition", "Meaning", "Translation"];
    row.filled().count() == 2
        && (ANSWERS.contains(&row.field(1)) || row.filled().all(|it| LANGUAGES.contains(&it)))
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
