//! Why a move was not played.

use std::fmt;

use snl_words::{Message, message};

use crate::{BadThrow, Pending, Position, UNATTENDED_ROLLS};

/// Why a move was not played. The game is as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayError {
    /// The game is over.
    GameOver,
    /// Rigged dice have no faces left.
    OutOfFaces,
    /// The faces do not fit the game's dice.
    BadThrow(BadThrow),
    /// Unattended play reached [`UNATTENDED_ROLLS`].
    TooLong,
    /// Another seat is to move.
    NotYourTurn,
    /// The roll waits for one of its dice to be picked.
    WaitsForPick,
    /// The roll waits for an answer.
    WaitsForAnswer,
    /// No roll waits for a pick or an answer.
    WaitsForRoll,
    /// The last roll had no question, or another has been thrown since.
    NothingToOverrule,
}

impl PlayError {
    /// Why a move is not the one that `position` waits for.
    pub(super) fn unexpected_in(position: &Position) -> Self {
        match position.pending() {
            _ if position.next().is_none() => Self::GameOver,
            Some(Pending::Pick { .. }) => Self::WaitsForPick,
            Some(Pending::Question { .. }) => Self::WaitsForAnswer,
            None => Self::WaitsForRoll,
        }
    }

    /// The words for it.
    pub fn message(&self) -> Message {
        match self {
            Self::GameOver => message!("play-game-over"),
            Self::OutOfFaces => message!("play-out-of-faces"),
            Self::BadThrow(bad) => bad.message(),
            Self::TooLong => message!("play-too-long", rolls = UNATTENDED_ROLLS),
            Self::NotYourTurn => message!("play-not-your-turn"),
            Self::WaitsForPick => message!("play-waits-for-pick"),
            Self::WaitsForAnswer => message!("play-waits-for-answer"),
            Self::WaitsForRoll => message!("play-waits-for-roll"),
            Self::NothingToOverrule => message!("play-nothing-to-overrule"),
        }
    }
}

impl From<BadThrow> for PlayError {
    fn from(bad: BadThrow) -> Self {
        Self::BadThrow(bad)
    }
}

impl fmt::Display for PlayError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.message().fmt(f)
    }
}

impl std::error::Error for PlayError {}
