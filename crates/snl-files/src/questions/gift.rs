//! Moodle's GIFT format.

use snl_core::Question;

use super::{Entry, MOST_ENTRIES, Unread, html, lines, question};
use crate::{Flaw, problem::quote, rows::Span};

/// Whether `text` has a mark that pasted lines would not have, as they might have `{1, 2}`.
pub(super) fn is_gift(text: &str) -> bool {
    let has_mark = |block: &str| {
        // A blank line among the answers leaves the braces open.
        let answers =
            split_at(block, "{").map(|it| split_at(it.1, "}").map_or(it.1, |it| it.0).trim());
        block.starts_with("::")
            || block.starts_with("$CATEGORY")
            || answers.is_some_and(|it| it.starts_with(['=', '~', '#']) || truth(it).is_some())
            || block.ends_with("{}") && !block.contains('\t')
    };
    blocks(text).iter().any(|(_, block)| has_mark(block))
}

pub(super) fn read(text: &str) -> Vec<Entry> {
    let blocks = blocks(text).into_iter().filter(|(_, block)| !block.is_empty());
    blocks
        .filter(|(_, block)| !block.starts_with("$CATEGORY"))
        .map(|(span, block)| (span, entry(&block)))
        .collect()
}

/// What lies between blank lines, without comments.
fn blocks(text: &str) -> Vec<(Span, String)> {
    let (mut blocks, mut end) = (Vec::<(Span, String)>::new(), 0);
    for (span, line) in lines(text) {
        let after_blank =
            text[std::mem::replace(&mut end, span.end)..span.start].matches('\n').count() > 1;
        let is_open =
            blocks.last().is_some_and(|it| !after_blank && !it.1.starts_with("$CATEGORY"));
        if !is_open {
            blocks.pop_if(|block| block.1.is_empty());
            if blocks.len() > 2 * MOST_ENTRIES {
                break;
            }
            blocks.push((span.clone(), String::new()));
        }
        match blocks.last_mut().filter(|_| !line.starts_with("//")) {
            Some(block) if block.1.is_empty() => *block = (span, line.into()),
            Some(block) => block.1.extend(["\n", line]),
            None => {}
        }
    }
    blocks
}

/// The places of those characters of `text` that no backslash escapes.
fn unescaped(text: &str) -> impl Iterator<Item = (usize, char)> {
    let mut escaped = false;
    text.char_indices().filter(move |&(_, c)| {
        let was = std::mem::replace(&mut escaped, false);
        escaped = !was && c == '\\';
        !was
    })
}

fn split_at<'a>(text: &'a str, mark: &str) -> Option<(&'a str, &'a str)> {
    let (at, _) = unescaped(text).find(|&(at, _)| text[at..].starts_with(mark))?;
    Some((&text[..at], &text[at + mark.len()..]))
}

/// What comes before the braces, between them and after them.
fn parts(block: &str) -> Option<(&str, &str, &str)> {
    let (before, rest) = split_at(block, "{")?;
    let (answers, after) = split_at(rest, "}")?;
    Some((before, answers, after))
}

fn without_feedback(answer: &str) -> &str {
    split_at(answer, "#").map_or(answer, |it| it.0).trim()
}

fn truth(answers: &str) -> Option<bool> {
    match without_feedback(answers).to_uppercase().as_str() {
        "T" | "TRUE" => Some(true),
        "F" | "FALSE" => Some(false),
        _ => None,
    }
}

/// The format that `text` names, as in `[html]`, and the rest.
fn format_of(text: &str) -> (Option<&str>, &str) {
    let named = text.trim().strip_prefix('[').and_then(|rest| rest.split_once(']'));
    let named = named.filter(|it| ["html", "moodle", "plain", "markdown"].contains(&it.0));
    named.map_or((None, text), |(format, rest)| (Some(format), rest))
}

/// `None` if it has a picture. `format` is the question's, which its answers share.
fn words(text: &str, format: Option<&str>) -> Option<String> {
    let (own, text) = format_of(text);
    let (mut plain, mut characters) = (String::new(), text.chars().peekable());
    while let Some(c) = characters.next() {
        let escaped = characters.next_if(|next| c == '\\' && "~=#{}:\\n".contains(*next));
        plain.push(escaped.map_or(c, |it| if it == 'n' { '\n' } else { it }));
    }
    // Moodle's own format allows HTML, though "a<b and b>c" is none.
    let has_tags =
        ["</", "<br", "<img", "&nbsp;", "&lt;", "&amp;"].iter().any(|it| plain.contains(it));
    match own.or(format) {
        Some("html") => html::text_of(&plain),
        None | Some("moodle") if has_tags => html::text_of(&plain),
        Some("markdown") if plain.contains("![") => None,
        _ => Some(plain.split_whitespace().collect::<Vec<_>>().join(" ")),
    }
}

/// One answer: whether it begins with `=`, its credit in percent, and its text.
struct Answer<'a> {
    equals: bool,
    credit: f64,
    text: &'a str,
}

fn answers_in(list: &str) -> Vec<Answer<'_>> {
    let marks = unescaped(list).filter(|(_, c)| matches!(c, '=' | '~')).map(|(at, _)| at);
    let mut bounds: Vec<usize> = [0].into_iter().chain(marks).chain([list.len()]).collect();
    bounds.dedup();
    let answer = |ends: &[usize]| {
        let whole = &list[ends[0]..ends[1]];
        let (equals, text) =
            (!whole.starts_with('~'), whole.strip_prefix(['=', '~']).unwrap_or(whole).trim());
        let weighted = text.strip_prefix('%').and_then(|it| it.split_once('%'));
        let weighted = weighted.and_then(|(credit, text)| Some((credit.parse().ok()?, text)));
        let (credit, text) = weighted.unwrap_or((if equals { 100.0 } else { 0.0 }, text));
        Answer { equals, credit, text: without_feedback(text) }
    };
    bounds.windows(2).map(answer).collect()
}

/// The one number that "1822", "1822:0" or "5..5" allows.
fn exact(answer: &str) -> Option<String> {
    let value = |text: &str| text.trim().parse::<f64>().ok();
    let (number, is_exact) = match (answer.split_once(':'), answer.split_once("..")) {
        (Some((number, margin)), _) => (number, value(margin)? == 0.0),
        (_, Some((low, high))) => (low, value(low) == value(high)),
        _ => (answer, true),
    };
    value(number).filter(|_| is_exact).map(|_| number.trim().into())
}

fn entry(block: &str) -> Result<Question, Unread> {
    let titled = block.strip_prefix("::").and_then(|rest| split_at(rest, "::"));
    let (title, body) = titled.unwrap_or(("", block));
    let (format, body) = format_of(body);
    let Some((before, list, after)) = parts(body) else {
        let question = quote(&words(body, format).unwrap_or_default());
        return Err(match split_at(body, "{").or(split_at(body, "}")) {
            Some(_) => Unread::Refused(Flaw::Braces { question }),
            None => Unread::LeftOut(Flaw::Description { question }),
        });
    };
    let list = split_at(list, "####").map_or(list, |it| it.0).trim();
    let after = if before.trim_end().ends_with('?') && after.trim() == "." { "" } else { after };
    let gap = if after.trim().is_empty() || list.is_empty() { "" } else { "_____" };
    let stem = Some(format!("{before}{gap}{after}")).filter(|it| !it.trim().is_empty());
    let stem = stem.unwrap_or_else(|| title.into());
    let text = words(&stem, format);
    let question_start = quote(text.as_deref().unwrap_or(&stem));
    let left_out = |flaw: fn(String) -> Flaw| Unread::LeftOut(flaw(question_start.clone()));
    let picture = || left_out(|question| Flaw::Picture { question });
    if split_at(after, "{").is_some() {
        return Err(Unread::Refused(Flaw::Braces { question: question_start }));
    }
    let text = text.ok_or_else(picture)?;
    if let Some(truth) = truth(list) {
        let [right, wrong] = if truth { ["True", "False"] } else { ["False", "True"] };
        return question(&text, vec![right.into()], vec![wrong.into()]);
    }
    let numbers = list.strip_prefix('#').map(str::trim);
    let answers = answers_in(numbers.unwrap_or(list));
    let is_choice = numbers.is_none() && answers.iter().any(|it| !it.equals);
    let (right, wrong): (Vec<_>, Vec<_>) = answers.iter().partition(|it| it.credit >= 100.0);
    let texts = |answers: &[&Answer]| -> Result<Vec<String>, Unread> {
        let format = if is_choice { format } else { Some("plain") };
        answers.iter().map(|it| words(it.text, format).ok_or_else(picture)).collect()
    };
    if !is_choice && answers.iter().any(|it| it.text.contains("->")) {
        Err(left_out(|question| Flaw::Matching { question }))
    } else if right.is_empty() && wrong.iter().filter(|it| it.credit > 0.0).count() > 1 {
        Err(left_out(|question| Flaw::SeveralAtOnce { question }))
    } else if right.iter().all(|it| it.text.is_empty()) && !list.is_empty() {
        Err(left_out(|question| Flaw::NoRightAnswer { question }))
    } else if numbers.is_some() {
        let exact: Option<_> = right.iter().map(|it| exact(it.text)).collect();
        question(&text, exact.ok_or_else(|| left_out(|question| Flaw::Range { question }))?, vec![])
    } else if is_choice {
        question(&text, texts(&right)?, texts(&wrong)?)
    } else if right.iter().any(|it| it.text.contains('*')) {
        Err(left_out(|question| Flaw::Wildcard { question }))
    } else {
        question(&text, texts(&right)?, vec![])
    }
}
