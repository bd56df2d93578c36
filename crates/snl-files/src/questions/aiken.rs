//! Moodle's Aiken format: a question, lettered choices, and `ANSWER:` with a letter.

use super::{Entry, MOST_ENTRIES, Unread, lines, question, without_number};
use crate::{Flaw, problem::quote};

pub(super) fn is_aiken(text: &str) -> bool {
    let has_choices =
        |letter| lines(text).any(|(_, line)| choice(line).is_some_and(|it| it.0 == letter));
    let is_q_and_a = is_q_and_a(text);
    lines(text).any(|(_, line)| key(line, is_q_and_a).is_some())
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

/// Whether questions begin with "Q:", so that "A:" gives an answer.
fn is_q_and_a(text: &str) -> bool {
    lines(text).any(|(_, line)| without_number(line).starts_with("Q:"))
}

/// What follows one of `names` and a colon.
fn after<'a>(line: &'a str, names: &[&str]) -> Option<&'a str> {
    let (name, rest) = line.split_once(':')?;
    names.iter().any(|it| name.trim().eq_ignore_ascii_case(it)).then(|| rest.trim())
}

fn key(line: &str, is_q_and_a: bool) -> Option<&str> {
    after(line, &["answer", "correct answer", "ans"])
        .or(after(line, &["a"]).filter(|_| is_q_and_a))
        .or(line.strip_prefix("ANSWER ").filter(|letter| letter.len() == 1))
}

pub(super) fn read(text: &str) -> Vec<Entry> {
    let is_q_and_a = is_q_and_a(text);
    let key = |line| key(line, is_q_and_a);
    let lines = lines(text).filter(|it| after(it.1, &["explanation", "feedback"]).is_none());
    let (mut entries, mut lines) = (Vec::new(), lines.peekable());
    while let Some((span, first)) = lines.next().filter(|_| entries.len() < MOST_ENTRIES) {
        let first = without_number(first);
        let mut stem = after(first, &["q"]).unwrap_or(first).to_owned();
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
        let key = key(line).unwrap_or_default();
        // "ANSWER: B. Whale" repeats the choice.
        let repeats = choice(key).is_some_and(|it| choices.contains(&it));
        let is_letter =
            key.trim_end_matches(['.', ')']).len() == 1 && key.starts_with(char::is_alphabetic);
        let letters: Vec<_> = (if repeats { &key[..1] } else { key })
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
            _ if choices.is_empty() && !is_letter => {
                (span, question(&stem, vec![key.into()], vec![]))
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
