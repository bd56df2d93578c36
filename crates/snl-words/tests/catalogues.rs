//! Every catalogue has just the messages that the source uses, with the right placeholders.

use std::collections::{BTreeMap, BTreeSet};
use std::{fs, path::Path};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use snl_words::{Argument, Language, List, Message, message};

/// Ids that the source builds from a name. The engine's tests see that each name has its message.
const BUILT: [&str; 5] = ["board-", "cell-", "colour-", "option-", "power-up-"];
/// Read by the build script.
const HEADINGS: [&str; 2] = ["language-name", "language-direction"];
const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

type Names = BTreeSet<String>;

#[derive(Debug, Default)]
struct Placeholders {
    shown: Names,
    /// `variable=key` for each case that is not a number or a plural.
    cases: Names,
    /// Those that it uses in any way, or that its comments offer.
    offered: Names,
    used: Names,
}

fn note(pattern: &Pattern<&str>, found: &mut Placeholders) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        match expression {
            Expression::Inline(InlineExpression::VariableReference { id }) => {
                found.shown.insert(id.name.into());
                found.used.insert(id.name.into());
            }
            Expression::Inline(InlineExpression::StringLiteral { value }) => {
                assert!(!value.contains('\\'), "the page reads no escapes: {value}");
            }
            Expression::Select {
                selector: InlineExpression::VariableReference { id },
                variants,
            } => {
                found.used.insert(id.name.into());
                for variant in variants {
                    if let VariantKey::Identifier { name } = variant.key
                        && !PLURALS.contains(&name)
                    {
                        found.cases.insert(format!("{}={name}", id.name));
                    }
                    note(&variant.value, found);
                }
            }
            other => panic!("the page reads only variables, text and choices: {other:?}"),
        }
    }
}

/// By id, or `id.attribute`.
fn catalogue(language: Language) -> BTreeMap<String, Placeholders> {
    let source = fs::read_to_string(format!("languages/{}.ftl", language.code())).unwrap();
    let resource = fluent_syntax::parser::parse(source.as_str()).unwrap_or_else(|(_, errors)| {
        panic!(
            "{language:?}, line {}: {}",
            source[..errors[0].pos.start].lines().count(),
            errors[0]
        )
    });
    let (mut messages, mut section) = (BTreeMap::new(), String::new());
    for entry in resource.body {
        let message = match entry {
            Entry::Message(message) => message,
            Entry::GroupComment(comment) => {
                section = comment.content.join(" ");
                continue;
            }
            _ => continue,
        };
        let comments =
            section.clone() + &message.comment.map(|it| it.content.join(" ")).unwrap_or_default();
        let offered = comments
            .split('$')
            .skip(1)
            .flat_map(|it| it.split(|c: char| !c.is_alphanumeric()).next());
        let attributes =
            message.attributes.iter().map(|it| (format!(".{}", it.id.name), &it.value));
        for (suffix, pattern) in
            message.value.iter().map(|it| (String::new(), it)).chain(attributes)
        {
            let mut found = Placeholders::default();
            note(pattern, &mut found);
            found.offered = offered.clone().map(String::from).chain(found.used.clone()).collect();
            let id = format!("{}{suffix}", message.id.name);
            assert!(messages.insert(id.clone(), found).is_none(), "{language:?} has {id} twice");
        }
    }
    messages
}

/// Every quoted word with a hyphen or not, in the source of every crate, and whether it follows a
/// call that says it.
fn quoted(folder: &Path, found: &mut BTreeMap<String, bool>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() && !["tests", "benches", "examples"].iter().any(|it| path.ends_with(it)) {
            quoted(&path, found);
        } else if path.extension().is_some_and(|ending| ending == "rs" || ending == "js") {
            let source = fs::read_to_string(path).unwrap();
            let pieces: Vec<&str> = source.split('"').collect();
            for pair in pieces.windows(2) {
                let is_said = ["message!(", "say(", "Message::new("]
                    .iter()
                    .any(|it| pair[0].trim_end().ends_with(it));
                *found.entry(pair[1].into()).or_default() |= is_said;
            }
        }
    }
}

#[test]
fn english_has_the_messages_that_the_source_uses_and_no_others() {
    let (english, mut used) = (catalogue(Language::ENGLISH), BTreeMap::new());
    quoted(Path::new(".."), &mut used);
    let ids: BTreeSet<&str> = english.keys().flat_map(|id| id.split('.').next()).collect();
    let is_used = |id: &str| {
        used.contains_key(id) || HEADINGS.contains(&id) || BUILT.iter().any(|it| id.starts_with(it))
    };
    assert_eq!(Vec::from_iter(ids.iter().filter(|id| !is_used(id))), [""; 0].each_ref(), "unused");

    // An id that is chosen first and said later is known by its family.
    let families: BTreeSet<_> = ids.iter().flat_map(|id| Some(id.split_once('-')?.0)).collect();
    let is_id = |word: &str, is_said: bool| {
        let family = word.split_once('-').map_or("", |it| it.0);
        let is_spelt_so =
            word.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-');
        is_said
            || is_spelt_so
                && word.matches('-').count() > 1
                && !word.ends_with('-')
                && families.contains(family)
    };
    let missing = used.iter().filter(|(word, is_said)| is_id(word, **is_said));
    let missing = missing
        .map(|it| it.0)
        .filter(|id| !english.contains_key(*id) && !ids.contains(id.as_str()));
    assert_eq!(Vec::from_iter(missing), [""; 0].each_ref().map(|it| *it), "missing");
}

#[test]
fn each_language_has_every_message_with_its_placeholders() {
    let (english, mut wrong) = (catalogue(Language::ENGLISH), Vec::new());
    for language in Language::all() {
        let translated = catalogue(language);
        let unknown = translated.keys().filter(|id| !english.contains_key(*id));
        wrong.extend(unknown.map(|id| format!("{language:?} has {id}, which English lacks")));
        for (id, wanted) in &english {
            let Some(found) = translated.get(id) else {
                wrong.push(format!("{language:?} lacks {id}"));
                continue;
            };
            let lacking =
                wanted.shown.difference(&found.shown).chain(wanted.cases.difference(&found.cases));
            wrong.extend(lacking.map(|name| format!("{language:?}: {id} lacks ${name}")));
            let unknown = found.used.difference(&wanted.offered);
            wrong.extend(unknown.map(|name| format!("{language:?}: {id} has no ${name}")));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn english_has_no_isolation_marks_and_keeps_every_digit() {
    let list = List::and([Argument::from(i64::MAX), "آية".into(), Argument::decimal(2.5, 2)]);
    assert_eq!(Message::verbatim(list).to_string(), "9223372036854775807, آية and 2.50");
    assert_eq!(
        message!("player-number", number = 1e15 + 1.0).to_string(),
        "Player 1000000000000001"
    );
}

#[test]
fn a_locale_finds_its_language() {
    for locale in ["en", "EN", "en-GB", "en_IN.UTF-8", "en@euro"] {
        assert_eq!(Language::find(locale), Some(Language::ENGLISH), "{locale}");
    }
    assert_eq!([Language::find(""), Language::find("C"), Language::find("eng")], [None; 3]);
}
