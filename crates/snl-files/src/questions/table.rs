//! A spreadsheet whose header names the questions, their answers and any other choices.

use snl_core::{MAX_ANSWERS, Question};

use super::columns::{Column, column, ordinal};
use super::{Entry, MOST_ENTRIES, Unread, question_of_cells};
use crate::{Flaw, problem::quote, rows::Row};

pub(crate) struct Header {
    columns: Vec<Column>,
    names: Vec<String>,
    /// The column of each choice, in the order in which a key counts them.
    choices: Vec<Option<usize>>,
}

/// A way to read a key: it gives the places of the right choices, or `None` if it does not fit.
type KeyReading = fn(&str, &[&str]) -> Option<Vec<usize>>;

const BY_TEXT: KeyReading = |key, choices| {
    let value = |text: &str| text.parse::<f64>().ok();
    let exact = choices.iter().position(|it| *it == key);
    exact
        .or_else(|| choices.iter().position(|it| value(it).is_some() && value(it) == value(key)))
        .or_else(|| choices.iter().position(|it| it.to_lowercase() == key.to_lowercase()))
        .map(|at| vec![at])
};
// Where commas are decimal marks, a spreadsheet makes 1.3 of "1,3".
const BY_NUMBER: KeyReading =
    |key, choices| places(key, choices, |it| it.parse::<usize>().ok()?.checked_sub(1));
const BY_LETTER: KeyReading = |key, choices| {
    places(key, choices, |it| "abcdefgh".find(&it.to_lowercase()).filter(|_| it.len() == 1))
};

fn places(key: &str, choices: &[&str], place: fn(&str) -> Option<usize>) -> Option<Vec<usize>> {
    let key = key.strip_suffix(".0").unwrap_or(key);
    let items = key.split([',', ';', '.', ')', ' ', '_']);
    let items = items.filter(|it| !it.is_empty() && !it.eq_ignore_ascii_case("option"));
    let places =
        items.map(|it| place(it).filter(|&at| choices.get(at).is_some_and(|it| !it.is_empty())));
    places.collect::<Option<Vec<_>>>().filter(|places| !places.is_empty())
}

impl Header {
    /// `row` as a header, if one field names the questions and another, if there is any, is known.
    pub fn of(row: &Row) -> Option<Self> {
        let mut columns: Vec<Column> =
            row.fields.iter().take(64).map(|name| column(name)).collect();
        // The "A" beside "Q" is no first choice.
        if let [Column::Question, answer @ Column::Choice]
        | [Column::Aside, Column::Question, answer @ Column::Choice] = &mut columns[..]
        {
            *answer = Column::Answer;
        }
        if !columns.contains(&Column::Question) {
            return None;
        }
        let mut choices = Vec::new();
        for at in (0..columns.len()).filter(|&at| columns[at] == Column::Choice) {
            let is_free = |place: &usize| choices.get(place - 1).is_none_or(Option::is_none);
            let place = ordinal(row.field(at)).filter(is_free).unwrap_or(choices.len() + 1);
            choices.resize(choices.len().max(place), None);
            choices[place - 1] = Some(at);
        }
        let names = row.fields.iter().take(64).map(|it| quote(it)).collect();
        let header = Self { columns, names, choices };
        // "Word" or "Problem" alone may be a question, or a word to learn.
        let says_question = row.filled().any(|it| it.to_lowercase().starts_with("question"));
        let are_names = row.filled().all(|it| !it.starts_with(char::is_numeric) && it.len() < 30);
        (header.names_answers() || says_question && are_names).then_some(header)
    }

    /// Whether it has a column of answers or choices.
    pub fn names_answers(&self) -> bool {
        self.columns.iter().any(|it| {
            matches!(it, Column::Answer | Column::Numbers | Column::Choice | Column::Wrong)
        })
    }

    fn fields<'a>(&self, row: &'a Row, wanted: &[Column]) -> Vec<&'a str> {
        (0..self.columns.len())
            .filter(|&at| wanted.contains(&self.columns[at]))
            .map(|at| row.field(at))
            .collect()
    }

    fn choices<'a>(&self, row: &'a Row) -> Vec<&'a str> {
        self.choices.iter().map(|at| at.map_or("", |at| row.field(at))).collect()
    }

    fn keys<'a>(&self, row: &'a Row) -> Vec<&'a str> {
        self.fields(row, &[Column::Answer, Column::Numbers])
            .into_iter()
            .filter(|it| !it.is_empty())
            .collect()
    }

    /// Reads the rows below it.
    pub fn read<'a>(&self, rows: impl Iterator<Item = Row<'a>>) -> Vec<Entry> {
        let says_something = |row: &Row| {
            let is_aside = |at| matches!(self.columns.get(at), Some(Column::Aside | Column::Type));
            // A Markdown table has a line of dashes below its header.
            let is_rule =
                |field: &str| field.contains("--") && field.chars().all(|c| "-:".contains(c));
            (0..row.fields.len()).any(|at| !is_aside(at) && !row.field(at).is_empty())
                && !row.filled().all(is_rule)
        };
        let repeats_header =
            |row: &Row| row.fields.iter().map(|it| quote(it)).eq(self.names.iter().cloned());
        let mut rows: Vec<Row> = rows
            .filter(|row| says_something(row) && !repeats_header(row))
            .take(MOST_ENTRIES)
            .collect();
        // A column with no name may number the rows, as in Kahoot's template.
        let counts =
            |at: &usize| (1..).zip(&rows).all(|(number, row)| row.field(*at).parse() == Ok(number));
        let mut unnamed =
            (0..=self.columns.len()).filter(|&at| self.names.get(at).is_none_or(String::is_empty));
        if let Some(at) = unnamed.find(counts).filter(|_| rows.len() > 1 && self.names_answers()) {
            rows.iter_mut().for_each(|row| row.fields[at].clear());
            rows.retain(says_something);
        }
        let has = |column| self.columns.contains(&column);
        // Keys such as "B" may point into columns whose names are not known.
        let point_at_unknown = !has(Column::Choice)
            && rows.iter().all(|row| {
                let unknown = self.fields(row, &[Column::Unknown]);
                let points = |key| BY_NUMBER(key, &unknown).or(BY_LETTER(key, &unknown)).is_some();
                unknown.len() > 1 && self.keys(row).into_iter().all(points)
            });
        // With a row for each choice, "Correct" only says whether the answer beside it is.
        let ticks = |at: usize| {
            const TICKS: [&str; 8] = ["", "true", "false", "yes", "no", "1", "0", "x"];
            self.names[at].to_lowercase().contains("correct")
                && matches!(self.columns[at], Column::Answer | Column::Unknown)
                && self.names.iter().any(|name| name.eq_ignore_ascii_case("answer"))
                && rows.iter().all(|row| TICKS.contains(&&*row.field(at).to_lowercase()))
        };
        let mut entries = Vec::new();
        let mut questions = 0;
        for (at, &column) in self.columns.iter().enumerate() {
            questions += usize::from(column == Column::Question);
            let unnamed = self.names[at].is_empty() && questions > 0;
            let Some(row) = rows.iter().find(|row| !row.field(at).is_empty()) else { continue };
            let name = || self.names[at].clone();
            let unread = match column {
                _ if column == Column::Question && questions > 1
                    || column == Column::Unknown && point_at_unknown
                    || ticks(at) =>
                {
                    Unread::Refused(Flaw::QuestionColumn { column: name() })
                }
                _ if column != Column::Unknown && !unnamed => continue,
                _ if !unnamed && (has(Column::Answer) || has(Column::Numbers)) => {
                    Unread::LeftOut(Flaw::ColumnLeftOut { column: name() })
                }
                _ if unnamed => Unread::Refused(Flaw::NeedsHeader),
                _ => Unread::Refused(Flaw::QuestionColumn { column: name() }),
            };
            entries.push((row.span.clone(), Err(unread)));
        }
        if has(Column::Choice)
            && ![Column::Answer, Column::Numbers, Column::Wrong].into_iter().any(has)
        {
            return rows
                .first()
                .map(|row| (row.span.clone(), Err(Unread::Refused(Flaw::NoKeyColumn))))
                .into_iter()
                .collect();
        }
        // One sheet writes all its keys in one way, so a way that fits every row comes first.
        let counts_from_one =
            matches!(self.choices[..], [Some(at), ..] if !self.names[at].ends_with('0'));
        let all = if has(Column::Numbers) {
            vec![BY_NUMBER]
        } else if counts_from_one {
            vec![BY_TEXT, BY_NUMBER, BY_LETTER]
        } else {
            vec![BY_TEXT]
        };
        let fits_all = |reading: &KeyReading| {
            rows.iter().all(|row| {
                let choices = self.choices(row);
                choices.iter().all(|it| it.is_empty())
                    || self.keys(row).iter().all(|key| reading(key, &choices).is_some())
            })
        };
        let fitting: Vec<_> = all.iter().copied().filter(fits_all).collect();
        let readings = if fitting.is_empty() { all } else { fitting };
        entries.extend(rows.iter().map(|row| (row.span.clone(), self.question(row, &readings))));
        entries
    }

    fn question(&self, row: &Row, readings: &[KeyReading]) -> Result<Question, Unread> {
        let owned = |texts: Vec<&str>| texts.into_iter().map(String::from).collect::<Vec<_>>();
        let text = self.fields(row, &[Column::Question])[0];
        let (keys, choices) = (self.keys(row), self.choices(row));
        let mut wrong = self.fields(row, &[Column::Wrong]);
        let kind = self.fields(row, &[Column::Type]).concat().to_lowercase();
        if (self.columns.len()..row.fields.len()).any(|at| !row.field(at).is_empty()) {
            return Err(Unread::Refused(Flaw::ExtraField { question: quote(text) }));
        } else if ["match", "order", "sort", "puzzle", "slider", "range"]
            .iter()
            .any(|it| kind.contains(it))
        {
            return Err(Unread::LeftOut(Flaw::Unplayable {
                question: quote(text),
                kind: quote(&kind),
            }));
        } else if choices.iter().all(|it| it.is_empty()) && !self.columns.contains(&Column::Numbers)
        {
            return question_of_cells(row, text, owned(keys), owned(wrong));
        } else if !self.columns.iter().any(|it| matches!(it, Column::Answer | Column::Numbers)) {
            return question_of_cells(row, text, owned(choices), owned(wrong));
        }
        let mut right = Vec::new();
        for key in keys {
            let mut found = readings.iter().filter_map(|reading| reading(key, &choices));
            let (question, key) = (quote(text), quote(key));
            let first = found.next().ok_or_else(|| {
                Unread::Refused(Flaw::NoSuchChoice { question: question.clone(), key: key.clone() })
            })?;
            if let Some(other) = found.find(|other| *other != first) {
                let named = |places: &[usize]| {
                    quote(
                        &places
                            .iter()
                            .take(MAX_ANSWERS)
                            .map(|&at| choices[at])
                            .collect::<Vec<_>>()
                            .join(", "),
                    )
                };
                return Err(Unread::Refused(Flaw::TwoKeys {
                    question,
                    key,
                    one: named(&first),
                    other: named(&other),
                }));
            }
            right.extend(first);
        }
        let (answers, others): (Vec<_>, Vec<_>) =
            (0..choices.len()).partition(|at| right.contains(at));
        wrong.extend(others.into_iter().map(|at| choices[at]));
        question_of_cells(
            row,
            text,
            owned(answers.into_iter().map(|at| choices[at]).collect()),
            owned(wrong),
        )
    }
}
