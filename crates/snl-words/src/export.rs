//! Messages as plain data, for a page that fills them in itself.

use std::collections::BTreeMap;

use fluent_syntax::ast::{self, Entry, Expression, InlineExpression, PatternElement, VariantKey};
use serde::Serialize;

use crate::Language;

/// The words of a message, or a part of them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Pattern {
    /// Words as they stand.
    Text(&'static str),
    /// Parts to join.
    Parts(Vec<Pattern>),
    /// A placeholder.
    Variable {
        /// The argument's name.
        var: &'static str,
    },
    /// A choice by an argument's value or its plural category.
    Select {
        /// The argument's name.
        select: &'static str,
        /// The words for each key.
        cases: BTreeMap<&'static str, Pattern>,
        /// The key to take when no other fits.
        default: &'static str,
    },
}

impl Language {
    /// The messages whose ids begin with one of `prefixes`. An attribute is `id.attribute`.
    pub fn export(self, prefixes: &[&str]) -> BTreeMap<String, Pattern> {
        let source = self.catalogue().source();
        let resource =
            fluent_syntax::parser::parse_runtime(source).unwrap_or_else(|(readable, _)| readable);
        let mut patterns =
            if self == Self::ENGLISH { BTreeMap::new() } else { Self::ENGLISH.export(prefixes) };
        for entry in &resource.body {
            if let Entry::Message(ast::Message { id, value, attributes, .. }) = entry
                && prefixes.iter().any(|prefix| id.name.starts_with(prefix))
            {
                patterns.extend(value.iter().map(|value| (id.name.into(), pattern(value))));
                for attribute in attributes {
                    let name = format!("{}.{}", id.name, attribute.id.name);
                    patterns.insert(name, pattern(&attribute.value));
                }
            }
        }
        patterns
    }
}

fn pattern(pattern: &ast::Pattern<&'static str>) -> Pattern {
    let mut parts: Vec<Pattern> = (pattern.elements.iter())
        .map(|element| match element {
            PatternElement::TextElement { value } => Pattern::Text(value),
            PatternElement::Placeable { expression } => placeable(expression),
        })
        .collect();
    if let [Pattern::Text(_)] = parts[..] { parts.remove(0) } else { Pattern::Parts(parts) }
}

fn placeable(expression: &Expression<&'static str>) -> Pattern {
    use InlineExpression::{StringLiteral, VariableReference};
    match expression {
        Expression::Inline(VariableReference { id }) => Pattern::Variable { var: id.name },
        Expression::Inline(StringLiteral { value }) => Pattern::Text(value),
        Expression::Select { selector: VariableReference { id }, variants } => {
            let key = |variant: &ast::Variant<&'static str>| match variant.key {
                VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key } => {
                    key
                }
            };
            Pattern::Select {
                select: id.name,
                cases: variants.iter().map(|it| (key(it), pattern(&it.value))).collect(),
                default: variants.iter().find(|it| it.default).map_or("", key),
            }
        }
        // The tests keep references and functions out of the catalogues.
        _ => Pattern::Text(""),
    }
}
