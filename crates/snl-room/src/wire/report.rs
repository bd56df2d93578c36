//! How the questions were answered, for the host.

use serde::{Deserialize, Serialize};
use snl_core::{Cell, Colour, Seat};

/// The answers that people gave and that still stand.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Report {
    /// Each person or team, those with a place first and then by cell.
    pub teams: Vec<TeamReport>,
    /// Each question that was asked, the most missed first.
    pub questions: Vec<QuestionReport>,
}

/// How one seat did.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TeamReport {
    /// Their seat.
    pub seat: Seat,
    /// Their name.
    pub name: String,
    /// Their token's colour.
    #[cfg_attr(test, ts(type = "Colour"))]
    pub colour: Colour,
    /// Where their token is.
    pub cell: Cell,
    /// Their place, from 1, if they have one.
    pub place: Option<usize>,
    /// How many questions they were asked.
    pub asked: usize,
    /// How many they answered rightly.
    pub right: usize,
    /// The others, in the order of asking.
    pub missed: Vec<Miss>,
}

/// A wrong answer or a pass.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Miss {
    /// The question.
    pub text: String,
    /// Its right answers.
    pub answers: Vec<String>,
    /// What they typed or chose.
    pub given: Option<String>,
    /// Whether they passed.
    pub passed: bool,
}

/// How one question went.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct QuestionReport {
    /// The question.
    pub text: String,
    /// Its right answers.
    pub answers: Vec<String>,
    /// How often it was asked.
    pub asked: usize,
    /// How often it was missed.
    pub missed: usize,
}
