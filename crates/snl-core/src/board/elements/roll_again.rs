use std::sync::Arc;

use crate::{After, BoardElement, CellKind, Draft, Field, Kind, Landing, Sign};

/// The registry's entry for [`RollAgain`].
pub static ROLL_AGAIN: CellKind = CellKind {
    name: "roll-again",
    key: "roll-again",
    field: Field::None,
    since: 2,
    reads_throw: false,
    sign: Sign {
        letter: 'R',
        symbol: '↻',
        colour: [46, 150, 70],
        path: "M6 2h12q4 0 4 4v12q0 4-4 4H6q-4 0-4-4V6q0-4 4-4zM5 7a2 2 0 1 0 4 0 2 2 0 1 0-4 0zM10 12a2 2 0 1 0 4 0 2 2 0 1 0-4 0zM15 17a2 2 0 1 0 4 0 2 2 0 1 0-4 0z",
    },
    make: |_| Arc::new(RollAgain),
};

/// Gives one more roll to a token that rests on it.
#[derive(Clone, Copy, Debug)]
pub struct RollAgain;

impl BoardElement for RollAgain {
    fn kind(&self) -> Kind {
        Kind::Registered(&ROLL_AGAIN)
    }

    fn after(&self, _: Landing) -> After {
        After::RollAgain
    }
}

impl Draft {
    /// Adds a cell that gives another roll.
    pub fn roll_again(self, cell: i64) -> Self {
        self.with(ROLL_AGAIN.on(cell, 0))
    }
}
