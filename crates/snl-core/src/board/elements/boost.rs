use std::sync::Arc;

use crate::{BoardElement, CellKind, Draft, Field, Kind, Landing, PowerUp, Sign};

/// The registry's entry for [`Boost`].
pub static BOOST: CellKind = CellKind {
    name: "boost",
    key: "boosts",
    field: Field::None,
    since: 1,
    reads_throw: false,
    sign: Sign {
        letter: '>',
        symbol: '»',
        colour: [235, 150, 20],
        path: "M14 1L4 14h6l-1 9 11-14h-7z",
    },
    make: |_| Arc::new(Boost),
};

/// Gives a boost to every token that rests on it.
#[derive(Clone, Copy, Debug)]
pub struct Boost;

impl BoardElement for Boost {
    fn kind(&self) -> Kind {
        Kind::Registered(&BOOST)
    }

    fn rest(&self, _: Landing) -> Option<PowerUp> {
        Some(PowerUp::Boost)
    }
}

impl Draft {
    /// Adds a boost.
    pub fn boost(self, cell: i64) -> Self {
        self.with(BOOST.on(cell, 0))
    }
}
