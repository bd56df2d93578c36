//! Named fields that describe a cell: a table's row, or an object in a tree.

use snl_core::Field;

use super::facts::{Fact, Facts, Reach};
use super::keys::Key;
use super::phrase::{self, Phrase};
use super::vocabulary::{
    Kind, LADDERS, MOVES, SNAKES, Vocabulary, Word, field, has_digits, kinds_in, number,
};
use crate::{Flaw, problem::quote, rows::Span};

/// The part that a field plays.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Type,
    Label,
    Id,
    Cell,
    Next,
    Steps,
    From,
    To,
    /// Where a snake starts and a ladder ends.
    High,
    Low,
}

impl Role {
    pub fn of(word: Word) -> Option<Self> {
        Some(match word {
            Word::Type | Word::Jumps | Word::Game => Self::Type,
            Word::Label => Self::Label,
            Word::Id | Word::Count => Self::Id,
            Word::Cell => Self::Cell,
            Word::Next => Self::Next,
            Word::Steps => Self::Steps,
            Word::From => Self::From,
            Word::Arrow | Word::To => Self::To,
            Word::Head | Word::Top | Word::High => Self::High,
            Word::Tail | Word::Foot | Word::Low => Self::Low,
            _ => return None,
        })
    }

    pub fn is_end(self) -> bool {
        matches!(self, Self::From | Self::To | Self::High | Self::Low)
    }
}

/// The role in "Snake head" or "destinationTileId", and the kind if it is named.
pub(super) fn role(name: &str, vocabulary: &Vocabulary) -> Option<(Role, Option<Kind>)> {
    let words = vocabulary.name(name);
    let kind = kinds_in(&words).first().copied();
    let others = words.iter().filter(|&&word| Some(word) != kind.map(Word::Kind));
    let roles: Vec<Role> = others.map(|&word| Role::of(word)).collect::<Option<_>>()?;
    let main: Vec<_> = roles.iter().filter(|it| !matches!(it, Role::Cell | Role::Id)).collect();
    match (&main[..], roles.first()) {
        ([], None) if field(kind) == Field::Steps => Some((Role::Steps, kind)),
        ([], None) => kind.map(|_| (Role::Cell, kind)),
        ([], Some(Role::Id)) if roles.len() > 1 => None,
        ([], Some(&role)) | (&[&role], _) | (&[Role::Type, &role], _) => Some((role, kind)),
        _ => None,
    }
}

/// The fields of one item, among others that may stand beside it.
#[derive(Default)]
struct Group {
    kind: Option<Kind>,
    /// "Head" suggests a snake, and "top" a ladder.
    suggested: Option<Kind>,
    columns: Vec<(Role, usize)>,
}

/// The names of a table's columns or of an object's keys, sorted by what they mean.
pub(super) struct Columns {
    groups: Vec<Group>,
    /// Those with no role that are not plainly harmless, and whether each speaks of the game.
    others: Vec<(usize, String, bool)>,
}

impl Columns {
    /// No row has more items side by side. Further columns count as not understood.
    const MOST_ABREAST: usize = 256;

    pub fn of<'a>(names: impl Iterator<Item = &'a str>, vocabulary: &Vocabulary) -> Self {
        let (mut groups, mut others) = (Vec::<Group>::new(), Vec::new());
        for (column, name) in names.enumerate() {
            let words = vocabulary.name(name);
            let Some((role, kind)) =
                role(name, vocabulary).filter(|_| groups.len() < Self::MOST_ABREAST)
            else {
                let measures =
                    matches!(words[..], [Word::Size] | [Word::Kind(_), Word::Size] | [Word::Times]);
                match vocabulary.key(name) {
                    Key::Idle if column > 0 && name.is_empty() => {
                        others.push((column, String::new(), false))
                    }
                    Key::Idle | Key::Setting("name" | "rows" | "columns") => {}
                    _ if measures => {}
                    key => others.push((
                        column,
                        quote(name),
                        key != Key::Unknown || name.starts_with(char::is_numeric),
                    )),
                }
                continue;
            };
            let has_room = |group: &Group| group.columns.iter().all(|it| it.0 != role);
            let found = match kind.filter(|_| role != Role::Steps) {
                Some(_) => groups.iter().position(|group| group.kind == kind && has_room(group)),
                None => groups.len().checked_sub(1).filter(|&last| {
                    has_room(&groups[last]) && field(groups[last].kind) != Field::None
                }),
            };
            let at = found.unwrap_or(groups.len());
            groups.resize_with(groups.len().max(at + 1), Group::default);
            let group = &mut groups[at];
            group.kind = group.kind.or(kind.filter(|_| role != Role::Steps));
            group.columns.push((role, column));
            group.suggested = group.suggested.or(words.iter().find_map(|word| match word {
                Word::Head | Word::Tail => Some(SNAKES),
                Word::Top | Word::Foot => Some(LADDERS),
                _ => None,
            }));
        }
        Self { groups, others }
    }

    pub fn roles(&self) -> impl Iterator<Item = (Role, usize)> {
        self.groups.iter().flat_map(|group| group.columns.iter().copied())
    }

    /// Whether some group names a cell and something about it.
    pub fn describe_cells(&self) -> bool {
        self.groups.iter().any(|group| {
            let roles = || group.columns.iter().map(|it| it.0).filter(|&role| role != Role::Id);
            roles().count() > 1 && roles().any(|role| role.is_end() || role == Role::Cell)
        })
    }

    /// Reads one row. In a list of `tiles`, an id is the cell.
    pub fn read(
        &self,
        span: &Span,
        row: &[&str],
        mut context: Option<Kind>,
        tiles: bool,
        facts: &mut Facts,
    ) {
        let mut numbers = 0;
        for (column, name, suspect) in self.others.iter().take_while(|it| it.0 < row.len()) {
            let words = facts.words.read(row[*column]);
            let here =
                words.iter().filter(|it| matches!(it, Word::Number(_) | Word::Fraction)).count();
            numbers += here;
            match words[..] {
                [Word::Kind(kind)] if row[*column].len() > 1 => context = Some(kind),
                [] if !name.starts_with(char::is_numeric) => {}
                // Any two numbers may be a jump.
                _ if here > 0 && (*suspect || numbers > 1)
                    || name.starts_with(char::is_numeric) =>
                {
                    facts.refuse(span, Flaw::UnknownColumn { column: name.clone() });
                }
                _ if here > 0 || *suspect => {
                    facts.ignore(span, Flaw::IgnoredColumn { column: name.clone() })
                }
                _ => {}
            }
        }
        for group in self.groups.iter().take_while(|group| group.columns[0].1 < row.len()) {
            if group.read(span, row, context, tiles, facts).is_none() {
                let values = group.columns.iter().filter_map(|it| row.get(it.1).copied());
                facts.not_understood(
                    span,
                    &values.filter(|it| !it.is_empty()).collect::<Vec<_>>().join(", "),
                );
            }
        }
    }
}

impl Group {
    /// `None` if the row is not understood.
    fn read(
        &self,
        span: &Span,
        row: &[&str],
        context: Option<Kind>,
        tiles: bool,
        facts: &mut Facts,
    ) -> Option<()> {
        let column = |role| self.columns.iter().find(|it| it.0 == role).map(|it| it.1);
        let get = |role| row.get(column(role)?).map(|it| it.trim()).filter(|it| !it.is_empty());
        let what = get(Role::Type).unwrap_or_default();
        let words = facts.words.read(what);
        let is_label = words == [Word::Label];
        let Some(stated) = Phrase::all_in(&words).or(is_label.then(Vec::new)).or_else(|| {
            Phrase::all_in(
                &words.iter().copied().filter(|&it| it != Word::Type).collect::<Vec<_>>(),
            )
        }) else {
            facts.refuse(span, Flaw::UnknownKind { kind: quote(what) });
            return Some(());
        };
        let stated = stated.first().and_then(|phrase| phrase.kind).filter(|_| stated.len() == 1);
        let called = stated.or(self.kind).or(context).or(facts.kind);
        let kind = called.or(self.suggested);
        let (first, last) =
            if kind == Some(SNAKES) { (Role::High, Role::Low) } else { (Role::Low, Role::High) };
        let starts = [
            get(Role::From),
            get(first),
            get(Role::Cell)
                .filter(|_| self.kind.is_none() || column(Role::From).or(column(first)).is_none()),
        ];
        let (start, end) = (starts.into_iter().flatten().next(), get(Role::To).or(get(last)));
        if starts.iter().flatten().any(|it| Some(*it) != start)
            || get(Role::To).and(get(last)).is_some()
        {
            return None;
        }
        let Some(start) = start.or(get(Role::Id).filter(|_| tiles)) else {
            if has_digits(what) && end.is_none() {
                phrase::read(span, what, called, facts);
            }
            let is_empty =
                end.or(get(Role::Steps)).is_none() && (has_digits(what) || stated.is_none());
            return is_empty.then_some(());
        };
        let Some(cell) = number(start) else {
            // A column called "Ladders" may hold both ends.
            return (end.is_none() && column(Role::From).is_none())
                .then(|| phrase::read(span, start, called, facts));
        };
        if get(Role::Next).is_some_and(|next| {
            number(next).is_none_or(|it| it > 0 && it != cell && it != cell + 1)
        }) {
            return None;
        }
        // Beside "from" and "to", a label names the jump and not its cell.
        let lists_cells = get(Role::From).or(get(first)).is_none();
        let label = get(Role::Label).filter(|_| lists_cells || is_label);
        if let Some(label) = label {
            let as_action = Phrase::all_in(&facts.words.read(&format!("{cell}, {label}")));
            let as_action = as_action.and_then(|it| it.first()?.items(None)?.pop());
            let acts = matches!(as_action, Some(Fact::Item(Some(_), ..)));
            if acts && column(Role::Type).is_none() && end.is_none() {
                facts.refuse(span, Flaw::LabelOrAction { text: quote(label) });
            }
            facts.add(span, Fact::Label(cell, label.into()));
        }
        let sign = if words.contains(&Word::Back) { -1 } else { 1 };
        let has_way = words.iter().any(|it| matches!(it, Word::Back | Word::Forward | Word::Arrow));
        let reach = match (end, get(Role::Steps).filter(|&it| number(it) != Some(0))) {
            (Some(end), _) => Reach::To(number(end)?),
            (_, Some(steps)) if sign < 0 => Reach::By(-number(steps)?.abs()),
            (_, Some(steps)) => Reach::By(number(steps)?),
            _ if what.starts_with(['+', '-']) && number(what).is_some() => Reach::By(number(what)?),
            _ => Reach::Nowhere,
        };
        let says_more = reach == Reach::Nowhere && (has_way || has_digits(what));
        let is_bare = reach == Reach::Nowhere && !says_more && kind.is_none();
        if lists_cells {
            facts.add(span, Fact::Tile(cell, is_bare && label.is_none()));
        }
        match reach {
            // A spreadsheet drops the plus of "+3", so a bare number may be steps or an end.
            _ if says_more && number(what).is_some() && called.is_none() => return None,
            _ if says_more => phrase::read(span, &format!("{cell}, {what}"), called, facts),
            _ if is_bare || is_label => return (lists_cells || label.is_some()).then_some(()),
            Reach::To(_)
                if called.is_none()
                    && (get(first).or(get(last)).is_some())
                    && !self.suggested.is_some_and(|it| facts.is_told_by_ends(it)) =>
            {
                facts.refuse(span, Flaw::SnakeOrLadder);
            }
            Reach::Nowhere if field(kind) != Field::None => return None,
            _ => facts.add(
                span,
                Fact::Item(
                    kind.or(words
                        .iter()
                        .any(|it| matches!(it, Word::Back | Word::Forward))
                        .then_some(MOVES)),
                    cell,
                    reach,
                ),
            ),
        }
        Some(())
    }
}
