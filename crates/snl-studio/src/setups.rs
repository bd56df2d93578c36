//! A set-up as the body of a request.

use std::collections::BTreeMap;
use std::sync::atomic::AtomicBool;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use snl_core::{BUILT_IN, BuiltIn, DiceShape, Draft, Rules, Setup};
use snl_words::{Language, message};

use crate::{Code, Refusal, Request};

/// A set-up that passed the check.
#[derive(Clone, Debug)]
pub struct Checked {
    /// The set-up.
    pub setup: Setup,
    /// What was passed over in reading it.
    pub warnings: Vec<String>,
}

/// A set-up, and the same in words.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Described {
    /// A board file's keys.
    #[cfg_attr(test, ts(type = "Setup"))]
    pub setup: Draft,
    /// One sentence a rule.
    pub rules: Vec<String>,
    /// What lies on the board.
    pub words: Vec<String>,
    /// Whether players are asked questions.
    pub asks: bool,
}

impl Described {
    pub fn new(setup: &Setup, request: &Request) -> Self {
        Self {
            setup: setup.draft().clone(),
            rules: request.say_all(&setup.rules_told()),
            words: request.say_all(&snl_files::board::in_words(setup)),
            asks: setup.asks(),
        }
    }
}

/// Reads and checks a set-up sent as JSON: a board file's keys, or a built-in `board` with
/// optional `dice`, `weights` and `rules`.
pub fn read_setup(body: &[u8], language: Language) -> Result<Checked, Refusal> {
    Request { query: "", body, language, stop: &AtomicBool::new(false), seed: 0 }.setup()
}

/// Dice and rules for a built-in board. Reading it refuses what is misspelt or given twice.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct OnBuiltIn {
    board: Option<String>,
    dice: Option<DiceShape>,
    weights: Option<Vec<f64>>,
    #[serde(rename = "rules")]
    _rules: Option<Rules>,
}

impl Request<'_> {
    pub(crate) fn setup(&self) -> Result<Checked, Refusal> {
        let keys: BTreeMap<String, IgnoredAny> = self.json()?;
        let has_board = keys.keys().any(|key| !["dice", "weights", "rules"].contains(&&**key));
        let draft = match self.json::<OnBuiltIn>() {
            Ok(choice) => self.on_built_in(choice)?,
            Err(_) => match self.json::<Draft>() {
                Ok(draft) if keys.contains_key("cells") => draft,
                exact => return self.leniently(exact, has_board),
            },
        };
        self.check(&draft).map(|setup| Checked { setup, warnings: Vec::new() })
    }

    pub(crate) fn check(&self, draft: &Draft) -> Result<Setup, Refusal> {
        draft.check().map_err(|faults| self.faulty(&faults))
    }

    fn on_built_in(&self, choice: OnBuiltIn) -> Result<Draft, Refusal> {
        let name = choice.board.as_deref().unwrap_or(BUILT_IN[0].name);
        let unknown = || self.refuse(Code::BadSetup, &message!("studio-no-board", name = name));
        let board = BuiltIn::find(name).ok_or_else(unknown)?.draft_in(self.language);
        // A lesson board has rules of its own, which stay unless they are named.
        let mut rules = rules_as_json(&board.rules);
        if let Value::Object(given) = self.json::<Value>()?["rules"].take() {
            rules.extend(given);
        }
        let rules = Rules::deserialize(rules).map_err(|error| self.malformed(error))?;
        let dice = choice.dice.unwrap_or(board.dice);
        Ok(Draft { dice, weights: choice.weights, rules, ..board })
    }

    /// Reads the body as a board file, which may be written in many ways.
    #[cfg(feature = "files")]
    fn leniently(&self, _: Result<Draft, Refusal>, has_board: bool) -> Result<Checked, Refusal> {
        // Added as text, so that the reader still sees a key that is given twice.
        let board = format!(r#"{{"board":"{}","#, BUILT_IN[0].name);
        let opening = if has_board { "{" } else { &board };
        crate::files::read_json(self, &[opening.as_bytes(), &self.object()[1..]].concat())
    }

    #[cfg(not(feature = "files"))]
    fn leniently(&self, exact: Result<Draft, Refusal>, _: bool) -> Result<Checked, Refusal> {
        let draft = exact.map_err(|refusal| Refusal { error: Code::BadSetup, ..refusal })?;
        self.check(&draft).map(|setup| Checked { setup, warnings: Vec::new() })
    }
}

pub(crate) fn rules_as_json(rules: &Rules) -> Map<String, Value> {
    match serde_json::to_value(rules) {
        Ok(Value::Object(keys)) => keys,
        _ => unreachable!("rules are a table"),
    }
}
