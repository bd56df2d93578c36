//! Moodle's Aiken format: a question, lettered choices, and `ANSWER:` with a letter.

use super::{Entry, MOST_ENTRIES, Unread, lines, question, without_number};
use crate::{Flaw, problem::quote};

pub(super) fn is_aiken(text: &str) -> bool {
    let has_choices =
        |letter| lines(text).any(|(_, line)| choice(line).is_some_and(|it| it.0 == letter));
    lines(text).any(|(_, line)| key(line).is_some())
        || has_choices('A')
            && has_choices('B')
            && lines(text).next().is_some_and(|it| choice(it.1).is_none())
}

/// The letter and text of "B. Whale" or "b) Whale".
fn choice(line: &str) -> Option<(char, &str)> {
    let letter = line.chars().next().filter(char::is_ascii_alphabetic)?;
    let text =
        line[1..].strip_prefix(['.', ')']).filter(|it| it.starts_with(char::is_whitespace))?;
    Some((letter.to_ascii_uppercase(), text))
}

fn key(line: &str) -> Option<&str> {
    let (word, key) = line.split_once(':')?;
    ["answer", "correct answer", "ans"]
        .iter()
        .any(|it| word.trim().eq_ignore_ascii_case(it))
        .then(|| key.trim())
}

pub(super) fn read(text: &str) -> Vec<Entry> {
    let (mut entries, mut lines) = (Vec::new(), lines(text).peekable());
    while let Some((span, first)) = lines.next().filter(|_| entries.len() < MOST_ENTRIES) {
        let mut stem = without_number(first).to_owned();
        let mut end = span.end;
        // A question may take several lines, but not across a blank one.
        while let Some((span, line)) = lines.next_if(|(span, line)| {
            text[end..span.start].matches('\n').count() < 2
                && key(line).is_none()
                && choice(line).is_none_or(|it| it.0 != 'A')
        }) {
            (stem, end) = (stem + "\n" + line, span.end);
        }
        let mut choices = Vec::new();
        while let Some(found) = lines.next_if(|(_, line)| choice(line).is_some()) {
            choices.extend(choice(found.1));
        }
        let Some((key_span, line)) = lines.next_if(|(_, line)| key(line).is_some()) else {
            entries
                .push((span, Err(Unread::LeftOut(Flaw::NoRightAnswer { question: quote(&stem) }))));
            continue;
        };
        let key = key(line).unwrap_or_default().to_owned();
        let letters: Vec<_> = key
            .to_uppercase()
            .split([',', ' ', '.', ')'])
            .filter(|it| !it.is_empty())
            .take(27)
            .map(String::from)
            .collect();
        let (right, wrong): (Vec<_>, Vec<_>) =
            choices.iter().partition(|it| letters.contains(&it.0.to_string()));
        let texts = |choices: Vec<&(char, &str)>| choices.iter().map(|it| it.1.into()).collect();
        entries.push(match right.len() {
            _ if choices.is_empty() && key.len() > 1
                || choices.is_empty() && key.parse::<u8>().is_ok() =>
            {
                (span, question(&stem, vec![key], vec![]))
            }
            count if count == letters.len() => (span, question(&stem, texts(right), texts(wrong))),
            _ => (
                key_span,
                Err(Unread::Refused(Flaw::NoSuchChoice {
                    question: quote(&stem),
                    key: quote(line),
                })),
            ),
        });
    }
    entries
}
