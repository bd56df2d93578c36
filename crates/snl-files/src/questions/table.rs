//! A spreadsheet whose header names the questions, their answers and any other choices.

use snl_core::{MAX_ANSWERS, Question};

use super::{Entry, MOST_ENTRIES, Unread, question_of_cells};
use crate::{Flaw, problem::quote, rows::Row};

#[derive(Clone, Copy, PartialEq)]
enum Column {
    Question,
    /// The right answer, or where there are choices the key to them.
    Answer,
    /// A key that is known to number the choices.
    Numbers,
    Choice,
    Wrong,
    Type,
    /// It cannot change a question.
    Aside,
    Unknown,
}

#[rustfmt::skip]
const NAMES: &[(Column, &str)] = &[
    (Column::Question, "question,question text,q,term,prompt,front,word,problem,pregunta,pergunta,frage,pertanyaan,soal,प्रश्न,सवाल,سؤال,السؤال"),
    (Column::Answer, "answer,correct answer,right answer,correct,right,key,answer key,correct option,correct choice,solution,definition,back,meaning,translation,also accept,accepted answer,respuesta,respuesta correcta,resposta,resposta correta,réponse,bonne réponse,antwort,richtige antwort,lösung,jawaban,jawaban benar,उत्तर,सही उत्तर,جواب,الجواب,إجابة,الإجابة"),
    (Column::Choice, "option,choice,answer option,answer choice,alternative,opción,opção,choix,pilihan,विकल्प"),
    (Column::Wrong, "wrong,wrong answer,incorrect,incorrect answer,distractor,false answer,incorrecta,respuesta incorrecta,errada,resposta errada,mauvaise réponse,falsch,falsche antwort,salah,jawaban salah,गलत उत्तर,خطأ"),
    (Column::Type, "type,question type"),
    (Column::Aside, ",no,nr,id,number,question number,question no,time,time limit,time in second,second,point,mark,score,topic,subject,category,unit,level,difficulty,hint,note,feedback,explanation,answer explanation,image,image link,tag"),
];

fn column(name: &str) -> Column {
    let name = name[..name.floor_char_boundary(200)].trim().to_lowercase();
    // Templates explain a column after its name: "Answer 1 - max 75 characters".
    let head =
        name.split(['(', '\n']).next().unwrap_or_default().split(" - ").next().unwrap_or_default();
    let mut words: Vec<&str> = head
        .split(|c: char| c.is_ascii() && !c.is_ascii_alphabetic())
        .filter(|it| !it.is_empty())
        .collect();
    let lettered = words.pop_if(|word| ("a"..="h").contains(word) && word.len() == 1).is_some();
    let is_one_of_several = lettered || head.contains(|c: char| c.is_ascii_digit());
    let words = words.join(" ");
    let is_named =
        |names: &str| names.split(',').any(|it| it == words || Some(it) == words.strip_suffix('s'));
    match NAMES.iter().find(|it| is_named(it.1)).map_or(Column::Unknown, |it| it.0) {
        _ if head.starts_with(char::is_numeric) || head.contains('?') => Column::Unknown,
        Column::Question if head.contains('#') => Column::Aside,
        Column::Question if is_one_of_several => Column::Unknown,
        Column::Aside if words.is_empty() && lettered => Column::Choice,
        Column::Answer if is_one_of_several && !words.contains(' ') && words != "correct" => {
            Column::Choice
        }
        Column::Answer
            if ["#", "number", "choose at least one"].iter().any(|it| name.contains(it)) =>
        {
            Column::Numbers
        }
        Column::Unknown if words.starts_with("correct") && words.ends_with("number") => {
            Column::Numbers
        }
        column => column,
    }
}

pub(crate) struct Header {
    columns: Vec<Column>,
    names: Vec<String>,
}

/// A way to read a key: it gives the places of the right choices, or `None` if it does not fit.
type KeyReading = fn(&str, &[&str]) -> Option<Vec<usize>>;

const BY_TEXT: KeyReading = |key, choices| {
    let exact = choices.iter().position(|it| *it == key);
    exact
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
    let items = key.split([',', ';', '.', ')', ' ']).filter(|it| !it.is_empty());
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
        if let [Column::Question, answer @ Column::Choice] = &mut columns[..] {
            *answer = Column::Answer;
        }
        if !columns.contains(&Column::Question) {
            return None;
        }
        let header =
            Self { columns, names: row.fields.iter().take(64).map(|it| quote(it)).collect() };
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
            (0..row.fields.len()).any(|at| !is_aside(at) && !row.field(at).is_empty())
        };
        let repeats_header =
            |row: &Row| row.fields.iter().map(|it| quote(it)).eq(self.names.iter().cloned());
        let rows: Vec<Row> = rows
            .filter(|row| says_something(row) && !repeats_header(row))
            .take(MOST_ENTRIES)
            .collect();
        let has = |column| self.columns.contains(&column);
        let mut entries = Vec::new();
        let mut questions = 0;
        for (at, &column) in self.columns.iter().enumerate() {
            questions += usize::from(column == Column::Question);
            let unnamed = self.names[at].is_empty() && questions > 0;
            let Some(row) = rows.iter().find(|row| !row.field(at).is_empty()) else { continue };
            let name = || self.names[at].clone();
            let unread = match column {
                Column::Question if questions > 1 => {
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
        let all = if has(Column::Numbers) {
            vec![BY_NUMBER]
        } else {
            vec![BY_TEXT, BY_NUMBER, BY_LETTER]
        };
        let fits_all = |reading: &KeyReading| {
            rows.iter().all(|row| {
                let choices = self.fields(row, &[Column::Choice]);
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
        let (keys, choices) = (self.keys(row), self.fields(row, &[Column::Choice]));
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
