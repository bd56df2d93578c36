//! Typed words in which every word is known, such as "Snake 17 -> 4" or "9, go back 3".

use snl_core::Field;

use super::facts::{Fact, Facts, Reach};
use super::vocabulary::{Kind, LADDERS, MOVES, SNAKES, Word, field, kinds_in};
use crate::rows::Span;

/// Numbers that are all about one kind of cell.
#[derive(Default)]
pub(super) struct Phrase {
    pub kind: Option<Kind>,
    pub numbers: Vec<i64>,
    /// The marks before each number and after the last. Words leave marks too: `>` for "to", `<`
    /// for "from", `b` for "back", `f` for "forward", `u` for "up" and "down", and `d` for a
    /// distance.
    gaps: Vec<String>,
}

const SEPARATORS: &str = ",;|";

fn only(gap: &str, marks: &str) -> bool {
    gap.chars().all(|mark| marks.contains(mark))
}

impl Phrase {
    /// One phrase, or one for each kind in "L4-16, S22-7". `None` if any word is not understood.
    pub fn all_in(words: &[Word]) -> Option<Vec<Self>> {
        let is_kind = |word: &Word| matches!(word, Word::Kind(_));
        let several =
            words.first().is_some_and(is_kind) && words.iter().filter(|it| is_kind(it)).count() > 1;
        let parts = words.chunk_by(|_, next| !(several && is_kind(next)));
        // "Snake 17 slides to 4" names its kind twice.
        let whole = || Self::of(words).map(|it| vec![it]).filter(|_| kinds_in(words).len() < 2);
        let apart: Option<Vec<_>> = parts.map(Self::of).collect();
        apart.filter(|all| all.iter().all(|it| it.gaps[0] != ">")).or_else(whole)
    }

    fn of(words: &[Word]) -> Option<Self> {
        let mut phrase = Self { gaps: vec![String::new()], ..Self::default() };
        for (at, &word) in words.iter().enumerate() {
            let (mark, kind) = match word {
                Word::Number(number) => {
                    phrase.numbers.push(number);
                    phrase.gaps.push(String::new());
                    continue;
                }
                Word::Kind(kind) => (None, Some(kind)),
                Word::Up => (Some('u'), Some(LADDERS)),
                Word::Down => (Some('u'), Some(SNAKES)),
                Word::Mark(mark) => (Some(mark), None),
                Word::Arrow | Word::To => (Some('>'), None),
                Word::From => (Some('<'), None),
                Word::Back => (Some('b'), None),
                Word::Forward => (Some('f'), None),
                // "9, go 3 spaces" does not end on 3.
                Word::Cell | Word::Steps
                    if phrase.kind != Some(MOVES)
                        && phrase.numbers.len() == 2
                        && matches!(words[at - 1], Word::Number(_))
                        && !matches!(words.get(at + 1), Some(Word::Number(_))) =>
                {
                    (Some('d'), None)
                }
                Word::Filler | Word::Cell | Word::Steps | Word::Jumps | Word::Game => continue,
                // "Square number 5", but not a row of totals.
                Word::Count if matches!(words[..at], [.., Word::Cell | Word::Kind(_)]) => continue,
                _ => return None,
            };
            phrase.gaps.last_mut()?.extend(mark);
            if kind.is_some_and(|kind| *phrase.kind.get_or_insert(kind) != kind) {
                return None;
            }
        }
        Some(phrase)
    }

    /// Whether it is two numbers and nothing that makes a jump of them.
    pub fn is_bare_pair(&self) -> bool {
        self.kind.is_none()
            && self.numbers.len() == 2
            && self.gaps.iter().all(|it| only(it, SEPARATORS))
    }

    /// Whether nothing but punctuation comes before the first number and after the last.
    pub fn has_plain_ends(&self) -> bool {
        let marks = ",;|()[]{}:=.*•#-!u";
        only(self.gaps[0].trim_end_matches('<'), marks)
            && self.gaps.last().is_some_and(|it| only(it, marks))
    }

    /// What it puts on which cells, if there is just one way to read it. `context` is its heading.
    pub fn items(&self, context: Option<Kind>) -> Option<Vec<Fact>> {
        let kind = self.kind.or(context);
        if self.has_direction() || self.is_to_start() {
            return self.movement(context).map(|item| vec![item]);
        }
        if field(kind) == Field::None {
            let between = self.gaps.get(1..self.numbers.len())?;
            let listed = self.has_plain_ends() && between.iter().all(|gap| only(gap, SEPARATORS));
            let item = |&cell| Fact::Item(kind, cell, Reach::Nowhere);
            return listed.then(|| self.numbers.iter().map(item).collect());
        }
        // The first number of "1. 5-27" only numbers the line.
        let numbered = self.numbers.len() == 3
            && matches!(self.gaps[1].trim_end_matches('<'), "." | ")" | ".)" | ":")
            && self.gaps[2] != ":";
        let (numbers, gaps) = (&self.numbers[numbered.into()..], &self.gaps[numbered.into()..]);
        let (pairs @ [_, ..], []) = numbers.as_chunks() else { return None };
        let signs: &[char] = if field(kind) == Field::Steps { &['−', '+'] } else { &[] };
        let link = gaps[1].trim_end_matches(signs);
        let regular = gaps[1..numbers.len()].iter().enumerate().all(|(at, gap)| match at % 2 {
            0 => gap.trim_end_matches(signs) == link,
            _ => gap != link && only(gap, ",;|()[]{}<"),
        });
        // After "17 down", a number with no "to" may be a distance.
        let is_arrow = link.trim_matches([',', ';', '|']).ends_with('>') && !link.contains('<')
            || !link.is_empty() && only(link, "-=>:");
        // "3,0;22,0" is one jump written with decimal commas, or two that end on 0.
        let decimals = link == "," && pairs.len() > 1 && pairs.iter().all(|pair| pair[1] == 0);
        let item = |(at, &[cell, value]): (usize, &[i64; 2])| {
            let reach = match gaps[2 * at + 1].chars().next_back() {
                Some('−') => Reach::By(-value),
                Some('+') => Reach::By(value),
                _ if link.contains(['>', '-']) => Reach::To(value),
                _ => Reach::Pair(value),
            };
            Fact::Item(kind, cell, reach)
        };
        ((is_arrow || only(link, SEPARATORS)) && regular && !decimals && self.has_plain_ends())
            .then(|| pairs.iter().enumerate().map(item).collect())
    }

    /// Whether it says "back" or "forward".
    pub fn has_direction(&self) -> bool {
        self.gaps.iter().any(|gap| gap.contains(['b', 'f']))
    }

    fn is_to_start(&self) -> bool {
        self.numbers.len() == 1
            && self.gaps[1].trim_end_matches(['.', '!', ',', ';']).ends_with("><")
    }

    /// "9, go back 3", "9: 3 spaces forward", "9, back to 2" or "9, back to the start".
    fn movement(&self, context: Option<Kind>) -> Option<Fact> {
        let after = self.gaps[1..].concat();
        let sign = if after.contains('b') { -1 } else { 1 };
        let (cell, reach) = match self.numbers[..] {
            _ if self.gaps[0].contains(['b', 'f', '−', '>'])
                || after.contains('b') && after.contains('f') =>
            {
                return None;
            }
            [cell] if self.is_to_start() => (cell, Reach::Start),
            [cell, end] if self.gaps[1].ends_with('>') && (end - cell).signum() == sign => {
                (cell, Reach::To(end))
            }
            [cell, steps] if !self.gaps[1].ends_with(['>', '−', '<']) => {
                (cell, Reach::By(sign * steps))
            }
            _ => return None,
        };
        let jump =
            context.filter(|_| matches!(reach, Reach::To(_)) && field(context) == Field::End);
        Some(Fact::Item(self.kind.or(jump).or(Some(MOVES)), cell, reach))
    }
}

/// Adds all that `text` lists, or refuses it.
pub(super) fn read(span: &Span, text: &str, context: Option<Kind>, facts: &mut Facts) {
    let phrases = Phrase::all_in(&facts.words.read(text));
    let items = |phrases: Vec<Phrase>| {
        phrases.iter().map(|it| it.items(context)).collect::<Option<Vec<_>>>()
    };
    match phrases.and_then(items) {
        Some(items) => items.into_iter().flatten().for_each(|item| facts.add(span, item)),
        None if text.trim().eq_ignore_ascii_case("none") => {}
        None => facts.not_understood(span, text),
    }
}
