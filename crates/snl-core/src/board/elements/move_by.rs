use std::sync::Arc;

use crate::{BoardElement, CellKind, Draft, Effect, Field, Kind, Landing, Sign};

/// The registry's entry for [`MoveBy`].
pub static MOVE: CellKind = CellKind {
    name: "move",
    key: "moves",
    field: Field::Steps,
    since: 2,
    reads_throw: false,
    sign: Sign {
        letter: 'M',
        symbol: '→',
        colour: [18, 140, 126],
        path: "M2 8.5h11V3l10 9-10 9v-5.5H2z",
    },
    make: |item| Arc::new(MoveBy(item.value as i16)),
};

/// Takes a token so many cells on, or back if they are negative. No shield stops it.
#[derive(Clone, Copy, Debug)]
pub struct MoveBy(pub i16);

impl BoardElement for MoveBy {
    fn kind(&self) -> Kind {
        Kind::Registered(&MOVE)
    }

    fn land(&self, _: Landing) -> Effect {
        Effect::Move(self.0)
    }
}

impl Draft {
    /// Adds a move of `steps` cells.
    pub fn move_by(self, cell: i64, steps: i64) -> Self {
        self.with(MOVE.on(cell, steps))
    }
}
