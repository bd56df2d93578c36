//! What a file can say. Trees, tables and lines all come down to these facts.

use std::cell::OnceCell;

use snl_core::{BuiltIn, Question};

use super::vocabulary::{Kind, LADDERS, SNAKES, Vocabulary, Word};
use crate::rows::{Span, became_a_date};
use crate::{Flaw, Problems, problem::quote, source::Text};

pub(super) enum Fact {
    /// Something lies on a cell. A jump of no kind is told by its direction.
    Item(Option<Kind>, i64, Reach),
    /// The file has a list of this kind, though it may be empty.
    Lists(Kind),
    /// The board has so many of this kind.
    Count(Kind, i64),
    /// A key of the product's own, and its value.
    Setting(&'static str, String),
    Title(String),
    Label(i64, String),
    Question(Question),
    /// An entry in a list of cells, and whether it is bare.
    Tile(i64, bool),
    Include(&'static BuiltIn),
    /// Words that were passed over may give one of these sizes.
    MaybeSize(String, Vec<i64>),
}

impl Fact {
    /// Whether a file with only such facts has no board in it.
    pub fn is_aside(&self) -> bool {
        matches!(self, Self::Title(_) | Self::MaybeSize(..))
    }
}

/// Where an item sends a token.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Reach {
    Nowhere,
    To(i64),
    By(i64),
    /// The second of a bare pair: an end or a number of steps, as the kind has it.
    Pair(i64),
    Start,
}

/// All that one text says.
pub(super) struct Facts<'a> {
    pub text: &'a Text,
    pub words: &'a Vocabulary,
    /// What the name of the file or sheet says that it lists.
    pub kind: Option<Kind>,
    /// The different words of the whole text, once they are needed.
    pub mentions: OnceCell<Vec<Word>>,
    pub said: Vec<(Span, Fact)>,
    pub refused: Vec<(Span, Flaw)>,
    pub ignored: Vec<(Span, Flaw)>,
}

impl Facts<'_> {
    /// A snake has a top too, and a ladder a head. So such words tell that a jump is of `kind` only
    /// in a file that uses both sets of them, or that never speaks of the other kind.
    pub fn is_told_by_ends(&self, kind: Kind) -> bool {
        let mentions = self.mentions.get_or_init(|| {
            let path =
                self.text.name.rsplit(['/', '\\']).take(2).flat_map(|it| self.words.name(it));
            let words =
                self.text.content.split(|c: char| !c.is_alphabetic()).filter(|it| it.len() > 1);
            let all: Vec<_> = path.chain(words.flat_map(|it| self.words.read(it))).collect();
            let telling = [Word::Head, Word::Top, Word::Kind(SNAKES), Word::Kind(LADDERS)];
            telling.into_iter().filter(|word| all.contains(word)).collect()
        });
        let other = Word::Kind(if kind == SNAKES { LADDERS } else { SNAKES });
        mentions.contains(&Word::Head) && mentions.contains(&Word::Top)
            || !mentions.contains(&other)
    }

    pub fn add(&mut self, span: &Span, mut fact: Fact) {
        if let Fact::Item(kind @ None, ..) = &mut fact {
            *kind = self.kind;
        }
        self.said.push((span.clone(), fact));
    }

    pub fn refuse(&mut self, span: &Span, flaw: Flaw) {
        // After a few kinds that snl lacks, the rest are probably labels, and have the same fix.
        let is_kind = |flaw: &Flaw| matches!(flaw, Flaw::UnknownKind { .. });
        if !is_kind(&flaw) || self.refused.iter().filter(|it| is_kind(&it.1)).count() < 3 {
            note_once(&mut self.refused, span, flaw);
        }
    }

    /// Passes over what cannot change the game.
    pub fn ignore(&mut self, span: &Span, flaw: Flaw) {
        note_once(&mut self.ignored, span, flaw);
    }

    /// Refuses `text`, whose numbers or words are not accounted for.
    pub fn not_understood(&mut self, span: &Span, text: &str) {
        let flaw = match text.split([',', ';', '\t', '"']).find(|field| became_a_date(field)) {
            Some(date) => Flaw::BecameDate { text: quote(date) },
            None => Flaw::NotUnderstood { text: quote(text) },
        };
        self.refuse(span, flaw);
    }
}

fn note_once(notes: &mut Vec<(Span, Flaw)>, span: &Span, flaw: Flaw) {
    if notes.len() <= Problems::SHOWN && notes.iter().all(|(_, noted)| *noted != flaw) {
        notes.push((span.clone(), flaw));
    }
}
