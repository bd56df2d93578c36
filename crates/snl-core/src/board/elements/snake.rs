use std::sync::Arc;

use crate::{BoardElement, Cell, CellKind, Draft, Effect, Field, Kind, Landing, PowerUp, Sign};

/// The registry's entry for [`Snake`].
pub static SNAKE: CellKind = CellKind {
    name: "snake",
    key: "snakes",
    field: Field::End,
    since: 1,
    reads_throw: false,
    sign: Sign {
        letter: 'v',
        symbol: '▼',
        colour: [214, 69, 65],
        path: "M17 1C11 1 6 3 6 8c0 6 8 5 8 8 0 2-4 3-11 5 9 2 16 0 16-5 0-6-8-5-8-8 0-1 2-1 5 0 6 1 7-7 1-7z",
    },
    make: |item| Arc::new(Snake(item.value as Cell)),
};

/// Takes a token down to the given cell, unless it holds a shield.
#[derive(Clone, Copy, Debug)]
pub struct Snake(pub Cell);

impl BoardElement for Snake {
    fn kind(&self) -> Kind {
        Kind::Snake(self.0)
    }

    fn land(&self, landing: Landing) -> Effect {
        if landing.token.holds(PowerUp::Shield) {
            Effect::Spend(PowerUp::Shield)
        } else {
            Effect::Jump(self.0)
        }
    }
}

impl Draft {
    /// Adds a snake.
    pub fn snake(self, head: i64, tail: i64) -> Self {
        self.with(SNAKE.on(head, tail))
    }
}
