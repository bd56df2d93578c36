//! What a key means, and whether one that is not known could change the game.

use snl_core::{CellKind, OPTIONS};

use super::columns::{Role, role};
use super::facts::{Fact, Facts};
use super::prose::Prose;
use super::vocabulary::{Kind, Vocabulary, Word, has_digits, number, numbers_in, option_called};
use crate::{Flaw, problem::quote, rows::Span};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Key {
    /// By the product's own name. `size` is a size that may be the side.
    Setting(&'static str),
    Items(Kind),
    Count(Kind),
    Jumps,
    Tiles,
    Labels,
    Board,
    /// It may hold other keys.
    Group,
    /// It cannot change the game.
    Idle,
    /// It speaks of the game, but is not understood.
    Suspect,
    Unknown,
}

impl Vocabulary {
    pub fn key(&self, name: &str) -> Key {
        use Word as W;
        if let Some(option) = option_called(name) {
            return Key::Setting(option);
        }
        let (words, lower) = (self.name(name), name.trim().to_lowercase());
        let is_idle = |word: Option<&Word>| matches!(word, Some(W::Idle | W::People | W::Numbered));
        let of_the_game = |word: &Word| {
            matches!(word, W::Kind(_) | W::Jumps | W::Rule | W::Key("dice" | "rules" | "weights"))
                || Role::of(*word).is_some_and(|role| role.is_end())
        };
        match words[..] {
            _ if numbers_in(&words) > 1 => Key::Suspect,
            [W::Key(key)] | [W::Board | W::Game | W::Group, W::Key(key)] => Key::Setting(key),
            [W::Count, W::Key("dice")] | [W::Key("dice"), W::Count] => Key::Setting("dice-count"),
            [W::Key("dice"), W::Faces | W::Size] => Key::Setting("dice-faces"),
            [W::Count, W::Key(key @ ("rows" | "columns"))] => Key::Setting(key),
            [W::Size] | [W::Board, W::Size] => Key::Setting("size"),
            [W::Cell] if lower.ends_with("es") || lower.ends_with("ls") => Key::Setting("cells"),
            [W::Count | W::Last | W::To, W::Cell] | [W::Cell, W::Count] => Key::Setting("cells"),
            [W::Count, W::Count, W::Cell] | [W::Last | W::To] => Key::Setting("cells"),
            [W::From, W::Cell] => Key::Setting("start"),
            [W::Kind(kind)] | [W::Kind(kind), W::Cell] => Key::Items(kind),
            [W::Kind(kind), W::Count] | [W::Count, W::Kind(kind)] => Key::Count(kind),
            [W::Jumps | W::Game] => Key::Jumps,
            [W::Type, W::Cell] => Key::Tiles,
            [W::Label] if lower.contains("label") => Key::Labels,
            [W::Board] => Key::Board,
            [W::Id] if lower == "n" => Key::Unknown,
            [W::Numbered, W::Size] => Key::Unknown,
            [W::Group] | [W::Group | W::Board, W::Group] => Key::Group,
            [] | [W::Id] | [W::Board | W::Group, W::Id] | [W::Cell, W::Size | W::Key(_)] => {
                Key::Idle
            }
            _ if !words.contains(&W::Rule) && (is_idle(words.first()) || is_idle(words.last())) => {
                let starts_players = words.contains(&W::People) && words.iter().any(of_the_game);
                if starts_players { Key::Suspect } else { Key::Idle }
            }
            _ if words.iter().any(of_the_game) => Key::Suspect,
            _ => Key::Unknown,
        }
    }
}

/// Accounts for `value`, which lies under a key that gives it no meaning.
pub(super) fn pass_over(span: &Span, name: &str, value: &str, facts: &mut Facts) {
    let (key, meaning) = (quote(name), facts.words.key(name));
    // Without a number, "source" or "target" is no end of a jump.
    let needs_number = meaning == Key::Labels
        || role(name, facts.words).is_some_and(|it| it.1.is_none() && it.0.is_end());
    let harmless = matches!(meaning, Key::Idle | Key::Group) || needs_number && !has_digits(value);
    let prose = Prose::of(&format!("{name} {value}"), facts.words);
    if let Some(known) =
        close_to(name).filter(|_| matches!(meaning, Key::Suspect | Key::Unknown) && !harmless)
    {
        return facts.refuse(span, Flaw::Misspelt { key, known: known.into() });
    }
    let may_matter = match value.trim() {
        "" => has_digits(name),
        _ => meaning != Key::Unknown || prose.may_be_jump || name.starts_with(char::is_numeric),
    };
    if may_matter && !harmless {
        return facts.refuse(span, Flaw::UnknownKey { key });
    }
    if !harmless {
        let sizes = number(value).map_or(prose.sizes, |size| vec![size, size * size]);
        facts.add(span, Fact::MaybeSize(quote(&format!("{name}: {value}")), sizes));
    }
    facts.ignore(span, Flaw::IgnoredKey { key });
}

/// The known key that `name` is probably a slip for.
pub(super) fn close_to(name: &str) -> Option<&'static str> {
    const KEYS: &str =
        "version cells size rows columns dice weights rules labels questions chutes snake ladder";
    let name = Some(name.trim()).filter(|name| (3..30).contains(&name.len()))?.to_lowercase();
    let kinds = CellKind::all().into_iter().map(|kind| kind.key);
    let known = KEYS.split(' ').chain(kinds).chain(OPTIONS.iter().map(|option| option.key));
    let (slips, word) = known.map(|word| (strsim::osa_distance(word, &name), word)).min()?;
    (1..=if word.len() > 6 { 2 } else { 1 }).contains(&slips).then_some(word)
}
