//! What each key of a board file means.

use std::{fmt::Display, str::FromStr};

use snl_core::Draft;
use strum::VariantArray;

use super::collector::{Sink, Span};
use super::node::{Node, Parsed, Value};
use super::words::{self, RULES, Thing};
use super::{VERSION, lists, phrase::might_be_jump, problem::quote};

pub(super) fn read(parsed: Parsed, sink: &mut Sink) {
    match parsed {
        Ok(Node { value: Value::Map(entries), .. }) => read_board(&entries, sink),
        Ok(node) if node.text() == Some("") => {}
        Ok(node) => lists::read(&node, None, sink),
        Err((span, cause)) => {
            let cause = cause.replace(char::is_control, " ").chars().take(200).collect::<String>();
            sink.refuse(span, cause, "mend the file's syntax");
        }
    }
}

fn read_board(entries: &[(Node, Node)], sink: &mut Sink) {
    // Nothing else in a newer file can be trusted to mean what it means today.
    for (key, value) in entries {
        if key.text().and_then(words::key) == Some("version") && is_newer(value) {
            return read_key(key, value, sink);
        }
    }
    entries.iter().for_each(|(key, value)| read_key(key, value, sink));
}

fn is_newer(version: &Node) -> bool {
    version.text().and_then(words::number).is_some_and(|version| version > VERSION)
}

pub(super) fn read_key(key: &Node, value: &Node, sink: &mut Sink) {
    let (name, span) = (key.text().unwrap_or_default(), value.span.clone());
    if let Some(thing) = Thing::named(name) {
        return lists::read(value, Some(thing), sink);
    }
    match (words::key(name), &value.value) {
        (None, _) if words::number(name).is_some() => lists::read_entry(key, value, None, sink),
        (None, _) => pass_over(key, value, sink),
        (Some("players"), Value::Map(entries)) if holds_a_board(value) => read_board(entries, sink),
        (Some("players"), _) if holds_a_board(value) => lists::refuse(key.span.clone(), name, sink),
        (Some("players"), _) => ignore(key, value, sink),
        (Some("jumps"), Value::Plain(word)) if !word.contains(char::is_numeric) => {
            read_setting("jumps", value, sink);
        }
        (Some("jumps"), _) => lists::read(value, None, sink),
        (Some("board" | "cells"), Value::Map(entries)) => read_board(entries, sink),
        (Some("board"), Value::List(_)) => lists::read(value, None, sink),
        (Some("board"), Value::Plain(text)) => match Draft::built_in(text.trim()) {
            Some(board) => sink.include(board),
            None if text.starts_with(char::is_numeric) => read_setting("cells", value, sink),
            None => {
                let cause = format!("there is no built-in board called {}", quote(text));
                sink.refuse(span, cause, "see `snl boards`, or use the key `name` for a title");
            }
        },
        (Some("rules"), Value::Map(entries)) => {
            sink.note_something_said();
            entries.iter().for_each(|(key, value)| read_rule(key, value, sink));
        }
        (Some(key), _) => read_setting(key, value, sink),
    }
}

fn holds_a_board(node: &Node) -> bool {
    let is_a_part = |key: &str| {
        !words::things_in(key).is_empty()
            || matches!(words::key(key), Some("cells" | "jumps" | "rules" | "board"))
    };
    match &node.value {
        Value::Plain(_) => false,
        Value::List(items) => items.iter().any(holds_a_board),
        Value::Map(entries) => entries
            .iter()
            .any(|(key, value)| key.text().is_some_and(is_a_part) || holds_a_board(value)),
    }
}

fn read_rule(key: &Node, value: &Node, sink: &mut Sink) {
    let name = key.text().unwrap_or_default();
    let known = words::key(name);
    if let Some(rule) = known.filter(|known| RULES.contains(known)) {
        return read_setting(rule, value, sink);
    }
    let fix = match words::close_to(name) {
        _ if known.is_some() || Thing::named(name).is_some() => "move it above the rules".into(),
        Some(word) => format!("did you mean {word}?"),
        None => format!("the rules are {}", RULES.join(", ")),
    };
    sink.refuse(key.span.clone(), format!("{} is not a rule", quote(name)), fix);
}

/// An unknown key is an error unless it plainly has nothing to do with the board.
fn pass_over(key: &Node, value: &Node, sink: &mut Sink) {
    let name = key.text().unwrap_or_default();
    let counts = ["num", "count", "total"].iter().any(|word| name.to_lowercase().contains(word));
    let suspect = value.text().is_none_or(might_be_jump)
        || name.starts_with(|c: char| c.is_numeric() || "/*".contains(c)) && name != "//"
        || !words::things_in(name).is_empty() && !counts;
    let fix = match words::close_to(name) {
        Some(word) => format!("did you mean {word}?"),
        None if suspect => {
            "if it holds jumps, list them under snakes or ladders; if not, remove it".into()
        }
        None => return ignore(key, value, sink),
    };
    sink.refuse(key.span.clone(), format!("the key {} is not understood", quote(name)), fix);
}

fn ignore(key: &Node, value: &Node, sink: &mut Sink) {
    let [name, text] = [key, value].map(|node| node.text().unwrap_or_default());
    sink.pass_over(key.span.clone(), &format!("{name} {text}"));
    let cause = format!("the key {} is ignored", quote(name));
    sink.warn(key.span.clone(), cause, "remove it to silence this warning");
}

fn read_setting(key: &'static str, value: &Node, sink: &mut Sink) {
    let text = match &value.value {
        Value::Plain(text) => Some(text.clone()),
        Value::List(items) if matches!(key, "weights" | "enter") => {
            items.iter().map(Node::text).collect::<Option<Vec<_>>>().map(|items| items.join(" "))
        }
        _ => None,
    };
    let span = value.span.clone();
    let Some(text) = text else {
        return sink.refuse(span, format!("{key} cannot be a list or a table"), "give one value");
    };
    if let Err(expected) = set(key, &text, span.clone(), sink) {
        sink.refuse(span, format!("{key} cannot be {}", quote(&text)), expected);
    }
}

/// Sets `key`, or says what it takes.
fn set(key: &'static str, text: &str, at: Span, sink: &mut Sink) -> Result<(), String> {
    let word = text.trim().to_lowercase();
    let whole = |text: &str| words::number(text).ok_or("give a whole number");
    let items = || word.split([',', ';', ' ']).filter(|item| !item.is_empty() && *item != "none");
    match key {
        "version" if words::number(text).is_some_and(|version| version > VERSION) => {
            return Err(format!("this snl reads up to version {VERSION}, so install a newer snl"));
        }
        "version" => {}
        "name" => sink.name(at, text),
        "cells" if let Some((columns, rows)) = word.split_once(['x', '×', '*']) => {
            let (columns, rows) = (whole(columns)?, whole(rows)?);
            sink.set(at, key, columns.saturating_mul(rows), |it| &mut it.draft.cells);
        }
        "cells" => {
            let with_unit = text.trim().split_once(' ').filter(|it| words::key(it.1) == Some(key));
            sink.set(at, key, whole(with_unit.map_or(text, |it| it.0))?, |it| &mut it.draft.cells);
        }
        "rows" => sink.set(at, key, Some(whole(text)?), |it| &mut it.rows),
        "columns" => sink.set(at, key, Some(whole(text)?), |it| &mut it.draft.columns),
        "dice" => {
            let dice = text.parse().map_err(|_| "write 2d6 for two six-sided dice")?;
            sink.set(at, key, dice, |it| &mut it.draft.dice);
        }
        "weights" => {
            let weights: Result<Vec<f64>, _> = items().map(str::parse).collect();
            let weights = weights.map_err(|_| "give one number a face")?;
            sink.set(at, key, Some(weights).filter(|it| !it.is_empty()), |it| {
                &mut it.draft.weights
            });
        }
        "start" => {
            let start = words::number(text).and_then(|cell| cell.try_into().ok());
            sink.set(at, key, start.ok_or("give 0 or 1")?, |it| &mut it.draft.rules.start);
        }
        "enter" => {
            let faces: Option<_> =
                items().map(|face| words::number(face)?.try_into().ok()).collect();
            sink.set(at, key, faces.ok_or("list faces, or give none")?, |it| {
                &mut it.draft.rules.enter
            });
        }
        "capture" => {
            let on = ["true", "on", "yes", "1"].contains(&&*word);
            let known = on || ["false", "off", "no", "0"].contains(&&*word);
            let on = known.then_some(on).ok_or("give true or false")?;
            sink.set(at, key, on, |it| &mut it.draft.rules.capture);
        }
        "finish" => sink.set(at, key, choice(&word)?, |it| &mut it.draft.rules.finish),
        "jumps" => sink.set(at, key, choice(&word)?, |it| &mut it.draft.rules.jumps),
        "extra-roll" => sink.set(at, key, choice(&word)?, |it| &mut it.draft.rules.extra_roll),
        "third-extra" => sink.set(at, key, choice(&word)?, |it| &mut it.draft.rules.third_extra),
        "until" => sink.set(at, key, choice(&word)?, |it| &mut it.draft.rules.until),
        "rules" if word.is_empty() => {}
        _ => return Err(format!("give a table with any of {}", RULES.join(", "))),
    }
    Ok(())
}

fn choice<T: FromStr + VariantArray + Display>(word: &str) -> Result<T, String> {
    word.parse().map_err(|_| {
        let choices: Vec<String> = T::VARIANTS.iter().map(T::to_string).collect();
        format!("choose from {}", choices.join(", "))
    })
}
