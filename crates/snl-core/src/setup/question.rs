//! A teacher's question, and judging what was typed.

use serde::{Deserialize, Serialize};

use crate::unicode::normalized;

/// With `wrong` it is multiple choice, with only `answers` it is typed or spoken, and with neither
/// it is judged by people.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Question {
    /// What is asked.
    pub text: String,
    /// Any of these is right.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub answers: Vec<String>,
    /// The other choices.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub wrong: Vec<String>,
}

impl Question {
    /// A question with one right answer.
    pub fn new(text: impl Into<String>, answer: impl Into<String>) -> Self {
        Self { text: text.into(), answers: vec![answer.into()], wrong: Vec::new() }
    }

    /// Whether `typed` is right, whatever its case, spacing, final full stop, digits' script or
    /// decimal mark.
    ///
    /// A wrong choice stays wrong, even if only those set it apart from the right one.
    pub fn accepts(&self, typed: &str) -> bool {
        let plain = plainly(typed);
        !self.wrong.iter().any(|wrong| wrong == typed.trim())
            && self.answers.iter().any(|answer| plainly(answer) == plain)
    }
}

fn plainly(text: &str) -> String {
    let text = text.trim();
    let text = text.strip_suffix(['.', '。', '।']).filter(|it| !it.is_empty()).unwrap_or(text);
    let words = text.split_whitespace().collect::<Vec<_>>().join(" ");
    // By way of capitals, so that ß meets SS.
    let letters: Vec<char> =
        normalized(&words.to_uppercase().to_lowercase(), false).chars().map(western).collect();
    let is_digit = |at: usize| letters.get(at).is_some_and(|letter| letter.is_numeric());
    let is_decimal =
        |at: usize| letters[at] == ',' && is_digit(at.wrapping_sub(1)) && is_digit(at + 1);
    (0..letters.len()).map(|at| if is_decimal(at) { '.' } else { letters[at] }).collect()
}

/// Arabic and Hindi keyboards type their own digits, and Arabic its own decimal mark.
fn western(letter: char) -> char {
    let digit = |zero: char| char::from_digit((letter as u32).checked_sub(zero as u32)?, 10);
    let mark = (letter == '٫').then_some('.');
    ['٠', '۰', '०'].into_iter().find_map(digit).or(mark).unwrap_or(letter)
}
