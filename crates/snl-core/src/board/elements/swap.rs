use std::sync::Arc;

use crate::{After, BoardElement, CellKind, Draft, Field, Kind, Landing, Sign};

/// The registry's entry for [`Swap`].
pub static SWAP: CellKind = CellKind {
    name: "swap",
    key: "swaps",
    field: Field::None,
    since: 2,
    reads_throw: false,
    sign: Sign {
        letter: 'X',
        symbol: '⇄',
        colour: [200, 60, 140],
        path: "M2 5h13V1l8 5.5-8 5.5V8H2zM22 19H9v4l-8-5.5L9 12v4h13z",
    },
    make: |_| Arc::new(Swap),
};

/// Makes a token that rests on it change cells with the leader.
#[derive(Clone, Copy, Debug)]
pub struct Swap;

impl BoardElement for Swap {
    fn kind(&self) -> Kind {
        Kind::Registered(&SWAP)
    }

    fn after(&self, _: Landing) -> After {
        After::SwapWithLeader
    }
}

impl Draft {
    /// Adds a swap with the leader.
    pub fn swap(self, cell: i64) -> Self {
        self.with(SWAP.on(cell, 0))
    }
}
