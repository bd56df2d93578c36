//! The names of a table's columns or of an object's keys.

use snl_core::Field;

use super::entry::{Group, is_action};
use super::facts::Facts;
use super::keys::Key;
use super::vocabulary::{Kind, LADDERS, SNAKES, Vocabulary, Word, field, kinds_in, numbers_in};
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

/// The names of a table's columns or of an object's keys, sorted by what they mean.
pub(super) struct Columns {
    groups: Vec<Group>,
    /// Those with no role, each as idle, unknown or suspect.
    others: Vec<(usize, String, Key)>,
}

impl Columns {
    /// No row has more items side by side. Further columns count as not understood.
    const MOST_ABREAST: usize = 256;

    pub fn of<'a>(names: impl Iterator<Item = &'a str>, vocabulary: &Vocabulary) -> Self {
        let (mut groups, mut others) = (Vec::<Group>::new(), Vec::new());
        for (column, name) in names.enumerate() {
            let words = vocabulary.name(name);
            let lower = name.to_lowercase();
            // "isLadder" holds no cell.
            let found = role(name, vocabulary)
                .filter(|_| groups.len() < Self::MOST_ABREAST && !lower.starts_with("is"));
            let Some((role, kind)) = found else {
                let measures = lower == "y"
                    || matches!(
                        words[..],
                        [Word::Size] | [Word::Kind(_), Word::Size] | [Word::Times]
                    );
                let key = match vocabulary.key(name) {
                    _ if measures => continue,
                    Key::Setting("name" | "rows" | "columns") => continue,
                    Key::Idle if words.is_empty() && column > 0 => Key::Unknown,
                    Key::Idle => Key::Idle,
                    Key::Unknown | Key::Setting("weights")
                        if !name.starts_with(char::is_numeric) =>
                    {
                        Key::Unknown
                    }
                    _ => Key::Suspect,
                };
                others.push((column, quote(name), key));
                continue;
            };
            // As in "Square, Action, Spaces".
            let role = if lower == "spaces" && !groups.is_empty() { Role::Steps } else { role };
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
            let is_type = |word| lower.contains(word);
            group.names_kinds |=
                role == Role::Type && ["type", "kind", "element", "entit"].into_iter().any(is_type);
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
        // Where no known column says what the cell does, another may.
        let is_bare = self.roles().take_while(|it| it.1 < row.len() + 16).all(|(role, column)| {
            matches!(role, Role::Label | Role::Id | Role::Cell | Role::Next)
                || row.get(column).is_none_or(|it| it.is_empty())
        });
        let mut numbers = 0;
        for (column, name, key) in self.others.iter().take_while(|it| it.0 < row.len()) {
            let (text, is_idle, suspect) = (row[*column], *key == Key::Idle, *key == Key::Suspect);
            let words = facts.words.read(text);
            let here = if is_idle { 0 } else { numbers_in(&words) };
            numbers += here;
            match words[..] {
                [Word::Kind(kind)] if text.len() > 1 && !is_idle => context = Some(kind),
                _ if is_bare
                    && text.starts_with(char::is_alphabetic)
                    && is_action(1, text, facts) =>
                {
                    facts.refuse(span, Flaw::LabelOrAction { text: quote(text) });
                }
                _ if is_idle => {}
                [] if !name.starts_with(char::is_numeric) => {}
                _ if is_bare && text == "true" && !kinds_in(&facts.words.name(name)).is_empty() => {
                    facts.not_understood(span, name);
                }
                // Any two numbers may be a jump.
                _ if here > 0 && (suspect || is_bare || numbers > 1)
                    || name.starts_with(char::is_numeric) =>
                {
                    facts.refuse(span, Flaw::UnknownColumn { column: name.clone() });
                }
                _ if here > 0 || suspect || text == "true" => {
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
