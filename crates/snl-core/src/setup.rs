//! A board, dice and rules: as someone wrote them, and once they are checked.

mod draft;
mod keys;
mod question;

use std::sync::{Arc, OnceLock};

pub use draft::Draft;
pub use question::Question;

use crate::{Board, Cell, DiceSet, Policy, Rules};

/// The chance that computers and analysis answer rightly, where a set-up gives none.
pub const DEFAULT_SKILL: f64 = 0.75;

/// Board, dice and rules that passed [`Draft::check`]: all of a game that never changes.
///
/// Clones share their data, so any number of games can use one set-up.
#[derive(Clone, Debug)]
pub struct Setup(Arc<Parts>);

#[derive(Debug)]
struct Parts {
    draft: Draft,
    board: Board,
    dice: DiceSet,
    asks: bool,
    /// Worked out when a pick is first needed.
    policy: OnceLock<Policy>,
}

impl Setup {
    pub(crate) fn new(draft: Draft, board: Board, dice: DiceSet) -> Self {
        let asks = (1..=board.cells()).any(|cell| draft.rules.asks_on(&board, cell));
        Self(Arc::new(Parts { draft, board, dice, asks, policy: OnceLock::new() }))
    }

    /// The board.
    #[inline]
    pub fn board(&self) -> &Board {
        &self.0.board
    }

    /// The dice.
    #[inline]
    pub fn dice(&self) -> &DiceSet {
        &self.0.dice
    }

    /// The house rules.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.0.draft.rules
    }

    /// The board's title, if it has one.
    pub fn name(&self) -> Option<&str> {
        self.0.draft.name.as_deref()
    }

    /// The label on `cell`.
    pub fn label(&self, cell: Cell) -> Option<&str> {
        self.0.draft.labels.get(&cell.into()).map(String::as_str)
    }

    /// Whether any cell asks a question.
    #[inline]
    pub fn asks(&self) -> bool {
        self.0.asks
    }

    /// Whether a token that a roll brings to `cell` is asked a question.
    #[inline]
    pub fn asks_on(&self, cell: Cell) -> bool {
        self.asks() && self.rules().asks_on(self.board(), cell)
    }

    /// The chance that computers and analysis answer rightly.
    pub fn skill(&self) -> f64 {
        self.0.draft.skill.unwrap_or(DEFAULT_SKILL)
    }

    /// The draft that this came from, tidied: lists are sorted, `ask` is settled, and labels and
    /// questions hold no control characters. Save it, or clone and change it.
    pub fn draft(&self) -> &Draft {
        &self.0.draft
    }

    /// The same game without its questions and their answers, for those who must not see them.
    pub fn without_questions(&self) -> Self {
        Self::new(self.draft().without_questions(), self.board().clone(), self.dice().clone())
    }

    pub(crate) fn policy(&self) -> &OnceLock<Policy> {
        &self.0.policy
    }
}
