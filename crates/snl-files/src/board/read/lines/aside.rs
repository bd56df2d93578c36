//! Lines with a word that is not known: titles, notes and mistakes.

use super::super::columns::Role;
use super::super::facts::Fact;
use super::super::keys::{self, Key};
use super::super::prose::Prose;
use super::super::vocabulary::{QUESTIONS, Word, has_digits, kinds_in, numbers_in};
use super::Reader;
use crate::rows::{Span, became_a_date};
use crate::{Flaw, problem::quote};

impl Reader<'_, '_> {
    pub(super) fn prose(&mut self, span: &Span, line: &str, words: &[Word]) {
        if self.heading == Some(QUESTIONS) || self.labelling {
            return self.facts.not_understood(span, line);
        }
        let keyed = line.split_once([':', '=']).map(|(key, value)| (key.trim(), value.trim()));
        let keyed = keyed.filter(|(key, value)| {
            !has_digits(key)
                && key.split(' ').count() < 4
                && !value.is_empty()
                && !value.starts_with("//")
        });
        // After "Author: Ann" the same line may go on to the ladders.
        let keyed = keyed.filter(|_| kinds_in(words).is_empty() || numbers_in(words) < 2);
        let meaning = keyed.map(|(key, _)| self.facts.words.key(key));
        if let (Some((key, value)), Some(Key::Idle | Key::Unknown | Key::Group)) = (keyed, meaning)
        {
            return keys::pass_over(span, key, value, self.facts);
        }
        if let Some(flaw) = self.unknown_heading(line, words) {
            return self.facts.refuse(span, flaw);
        }

        let (prose, kinds) = (Prose::of(line, self.facts.words), kinds_in(words).len());
        let is_date = line.split([',', ';', '\t']).any(became_a_date);
        // With no letters, only a full date can be a title.
        let is_number = !line.contains(char::is_alphabetic) && line.len() < "1/1/2000".len();
        let may_be_title = self.at_top && !is_number && meaning != Some(Key::Suspect);
        let is_unaccounted = prose.may_be_jump || has_digits(line) && !may_be_title;
        // One run of words among numbers, as in "portal, 5, 27", names what lies on the cell.
        let name = line.trim_matches(|c: char| !c.is_alphabetic());
        let is_name =
            !has_digits(name) && (2..30).contains(&name.len()) && name.split(' ').count() < 4;
        if is_unaccounted && !is_date && is_name && kinds == 0 && words.contains(&Word::Unknown) {
            return self.facts.refuse(span, Flaw::UnknownKind { kind: quote(name) });
        }
        if is_unaccounted || is_date || kinds == 1 && !self.at_top {
            return self.facts.not_understood(span, line);
        }

        self.heading = self.heading.filter(|_| kinds == 0 && !words.contains(&Word::Game));
        self.facts.add(span, Fact::MaybeSize(quote(line), prose.sizes));
        match title_in(line) {
            _ if !self.at_top => self.facts.ignore(span, Flaw::IgnoredLine { text: quote(line) }),
            Some(title) => self.facts.add(span, Fact::Title(title.into())),
            None if !line.contains(char::is_alphabetic) => {
                self.words_above = Some((span.clone(), line.into(), true))
            }
            None => {}
        }
    }

    /// What is wrong with "Sheilds" or "Portals:", which would change the lines below.
    fn unknown_heading(&self, line: &str, words: &[Word]) -> Option<Flaw> {
        let name = line.trim_matches(['[', ']', ':']);
        let is_marked = line.ends_with([':', ']']) && !has_digits(line);
        let is_harmless = matches!(
            self.facts.words.key(name),
            Key::Idle | Key::Group | Key::Board | Key::Setting("rules")
        );
        match keys::close_to(name) {
            _ if is_harmless => None,
            Some(known) => Some(Flaw::Misspelt { key: quote(name), known: known.into() }),
            None => (is_marked && kinds_in(words).len() < 2)
                .then(|| Flaw::UnknownKind { kind: quote(name) }),
        }
    }

    /// Unknown words straight above numbers may name their columns or their kind.
    pub(super) fn check_words_above(&mut self, span: &Span, above: &str, at_top: bool, line: &str) {
        let words = self.facts.words.name(above);
        let names_an_end = words.iter().any(|&it| Role::of(it).is_some_and(|it| it.is_end()));
        let alike = |separator: char| {
            let count =
                |line: &str| line.split(separator).filter(|it| !it.trim().is_empty()).count();
            count(above) > 1 && count(above) == count(line)
        };
        if has_digits(above) {
            // Above "17-4", a date may once have been "3-22".
            if above.contains('/') && line.contains('-') {
                self.facts.refuse(span, Flaw::BecameDate { text: quote(above) });
            }
        } else if ['\t', ';', ',', '|'].into_iter().any(alike) || names_an_end && alike(' ') {
            self.facts.refuse(span, Flaw::UnknownHeader { text: quote(above) });
        } else if !at_top && words.len() == 1 {
            self.facts.refuse(span, Flaw::UnknownKind { kind: quote(above) });
        }
    }
}

/// The part of a line at the top that is fit to be the board's name.
fn title_in(line: &str) -> Option<&str> {
    let title = line.split([';', '\t', '|']).next()?.trim_matches([' ', '"']);
    let is_odd = title.contains(",,")
        || title.contains(|c: char| c.is_control() || "\u{fffd}:=".contains(c));
    (title.len() <= 100 && title.contains(char::is_alphabetic) && !is_odd).then_some(title)
}
