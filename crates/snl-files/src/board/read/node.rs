//! TOML, JSON and YAML as one tree that knows where each part stands.

use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_saphyr::{DuplicateKeyPolicy, Location, Spanned, UserMessageFormatter};
use toml::de::{DeTable, DeValue};

use crate::board::MAX_DEPTH;
use crate::{Flaw, MAX_BYTES, printable::excerpt, rows::Span};

#[derive(Clone, Debug)]
pub(super) struct Node {
    pub span: Span,
    pub value: Value,
}

#[derive(Clone, Debug)]
pub(super) enum Value {
    /// Any plain value as text, since people quote numbers at will. Null is empty.
    Plain(String),
    List(Vec<Node>),
    /// In the file's order, with repeated keys kept.
    Map(Vec<(Node, Node)>),
}

/// A tree, or the place and cause of a syntax error.
pub(super) type Parsed = Result<Node, (Span, Flaw)>;

impl Node {
    pub fn plain(span: Span, text: &str) -> Self {
        Self { span, value: Value::Plain(text.into()) }
    }

    pub fn text(&self) -> Option<&str> {
        if let Value::Plain(text) = &self.value { Some(text) } else { None }
    }

    /// A list's items. Anything else is a list of one.
    pub fn items(&self) -> &[Node] {
        if let Value::List(items) = &self.value { items } else { std::slice::from_ref(self) }
    }

    /// A map's entries; none for anything else.
    pub fn entries(&self) -> &[(Node, Node)] {
        if let Value::Map(entries) = &self.value { entries } else { &[] }
    }

    /// All the text in it, keys included.
    pub fn words(&self) -> String {
        let parts: Vec<String> = match &self.value {
            Value::Plain(text) => return text.clone(),
            Value::List(items) => items.iter().map(Node::words).collect(),
            Value::Map(entries) => {
                entries.iter().flat_map(|it| [it.0.words(), it.1.words()]).collect()
            }
        };
        parts.join(" ")
    }
}

pub(super) fn toml(text: &str) -> Parsed {
    let table = DeTable::parse(text)
        .map_err(|error| (error.span().unwrap_or_default(), invalid("TOML", error.message())))?;
    from_toml(0..0, DeValue::Table(table.into_inner()), 0)
}

fn from_toml(span: Span, value: DeValue, depth: usize) -> Parsed {
    if depth > MAX_DEPTH {
        return Err((span, Flaw::TooDeep { most: MAX_DEPTH }));
    }
    let child = |node: toml::Spanned<DeValue>| from_toml(node.span(), node.into_inner(), depth + 1);
    let value = match value {
        DeValue::String(text) => Value::Plain(text.into()),
        DeValue::Integer(number) => Value::Plain(number.to_string()),
        DeValue::Float(number) => Value::Plain(number.to_string()),
        DeValue::Boolean(truth) => Value::Plain(truth.to_string()),
        DeValue::Datetime(date) => Value::Plain(date.to_string()),
        DeValue::Array(items) => {
            Value::List(items.into_iter().map(child).collect::<Result<_, _>>()?)
        }
        DeValue::Table(table) => {
            let mut entries = Vec::new();
            for (key, value) in table {
                entries.push((Node::plain(key.span(), key.get_ref()), child(value)?));
            }
            entries.sort_by_key(|(key, _)| key.span.start);
            Value::Map(entries)
        }
    };
    Ok(Node { span, value })
}

/// JSON too, of which YAML is a superset: this parser tells where each value stands.
pub(super) fn yaml(text: &str) -> Parsed {
    let options = serde_saphyr::options! {
        budget: serde_saphyr::budget! {
            max_depth: MAX_DEPTH,
            max_nodes: MAX_BYTES / 16,
            max_total_scalar_bytes: MAX_BYTES,
        },
        duplicate_keys: DuplicateKeyPolicy::Error,
        strict_booleans: true,
        with_snippet: false,
    };
    // A line of `//` comment becomes one of YAML's, with every offset kept.
    let as_yaml =
        |line: &str| line.replacen("//", "# ", line.trim_start().starts_with("//").into());
    let text: String = text.split_inclusive('\n').map(as_yaml).collect();
    serde_saphyr::from_str_with_options(&text, options).map_err(|error| {
        let cause = error.render_with_formatter(&UserMessageFormatter);
        (error.location().map_or(0..0, span_of), invalid("JSON/YAML", &cause))
    })
}

fn invalid(format: &str, cause: &str) -> Flaw {
    Flaw::Syntax { format: format.into(), cause: excerpt(cause, 200) }
}

fn span_of(location: Location) -> Span {
    let start = location.span().byte_offset().unwrap_or(0) as usize;
    start..start + location.span().byte_len().unwrap_or(0).max(1) as usize
}

impl<'de> Deserialize<'de> for Node {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let spanned = Spanned::<Value>::deserialize(deserializer)?;
        Ok(Self { span: span_of(spanned.referenced), value: spanned.value })
    }
}

impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(AnyValue)
    }
}

struct AnyValue;

macro_rules! visit_plain {
    ($($method:ident: $type:ty),*) => {$(
        fn $method<E>(self, value: $type) -> Result<Value, E> {
            Ok(Value::Plain(value.to_string()))
        }
    )*};
}

impl<'de> Visitor<'de> for AnyValue {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a number, a word, a list or a map")
    }

    visit_plain!(visit_bool: bool, visit_i64: i64, visit_u64: u64, visit_f64: f64, visit_str: &str);

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Plain(String::new()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Value, A::Error> {
        let items = std::iter::from_fn(|| items.next_element().transpose());
        items.collect::<Result<_, _>>().map(Value::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Value, A::Error> {
        let entries = std::iter::from_fn(|| entries.next_entry().transpose());
        entries.collect::<Result<_, _>>().map(Value::Map)
    }
}
