//! Single values: the size, the dice and the rules.

use snl_core::{DiceShape, Draft, RuleOption, Values};
use snl_words::{Language, List, Message, message};

use super::vocabulary::number;
use crate::board::VERSION;

/// Sets `key` to `text`. It returns the value in one spelling, or else says what `key` takes.
pub(super) fn set(draft: &mut Draft, key: &str, text: &str) -> Result<String, Message> {
    let word = text.trim().to_lowercase();
    let whole = |text: &str| number(text).ok_or_else(|| message!("file-give-whole-number"));
    let small = || u32::try_from(whole(text)?).map_err(|_| message!("file-give-whole-number"));
    let items = || word.split([',', ';', ' ']).filter(|item| !item.is_empty() && *item != "none");
    fn put<T: std::fmt::Debug>(field: &mut T, value: T) -> String {
        *field = value;
        format!("{field:?}")
    }
    Ok(match key {
        "version" if number(text) > Some(VERSION) => {
            return Err(message!("file-give-older-version", most = VERSION));
        }
        "name" => put(&mut draft.name, Some(text.into())),
        "cells" => {
            let digits = word.trim_end_matches(|c: char| c.is_alphabetic() || c == ' ');
            let sides = digits.split_once(['x', '×', '*']).unwrap_or((digits, "1"));
            put(&mut draft.cells, whole(sides.0)? * whole(sides.1)?)
        }
        "rows" => whole(text)?.to_string(),
        "columns" => put(&mut draft.columns, Some(whole(text)?)),
        "dice" => {
            let dice: Option<DiceShape> = word.parse().ok();
            put(&mut draft.dice, dice.ok_or_else(|| message!("file-give-dice"))?)
        }
        "dice-count" => put(&mut draft.dice.count, small()?),
        "dice-faces" => put(&mut draft.dice.faces, small()?),
        "weights" => {
            let weights: Result<Vec<f64>, _> = items().map(str::parse).collect();
            let weights = weights.map_err(|_| message!("file-give-weights"))?;
            put(&mut draft.weights, Some(weights).filter(|weights| !weights.is_empty()))
        }
        "skill" => {
            let (share, of) = word.strip_suffix('%').map_or((&*word, 1.0), |it| (it, 100.0));
            let share = share.trim().replace(',', ".").parse::<f64>();
            put(&mut draft.skill, Some(share.map_err(|_| message!("file-give-skill"))? / of))
        }
        "language" => {
            let named = || Language::all().into_iter().find(|it| it.name().to_lowercase() == word);
            let code = named().map_or(text.trim(), |language| language.code());
            put(&mut draft.language, Some(code.into()))
        }
        "version" => word,
        _ => {
            let Some(option) = RuleOption::find(key) else {
                return Err(message!("file-give-rules"));
            };
            let plain = |item: &str| number(item).map_or(item.into(), |it| it.to_string());
            let value = match (&option.values, word.as_str()) {
                (Values::Switch, "1") => "on".into(),
                (Values::Switch, "0") => "off".into(),
                (Values::Faces, _) => items().map(plain).collect::<Vec<String>>().join(","),
                _ => plain(&word),
            };
            let values = List::or(option.values.offered().iter().copied());
            option
                .set(&mut draft.rules, &value)
                .map_err(|_| message!("file-give-one-of", values = values))?;
            option.get(&draft.rules)
        }
    })
}
