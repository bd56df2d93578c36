//! Spreadsheets and typed lists, a line at a time: what kind of line is each?

use super::collector::{Sink, Span};
use super::counts::{Counted, Jump};
use super::phrase::{Phrase, might_be_jump, without_comment};
use super::table::{self, Header, Row};
use super::words::{self, Thing};
use super::{keys, lists, node::Node, problem::quote};

pub(super) fn read(text: &str, sink: &mut Sink) {
    let mut reader =
        Reader { sink, heading: None, header: None, words_above: None, typed: Counted::default() };
    table::rows(text).for_each(|row| reader.row(&row, &text[row.span.clone()]));
    reader.typed.settle(reader.sink);
}

struct Reader<'a, 'b> {
    sink: &'a mut Sink<'b>,
    /// What the last heading calls the lines below it.
    heading: Option<Thing>,
    header: Option<Header>,
    /// The line before, if it has no digits.
    words_above: Option<(Span, String)>,
    typed: Counted,
}

impl Reader<'_, '_> {
    fn row(&mut self, row: &Row, line: &str) {
        let span = row.span.clone();
        let fitted = self.header.as_ref().filter(|header| header.fits(row));
        let swallowed = line.split_once('\n').is_some_and(|(_, later_lines)| {
            line.matches('"').count() % 2 == 1
                || fitted.is_none() && later_lines.contains(char::is_numeric)
        });
        if swallowed {
            self.sink.refuse(span, "a quote runs on over later lines", "close it, or remove it");
        } else if let Some(header) = Header::of(row) {
            self.header = Some(header);
        } else if is_numbered_with_hash(line) {
            let fix = "remove the # or, if the line is a comment, put a space after it";
            self.sink.refuse(span, format!("{} may be a comment", quote(line)), fix);
        } else if without_comment(line.trim_start_matches([' ', '\t', '"'])).is_empty() {
            // "# Snakes" ends the list above it, though alone it may be a mere title.
            let remark = line.trim_matches(|c: char| !c.is_alphanumeric());
            let heading = Thing::named(remark).filter(|_| remark.len() > 1);
            self.heading = self.heading.and(heading.or(self.heading));
        } else if self.is_at_top() && names_the_game(line) {
            self.title_or_note(span, line.trim_matches([' ', ',', ';', '"']));
        } else if let [key, value, rest @ ..] = &row.fields[..]
            && words::key(key).is_some()
            && rest.iter().all(|field| field.trim().is_empty())
        {
            self.setting(span, key, crate::csv::unguarded(value));
        } else if let Some(header) = fitted {
            header.read(row, self.heading, self.sink);
        } else {
            self.typed_line(span, line);
        }
    }

    fn setting(&mut self, span: Span, key: &str, value: &str) {
        keys::read_key(&Node::plain(span.clone(), key), &Node::plain(span, value), self.sink);
    }

    fn typed_line(&mut self, span: Span, whole: &str) {
        let padded = without_comment(whole).trim();
        let line = padded.trim_matches(|c: char| c.is_whitespace() || ",;|\"".contains(c));
        if !line.contains(char::is_alphanumeric) || line.eq_ignore_ascii_case("sep=") {
            return;
        }
        let words = (!line.contains(char::is_numeric)).then(|| (span.clone(), line.to_owned()));
        if let Some((span, above)) = std::mem::replace(&mut self.words_above, words)
            && self.words_above.is_none()
            && table::heads(&above, line)
        {
            let cause = format!("the columns {} are not understood", quote(&above));
            self.sink.refuse(
                span,
                cause,
                "call them from and to or, if this is a title, begin it with #",
            );
        }
        let Some(phrase) = Phrase::parse(line) else { return self.other_words(span, line) };
        if padded.starts_with(';') && !line.contains(';') && line.contains(char::is_numeric) {
            let fix = "remove the semicolon or, if the line is a comment, begin it with #";
            return self.sink.refuse(span, format!("{} may be a comment", quote(padded)), fix);
        }
        let thing = phrase.thing.or(self.heading);
        let about_jumps = thing.is_none_or(Thing::is_jump);
        match phrase.cells() {
            Some([]) => {
                self.heading = phrase.thing;
                self.typed.heading();
            }
            Some(&[count]) if about_jumps => {
                // "Snakes: 2" is a count, but "snake 17" and "41," are halves of jumps.
                let plural =
                    line.split(|c: char| !c.is_alphabetic()).any(|it| it.ends_with(['s', 'S']));
                let bare = line == padded && self.header.is_none();
                if !if phrase.thing.is_some() { plural } else { bare } {
                    return lists::refuse(span, whole, self.sink);
                }
                self.heading = thing;
                phrase.thing.inspect(|_| self.typed.heading());
                self.typed.count(span, count);
            }
            // Under a header that a line does not fit, the order of its ends is unknown.
            _ if self.header.as_ref().is_some_and(|header| !header.reads_in_order) => {
                lists::refuse(span, whole, self.sink);
            }
            _ if about_jumps && let Some(pairs) = phrase.pairs() => {
                let jump = |(from, to)| Jump { span: span.clone(), thing, from, to };
                pairs.into_iter().for_each(|pair| self.typed.jump(jump(pair)));
            }
            _ if lists::add(&phrase, span.clone(), self.heading, self.sink) => {}
            _ => self.other_words(span, line),
        }
    }

    /// A setting, a title or a note.
    fn other_words(&mut self, span: Span, line: &str) {
        if let Some((key, value)) = as_setting(line) {
            return self.setting(span, key, value.trim().trim_matches('"'));
        }
        if words::key(line) == Some("jumps")
            || words::things_in(line).len() > 1 && !might_be_jump(line)
        {
            self.heading = None;
        } else if is_suspect(line, self.is_at_top()) {
            return lists::refuse(span, line, self.sink);
        }
        self.title_or_note(span, line);
    }

    fn is_at_top(&self) -> bool {
        self.typed.is_empty() && self.header.is_none()
    }

    fn title_or_note(&mut self, span: Span, line: &str) {
        self.sink.pass_over(span.clone(), line);
        let title = line.split([';', '\t', '|']).next().unwrap_or(line).trim_matches([' ', '"']);
        let fit_for_a_title = title.len() <= 100
            && title.contains(char::is_alphabetic)
            && !title.contains(",,")
            && !title.contains(|c: char| c.is_control() || "\u{fffd}:=".contains(c));
        if !(self.is_at_top() && fit_for_a_title && self.sink.title(title)) {
            let cause = format!("the line {} is ignored", quote(line));
            self.sink.warn(span, cause, "begin it with # to silence this warning");
        }
    }
}

/// "Snakes and Ladders 1-100", but not "Snakes and ladders: 17-4".
fn names_the_game(line: &str) -> bool {
    let rest = words::without_the_games_name(line);
    let is_named = rest.len() < words::plain(line).len() && words::things_in(&rest).is_empty();
    let lists_jumps = line.split_once([':', '=']).is_some_and(|(_, after)| might_be_jump(after));
    let numbers = numbers_in(line);
    is_named
        && !lists_jumps
        && (numbers < 2 || line.contains("1-") && numbers == 2 || !might_be_jump(line))
}

/// "#2, 3, 22" is the second jump, or one that is commented out.
fn is_numbered_with_hash(line: &str) -> bool {
    let rest = line.trim_start_matches([' ', '"']).strip_prefix('#');
    numbers_in(line) > 2
        && rest.is_some_and(|rest| rest.starts_with(char::is_numeric) && might_be_jump(rest))
}

fn numbers_in(line: &str) -> usize {
    line.split(|c: char| !c.is_numeric()).filter(|part| !part.is_empty()).count()
}

/// "Board size: 8x8", "8x8", "cells 64" or "64 cells" as a key and a value.
fn as_setting(line: &str) -> Option<(&str, &str)> {
    if line
        .split_once(['x', 'X', '×'])
        .and_then(|(a, b)| words::number(a).and(words::number(b)))
        .is_some()
    {
        return Some(("cells", line));
    }
    let marked = line.split_once([':', '=']);
    let spaced = line
        .match_indices([',', ';', '\t', ' '])
        .take(4)
        .map(|(at, _)| (&line[..at], &line[at + 1..]));
    let reversed =
        line.split_once(' ').filter(|it| words::number(it.0).is_some()).map(|it| (it.1, it.0));
    let single_words = spaced.chain(reversed).filter(|(_, value)| !value.trim().contains(' '));
    marked.into_iter().chain(single_words).find(|(key, value)| match words::key(key) {
        // "Board games" is a title.
        Some("board") => value.trim().starts_with(char::is_numeric),
        known => known.is_some() && !value.trim().is_empty(),
    })
}

/// Whether a line that is not understood could matter: as a jump, a heading or a misspelt key.
fn is_suspect(line: &str, at_top: bool) -> bool {
    let first_word =
        line.split(|c: char| !c.is_alphanumeric()).find(|word| !word.is_empty()).unwrap_or(line);
    let like_a_key =
        first_word == line || line.contains(|c: char| c.is_numeric() || ":=[".contains(c));
    let misspelt =
        words::close_to(first_word).is_some_and(|word| !word.eq_ignore_ascii_case(first_word));
    let unknown_heading =
        line.ends_with([':', ']']) && words::key(line.trim_matches(['[', ']'])) != Some("players");
    let among_jumps = line.starts_with(char::is_numeric) || !words::things_in(line).is_empty();
    might_be_jump(line)
        || words::mentions_an_end(first_word) && line.contains(char::is_numeric)
        || like_a_key && misspelt
        || unknown_heading
        || !at_top && among_jumps
        || !line.contains(|c: char| c.is_alphabetic() || "-/.".contains(c))
}
