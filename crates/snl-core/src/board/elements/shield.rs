use std::sync::Arc;

use crate::{BoardElement, CellKind, Draft, Field, Kind, Landing, PowerUp, Sign};

/// The registry's entry for [`Shield`].
pub static SHIELD: CellKind = CellKind {
    name: "shield",
    key: "shields",
    field: Field::None,
    since: 1,
    reads_throw: false,
    sign: Sign {
        letter: '+',
        symbol: '◈',
        colour: [47, 111, 208],
        path: "M12 1l9 3.5V11c0 5.5-3.8 9.8-9 12-5.2-2.2-9-6.5-9-12V4.5z",
    },
    make: |_| Arc::new(Shield),
};

/// Gives a shield to every token that rests on it.
#[derive(Clone, Copy, Debug)]
pub struct Shield;

impl BoardElement for Shield {
    fn kind(&self) -> Kind {
        Kind::Registered(&SHIELD)
    }

    fn rest(&self, _: Landing) -> Option<PowerUp> {
        Some(PowerUp::Shield)
    }
}

impl Draft {
    /// Adds a shield.
    pub fn shield(self, cell: i64) -> Self {
        self.with(SHIELD.on(cell, 0))
    }
}
