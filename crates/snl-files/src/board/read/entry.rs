//! Named fields that describe one cell: part of a table's row, or an object in a tree.

use snl_core::Field;

use super::columns::Role;
use super::facts::{Fact, Facts, Reach};
use super::phrase::{self, Phrase};
use super::vocabulary::{Kind, MOVES, SNAKES, Word, field, has_digits, number};
use crate::{Flaw, problem::quote, rows::Span};

/// The columns of one item, among others that may stand beside it.
#[derive(Default)]
pub(super) struct Group {
    pub kind: Option<Kind>,
    /// "Head" suggests a snake, and "top" a ladder.
    pub suggested: Option<Kind>,
    /// Whether its type is called so. An "action" or "event" beside both ends may tell a story.
    pub names_kinds: bool,
    pub columns: Vec<(Role, usize)>,
}

impl Group {
    fn has(&self, role: Role) -> bool {
        self.columns.iter().any(|it| it.0 == role)
    }

    /// `None` if the row is not understood.
    pub fn read(
        &self,
        span: &Span,
        row: &[&str],
        context: Option<Kind>,
        tiles: bool,
        facts: &mut Facts,
    ) -> Option<()> {
        let get = |role| {
            let &(_, column) = self.columns.iter().find(|it| it.0 == role)?;
            Some(row.get(column)?.trim()).filter(|field| !field.is_empty())
        };
        let what = get(Role::Type).unwrap_or_default();
        let mut words = facts.words.read(what);
        let is_label = words == [Word::Label];
        // As in "LadderAction".
        words.retain(|&word| word != Word::Type && !is_label);
        let stated = match Phrase::all_in(&words).as_deref() {
            Some([phrase]) => phrase.kind,
            Some([]) => None,
            _ if !self.names_kinds && get(Role::From).and(get(Role::To)).is_some() => None,
            _ => {
                facts.refuse(span, Flaw::UnknownKind { kind: quote(what) });
                return Some(());
            }
        };
        let called = stated.or(self.kind).or(context).or(facts.kind);
        let kind = called.or(self.suggested);
        let (first, last) =
            if kind == Some(SNAKES) { (Role::High, Role::Low) } else { (Role::Low, Role::High) };
        // Beside its ends, a column called "Snake" only numbers the snakes.
        let numbers_rows = self.kind.is_some() && (self.has(Role::From) || self.has(first));
        let start =
            agreed([get(Role::From), get(first), get(Role::Cell).filter(|_| !numbers_rows)])?;
        let end = agreed([get(Role::To), get(last)])?;
        let steps = get(Role::Steps).filter(|&steps| number(steps) != Some(0));

        let Some(start) = start.or(get(Role::Id).filter(|_| tiles)) else {
            // With no cell, the row is empty or its type says it all.
            if has_digits(what) {
                phrase::read(span, what, called, facts);
            }
            return (end.or(steps).is_none() && (has_digits(what) || stated.is_none()))
                .then_some(());
        };
        let Some(cell) = number(start) else {
            // A column called "Ladders" may hold both ends.
            match self.kind {
                _ if end.is_some() || self.has(Role::From) || start == "true" => return None,
                Some(_) if !has_digits(start) && field(self.kind) == Field::None => {
                    facts.ignore(span, Flaw::IgnoredLine { text: quote(start) });
                }
                _ => phrase::read(span, start, called, facts),
            }
            return Some(());
        };
        let skips = |next| number(next).is_none_or(|it| it > 0 && it != cell && it != cell + 1);
        if get(Role::Next).is_some_and(skips) {
            return None;
        }
        // Beside "from" and "to", a label names the jump and not its cell.
        let lists_cells = get(Role::From).or(get(first)).is_none();
        let label = get(Role::Label).filter(|_| lists_cells || is_label);
        if let Some(label) = label {
            if !self.has(Role::Type) && end.is_none() && is_action(cell, label, facts) {
                facts.refuse(span, Flaw::LabelOrAction { text: quote(label) });
            }
            facts.add(span, Fact::Label(cell, label.into()));
        }

        let moves = words.iter().any(|word| matches!(word, Word::Back | Word::Forward));
        let reach = match (end, steps) {
            // Under "from" and "to": 7, miss a turn.
            (Some(end), _)
                if end.starts_with(char::is_alphabetic) && is_action(cell, end, facts) =>
            {
                phrase::read(span, &format!("{cell}, {end}"), stated, facts);
                return Some(());
            }
            (Some(end), _) => Reach::To(number(end)?),
            (_, Some(steps)) if words.contains(&Word::Back) => Reach::By(-number(steps)?.abs()),
            (_, Some(steps)) => Reach::By(number(steps)?),
            _ if what.starts_with(['+', '-']) && number(what).is_some() => Reach::By(number(what)?),
            // A spreadsheet drops the plus of "+3", so a bare number may be steps or an end.
            _ if number(what).is_some() && called.is_none() => return None,
            _ => Reach::Nowhere,
        };
        let says_more =
            reach == Reach::Nowhere && (moves || words.contains(&Word::Arrow) || has_digits(what));
        let is_bare = reach == Reach::Nowhere && !says_more && kind.is_none();
        if lists_cells {
            facts.add(span, Fact::Tile(cell, is_bare && label.is_none()));
        }
        let by_height = called.is_none() && get(first).or(get(last)).is_some();
        match reach {
            _ if says_more => phrase::read(span, &format!("{cell}, {what}"), called, facts),
            _ if is_bare || is_label => return (lists_cells || label.is_some()).then_some(()),
            Reach::To(_) if by_height && !kind.is_some_and(|it| facts.is_told_by_ends(it)) => {
                facts.refuse(span, Flaw::SnakeOrLadder);
            }
            Reach::Nowhere if field(kind) != Field::None => return None,
            _ => {
                let is_move = moves && !self.has(Role::From);
                facts.add(span, Fact::Item(kind.or(is_move.then_some(MOVES)), cell, reach));
            }
        }
        Some(())
    }
}

/// The value that these fields give, if any. The outer `None` means that they disagree.
fn agreed<const N: usize>(fields: [Option<&str>; N]) -> Option<Option<&str>> {
    let mut given = fields.into_iter().flatten();
    let first = given.next();
    given.all(|other| Some(other) == first).then_some(first)
}

pub(super) fn is_action(cell: i64, text: &str, facts: &Facts) -> bool {
    let phrases = Phrase::all_in(&facts.words.read(&format!("{cell}, {text}")));
    let item = phrases.and_then(|phrases| phrases.first()?.items(None)?.pop());
    matches!(item, Some(Fact::Item(Some(_), ..) | Fact::Item(.., Reach::To(_))))
}
