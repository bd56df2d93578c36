//! Spreadsheets and typed lists: titles, headings, headers, counts and jumps, a line at a time.

use super::collector::{Sink, Span};
use super::node::Node;
use super::phrase::{Phrase, might_be_jump};
use super::words::{self, Role, Thing};
use super::{keys, lists, problem::quote};

const SEPARATORS: [u8; 5] = *b"\t;,| ";
/// Titles and settings above a header take no more lines than this.
const HEADER_WITHIN: usize = 200;

pub(super) fn read(text: &str, sink: &mut Sink) {
    let mut reader =
        Reader { sink, heading: None, header: None, counts: Vec::new(), pairs: Vec::new() };
    let separator = text.lines().take(HEADER_WITHIN).find_map(|line| {
        let splits_a_header =
            |&separator: &u8| rows(line, separator).any(|(_, row)| is_header(&row));
        SEPARATORS.into_iter().find(splits_a_header)
    });
    // With no header to fit, each line is one field, for the phrase parser to split.
    for (span, fields) in rows(text, separator.unwrap_or(0)) {
        reader.row(span.clone(), &text[span], fields);
    }
    reader.settle_counts();
}

/// Each row's place and fields. A separator of 0 leaves lines whole.
fn rows(text: &str, separator: u8) -> impl Iterator<Item = (Span, Vec<String>)> {
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(separator).quoting(separator != 0);
    let (mut reader, mut record) = (builder.from_reader(text.as_bytes()), csv::StringRecord::new());
    std::iter::from_fn(move || {
        let start = reader.position().byte() as usize;
        reader.read_record(&mut record).ok().filter(|&read| read)?;
        let row = text.get(start..reader.position().byte() as usize)?;
        let span =
            start + row.len() - row.trim_start_matches('\n').len()..start + row.trim_end().len();
        let fields = record.iter().filter(|field| separator != b' ' || !field.is_empty());
        Some((span.start..span.end.max(span.start), fields.map(String::from).collect()))
    })
}

fn is_header(fields: &[String]) -> bool {
    let roles = fields.iter().filter_map(|field| words::role(field.trim_start_matches('#')));
    // "Snakes and Ladders" is a title, not two columns.
    let (ends, lists): (Vec<_>, Vec<_>) =
        roles.filter(|it| it.0 != Role::Kind).partition(|it| it.0 != Role::Cell);
    let unnamed_cells = lists.iter().filter(|it| it.1.is_none()).count();
    !ends.is_empty()
        && ends.len() + unnamed_cells >= 2
        && !fields.iter().any(|field| field.trim().starts_with(char::is_numeric))
        && !(fields[0].trim() == "#"
            && fields.len() > 3
            && ends.len() + lists.len() + 2 < fields.len())
}

struct Reader<'a, 'b> {
    sink: &'a mut Sink<'b>,
    /// What the last heading calls the lines below it.
    heading: Option<Thing>,
    header: Option<Vec<String>>,
    /// Each lone number, and how many bare pairs came before it.
    counts: Vec<(Span, i64, usize)>,
    /// Bare pairs wait until the counts around them are known.
    pairs: Vec<(Span, Option<Thing>, i64, i64)>,
}

impl Reader<'_, '_> {
    fn row(&mut self, span: Span, line: &str, fields: Vec<String>) {
        let cell = |field: &String| Node::plain(span.clone(), field);
        if is_header(&fields) {
            let names = fields.iter().map(|name| name.trim_start_matches('#').to_owned());
            self.header = Some(names.collect());
        } else if line.trim_start_matches([' ', '\t', '"']).starts_with(['#', '/'])
            && is_comment(line)
        {
        } else if line.contains('\n') && line.matches('"').count() % 2 == 1 {
            self.sink.refuse(span, "a quote is never closed", "close it, or remove it");
        } else if let [key, value, rest @ ..] = &fields[..]
            && words::key(key).is_some_and(|key| key != "players")
            && rest.iter().all(|field| field.trim().is_empty())
        {
            keys::read_key(&cell(key), &Node::plain(span.clone(), unguard(value)), self.sink);
        } else if let Some(header) = &self.header
            && fits(header, &fields)
        {
            let cells: Vec<Node> = fields
                .iter()
                .map(|field| Node::plain(span.clone(), without_comment(field)))
                .collect();
            if fields[header.len().min(fields.len())..]
                .iter()
                .any(|extra| words::number(extra).is_some())
            {
                return lists::refuse(span, line, self.sink);
            }
            lists::read_fields(
                span,
                header.iter().map(String::as_str).zip(&cells),
                self.heading,
                self.sink,
            );
        } else {
            self.line(span, line);
        }
    }

    fn line(&mut self, span: Span, whole: &str) {
        let padded = without_comment(whole).trim();
        let line = padded.trim_matches(|c: char| c.is_whitespace() || ",;|\"".contains(c));
        let is_rule = |c: char| !c.is_alphanumeric() && c != char::REPLACEMENT_CHARACTER;
        if line.chars().all(is_rule) || line.eq_ignore_ascii_case("sep=") {
            return;
        }
        let Some(phrase) = Phrase::parse(line) else { return self.other_words(span, line) };
        match (phrase.thing, phrase.cells()) {
            (Some(thing), Some([])) => self.heading = Some(thing),
            (None, Some([])) => self.heading = None,
            (thing, Some(&[count])) if thing.or(self.heading).is_none_or(Thing::is_jump) => {
                // "41," may be half a jump, and "snake 17" too.
                let plural = line
                    .to_lowercase()
                    .split(|c: char| !c.is_alphabetic())
                    .any(|it| it.ends_with('s'));
                if thing.is_none() && (line != padded || self.header.is_some())
                    || thing.is_some() && !plural
                {
                    return lists::refuse(span, whole, self.sink);
                }
                self.heading = thing.or(self.heading);
                self.counts.push((span, count, self.pairs.len()));
            }
            // Under a header that a line does not fit, the order of its ends is unknown.
            _ if self.header.as_deref().is_some_and(|header| !reads_in_order(header)) => {
                lists::refuse(span, whole, self.sink);
            }
            (thing, _) => match (thing.or(self.heading), phrase.pairs()) {
                (thing, Some(pairs)) if thing.is_none_or(Thing::is_jump) => {
                    self.pairs.extend(
                        pairs.into_iter().map(|(from, to)| (span.clone(), thing, from, to)),
                    );
                }
                _ if lists::add(&phrase, span.clone(), self.heading, self.sink) => {}
                _ => self.other_words(span, line),
            },
        }
    }

    /// A setting, a title or a note.
    fn other_words(&mut self, span: Span, line: &str) {
        let node = |text: &str| Node::plain(span.clone(), text.trim().trim_matches('"'));
        let keyed = line.split_once([':', '=']).filter(|(key, _)| !key.contains(char::is_numeric));
        let spaced = line
            .match_indices([',', ';', '\t', ' '])
            .take(4)
            .map(|(at, _)| (&line[..at], &line[at + 1..]));
        let sized = line.split_once(' ').map(|(number, unit)| (unit, number));
        let known = |(key, value): &(&str, &str)| {
            words::key(key).is_some()
                && (!value.trim().contains(' ') || words::key(key) == Some("players"))
                && (!matches!(words::key(key), Some("board" | "jumps"))
                    || !value.trim().contains(char::is_alphabetic))
        };
        if let Some((key, value)) = keyed
            .filter(|(key, _)| words::key(key).is_some_and(|it| it != "board"))
            .or_else(|| spaced.chain(sized).find(known))
            && !value.trim().is_empty()
        {
            return keys::read_key(&node(key), &node(value), self.sink);
        }

        let first_word = line.split(|c: char| !c.is_alphanumeric()).find(|word| !word.is_empty());
        let has_digits = line.contains(char::is_numeric);
        let is_heading = line.ends_with(':') || line.starts_with('[') || first_word == Some(line);
        let slip = first_word
            .and_then(words::close_to)
            .filter(|_| is_heading || has_digits || keyed.is_some());
        let things = words::things_in(line);
        if things.len() > 1 && !might_be_jump(line) || words::key(line) == Some("jumps") {
            self.heading = None;
        } else if might_be_jump(line)
            || line.ends_with(':') && words::key(line) != Some("players")
            || slip.is_some_and(|word| Some(word) != first_word.map(str::to_lowercase).as_deref())
            || !line.contains(char::is_alphabetic)
            || !self.pairs.is_empty() && (!things.is_empty() || line.starts_with(char::is_numeric))
        {
            return lists::refuse(span, line, self.sink);
        }
        let title = line.split([';', '\t', '|']).next().unwrap_or(line).trim_matches([' ', '"']);
        let printable =
            title.len() <= 100 && !title.contains(|c: char| c.is_control() || c == '\u{fffd}');
        let at_top = self.pairs.is_empty() && self.counts.is_empty() && self.header.is_none();
        if !(at_top && printable && keyed.is_none() && self.sink.title(title)) {
            let cause = format!("the line {} is ignored", quote(line));
            self.sink.warn(span, cause, "begin it with # to silence this warning");
        }
    }

    /// A lone number counts the jumps below it, or the names at the end, or at the top is the size.
    fn settle_counts(self) {
        let Self { sink, counts, mut pairs, .. } = self;
        let ends = counts.iter().skip(1).map(|count| count.2).chain([pairs.len()]);
        let highest = pairs.iter().map(|pair| pair.2.max(pair.3)).max().unwrap_or(0);
        let mut blocks = Vec::new();
        for (at, ((span, count, first), end)) in counts.iter().cloned().zip(ends).enumerate() {
            let listed = end - first;
            let names_follow = listed == 0 && at >= 2 && at + 1 == counts.len() && count <= 8;
            if counts[0].2 == 0 && (count == listed as i64 || names_follow) {
                blocks.extend((listed > 0).then_some(first..end));
                sink.note_something_said();
            } else if at == 0
                && first == 0
                && count >= highest.max(2)
                && pairs.iter().all(|it| it.1.is_none() || listed == 0)
            {
                sink.warn(
                    span.clone(),
                    format!("the lone {count} is read as the size"),
                    "write \"cells:\" before it to be sure",
                );
                sink.set(span, "cells", count, |it| &mut it.draft.cells);
            } else {
                let cause =
                    format!("{count} stands alone, but the jumps listed below it number {listed}");
                sink.refuse(
                    span,
                    cause,
                    "mend the count, or if it is half a jump add the other end",
                );
            }
        }
        // Two counted lists are the snakes and the ladders, so the check will notice a stray.
        if let [first, second] = &blocks[..] {
            let leading = Thing::of_jump(pairs[first.start].2, pairs[first.start].3);
            let other = if leading == Thing::Snake { Thing::Ladder } else { Thing::Snake };
            for (block, thing) in [(first, leading), (second, other)] {
                pairs[block.clone()].iter_mut().for_each(|pair| pair.1 = pair.1.or(Some(thing)));
            }
        }
        pairs.into_iter().for_each(|(span, thing, from, to)| sink.jump(span, thing, from, to));
    }
}

/// Whether a row has a number under one of the header's ends, and more than that one field.
fn fits(header: &[String], fields: &[String]) -> bool {
    let is_end = |name: &String| words::role(name).is_some_and(|(role, ..)| role != Role::Kind);
    fields.len() > 1
        && header
            .iter()
            .zip(fields)
            .any(|(name, field)| is_end(name) && words::number(without_comment(field)).is_some())
}

fn reads_in_order(header: &[String]) -> bool {
    let roles = header.iter().filter_map(|name| words::role(name)).map(|(role, ..)| role);
    roles.filter(|&role| role != Role::Kind).eq([Role::From, Role::To])
}

fn is_comment(line: &str) -> bool {
    without_comment(line.trim_start_matches([' ', '\t', '"'])).is_empty()
}

/// "Snake #1: 17 to 4" has no comment, and neither has a spreadsheet's "#REF!".
fn without_comment(line: &str) -> &str {
    let begins = |&(at, _): &(usize, char)| match line[at..].strip_prefix('#') {
        Some(rest)
            if ["REF!", "N/A", "VALUE!", "NAME?", "DIV/0!", "NUM!"]
                .iter()
                .any(|it| rest.starts_with(it)) =>
        {
            false
        }
        Some(rest) => at == 0 || !rest.starts_with(char::is_numeric),
        None => line[at..].starts_with("//"),
    };
    &line[..line.char_indices().find(begins).map_or(line.len(), |(at, _)| at)]
}

/// Takes off the mark that keeps a spreadsheet from running a name as a formula.
fn unguard(field: &str) -> &str {
    field.strip_prefix('\'').filter(|rest| rest.starts_with(super::write::GUARDED)).unwrap_or(field)
}
