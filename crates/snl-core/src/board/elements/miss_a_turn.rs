use std::sync::Arc;

use crate::{After, BoardElement, CellKind, Draft, Field, Kind, Landing, Sign};

/// The registry's entry for [`MissATurn`].
pub static MISS_A_TURN: CellKind = CellKind {
    name: "miss-a-turn",
    key: "miss-a-turn",
    field: Field::None,
    since: 2,
    reads_throw: false,
    sign: Sign {
        letter: 'Z',
        symbol: '‖',
        colour: [112, 104, 140],
        path: "M5 1h14v5l-5 6 5 6v5H5v-5l5-6-5-6zM7.5 3.5v1.7L12 10.5l4.5-5.3V3.5z",
    },
    make: |_| Arc::new(MissATurn),
};

/// Ends the turn of a token that rests on it, and makes it miss the next.
#[derive(Clone, Copy, Debug)]
pub struct MissATurn;

impl BoardElement for MissATurn {
    fn kind(&self) -> Kind {
        Kind::Registered(&MISS_A_TURN)
    }

    fn after(&self, _: Landing) -> After {
        After::MissTurn
    }
}

impl Draft {
    /// Adds a cell that costs a turn.
    pub fn miss_a_turn(self, cell: i64) -> Self {
        self.with(MISS_A_TURN.on(cell, 0))
    }
}
