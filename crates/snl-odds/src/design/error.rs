//! Why an order cannot be met.

use snl_core::Faults;
use snl_words::{Message, message};

use super::Design;
use crate::OddsError;

/// The longest game that can be ordered, in turns for each player.
pub(super) const MAX_ROUNDS: f64 = 1e6;

/// Why an order cannot be met.
///
/// It displays in an analyst's terms. [`message`](Self::message) is for everyone else.
#[derive(Clone, Debug, thiserror::Error)]
pub enum DesignError {
    /// The size, dice, rules or what is kept are at fault.
    #[error(transparent)]
    Base(#[from] Faults),
    /// The length, in rounds, is not a number above 0 and up to a million.
    #[error(
        "a game cannot last {0:?} rounds; ask for a length above 0, and up to {MAX_ROUNDS} rounds"
    )]
    NoLength(f64),
    /// The elements do not fit.
    #[error(
        "the snakes, ladders and special cells do not fit: no two share a cell, and each jump \
         leaves its row; ask for fewer of them, or for more cells"
    )]
    Crowded,
    /// No board was found that is near enough.
    #[error(
        "no board was found that meets the order: the nearest lasts {:.1} rounds on average, or \
         {minutes:.1} minutes, and nine games in ten end by round {}; ask for a length nearer \
         that, or {}",
        nearest.rounds.mean, nearest.rounds.p90, miss.fix()
    )]
    OutOfReach {
        /// The nearest board.
        nearest: Box<Design>,
        /// Its mean length at the order's pace.
        minutes: f64,
        /// What is wrong with it.
        miss: Miss,
    },
    /// No board's length could be worked out.
    #[error(transparent)]
    Odds(#[from] OddsError),
}

/// How a board misses its order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Miss {
    /// Its games are too long.
    TooLong,
    /// Its games are too short.
    TooShort,
    /// Too many of its games drag on.
    Drags,
}

impl Miss {
    fn fix(self) -> &'static str {
        match self {
            Self::TooLong => "for fewer cells, fewer snakes or more ladders",
            Self::TooShort => "for more cells, more snakes or fewer ladders",
            Self::Drags => "allow the longest games more",
        }
    }
}

impl DesignError {
    /// The cause and the fix, for someone who has ordered a board. Of several faults, the first.
    pub fn message(&self) -> Message {
        match self {
            Self::Base(faults) if let Some(fault) = faults.first() => fault.message(),
            Self::Base(_) | Self::Crowded => message!("odds-crowded"),
            Self::NoLength(_) => message!("odds-no-length"),
            Self::OutOfReach { minutes, miss: Miss::TooShort, .. } => {
                message!("odds-cannot-lengthen", minutes = minutes.floor().max(1.0))
            }
            Self::OutOfReach { minutes, .. } => {
                message!("odds-cannot-shorten", minutes = minutes.ceil())
            }
            Self::Odds(error) => error.message(),
        }
    }
}
