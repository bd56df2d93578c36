//! A cache of what landing on each cell does, filled by asking the rules.
//!
//! Whether a cell holds a jump is a branch that processors keep guessing wrong. Looking up the
//! result takes no branch.

use crate::{Board, Cell, Draft, Event, Landing, Throw, Token, roll::Tell, turn::land};

/// By cell, for a token that holds nothing.
#[derive(Debug)]
pub(crate) struct Shortcuts(Vec<Option<Shortcut>>);

#[derive(Clone, Copy, Debug)]
struct Shortcut {
    rests: Token,
    /// Only a filler unless `has_event`.
    event: Event,
    has_event: bool,
}

impl Shortcuts {
    pub(crate) fn new(draft: &Draft, board: &Board) -> Self {
        let shortcut = |cell: Cell| {
            // A jump onto another element can make several events.
            let end = board.element(cell).and_then(|element| element.kind().end());
            end.and_then(|end| board.element(end)).is_none().then(|| {
                let landing = Landing { token: Token::on(cell), throw: Throw::ONE, steps: 1 };
                let mut told = None;
                let rests = land(&draft.rules, board, landing, &mut |event| told = Some(event));
                let event = told.unwrap_or(Event::FirstDie);
                Shortcut { rests, event, has_event: told.is_some() }
            })
        };
        // Only the built-in elements are known to ignore the throw.
        Self((0..=board.cells()).filter(|_| draft.custom.is_empty()).map(shortcut).collect())
    }

    /// Does what [`land`] would do, if that is known.
    #[inline(always)]
    pub(crate) fn take(&self, token: Token, events: &mut impl Tell) -> Option<Token> {
        let shortcut = self.0.get(usize::from(token.cell))?.as_ref();
        let shortcut = shortcut.filter(|_| token == Token::on(token.cell))?;
        events.tell_if(shortcut.has_event, shortcut.event);
        Some(shortcut.rests)
    }
}
