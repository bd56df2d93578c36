//! A checked board, dice and rules.

use std::sync::Arc;

use crate::{Board, DiceSet, Draft, Rules, shortcut::Shortcuts};

/// Board, dice and rules that passed [`Draft::check`]: all of a game that never changes.
///
/// Clones share their data, so any number of games can use one set-up.
#[derive(Clone, Debug)]
pub struct Setup(pub(crate) Arc<Parts>);

#[derive(Debug)]
pub(crate) struct Parts {
    pub(crate) draft: Draft,
    pub(crate) board: Board,
    pub(crate) dice: DiceSet,
    pub(crate) has_usual_rules: bool,
    pub(crate) shortcuts: Shortcuts,
}

impl Setup {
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

    /// The draft that this came from, with its lists sorted. Save it, or clone and change it.
    pub fn draft(&self) -> &Draft {
        &self.0.draft
    }
}
