//! Why there is no answer.

/// The most arithmetic steps spent on one exact answer: a few seconds' worth.
pub(crate) const MAX_WORK: f64 = 1e10;
/// The longest mean, in turns, that is worked out.
pub(crate) const MAX_MEAN: f64 = 1e100;

/// Why a set-up cannot be analysed or simulated.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum OddsError {
    /// Under capture, tokens can reach a position from which nobody can finish.
    #[error(
        "this game may never end: tokens can knock each other back for ever; switch off capture, \
         or end fewer jumps on one cell"
    )]
    NeverEnds,
    /// A simulated game that is not known to end passed this many rolls.
    #[error(
        "a game passed {0} rolls with no winner, and may never end; switch off capture, or try \
         fewer players, cells or snakes"
    )]
    Endless(u64),
    /// The game is too long for floating-point numbers to describe.
    #[error("a game lasts over {MAX_MEAN:e} turns, which is past the limit; use fewer snakes")]
    TooLong,
    /// The named result would take too much work.
    #[error(
        "{0} is past the work limit of {MAX_WORK:e} steps for this set-up; try a smaller board, \
         fewer dice or fewer power-ups"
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
}
