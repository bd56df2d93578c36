//! One typed line, such as "Snake 17 -> 4" or "ladders: 3-22, 41-79".

use super::words::{self, Thing};

/// A line that was understood in full.
#[derive(Debug)]
pub(super) struct Phrase {
    /// What the line calls its numbers.
    pub thing: Option<Thing>,
    numbers: Vec<i64>,
    /// The marks before each number and after the last, without spaces. Any arrow is `>`.
    gaps: Vec<String>,
    /// After "17 down", a number with no "to" may be a distance.
    needs_to: bool,
}

const FILLERS: [&str; 24] = [
    "from",
    "a",
    "the",
    "at",
    "on",
    "cell",
    "square",
    "goes",
    "takes",
    "you",
    "leads",
    "go",
    "of",
    "and",
    "jump",
    "jumps",
    "there",
    "is",
    "are",
    "climb",
    "climbs",
    "list",
    "positions",
    "number",
];

/// A number after one of these is no cell.
const LABELS: [&str; 10] =
    ["year", "term", "week", "day", "class", "grade", "room", "group", "lesson", "level"];

impl Phrase {
    /// `None` if any word or number in `line` is not understood.
    pub fn parse(line: &str) -> Option<Self> {
        let mut phrase =
            Self { thing: None, numbers: Vec::new(), gaps: vec![String::new()], needs_to: false };
        let line: String = line.chars().map(words::narrow).collect();
        let mut rest = line.trim();
        while let Some(first) = rest.chars().next() {
            let run = |part: fn(char) -> bool| rest.find(|c| !part(c)).unwrap_or(rest.len());
            let length = match first {
                '0'..='9' => number_length(rest),
                _ if first.is_alphabetic() => run(char::is_alphabetic),
                _ => first.len_utf8(),
            };
            let (token, after) = rest.split_at(length);
            let spaced_before = line.trim()[..line.trim().len() - rest.len()].ends_with(' ');
            // "17 -4" may mean four cells down.
            if first == '-' && spaced_before && after.starts_with(|c: char| c.is_ascii_digit()) {
                return None;
            }
            phrase.take(token, first)?;
            rest = after;
        }
        Some(phrase)
    }

    fn take(&mut self, token: &str, first: char) -> Option<()> {
        let gap = self.gaps.last_mut()?;
        match first {
            '0'..='9' if std::mem::take(&mut self.needs_to) && !gap.contains('>') => return None,
            '0'..='9' => {
                let signed = gap.ends_with('-') && self.numbers.is_empty() && !gap.ends_with("*-");
                self.numbers.push(words::number(token).filter(|_| !signed)?);
                self.gaps.push(String::new());
            }
            // Set off by a space, a leading dash is a bullet and no sign.
            ' ' | '\t' if gap.ends_with('-') && self.numbers.is_empty() => *gap = "*".into(),
            '"' | '\'' | '“' | '”' | '‘' | '’' | '\u{200b}' | '\u{feff}' => {}
            _ if first.is_whitespace() => {}
            '–' | '—' | '−' | '‐' | '‑' => gap.push('-'),
            '→' | '⇒' | '➔' | '➜' | '⟶' => gap.push('>'),
            _ if !first.is_alphabetic() => gap.push(first),
            _ => match token.to_lowercase().as_str() {
                "to" => gap.push('>'),
                way @ ("up" | "down") => {
                    self.needs_to = self.numbers.len() % 2 == 1;
                    self.call_it(if way == "up" { Thing::Ladder } else { Thing::Snake })?;
                }
                word if FILLERS.contains(&word) => {}
                word => {
                    // What stands between a list's number and its label is no part of the jump.
                    *gap = if self.numbers.is_empty() { String::new() } else { gap.clone() };
                    self.call_it(Thing::named(word)?)?;
                }
            },
        }
        Some(())
    }

    fn call_it(&mut self, thing: Thing) -> Option<()> {
        (*self.thing.get_or_insert(thing) == thing).then_some(())
    }

    /// The numbers, if they are a plain list.
    pub fn cells(&self) -> Option<&[i64]> {
        let between = self.gaps.get(1..self.numbers.len()).unwrap_or_default();
        let listed = between.iter().all(|gap| gap.chars().all(|c| ",;|".contains(c)));
        (listed && self.has_plain_ends()).then_some(&self.numbers)
    }

    /// The numbers as jumps, if there is just one way to pair them.
    pub fn pairs(&self) -> Option<Vec<(i64, i64)>> {
        let counted = self.numbers.len() == 3
            && matches!(self.gaps[1].as_str(), "." | ")" | ".)" | ":")
            && self.gaps[2] != ":";
        let (numbers, gaps) = (&self.numbers[counted.into()..], &self.gaps[counted.into()..]);
        let (pairs, []) = numbers.as_chunks() else { return None };
        let link = gaps.get(1)?;
        let is_arrow = |gap: &str| !gap.is_empty() && gap.chars().all(|c| "-=>:".contains(c));
        let is_separator = |gap: &str| gap.chars().all(|c| ",;|".contains(c));
        let arrow_column = link.trim_matches([',', ';', '|']).ends_with('>');
        let inner = gaps[1..numbers.len()].iter().enumerate();
        let regular = inner.into_iter().all(|(at, gap)| match at % 2 {
            0 => gap == link,
            _ => gap != link && gap.chars().all(|c| ",;|()[]{}".contains(c)),
        });
        // "3,0;22,0" is one jump written with decimal commas, or two that end on 0.
        let decimals = link == "," && pairs.len() > 1 && pairs.iter().all(|pair| pair[1] == 0);
        let linked = is_arrow(link) || is_separator(link) || arrow_column && !link.contains('<');
        (linked && regular && !decimals && self.has_plain_ends())
            .then(|| pairs.iter().map(|&[from, to]| (from, to)).collect())
    }

    fn has_plain_ends(&self) -> bool {
        [self.gaps.first(), self.gaps.last()]
            .into_iter()
            .flatten()
            .all(|gap| gap.chars().all(|c| ",;|()[]{}:=.*•#-".contains(c)))
    }
}

/// The length of the number that `text` begins with, a spreadsheet's exponent included.
fn number_length(text: &str) -> usize {
    let digits =
        |text: &str| text.find(|c: char| !c.is_ascii_digit() && c != '.').unwrap_or(text.len());
    let mantissa = text[..digits(text)].trim_end_matches('.').len();
    let exponent = ["E+", "e+"].iter().find_map(|mark| text[mantissa..].strip_prefix(mark));
    mantissa + exponent.map_or(0, |exponent| 2 + digits(exponent))
}

/// Whether words that were not understood could still hold a jump, and so cannot be passed over.
pub(super) fn might_be_jump(text: &str) -> bool {
    let text = text.to_lowercase();
    let words: Vec<&str> = text.split_whitespace().collect();
    let is_year =
        |part: &str| part.len() == 4 && (part.starts_with("19") || part.starts_with("20"));
    let is_date = |word: &str| {
        word.split(|c: char| !c.is_ascii_digit()).any(is_year)
            && !word.contains([';', '>'])
            && !word.trim_end_matches(',').contains(',')
            || word.matches(':').count() == 1 && word.len() == 5 && text.contains("20")
    };
    let about_people =
        words.iter().any(|word| ["player", "age"].iter().any(|it| word.starts_with(it)));
    let is_labelled = |at: usize| at > 0 && LABELS.contains(&words[at - 1]);
    let kept = (0..words.len())
        .filter(|&at| !is_date(words[at]) && !is_labelled(at) && !words[at].contains("://"));
    let kept: Vec<&str> = kept.map(|at| words[at]).collect();
    let kept = kept.join(" ");

    let mut parts = kept.split(|c: char| !c.is_alphanumeric()).filter(|part| !part.is_empty());
    let is_number = |part: &str| part.chars().all(char::is_numeric);
    let begins_with_number = parts.clone().next().is_some_and(is_number);
    let with_digits = parts.clone().filter(|part| part.chars().any(char::is_numeric)).count();
    let numbers = parts.clone().filter(|part| is_number(part)).count();
    let one_thing = words::things_in(&text).len() == 1;
    let names_ends = parts.any(|part| matches!(part, "from" | "to"));
    // "n/a,22" and "? -> 22" are jumps with one end missing.
    let fields =
        || kept.split([',', ';', '\t', '|', '>', '→']).map(|it| it.trim().trim_matches('"'));
    let has_bare_number = fields().count() > 1 && fields().any(|it| words::number(it).is_some());
    has_bare_number
        || numbers >= 2 && (one_thing || !about_people)
        || begins_with_number && with_digits >= 2 && !(numbers == 2 && kept.ends_with(" players"))
        || one_thing && (with_digits > 0 || names_ends)
}

/// "Snake # 1: 17 to 4" has no comment, and neither has a spreadsheet's "#REF!".
pub(super) fn without_comment(line: &str) -> &str {
    const ERRORS: [&str; 6] = ["REF!", "N/A", "VALUE!", "NAME?", "DIV/0!", "NUM!"];
    let labelled = line.find('#').filter(|&at| Thing::named(&line[..at]).is_some());
    let begins = |&(at, _): &(usize, char)| match line[at..].strip_prefix('#') {
        Some(rest) if ERRORS.iter().any(|error| rest.starts_with(error)) => false,
        Some(rest) if labelled == Some(at) => !rest.trim_start().starts_with(char::is_numeric),
        Some(rest) => at == 0 || !rest.starts_with(char::is_numeric),
        None => line[at..].starts_with("//"),
    };
    &line[..line.char_indices().find(begins).map_or(line.len(), |(at, _)| at)]
}
