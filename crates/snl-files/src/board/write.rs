//! The product's own TOML, JSON and CSV.

use std::path::Path;

use serde_json::{Map, Value, json};
use snl_core::{CellKind, Draft, Field as Follows, OPTIONS, Question};

use crate::csv::{self, Field};

/// A form that boards are written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// The product's own.
    Toml,
    /// The same keys as JSON.
    Json,
    /// Settings, then a row for each cell that holds something, then a row for each question.
    Csv,
}

impl Format {
    /// The format that the ending of `path` names.
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_lowercase().as_str() {
            "toml" => Some(Self::Toml),
            "json" => Some(Self::Json),
            "csv" => Some(Self::Csv),
            _ => None,
        }
    }
}

type Entries = Vec<(&'static str, Value)>;

/// The text of a file that reads back as `draft`, in the lowest version that can hold it.
///
/// It fails for an element whose kind is not registered.
pub fn write(draft: &Draft, format: Format) -> Result<String, serde_json::Error> {
    let (given, plain) = (serde_json::to_value(draft)?, serde_json::to_value(Draft::default())?);
    let keys = ["name", "cells", "columns", "dice", "weights", "skill", "language"];
    let mut settings = vec![("version", json!(draft.version()))];
    settings.extend(changed(&given, &plain, keys));
    let lists = changed(&given, &plain, CellKind::all().iter().map(|kind| kind.key));
    let rules = changed(&given["rules"], &plain["rules"], OPTIONS.iter().map(|it| it.key));
    Ok(match format {
        Format::Toml => as_toml(draft, [settings, lists].concat(), rules),
        Format::Json => as_json(draft, [settings, lists].concat(), rules),
        Format::Csv => as_csv(draft, [settings, rules].concat()),
    })
}

/// Whatever is as in the plain game is left out, but for the size.
fn changed(given: &Value, plain: &Value, keys: impl IntoIterator<Item = &'static str>) -> Entries {
    let kept = keys.into_iter().filter(|&key| key == "cells" || given[key] != plain[key]);
    kept.map(|key| (key, given[key].clone())).collect()
}

fn as_toml(draft: &Draft, board: Entries, rules: Entries) -> String {
    fn table<K: ToString>(heading: &str, entries: impl IntoIterator<Item = (K, Value)>) -> String {
        let line = |(key, value): (K, Value)| format!("{} = {}\n", key.to_string(), toml(&value));
        let lines: String = entries.into_iter().map(line).collect();
        if lines.is_empty() { lines } else { format!("{heading}{lines}") }
    }
    let question = |Question { text, answers, wrong }: &Question| {
        let entries = [("text", json!(text)), ("answers", json!(answers)), ("wrong", json!(wrong))];
        table("\n[[questions]]\n", entries.into_iter().filter(|entry| entry.1 != json!([])))
    };
    let labels = draft.labels.iter().map(|(cell, label)| (cell, json!(label)));
    let tables = [table("", board), table("\n[rules]\n", rules), table("\n[labels]\n", labels)];
    tables.into_iter().chain(draft.questions.iter().map(question)).collect()
}

/// JSON spells numbers and text as TOML does, except that TOML forbids a raw DEL.
fn toml(value: &Value) -> String {
    match value.as_array() {
        Some(items) => format!("[{}]", items.iter().map(toml).collect::<Vec<_>>().join(", ")),
        None => value.to_string().replace('\u{7f}', "\\u007f"),
    }
}

fn as_json(draft: &Draft, board: Entries, rules: Entries) -> String {
    let rules: Map<_, _> = rules.into_iter().map(|(key, value)| (key.into(), value)).collect();
    let block = |key: &str, [open, close]: [char; 2], lines: Vec<String>| {
        let inside = lines.join(",\n    ");
        (!lines.is_empty()).then(|| format!("  \"{key}\": {open}\n    {inside}\n  {close}"))
    };
    let labels = draft.labels.iter().map(|(cell, label)| format!("\"{cell}\": {}", json!(label)));
    let questions = draft.questions.iter().filter_map(|it| serde_json::to_string(it).ok());
    let mut lines: Vec<_> =
        board.iter().map(|(key, value)| format!("  \"{key}\": {value}")).collect();
    lines.extend((!rules.is_empty()).then(|| format!("  \"rules\": {}", Value::Object(rules))));
    lines.extend(block("labels", ['{', '}'], labels.collect()));
    lines.extend(block("questions", ['[', ']'], questions.collect()));
    format!("{{\n{}\n}}\n", lines.join(",\n"))
}

fn as_csv(draft: &Draft, settings: Entries) -> String {
    let names = |names: &[&str]| names.iter().map(Field::from).collect::<Vec<_>>();
    let (blank, number) = (Field::default, |number: i64| Field::number(number));
    let setting = |(key, value): (&str, Value)| match value {
        Value::String(text) => vec![key.into(), text.into()],
        Value::Array(items) => {
            let items: Vec<_> = items.iter().map(Value::to_string).collect();
            vec![key.into(), Field::number(items.join(" "))]
        }
        _ => vec![key.into(), Field::number(value)],
    };
    let header = match draft.version() {
        1 => names(&["type", "from", "to"]),
        _ => names(&["type", "cell", "to", "steps", "label"]),
    };
    let mut rows: Vec<Vec<Field>> = settings.into_iter().map(setting).collect();
    rows.push(header.clone());
    for item in draft.items() {
        let follows = match item.kind.field {
            Follows::None => vec![],
            Follows::End => vec![number(item.value)],
            Follows::Steps => vec![blank(), number(item.value)],
        };
        rows.push([vec![item.kind.name.into(), number(item.cell)], follows].concat());
    }
    let label =
        |(&cell, label): (_, &String)| [blank(), number(cell), blank(), blank(), label.into()];
    rows.extend(draft.labels.iter().map(label).map(Vec::from));
    rows.iter_mut().for_each(|row| row.resize(header.len(), blank()));

    let most = |count: fn(&Question) -> usize| draft.questions.iter().map(count).max();
    if let (Some(right), Some(wrong)) =
        (most(|it| it.answers.len().max(1)), most(|it| it.wrong.len()))
    {
        rows.push(names(&[vec!["question"], vec!["answer"; right], vec!["wrong"; wrong]].concat()));
        for question in &draft.questions {
            let mut row = vec![Field::from(&question.text)];
            row.extend(question.answers.iter().map(Field::from));
            row.resize(1 + right, blank());
            row.extend(question.wrong.iter().map(Field::from));
            row.resize(1 + right + wrong, blank());
            rows.push(row);
        }
    }
    csv::write(rows)
}
