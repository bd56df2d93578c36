//! What a page fills its screens from: its words, the built-in boards, and what can be chosen.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use snl_core::{BUILT_IN, BuiltIn, CellKind, Draft, Field, OPTIONS, RuleOption, Rules};
use snl_words::{Language, Pattern};

use crate::setups::rules_as_json;
use crate::{MOST_MINUTES, Refusal, Request};

/// The dice that menus offer. A file may have others.
const DICE: &[&str] = &["1d6", "2d6", "3d6", "1d4", "1d8", "1d10", "1d12", "1d20"];

/// The messages of one part of the page.
#[derive(Serialize)]
struct Words {
    language: &'static str,
    right_to_left: bool,
    languages: Vec<LanguageEntry>,
    messages: BTreeMap<String, Pattern>,
}

#[derive(Serialize)]
struct LanguageEntry {
    code: &'static str,
    name: &'static str,
}

/// A built-in board.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct BoardEntry {
    /// What to ask for.
    name: &'static str,
    title: String,
    /// One line for a menu.
    about: String,
    #[cfg_attr(test, ts(type = "Setup"))]
    setup: Draft,
}

/// All that a set-up or an order can be made of, with the defaults and limits.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Choices {
    kinds: Vec<Kind>,
    options: Vec<RuleChoice>,
    dice: Vec<&'static str>,
    seconds_a_turn: f64,
    skill: f64,
    most_players: usize,
    most_cells: u16,
    most_minutes: f64,
    /// Sheets across.
    most_poster: u8,
}

/// A kind of cell.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Kind {
    name: &'static str,
    /// Its list in a set-up.
    key: &'static str,
    /// What an entry of that list holds besides its cell.
    #[cfg_attr(test, ts(type = r#""none" | "end" | "steps""#))]
    field: &'static str,
    title: String,
    rule: String,
    /// One `<svg>` element, as on the board.
    sign: String,
    /// The sign's outline, in a box of 24 by 24.
    path: &'static str,
    colour: String,
}

/// An option, with values as a set-up's `rules` hold them. Null means leaving the key out.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct RuleChoice {
    key: &'static str,
    title: String,
    help: String,
    #[cfg_attr(test, ts(type = "unknown"))]
    default: Value,
    values: Vec<RuleValue>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct RuleValue {
    #[cfg_attr(test, ts(type = "unknown"))]
    value: Value,
    title: String,
}

pub(crate) fn words(request: &Request) -> Result<String, Refusal> {
    #[derive(Deserialize)]
    #[serde(rename_all = "lowercase")]
    enum Part {
        Maker,
        Classroom,
    }
    #[derive(Deserialize)]
    struct Query {
        /// A browser's list, in order of preference.
        language: Option<String>,
        part: Option<Part>,
    }
    let query: Query = request.query()?;
    let wanted = query.language.and_then(|codes| codes.split(',').find_map(Language::find));
    let language = wanted.unwrap_or(request.language);
    let prefix = match query.part {
        None => "page-",
        Some(Part::Maker) => "maker-",
        Some(Part::Classroom) => "class-",
    };
    let entry = |language: Language| LanguageEntry { code: language.code(), name: language.name() };
    request.reply(&Words {
        language: language.code(),
        right_to_left: language.is_right_to_left(),
        languages: Language::all().map(entry).collect(),
        messages: language.export(&[prefix]),
    })
}

pub(crate) fn boards(request: &Request) -> Result<String, Refusal> {
    let entry = |board: &BuiltIn| BoardEntry {
        name: board.name,
        title: request.say(&board.title()),
        about: request.say(&board.about()),
        setup: board.draft_in(request.language),
    };
    request.reply(&BUILT_IN.iter().map(entry).collect::<Vec<_>>())
}

pub(crate) fn choices(request: &Request) -> Result<String, Refusal> {
    #[derive(Deserialize)]
    struct Query {
        /// They are most of the reply, and only making a board needs them.
        kinds: Option<bool>,
    }
    let query: Query = request.query()?;
    let kinds = if query.kinds == Some(false) { Vec::new() } else { CellKind::all() };
    request.reply(&Choices {
        kinds: kinds.into_iter().map(|it| kind(it, request)).collect(),
        options: OPTIONS.iter().map(|it| rule_choice(it, request)).collect(),
        dice: DICE.into(),
        seconds_a_turn: snl_odds::SECONDS_A_TURN,
        skill: snl_core::DEFAULT_SKILL,
        most_players: snl_core::MAX_PLAYERS,
        most_cells: snl_core::MAX_CELLS,
        most_minutes: MOST_MINUTES,
        most_poster: snl_draw::MAX_POSTER,
    })
}

fn kind(kind: &'static CellKind, request: &Request) -> Kind {
    let [red, green, blue] = kind.sign.colour;
    Kind {
        name: kind.name,
        key: kind.key,
        field: match kind.field {
            Field::None => "none",
            Field::End => "end",
            Field::Steps => "steps",
        },
        title: request.say(&kind.title()),
        rule: request.say(&kind.rule()),
        sign: snl_draw::sign(kind),
        path: kind.sign.path,
        colour: format!("#{red:02x}{green:02x}{blue:02x}"),
    }
}

fn rule_choice(option: &RuleOption, request: &Request) -> RuleChoice {
    let value = |text: &&str| {
        let mut rules = Rules::default();
        option.set(&mut rules, text).expect("an option takes what it offers");
        let value = rules_as_json(&rules).remove(option.key).unwrap_or_default();
        RuleValue { value, title: request.say(&option.value_title(text)) }
    };
    let values: Vec<_> = option.values.offered().iter().map(value).collect();
    RuleChoice {
        key: option.key,
        title: request.say(&option.title()),
        help: request.say(&option.help()),
        default: values[0].value.clone(),
        values,
    }
}
