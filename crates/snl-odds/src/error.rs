//! Why there is no answer.

use snl_words::{Message, message};

/// The longest mean, in turns, that is worked out.
pub(crate) const MAX_MEAN: f64 = 1e100;

/// Why a set-up cannot be analysed or simulated.
///
/// It displays in an analyst's terms. [`message`](Self::message) is for everyone else.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum OddsError {
    /// Under capture or with swaps, tokens can reach a position from which nobody can finish.
    #[error(
        "this game may never end: tokens can knock each other back for ever; switch off capture, \
         take away a swap, or end fewer jumps on one cell"
    )]
    NeverEnds,
    /// A simulated game passed this many rolls.
    #[error(
        "a game passed {0} rolls with no winner, and may never end; try it without capture or \
         extra rolls, with more even weights, or with fewer players, cells or snakes"
    )]
    Endless(u64),
    /// The game is too long for floating-point numbers to describe.
    #[error("a game lasts over {MAX_MEAN:e} turns, which is past the limit; use fewer snakes")]
    TooLong,
    /// The named result would take more than its [`Budget`](crate::Budget).
    #[error(
        "{0} is past the work limit for this set-up; try fewer cells, dice or power-ups, or more \
         even weights"
    )]
    TooMuchWork(&'static str),
    /// A simulation would run for over a day.
    #[error(
        "these games hold about {rolls:.1e} rolls, which would take about {days:.0} days; ask for \
         fewer games, or for the exact odds"
    )]
    TooManyRolls {
        /// The rolls expected.
        rolls: f64,
        /// The time expected.
        days: f64,
    },
    /// The budget's flag was set.
    #[error("the work was stopped")]
    Stopped,
    /// The position is that of a finished game.
    #[error("this game is over, so it has no odds; give its board, or a game that is unfinished")]
    GameOver,
    /// A token is where it can never finish from.
    #[error(transparent)]
    Position(snl_core::Faults),
    /// Real dice have led a token where the set-up's weights cannot.
    #[error("a token is on cell {0}, where this set-up's dice never lead")]
    Unreachable(snl_core::Cell),
    /// A token's cell is not all that decides its next turn.
    #[error(
        "this game has no textbook matrix, as a token's cell does not tell what it holds or \
         whether it misses a turn"
    )]
    NoTextbookMatrix,
}

impl OddsError {
    /// The cause and the fix, for someone who is making or playing a board.
    pub fn message(&self) -> Message {
        match self {
            Self::NeverEnds => message!("odds-never-ends"),
            Self::Endless(_) | Self::TooLong | Self::TooManyRolls { .. } => {
                message!("odds-too-long")
            }
            Self::TooMuchWork(_) => message!("odds-too-much-work"),
            Self::Stopped
            | Self::GameOver
            | Self::Position(_)
            | Self::Unreachable(_)
            | Self::NoTextbookMatrix => {
                message!("odds-unknown")
            }
        }
    }
}
