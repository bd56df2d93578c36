use std::sync::Arc;

use crate::{BoardElement, Cell, CellKind, Draft, Effect, Field, Kind, Landing, Sign};

/// The registry's entry for [`Ladder`].
pub static LADDER: CellKind = CellKind {
    name: "ladder",
    key: "ladders",
    field: Field::End,
    since: 1,
    reads_throw: false,
    sign: Sign {
        letter: '^',
        symbol: '▲',
        colour: [176, 122, 48],
        path: "M5 1h3v3h8V1h3v22h-3v-3H8v3H5zM8 6.5v4.2h8V6.5zM8 13.3v4.2h8v-4.2z",
    },
    make: |item| Arc::new(Ladder(item.value as Cell)),
};

/// Takes a token up to the given cell.
#[derive(Clone, Copy, Debug)]
pub struct Ladder(pub Cell);

impl BoardElement for Ladder {
    fn kind(&self) -> Kind {
        Kind::Ladder(self.0)
    }

    fn land(&self, _: Landing) -> Effect {
        Effect::Jump(self.0)
    }
}

impl Draft {
    /// Adds a ladder.
    pub fn ladder(self, foot: i64, top: i64) -> Self {
        self.with(LADDER.on(foot, top))
    }
}
