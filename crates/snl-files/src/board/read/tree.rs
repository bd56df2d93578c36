//! The front end for TOML, JSON and YAML.

use snl_core::{BuiltIn, Field, OPTIONS, Question};

use super::columns::{Columns, Role, role};
use super::facts::{Fact, Facts, Reach};
use super::keys::{self, Key};
use super::node::{Node, Parsed, Value};
use super::phrase;
use super::vocabulary::{Kind, QUESTIONS, field, has_digits, number, numbers_in, option_called};
use crate::board::VERSION;
use crate::{Flaw, problem::quote};

type Entries = [(Node, Node)];

pub(super) fn read(parsed: &Parsed, facts: &mut Facts) {
    match parsed {
        Ok(Node { value: Value::Map(entries), .. }) => {
            // Nothing else in a newer file can be trusted to mean what it means today.
            let is_newer = |(key, value): &&(Node, Node)| {
                key.text() == Some("version") && number(&value.words()) > Some(VERSION)
            };
            read_keys(entries.iter().find(is_newer).map_or(entries, std::slice::from_ref), facts);
        }
        Ok(node) => read_items(node, None, true, facts),
        Err((span, flaw)) => facts.refuse(span, flaw.clone()),
    }
}

fn read_keys(entries: &Entries, facts: &mut Facts) {
    for (key, value) in read_parallel_lists(entries, None, facts) {
        read_key(key, value, facts);
    }
}

/// Reads lists such as `heads` and `tails` as a table's columns, and returns the other entries.
fn read_parallel_lists<'a>(
    entries: &'a Entries,
    kind: Option<Kind>,
    facts: &mut Facts,
) -> Vec<&'a (Node, Node)> {
    let (lists, others): (Vec<_>, _) = entries.iter().partition(|(key, value)| {
        matches!(value.value, Value::List(_)) && names_an_end(key, facts)
    });
    let columns = Columns::of(lists.iter().filter_map(|(key, _)| key.text()), facts.words);
    let mut rows: Vec<(&Node, Vec<String>)> = Vec::new();
    for (column, (key, list)) in lists.iter().enumerate() {
        if column >= 16 {
            facts.not_understood(&key.span, &key.words());
            break;
        }
        for (at, item) in list.items().iter().enumerate() {
            rows.resize(rows.len().max(at + 1), (item, Vec::new()));
            rows[at].1.resize(column, String::new());
            rows[at].1.push(item.words());
        }
    }
    for (first, row) in rows {
        columns.read(
            &first.span,
            &row.iter().map(String::as_str).collect::<Vec<_>>(),
            kind,
            false,
            facts,
        );
    }
    others
}

pub(super) fn read_key(key: &Node, value: &Node, facts: &mut Facts) {
    let (name, span) = (&*key.words(), &value.span);
    let count = value.text().and_then(number);
    let is_flat = value.items().iter().all(|item| item.text().is_some());
    match (facts.words.key(name), &value.value) {
        _ if number(name).is_some() => read_keyed(key, value, None, facts),
        (Key::Items(QUESTIONS), Value::List(items))
            if name.eq_ignore_ascii_case("questions")
                && items.iter().all(|it| number(&it.words()).is_none()) =>
        {
            items.iter().for_each(|item| read_question(item, facts));
        }
        (Key::Count(kind), _) if let Some(count) = count => {
            facts.add(span, Fact::Count(kind, count))
        }
        (Key::Items(kind), _) => {
            facts.add(span, Fact::Lists(kind));
            match count.filter(|_| field(Some(kind)) != Field::None) {
                Some(count) => facts.add(span, Fact::Count(kind, count)),
                None => read_items(value, Some(kind), false, facts),
            }
        }
        (Key::Setting("jumps"), Value::Plain(word)) if !has_digits(word) => {
            facts.add(span, Fact::Setting("jumps", word.clone()));
        }
        (Key::Jumps | Key::Setting("jumps"), _) => read_items(value, None, false, facts),
        (Key::Board | Key::Group | Key::Setting("cells" | "size"), Value::Map(entries)) => {
            read_keys(entries, facts)
        }
        (Key::Setting("size"), Value::List(sides)) if is_flat && sides.len() == 2 => {
            facts.add(span, Fact::Setting("cells", value.words().replace(' ', "x")));
        }
        (Key::Setting("cells"), Value::List(_)) if is_flat => {
            facts.not_understood(span, &value.words())
        }
        (Key::Tiles, _) | (Key::Board | Key::Setting("cells"), Value::List(_)) => {
            read_items(value, None, true, facts)
        }
        (Key::Board, Value::Plain(text)) => match BuiltIn::find(text.trim()) {
            Some(board) => facts.add(span, Fact::Include(board)),
            None if text.starts_with(char::is_numeric) => {
                facts.add(span, Fact::Setting("size", text.clone()))
            }
            None => facts.refuse(span, Flaw::NoSuchBoard { name: quote(text) }),
        },
        (Key::Labels, Value::List(labels)) if is_flat => {
            (1..)
                .zip(labels)
                .for_each(|(cell, it)| facts.add(&it.span, Fact::Label(cell, it.words())));
        }
        (Key::Labels, Value::Map(labels)) => {
            for (cell, label) in labels {
                match (number(&cell.words()), label.text()) {
                    (Some(number), Some(text)) => {
                        facts.add(&label.span, Fact::Label(number, text.into()))
                    }
                    _ => facts.refuse(&cell.span, Flaw::BadLabel { text: quote(&cell.words()) }),
                }
            }
        }
        (Key::Labels, Value::List(_)) => read_items(value, None, true, facts),
        (Key::Setting("rules"), Value::Map(rules)) => {
            rules.iter().for_each(|it| read_rule(&it.0, &it.1, facts))
        }
        (Key::Setting("dice"), Value::Map(entries)) => {
            for (key, value) in entries {
                read_key(
                    &Node::plain(key.span.clone(), &format!("dice {}", key.words())),
                    value,
                    facts,
                );
            }
        }
        (Key::Setting("skill"), Value::Plain(text)) if !has_digits(text) && !text.is_empty() => {
            facts.ignore(&key.span, Flaw::IgnoredKey { key: quote(name) });
        }
        (Key::Setting("cells"), Value::Plain(text)) if !has_digits(text) => {
            keys::pass_over(&key.span, name, text, facts)
        }
        (Key::Setting(key), _) if is_flat => facts.add(span, Fact::Setting(key, value.words())),
        (Key::Setting(key), _) => facts.refuse(span, Flaw::NotOneValue { key: key.into() }),
        (Key::Idle | Key::Group, _) if holds_a_board(value, facts) => {
            facts.refuse(&key.span, Flaw::UnknownKey { key: quote(name) });
        }
        (Key::Unknown, Value::List(_) | Value::Map(_))
            if has_digits(&value.words()) || holds_a_board(value, facts) =>
        {
            let known = keys::close_to(name)
                .map(|it| Flaw::Misspelt { key: quote(name), known: it.into() });
            facts.refuse(&key.span, known.unwrap_or(Flaw::UnknownKey { key: quote(name) }));
        }
        // YAML joins an indented line on to the value above it.
        (_, Value::Plain(text))
            if text.starts_with(char::is_numeric)
                && text.contains(" - ")
                && facts.text.content.get(span.clone()).is_some_and(|it| it.contains('\n')) =>
        {
            facts.not_understood(span, text)
        }
        _ => keys::pass_over(&key.span, name, &value.words(), facts),
    }
}

fn holds_a_board(node: &Node, facts: &Facts) -> bool {
    let is_part = |(key, value): &(Node, Node)| match facts.words.key(&key.words()) {
        Key::Items(_) | Key::Jumps | Key::Board | Key::Setting("jumps" | "cells" | "dice") => {
            has_digits(&value.words()) && !value.words().starts_with('#')
        }
        key => key == Key::Setting("rules") || holds_a_board(value, facts),
    };
    match &node.value {
        Value::List(items) => items.iter().any(|item| holds_a_board(item, facts)),
        _ => node.entries().iter().any(is_part),
    }
}

fn read_rule(key: &Node, value: &Node, facts: &mut Facts) {
    let (name, span) = (key.words(), &key.span);
    let flaw = match (option_called(&name), facts.words.key(&name), keys::close_to(&name)) {
        (Some(option), ..) => return facts.add(&value.span, Fact::Setting(option, value.words())),
        (_, Key::Setting(_) | Key::Items(_), _) => Flaw::AboveRules { key: quote(&name) },
        (.., Some(known)) => Flaw::Misspelt { key: quote(&name), known: known.into() },
        _ => {
            let rules: Vec<_> = OPTIONS.iter().map(|option| option.key).collect();
            Flaw::NotARule { key: quote(&name), rules: rules.join(", ") }
        }
    };
    facts.refuse(span, flaw);
}

fn read_question(node: &Node, facts: &mut Facts) {
    let mut question =
        Question { text: node.text().unwrap_or_default().into(), answers: vec![], wrong: vec![] };
    for (key, value) in node.entries() {
        let texts: Option<Vec<String>> =
            value.items().iter().map(|it| it.text().map(String::from)).collect();
        match (key.words().to_lowercase().as_str(), texts) {
            ("text" | "question", Some(_)) => question.text = value.words(),
            ("answers" | "answer", Some(texts)) => question.answers.extend(texts),
            ("wrong", Some(texts)) => question.wrong.extend(texts),
            _ => facts.refuse(&key.span, Flaw::QuestionKey { key: quote(&key.words()) }),
        }
    }
    facts.add(&node.span, Fact::Question(question));
}

/// Reads one item or any collection of them. `kind` is what their key calls them.
fn read_items(node: &Node, kind: Option<Kind>, tiles: bool, facts: &mut Facts) {
    let span = &node.span;
    match &node.value {
        Value::Plain(text) => phrase::read(span, text, kind, facts),
        Value::List(items) => {
            let numbers: Vec<i64> = items.iter().filter_map(|item| number(item.text()?)).collect();
            let listed = || items.iter().map(Node::words).collect::<Vec<_>>().join(", ");
            match (&numbers[..], items.len()) {
                _ if numbers.is_empty() || field(kind) == Field::None => {
                    for item in items {
                        // Here lists under "from" and "to" are coordinates, and not columns.
                        match item.entries().iter().any(|it| names_an_end(&it.0, facts)) {
                            true => read_object(item, None, kind, tiles, facts),
                            false => read_items(item, kind, tiles, facts),
                        }
                    }
                }
                (&[cell, value], 2) => facts.add(span, Fact::Item(kind, cell, Reach::Pair(value))),
                // ["ladder", 48, 66], or [7, "miss a turn"]
                (_, 2 | 3) if numbers.len() + 1 == items.len() => {
                    phrase::read(span, &listed(), kind, facts)
                }
                _ => facts.not_understood(span, &listed()),
            }
        }
        Value::Map(entries) if entries.iter().any(|entry| is_field(entry, facts)) => {
            read_object(node, None, kind, tiles, facts);
        }
        Value::Map(entries) => {
            for (key, value) in read_parallel_lists(entries, kind, facts) {
                read_keyed(key, value, kind, facts);
            }
        }
    }
}

fn names_an_end(key: &Node, facts: &Facts) -> bool {
    role(&key.words(), facts.words).is_some_and(|it| it.0.is_end())
}

fn is_field((key, value): &(Node, Node), facts: &Facts) -> bool {
    let role = role(&key.words(), facts.words);
    value.text().is_some() && role.is_some_and(|(role, kind)| role.is_end() || kind.is_none())
}

/// `17: 4`, `7: miss a turn`, or an item under a name of its own.
fn read_keyed(key: &Node, value: &Node, kind: Option<Kind>, facts: &mut Facts) {
    let (name, span) = (key.words(), key.span.start..value.span.end.max(key.span.end));
    let named = if let Key::Items(kind) = facts.words.key(&name) { Some(kind) } else { None };
    match (number(&name), &value.value) {
        (Some(cell), Value::Plain(text)) => match number(text) {
            Some(value) => facts.add(&span, Fact::Item(kind, cell, Reach::Pair(value))),
            None => phrase::read(&span, &format!("{name}, {text}"), kind, facts),
        },
        (Some(_), Value::Map(_)) => read_object(value, Some(&name), kind, true, facts),
        (Some(_), Value::List(_)) => {
            facts.not_understood(&span, &format!("{name}: {}", value.words()))
        }
        // Without a space after its colon, YAML takes all of `17:4` for a key.
        (None, Value::Plain(text)) if text.is_empty() && has_digits(&name) => {
            phrase::read(&span, &name, kind, facts)
        }
        _ if numbers_in(&facts.words.name(&name)) > 1 => {
            facts.not_understood(&span, &name);
        }
        _ => read_items(value, named.filter(|_| name.len() > 1).or(kind), false, facts),
    }
}

/// Reads an object as one row, with the fields of its `action` among its own.
fn read_object(node: &Node, id: Option<&str>, kind: Option<Kind>, tiles: bool, facts: &mut Facts) {
    let mut fields = Vec::new();
    for (key, value) in node.entries() {
        let is_type = role(&key.words(), facts.words).is_some_and(|it| it.0 == Role::Type);
        match value.entries() {
            inner @ [_, ..] if is_type => {
                fields.extend(inner.iter().map(|it| (it.0.words(), it.1.words())))
            }
            _ => fields.push((key.words(), value.words())),
        }
    }
    fields.extend(id.map(|id| ("id".into(), id.into())));
    let columns = Columns::of(fields.iter().map(|it| it.0.as_str()), facts.words);
    let row: Vec<&str> = fields.iter().map(|it| it.1.as_str()).collect();
    columns.read(&node.span, &row, kind, tiles, facts);
}
