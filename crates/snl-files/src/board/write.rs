//! The product's own TOML, JSON and CSV.

use std::path::Path;

use serde_json::{Value, json};
use snl_core::Draft;

use super::VERSION;

/// A spreadsheet runs a field that begins with one of the first four. The last is the guard.
pub(super) const GUARDED: [char; 5] = ['=', '+', '-', '@', '\''];

/// A form that boards are written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// The product's own.
    Toml,
    /// The same keys as JSON.
    Json,
    /// Settings, then a row for each element.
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

type Entries = Vec<(String, Value)>;

/// The text of a file that reads back as `draft`. It fails for a custom element.
pub fn write(draft: &Draft, format: Format) -> Result<String, serde_json::Error> {
    const KEYS: [&str; 9] =
        ["name", "cells", "columns", "dice", "weights", "snakes", "ladders", "shields", "boosts"];
    let (given, plain) = (serde_json::to_value(draft)?, serde_json::to_value(Draft::default())?);
    // Whatever is as in the plain game is left out, but for the size.
    let changed = |given: &Value, plain: &Value, keys: &[&str]| -> Entries {
        let kept = keys.iter().filter(|&&key| key == "cells" || given[key] != plain[key]);
        kept.map(|&key| (key.into(), given[key].clone())).collect()
    };
    let mut board = changed(&given, &plain, &KEYS);
    board.insert(0, ("version".into(), json!(VERSION)));
    let rules = changed(&given["rules"], &plain["rules"], &super::words::RULES);
    Ok(match format {
        Format::Toml => as_toml(&board, &rules),
        Format::Json => as_json(board, rules),
        Format::Csv => as_csv(&board, &rules),
    })
}

fn as_toml(board: &Entries, rules: &Entries) -> String {
    let line = |(key, value): &(String, Value)| {
        format!("{key} = {}\n", toml::Value::try_from(value).expect("a draft holds no null"))
    };
    let heading = if rules.is_empty() { "" } else { "\n[rules]\n" };
    board.iter().map(line).chain([heading.into()]).chain(rules.iter().map(line)).collect()
}

fn as_json(mut board: Entries, rules: Entries) -> String {
    board.extend((!rules.is_empty()).then(|| ("rules".into(), Value::from_iter(rules))));
    let lines: Vec<String> =
        board.iter().map(|(key, value)| format!("  \"{key}\": {value}")).collect();
    format!("{{\n{}\n}}\n", lines.join(",\n"))
}

fn as_csv(board: &Entries, rules: &Entries) -> String {
    let (mut settings, mut elements) = (Vec::new(), vec![["type", "from", "to"].map(String::from)]);
    for (key, value) in board.iter().chain(rules) {
        let items = value.as_array().map(Vec::as_slice).unwrap_or_default();
        if super::words::Thing::named(key).is_some() {
            let kind = key.trim_end_matches('s');
            elements.extend(items.iter().map(|item| match item.as_array() {
                Some(ends) => [kind.into(), ends[0].to_string(), ends[1].to_string()],
                None => [kind.into(), item.to_string(), String::new()],
            }));
        } else {
            let text = match value {
                Value::String(text) if text.starts_with(GUARDED) => format!("'{text}"),
                Value::String(text) => text.clone(),
                Value::Array(_) => items.iter().map(Value::to_string).collect::<Vec<_>>().join(" "),
                _ => value.to_string(),
            };
            settings.push([key.clone(), text, String::new()]);
        }
    }
    let mut writer = csv::Writer::from_writer(Vec::new());
    settings.iter().chain(&elements).try_for_each(|row| writer.write_record(row)).expect("memory");
    String::from_utf8_lossy(&writer.into_inner().expect("memory")).into_owned()
}
